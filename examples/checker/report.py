"""Format the explanation of a wrong function. It must fit on one screen."""

import sys
import textwrap
from typing import Any

from .cases import Case
from .extractors import convert_to_lists

MAX_OUTPUT_LINES = 3  # only the last lines that a function printed are shown
MAX_LINE_LENGTH = 76
MAX_VALUE_LENGTH = 135


def format_report(
    name: str, call: str, output: str, problem: str, case: Case, location: str
) -> str:
    """The call, what it printed, what went wrong, and how to get the right result."""
    expected = case.expected_error or format_value(case.expected)
    return (
        f"{name} is wrong. The call was:\n"
        f"{textwrap.indent(call, '    ')}\n"
        f"{format_output(output)}"
        f"{problem}\n\n"
        f"The right answer is {expected}:\n"
        f"{textwrap.indent(case.explanation, '    ')}\n"
        f"Look at {name} in {location}."
    )


def format_call(name: str, args: list[Any], kwargs: dict[str, Any]) -> str:
    """Source code for the call, which can be pasted into Python."""
    keywords = [f"{key}={value!r}" for key, value in kwargs.items()]
    call = f"{name}({', '.join([*map(repr, args), *keywords])})"
    return f"from decimal import Decimal\n{call}" if "Decimal(" in call else call


def format_signature_advice(parameter_names: list[str]) -> str:
    names = ", ".join(parameter_names)
    return f"Its def line has changed. Put back {names}, in that order."


def format_output(output: str) -> str:
    """The end of what was printed during the call, if anything was."""
    lines = output.splitlines()
    if not lines:
        return ""
    last_lines = "".join(
        f"    {truncate(line, MAX_LINE_LENGTH)}\n" for line in lines[-MAX_OUTPUT_LINES:]
    )
    if len(lines) > MAX_OUTPUT_LINES:
        return f"It printed {len(lines):,} lines, ending with:\n{last_lines}"
    return f"It printed:\n{last_lines}"


def format_value(value: Any) -> str:
    return truncate(repr(convert_to_lists(value)), MAX_VALUE_LENGTH)


def format_error(error: BaseException) -> str:
    message = truncate(str(error), MAX_VALUE_LENGTH)
    return f"{type(error).__name__}: {message}" if message else type(error).__name__


def truncate(text: str, max_length: int) -> str:
    """Put `text` on one line of at most `max_length` characters."""
    text = text.replace("\n", " ")
    return text if len(text) <= max_length else text[: max_length - 3] + "..."


def print_escaped(text: str) -> None:
    """Print a student's text, with escapes for characters that the output lacks."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    print(text.encode(encoding, "backslashreplace").decode(encoding), flush=True)
