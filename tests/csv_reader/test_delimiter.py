"""Delimiter detection, and the splitting of lines into cells."""

from .support import (
    EXPECTED_DATA,
    HEADERLESS_CSV,
    SAMPLE_CSV,
    CsvTestCase,
    format_lines,
)


class DelimiterDetection(CsvTestCase):
    def test_delimiter_padding_and_line_ending_variants_give_same_data(self):
        templates = ["{},{},{}", "{}, {} ,{} ", "{},\t{},\t{}", '"{}", "{}" ,"{}" ']
        templates += ["{},{},{},", "{},{},{}\r", "\n{},{},{}\n,,\n  "]
        non_comma = ["{};{};{}", "{}; {};{};", "{}\t{}\t{}", "{:>8}{:>8}{:>8}"]
        non_comma += ["{}|{}|{}", '"{}" | {} | {}', "{}\t{} {}", "{}  {}\t\t{}"]
        for text in SAMPLE_CSV, HEADERLESS_CSV:
            contents = [format_lines(t, text) for t in templates + non_comma]
            contents += [format_lines(t, text).replace(".", ",") for t in non_comma]
            contents += ["\ufeff" + text, text.replace("\n", "\r"), text.strip()]
            for content in contents:
                self.assert_data(EXPECTED_DATA, content)

    def test_text_in_unused_columns_is_ignored(self):
        for text in "red car", '"a, b; c"', '"two\nlines"', '5" pipe', "average":
            content = format_lines("{},{}," + text + ",{}", HEADERLESS_CSV)
            self.assert_data(EXPECTED_DATA, content, [0, 1])
            self.assert_data(EXPECTED_DATA, "size,beds,note,price\n" + content, [0, 1])

    def test_space_delimited_row_may_have_tab_before_quoted_text(self):
        content = format_lines('{}   {}  {}\t"red car"', HEADERLESS_CSV)
        self.assert_data(EXPECTED_DATA, content, [0, 1], 2)

    def test_number_inside_text_does_not_determine_delimiter(self):
        for text in "21 Grams", "12 Main St", "1 May 2020", "a;4;b", "a\t4":
            rows = f"{text},Drama,US,1,5 / {text},Drama,US,2,7"
            self.assert_loads(f"title,genre,country,weeks,gross / {rows}", 2, "weeks")
            self.assert_loads(f"Up,Family,US,3,9 / {rows}", 3, 3)

    def test_number_in_text_of_one_row_in_three_does_not_determine_delimiter(self):
        self.assert_loads("1,5,a;3 / 2,7,b;c / 3,9,d;e", 3, 0, 1)

    def test_single_cell_row_is_not_the_first_data_row(self):
        self.assert_loads("2020 / 2021 / 2022 / x;y;z / 1,5;6;a,b", 1, "x", "y")

    def test_semicolon_in_text_of_some_rows_is_not_the_delimiter(self):
        self.assert_loads("x,y,note / 1,5,a;b / 2,7,c;3", 2, "x", "y")
        self.assert_loads("1,5,c;3 / 2,7,d / 3,9,e", 3, 0, 1)

    def test_space_delimited_file_may_have_decimal_commas(self):
        self.assert_loads("1,5 6,0 / 2,5 8,0", 2)
        self.assert_loads("Ann 1,5 6 / Bob 2,5 8", 2, 1)
        self.assert_loads('x note y / 1,5 "a, b" 6,0 / 2,5 c 8,0', 2, "x")
        self.assert_loads("Survey, spring / x y / 1,5 6 / 2,5 8", 2)
        self.assert_loads("1,5\tAnn\t6,0", 1, 0)
        self.assert_loads("1,5 9 6,0", 1, 0)
        self.assert_loads("1,5 Ann 6", 1, 0)
        self.assert_loads("6 Ann 15,0", 1, 0)
        self.assert_loads("x,phone no,y / 1,555 1234,5", 1, "x")
        self.assert_loads('1,5 6,0 "a, b" / 2,5 8,0 c', 2, 0, 1)

    def test_ambiguous_comma_or_space_delimiter_requires_decimal_argument(self):
        for text, decimal in [
            ("1,5 Ann 6,0", ","),
            ("1,5 Marta 6,0", ","),
            ("1,21 Grams 2,5", "."),
            ("1,1 May 2020,5", "."),
        ]:
            self.assert_error("commas or spaces.*decimal=", text, 0)
            self.assert_loads(text, 1, 0, decimal=decimal)

    def test_spaces_in_title_do_not_determine_delimiter(self):
        self.assert_ambiguous_header("Garden survey / 2001\t2002 / 1\t5")

    def test_whitespace_next_to_delimiter_is_padding(self):
        self.assert_loads("1,\t5 / 2,\t7", 2)
        self.assert_loads("My data / 1; 5 / 2; 7", 2, header=False)

    def test_table_without_numbers_is_split_so_error_names_the_cell(self):
        self.assert_error("column 'x': '1kg' is not a number", "x;y / 1kg;5kg")

    def test_numbers_in_titles_do_not_determine_delimiter(self):
        titles = "Run 3 of 5 / Taken 1 May 2020 / Page 1 of 1"
        self.assert_loads(f"{titles} / x,y / 1,5 / 2,7", 2)

    def test_columns_may_be_aligned_with_repeated_tabs(self):
        self.assert_loads("size\t\tprice / 1\t\t5 / 30000000\t60000003", 2)
        text = "Title / floor size\tprice / 1\t\t5 / 2\t\t7"
        self.assert_loads(text, 2, "floor size")
        self.assert_loads("1\t\t5 / 2\t\t7", 2)
        self.assert_loads("x\ty / 1\t5\t / \t7\t", 1, skip_missing=True)
        self.assert_error("2 in line 3", "x\tz\ty / 1\t\t5 / 2\t7")
        self.assert_error("2 in line 2", "1,,5 / 2,7")
        self.assert_error("line 1.*missing", "1\t\t5 / 2\t7\t")

    def test_columns_may_be_aligned_with_tabs_and_spaces(self):
        for text in [
            "id x y / 1\t2 7 / 2\t5 13 / 3\t6 15",
            "id\tx y / 1\t2 7 / 2\t5 13 / 3\t6 15",
            "id x y / 1\t2\t7 / 2\t5\t13 / 3\t6\t15",
            "id\tx\ty / 1\t2\t7 / 2   5\t13 / 3\t100 203",
        ]:
            self.assert_loads(text, 3, "x", "y")
            self.assert_loads(text, 3, 1)

    def test_spaces_do_not_split_cells_of_tab_delimited_file(self):
        self.assert_loads("Run 3 / 1\t5 / 2\t7", 2, header=False)
        self.assert_loads("555 1234\t1\t5 / 555 9876\t2\t7", 2, 1)
        self.assert_loads("Ann Lee\t\t1\t5 / Robert Ray\t2\t7", 2, 1)
        text = "floor size\ty / 1 234\t5 / 2 345\t6"
        self.assert_error("'1 234' is not a number", text)

    def test_pipe_delimiter_is_detected(self):
        self.assert_loads("x|y / 1|5 / 2|7", 2)
        self.assert_loads("| x | y | / | 1 | 5 | / | 2 | 7 |", 2)
        self.assert_loads("who|x|y / Lee, Ann|1|5 / Ray, Bob|2|7", 2, "x")
        self.assert_loads("1,5|Ann|6,0", 1, 0)
        self.assert_loads("Prices / 1|5 / 2|7", 2, header=False)

    def test_markdown_table_is_parsed(self):
        for text in [
            "| x | y | / |---|---| / | 1 | 5 | / | 2 | 7 |",
            "Results / x | y / :-- | --- / 1 | 5 / 2 | 7",
            "|    | x | y | / |---:|--:|--:| / |  0 | 1 | 5 | / |  1 | 2 | 7 |",
        ]:
            self.assert_loads(text, 2)
            self.assert_loads(text, 2, "x", "y")
        self.assert_error("line 3.* is missing", "x|y / 1|5 / -|- / 2|7")

    def test_pipe_inside_cell_is_not_the_delimiter(self):
        self.assert_loads("x,y,tags / 1,5,3|4 / 2,7,5|6", 2, "x", "y")
        self.assert_loads("1,5,3|4 / 2,7,5|6", 2, 0, 1)
        self.assert_loads("x y tags / 1 5 3|4|5 / 2 7 5|6|7", 2, "x", "y")

    def test_text_with_space_requires_quotes_in_space_delimited_file(self):
        text = "car hp mpg / Alpha 1 5 / Beta GT 2 7"
        self.assert_error('line 3.*"quotes"', text, "hp")
        self.assert_loads('car hp mpg / Alpha 1 5 / "Beta GT" 2 7', 2, "hp")
        self.assert_error('line 1.*"quotes"', "floor size price / 1 5 / 2 7")

    def test_tab_in_space_delimited_file_is_a_delimiter(self):
        self.assert_loads('x y note / 1 5 a / 2 7 "b c" / 3\t9 d', 3, "x", "y")


class Quoting(CsvTestCase):
    def test_quotes_in_comments_are_not_parsed(self):
        for comment in '# Source: Lee, "Gardens" (2020)', '# a,"b', '# 5" pipe, "':
            self.assert_loads(f"{comment} / x,y / 1,5 / {comment} / 2,7", 2)
            self.assert_loads(f"{comment} / 1,5 / 2,7", 2)

    def test_hash_line_inside_quoted_cell_is_not_a_comment(self):
        self.assert_loads('x,y,note / 1,5,"a / # b" / 2,7,c', 2, "x", "y")

    def test_stray_quote_is_rejected_instead_of_dropping_rows(self):
        for rows in [
            '2,7,"open / 3,9,k',
            '2,7,"open / 3,9,"k" / 4,11,k',
            '2,7," / 3,9," / 4,11,k',  # ditto marks
        ]:
            text = f'"a" ,b,note / 1,5,k / {rows}'
            self.assert_error("line 3.*quotes", text, "a", "b")

    def test_ditto_marks_in_a_short_row_are_rejected(self):
        text = 'x,y,note,who / 1,5," / 2,7,",Ann / 3,9,k,c'
        self.assert_error("line 2.*quotes", text, "x", "y")

    def test_ditto_marks_in_space_delimited_file_are_rejected(self):
        self.assert_error("line 3.*quotes", 'a b c / 1 5 k / 2 7 " / 3 9 "', "a", "b")

    def test_quoted_cell_may_span_two_lines(self):
        self.assert_loads('x,y,at / 1,5,"1 Main St / Troy, 12, 18" / 2,7,', 2, "x", "y")
        rows = '1,30,2,a,1,5 / 2,35,3,"group 2 / NASA",2,7 / 3,41,1,b,3,9'
        self.assert_loads(f"id,age,rank,note,x,y / {rows}", 3, "x", "y")
