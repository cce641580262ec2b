"""Parsing of cells: decimal separators, thousands separators and missing values."""

from .support import (
    EXPECTED_DATA,
    HEADERLESS_CSV,
    SAMPLE_CSV,
    CsvTestCase,
    load_content,
)


class DecimalSeparators(CsvTestCase):
    def test_three_decimal_places_next_to_integers_are_read_as_decimals(self):
        self.assert_loads("n volts / 1 5.000 / 2 7.000", 2)
        self.assert_loads("n;volts / 1;5,000 / 2;7,000", 2)
        self.assert_loads("n,volts / 1,5 / 2.125,7.250", 2)

    def test_ambiguous_separator_error_suggests_both_decimal_arguments(self):
        for text, decimal, other in [
            ("n\tvolts\n1\t5,000\n2\t7,000", ",", "."),
            ("n\tvolts\n1\t5.000\n2\t7.000", ".", ","),
            ("n volts\n1\t5.000\n2 7.000", ".", ","),
            ("n;volts\n1;5.000\n2;7.000", ".", ","),
            ('n,volts\n1,"5,000"\n2,"7,000"', ",", "."),
        ]:
            pattern = (
                f"decimal='[{decimal}]' for a decimal, or decimal='[{other}]' for thou"
            )
            self.assert_error("line 2, column 'volts'.*" + pattern, text)
            self.assertEqual(load_content(text, decimal=decimal)[1], [5, 7])
            self.assertEqual(load_content(text, decimal=other)[1], [5000, 7000])

    def test_tab_delimiter_implies_no_decimal_separator(self):
        text = "size\tprice / 70\t143.000 / 90\t183.000"
        self.assert_error("decimal=',' for thousands", text)
        self.assert_data(([[70], [90]], [143_000, 183_000]), text, decimal=",")

    def test_mixed_grouped_and_plain_numbers_require_decimal_argument(self):
        text = "size\tprice / 950\t1.903 / 1.200\t2.403"
        self.assert_error("decimal=',' for thousands", text)
        self.assert_loads(text, 2, decimal=",")

    def test_one_unambiguous_number_determines_decimal_separator(self):
        self.assert_loads("t\tvolts / 0.500\t4.000 / 1.000\t5.000", 2)
        self.assert_loads("x;y / 1.125;5.250 / 0.125;3.250", 2)
        self.assert_loads('x,y / "1,125","5,250" / "1,5",6', 2)
        self.assert_loads("x;y / 1.200;2.403 / 1.000,5;2.004", 2)
        self.assert_loads('x,y / "1,200","2,403" / "500,000","1,000,003"', 2)

    def test_missing_cell_does_not_determine_decimal_separator(self):
        self.assert_loads("x,y / .,5 / 1.125,5.250", 1, skip_missing=True)

    def test_other_separator_is_valid_only_as_thousands_separator(self):
        self.assert_error("line 3.*'2.5'.*decimal=", "x;y / 1,5;6 / 2.5;8")
        self.assert_error("line 2.*'1,5'.*decimal=", "x;y / 1,5;6", decimal=".")
        self.assert_error(
            "line 2.*'12,34,5' is not a number", "x;y / 12,34,5;6", decimal="."
        )
        self.assert_error("decimal is ';'", "1,5", decimal=";")

    def test_unused_column_does_not_determine_decimal_separator(self):
        text = "day;n;sum\n01.02;600;1.203\n02.02;700;1.403"
        self.assert_error("line 2.*decimal=',' for thousands", text, "n")
        self.assert_loads(text, 2, "n", decimal=",")


class MissingCells(CsvTestCase):
    def test_column_with_missing_cells_can_be_excluded(self):
        text = "x,y,remark / 1,5,0.5 / 2,7, / 3,9,"
        self.assert_error("'remark'.*features= and target=.*skip_missing=True", text)
        self.assert_loads(text, 3, "x", "y")

    def test_missing_cell_is_rejected_unless_skip_missing_is_set(self):
        for missing in "", "?", "NA", "NaN", "n/a", ".", "***":
            for content, location in [
                (SAMPLE_CSV + f"1,{missing},2", "line 5, column 'beds'"),
                (f"1,{missing},2\n" + HEADERLESS_CSV, "line 1, column 1"),
                (f"1,2,{missing}\n" + HEADERLESS_CSV, "line 1, column 2"),
            ]:
                self.assert_error(location + ".*skip_missing=True", content)
                self.assert_data(EXPECTED_DATA, content, skip_missing=True)


class NumberFormats(CsvTestCase):
    def test_currency_symbol_of_a_whole_column_is_ignored(self):
        for text, y in [
            ('x,y / 50,"$130,250.50" / 80,"$200,500.00"', [130_250.5, 200_500]),
            ('x,y / 50,$950 / 80,"$130,250"', [950, 130_250]),
            ("x,y / 50,-£2.50 / 80,£ 4", [-2.5, 4]),
            ("x;y / 50;1.400,5 € / 80;-2,25\u00a0€", [1400.5, -2.25]),
            ("x;y / 50,0 €;1,5 € / 80,0 €;2,5 €", [1.5, 2.5]),
            ("$50,$7 / $80,$9", [7, 9]),
        ]:
            self.assert_data(([[50], [80]], y), text)

    def test_mixed_currencies_and_three_decimal_places_are_rejected(self):
        self.assert_error("line 2.*not a number", "x,y / 1,$5 / 2,£7")
        self.assert_error("line 3.*not a number", "x,y / 1,5 / 2,$7")
        text = "x,y / 50,€130.250 / 80,€200.500"
        self.assert_error("decimal=',' for thousands", text)
        self.assert_data(([[50], [80]], [130_250, 200_500]), text, decimal=",")

    def test_amounts_may_stand_below_years_and_beside_decimals(self):
        self.assert_loads("name,2019,2020 / A,$1,$5 / B,$2,$7", 2, "2019", "2020")
        self.assert_loads("carat,price / 1.500,$6 / 2.500,$8", 2)
        self.assert_data(([[10]], [1.459]), "l;price / 10;$1,459", decimal=",")

    def test_unit_of_thousands_of_dollars_is_not_a_number(self):
        self.assert_loads("x,y / sqft,$1000 / 1,5 / 2,7", 2)
        self.assert_error("line 2.*not a number", "x,y / $1000,$1000 / 1985,2001")

    def test_no_break_spaces_between_thousands_are_ignored(self):
        for space in "\u00a0\u202f":
            text = "x;per 10_000 / 1_050;1_400,5 / 2_080;1_002_100,25".replace(
                "_", space
            )
            expected = [[1050], [2080]], [1400.5, 1_002_100.25]
            self.assert_data(expected, text)
            self.assert_data(expected, text, "x", "per 10 000")
            self.assert_error("not a number", f"x;y / 1;14{space}00")
