"""A row that adds up an adjacent block is rejected, unless chance could explain it."""

import random

from linreg import load_csv

from ..support import REFERENCE_DIRECTORY, requires_reference
from .support import CsvTestCase, load_content

AREAS = "A,1204,3310 / B,2711,6052 / C,5232,14118"
OTHER_AREAS = "D,800,1900 / E,12000,30100"


def format_table(rows):
    return "\n".join(["x,y", *(f"{x},{y}" for x, y in rows)])


class BlockSums(CsvTestCase):
    def assert_summary(self, line_number, rows):
        text = f"area,x,y / {rows}"
        self.assert_error(f"line {line_number} is a totals row.*its numbers", text, "x")
        _, y = load_content(text, "x", allow_summary_rows=True)
        self.assertEqual(len(y), rows.count(" / ") + 1)

    def test_total_at_the_top_is_rejected(self):
        self.assert_summary(2, f"Nation,9147,23480 / {AREAS}")
        self.assert_summary(
            2, "All,21,401 / A,2,55 / B,4,70 / C,6,84 / D,3,97 / E,6,95"
        )

    def test_subtotal_above_or_below_its_group_is_rejected(self):
        self.assert_summary(5, f"{AREAS} / North,9147,23480 / {OTHER_AREAS}")
        self.assert_summary(2, f"North,9147,23480 / {AREAS} / {OTHER_AREAS}")
        self.assert_summary(4, f"{OTHER_AREAS} / North,9147,23480 / {AREAS}")

    def test_total_of_rounded_or_negative_values_or_beside_a_rate_is_rejected(self):
        self.assert_summary(2, f"Nation,9148,23479 / {AREAS}")
        self.assert_summary(
            5,
            "A,1204,-3310 / B,2711,6052 / C,5232,-14118 / North,9147,-11376 / "
            + OTHER_AREAS,
        )
        self.assert_summary(
            2, "Nation,914752,4.1 / A,120411,3.3 / B,271120,6 / C,523221,3.4"
        )

    def test_any_subtotal_of_large_random_numbers_is_rejected(self):
        for seed in range(50):
            rng = random.Random(seed)
            rows = [[rng.randint(1, 10**5) for _ in "xy"] for _ in range(40)]
            start = rng.randrange(30)
            end = start + rng.randint(3, 10)
            index = rng.choice([start, end])
            rows.insert(index, [*map(sum, zip(*rows[start:end]))])
            self.assert_error(f"line {index + 2} is a totals row", format_table(rows))

    def test_matches_that_chance_or_structure_explains_are_data(self):
        dilution = [
            (1000 / 2**k, round(1.9973 / 2**k + 0.0001 * (k % 3), 4)) for k in range(10)
        ]
        for rows in [
            [(6, 14), (1, 3), (2, 4), (3, 7), (8, 17)],
            [(100, 500), (200, 700), (300, 900), (600, 2100), (700, 2500)],
            [(x, 3 * x) for x in (9147, 1204, 2711, 5232)],
            [(k, 2**k) for k in range(20)],
            dilution,
        ]:
            self.assertEqual(len(load_content(format_table(rows))[1]), len(rows))

    def test_random_tables_are_data(self):
        for seed in range(300):
            rng = random.Random(seed)
            xs = [rng.randint(1, 10 ** (1 + seed % 4)) for _ in range(30)]
            rows = [(x, round(3 + 2 * x + rng.gauss(0, 5))) for x in xs]
            self.assertEqual(len(load_content(format_table(rows))[1]), 30)

    def test_discrete_values_with_many_decimal_places_are_data(self):
        for seed in range(60):
            rng = random.Random(seed)
            xs = [rng.randint(1, 10) for _ in range(rng.choice([6, 200]))]
            scores = [(2 * x + rng.randint(0, 4)) / 30 for x in xs]
            for y in scores, [round(score, 4) for score in scores]:
                self.assertEqual(load_content(format_table(zip(xs, y)))[1], y)

    @requires_reference
    def test_total_above_the_california_data_is_rejected(self):
        path = REFERENCE_DIRECTORY / "files" / "california_housing.csv"
        X, y = load_csv(path, "households", "population")
        rows = [(x, y_i) for [x], y_i in zip(X, y)]
        self.assert_error("line 2 is a", format_table([map(sum, zip(*rows)), *rows]))
