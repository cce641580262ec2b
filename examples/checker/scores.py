"""Grade each submission in a separate process, and print the scores."""

import json
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from .cases import HOMEWORK_NAMES
from .faults import Fault
from .report import print_escaped
from .watchdog import TIMEOUT_SECONDS, Watchdog
from .worker import NOT_WRITTEN

MAX_NOTE_COUNT = 3  # printed for each submission
WORKER_VARIABLE = "LINREG_CHECK_WORKER"
WORKER_ENVIRONMENT = {WORKER_VARIABLE: "1", "MPLBACKEND": "Agg"}  # no Matplotlib window


class Grade(NamedTuple):
    faults: dict[str, Fault]  # by function, in the order of the homework
    notes: list[str]


def check_submissions(paths: list[Path]) -> bool:
    """Print a report for one file or a table for several. True means full marks."""
    if WORKER_VARIABLE in os.environ:
        sys.exit("A submission cannot start the check, which would repeat for ever.")
    if len(paths) == 1:
        grades = [grade_file(paths[0])]
        print_escaped(format_details(paths[0], grades[0]))
    else:
        grades = print_table(paths)
    return not any(grade.faults for grade in grades)


def grade_file(path: Path, timeout: float = TIMEOUT_SECONDS) -> Grade:
    """Run workers until one finishes. Each skips the task that ended the last one."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as directory:
        watchdog, grade_path = (
            Watchdog(Path(directory), timeout),
            Path(directory, "grade.json"),
        )
        arguments = [str(path.resolve()), directory, str(timeout)]
        while True:
            subprocess.run(
                [sys.executable, "-m", "checker.worker", *arguments],
                cwd=Path(__file__).resolve().parent.parent,
                env={**os.environ, **WORKER_ENVIRONMENT},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            )
            if grade_path.exists():
                break
            watchdog.abort_last_task()
        grade = json.loads(grade_path.read_bytes())
    faults = {name: Fault(*fault) for name, fault in grade["faults"].items()}
    return Grade(faults, grade["notes"])


def format_score(grade: Grade) -> str:
    return f"{len(HOMEWORK_NAMES) - len(grade.faults)} of {len(HOMEWORK_NAMES)}"


def format_details(path: Path, grade: Grade) -> str:
    """Every function's status, the explanation of the first failure, and the score."""
    lines = [f"Checking {path}"]
    name_width = max(map(len, HOMEWORK_NAMES))
    for name in HOMEWORK_NAMES:
        status = grade.faults[name].status if name in grade.faults else "ok"
        lines.append(f"  {name:{name_width}}  {status}")
    lines += [f"Note: {note}." for note in grade.notes[:MAX_NOTE_COUNT]]
    if grade.faults:
        # A function that has been attempted needs the explanation more.
        fault = min(
            grade.faults.values(), key=lambda fault: fault.status == NOT_WRITTEN
        )
        lines += ["", fault.text]
    return "\n".join([*lines, "", f"Score: {format_score(grade)}"])


def format_row(path: Path, path_width: int, grade: Grade) -> str:
    """The file, its score, the failed functions by status, and any notes."""
    names_by_status: dict[str, list[str]] = {}
    for name, fault in grade.faults.items():
        names_by_status.setdefault(fault.status, []).append(name)
    details = [
        f"{status}: {'all' if names == HOMEWORK_NAMES else ', '.join(names)}"
        for status, names in names_by_status.items()
    ]
    details += grade.notes[:MAX_NOTE_COUNT]
    row = f"{path!s:{path_width}}  {format_score(grade):>8}  {'; '.join(details)}"
    return row.rstrip()


def print_table(paths: list[Path]) -> list[Grade]:
    """Grade the files in parallel, and print each row as soon as it is ready."""
    path_width, grades = max(len(str(path)) for path in paths), []
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        futures = [pool.submit(grade_file, path) for path in paths]
        for number, (path, future) in enumerate(zip(paths, futures), start=1):
            progress = f"Checking file {number} of {len(paths)}"
            show_progress(progress)
            grades.append(future.result())
            show_progress(" " * len(progress))
            print_escaped(format_row(path, path_width, grades[-1]))
    finally:
        pool.shutdown(cancel_futures=True)  # after Ctrl-C, start no more files
    return grades


def show_progress(text: str) -> None:
    """Overwrite the current line, if standard error is a terminal."""
    if sys.stderr.isatty():
        print(text, end="\r", file=sys.stderr, flush=True)
