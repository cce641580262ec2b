"""Recover from a student's code that blocks or ends its process.

The line limit cannot stop a call such as time.sleep. So the worker process records each
task, which is a statement or a function, before it starts it. If the process then ends,
the parent starts another, which skips that task.
"""

import faulthandler
import json
from pathlib import Path

TIMEOUT_SECONDS = 10  # for each task: enough to import a large package


class Watchdog:
    """The state that the parent and its workers share, in files in `directory`."""

    def __init__(self, directory: Path, timeout: float) -> None:
        self.timeout = timeout
        self.task_path = directory / "task"
        self.timeout_path = directory / "timeout"
        self.aborted_path = directory / "aborted.json"
        self.aborted: dict[str, str] = {}  # the reason, for each task to skip
        if self.aborted_path.exists():
            self.aborted = json.loads(self.aborted_path.read_bytes())
        self.timeout_file = None

    def start_task(self, task: str) -> str:
        """In the worker: start the timer, or return the reason to skip the task."""
        if task in self.aborted:
            return self.aborted[task]
        self.task_path.write_text(json.dumps(task))
        self.timeout_file = self.timeout_file or self.timeout_path.open("w")
        faulthandler.dump_traceback_later(
            self.timeout, file=self.timeout_file, exit=True
        )
        return ""

    def abort_last_task(self) -> None:
        """In the parent: record why the worker ended in its last task."""
        task = json.loads(self.task_path.read_bytes())
        self.task_path.unlink()  # so that a worker that starts no task is an error
        if self.timeout_path.stat().st_size > 0:
            self.aborted[task] = f"did not finish within {self.timeout:g} seconds"
        else:
            self.aborted[task] = "ended the Python process"
        self.aborted_path.write_text(json.dumps(self.aborted))
