"""A submission's grade, and the text that reports it."""

from pathlib import Path
from typing import NamedTuple

from .cases import HOMEWORK_NAMES
from .failures import NOT_WRITTEN, Failure


class NotGraded(Exception):
    """No score would be true on this computer. The message has the cause and remedy."""


class Grade(NamedTuple):
    failures: dict[str, Failure]  # by function, in the order of the homework
    not_graded_cause: str = ""  # if this is not empty, there is no score

    @property
    def score(self) -> int | None:
        return (
            None if self.not_graded_cause else len(HOMEWORK_NAMES) - len(self.failures)
        )


def format_score(grade: Grade) -> str:
    if grade.score is None:
        return "not graded"
    return f"{grade.score} of {len(HOMEWORK_NAMES)}"


def format_details(path: Path, grade: Grade, max_explanations: int | None) -> str:
    """Each function's status, the explanations of its failures, and the score."""
    lines = [f"Checking {path}"]
    if grade.score is None:
        return "\n".join([*lines, f"It was not graded: {grade.not_graded_cause}."])
    name_width = max(map(len, HOMEWORK_NAMES))
    for name in HOMEWORK_NAMES:
        status = grade.failures[name].status if name in grade.failures else "ok"
        lines.append(f"  {name:{name_width}}  {status}")
    # A function that has been attempted needs its explanation more.
    failures = sorted(grade.failures.values(), key=lambda f: f.status == NOT_WRITTEN)
    for failure in failures[:max_explanations]:
        lines += ["", failure.text]
    return "\n".join([*lines, "", f"Score: {format_score(grade)}"])


def format_summary(grade: Grade) -> str:
    """The failed functions by status, or the reason that there is no score."""
    names_by_status: dict[str, list[str]] = {}
    for name, failure in grade.failures.items():
        names_by_status.setdefault(failure.status, []).append(name)
    return grade.not_graded_cause or "; ".join(
        f"{status}: {'all' if names == HOMEWORK_NAMES else ', '.join(names)}"
        for status, names in names_by_status.items()
    )
