"""Convert one argument to plain lists of finite numbers, or raise a clear error.

`name` is what an error calls the value. `nesting_advice` is its remedy for a list in
the position of a number.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import reduce
from numbers import Real
from operator import iadd
from typing import Any

from ..utils.formatting import format_count, format_value, suggest_fix
from .labels import attach_labels, get_column_labels, get_index
from .overflow import are_finite_builtins, fits_in_float

FLATTEN_ADVICE = (
    "remove the inner brackets. A star unpacks a list, as in [b, *w], and .ravel() "
    "flattens an array"
)
SCALAR_ADVICE = "pass one number, with no brackets. .item() extracts it from an array"


def convert_to_builtin(value: Any) -> Any:
    """Convert arrays and DataFrames to built-in types, whose ints cannot overflow."""
    if hasattr(value, "to_numpy"):
        if hasattr(value, "n_chunks"):
            return convert_polars(value)
        value = value.to_numpy()
    if getattr(getattr(value, "dtype", None), "kind", None) in ("M", "m"):
        value = value.astype(str)  # tolist() would turn dates into nanoseconds
    return value.tolist() if hasattr(value, "tolist") else value


def convert_polars(data: Any) -> list[Any]:
    """Convert a polars Series or DataFrame, whose to_numpy makes numbers of dates."""
    if hasattr(getattr(data, "dtype", None), "fields"):  # a Series of structs
        data = data.struct.unnest()
    if not hasattr(data, "get_columns"):
        return list((data.cast(float) if data.dtype.is_decimal() else data).to_list())
    columns = [convert_polars(series) for series in data.get_columns()]
    return columns[0] if len(columns) == 1 else [*map(list, zip(*columns))]


def is_sequence(value: object) -> bool:
    return isinstance(value, (list, Sequence)) and not isinstance(value, (str, bytes))


def is_nested(values: Any) -> bool:
    """Whether `values` is a sequence of sequences, as a matrix or column vector is."""
    values = convert_to_builtin(values)
    if not is_sequence(values) or len(values) == 0:
        return False
    return is_sequence(convert_to_builtin(values[0]))


def validate_scalar(value: Any, name: str, nesting_advice: str = SCALAR_ADVICE) -> Any:
    """Return one finite int, float or Fraction."""
    if type(value) in (float, int) and fits_in_float(value):
        return value
    value = convert_to_builtin(value)
    if not isinstance(value, Real):
        advice = nesting_advice if is_sequence(value) else suggest_fix(value)
        raise TypeError(f"{name} is {format_value(value)}, not a number: {advice}.")
    is_exact = isinstance(value, int | Fraction)
    if not fits_in_float(value):
        advice = "too large, so use larger units" if is_exact else suggest_fix(value)
        raise ValueError(f"{name} is {format_value(value)}: {advice}.")
    return +value if is_exact else float(value)  # +True is 1


def validate_sequence(values: Any, name: str) -> list[Any]:
    """Return a new, non-empty list, from a list, tuple, range, array or DataFrame."""
    values = convert_to_builtin(values)
    if not is_sequence(values):
        advice = "pass a list, such as [1, 2, 3]"
        if hasattr(values, "__next__"):
            advice = (
                f"pass list({name}) or, if it is infinite, list(islice({name}, 99))"
            )
        elif hasattr(values, "costs"):
            advice = "pass its .theta, .path or .costs"
        elif hasattr(values, "unscale_theta"):
            advice = "pass its .X"
        raise TypeError(f"{name} is of type {type(values).__name__}: {advice}.")
    if not values:
        raise ValueError(f"{name} is empty: it needs at least one number.")
    return list(values)


def validate_vector(
    values: Any, name: str, nesting_advice: str = FLATTEN_ADVICE
) -> list[Any]:
    """Return a flat list of finite numbers. It accepts a column, like [[3], [5]]."""
    if type(values) is list and values and are_finite_builtins(values):
        return values.copy()
    items = validate_sequence(values, name)
    if are_finite_builtins(items):
        return items
    items = [*map(convert_to_builtin, items)]
    items = [v[0] if is_sequence(v) and len(v) == 1 else v for v in items]
    return [
        validate_scalar(v, f"{name}[{i}]", nesting_advice) for i, v in enumerate(items)
    ]


def validate_example(
    x: Any, name: str, nesting_advice: str = FLATTEN_ADVICE
) -> list[Any]:
    """Return one example's features. A scalar is an example with one feature."""
    x = convert_to_builtin(x)
    if isinstance(x, str) or not isinstance(x, Iterable):
        return [validate_scalar(x, name)]
    return validate_vector(x, name, nesting_advice)


def validate_matrix(
    X: Any, name: str = "X", nesting_advice: str = FLATTEN_ADVICE
) -> list[Any]:
    """Return a list of examples, all of one length."""
    rows = validate_sequence(X, name)
    row_types = {*map(type, rows)}
    if row_types == {tuple}:
        rows, row_types = [*map(list, rows)], {list}
    are_rows_lists = row_types == {list} and all(rows)
    if not are_rows_lists and are_finite_builtins(rows):
        rows = [[x] for x in rows]
    elif not (are_rows_lists and are_finite_builtins(reduce(iadd, rows, []))):
        rows = [
            validate_example(x, f"{name}[{i}]", nesting_advice)
            for i, x in enumerate(rows)
        ]
    if len({*map(len, rows)}) > 1:
        i = next(i for i, x in enumerate(rows) if len(x) != len(rows[0]))
        raise ValueError(
            f"Row {name}[{i}] has {format_count(len(rows[i]), 'number')}, but "
            f"{name}[0] has {len(rows[0])}: make every row the same length."
        )
    return attach_labels(rows, get_column_labels(X), get_index(X))
