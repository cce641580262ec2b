"""@checked: a formula receives plain lists, and returns finite numbers."""

import inspect
import linecache
from collections.abc import Callable
from functools import wraps
from types import CodeType
from typing import Any, cast

from ..utils.call_cache import Function, call_cache, run_in_call_scope
from .arguments import VALIDATORS, Arguments
from .conversion import convert_to_builtin
from .overflow import TooLargeError, check_finite

CALLBACK_NAMES = {"f", "gradient_of"}

# The wrapper is compiled with the formula's own parameters, as dataclasses does for
# __init__. Python then binds the arguments itself, and a nested call, which happens for
# each example in each step, has a third of the overhead that *args would have.
# The body is in its closure, which IPython's autoreload updates, unlike its globals.
WRAPPER_TEMPLATE = """\
def create_wrapper(body):
    def call_formula{signature}:
        if get_call_cache() is None:
            return validate_and_call(body, {{{items}}})
        try:
            return {conversion}(body({arguments}))
        except OverflowError:  # e ** 2 raises this where e * e gives inf
            if returns_scalar:
                return float("inf")
            raise
    return call_formula
"""


def checked(formula: Function) -> Function:
    """Validate the outermost call. Nested calls between formulas skip validation."""
    signature = inspect.signature(formula)
    parameters = signature.parameters
    if unknown_names := [name for name in parameters if name not in VALIDATORS]:
        raise TypeError(
            f"@checked has no validator for the parameter {unknown_names[0]} of "
            f"{formula.__name__}: restore the def line, or add the parameter to "
            "VALIDATORS in linreg/validation/arguments.py."
        )
    validators = [item for item in VALIDATORS.items() if item[0] in parameters]
    optional_names = {name for name, p in parameters.items() if p.default is None}
    has_callback = not CALLBACK_NAMES.isdisjoint(parameters)
    returns_list = signature.return_annotation == "list[float]"

    def validate_and_call(body: Callable[..., Any], arguments: Arguments) -> Any:
        for name, validate in validators:
            value = arguments[name]
            if value is not None or name not in optional_names:
                arguments[name] = validate(value, arguments)
        if has_callback:  # no call scope, so that the callback's calls are validated
            return check_finite(convert_to_list(body(**arguments)))
        try:
            result = run_in_call_scope(body, arguments)
            return check_finite(convert_to_list(result) if returns_list else result)
        except (OverflowError, TooLargeError):
            raise TooLargeError(function_name=formula.__name__) from None

    namespace: dict[str, Any] = {
        "convert_to_list": convert_to_list,
        "get_call_cache": call_cache.get,
        "returns_scalar": signature.return_annotation == "float",
        "validate_and_call": validate_and_call,
    }
    filename = f"<checked {formula.__qualname__}>"
    exec(compile_template(signature, returns_list, filename), namespace)
    return cast(Function, wraps(formula)(namespace["create_wrapper"](formula)))


def compile_template(
    signature: inspect.Signature, returns_list: bool, filename: str
) -> CodeType:
    """Compile WRAPPER_TEMPLATE for a formula with this signature."""
    parameters = [p.replace(annotation=p.empty) for p in signature.parameters.values()]
    source = WRAPPER_TEMPLATE.format(
        signature=inspect.Signature(parameters),
        conversion="convert_to_list" if returns_list else "",
        items=", ".join(f"{p.name!r}: {p.name}" for p in parameters),
        arguments=", ".join(
            f"{p.name}={p.name}" if p.kind is p.KEYWORD_ONLY else p.name
            for p in parameters
        ),
    )
    # Debuggers and tracebacks read source lines from linecache.
    linecache.cache[filename] = len(source), None, source.splitlines(True), filename
    return compile(source, filename, "exec")


def convert_to_list(result: Any) -> Any:
    """Return a list, even if a rewritten body gives a tuple or an array."""
    if type(result) is list:
        return result
    return list(result) if isinstance(result, tuple) else convert_to_builtin(result)
