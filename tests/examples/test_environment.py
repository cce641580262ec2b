"""A score never depends on the computer, or on the way that the check is started."""

import io
import math
import os
import sys
import time
from contextlib import redirect_stdout
from unittest.mock import patch

from examples.checker.scores import MAX_WORKER_COUNT, grade_file, print_grades
from examples.checker.worker import can_start_process

from ..support import ROOT
from .editing import CHECK_SCRIPT, run_python, starmap_in_parallel
from .grading import HomeworkTestCase
from .notebooks import use_half
from .solutions import SOLUTION, TEMPLATE, fill_template

TIMEOUT = 1  # seconds
RUN_IN_IPYTHON = """
import builtins, runpy, sys
builtins.get_ipython = None
sys.argv = sys.argv[1:]
runpy.run_path(sys.argv[0], run_name="__main__")
"""
BUSY_PACKAGE = """
def __getattr__(name):
    while name == "half":
        pass
    raise AttributeError
"""
SLOW_PYPLOT = "def pause(seconds):\n    while True: pass\nshow = draw = savefig = pause"


class Packages(HomeworkTestCase):
    def install_module(self, name, source):
        self.write_file(source, f"site-packages/{name}.py")
        environment = {"PYTHONPATH": str(self.directory / "site-packages")}
        patcher = patch.dict(os.environ, environment)
        patcher.start()
        self.addCleanup(patcher.stop)

    def assert_not_graded(self, grade, pattern):
        self.assertEqual((grade.score, grade.failures), (None, {}))
        self.assertRegex(grade.not_graded_cause, pattern)

    def test_missing_package_that_is_needed_gives_no_score(self):
        for source in [
            "import absent\n" + use_half("absent.half"),
            "from absent import *\n" + use_half("half"),
            fill_template(SOLUTION, dot="pass") + "from absent import dot",
            "import absent\ndef half(): return 0\nhalf = absent.wrap(half)\n"
            + use_half("half()"),
            "import absent\nHALF = absent.half\n" + use_half(),
            fill_template(SOLUTION, dot="import absent\nreturn absent.dot(a, b)"),
            "try:\n    import absent\nexcept ImportError:\n    absent = None\n"
            + use_half("absent.half"),
        ]:
            self.assert_not_graded(self.grade(source), "No module named 'absent'")

    def test_missing_package_that_is_not_needed_costs_nothing(self):
        source = "import absent, math\nfrom math import *\nfrom absent import *\n"
        source += use_half("sqrt(math.pow(0.5, 2))")
        self.assert_failures(source, {})
        wrong = fill_template(source, dot="return 1 / 0")
        self.assert_failures(wrong, {"dot": "raises an error"})

    def test_mistake_beside_a_missing_package_still_gets_its_score(self):
        optional = (
            "try:\n    from absent import log\nexcept ImportError:\n    log = id\n"
        )
        for source in [
            optional + use_half("(log(0) and y[99])"),
            "import absent\n" + use_half("(y[99] or absent.plot())"),
            use_half("m") + "from absent import upload\nm = len(upload())",
            "%run elsewhere/absent.py\n" + use_half("misspelled"),
        ]:
            self.assert_failures(source, {"cost": "raises an error"})

    def test_misspelled_name_in_an_import_is_the_students_mistake(self):
        source = "from math import root\n" + use_half("root(0.25)")
        self.assert_failures(source, {"cost": "raises an error"})

    def test_function_of_a_later_python_gives_full_marks_or_no_score(self):
        source = "import math\n" + fill_template(
            SOLUTION, dot="return math.sumprod(a, b)"
        )
        expected = 10 if hasattr(math, "sumprod") else None
        self.assertEqual(self.grade(source).score, expected)

    @patch("examples.checker.watchdog.PACKAGE_TIMEOUT_FACTOR", 2)
    def test_slow_or_broken_package_gives_full_marks_or_no_score(self):
        self.install_module(
            "slow", f"import time\ntime.sleep({TIMEOUT * 1.1})\nhalf = 0.5"
        )
        self.install_module("broken", "import os\nos._exit(1)")
        self.install_module(
            "busy",
            BUSY_PACKAGE,
        )
        slow, broken, busy = starmap_in_parallel(
            grade_file,
            [
                (
                    self.write_file(
                        f"import {name}\n" + use_half(f"{name}.half"), f"{k}.py"
                    ),
                    TIMEOUT,
                )
                for k, name in enumerate(["slow", "broken", "busy"])
            ],
        )
        self.assertEqual(slow.score, 10)
        self.assert_not_graded(broken, "importing broken ended the Python process")
        self.assert_not_graded(busy, "cost did not finish.* in an installed package")

    def test_pyplot_neither_pauses_nor_draws(self):
        self.install_module("matplotlib/__init__", "")
        self.install_module("matplotlib/pyplot", SLOW_PYPLOT)
        source = "from matplotlib import pyplot as plt\n"
        source += use_half("(plt.pause(0.05) or 0.5)")
        self.assertEqual(grade_file(self.write_file(source)).score, 10)

    def test_unreadable_file_gives_no_score(self):
        for name, content in [
            ("latin.py", "# é\n".encode("latin-1") + SOLUTION.encode()),
            ("wide.py", SOLUTION.encode("utf-16-le")),
            ("old.ipynb", b'{"nbformat": 3, "worksheets": []}'),
            ("list.ipynb", b"[]"),
        ]:
            (path := self.directory / name).write_bytes(content)
            self.assert_not_graded(grade_file(path), f"cannot read {name}.* Save it as")


class Processes(HomeworkTestCase):
    def test_blocked_or_ended_process_costs_only_the_function_that_did_it(self):
        source = fill_template(
            SOLUTION,
            hypothesis="return predict([x], theta)[0]",
            predict="time.sleep(60)",
            cost="os._exit(0)",
        )
        path = self.write_file(f"import os, time\nos._exit(0)\n{source}")
        failures = grade_file(path, TIMEOUT).failures
        self.assertEqual(
            {name: failure.text for name, failure in failures.items()},
            {
                "predict": "predict did not finish within 1 seconds.",
                "cost": "cost ended the Python process.",
            },
        )

    def test_file_that_a_function_writes_is_not_left_beside_the_submission(self):
        path = self.write_file(use_half("(open('homework.py', 'w').close() or 0.5)"))
        self.assertEqual(self.run_check(path.name)[0], 0)
        self.assertEqual(list(self.directory.iterdir()), [path])
        self.assertIn("def dot", path.read_text(encoding="utf-8"))

    def test_workers_are_limited_whatever_the_core_count(self):
        with (
            patch("os.cpu_count", return_value=24),
            patch("examples.checker.scores.ThreadPoolExecutor") as pool_class,
            redirect_stdout(io.StringIO()),
        ):
            pool_class.return_value.map = map
            print_grades([self.write_file(TEMPLATE)] * 2)
        pool_class.assert_called_once_with(MAX_WORKER_COUNT)

    def test_python_without_processes_or_threads_gives_scores_and_is_restored(self):
        def get_state():
            return os.getcwd(), list(sys.path), time.sleep, sys.modules.get("linreg")

        paths = [self.write_file(SOLUTION), self.write_file(TEMPLATE, "empty.py")]
        expected_state = get_state()
        can_start_process.cache_clear()
        self.addCleanup(can_start_process.cache_clear)
        with (
            patch("subprocess.Popen", side_effect=OSError),
            patch("threading.Thread.start", side_effect=RuntimeError),
            redirect_stdout(io.StringIO()),
        ):
            scores = [grade.score for grade in print_grades(paths)]
        self.assertEqual((scores, get_state()), ([10, 0], expected_state))

    def test_environment_variables_do_not_change_the_score(self):
        path = self.write_file(use_half("(0.5 if '\\d' else 0)"))
        variables = {"PYTHONSAFEPATH": "1", "PYTHONWARNINGS": "error"}
        with patch.dict(os.environ, variables):
            self.assertRegex(self.run_check(path)[1], "Score: 10 of 10\n$")

    def test_submission_sees_no_command_line_arguments(self):
        source = "import sys\n" + use_half("len(sys.argv) / 2")
        self.assertEqual(grade_file(self.write_file(source)).score, 10)

    def test_ipython_gets_no_system_exit(self):
        arguments = "-c", RUN_IN_IPYTHON, ROOT / CHECK_SCRIPT, self.write_file(TEMPLATE)
        status, output = run_python(self.directory, *arguments)
        self.assertEqual(status, 0)
        self.assertRegex(output, "Score: 0 of 10\n$")
