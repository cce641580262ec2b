"""load_csv: encodings, and files that contain no table or a malformed one."""

import io
import tempfile
import zipfile
from pathlib import Path
from unittest.mock import patch

from linreg import load_csv

from .support import (
    EXPECTED_DATA,
    HEADERLESS_CSV,
    SAMPLE_CSV,
    CsvTestCase,
    load_content,
)


class Encodings(CsvTestCase):
    def test_non_utf8_file_requires_encoding_argument(self):
        for encoding in "cp1252", "utf-16":
            content = SAMPLE_CSV.replace("size", "größe").encode(encoding)
            self.assert_error("line 1 .*encoding=", content)
            self.assert_data(EXPECTED_DATA, content, ["größe", 1], encoding=encoding)

    def test_byte_order_mark_is_stripped_with_explicit_utf8_encoding(self):
        self.assert_loads('\ufeff"hours",score / 1,5', 1, "hours", encoding="utf-8")
        self.assert_loads("\ufeff1,5 / 2,7", 2, encoding="utf-8")


class MalformedFiles(CsvTestCase):
    def test_error_names_the_cause_and_the_line(self):
        workbook = io.BytesIO()
        with zipfile.ZipFile(workbook, "w") as archive:
            archive.writestr("xl/workbook.xml", SAMPLE_CSV)
        for pattern, content in [
            ("line 1 .*title", "Prices,,\n" + HEADERLESS_CSV),
            ("line 1 is not a header", "price\n1,200\n2,400"),
            ("3 in line 2, but 2", "size,price\n1,200,5\n2,400,9"),
            ("line 1 could be names or data", "1O,2,3\n" + HEADERLESS_CSV),
            (r"line 2.*'1\\n2' is not a number", 'x,y\n"1\n2",5\n3,4'),
            ("line 2.*'yes'.* 1 and 0", "x,y\nyes,5\nno,3"),
            ("line 2.*'2020-01-31'.* days", "x,y\n2020-01-31,5"),
            ("line 2.*'1.903'.*thousands", "x y\n950 1.903\n1.200 2.403"),
            ("line 2.*'1.903'.*thousands", "x\ty\n950\t1.903\n1.200\t2.403"),
            ("line 5, column 'size'.*totals", SAMPLE_CSV + "Total,9,1"),
            ("line 5, column 'price'.*units", SAMPLE_CSV + "1,,$5"),
            ("line 5, column 'price': 'inf'", SAMPLE_CSV + "1,2,inf"),
            ("line 5, column 'price': '1_0'", SAMPLE_CSV + "1,2,1_0"),
            ("line 5, column 'price'.*too large", SAMPLE_CSV + "1,2,1e999"),
            ("2 in line 5, but 3", SAMPLE_CSV + "1,2"),
            ("4 in line 5.*thousands", SAMPLE_CSV + "1,2,1,234"),
            ("line 3.*thousands", "x,y,\n800,2,\n1,234,5,"),
            ("line 5.*'1,234'.*thousands", SAMPLE_CSV + '1,2,"1,234"'),
            ("line 3.*'1,234'.*thousands", "x;y\n800;2\n1,234;5"),
            ("line 2.*'1,234'.*thousands", "x\ty\n1,234\t5"),
            ("line 2.*'1,234'.*thousands", "x;y\n1,234;2.5"),
            ("line 3.*'1.234'.*thousands", "x;y\n800;2\n1.234;5"),
            ("line 2.*'1.234'.*thousands", "x\ty\n1.234\t2,5"),
            ("line 1 .*'1 234'", "1 234\t5 678\n800\t900"),
            ("line 1.*'12 kg'", "12 kg,$5\n3,4"),
            ("line 2.*'1 234'", "x\ty\n1 234\t5\n2 345\t6"),
            ("line 5.*quotes", SAMPLE_CSV + '"1,2,3\n4,5,6'),
            ("workbook", workbook.getvalue()),
            ("empty", "\n"),
            ("no data", "x,y\n"),
            ("every row has a missing cell", "x,y\n1,\n,2"),
            ("only one column", "1\n2\n"),
            ("only one column", "size\n1\n2\n"),
        ]:
            self.assert_error(pattern, content, skip_missing=True)

    def test_url_binary_file_and_html_page_are_rejected(self):
        self.assert_rejected(
            "Download the raw file", load_csv, "https://example.org/a.csv"
        )
        self.assert_error("workbook", "PK\0\0,1")
        self.assert_error("Download the raw file", " / <!DOCTYPE html> / <p>1,5</p>")

    def test_label_with_a_digit_gets_the_advice_for_categories(self):
        self.assert_error("^(?!.*thousands).*category", "group,y / A1,3 / B2,5")


class Limits(CsvTestCase):
    def test_file_over_100_mb_is_rejected_before_it_is_opened(self):
        with tempfile.TemporaryDirectory() as directory:
            path = Path(directory, "large.csv")
            with path.open("wb") as file:
                file.truncate(100_000_001)
            with patch("builtins.open", side_effect=AssertionError):
                self.assert_rejected("100,000,001 bytes.*100 MB", load_csv, path)

    def test_long_cell_names_the_limit_and_long_comment_is_ignored(self):
        self.assert_error("line 2.*131,072 characters", f"x,y / {'a' * 140_000},5")
        for comment in "a" * 140_000, " " * 20_000 + "a b c", "a (" * 9000:
            self.assert_loads(f"# x,y / # {comment} / 1,5 / 2,7", 2, "x", "y")

    def test_thousands_of_columns_can_be_selected_by_name(self):
        names = [f"c{j}" for j in range(2000)]
        text = f"{','.join(names)} / {','.join(map(str, range(2000)))}"
        expected = [list(range(1999))], [1999]
        self.assertEqual(load_content(text, map(str.upper, names[:-1])), expected)

    def test_error_messages_are_bounded(self):
        names, ones = ",".join(f"c{j}" for j in range(5000)), "1," * 4999
        for text, features in [
            (f"{names} / {ones}1", "wrong"),
            (f"{names} / {ones}a", None),
            (f"{names} / {ones}1", [0] * 5000),
            (f"{'x,' * 4999}y / {ones}1", "x"),
            (f"{'x' * 9000},y / {'1' * 10_000}a,5", None),
        ]:
            with self.assertRaises(ValueError) as caught:
                load_content(text, features)
            self.assertLess(len(str(caught.exception)), 1500)
