"""Run the check with no path on many edited packages, in a few long-lived processes."""

import io
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout
from multiprocessing import get_context
from unittest.mock import patch

from examples.check_formulas import isolate_imports
from examples.checker.package import check_package


def create_pool():
    return ProcessPoolExecutor(mp_context=get_context("spawn"))


def check_copy(directory):
    """Return the exit status and the output of the check, for a copy of the project."""
    with (
        isolate_imports("linreg"),
        patch("sys.path", [str(directory), *sys.path]),
        patch("examples.checker.worker.can_start_process", return_value=False),
        redirect_stdout(io.StringIO()) as output,
    ):
        is_correct = check_package()
    return 0 if is_correct else 1, output.getvalue()
