"""Constraints that some functions put on the data, beyond being finite numbers."""

import math
from collections.abc import Callable, Sequence

from ..utils.formatting import format_count, format_feature

MAX_FEATURES = 500  # the time to solve the normal equation is cubic in this
# A feature computed in floats has a relative error of up to 1e-14. The reciprocal is
# an int, so that it multiplies Decimals as well as floats.
INVERSE_COLLINEARITY_RTOL = 10**14

Rows = list[list[float]]


def check_solvable(X: Rows) -> None:
    """Raise if X has too many features, or evidently has no unique solution."""
    check_feature_limit(X)
    check_no_ones_column(X)
    check_enough_examples(X)
    check_no_constant_feature(X)


def check_no_constant_feature(X: Rows) -> None:
    check_no_ones_column(X)
    for j, x_j in enumerate(zip(*X), start=1):
        if is_nearly_constant(x_j):
            raise ValueError(describe_constant_feature(j))


def is_nearly_constant(values: Sequence[float]) -> bool:
    """Whether the standard deviation is 0, or so small that it could be round-off."""
    m = len(values)
    mean = math.fsum(values) / m
    std = math.dist(values, [mean] * m) / math.sqrt(m)
    return std * INVERSE_COLLINEARITY_RTOL <= abs(mean)


def describe_constant_feature(j: int) -> str:
    return (
        f"The {format_feature(j)} is constant to about 14 digits, so it cannot "
        "predict y: leave it out, or add examples in which it differs. If its "
        "differences are real, subtract its first value from it."
    )


def check_feature_limit(X: Rows) -> None:
    if len(X[0]) > MAX_FEATURES:
        raise ValueError(
            f"X has {len(X[0]):,} features, and the limit is {MAX_FEATURES}: "
            "standardize X and use fit with an alpha instead."
        )


def check_enough_examples(X: Rows) -> None:
    if len(X) < (parameter_count := len(X[0]) + 1):
        raise ValueError(
            f"X has {format_count(len(X), 'example')}, but theta has {parameter_count} "
            "parameters, so the solution is not unique: pass at least "
            f"{parameter_count} examples, or use fewer features."
        )


def check_no_ones_column(X: Rows) -> None:
    """Raise if a column duplicates x₀. A single example may have a feature of 1."""
    for j in range(len(X[0])):
        if len(X) > 1 and all(x[j] == 1 for x in X):
            raise ValueError(
                f"The {format_feature(j + 1)} is constant, a column of ones: "
                "leave it out, because linreg supplies x0 = 1."
            )


def check_target_varies(y: list[float]) -> None:
    if is_nearly_constant(y):
        raise ValueError(
            "y is constant to about 14 digits, so R^2 is undefined: use cost instead."
        )


def find_violation(check: Callable[[Rows], None], X: Rows) -> str:
    """The message with which `check`, one of the functions above, rejects X, if any."""
    try:
        check(X)
    except ValueError as error:
        return str(error)
    return ""
