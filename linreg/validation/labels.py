"""A DataFrame's labels, compared so that rows and columns are not misaligned."""

from contextlib import suppress
from typing import Any

from ..utils.formatting import format_list

Labels = list[Any] | None


class LabelledRows(list[Any]):
    """A list of rows that keeps the column labels and the index of its DataFrame."""

    columns: Labels = None
    row_labels: Labels = None


def get_column_labels(X: Any) -> Labels:
    """The names of X's columns, if it is a DataFrame or a list of rows from one."""
    if (columns := getattr(X, "columns", None)) is not None:
        return list(columns)
    return get_index(X[0]) if isinstance(X, (list, tuple)) and X else None


def get_index(data: Any) -> Labels:
    """The labels of a pandas object's entries. A list's .index is only a method."""
    if type(data) is list:
        return None
    if isinstance(data, LabelledRows):
        return data.row_labels
    index = getattr(data, "index", None)
    return None if index is None or callable(index) else list(index)


def attach_labels(rows: list[Any], columns: Labels, row_labels: Labels) -> list[Any]:
    """Return `rows` with the labels attached, or unchanged if there are none."""
    if columns is None and row_labels is None:
        return rows
    labelled = LabelledRows(rows)
    labelled.columns, labelled.row_labels = columns, row_labels
    return labelled


def are_labels_equal(first: Labels, second: Labels) -> bool:
    """Whether labels are equal or have equal reprs, as NaN does not equal itself."""
    with suppress(TypeError):  # pandas' NA cannot be compared
        if first == second:
            return True
    return repr(first) == repr(second)


def check_same_columns(X: Any, expected: Labels) -> None:
    """Raise for other columns, or another order. Integer labels match any names."""
    actual = get_column_labels(X)
    if not actual or not expected or are_labels_equal(actual, expected):
        return
    are_same_kind = isinstance(actual[0], str) == isinstance(expected[0], str)
    if are_same_kind or {*actual} & {*expected}:
        raise ValueError(
            f"X has the columns {format_list(actual)}, but the training examples had "
            f"{format_list(expected)}: choose the same ones, as in "
            f"X[{format_list(expected)}]. If they are the same under other names, pass "
            "X.to_numpy()."
        )


def check_same_index(X: Any, y: Any) -> None:
    """Raise if pandas X and y have different indexes, as after sorting one of them."""
    X_index, y_index = get_index(X), get_index(y)
    if X_index and y_index and not are_labels_equal(X_index, y_index):
        raise ValueError(
            "X and y have different indexes, so their rows may not belong together: "
            "pass y.loc[X.index] to align them, or y.to_numpy() to pair them by "
            "position. If X has been scaled, write y.loc[raw.index], where raw is the "
            "data that you passed to standardize or scale."
        )
