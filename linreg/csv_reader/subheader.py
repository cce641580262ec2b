"""Skip the rows of units or years between the header and the data.

The only row with a number that may be skipped is an unlabelled one of equal or
consecutive years. Any other is read, or named in an error.
"""

from itertools import dropwhile, pairwise

from .cells import (
    Cells,
    Row,
    find_numeric_indices,
    get_sample,
    is_majority,
    is_number,
    is_word,
    is_year,
    select_cells_above_numbers,
)


def skip_subheader(rows: list[Row]) -> list[Row]:
    rows = skip_unit_rows(rows)
    later_rows = skip_unit_rows(rows[1:])
    return later_rows if later_rows and is_year_row(rows[0], later_rows) else rows


def skip_unit_rows(rows: list[Row]) -> list[Row]:
    """Drop the leading rows that have no numbers, and words in numeric columns."""
    sample = get_sample(rows)

    def is_unit_row(row: Row) -> bool:
        _, cells = row
        if find_numeric_indices(cells):
            return False
        return any(map(is_word, select_cells_above_numbers(cells, sample)))

    return list(dropwhile(is_unit_row, rows))


def is_year_row(row: Row, later_rows: list[Row]) -> bool:
    """Whether `row` gives each column's year. Raise if it might also be an example.

    It is an example unless its numbers all look like years, most of those below do not,
    and it lacks a label that every other row has.
    """
    line_number, cells = row
    indices = sorted(find_numeric_indices(cells))
    if not indices or not all(is_year(cells[j]) for j in indices):
        return False
    columns = list(zip(*(later_cells for _, later_cells in later_rows)))
    labels = cells[: indices[0]]
    numeric_columns = [columns[j] for j in indices if j < len(columns)]
    label_columns = [c for label, c in zip(labels, columns) if not label and all(c)]
    if not label_columns or any(is_majority(map(is_year, c)) for c in numeric_columns):
        return False

    is_series = are_equal_or_consecutive([cells[j] for j in indices])
    is_distinct = (
        not any(labels)
        and any(not any(map(is_number, column)) for column in label_columns)
        and not any(any(map(is_year, column)) for column in numeric_columns)
    )
    if is_series != is_distinct:
        raise ValueError(
            f"line {line_number} could be an example, or the year of each column: "
            f"{cells!r:.80}. If it is an example, fill in its empty label. If it is "
            "years, start it with '# '."
        )
    return is_series


def are_equal_or_consecutive(years: Cells) -> bool:
    """Whether there are several years, and they have no gaps when sorted."""
    gaps = [b - a for a, b in pairwise(sorted(map(int, years)))]
    return bool(gaps) and max(gaps) <= 1
