"""Grade each submission in a separate process, and print the scores."""

import os
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from .grades import Grade, format_details, format_score, format_summary
from .grading import grade_submission
from .report import print_escaped
from .watchdog import TIMEOUT_SECONDS
from .worker import WorkerError, can_start_process, run_in_worker

# A container may have far fewer cores than it reports. With this many workers on one
# core, a correct function still finishes long before its timeout.
MAX_WORKER_COUNT = 4


def print_grades(paths: list[Path]) -> list[Grade]:
    """Print a report for one file or, for several, each row as soon as it is ready."""
    if len(paths) == 1:
        grade = grade_file(paths[0])
        print_escaped(format_details(paths[0], grade, max_explanations=1))
        return [grade]
    path_width, grades = max(len(str(path)) for path in paths), []
    with closing(grade_files(paths)) as results:
        for number, path in enumerate(paths, start=1):
            progress = f"Checking file {number} of {len(paths)}"
            show_progress(progress)
            grades.append(grade := next(results))
            show_progress(" " * len(progress))
            score, summary = format_score(grade), format_summary(grade)
            print_escaped(f"{path!s:{path_width}}  {score:>10}  {summary}".rstrip())
    return grades


def grade_files(paths: list[Path]) -> Iterator[Grade]:
    if not can_start_process():
        yield from map(grade_file, paths)
        return
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, MAX_WORKER_COUNT))
    try:
        yield from pool.map(grade_file, paths)
    finally:
        pool.shutdown(cancel_futures=True)  # after Ctrl-C, start no more files


def grade_file(path: Path, timeout: float = TIMEOUT_SECONDS) -> Grade:
    try:
        return run_in_worker(grade_submission, path.absolute(), timeout=timeout)
    except (WorkerError, OSError) as error:
        last_line = str(error).splitlines()[-1]
        return Grade({}, f"the check itself failed ({last_line}). Check the file alone")


def show_progress(text: str) -> None:
    """Overwrite the current line, if standard error is a terminal."""
    if sys.stderr.isatty():
        print(text, end="\r", file=sys.stderr, flush=True)
