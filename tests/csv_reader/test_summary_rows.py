"""Summary rows such as totals are rejected, and rows that resemble them are data."""

import random

from .support import CsvTestCase, load_content

FOUR_ROW_TABLE = "who,x,y / A,1,5 / B,2,7 / C,4,11 / D,5,13"
FIRM_ROWS = [f"Firm {x},{x},{3 + 2 * x}" for x in range(1, 13)]


class DetectionByValues(CsvTestCase):
    def test_trailing_sum_is_rejected_regardless_of_label(self):
        rows = "A,1,5 / B,2,7 / C,4,11 / D,6,15 / E,9,21"
        for footer in (
            "Totaal,22,59",
            ",22,59",
            "合計,22,59",
            "Summe,22,59 / Mittel,4.4,11.8",
        ):
            text = f"who,x,y / {rows} / {footer}"
            self.assert_error("line 7 is a totals row", text, "x")
        self.assert_error(
            "line 7 is a totals", "x,y / 1,5 / 2,7 / 4,11 / 6,15 / 9,21 / 22,59"
        )

    def test_small_total_is_rejected_in_the_first_row_as_in_the_last(self):
        rows = "A,2,74 / B,2,68 / C,1,56 / D,3,81 / E,1,52 / F,1,60"
        self.assert_error("line 2 is a totals", f"who,x,y / Class,10,391 / {rows}", "x")
        self.assert_error("line 8 is a totals", f"who,x,y / {rows} / Class,10,391", "x")
        self.assert_error("line 1 is a totals", "6,14 / 1,3 / 2,4 / 3,7")

    def test_sum_of_rounded_negative_or_missing_cells_is_rejected(self):
        for text in [
            "10.1,2 / 15.1,3 / 20.1,4 / 45.4,9",
            "-1,-5 / -2,-7 / -4,-11 / -7,-23",
            "5.25,-3 / -7.5,4 / 3.5,-1 / 1.25,0",
            "1,5 / ,7 / 4,11 / 5,23",
        ]:
            self.assert_error("line 4 is a totals row", text, skip_missing=True)

    def test_coincidental_sum_of_small_numbers_is_read_as_data(self):
        for xs in [
            [1, 2, 3],
            [0, 1, 2, 3],
            [100, 200, 300, 400],
            [1, 2, 4, 8, 16, 32],
            [1, -1, 1, 0, 1],
            [-2, -1, 1, 2, 0],
        ]:
            text = " / ".join(f"{x},{2 * x}" for x in xs)
            self.assert_data(
                ([[x] for x in xs], [2 * x for x in xs]), text, header=False
            )

    def test_sum_of_proportional_rows_is_read_as_data(self):
        rng = random.Random(0)
        for k in 2, -3, 0.1, 12.35:
            samples = [rng.sample(range(1, 20), 4) for _ in range(10)]
            for xs in [1, 2, 3, 6], [1, 2, 3, 6, 8], *([*x, sum(x)] for x in samples):
                y = [round(k * x, 2) for x in xs]
                text = " / ".join(f"{x},{y_i}" for x, y_i in zip(xs, y))
                self.assert_data(([[x] for x in xs], y), text)

    def test_sum_of_nearly_proportional_rows_is_rejected(self):
        self.assert_error("line 4 is a totals", "1,2 / 2,3 / 3,5 / 6,10")
        text = "901,1803 / 902,1805 / 903,1807 / 2706,5415"
        self.assert_error("line 4 is a totals", text)

    def test_sum_followed_by_larger_row_is_read_as_data(self):
        self.assert_data(
            ([[1], [2], [3], [6], [8]], [3, 4, 7, 14, 17]),
            "1,3 / 2,4 / 3,7 / 6,14 / 8,17",
        )

    def test_repeated_sum_is_rejected(self):
        rows = "who,x,y / A,1,5 / B,2,7 / C,4,11 / Subtotaal,7,23 / Totaal,7,23"
        self.assert_error("line 5 is a totals row", rows, "x")

    def test_example_equal_to_sum_is_kept_with_allow_summary_rows(self):
        text, expected = "1,3 / 2,4 / 3,7 / 6,14", ([[1], [2], [3], [6]], [3, 4, 7, 14])
        self.assert_error("its numbers.*allow_summary_rows=True", text)
        self.assert_data(expected, text, allow_summary_rows=True)


class DetectionByLabel(CsvTestCase):
    def test_company_named_total_in_any_middle_row_is_read_as_data(self):
        for i in range(1, len(FIRM_ROWS)):
            rows = ["firm,x,y", *FIRM_ROWS[:i], "Total,50,103", *FIRM_ROWS[i:]]
            self.assert_loads(" / ".join(rows), 13, "x")

    def test_last_or_repeated_total_is_kept_with_allow_summary_rows(self):
        for rows in [
            [*FIRM_ROWS, "Total,50,103"],
            [*FIRM_ROWS, "Total,50,103", "Source: made up,,"],
            [*FIRM_ROWS[:6], "Total,50,103", "Total,51,105", *FIRM_ROWS[7:]],
        ]:
            text = " / ".join(["firm,x,y", *rows])
            pattern = "its label.*allow_summary_rows=True"
            self.assert_error(pattern, text, "x", skip_missing=True)
            self.assert_loads(text, 13, "x", skip_missing=True, allow_summary_rows=True)
            renamed = text.replace("Total", "Total SE")
            self.assert_loads(renamed, 13, "x", skip_missing=True)

    def test_trailing_rows_with_summary_labels_are_rejected(self):
        rows = "name,x,y / A,1,5 / B,2,7 / C,6,15 / "
        for footer in [
            "Average,3,9 / Median,2,7",
            "Std dev,2.6,5.3",
            "Mean score,3,9 / Min,1,5 / Max,6,15",
            "Total sales,9,27",
            "Class average,3,9 / Spread,5,10",
        ]:
            text = rows + footer
            self.assert_error("line 5 is a totals row", text, "x")
        for name in "Mean Girls", "Total Recall", "Max":
            self.assert_loads(rows + name + ",4,11", 4, "x")

    def test_statistic_label_with_matching_values_is_rejected(self):
        rows = "who,x,y / A,1,5 / B,2,7 / C,4,11 / "
        for footer in [
            "Min,1,5 / Max,4,11",
            "Max,4,11 / Min,1,5",
            "Count,3,3 / Sum,7,23 / Min,1,5 / Max,4,11",
            "Median,2,7 / SD,1.53,3.06",
            "Total,7,7.67 / Max,4,11",
            "n,3,3",
            "SD,1.53,3.06",
            "Standard deviation,1.25,2.49",  # dividing by m, not by m - 1
            "Variance,2.33,9.33",
            "Range,3,6",
            "Lowest score,1,5",
            "Maximum,4,11",
            "max,4,11",
        ]:
            self.assert_error("line 5 is a totals row.*its label", rows + footer, "x")
        self.assert_error("line 4 is a", "wer,x,y / A,1,5 / B,2,7 / Summe,3,12", "x")
        text = "w,x,y / A,1,5 / B,2,7 / C,2,7 / Mode,2,7"
        self.assert_error("line 5 is a", text, "x")

    def test_statistic_label_with_other_values_is_read_as_data(self):
        rows = "who,x,y / A,1,5 / B,2,7 / C,4,11 / "
        for footer in "Min,3,9 / Max,5,13", "SD,3,9 / N,6,15", "Range,5,13 / Count,0,3":
            self.assert_loads(rows + footer, 5, "x")

    def test_total_of_proportional_rows_is_detected_by_label(self):
        rows = "who,x,y / A,1,2 / B,2,4 / C,3,6 / "
        for footer in "Total,6,12", "Total pay,6,12 / D,1,2":
            self.assert_error("line 5 is a totals row", rows + footer, "x")

    def test_summary_label_in_unused_column_is_detected(self):
        rows = "name,x,y\nTotal Bran,1,2\nOats,3,4\n"
        self.assertEqual(load_content(rows, "x"), ([[1], [3]], [2, 4]))
        for footer in "TOTAL:,4,6", "All cereals (mean),2,3", "Subtotal,4,6\nRye,5,6":
            self.assert_error("line 4 .*totals row", rows + footer, "x")

    def test_names_such_as_max_and_min_are_read_as_data(self):
        for last_row in "Max,3,9", "Min,1,5", "Mad Max,3,9", "Mean Girls,3,9":
            self.assert_loads(f"name,x,y / Ann,1,5 / Bob,3,9 / {last_row}", 3, "x")

    def test_summary_may_round_each_column_to_different_precision(self):
        rows = "name,x,y / Ann,1,5 / Bob,2,7 / Cy,4,11"
        for footer in "Class average,2.3,7.67", "Mean score,2.3,7.67", "The median,2,7":
            self.assert_error("line 5 is a totals row", f"{rows} / {footer}", "x")
        self.assert_error("totals row", f"{rows} / Di,2,7 / Class mean,2.3,7.5", "x")

    def test_summary_with_missing_cell_is_dropped_by_skip_missing(self):
        self.assert_loads("name,x,y / A,1,5 / Total,,5", 1, "x", skip_missing=True)

    def test_average_label_is_data_if_neither_last_nor_equal_to_mean(self):
        self.assert_loads("kind,x,y / a,1,5 / b,2,7 / Average,4,11 / c,3,9", 4, "x")
        self.assert_loads(
            "k,x,y / a,,5 / b,,7 / Mean St,4,11", 1, "x", skip_missing=True
        )

    def test_summary_label_variants_are_rejected(self):
        for footer in [
            "National total,12,9",  # y is a rate, which does not add up
            "**Total**,12,9",
            "__Total__,12,9",
            "Average Active Min,3,9",
            "Averages,3,9",
            "Means,3,9",
            "Medians,3,9",
            "Σ,12,36 / Σ²,46,364",
            "∑,12,36 / ∑²,46,364",
            "Week 1 min,1,5",
        ]:
            text = f"{FOUR_ROW_TABLE} / {footer}"
            self.assert_error("line 6 is a totals row.*its label", text, "x")

    def test_summary_label_variants_with_other_values_are_read_as_data(self):
        for label in "National total", "Active Min", "Means", "Σ":
            self.assert_loads(f"{FOUR_ROW_TABLE} / {label},6,15", 5, "x")

    def test_min_as_unit_of_time_is_not_read_as_minimum(self):
        for template in "{} min", "{} Min", "after {} min":
            rows = zip([0, 5, 10, 15], ["80,75", "40,38", "22,22", "22,22"])
            text = " / ".join(f"{template.format(t)},{cells}" for t, cells in rows)
            expected = [[80], [40], [22], [22]], [75, 38, 22, 22]
            self.assert_data(expected, f"time,a,b / {text}", "a")

    def test_numbered_average_labels_are_not_read_as_category(self):
        week_1 = "Mon,1,10 / Tue,3,20 / Week 1 average,2,15"
        week_2 = "Mon,5,30 / Tue,7,50 / Week 2 average,6,40"
        text = f"day,x,y / {week_1} / {week_2}"
        self.assert_error("line 4 is a totals row", text, "x")

    def test_label_ending_in_ave_is_read_as_data(self):
        text = "address,x,y / 1 Elm St,2,1 / 9 Mill Rd,4,3 / 5 Oak Ave,3,2"
        self.assert_data(([[2], [4], [3]], [1, 3, 2]), text, "x")

    def test_title_starting_with_total_is_data_despite_sum_of_two_ranks(self):
        films = "Ghost,1,505 / Home Alone,2,476 / Total Recall,3,261 / Jaws,4,240"
        expected = [[1], [2], [3], [4]], [505, 476, 261, 240]
        self.assert_data(expected, f"film,rank,y / {films}", "rank")

    def test_total_above_the_data_is_rejected(self):
        text = "name,x,y / Total,3,12 / A,1,5"
        self.assert_error("line 2 is a totals row", text, "x")

    def test_category_named_sum_is_data_unless_it_adds_up(self):
        films = "A,Fox,2001,310 / B,Sum.,2009,296 / C,WB,2004,250 / D,Sum.,2010,301"
        for rows in films, f"{films} / E,Fox,2012,187", films.replace("Sum.", "Sum"):
            _, y = load_content(f"film,studio,year,gross / {rows}", "year")
            self.assertEqual(len(y), rows.count("/") + 1)
        seasons = ["Win", "Spr", "Sum", "Fall"] * 500
        text = " / ".join(f"{s},{x},{3 + 2 * x}" for x, s in enumerate(seasons, 10))
        self.assert_loads(f"term,x,y / {text}", 2000, "x")
        rows = "a,2,74 / b,3,81 / Sum,5,155 / Mean,2.5,77.5 / c,4,88 / Sum,4,88 / d,1,5"
        self.assert_error("line 4 .*its label", f"who,x,y / {rows}", "x")
        rows = "Sum,37,412 / A,14,170 / B,23,242 / Sum,91,9 / D,40,4 / E,51,7"
        self.assert_error("line 2 .*its label", f"who,x,y / {rows}", "x")
        rows = "A,1,5 / B,2,7 / Sum,3,12 / C,4,11 / D,5,13 / Sum,9,24"
        self.assert_error("line 4 .*its label, 'Sum'", f"who,x,y / {rows}", "x")

    def test_category_named_average_is_read_as_data(self):
        self.assert_loads("kind,x,y / average,1,5 / good,3,9 / average,2,7", 3, "x")

    def test_summary_label_in_r_row_names_is_detected(self):
        self.assert_error("line 3 is a totals row", '"x" "y" / "a" 1 5 / "Sum" 1 5')

    def test_label_that_names_a_sum_needs_only_one_column_that_adds_up(self):
        rows = "A,12,40 / B,25,70 / C,31,90 / D,44,160"
        for label in "Gesamt", "UK total", "Summe", "Σ":
            self.assert_error("line 6 is a", f"who,x,y / {rows} / {label},112,95", "x")
            self.assert_error("line 2 is a", f"who,x,y / {label},112,95 / {rows}", "x")
