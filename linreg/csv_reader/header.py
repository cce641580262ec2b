"""Find the header, if there is one, and the first data row."""

from enum import Enum, auto
from typing import Any

from .cells import (
    NAMES_ADVICE,
    Cells,
    Row,
    Table,
    count_cells,
    find_numeric_indices,
    get_sample,
    is_majority,
    is_missing,
    is_number,
    is_word,
    is_year,
    normalize_names,
    select_cells_above_numbers,
)
from .columns import is_index_name, is_placeholder_name
from .comments import find_header_comment, parse_delimited_names, parse_spaced_names
from .subheader import skip_subheader

AMBIGUOUS_HEADER_MESSAGE = (
    "line {} could be names or data: {!r:.80}. "
    f"Pass header=True if it is names, or header=False if it is data. {NAMES_ADVICE}"
)
MISMATCHED_HEADER_MESSAGE = (
    "line {} is not a header for line {}, as their cells do not match. If it is names, "
    'give each column one, in "quotes" if it has a space or a comma. If it is a title, '
    f"delete it or, if there is no header, pass header=False. {NAMES_ADVICE}"
)
AMBIGUOUS_TITLE_MESSAGE = (
    "line {} could be the header, or a title above a table with row numbers. Select "
    "the columns with features= and target= or, if it is a title, start it with '# '."
)


class RowKind(Enum):
    NAMES = auto()
    DATA = auto()
    AMBIGUOUS = auto()


def find_header(
    rows: list[Row],
    lines: list[str],
    delimiter: str,
    header: bool | None,
    features: list[Any] | None,
    target: Any,
) -> Table:
    """Return the names and the data, without titles above them or units in between."""
    selected_names = [c for c in [*(features or []), target] if isinstance(c, str)]
    requested_names = normalize_names(selected_names)
    index = find_candidate_row(get_sample(rows), requested_names)
    (line_number, candidate), later_rows = rows[index], rows[index + 1 :]
    rows_below = get_sample(later_rows)
    if has_r_row_names(candidate, later_rows, lines, delimiter) or (
        header is not False
        and has_pandas_index(candidate, rows_below, lines[line_number - 1], delimiter)
    ):
        return move_row_names(candidate, later_rows)

    kind = classify_row(candidate, rows_below)
    if requested_names & normalize_names(candidate):
        kind = RowKind.NAMES
    column_count = max(map(count_cells, [candidate, *rows_below]))
    lines_above = [] if kind is RowKind.NAMES else lines[: line_number - 1]
    comment = find_header_comment(lines_above, delimiter, column_count, selected_names)
    delimited_names = parse_delimited_names(comment, delimiter, column_count)
    comment_names = delimited_names or parse_spaced_names(comment, column_count)
    is_savetxt = bool(delimited_names) and may_be_numpy_data(candidate, delimiter)

    if is_comment_header(comment_names, requested_names, kind, is_savetxt):
        header = False  # whatever was passed
    elif header is not False:
        check_header_is_certain(rows, index, kind, column_count, header)
        header = header or kind is RowKind.NAMES
    if not header:
        return Table(comment_names, rows[find_data_start(rows, index) :])
    if features is None and not requested_names and may_be_title(rows[index:], lines):
        raise ValueError(AMBIGUOUS_TITLE_MESSAGE.format(line_number))
    return Table(candidate, skip_subheader(later_rows))


def is_comment_header(
    comment_names: Cells, requested_names: set[str], kind: RowKind, is_savetxt: bool
) -> bool:
    """Whether the comment is the header, rather than the row of this kind below it."""
    if not comment_names:
        return False
    has_requested_name = bool(requested_names & normalize_names(comment_names))
    return kind is RowKind.DATA or is_savetxt or has_requested_name


def check_header_is_certain(
    rows: list[Row], index: int, kind: RowKind, column_count: int, header: bool | None
) -> None:
    """Raise if the candidate at `index` may be data, or the header may be above it."""
    if kind is RowKind.AMBIGUOUS and header is None:
        raise ValueError(AMBIGUOUS_HEADER_MESSAGE.format(*rows[index]))
    data_start = find_data_start(rows, index)
    if kind is RowKind.DATA and data_start > 0 and column_count > 1:
        raise ValueError(
            MISMATCHED_HEADER_MESSAGE.format(rows[0][0], rows[data_start][0])
        )


def find_data_start(rows: list[Row], candidate_index: int) -> int:
    """The index of the first data row, in a file whose candidate is not a header."""
    return min(candidate_index, find_first_numeric_row(get_sample(rows), 1))


# The candidate: the row that is the header, if any row is


def find_candidate_row(rows: list[Cells], requested_names: set[str]) -> int:
    index = find_row_with_names(rows, requested_names)
    return find_row_with_most_words(rows) if index is None else index


def find_first_numeric_row(rows: list[Cells], min_count: int) -> int:
    """The index of the first row with `min_count` numbers, or else of the last row."""
    counts = (len(find_numeric_indices(cells)) for cells in rows)
    return next(
        (i for i, count in enumerate(counts) if count >= min_count), len(rows) - 1
    )


def find_header_candidates(rows: list[Cells]) -> list[int]:
    """The rows that are as wide as the table, down to the first with two numbers.

    A row that is too wide is a title, and so is everything above it. A header may be
    one cell short, as R and pandas leave the column of row names without a name.
    """
    numeric_index = find_first_numeric_row(rows, 2)
    row_length = len(rows[numeric_index])
    titles = (i for i in range(numeric_index) if count_cells(rows[i]) > row_length)
    return [
        i
        for i in range(max(titles, default=-1) + 1, numeric_index + 1)
        if count_cells(rows[i]) > 1 and len(rows[i]) >= row_length - 1
    ]


def find_row_with_names(rows: list[Cells], requested_names: set[str]) -> int | None:
    """The row that holds all the requested names, unless there are data above it."""
    if not requested_names:
        return None
    matches = [
        i for i, row in enumerate(rows) if requested_names <= normalize_names(row)
    ]
    if candidates := {*matches} & {*find_header_candidates(rows)}:
        return max(candidates)  # a title above it may hold the names too
    for i in matches:  # below a data logger's settings, which have numbers of their own
        patterns = [find_numeric_indices(row) for row in rows[: i + 2]]
        if (
            i + 1 < len(rows)
            and not patterns[i]
            and patterns[i + 1] not in patterns[:i]
        ):
            return i
    return None


def find_row_with_most_words(rows: list[Cells]) -> int:
    """The row of most words above the numbers, or else the first row with a number.

    A tie goes to the row with more cells, and then to the earlier row.
    """
    numeric_index = find_first_numeric_row(rows, 2)
    return max(
        (i for i in find_header_candidates(rows) if i < numeric_index),
        key=lambda i: (sum(map(is_word, rows[i])), count_cells(rows[i])),
        default=find_first_numeric_row(rows, 1),
    )


def classify_row(cells: Cells, rows_below: list[Cells]) -> RowKind:
    """Words above numbers are names, and numbers are data. A mixture is ambiguous."""
    top_cells = select_cells_above_numbers(cells, rows_below)
    numbers = [cell for cell in cells if is_number(cell)]
    if not numbers and (any(map(is_word, top_cells)) or not top_cells):
        return RowKind.NAMES
    first_column = [row[0] for row in rows_below]
    if not cells[0] and any(first_column):  # pandas does not name its index
        return (
            RowKind.NAMES if is_consecutive_from(0, first_column) else RowKind.AMBIGUOUS
        )
    is_mixed = not all(is_number(cell) or is_missing(cell) for cell in top_cells)
    are_years = numbers and all(map(is_year, numbers))
    if is_mixed or are_years or is_consecutive_from(0, numbers):
        return RowKind.AMBIGUOUS
    return RowKind.DATA


def may_be_title(rows: list[Row], lines: list[str]) -> bool:
    """Whether the first row has a name above what looks like an index column.

    The empty cell above an index could also be in a row of units. So the index must
    include pandas' 0, or the first row must be the only one with spaces after commas.
    """
    column = (cells[0] for _, cells in rows)
    if is_placeholder_name(next(column)):
        return False
    non_names = (
        cell for cell in column if is_placeholder_name(cell) or not is_word(cell)
    )
    if first_non_name := next(non_names, "0"):
        return bool(is_index_name(first_non_name))
    index = list(column)
    are_row_numbers = all(map(str.isdigit, index)) and len({*index}) == len(index)
    is_prose = ", " in lines[rows[0][0] - 1] and ", " not in lines[rows[-1][0] - 1]
    return are_row_numbers and ("0" in index or is_prose)


# The formats of R, pandas and NumPy


def has_r_row_names(
    names: Cells, rows: list[Row], lines: list[str], delimiter: str
) -> bool:
    """Whether each row starts with an extra cell that is quoted, or counts from 1."""
    sample = get_sample(rows)
    if {*map(count_cells, sample)} != {len(names) + 1} or not all(map(is_word, names)):
        return False
    is_quoted = lines[rows[0][0] - 1].startswith('"')
    is_counting = is_consecutive_from(1, [cells[0] for cells in sample])
    may_be_thousands = delimiter == ","  # as the 1 and 2 of 1,200 and 2,400 are
    return is_quoted or (is_counting and not may_be_thousands)


def has_pandas_index(
    names: Cells, rows: list[Cells], names_line: str, delimiter: str
) -> bool:
    """Whether each row starts with an extra cell that counts from 0, and is no data."""
    if {*map(len, rows)} != {len(names) + 1} or not all(map(is_word, names)):
        return False
    is_counting = is_consecutive_from(0, [cells[0] for cells in rows])
    may_be_prose = delimiter == " " or ", " in names_line
    # Without decimal points, a comma could be inside a number such as 1,200 or 0,5.
    may_be_split = delimiter == "," and "." not in "".join(map("".join, rows))
    may_be_remarks = not is_majority(is_number(cells[-1]) for cells in rows)
    return is_counting and not (may_be_prose or may_be_split or may_be_remarks)


def move_row_names(names: Cells, rows: list[Row]) -> Table:
    """Move each row name to an unnamed last column, where a label is still detected."""
    return Table(
        [*names, ""],
        [
            (line_number, [*cells, "" if is_number(row_name) else row_name])
            for line_number, (row_name, *cells) in rows
        ],
    )


def may_be_numpy_data(cells: Cells, delimiter: str) -> bool:
    """Whether all cells are numbers. Spaces split prose too, so years are excluded."""
    are_spaced_years = delimiter == " " and all(map(is_year, cells))
    return all(map(is_number, cells)) and not are_spaced_years


# Shared helpers


def is_consecutive_from(start: int, cells: Cells) -> bool:
    return len(cells) > 1 and cells == [str(start + k) for k in range(len(cells))]
