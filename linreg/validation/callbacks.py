"""Validate a function that the user passes, and what it returns."""

from collections.abc import Callable, Iterator
from typing import Any

from ..utils.formatting import format_value
from .conversion import convert_to_builtin, is_sequence, validate_scalar
from .overflow import Result, TooLargeError

DIVERGED_THETA = 1e30  # beyond this, a result of inf or nan is attributed to overflow


def wrap_callback(callback: Any, name: str, validate_result: Callable[..., Any]) -> Any:
    """Wrap a function of θ, so that it gets a copy of θ and its result is validated."""
    if not callable(callback):
        raise TypeError(
            f"{name} is {format_value(callback)}: pass a function of theta, "
            "such as partial(gradient, X, y) or partial(cost, X, y)."
        )

    def call_and_validate(theta: list[float]) -> Any:
        result = check_not_none(callback(list(theta)), name)
        try:
            return validate_result(result, f"{name}(theta)")
        except ValueError:
            if max(map(abs, theta)) > DIVERGED_THETA:
                raise TooLargeError from None
            raise

    return call_and_validate


def check_not_none(result: Result, name: str) -> Result:
    """Return the result of the callback `name`, or raise if it returned nothing."""
    if result is None:
        raise TypeError(
            f"The function passed as {name} returned nothing: "
            "end it with a return statement."
        )
    return result


def validate_scalar_result(result: Any, name: str) -> Any:
    """Return the one number that a callback such as a cost function must return."""
    unwrapped = convert_to_builtin(result)
    while is_sequence(unwrapped) and len(unwrapped) == 1:
        unwrapped = convert_to_builtin(unwrapped[0])
    if is_sequence(unwrapped) or isinstance(unwrapped, Iterator):
        raise TypeError(
            f"{name} is {format_value(convert_to_builtin(result))}, not a number: "
            "return just one. If these are the terms of a cost, such as squared "
            "errors, add them up with sum(), or with an array's .sum()."
        )
    return validate_scalar(result, name)
