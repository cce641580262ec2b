"""Convert floats to high-precision Decimals, and back.

A float has 16 significant digits. XᵀX of large numbers, such as timestamps, needs more.
"""

import sys
from contextlib import AbstractContextManager
from decimal import Context, Decimal, localcontext
from fractions import Fraction
from typing import Any

from ..utils.progress import report_progress
from ..validation.conversion import convert_to_builtin
from ..validation.overflow import TooLargeError
from ..vectors import Matrix, Number, Vector, columns

PRECISION_DIGITS = 100  # a nearly collinear feature loses 28 of them, and θ needs 17
ZERO_RTOL = Decimal("1e-50")  # a term this small, relative to y, is round-off of a 0


def use_high_precision() -> AbstractContextManager[Context]:
    """Return a context in which arithmetic on Decimals keeps 100 digits."""
    return localcontext(Context(prec=PRECISION_DIGITS, traps=[]))


def convert_to_decimal(value: Number) -> Decimal:
    """Convert a number as it prints, so that the float 0.1 becomes exactly a tenth."""
    if type(value) is Fraction:
        return Decimal(value.numerator) / Decimal(value.denominator)
    return Decimal(str(value))


def convert_to_decimals(values: Vector) -> list[Decimal]:
    return [convert_to_decimal(value) for value in values]


def convert_columns_to_decimals(Xt: Matrix) -> list[list[Decimal]]:
    """Convert each column, and report progress, as this is slow for many examples."""
    indices = report_progress(range(len(Xt)), "converting column")
    return [convert_to_decimals(Xt[j]) for j in indices]


def replace_decimals_with_floats(values: Vector) -> Vector:
    """Return built-in numbers, with a float for each Decimal."""
    return [
        float(v) if isinstance(v, Decimal) else convert_to_builtin(v) for v in values
    ]


def round_to_floats(theta: list[Any], X: Matrix, y: Vector) -> list[float]:
    """Round each θⱼ to the nearest float, or flush it to 0 if it is only round-off."""
    floats, zero_threshold = [], ZERO_RTOL * compute_max_norm(y)
    for theta_j, x_j in zip(theta, columns(X)):
        if abs(theta_j) <= zero_threshold / compute_max_norm(x_j):
            floats.append(0.0)
        elif sys.float_info.min <= abs(float(theta_j)) <= sys.float_info.max:
            floats.append(float(theta_j))
        else:
            raise TooLargeError
    return floats


def compute_max_norm(values: Vector) -> Decimal:
    """maxᵢ |vᵢ|"""
    return convert_to_decimal(max(map(abs, values)))
