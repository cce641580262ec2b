"""Parse the selected cells as numbers, with the right decimal separator."""

import math
import re
from contextlib import suppress
from itertools import chain

from ..utils.formatting import format_list, suggest_fix
from .cells import (
    COMMENT_ADVICE,
    GROUPED_NUMBER,
    NAMES_ADVICE,
    PLAIN_NUMBER,
    Cells,
    Table,
    find_numeric_indices,
    is_missing,
    is_number,
)
from .columns import find_index_columns
from .number_formats import Amount

OTHER_SEPARATOR = {".": ",", ",": "."}

is_ambiguous_number = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}").fullmatch  # 1.2 or 1200
is_integer = re.compile(r"[+-]?\d+").fullmatch
has_two_separators = re.compile(r"[+-]?\d+([.,]\d+){2,}").fullmatch
has_only_float_characters = re.compile(r"[0-9.eE+-]*").fullmatch
has_separator = re.compile(r"[.,]").search


def parse_numbers(
    table: Table,
    column_indices: list[int],
    delimiter: str,
    decimal: str | None,
    skip_missing: bool,
) -> list[list[float]]:
    """Return the selected cells of each row as floats, with NaN for a missing one."""
    columns = [[cells[j] for _, cells in table.rows] for j in column_indices]
    separator = (
        decimal
        or detect_decimal_separator(columns)
        or get_default_decimal_separator(columns, delimiter)
    )
    allow_thousands = decimal is not None or has_thousands_separator(columns, separator)
    values = [parse_column(column, separator, allow_thousands) for column in columns]
    numbers = [*map(list, zip(*values))]
    for (line_number, cells), row in zip(table.rows, numbers):
        if math.isfinite(sum(row)):
            continue
        for j, value in zip(column_indices, row):
            if not math.isfinite(value) and not (skip_missing and is_missing(cells[j])):
                reason = describe_invalid_cell(table, cells, j, separator)
                raise ValueError(
                    f"line {line_number}, column {table.get_label(j)!r:.200}: "
                    f"{cells[j][:60]!r} {reason}"
                )
    return numbers


def parse_column(
    cells: Cells, separator: str | None, allow_thousands: bool
) -> list[float]:
    """Parse each cell. Where float is equivalent to parse_number, it is faster."""
    if separator == "." and has_only_float_characters("".join(cells)):
        with suppress(ValueError):
            return [*map(float, cells)]
    return [parse_number(cell, separator, allow_thousands) for cell in cells]


def parse_number(cell: str, separator: str | None, allow_thousands: bool) -> float:
    """Return a cell's value, or NaN. If `separator` is None, only integers parse."""
    if separator is None:
        return math.nan if has_separator(cell) else parse_number(cell, ".", False)
    if PLAIN_NUMBER[separator].fullmatch(cell):
        return float(cell.replace(",", "."))
    if allow_thousands and GROUPED_NUMBER[separator].fullmatch(cell):
        return float(cell.replace(OTHER_SEPARATOR[separator], "").replace(",", "."))
    return math.nan


def detect_decimal_separator(columns: list[Cells]) -> str | None:
    """The decimal separator of the first unambiguous number that has a separator."""
    columns = [column for column in columns if has_separator("".join(column))]
    for cell in filter(has_separator, chain(*columns)):
        if not is_ambiguous_number(cell) and is_number(cell):
            return "," if math.isnan(parse_number(cell, ".", True)) else "."
    return None


def get_default_decimal_separator(columns: list[Cells], delimiter: str) -> str | None:
    """The one that goes with `delimiter`, or None if it may be a thousands separator.

    Tabs go with either, and so does money. A program formats a column of decimals
    uniformly, so 950 above 1.200 suggests 1200.
    """
    if delimiter == "\t":
        return None
    for column in columns:
        is_mixed = delimiter != "," and any(map(is_integer, column))
        is_money = Amount in map(type, column)
        if (is_mixed or is_money) and any(map(is_ambiguous_number, column)):
            return None
    return "," if delimiter == ";" else "."


def has_thousands_separator(columns: list[Cells], separator: str | None) -> bool:
    """Whether some number certainly has one, as 1,234.5 and 1.234.567 do."""
    thousands_separator = OTHER_SEPARATOR[separator or "."]
    columns = [column for column in columns if thousands_separator in "".join(column)]
    cells = (cell for cell in chain(*columns) if thousands_separator in cell)
    return any(map(has_two_separators, cells))


def describe_invalid_cell(
    table: Table, cells: Cells, j: int, separator: str | None
) -> str:
    """Say why cell j could not be parsed, and give the remedy."""
    cell = cells[j]
    if is_missing(cell):
        return (
            "is missing. If you do not want this column, select others with features= "
            "and target=. If you do, fill it in, or pass skip_missing=True to drop "
            "such rows."
        )
    if is_ambiguous_number(cell):
        used = "." if "." in cell else ","
        return (
            f"could be a decimal or hold a thousands separator. Pass decimal={used!r} "
            f"for a decimal, or decimal={OTHER_SEPARATOR[used]!r} for thousands."
        )
    if math.isinf(parse_number(cell, separator, True)):
        return "is too large for a float. Use larger units."
    if is_number(cell):
        return (
            f"does not have {separator!r} as its decimal separator. Use the same one "
            "in all the selected columns, and pass it as decimal=."
        )
    usable_indices = find_numeric_indices(cells) - {*find_index_columns(table.names)}
    usable_labels = [table.get_label(k) for k in sorted(usable_indices)]
    return (
        f"is not a number: {suggest_fix(cell)}. {COMMENT_ADVICE} The columns usable as "
        f"features= and target= in this line are {format_list(usable_labels)}. "
        + NAMES_ADVICE
    )
