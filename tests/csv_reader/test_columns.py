"""Selection of the feature columns and the target column."""

from .support import (
    EXPECTED_DATA,
    HEADERLESS_CSV,
    SAMPLE_CSV,
    CsvTestCase,
    format_lines,
    load_content,
)


class ColumnSelection(CsvTestCase):
    def test_columns_are_selected_by_name_or_index(self):
        self.assert_data(EXPECTED_DATA, SAMPLE_CSV, ["SIZE", 1], " Price")
        actual = load_content(SAMPLE_CSV, "beds", 0)
        self.assertEqual(actual, ([[2], [3], [4]], [1.5, 2.25, 1.234]))
        self.assertEqual(load_content("a,A,y\n1,2,3", "A"), ([[2]], [3]))
        actual = load_content("x,2019,2020\n1,2,3", "2019", "2020")
        self.assertEqual(actual, ([[2]], [3]))

    def test_features_may_be_any_iterable(self):
        for features in iter(["size", "beds"]), {"size": 0, "beds": 0}, range(2):
            self.assert_data(EXPECTED_DATA, SAMPLE_CSV, features)

    def test_unnamed_index_column_is_not_a_feature(self):
        for name in "", "Unnamed: 0":
            rows = format_lines("7,{},{},{}", HEADERLESS_CSV)
            self.assert_data(EXPECTED_DATA, f"{name},size,beds,price\n" + rows)

    def test_error_for_invalid_selection_lists_usable_columns(self):
        content = "name,x,y\nOats,1,2\n"
        for features in None, ["name"], ["z"], [3]:
            self.assert_error("'x', 'y'", content, features)
        self.assert_error("0 to 2, as there is no header", HEADERLESS_CSV, "size")
        self.assert_error("repeat a column", SAMPLE_CSV, ["size", "price"])
        self.assert_error("are all 'x'", "x,x,y\n1,2,3", "x")

    def test_r_and_pandas_index_columns_are_dropped_unless_selected(self):
        self.assert_loads("rownames,x,y / 1,2,7 / 2,5,13 / 3,6,15", 3)
        self.assert_loads(",Unnamed: 0.1,Unnamed: 0,x,y / 0,0,0,2,7 / 1,1,1,5,13", 2)
        self.assert_loads("rownames,x,y / 1,9,5 / 2,9,7", 2, "rownames")

    def test_index_column_is_not_listed_as_usable(self):
        for name in "rownames", "", "Unnamed: 0":
            text = f"{name},kind,x,y / 1,a,2,7 / 2,b,5,13"
            self.assert_error(r"usable .* are \['x', 'y'\]", text)
            self.assert_error(r"Choose from \['kind', 'x', 'y'\]", text, "z")

    def test_index_column_as_only_feature_must_be_selected(self):
        for name, feature in ("rownames", "rownames"), ("", 0):
            text = f"{name},y / 1,5 / 2,7"
            self.assert_error(f"row numbers were left out.*features={feature!r}", text)
            self.assert_loads(text, 2, feature)

    def test_unnamed_numeric_column_requires_features_argument(self):
        for text in "x,,y / 1,9,5 / 2,9,7", "x,y, / 1,5,9 / 2,7,9":
            self.assert_error("no name.*features=", text)
            self.assert_loads(text, 2, "x", "y")
        self.assert_loads("x,z, / 1,9,5 / 2,9,7", 2, "x", 2)

    def test_unnamed_empty_and_annotation_columns_are_ignored(self):
        self.assert_loads("x,,y,, / 1,,5,mean,6 / 2,,7,,", 2)
        self.assert_loads("x,y, / 1,5 / 2,7", 2)
        self.assert_error("column 1: 'a'", "x,,y / 1,a,5", 1)

    def test_errors_quote_column_names_verbatim(self):
        self.assert_error("'Grösse'.*'Größe'", "Größe,y / 1,5", "Grösse")
