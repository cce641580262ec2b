"""Recover from a student's code that blocks or ends its process.

The line limit cannot stop a single line that never finishes. So the worker process
records each task, such as a statement or a function, before it starts it. If the
process then ends, the parent starts another, in which that task raises TaskAborted.
"""

import faulthandler
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

TIMEOUT_SECONDS = 10  # for a statement or a function, which normally takes milliseconds
PACKAGE_TIMEOUT_FACTOR = 6  # importing a large package, or drawing with one, is slower


class TaskAborted(Exception):
    """The task ended an earlier worker. The message says how."""


class PackageTimeout(TaskAborted):
    """The task was busy in an installed package, so a faster computer might finish."""


class Watchdog:
    """The state that the parent and its workers share, in files in `directory`.

    Without a directory there is no worker process, and so no timeout.
    """

    def __init__(
        self, directory: Path | None = None, timeout: float = TIMEOUT_SECONDS
    ) -> None:
        self.directory, self.timeout = directory, timeout
        self.package_timeout = timeout * PACKAGE_TIMEOUT_FACTOR
        self.package_tasks: set[str] = set()  # those that are known to need it
        self.aborted: dict[str, TaskAborted] = {}
        self.current_task = "", 0.0  # its name and its timeout
        self.traceback_file: TextIO | None = None

    @contextmanager
    def run_task(self, task: str, is_import: bool = False) -> Iterator[None]:
        """In the worker: end the process if the block exceeds its timeout."""
        if task in self.aborted:
            raise self.aborted[task]
        outer_task = self.current_task
        uses_package = is_import or task in self.package_tasks
        self.set_task(task, self.package_timeout if uses_package else self.timeout)
        try:
            yield
        finally:
            self.set_task(*outer_task)

    def set_task(self, task: str, timeout: float) -> None:
        self.current_task = task, timeout
        if self.directory is None:
            return
        (self.directory / "task").write_text(f"{timeout} {task}", "utf-8")
        if not task:
            faulthandler.cancel_dump_traceback_later()
            return
        if self.traceback_file is None:
            self.traceback_file = (self.directory / "traceback").open("w")
        faulthandler.dump_traceback_later(timeout, file=self.traceback_file, exit=True)

    def record_ended_worker(self) -> bool:
        """In the parent: record why the worker ended. False if it was in no task."""
        task_path = self.directory / "task"
        text = task_path.read_text("utf-8") if task_path.exists() else ""
        timeout, _, task = text.partition(" ")
        if not task:
            return False
        traceback = (self.directory / "traceback").read_bytes()
        reason = f"did not finish within {float(timeout):g} seconds"
        if not traceback:
            self.aborted[task] = TaskAborted("ended the Python process")
        elif not re.search(rb"(site|dist)-packages", traceback):
            self.aborted[task] = TaskAborted(reason)
        elif float(timeout) > self.timeout:
            self.aborted[task] = PackageTimeout(reason)
        else:
            self.package_tasks.add(task)  # the next worker gives it longer
        task_path.unlink()
        return True
