"""Select the columns of the features and the target."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import takewhile
from typing import Any

from ..utils.formatting import format_list
from .cells import (
    COMMENT_ADVICE,
    NAMES_ADVICE,
    Table,
    count_cells,
    is_number,
    normalize_name,
)

is_unnamed = re.compile(r"(Unnamed: \d+)?").fullmatch  # pandas' placeholder, or empty
is_index_name = re.compile(r"Unnamed: 0(\.\d+)?|rownames").fullmatch


def select_columns(table: Table, features: list[Any] | None, target: Any) -> list[int]:
    """Return the indices of the features, and then that of the target."""
    if not table.rows:
        raise ValueError("there is no data below the header. Add the rows.")
    column_count = count_columns(table)
    selection = [target, *(features or [])]
    target_index, *indices = find_columns(selection, table, column_count)
    if features is None:
        indices = [
            j for j in find_data_columns(table, column_count) if j != target_index
        ]
    if not indices:
        if omitted := [j for j in find_index_columns(table.names) if j != target_index]:
            raise ValueError(
                "there is no feature, as the row numbers were left out. Add a column "
                f"or, to use them, pass features={table.get_label(omitted[0])!r:.200}."
            )
        raise ValueError("there is only one column. Add one, with commas in between.")
    indices.append(target_index)
    if len({*indices}) < len(indices):
        raise ValueError(
            f"features and target repeat a column: {format_list(indices)}. "
            "Select each only once."
        )
    return indices


def count_columns(table: Table) -> int:
    """Count the cells that every row must have. Only trailing empty ones may differ."""
    row_length = len(table.names or table.rows[0][1])
    if table.names:
        column_count = count_cells(table.names)
    else:
        full_rows = (cells for _, cells in table.rows if len(cells) == row_length)
        column_count = max(map(count_cells, full_rows))
    for line_number, cells in table.rows:
        if len(cells) == row_length:
            continue
        if not count_cells(cells) <= column_count <= len(cells):
            raise ValueError(
                f"the number of cells is {len(cells)} in line {line_number}, but "
                f"{row_length} above. Look for a missing cell or name, or a thousands "
                'separator, and put "quotes" round a name that has a space or a comma. '
                f"{COMMENT_ADVICE} {NAMES_ADVICE}"
            )
    return column_count


def find_data_columns(table: Table, column_count: int) -> list[int]:
    """Every column except index columns, and those with neither a name nor numbers."""
    names, rows = table
    if not names:
        return [j for j in range(column_count) if any(cells[j] for _, cells in rows)]
    index_columns = {*find_index_columns(names)}
    unnamed = {j for j, name in enumerate(names) if is_unnamed(name)} - index_columns
    number_counts = Counter(
        j
        for _, cells in (rows if unnamed else [])
        for j, cell in enumerate(cells)
        if j in unnamed and is_number(cell)
    )
    for j, number_count in sorted(number_counts.items()):
        if 2 * number_count > len(rows):
            raise ValueError(
                f"column {j} has numbers but no name. Give it one, or select the "
                "columns with features= and target=."
            )
    return sorted({*range(len(names))} - index_columns - unnamed)


def find_index_columns(names: list[str]) -> list[int]:
    """The columns that only number the rows: unnamed at the left, or named as such."""
    leading_count = len([*takewhile(is_placeholder_name, names)])
    return [
        j for j, name in enumerate(names) if j < leading_count or is_index_name(name)
    ]


def is_placeholder_name(name: str) -> bool:
    return bool(is_unnamed(name) or is_index_name(name))


def find_columns(selection: list[Any], table: Table, column_count: int) -> list[int]:
    """Return the index of each column, which is given by name or by index."""
    indices_by_name = group_indices(table.names)
    indices_by_key = group_indices(map(normalize_name, table.names))
    min_row_length = min(len(cells) for _, cells in table.rows)

    def find_matches(column: Any) -> list[int]:
        if isinstance(column, str):
            exact_matches = indices_by_name[column.strip()]
            return exact_matches or indices_by_key[normalize_name(column)]
        if column in range(-column_count, column_count):
            return [int(column) % column_count]
        # There may be unnamed columns after the named ones.
        return [int(column)] if column in range(column_count, min_row_length) else []

    indices = []
    for column in selection:
        matches = find_matches(column)
        if len(matches) != 1:
            raise ValueError(describe_bad_column(column, matches, table, column_count))
        indices += matches
    return indices


def group_indices(names: Iterable[str]) -> defaultdict[str, list[int]]:
    indices_by_name = defaultdict(list)
    for j, name in enumerate(names):
        indices_by_name[name].append(j)
    return indices_by_name


def describe_bad_column(
    column: Any, matches: list[int], table: Table, column_count: int
) -> str:
    if matches:
        indices = format_list(matches)
        return f"columns {indices} are all {column!r:.200}. Select one by index."
    if table.names:
        options = format_list([n for n in table.names if not is_placeholder_name(n)])
    else:
        options = f"0 to {column_count - 1}, as there is no header"
    return f"there is no column {column!r:.200}. Choose from {options}."
