"""Parse lines into rows of cells."""

import csv
import re
from collections.abc import Iterator
from itertools import pairwise

from .cells import (
    COMMENT_ADVICE,
    Row,
    count_cells,
    find_numeric_indices,
    get_sample,
    have_equal_lengths,
)
from .comments import is_comment
from .number_formats import remove_number_formats

is_dashes = re.compile(r":?--+:?").fullmatch


def read_rows(lines: list[str], delimiter: str) -> list[Row]:
    """Every row of the file that is not empty, a comment, or Markdown's dashes."""
    rows = list(split_rows(lines, delimiter, strict=True))
    if delimiter == "|":
        rows = [row for row in rows if not is_markdown_rule(row[1])]
    if not rows:
        raise ValueError("the file is empty. Save or download it again.")
    remove_number_formats([cells for _, cells in rows], delimiter)
    if delimiter == "\t" and is_tab_aligned(get_sample(rows)):
        return [(line_number, drop_empty_cells(cells)) for line_number, cells in rows]
    return rows


def split_rows(lines: list[str], delimiter: str, strict: bool) -> Iterator[Row]:
    """Yield the rows one by one. If `strict`, a stray quote is an error."""
    line_numbers: list[int] = []  # of this row: a quoted cell can span several

    def generate_lines() -> Iterator[str]:
        for line_number, line in enumerate(lines, start=1):
            if line_numbers or not is_comment(line):
                line_numbers.append(line_number)
                yield strip_padding(line, delimiter)

    reader = csv.reader(
        generate_lines(), delimiter=delimiter, skipinitialspace=True, strict=strict
    )
    try:
        for cells in reader:
            if strict and len(line_numbers) > 1:
                row_lines = [lines[k - 1] for k in line_numbers]
                check_no_quoted_rows(row_lines, delimiter, len(cells))
            cells = [*map(str.strip, cells)]
            if any(cells):
                yield line_numbers[0], cells
            line_numbers.clear()
    except csv.Error as error:
        if strict:
            raise ValueError(
                f"line {line_numbers[0]}: {describe_error(error)}"
            ) from None


def describe_error(error: csv.Error) -> str:
    if "field limit" in str(error):
        return (
            f"a cell exceeds the limit of {csv.field_size_limit():,} characters. Look "
            "for a quote that is never closed, or shorten the cell."
        )
    return (
        f"check its quotes ({error}). A cell that starts with a quote must end with "
        f"one. {COMMENT_ADVICE}"
    )


def strip_padding(line: str, delimiter: str) -> str:
    """Remove the white space that the csv module cannot skip."""
    if delimiter == " ":
        return line.expandtabs().strip() + "\n"
    if '" ' in line:
        return re.sub(rf'" +(?=[{delimiter}]|\r|$)', '"', line)
    return line


def check_no_quoted_rows(lines: list[str], delimiter: str, cell_count: int) -> None:
    """Raise if one row's lines look like full rows, with numbers at equal indices."""
    split_lines = [
        line.split(None if delimiter == " " else delimiter) for line in lines
    ]
    if len(split_lines[0]) < cell_count and len(split_lines[-1]) < cell_count:
        return
    numeric_indices = [
        find_numeric_indices([*map(str.strip, cells)]) for cells in split_lines
    ]
    if any(len(upper & lower) > 1 for upper, lower in pairwise(numeric_indices)):
        raise csv.Error("they enclose what looks like another row")


def is_markdown_rule(cells: list[str]) -> bool:
    """Whether a row is like |---|--:|, which Markdown puts below the names."""
    return all(map(is_dashes, drop_empty_cells(cells)))


def is_tab_aligned(rows: list[list[str]]) -> bool:
    """Whether the rows differ in length, but would not without their empty cells."""
    rows = [row for row in rows if len(drop_empty_cells(row)) > 1]  # not the titles
    is_ragged = not have_equal_lengths(rows) and len({*map(count_cells, rows)}) > 1
    return is_ragged and have_equal_lengths(map(drop_empty_cells, rows))


def drop_empty_cells(cells: list[str]) -> list[str]:
    return [cell for cell in cells if cell]
