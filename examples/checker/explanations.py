"""Explain the failures that come from a homework file rather than from a formula."""

import re

from .failures import CANNOT_BE_DEFINED, NOT_WRITTEN, WRONG_RESULT, Failure
from .submission import Submission

find_undefined_name = re.compile(r"NameError: name '(\w+)' is not defined").search


def describe_undefined_function(submission: Submission, name: str) -> Failure:
    """Say why there is no function to test."""
    writers = submission.bindings.resolve(name, None)
    for code in submission.skipped:
        if any(writer.position == code.position for writer in writers):
            return Failure(CANNOT_BE_DEFINED, f"{name} was not checked: {code.reason}.")
    reasons = [
        code
        for code in submission.skipped
        if re.search(rf"\bdef\s+{name}\b", code.source)
    ]
    if reasons:
        status = "syntax error" if reasons[-1].is_invalid else "not run"
        return Failure(status, f"{name} was not checked: {reasons[-1].reason}.")
    kind = "notebook" if submission.path.suffix.lower() == ".ipynb" else "file"
    return Failure(
        NOT_WRITTEN,
        f"{name} is {NOT_WRITTEN}. Its docstring in homework.py says what it must do.\n"
        f"If you have written it, save the {kind} first. Then check that its def line\n"
        f"is in this {kind}, is spelled correctly, and is not indented.",
    )


def describe_linreg_use(name: str, called_name: str) -> Failure:
    return Failure(
        "uses linreg",
        f"{name} calls {called_name}, and a result taken from linreg earns no point.\n"
        "Remove that call, and write the formula yourself.",
    )


def describe_state_dependence(failure: Failure) -> Failure:
    return Failure(
        WRONG_RESULT,
        f"{failure.text}\n"
        "Its result depends on earlier calls: that call is right only if it comes\n"
        "first. Look for a global variable or a default argument that keeps its value.",
    )


def add_context(submission: Submission, name: str, failure: Failure) -> Failure:
    """Add which definition was graded, and any skipped code that it needed."""
    lines = [failure.text]
    definitions = submission.bindings.find_definitions(name)
    graded = [s for s in definitions if s in submission.bindings.resolve(name, None)]
    if len(definitions) > 1 and len(graded) == 1:
        others = " and ".join(s.location for s in definitions if s not in graded)
        lines.append(
            f"There are {len(definitions)} definitions of {name}. The one in "
            f"{graded[0].location} was graded,\nand not {others}."
        )
    if match := find_undefined_name(failure.text):
        lines += dict.fromkeys(
            f"{match[1]} may be undefined because {code.reason}."
            for code in submission.skipped
            if re.search(rf"\b{match[1]}\b", code.source)
        )
    return failure._replace(text="\n".join(lines))
