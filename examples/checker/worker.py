"""Call a function in a process of its own, which a student's code may block or end."""

import os
import pickle
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from .watchdog import TIMEOUT_SECONDS, Watchdog

# This imports little, as it runs for each submission. os._exit does not wait for any
# threads that the student's code has started.
WORKER_SCRIPT = """
import os, pickle, sys
directory, *sys.path[:0] = sys.argv[1:]
function, arguments = pickle.load(sys.stdin.buffer)
result = function(*arguments)
with open(os.path.join(directory, "result"), "wb") as file:
    pickle.dump(result, file)
os._exit(0)
"""
WORKER_ENVIRONMENT = {
    "MPLBACKEND": "Agg",  # Matplotlib opens no window
    "OMP_NUM_THREADS": "1",  # NumPy would start a thread for each core, in each worker
    "OPENBLAS_NUM_THREADS": "1",
    "PYTHONHASHSEED": "0",  # sets have the same order in every run
}


class WorkerError(Exception):
    """The worker failed outside a student's code."""


@cache
def can_start_process() -> bool:
    """False in a Python that runs inside a web browser, such as Pyodide."""
    try:
        subprocess.run([sys.executable, "-S", "-c", ""])
    except OSError:
        return False
    return True


def run_in_worker(
    function: Callable[..., Any], *arguments: Any, timeout: float = TIMEOUT_SECONDS
) -> Any:
    """Return function(watchdog, *arguments), called in a temporary directory."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        working_directory, result_path = Path(name, "scratch"), Path(name, "result")
        working_directory.mkdir()
        if not can_start_process():
            return run_in_directory(working_directory, function, Watchdog(), *arguments)
        watchdog = Watchdog(Path(name), timeout)
        import_directories = Path(__file__).resolve().parents[1:3]  # checker, linreg
        while True:
            with Path(name, "stderr").open("wb") as stderr:
                subprocess.run(
                    [sys.executable, "-c", WORKER_SCRIPT, name, *import_directories],
                    input=pickle.dumps((function, (watchdog, *arguments))),
                    cwd=working_directory,
                    env={**os.environ, **WORKER_ENVIRONMENT},
                    stdout=subprocess.DEVNULL,
                    stderr=stderr,
                )
            if result_path.exists():
                return pickle.loads(result_path.read_bytes())
            if not watchdog.record_ended_worker():
                text = Path(name, "stderr").read_text(errors="replace")
                raise WorkerError(text.strip() or "The Python process was ended.")


def run_in_directory(
    directory: Path, function: Callable[..., Any], *arguments: Any
) -> Any:
    original_directory = os.getcwd()
    os.chdir(directory)
    try:
        return function(*arguments)
    finally:
        os.chdir(original_directory)
