"""@checked: a formula receives plain lists, and returns finite numbers."""

import inspect
import math
from collections.abc import Callable
from functools import wraps
from typing import Any, cast

from ..utils.call_cache import Function, call_cache, run_in_call_scope
from .arguments import Arguments, resolve_validators
from .conversion import convert_to_builtin
from .overflow import TooLargeError, check_finite

CALLBACK_NAMES = {"f", "gradient_of"}

# The wrapper is compiled with the formula's own parameters, as dataclasses does for
# __init__. Python then binds the arguments itself, and a nested call, which happens for
# each example in each step, has a third of the overhead that *args would have.
WRAPPER_TEMPLATE = """
def call_formula{signature}:
    if get_call_cache() is None:
        return validate_and_call({{{items}}})
    try:
        return body({arguments})
    except OverflowError:  # e ** 2 raises this where e * e gives inf
        if returns_scalar:
            return inf
        raise
"""


def checked(formula: Function) -> Function:
    """Validate the outermost call. Nested calls between formulas skip validation."""
    signature = inspect.signature(formula)
    parameters = signature.parameters
    validators = list(resolve_validators(formula.__name__, list(parameters)).items())
    optional_names = {name for name, p in parameters.items() if p.default is None}
    has_callback = not CALLBACK_NAMES.isdisjoint(parameters)
    returns_list = signature.return_annotation == "list[float]"
    body = wrap_list_result(formula) if returns_list else formula

    def validate_and_call(arguments: Arguments) -> Any:
        for name, validate in validators:
            value = arguments[name]
            if value is not None or name not in optional_names:
                arguments[name] = validate(value, arguments)
        if has_callback:  # no call scope, so that the callback's calls are validated
            return check_finite(body(**arguments))
        try:
            return check_finite(run_in_call_scope(body, arguments))
        except OverflowError:
            raise TooLargeError from None

    namespace: dict[str, Any] = {
        "body": body,
        "get_call_cache": call_cache.get,
        "inf": math.inf,
        "returns_scalar": signature.return_annotation == "float",
        "validate_and_call": validate_and_call,
    }
    exec(compile(format_wrapper(signature), "<checked>", "exec"), namespace)
    return cast(Function, wraps(formula)(namespace["call_formula"]))


def format_wrapper(signature: inspect.Signature) -> str:
    """Fill in WRAPPER_TEMPLATE for a formula with this signature."""
    parameters = [p.replace(annotation=p.empty) for p in signature.parameters.values()]
    return WRAPPER_TEMPLATE.format(
        signature=inspect.Signature(parameters),
        items=", ".join(f"{p.name!r}: {p.name}" for p in parameters),
        arguments=", ".join(
            f"{p.name}={p.name}" if p.kind is p.KEYWORD_ONLY else p.name
            for p in parameters
        ),
    )


def wrap_list_result(formula: Callable[..., Any]) -> Callable[..., Any]:
    """Return a list from `formula`, even if a rewritten body gives a tuple or array."""

    def call_and_convert(*args: Any, **kwargs: Any) -> Any:
        result = formula(*args, **kwargs)
        if type(result) is list:
            return result
        return list(result) if isinstance(result, tuple) else convert_to_builtin(result)

    return call_and_convert
