"""Explain the failures that come from a homework file rather than from a formula."""

import re

from .cases import CASES, HOMEWORK_NAMES
from .failures import (
    CANNOT_BE_DEFINED,
    NOT_WRITTEN,
    RAISES_ERROR,
    WRONG_RESULT,
    Failure,
)
from .parsing import SkippedCode
from .submission import Submission
from .syntax import is_run_magic

# A formula cannot be right if it takes one of these from the scratch code.
ARGUMENT_NAMES = {
    "m",
    "n",
    *(key for n in HOMEWORK_NAMES for key in CASES[n][0].arguments),
}

# 'NoneType' comes from a fallback such as `except ImportError: np = None`.
mentions_import = re.compile(
    r"ImportError|ModuleNotFoundError|'NoneType' object (has no attr|is not callable)"
).search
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
        f"is in this {kind}, is spelled correctly, and is not indented."
        + "".join(f"\nAlso, {r}." for r in describe_missing_scripts(submission)),
    )


def describe_import_errors(submission: Submission) -> str:
    return (
        f"{'; '.join(submission.importer.errors.values())}. Install or repair the "
        "package or, if it is the student's own module, put it beside the file"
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
        lines += explain_undefined_name(submission, match[1])
    return failure._replace(text="\n".join(lines))


def explain_undefined_name(submission: Submission, name: str) -> list[str]:
    if name in ARGUMENT_NAMES:
        return [f"Take {name} from the function's own parameters, or compute it there."]
    reasons = [code.reason for code in find_skipped_code(submission, name)]
    reasons += describe_missing_scripts(submission)
    return [f"{name} may be undefined because {r}." for r in dict.fromkeys(reasons)]


def describe_missing_scripts(submission: Submission) -> list[str]:
    """Name each %run line whose script could not be found."""
    return [
        f"{s.location} runs {s.node.module}, which is not beside {submission.path.name}"
        for s in submission.bindings.star_imports
        if is_run_magic(s) and not submission.find_helper(s.node.module or "")
    ]


def find_skipped_code(submission: Submission, name: str) -> list[SkippedCode]:
    return [c for c in submission.skipped if re.search(rf"\b{name}\b", c.source)]


def may_be_due_to_import(submission: Submission, failure: Failure) -> bool:
    """Whether a failed import could have caused this failure."""
    match = find_undefined_name(failure.text)
    if (
        match
        and match[1] not in ARGUMENT_NAMES
        and find_skipped_code(submission, match[1])
    ):
        return True
    is_import_error = failure.status == RAISES_ERROR and mentions_import(failure.text)
    return failure.status == CANNOT_BE_DEFINED or bool(is_import_error)
