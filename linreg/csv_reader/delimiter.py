"""Detect the delimiter, which is the character between the cells."""

import re
from collections.abc import Callable
from itertools import islice, pairwise

from .cells import (
    SAMPLE_ROW_COUNT,
    Cells,
    find_numeric_indices,
    have_equal_lengths,
    is_majority,
    is_number,
)
from .header import RowKind, classify_row
from .number_formats import remove_number_formats
from .rows import drop_empty_cells, split_rows

has_trailing_delimiter = re.compile(r"[\d.+-]*[,;]").fullmatch  # "1," in "1, 2"
is_spaced_number = re.compile(r"[+-]?\d{1,3}( \d{3})+([.,]\d+)?").fullmatch


def detect_delimiter(lines: list[str], decimal: str | None, header: bool | None) -> str:
    """The first of semicolon, tab, |, comma and space that splits into a table.

    One that splits the header too has priority, except for spaces, which split any
    title. If none gives a table, the result is a guess for the error that follows.
    """
    absent = {c for c in ";\t|" if not any(c in line for line in lines)}

    def find_first(candidates: str, predicate: Callable[[list[Cells]], bool]) -> str:
        for candidate in candidates:
            if candidate not in absent and predicate(sample_rows(lines, candidate)):
                return candidate
        return ""

    # One number is not enough for |, which also joins the tags within a cell.
    pipe = find_first("|", has_two_numeric_columns)
    delimiter = (
        find_first(f";\t{pipe},", lambda rows: is_table(rows) and is_header_split(rows))
        or find_first(f";\t, {pipe}", is_table)
        or find_first(";\t,| ", are_rows_split)
        or ","
    )
    if delimiter == "," and has_decimal_commas(sample_rows(lines, " "), decimal):
        return " "
    if delimiter == "\t" and mixes_tabs_and_spaces(lines, header):
        return " "
    return delimiter


def sample_rows(lines: list[str], delimiter: str) -> list[Cells]:
    rows = split_rows(lines, delimiter, strict=False)
    sample = [cells for _, cells in islice(rows, SAMPLE_ROW_COUNT)]
    remove_number_formats(sample, delimiter)
    return sample


def are_rows_split(rows: list[Cells]) -> bool:
    return is_majority(len(row) > 1 for row in rows)


def is_table(rows: list[Cells]) -> bool:
    """Whether, from the first number on, most rows are split and half hold a number."""
    start = find_first_data_row(rows)
    row_above = rows[start - 1] if start > 0 else []
    if len(row_above) == 1 and has_unsplit_numbers(row_above, r"[;,\s]"):
        return False  # the data start earlier, with another delimiter
    rows = rows[start:]
    return are_rows_split(rows) and not is_majority(not has_number(row) for row in rows)


def is_header_split(rows: list[Cells]) -> bool:
    """Whether the row above the first number, if any, is split and is not data."""
    start = find_first_data_row(rows)
    if start == 0:
        return True
    header = rows[start - 1]
    return len(header) > 1 and not has_unsplit_numbers(header, r"[;,\t]")


def has_unsplit_numbers(row: Cells, delimiters: str) -> bool:
    """Whether one of these delimiters would split two numbers out of the row."""
    parts = re.split(delimiters, ",".join(row))
    return len([*filter(is_number, parts)]) >= 2


def find_first_data_row(rows: list[Cells]) -> int:
    return next((i for i, row in enumerate(rows) if has_number(row)), len(rows))


def has_number(row: Cells) -> bool:
    """Whether splitting has isolated a number, and left no other delimiter attached."""
    return (
        len(row) > 1
        and any(map(is_number, row))
        and not any(map(has_trailing_delimiter, row))
    )


def has_two_numbers(row: Cells) -> bool:
    return len(find_numeric_indices(row)) > 1


def has_two_numeric_columns(rows: list[Cells]) -> bool:
    return is_majority(map(has_two_numbers, rows[find_first_data_row(rows) :]))


def mixes_tabs_and_spaces(lines: list[str], header: bool | None) -> bool:
    """Whether tabs alone give no table, but tabs and spaces give equal rows."""
    tab_rows = sample_rows(lines, "\t")
    start = find_first_data_row(tab_rows)
    if start > 0 and header is not False:
        start -= 1  # from the header on
    if are_tabs_sufficient(tab_rows[start:]):
        return False
    rows = sample_rows(lines, " ")[start:]
    # Spaces split a title too. Then the next row may be the header, if it is years.
    return (
        len(rows) > 1
        and have_equal_lengths(rows)
        and classify_row(rows[1], rows[2:]) is RowKind.DATA
    )


def are_tabs_sufficient(rows: list[Cells]) -> bool:
    """Whether tabs give rows of equal length, and isolate two numbers on their own."""
    compact_rows = map(drop_empty_cells, rows)
    if not have_equal_lengths(rows) and not have_equal_lengths(compact_rows):
        return False
    cells = (cell for row in rows for cell in row)
    return any(map(has_two_numbers, rows)) or not any(map(is_several_numbers, cells))


def is_several_numbers(cell: str) -> bool:
    """Whether a cell is like 2 7, and not like 2 700, which may be one number."""
    parts = cell.split()
    return len(parts) > 1 and all(map(is_number, parts)) and not is_spaced_number(cell)


def has_decimal_commas(rows: list[Cells], decimal: str | None) -> bool:
    """Whether spaces split these rows so that every unquoted comma is in a number."""
    rows = rows[max(0, find_first_data_row(rows) - 1) :]  # from the header on
    comma_cells = [c for row in rows for c in row if "," in c and " " not in c]
    if not all(map(is_number, comma_cells)) or not is_table(rows):
        return False
    if not all(map(is_also_comma_delimited, rows)):
        return True
    if decimal is None:
        raise ValueError(
            f"commas or spaces could split {' '.join(rows[0])!r:.80}. Pass decimal='.' "
            "if commas are the delimiter, or decimal=',' if spaces are."
        )
    return decimal == ","


def is_also_comma_delimited(row: Cells) -> bool:
    """Whether a row is like 1,21 Grams 2,5, which commas split as well as spaces do."""
    has_adjacent_numbers = any(is_number(a) and is_number(b) for a, b in pairwise(row))
    return "," in row[0] and "," in row[-1] and not has_adjacent_numbers
