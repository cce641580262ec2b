"""Randomized tests: seeded files are compared with the numbers that generated them."""

import random
from contextlib import suppress

from .support import CsvTestCase, load_content

# The delimiters of a dialect, and the decimal separators that are used with them.
DIALECTS = [
    ([","], "."),
    ([", "], "."),
    ([";"], ".,"),
    (["\t"], ".,"),
    (["|"], ".,"),
    ([" ", "   "], ".,"),
    (["\t", " ", "\t\t"], ".,"),
]
TITLES = ["Garden survey", "Houses, Oslo, spring", "Run 3 of 5", "# by hand, in 2020"]


def generate_file(rng):
    """Return the text of a file in a random dialect, and the examples it contains."""
    delimiters, decimal_separators = rng.choice(DIALECTS)
    decimal = rng.choice(decimal_separators)
    n, m = rng.randint(2, 4), rng.randint(3, 12)
    allows_empty_cells = len(delimiters) == 1
    # In a semicolon-delimited file 1,200 is always a decimal, so only "." groups there.
    allows_grouping = delimiters[0] + decimal in (";,", "\t.", "\t,")
    columns, format_specs = [], []
    for _ in range(n):
        ndigits, high = rng.choice([0, 0, 1, 2, 3]), rng.choice([30, 900, 200_000])
        low = rng.choice([1, -high])
        columns.append([round(rng.uniform(low, high), ndigits) for _ in range(m)])
        is_grouped = allows_grouping and rng.random() < 0.3
        format_specs.append(f"{',' * is_grouped}.{ndigits}f")
    examples = [list(row) for row in zip(*columns)]

    numbers = examples + [[*map(sum, columns)]] * (rng.random() < 0.15)
    translation = str.maketrans(".,", ".," if decimal == "." else ",.")
    rows = [
        [format(v, spec).translate(translation) for v, spec in zip(row, format_specs)]
        for row in numbers
    ]
    titles = []
    if rng.random() < 0.8:
        rows.insert(0, ["size", "age", "rooms", "price"][-n:])
        if allows_empty_cells and rng.random() < 0.3:  # a pandas index column
            index_column = ["", *map(str, range(99))]
            rows = [[index, *row] for index, row in zip(index_column, rows)]
        elif rng.random() < 0.2:
            rows.insert(1, ["m", "kg", "s", "EUR"][-n:])
        titles = rng.sample(TITLES, rng.choice([0, 0, 1, 2]))
    lines = [
        "".join(rng.choice(delimiters) * (j > 0) + cell for j, cell in enumerate(row))
        for row in rows
    ]
    return rng.choice(["\n", "\r\n"]).join(titles + lines), examples


class RandomFiles(CsvTestCase):
    def test_table_round_trips_with_explicit_options(self):
        dialects = [",.", ";.", ";,", "\t.", "\t,", " .", " ,"]
        for seed in range(200):
            rng = random.Random(seed)
            delimiter, decimal = rng.choice(dialects)
            translation = str.maketrans(".,", ".," if decimal == "." else ",.")
            format_spec = rng.choice([".2f", ".3f", ",.0f", ",.3f"])
            if delimiter == ",":
                format_spec = format_spec.lstrip(",")
            rows = [
                [format(rng.uniform(-3e3, 3e3), format_spec) for _ in range(3)]
                for _ in range(rng.randint(1, 5))
            ]
            lines = [delimiter.join("abc")] * rng.randint(0, 1)
            for row in rows:
                lines.append(delimiter.join(c.translate(translation) for c in row))
            has_header = len(lines) > len(rows)
            X, y = load_content("\n".join(lines), decimal=decimal, header=has_header)
            expected = [[float(cell.replace(",", "")) for cell in row] for row in rows]
            self.assertEqual([[*x, y_i] for x, y_i in zip(X, y)], expected, lines)

    def test_file_without_options_is_parsed_correctly_or_rejected(self):
        parsed_count = 0
        for seed in range(1500):
            text, expected = generate_file(random.Random(seed))
            with self.subTest(text, seed=seed), suppress(ValueError):
                X, y = load_content(text)
                self.assertEqual([[*x, y_i] for x, y_i in zip(X, y)], expected)
                parsed_count += 1
        self.assertGreater(parsed_count, 900)  # rejecting every file must fail

    def test_row_with_a_selected_number_is_read_or_named_in_an_error(self):
        numbers = ["3", "17", "930", "1.5", "1860", "1950", "2022", "2023", "2023"]
        labels = ["", "", "Oak", "Elm", "Ann", "7"]
        read_count = 0
        for seed in range(1500):
            rng = random.Random(seed)
            label_count = rng.randint(0, 2)
            values = numbers * rng.choice([1, 5]) + ["", "NA", "kg", "n.d."]
            rows = [
                rng.choices(labels, k=label_count) + rng.choices(values, k=2)
                for _ in range(rng.randint(2, 5))
            ]
            header = ["place", "agent"][:label_count] + ["x", "y"]
            text = "\n".join(map(",".join, [header, *rows]))
            selection = rng.choice([("x", "y"), (-2, -1)])
            expected = [row for row in rows if {*row[-2:]} & {*numbers}]
            with self.subTest(text, selection=selection):
                try:
                    X, y = load_content(text, *selection, allow_summary_rows=True)
                except ValueError as error:
                    self.assertRegex(
                        str(error), r"line \d|no data" if not expected else r"line \d"
                    )
                    continue
                read_count += 1
                *first_labels, a, b = expected[0]
                is_year_row = {a, b} <= {"2022", "2023"} or a == b in ("1860", "1950")
                if len(y) < len(expected) and is_year_row and not any(first_labels):
                    del expected[0]
                actual = [[x, y_i] for [x], y_i in zip(X, y)]
                self.assertEqual(actual, [[*map(float, row[-2:])] for row in expected])
        self.assertGreater(read_count, 400)
