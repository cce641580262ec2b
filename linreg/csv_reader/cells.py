"""The types that the reader's stages exchange, and the classification of cells."""

import re
from collections.abc import Iterable
from typing import NamedTuple

Cells = list[str]
Row = tuple[int, Cells]  # the number of the line on which the row starts, and its cells

SAMPLE_ROW_COUNT = 100  # the layout is detected from this many rows at the top
COMMENT_ADVICE = "If the line is a title, units or totals, start it with '# '."
NAMES_ADVICE = "If the names are in a later line, select the columns by name."


class Table(NamedTuple):
    """The column names, which are empty without a header, and the data rows."""

    names: Cells
    rows: list[Row]

    def get_label(self, j: int) -> str | int:
        """The name of column j or, if it has none, its index."""
        return self.names[j] if self.names and self.names[j] else j


# Number formats for each decimal separator: without and with thousands separators.
PLAIN_NUMBER = {
    ".": re.compile(r"[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?"),
    ",": re.compile(r"[+-]?(?:\d+(?:,\d+)?|,\d+)(?:[eE][+-]?\d+)?"),
}
GROUPED_NUMBER = {
    ".": re.compile(r"[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?"),
    ",": re.compile(r"[+-]?[1-9]\d{0,2}(\.\d{3})+(,\d+)?"),
}
is_number = re.compile(
    "|".join(
        regex.pattern for regex in [*PLAIN_NUMBER.values(), *GROUPED_NUMBER.values()]
    )
).fullmatch
is_year = re.compile(r"(18|19|20)\d\d").fullmatch
is_missing = re.compile(r"(?i)[.?*-]*|na|#?n/a|nan|none|null").fullmatch


def get_sample(rows: list[Row]) -> list[Cells]:
    return [cells for _, cells in rows[:SAMPLE_ROW_COUNT]]


def is_word(cell: str) -> bool:
    """Whether a cell could be a column name, unlike $5 or 12 kg."""
    return not is_missing(cell) and not re.match(r"\W*\d", cell)


def has_word(text: str, pattern: str) -> bool:
    """Whether `pattern` matches, ignoring case, with no letter or digit adjacent."""
    return bool(re.search(rf"(?i)(?<![^\W_])({pattern})(?![^\W_])", text))


def find_numeric_indices(cells: Cells) -> set[int]:
    return {j for j, cell in enumerate(cells) if is_number(cell)}


def select_cells_above_numbers(cells: Cells, rows_below: list[Cells]) -> Cells:
    return [
        cell
        for j, cell in enumerate(cells)
        if any(j < len(row) and is_number(row[j]) for row in rows_below)
    ]


def count_cells(cells: Cells) -> int:
    """Count the cells, without trailing empty ones."""
    cell_count = len(cells)
    while cell_count > 0 and not cells[cell_count - 1]:
        cell_count -= 1
    return cell_count


def have_equal_lengths(rows: Iterable[Cells]) -> bool:
    return len({*map(len, rows)}) == 1


def normalize_name(name: str) -> str:
    """Remove differences of case and white space, and a leading #."""
    return " ".join(name.lower().lstrip("#").split()) or name


def normalize_names(cells: Cells) -> set[str]:
    return {normalize_name(cell) for cell in cells}


def is_majority(conditions: Iterable[object]) -> bool:
    """Whether more than half of the conditions are true."""
    results = [bool(condition) for condition in conditions]
    return 2 * sum(results) > len(results)
