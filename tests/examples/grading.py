"""Shared by the tests of the homework check."""

import json
import tempfile
from pathlib import Path

from examples.checker.grading import grade_submission
from examples.checker.watchdog import Watchdog
from examples.checker.worker import run_in_directory

from ..support import ROOT, BaseTestCase
from .editing import CHECK_SCRIPT, run_python

WRONG_ERRORS = "return [y_i - h_i for h_i, y_i in zip(predict(X, theta), y)]"


def make_notebook(*sources):
    cells = [{"cell_type": "markdown", "source": ["# My homework"]}]
    cells += [{"cell_type": "code", "source": s.splitlines(True)} for s in sources]
    return json.dumps({"cells": cells})


class HomeworkTestCase(BaseTestCase):
    def setUp(self):
        directory = tempfile.TemporaryDirectory()
        self.addCleanup(directory.cleanup)
        self.directory = Path(directory.name)

    def write_file(self, content, name="homework.py"):
        path = self.directory / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content, encoding="utf-8")
        return path

    def grade(self, content):
        """Grade a script's source, or a notebook's list of cells, in this process."""
        if isinstance(content, list):
            path = self.write_file(make_notebook(*content), "homework.ipynb")
        else:
            path = self.write_file(content)
        return run_in_directory(self.directory, grade_submission, Watchdog(), path)

    def assert_failures(self, content, expected):
        """Assert the status of each function that fails."""
        failures, not_graded_cause = self.grade(content)
        actual = {name: failure.status for name, failure in failures.items()}
        self.assertEqual((actual, not_graded_cause), (expected, ""), failures)

    def assert_explained(self, content, name, pattern):
        self.assertRegex(self.grade(content).failures[name].text, pattern)

    def run_check(self, *arguments):
        return run_python(self.directory, ROOT / CHECK_SCRIPT, *arguments)
