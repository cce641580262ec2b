"""Grade one submission. This runs in a process of its own, which scores.py starts."""

import json
import os
import sys
from collections.abc import Callable, Iterator
from itertools import product
from pathlib import Path
from typing import Any

from . import reference
from .cases import CASES, HOMEWORK_NAMES
from .faults import RAISES_ERROR, WRONG_RESULT, Fault, Subject, find_first_fault
from .submission import MODULE_NAME, Submission
from .watchdog import Watchdog

NOT_WRITTEN = "not written yet"
# In a NumPy solution, the callers of these functions may rely on getting an array.
ARRAY_FUNCTIONS = {"dot", "hypothesis", "predict", "errors", "gradient", "step"}

Functions = dict[str, Callable[..., Any]]


def grade_submission(submission: Submission) -> dict[str, Fault]:
    """Return the fault of each function that is wrong in itself.

    A function that fails may only be calling a wrong one. So it is tested again, with
    the reference implementation in place of every other function that failed.
    """
    faults = {}
    for name in HOMEWORK_NAMES:
        if fault := find_load_fault(submission, name):
            faults[name] = fault
            submission.namespace[name] = getattr(reference, name)
    failed_names: list[str] = []
    interrupted: Functions = {}  # replaced at once, as they could block a caller
    for name in HOMEWORK_NAMES:
        if name not in faults and (fault := find_fault(submission, name, interrupted)):
            failed_names.append(name)
            if fault.status not in (WRONG_RESULT, RAISES_ERROR):
                interrupted[name] = getattr(reference, name)
    for name in failed_names:
        other_names = {*faults, *failed_names} - {name}
        if fault := find_isolated_fault(submission, name, other_names):
            faults[name] = fault
    return {name: faults[name] for name in HOMEWORK_NAMES if name in faults}


def find_load_fault(submission: Submission, name: str) -> Fault | None:
    """Say why a function cannot be run at all."""
    if reason := submission.watchdog.aborted.get(name):
        return Fault("does not return", f"{name} {reason}.")
    if name in submission.namespace:
        return None
    text = (
        f"{name} is {NOT_WRITTEN}. Its docstring in homework.py says what it must do.\n"
        "If you have written it, check that its def line is in this file, is spelled\n"
        "correctly, and is not indented."
    )
    return submission.faults.get(name, Fault(NOT_WRITTEN, text))


def find_isolated_fault(
    submission: Submission, name: str, other_names: set[str]
) -> Fault | None:
    """Return a fault only if `name` fails with every kind of replacement."""
    faults = []
    for replacements in generate_replacements(sorted(other_names)):
        fault = find_fault(submission, name, replacements)
        if fault is None:
            return None
        faults.append(fault)
    # An error may only mean that a replacement returned a list instead of an array.
    return min(faults, key=lambda fault: fault.status == RAISES_ERROR)


def generate_replacements(names: list[str]) -> Iterator[Functions]:
    """Yield each combination of reference implementations for `names`."""
    for functions in product(*map(get_references, names)):
        yield dict(zip(names, functions))


def get_references(name: str) -> list[Callable[..., Any]]:
    """The reference and, if the submission has imported NumPy, a version for arrays."""
    function, numpy = getattr(reference, name), sys.modules.get("numpy")
    if numpy is None or name not in ARRAY_FUNCTIONS:
        return [function]
    if name == "dot":
        return [function, numpy.dot]
    if name == "hypothesis":  # a vectorized one may be passed all of X
        return [function, lambda x, theta: theta[0] + numpy.dot(x, theta[1:])]
    return [function, lambda *args, **kwargs: numpy.array(function(*args, **kwargs))]


def find_fault(
    submission: Submission, name: str, replacements: Functions
) -> Fault | None:
    """Test one function, while `replacements` stand in for the submission's own."""
    namespace = submission.namespace
    originals = {key: namespace[key] for key in HOMEWORK_NAMES}
    namespace.update(replacements)
    submission.watchdog.start_task(name)
    cases = [case for case in CASES[name] if not case.is_package_only]
    fault = find_first_fault(Subject(name, namespace[name], MODULE_NAME), cases)
    namespace.update(originals)
    return fault


def main() -> None:
    path, directory, timeout = Path(sys.argv[1]), Path(sys.argv[2]), float(sys.argv[3])
    sys.argv[1:] = []
    del sys.path[0]  # the examples, which could hide a module of the same name
    sys.path.append(str(path.parent))  # for the student's own helper modules
    sys.dont_write_bytecode = True
    (directory / "scratch").mkdir(exist_ok=True)
    os.chdir(directory / "scratch")  # for any files that the scratch code writes

    submission = Submission(path, Watchdog(directory, timeout))
    grade = {"faults": grade_submission(submission), "notes": submission.notes}
    (directory / "grade.json").write_text(json.dumps(grade))
    os._exit(0)  # without waiting for any threads that the submission started


if __name__ == "__main__":
    main()
