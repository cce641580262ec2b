"""Run one function on its cases, and describe the first failure."""

import inspect
import io
import traceback
from collections.abc import Callable, Iterator
from copy import deepcopy
from functools import partial
from numbers import Real
from pathlib import Path
from typing import Any, NamedTuple

from .cases import Case
from .extractors import convert_to_lists
from .guards import INTERRUPTIONS, STUDENT_ERRORS, guard_execution
from .report import (
    format_call,
    format_error,
    format_report,
    format_signature_advice,
    format_value,
)

# These may update theta, and the gradient for it, in place.
UPDATE_FUNCTIONS = {"step", "descend", "gradient_descent", "take_steps", "fit"}

# The statuses that other modules test for
WRONG_RESULT, RAISES_ERROR = "wrong", "raises an error"
NOT_WRITTEN, CANNOT_BE_DEFINED = "not written yet", "cannot be defined"


class FunctionUnderTest(NamedTuple):
    """A function, and how to call it."""

    name: str
    function: Callable[..., Any]
    package: str  # the lines of its modules count towards a case's limit
    import_line: str = ""  # printed above the call
    requires_keywords: bool = False  # whether its parameters' names must not change
    run: Callable[[Callable[[], Any]], Any] = lambda call: call()


class Failure(NamedTuple):
    status: str  # a few words, for a list of functions
    text: str
    case_index: int = 0


def find_first_failure(tested: FunctionUnderTest, cases: list[Case]) -> Failure | None:
    """Return the full report on the first case that fails, or None if all pass."""
    for case_index, case in enumerate(cases):
        output = io.StringIO()
        if failure := run_case(tested, case, output):
            args, kwargs = split_arguments(tested.function, case.arguments)
            call = tested.import_line + format_call(tested.name, args, kwargs)
            location = Path(get_filename(tested.function)).name
            problem = describe_changed_signature(tested, case) or failure.text
            text = format_report(
                tested.name, call, output.getvalue(), problem, case, location
            )
            return Failure(failure.status, text, case_index)
    return None


def run_case(
    tested: FunctionUnderTest, case: Case, output: io.StringIO
) -> Failure | None:
    """Call the function on copies of the arguments, and say what went wrong."""
    if tested.requires_keywords and (
        problem := describe_changed_signature(tested, case)
    ):
        return Failure(WRONG_RESULT, problem)
    arguments = deepcopy(case.arguments)
    args, kwargs = split_arguments(tested.function, arguments)
    try:
        with guard_execution(tested.package, case.max_lines, output):
            result = tested.run(partial(tested.function, *args, **kwargs))
            if problem := describe_wrong_type(tested.name, result):
                return Failure(WRONG_RESULT, problem)
            actual = convert_to_lists(case.extractor.extract(result))
    except STUDENT_ERRORS as error:
        if type(error).__name__ in (case.expected_error, *case.allowed_errors):
            return None
        return describe_error(error, tested.function)

    if case.expected_error:
        return Failure(WRONG_RESULT, "It raised no error.")
    problem = describe_mutation(tested.name, case.arguments, arguments)
    problem = problem or describe_mismatch(actual, case.expected, case.tolerance)
    if not problem:
        return None
    summary = f"It gave {format_value(actual)} as the {case.extractor.description}."
    return Failure(WRONG_RESULT, f"{summary}\n{problem}")


def get_keyword_names(function: Callable[..., Any]) -> list[str]:
    try:
        parameters = inspect.signature(function, follow_wrapped=False).parameters
    except (TypeError, ValueError):  # a built-in function may have no signature
        return []
    return [name for name, p in parameters.items() if p.kind is not p.POSITIONAL_ONLY]


def get_filename(function: Callable[..., Any]) -> str:
    code = getattr(inspect.unwrap(function), "__code__", None)
    return code.co_filename if code else "your file"


def split_arguments(
    function: Callable[..., Any], arguments: dict[str, Any]
) -> tuple[list[Any], dict[str, Any]]:
    """Pass the arguments by keyword if the function allows it, or else by position."""
    if [n for n in get_keyword_names(function) if n in arguments] == list(arguments):
        return [], arguments
    return [*arguments.values()], {}


def describe_changed_signature(tested: FunctionUnderTest, case: Case) -> str:
    """Say if the parameters have been reordered, or renamed where that matters."""
    expected = list(case.arguments)
    actual = [name for name in get_keyword_names(tested.function) if name in expected]
    is_renamed = len(actual) < len(expected)
    if actual == expected or (is_renamed and not tested.requires_keywords):
        return ""
    return format_signature_advice(expected)


def describe_wrong_type(name: str, result: Any) -> str:
    if name == "descend" and not isinstance(result, Iterator):
        return f"It gave {format_value(result)}. Use yield for each theta, not return."
    if result is None:
        return "It returned nothing. End its body with a return statement."
    if name == "fit" and type(result).__name__ != "Fit":
        return f"It gave {format_value(result)}, but should give a Fit."
    return ""


def describe_error(error: BaseException, function: Callable[..., Any]) -> Failure:
    """Name the error, and the line of `function` at which it was raised."""
    ordinary_error = RAISES_ERROR, f"raised {format_error(error)}"
    status, description = INTERRUPTIONS.get(type(error), ordinary_error)
    function_id = get_filename(function), getattr(function, "__name__", "")
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if (frame.filename, frame.name) == function_id:
            location = f"line {frame.lineno} of {Path(frame.filename).name}"
            return Failure(
                status, f"It {description}\nat {location}:\n    {frame.line}"
            )
    return Failure(status, f"It {description}")


def describe_mutation(name: str, before: dict[str, Any], after: dict[str, Any]) -> str:
    """Name an argument that the function should not have modified."""
    mutable = {"theta", "slope"} if name in UPDATE_FUNCTIONS else set()
    for key, value in after.items():
        is_protected = isinstance(value, list) and key not in mutable
        if is_protected and convert_to_lists(value) != before[key]:
            return (
                f"It changed its argument {key} to {format_value(value)}.\n"
                "That corrupts the data for the next call, so build a new list instead."
            )
    return ""


def describe_mismatch(actual: Any, expected: Any, tolerance: float) -> str:
    """Say how `actual` differs from `expected`, if by more than the tolerance."""
    if isinstance(expected, list):
        if not isinstance(actual, list) or len(actual) != len(expected):
            return (
                f"There should be a list of {len(expected)} "
                f"in place of {format_value(actual)}."
            )
        problems = (
            describe_mismatch(a, b, tolerance) for a, b in zip(actual, expected)
        )
        return next(filter(None, problems), "")
    if not isinstance(actual, Real):
        return f"That has a {type(actual).__name__} where a float should be."
    margin = tolerance * max(1, abs(expected))
    if not expected - margin <= actual <= expected + margin:
        return "That is not the right answer."
    return ""
