"""Detection of the header row, and of the first data row."""

import re

from .support import CsvTestCase, load_content


class TitlesAndComments(CsvTestCase):
    def test_header_is_found_among_titles_and_comments(self):
        for text in [
            "Garden survey, / , / hours,score / 1,5 / 2,7",
            "Garden survey, spring / hours,score / 1,5 / 2,7",
            "Survey 2020 /  / by hand / hours;score / 1;5 / 2;7",
            "The garden survey / in spring / hours score / 1 5 / 2 7",
            "sep=, / hours,score / 1,5 / 2,7",
            "# hours score / 1 5 / 2 7",
            "# hours,score / 1,5 / 2,7",
            "# hours,score / 1 5 / 2 7",
            "#hours\tscore / 1\t5 / 2\t7",
            "# run 3 / hours,score / 1,5 / # 9,9 / 2,7 / #end",
        ]:
            self.assert_loads(text, 2)
            self.assert_loads(text, 2, header=True)
            self.assert_loads(text, 2, "hours", "score")
        self.assert_loads("# by hand / # in spring / 1 5 / 2 7 / 3 9", 3)
        self.assert_loads("sep=; / 1;5 / 2;7", 2)

    def test_leading_hash_in_name_or_cell_is_not_a_comment(self):
        self.assert_loads("#,x,y / 9,1,5 / 8,2,7", 2, "x")
        self.assert_loads("# of rooms,y / 1,5 / 2,7", 2, "# of rooms")
        self.assert_loads("#1,1,5 / #2,2,7", 2, 1)
        self.assert_error("line 2.*missing", "x,y\n#N/A,#N/A\n1,5")

    def test_metadata_row_above_header_is_skipped(self):
        self.assert_loads("Room temperature,21.5 / hours,score / 1,5 / 2,7", 2)

    def test_title_above_wider_title_is_not_the_header(self):
        text = "Source: office / All values rounded / 2001 2002 / 1 5"
        self.assert_ambiguous_header(text)

    def test_title_above_header_with_index_column_is_skipped(self):
        self.assert_loads("Garden survey, spring / ,x,y / 0,1,5 / 1,2,7", 2)

    def test_title_as_wide_as_table_does_not_make_index_a_feature(self):
        for text in [
            "Houses, Oslo, spring / ,x,y / 0,2,7 / 1,5,13 / 2,6,15",
            "Houses;Oslo;spring / ;x;y / 2;2;7 / 0;5;13 / 1;6;15",
            "Houses, Oslo, spring / ,x,y / 17,2,7 / 4,5,13 / 9,6,15",
            'Houses, Oslo, spring / "","x","y" / "1",2,7 / "2",5,13 / "3",6,15',
            "Houses,Oslo,spring / by hand,, / rownames,x,y / 1,2,7 / 2,5,13 / 3,6,15",
        ]:
            self.assert_error("line 1 could be the header, or a title", text)
            self.assert_loads("# " + text, 3)
            self.assert_loads(text, 3, "x", "y")
            self.assert_loads(text, 3, target="y")
        self.assert_error("title", "A, b, c / ,0,1 / 0,2,7 / 1,5,13", skip_missing=True)

    def test_zero_based_counter_without_unit_is_kept_if_selected(self):
        text, expected = "n,x,y / ,m,kg / 0,2,7 / 1,5,13", ([[0, 2], [1, 5]], [7, 13])
        self.assert_error("features= and target=", text)
        self.assert_data(expected, text, ["n", "x"], "y")
        self.assert_data(expected, text, [0, 1])
        self.assert_data(([[0, 2], [0, 5]], [7, 13]), text.replace("1,5", "0,5"))

    def test_title_without_header_requires_header_argument(self):
        self.assert_error("header=False", "Prices / 1,5 / 2,7")
        self.assert_loads("Prices / 1,5 / 2,7", 2, header=False)

    def test_header_true_never_drops_the_first_example(self):
        for text in (
            "dose response / 1,5 / 2,7",
            "Prices / 1,5",
            "a b c / k,1,5 / n,2,7",
        ):
            self.assert_error("line 1 is not a header for line 2", text, header=True)
        self.assert_loads("Garden survey / 2001,2002 / 1,5", 1, header=True)

    def test_error_below_settings_suggests_names_and_they_work(self):
        for settings in (
            "Range,0,100",
            "Range,0,100 / Gain,2",
            "Model,X2 / Rate,100 / Gain,2",
        ):
            text = f"{settings} / hours,score / 1,5 / 2,7"
            for header in None, True, False:
                self.assert_error("select the columns by name", text, header=header)
            self.assert_loads(text, 2, "hours", "score")

    def test_rows_below_numpy_header_comment_are_data(self):
        for header in None, True, False:
            for text in "# x,y\n0,1\n1,3", "# x y\n0 1\n1 3":
                actual = load_content(text, header=header)
                self.assertEqual(actual, ([[0], [1]], [1, 3]))
        actual = load_content("# x y\n0,1\n1,3", "x", "y")
        self.assertEqual(actual, ([[0], [1]], [1, 3]))

    def test_header_comment_is_found_above_commented_units(self):
        for delimiter in "\t", ",", " ":
            for blank_line in "", " / ":
                text = f"# y;x / # mV;cm / {blank_line}5;1 / 7;2"
                self.assert_loads(text.replace(";", delimiter), 2, "x", "y")

    def test_header_comment_is_found_above_units_and_other_comments(self):
        for comment in "", "# ---- / ", "# taken by hand / ":
            self.assert_loads(f"# I,V / # mA,V / {comment}1,5 / 2,7", 2, "I", "V")

    def test_commented_unit_is_not_read_as_column_name(self):
        for comments, target in ("# I,V / # [mA],[V]", "V"), ("# v,h / # km/h,m", "h"):
            self.assert_loads(f"{comments} / 1,5 / 2,7", 2, target=target)

    def test_commented_title_is_not_preferred_to_names_with_units(self):
        title = "# Distance measurements"
        for time, distance in ("time(s)", "distance(m)"), ("time_s", "distance_m"):
            text = f"{title} / # {time},{distance} / 1,5 / 2,7"
            pattern = re.escape(f"{time},{distance}")
            self.assert_error(pattern, text, target="distance")
            self.assert_loads(text, 2, target=distance)
        spaced = f"{title} / # time (s) distance (m) / 1 5 / 2 7"
        self.assert_error("by index", spaced, target="distance")
        self.assert_loads("# t,x / # t in s, x in m / 1,5", 1, "t", "x")

    def test_remark_or_title_that_mentions_a_name_is_not_the_header(self):
        self.assert_loads("# x,y / # x-y data / 1,5 / 2,7", 2, "x", "y")
        for comments in [
            "# size,price / # House price data, 2024",
            "# House price data, 2024 / # size price",
            "# Price data, 2024 / # size, price",
            "# price list / # size,price",
            "# size,price / # price list",
            "# size,price / # Sale price",
            "# size,price / # price [EUR]",
            "# Size Price / # price [USD]",
            "# price [USD] / # size price",
        ]:
            self.assert_loads(f"{comments} / 1,5 / 2,7", 2, target="price")

    def test_commented_names_may_differ_only_in_case(self):
        self.assert_loads("# t T / # s K / 1 5 / 2 7", 2, "t", "T")

    def test_comments_that_put_a_name_in_different_columns_are_ambiguous(self):
        for text, target in [
            ("# size price / # price, USD / 1,5 / 2,7", "price"),
            ("# t,s / # s,m / 1,5 / 2,7", "s"),
            ("# Total mass,Length / # Hanging mass / 1,5 / 2,7", "mass"),
            ("# Price, run 2 / # size price / 1,5 / 2,7", "price"),
            ("# price: USD / # size price / 1,5 / 2,7", "price"),
            ("# Price list / # Size Price / 1 5 / 2 7", "Price"),
        ]:
            self.assert_error("lines 1 and 2.*by index", text, target=target)
            self.assert_loads(text, 2, 0, 1)

    def test_comment_overrides_only_an_ambiguous_header(self):
        self.assert_loads("# a,b,c / ,0,1 / 0,2,7 / 1,5,13", 2)
        y = load_content("# a,b\n2001,2002\n1,5", header=True)[1]
        self.assertEqual(y, [2002, 5])
        self.assert_loads("400,410 / 1,5", 1, header=True)
        self.assert_loads("# x,y / x,y / 1,5", 1, "x", "y")
        self.assert_ambiguous_header("# a,b / 0 1 / 1 5")
        self.assert_error("line 1.*not a number", "x,y / 1,5", header=False)
        self.assert_error(
            "no column", "Garden survey / 1,5", "garden", "survey", header=False
        )

    def test_two_word_comment_does_not_resolve_ambiguous_header(self):
        self.assert_ambiguous_header("# by hand / 2001,2002 / 1,5")
        self.assert_loads("# by hand / 2001,2002 / 1,5", 1, header=True)
        self.assert_ambiguous_header("# by hand / 2001 2002 / 1 5")
        self.assert_ambiguous_header("# by hand, in spring / x,2002 / 1,5")


class RowClassification(CsvTestCase):
    def test_numeric_header_is_detected_from_pandas_index(self):
        for names in ",0,1", ",2001,2002", ",400,410":
            for skip in False, True:
                self.assert_loads(names + " / 0,2,7 / 1,5,13", 2, skip_missing=skip)
        self.assert_ambiguous_header(",0,1 / 4,2,7 / 9,5,13", skip_missing=True)
        self.assert_loads(",0,1 / 4,2,7 / 9,5,13", 2, header=True)

    def test_numeric_header_requires_header_argument(self):
        for text in "0,1 / 2,7 / 5,13", "2001,2002 / 2,7 / 5,13", "x,2020 / 2,7 / 5,13":
            self.assert_ambiguous_header(text)
            self.assert_loads(text, 2, header=True)
        self.assertEqual(load_content("0,1\n2,7", header=False), ([[0], [2]], [1, 7]))

    def test_header_may_mix_years_and_names(self):
        table = "name,code,2001,2002 / A,a,1,5 / B,b,2,7"
        for text in table, "Source,An office / " + table:
            self.assert_loads(text, 2, "2001", "2002")
            self.assert_ambiguous_header(text, 2, 3)
            self.assert_loads(text, 2, 2, 3, header=True)

    def test_plain_numeric_data_is_not_ambiguous(self):
        self.assert_loads("1,5 / 2,7 / 3,9", 3)
        self.assert_loads("2001,4005 / 2002,4007", 2)
        self.assert_loads("1 5.000 / 2 7.000", 2)

    def test_newline_in_column_name_is_preserved(self):
        self.assert_loads('"hours\nworked",score / 1,5', 1, "hours\nworked")
        self.assert_error(r"'hours\\nworked'", '"hours\nworked",y\n1,5', "z")

    def test_r_row_names_are_dropped(self):
        for text in [
            '"hours" "score" / "1" 2 7 / "2" 5 13',
            '"hours","score" / "7",2,7 / "3",5,13',
            "hours\tscore / 1\t2\t7 / 2\t5\t13",
        ]:
            self.assert_loads(text, 2)
            self.assert_loads(text, 2, "hours", "score")
            self.assert_loads(text, 2, 0, 1)

    def test_pandas_index_without_a_label_is_dropped(self):
        text = "x,y / 0,0.7,65.7 / 1,0.9,61.2 / 2,1.4,58.5"
        for delimiter in ",;\t":
            expected = [[0.7], [0.9], [1.4]], [65.7, 61.2, 58.5]
            self.assert_data(expected, text.replace(",", delimiter))
        for text in "Garden survey / 0 2 7 / 1 5 13", "Survey, Oslo / 0,2,7 / 1,5,13":
            self.assert_error("line 2", text)

    def test_pandas_index_is_dropped_beside_a_missing_cell(self):
        self.assert_loads("x,y / 0,0.5,4 / 1,1.5, / 2,2.5,8", 2, skip_missing=True)

    def test_count_from_0_is_not_an_index_if_commas_may_have_split_a_number(self):
        for text in "year,sales / 0,1,200 / 1,1,450", "t,T / 0,21,5 / 1,23,75":
            self.assert_error("line 2.*missing cell or name, or a thousands", text)
        for rows in "0,1.5,2 / 1,2.5,4,redo / 2,3.5,6", "0,1.5,2,ok / 1,2.5,4,redo":
            self.assert_error("number of cells", f"t,x,y / {rows}", "t", "x")
        self.assert_error("line 2", "Cooling,March / 0,2.5,8 / 1,3.5,10", header=False)

    def test_unit_rows_are_skipped_without_dropping_columns(self):
        rows, expected = "1,50,7 / 2,80,9", ([[1, 50], [2, 80]], [7, 9])
        for header_rows in [
            "rooms,area,price / ,m2,EUR",
            "rooms,area,price / n,m2,EUR / ,mean,mean",
            ",m2,EUR / rooms,area,price",
        ]:
            content = f"{header_rows} / {rows}"
            self.assert_data(expected, content)
            self.assert_data(expected, content, ["rooms", "area"], "price")
        self.assert_loads("time,place / s,m / 1,5 / 2,7", 2)
        self.assert_loads("x,2020 / ,kg / 1,5 / 2,7", 2, header=True)
        self.assert_error("'time', 'place'", "time,place / s,m / 1,5 / 2,7", "tme")

    def test_row_of_years_below_header_is_skipped(self):
        for subheader in ",2023,2023", ",kg,t / ,2022,2023", ",2022,2023 / ,kg,t":
            text = f"region,x,y / {subheader} / A,1,5 / B,2,7 / C,4,11"
            self.assert_loads(text, 3, "x", "y")
            self.assert_loads(text, 3, 1)

    def test_first_example_that_resembles_years_is_kept(self):
        for rows, sqft in [
            (",1860,1950 / ,930,990 / pets,1150,1320", [1860, 930, 1150]),
            ("new,1860,1950 / old,930,990", [1860, 930]),
            (",1860,1950 / old,930,990 / new,1900,2200", [1860, 930, 1900]),
            (",1860,1950 / 2,930,990", [1860, 930]),
            (",1860,1950", [1860]),
        ]:
            X, _ = load_content(f"note,sqft,rent / {rows}", "sqft")
            self.assertEqual(X, [[x] for x in sqft])

    def test_labelled_first_example_with_an_empty_cell_is_kept(self):
        text = "street,agent,sqft,rent / Oak,,1860,1950 / Elm,Ann,900,1100"
        self.assert_data(([[1860], [900]], [1950, 1100]), text, "sqft")

    def test_row_that_may_be_years_or_an_example_is_an_error_whose_advice_works(self):
        for first_row, later_rows in [
            (",1860,1950", "balcony,1,5 / pets,2,7"),
            (",2023,2023", "A,1,5 / B,1950,3903"),
            (",2023,2023", "1,1,5 / 2,2,7"),
        ]:
            text = f"note,x,y / {{}}{first_row} / {later_rows}"
            self.assert_error("line 2 could be an example", text.format(""), "x")
            self.assert_loads(text.format("# "), 2, "x")
            self.assertEqual(len(load_content(text.format("label"), "x")[1]), 3)
        self.assert_error("line 2", "note,x,y / ,1860, / a,1,5 / b,2,7", "x")

    def test_invalid_first_data_row_is_not_read_as_units(self):
        self.assert_error("line 2.*missing", "name,x,y / Ann,NA,NA / Bob,1,5", "x")
        self.assert_error("line 2.*missing", "x,y / None,None / 1,5")
        self.assert_error("line 2.*not a number", "x,y / one,5 / 2,7")
        self.assert_error("line 1.*missing", "Ann,1,NA / Bob Lee,NA,NA / Cy,2,7", 1)
        self.assert_error("line 1.*missing", "NA,1,NA / Bob,NA,NA / Cy,2,7", 1)

    def test_row_containing_requested_names_is_the_header(self):
        for text in [
            "Room temperature,21.5 / hours,score / 1,5 / 2,7",
            "Range,0,100 / hours,score / 1,5 / 2,7",
            "Garden survey, spring / hours,score / 1,5 / 2,7",
            "hours,score / h,points / 1,5 / 2,7",
            "score against hours / hours score id / 1 5 1 / 2 7 2",
        ]:
            self.assert_loads(text, 2, "hours", "score")

    def test_names_below_data_are_not_the_header(self):
        self.assert_error("no column 'y'", "1,5 / 2,7 / x,y / 3,9", "x", "y")
        self.assert_loads(
            "# name,x,y / a,1,5 / y,2,7 / b,NA,NA", 2, 1, "y", skip_missing=True
        )

    def test_row_with_one_cell_fewer_is_not_always_an_r_header(self):
        self.assert_error("3 in line 2", "x y / 7 1 5 / 4 2 7")
        self.assert_error("3 in line 2", '1 5 / "a" 2 7')

    def test_header_without_data_below_is_rejected(self):
        pattern = "line 1 is not a header|line 2"
        self.assert_error(pattern, "Range,0,100 / x,y", "x", "y")

    def test_empty_first_column_is_not_an_index_column(self):
        self.assert_loads(",1,5 / ,2,7", 2)
