"""Reject the totals and other summaries that a spreadsheet has beside its data.

There are two ways to detect one. Its label may name a statistic that its numbers match.
Or, whatever its label, it may be a sum that chance is unlikely to explain.
"""

import math
import re
from collections.abc import Callable, Iterator
from itertools import filterfalse, islice, pairwise
from operator import itemgetter
from statistics import fmean, median, mode, pstdev, pvariance, stdev, variance

from .block_sums import (
    Column,
    are_proportional,
    find_block_sums,
    has_several_terms,
    is_close,
)
from .cells import Cells, Row, has_word, is_number

Numbers = list[list[float]]  # each row's selected cells, with NaN for a missing one
Statistic = Callable[[Column], float]

TRAILING_ROW_COUNT = 9  # statistics are looked for among this many last rows

TOTAL_PATTERN = r"(grand |sub-?)?totals?|sum"
SUM_PATTERN = rf"{TOTAL_PATTERN}|summe|gesamt|[Σ∑]"
STD_PATTERN = r"std?\.? ?dev|std"
# A pattern for a label, and the statistics that it may name.
STATISTICS: dict[str, list[Statistic]] = {
    SUM_PATTERN: [sum],
    r"count|n": [len],
    r"means?|averages?|avg": [fmean],
    r"medians?": [median],
    r"mode": [mode],
    r"min|minimum|lowest": [min],
    r"max|maximum|highest": [max],
    r"range": [lambda column: max(column) - min(column)],
    rf"{STD_PATTERN}|s\.?d|deviation": [stdev, pstdev],
    r"var|variance": [variance, pvariance],
}

may_name_total = re.compile("total|sum").search  # a fast test, for every row
is_total_label = re.compile(rf"(?i)({TOTAL_PATTERN})\W*").fullmatch
AVERAGE_PATTERN = re.compile(rf"(?i)\b(mean|average|avg|median|{STD_PATTERN})\W*$")
FIRST_NAME_PATTERN = re.compile(r"\b(Min|Max)\b")
MINUTES_PATTERN = re.compile(r"(?i)\d\s*min\b")


def check_no_summary_rows(rows: list[Row], numbers: Numbers) -> None:
    """Raise for a summary row, unless it has a missing cell and will be dropped."""
    for i, reason in find_summary_rows(rows, numbers):
        if is_complete(numbers[i]):
            raise ValueError(
                f"line {rows[i][0]} is a totals row or other summary, according to "
                f"{reason}. Delete it and any other summaries or, if every row is a "
                "real example, pass allow_summary_rows=True."
            )


def find_summary_rows(rows: list[Row], numbers: Numbers) -> Iterator[tuple[int, str]]:
    """Yield the index of each summary row, and the reason."""
    indices = range(len(rows))
    last_index = next((i for i in reversed(indices) if is_complete(numbers[i])), 0)
    total_labels = find_total_labels(rows, numbers)
    for i in sorted({0, *indices[-TRAILING_ROW_COUNT:], *total_labels}):
        if not is_complete(numbers[i]):
            continue
        # One Total in the middle may be a firm, unless some column adds up to it.
        is_expected = i in (0, last_index) or len(total_labels) > 1
        if i in total_labels and (is_expected or any(match_column_sums(numbers, i))):
            yield i, f"its label, {total_labels[i]!r:.80}"
        if label := find_statistic_label(rows, numbers, i, i == last_index):
            yield i, f"its label, {label!r:.80}"
        if is_grand_total(numbers, i):
            side = "above" if i > 0 else "below"
            yield i, f"its numbers, which are the sums of the rows {side}"
    for i, block in find_block_sums(get_columns(numbers)):
        first, last = rows[block[0]][0], rows[block[-1]][0]
        yield i, f"its numbers, which include sums of lines {first} to {last}"


# Detected by its label


def find_total_labels(rows: list[Row], numbers: Numbers) -> dict[int, str]:
    """Map the index of each row that is called Total or Sum to that label.

    A repeated Sum is a category, such as summer, unless one adds up a group of rows.
    """
    labels = {
        i: label
        for i, (_, cells) in enumerate(rows)
        if len(cells) > len(numbers[i]) and may_name_total("".join(cells).lower())
        for label in filter(is_total_label, cells)
    }
    if len(labels) < 2 or "total" in "".join(labels.values()).lower():
        return labels
    groups = [numbers[a + 1 : b] for a, b in pairwise([-1, *labels, len(rows)])]
    are_subtotals = any(
        is_group_sum(numbers[i], group)
        for i, adjacent_groups in zip(labels, pairwise(groups))
        for group in adjacent_groups
    )
    return labels if are_subtotals else {}


def is_group_sum(row: list[float], group: Numbers) -> bool:
    """Whether some column adds up to `row`. A group of one row must equal it."""
    column_sums = map(sum, get_columns(group))
    return group == [row] or (len(group) > 1 and any(map(is_close, row, column_sums)))


def find_statistic_label(
    rows: list[Row], numbers: Numbers, i: int, is_last: bool
) -> str:
    """Row i's label, if it names the statistic of its numbers, or is a last Average.

    A label that rows share is a category, like a grade.
    """
    for label in dict.fromkeys(filterfalse(is_number, rows[i][1])):
        is_summary = has_word(label, SUM_PATTERN) and has_summed_column(numbers, i)
        if i >= 2 and not is_summary:  # other statistics are of the rows above
            text = remove_non_statistic_text(label, rows[i - 1][1], is_last)
            is_summary = (is_last and bool(AVERAGE_PATTERN.search(label))) or any(
                matches_statistic(f, numbers, i) for f in find_statistics(text)
            )
        if is_summary and sum(label in cells for _, cells in rows) == 1:
            return label
    return ""


def remove_non_statistic_text(label: str, row_above: Cells, is_last: bool) -> str:
    """Remove a min or max that is a unit of time or, in the last row, a first name."""
    if MINUTES_PATTERN.search(label) and any(map(MINUTES_PATTERN.search, row_above)):
        label = MINUTES_PATTERN.sub("", label)
    return FIRST_NAME_PATTERN.sub("", label) if is_last else label


def has_summed_column(numbers: Numbers, i: int) -> bool:
    """Whether some column of several terms adds up to row i. Others may be rates."""
    return any(
        is_close(value, sum(terms)) and has_several_terms(terms)
        for value, terms in pair_with_addends(numbers, i)
    )


def find_statistics(label: str) -> Iterator[Statistic]:
    for pattern, statistics in STATISTICS.items():
        if re.search(rf"(?i)(?<!\w)({pattern})(?!\w)", label):
            yield from statistics


def matches_statistic(statistic: Statistic, numbers: Numbers, i: int) -> bool:
    """Whether each number of row i is that statistic of the column above it."""
    return all(
        len(terms) >= 2 and rounds_to(value, statistic(terms))
        for value, terms in pair_with_addends(numbers, i)
    )


def rounds_to(value: float, exact: float) -> bool:
    """Whether a value is the exact one, to as many decimal places as it has."""
    decimal_places = next((d for d in range(16) if round(value, d) == value), 16)
    return math.isclose(value, exact, abs_tol=0.501 / 10**decimal_places)


# Detected by its position


def is_grand_total(numbers: Numbers, i: int) -> bool:
    """Whether every column adds up to row i, which is first or near the end.

    A total is so common there that, unlike in block_sums, small numbers count too.
    """
    if not all(match_column_sums(numbers, i)):
        return False
    if are_proportional(get_columns([numbers[i], *filter(is_complete, numbers)])):
        return False
    if i == 0 and any(map(is_halving, get_columns(numbers[:4]))):
        return False
    # The same sum may appear twice, as a subtotal and then as the total.
    later_rows = numbers[i + 1 :] if i > 0 else []
    below = [row for row in later_rows if is_complete(row) and row != numbers[i]]
    return any(
        is_plausible_total(total, above, [row[j] for row in below])
        for j, (total, above) in enumerate(pair_with_addends(numbers, i))
    )


def is_halving(values: Column) -> bool:
    """In such a series, as in a dilution, each value is nearly the sum of the rest."""
    return all(a != 0 and is_close(a, 2 * b) for a, b in pairwise(values))


def match_column_sums(numbers: Numbers, i: int) -> Iterator[bool]:
    """For each number of row i, whether it is the sum of the column above it."""
    return (is_close(v, sum(terms)) for v, terms in pair_with_addends(numbers, i))


def is_plausible_total(total: float, above: Column, below: Column) -> bool:
    """Whether a sum has several terms, and is the largest or last of its column.

    A column of few values, such as −1, 0 and 1, often ends in its own sum. So a sum
    that is 0, or that is in the column already, does not count.
    """
    if not has_several_terms(above):
        return False
    is_largest = abs(total) > max(map(abs, above + below))
    return is_largest or (not below and total not in [0, *above])


# Shared helpers


def is_complete(values: list[float]) -> bool:
    """Whether no value is missing."""
    return not math.isnan(sum(values))


def get_columns(numbers: Numbers) -> list[Column]:
    """The columns, with 0 for a missing cell, which adds nothing to a sum."""
    columns = [*map(list, zip(*numbers))]
    return [c if is_complete(c) else [v if v == v else 0.0 for v in c] for c in columns]


def pair_with_addends(numbers: Numbers, i: int) -> Iterator[tuple[float, Column]]:
    """Each number of row i, with those above it or, for the first row, below it."""
    for j, value in enumerate(numbers[i]):
        other_rows = islice(numbers, i) if i > 0 else islice(numbers, 1, None)
        yield value, [*filter(math.isfinite, map(itemgetter(j), other_rows))]
