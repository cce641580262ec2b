"""Detect numbers that are outside the range of a float."""

import math
import sys
from collections.abc import Sequence
from numbers import Real
from typing import Any, TypeVar

Result = TypeVar("Result")

MAX_FLOAT = sys.float_info.max
REAL_TYPES = int, Real  # isinstance is slow for Real, so it comes last
OUT_OF_RANGE_MESSAGE = (
    "The arguments of {} are too large or too small for floats, which range from "
    "1e-308 to 1e308: change their units or, if theta diverges, use a smaller alpha."
)


class TooLargeError(ValueError):
    """A result overflows or underflows a float."""

    def __init__(self, message: str = "", *, function_name: str = "this call") -> None:
        super().__init__(message or OUT_OF_RANGE_MESSAGE.format(function_name))


def fits_in_float(value: Any) -> bool:
    """Like math.isfinite, but False for an int or Fraction that would overflow."""
    return bool(abs(value) <= MAX_FLOAT)


def are_finite_builtins(values: Sequence[Any]) -> bool:
    """A fast test that every value is a finite int or float. False is inconclusive."""
    for value in values:
        if type(value) is not float and type(value) is not int:
            return False
    try:
        return math.isfinite(sum(values, 0.0))
    except OverflowError:
        return False


def check_finite(result: Result) -> Result:
    """Return `result`, or raise TooLargeError if a number in it has overflowed."""
    if isinstance(result, float) and math.isfinite(result):
        return result
    if isinstance(result, (list, tuple)):
        if not are_finite_builtins(result):
            for item in result:
                check_finite(item)
    elif isinstance(result, REAL_TYPES) and not fits_in_float(result):
        raise TooLargeError
    return result
