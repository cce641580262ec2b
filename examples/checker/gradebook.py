"""Write scores.csv, and a feedback file for each submission. No file is overwritten."""

import csv
import os
import re
from itertools import count
from pathlib import Path

from .cases import HOMEWORK_NAMES
from .grades import Grade, format_details, format_summary

SCORES_NAME = "scores.csv"
MAX_NAME_BYTES = 200  # most file systems allow 255


def prepare_directory(directory: Path, paths: list[Path]) -> None:
    """Create the directory, or raise if it has a file that would be overwritten."""
    for name in SCORES_NAME, *choose_feedback_names(paths):
        if os.path.lexists(directory / name):
            raise ValueError(
                f"'{directory / name}' already exists, and is never overwritten. Pass "
                "a new directory as --output-directory."
            )
    directory.mkdir(parents=True, exist_ok=True)


def write_gradebook(directory: Path, paths: list[Path], grades: list[Grade]) -> None:
    rows = [["file", "score", *HOMEWORK_NAMES, "summary", "feedback"]]
    for path, grade, name in zip(paths, grades, choose_feedback_names(paths)):
        with open(directory / name, "x", encoding="utf-8", errors="replace") as file:
            print(format_details(path, grade, max_explanations=None), file=file)
        points = [
            None if grade.score is None else int(function_name not in grade.failures)
            for function_name in HOMEWORK_NAMES
        ]
        summary = format_summary(grade)
        summary = f"not graded: {summary}" if grade.score is None else summary
        rows.append([quote_path(path), grade.score, *points, summary, quote_path(name)])
    # Excel needs the byte-order mark of utf-8-sig to read names that are not ASCII.
    with open(
        directory / SCORES_NAME, "x", encoding="utf-8-sig", errors="replace", newline=""
    ) as file:
        csv.writer(file).writerows(rows)


def choose_feedback_names(paths: list[Path]) -> list[str]:
    """A distinct file name for each path, from the parts that they do not share."""
    directories = [Path(os.path.abspath(path)).parent.parts for path in paths]
    shared_count = len(os.path.commonprefix(directories))
    names: dict[str, str] = {}  # by lower case, as some file systems ignore case
    for path, parts in zip(paths, directories):
        stem = re.sub(r"[^\w.-]+", "_", "_".join([*parts[shared_count:], path.name]))
        stem = stem.encode()[:MAX_NAME_BYTES].decode(errors="ignore")
        candidates = (f"{stem}{f'-{k}' if k > 1 else ''}.txt" for k in count(1))
        name = next(name for name in candidates if name.casefold() not in names)
        names[name.casefold()] = name
    return list(names.values())


def quote_path(path: Path | str) -> str:
    """Put ./ before a relative path that a spreadsheet could take for a formula."""
    return str(path) if re.match(r"[\w./\\]", str(path)) else f"./{path}"
