"""Format values for error messages, in ASCII, which any console can print."""

import re
import reprlib
from typing import Any

MAX_LIST_LENGTH = 1000  # characters: enough for the column names of most tables

CATEGORY_FIX = "use 1 and 0 for yes and no, with a column for each category but one"
# For a value that is not a finite number: a pattern for its text's start, and the fix.
FIXES_BY_PATTERN = {
    r"(none|nan|nat|<na>|n/?a|\?|#.*|)$": "fill in the value, or remove that example",
    r"[+-]?inf(inity)?$": (
        "an infinity comes from log(0), a division by 0 or an overflow, so correct "
        "that calculation, or remove the example that causes it"
    ),
    r"\d+([-/.]\w+[-/.]\d|:\d\d| day| \w+seconds)": "use a count of days or seconds",
    r"[+-]?(\d*\.)?\d+(e[+-]?\d+)?$": "convert it with float()",
    r"\W*\d": "write it like -1234.5, with no units or thousands separators",
    r".*\d": f"if it is a category, {CATEGORY_FIX}. If not, keep only the number",
    r"": CATEGORY_FIX,
}


def suggest_fix(value: object) -> str:
    """Say what to use instead of a value that is not a number."""
    text = str(value).strip().lower()
    return next(
        fix for pattern, fix in FIXES_BY_PATTERN.items() if re.match(pattern, text)
    )


def format_value(value: object) -> str:
    """The repr of any value, abbreviated if it is long."""
    return reprlib.repr(value)


def format_list(values: list[Any]) -> str:
    """The repr of a list, truncated if it is very long."""
    text = repr(values)
    if len(text) <= MAX_LIST_LENGTH:
        return text
    return f"{text[:MAX_LIST_LENGTH]} ... ({len(values):,} in all)]"


def format_count(count: int, singular: str, plural: str = "") -> str:
    """'1 entry', '2 entries'."""
    return f"{count:,} {singular if count == 1 else plural or singular + 's'}"


def format_feature(j: int) -> str:
    """Name xⱼ by the notes' subscript and by Python's index."""
    return f"feature x{j} (column {j - 1} of X)"
