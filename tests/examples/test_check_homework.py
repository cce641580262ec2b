"""With paths, check_formulas.py scores each homework function in isolation."""

import ast
import doctest
import io
import json
import random
import sys
import tempfile
import unittest
from contextlib import redirect_stderr, redirect_stdout
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

from examples.checker.scores import check_submissions, grade_file
from examples.checker.submission import Submission
from examples.checker.worker import grade_submission

from ..support import ROOT, BaseTestCase, make_data
from .editing import CHECK_SCRIPT, run_python
from .mutants import generate_mutants
from .solutions import LOOP_BODIES, NUMPY_SOLUTION, SOLUTION, TEMPLATE, fill_template

NO_WATCHDOG = SimpleNamespace(start_task=lambda task: "", aborted={})
WRONG_ERRORS = "return [y_i - h_i for h_i, y_i in zip(predict(X, theta), y)]"


def make_notebook(*sources):
    cells = [{"cell_type": "markdown", "source": ["# My homework"]}]
    cells += [{"cell_type": "code", "source": s.splitlines(True)} for s in sources]
    return json.dumps({"cells": cells})


def probe_function(source, name):
    """What a function returns or raises, on a problem that the check does not use."""
    X, y = make_data(6, 4)
    theta = [0.3, -1.2, 2.1, 0.7, 4]
    values = {"X": X, "y": y, "theta": theta, "x": X[0], "a": X[1], "b": X[2]}
    values |= {"slope": y[:5], "alpha": 0.3, "iterations": 3}
    namespace = {}
    exec(source, namespace)
    code = namespace[name].__code__
    try:
        return namespace[name](*map(values.get, code.co_varnames[: code.co_argcount]))
    except Exception as error:
        return repr(error)


class HomeworkTestCase(BaseTestCase):
    def setUp(self):
        directory = tempfile.TemporaryDirectory()
        self.addCleanup(directory.cleanup)
        self.addCleanup(sys.modules.pop, "submission", None)
        self.directory = Path(directory.name)

    def write_file(self, content, name="homework.py"):
        path = self.directory / name
        path.write_text(content, encoding="utf-8")
        return path

    def grade_in_process(self, content, name="homework.py"):
        """Return the status of each function that fails, and the notes."""
        submission = Submission(self.write_file(content, name), NO_WATCHDOG)
        faults = grade_submission(submission)
        return {name: fault.status for name, fault in faults.items()}, submission.notes

    def assert_failures(self, content, expected):
        self.assertEqual(self.grade_in_process(content)[0], expected)

    def run_check(self, *arguments):
        return run_python(self.directory, ROOT / CHECK_SCRIPT, *arguments)


class Template(HomeworkTestCase):
    def test_has_ten_unwritten_functions_and_no_imports(self):
        _, *statements = ast.parse(TEMPLATE).body
        self.assertEqual([node.name for node in statements], list(LOOP_BODIES))
        self.assert_failures(TEMPLATE, dict.fromkeys(LOOP_BODIES, "not written yet"))

    def test_docstring_examples_match_a_correct_solution(self):
        namespace = {}
        exec(SOLUTION, namespace)
        for name in LOOP_BODIES:
            [example] = doctest.DocTestParser().get_examples(namespace[name].__doc__)
            self.assertEqual(eval(example.source, namespace), eval(example.want))


class Isolation(HomeworkTestCase):
    def test_each_mutant_that_changes_a_result_costs_exactly_its_own_point(self):
        solution = ast.unparse(ast.parse(SOLUTION))
        for name in LOOP_BODIES:
            expected, killed_count = probe_function(solution, name), 0
            bodies = list(generate_mutants(solution, name))
            for body in random.Random(0).sample(bodies, min(12, len(bodies))):
                source = fill_template(solution, **{name: body})
                is_equivalent = probe_function(source, name) == expected
                with self.subTest(body):
                    actual = list(self.grade_in_process(source)[0])
                    self.assertEqual(actual, [] if is_equivalent else [name])
                killed_count += not is_equivalent
            self.assertGreater(killed_count, 0)

    def test_independent_mistakes_each_cost_one_point(self):
        source = fill_template(
            SOLUTION, dot="return a[0] * b[0]", errors=WRONG_ERRORS, step="return 1 / 0"
        )
        self.assert_failures(
            source, {"dot": "wrong", "errors": "wrong", "step": "raises an error"}
        )

    def test_callers_of_an_unwritten_function_pass(self):
        for body in "raise NotImplementedError", "pass", "...":
            source = fill_template(SOLUTION, dot=body, gradient=body)
            self.assert_failures(
                source, dict.fromkeys(["dot", "gradient"], "not written yet")
            )

    def test_function_that_calls_a_later_wrong_one_passes(self):
        source = fill_template(
            SOLUTION,
            hypothesis="return predict([x], theta)[0]",
            predict="return [dot(x, theta) for x in X]",
        )
        self.assert_failures(source, {"predict": "wrong"})

    def test_mutated_argument_and_reordered_parameters_are_wrong(self):
        source = fill_template(
            SOLUTION, hypothesis="x.insert(0, 1)\nreturn dot(theta, x)"
        )
        self.assert_failures(source, {"hypothesis": "wrong"})
        source = SOLUTION + "def cost(theta, X, y):\n    return 0"
        self.assert_failures(source, {"cost": "wrong"})

    def test_endless_loop_input_and_exit_cost_only_their_function(self):
        loop = "while True:\n  try:\n    a[0]\n  except Exception:\n    pass"
        for body, status in [
            (loop, "endless loop"),
            ("return input('a?')", "calls input()"),
            ("import sys\nsys.exit()", "calls exit()"),
        ]:
            self.assert_failures(fill_template(SOLUTION, dot=body), {"dot": status})


class Styles(HomeworkTestCase):
    def test_loops_helpers_lambdas_tuples_and_renamed_parameters_pass(self):
        self.assert_failures(SOLUTION, {})
        source = fill_template(
            SOLUTION,
            dot="pass",
            hypothesis="pass",
            predict="return tuple(hypothesis(x, theta) for x in X)",
            step="for j, s in enumerate(slope):\n  theta[j] -= alpha * s\nreturn theta",
        )
        source += (
            "import math\n"
            "X0 = 1\n"
            "dot = lambda u, v: math.fsum(p * q for p, q in zip(u, v))\n"
            "def add_intercept(x: Vector):\n    return [X0, *x]\n"
            "def hypothesis(row, w):\n    return dot(w, add_intercept(row))\n"
        )
        self.assert_failures(source, {})

    @unittest.skipUnless(find_spec("numpy"), "NumPy is not installed")
    def test_numpy_solution_passes_and_a_mistake_costs_one_point(self):
        for old, new, expected in [
            ("", "", []),
            ("predict(X, theta) - y", "predict(X, theta) + y", ["errors"]),
            ("dot = np.dot", "dot = np.add", ["dot"]),
            ("errors(X, y, theta) / len(y)", "errors(X, y, theta)", ["gradient"]),
        ]:
            grade = grade_file(self.write_file(NUMPY_SOLUTION.replace(old, new)))
            self.assertEqual(list(grade.faults), expected)

    def test_scratch_code_costs_nothing(self):
        scratch = (
            "cost = cost([[1]], [2], [0, 0])\n"
            "for step in range(3):\n    print(step)\n"
            "sum = 0\n"
            "from math import fsum\n"
            "def dot(a, b):\n    return fsum(p * q for p, q in zip(a, b))\n"
            "fsum = 0\n"
            "from operator import add as dot\n"
            "gradient = lambda theta: theta\n"
            "data = open('no such file')\n"
            "if __name__ == '__main__':\n    1 / 0\n"
        )
        source = "print(cost([[1]], [2], [0, 0]))\n" + SOLUTION + scratch
        self.assertEqual(self.grade_in_process(source), ({}, []))

    def test_interrupted_scratch_code_is_noted_and_costs_nothing(self):
        for scratch, note in [
            ("while True:\n    pass", "endless loop"),
            ("name = input()", "called input()"),
            ("raise SystemExit", "called exit()"),
            ("import no_such_module", "No module named"),
        ]:
            failures, [actual] = self.grade_in_process(f"{scratch}\n{SOLUTION}")
            self.assertEqual(failures, {})
            self.assertIn("line 1 of homework.py", actual)
            self.assertIn(note, actual)

    def test_imported_functions_earn_nothing(self):
        failures, _ = self.grade_in_process(TEMPLATE + "from linreg import *")
        self.assertEqual(list(failures), list(LOOP_BODIES))

    def test_magics_and_failing_cells_cost_nothing(self):
        notebook = make_notebook(
            "%matplotlib inline\n!pip list\nfiles = !ls\nlen?",
            f"%%time\n{SOLUTION}",
            "print(undefined)",
            "some prose in a code cell",
            "for _ in range(2):\n    %time pass",
        )
        failures, notes = self.grade_in_process(notebook, "a.ipynb")
        self.assertEqual(failures, {})
        self.assertRegex(
            " ".join(notes), r"^line 1 of code cell 4 has a syntax error [^;]*$"
        )

    def test_later_definition_replaces_an_earlier_one(self):
        source = fill_template(SOLUTION, dot="return 0") + (
            "def fsum(values):\n    return 0\n"
            "from math import fsum\n"
            "dot = lambda a, b: fsum(p * q for p, q in zip(a, b))\n"
        )
        self.assert_failures(source, {})

    def test_invalid_scratch_code_in_a_script_costs_nothing(self):
        for scratch in [
            "pip install numpy",
            '"""Some text\nfrom a notebook: $\\underset{a}{b}$\n"""',
            ">>> dot([1], [2])\n2",
            "!pip install \\\n    numpy",
            "print((1",
        ]:
            source = SOLUTION.replace("def cost(", f"{scratch}\ndef cost(")
            self.assert_failures(source + scratch, {})

    def test_syntax_error_in_a_cell_costs_only_the_functions_in_it(self):
        without_cost = fill_template(SOLUTION, cost="pass")
        notebook = make_notebook(without_cost, "def cost(X, y, theta)\n    return 0")
        failures, _ = self.grade_in_process(notebook, "a.ipynb")
        self.assertEqual(failures, {"cost": "syntax error"})


class Reports(HomeworkTestCase):
    def test_one_file_lists_all_ten_and_explains_the_first_failure(self):
        path = self.write_file(fill_template(SOLUTION, errors=WRONG_ERRORS), "Zoë.py")
        status, output = self.run_check(path.name)
        self.assertEqual((status, output.count("  ok\n")), (1, 9))
        self.assertRegex(
            output,
            r"(?s)  errors +wrong\n.*errors is wrong.*errors\(X=.*It gave \[-1.0, "
            r".*right answer is \[1, 4, 3\].*Look at errors in Zoë.py.*9 of 10\n$",
        )

    def test_exit_status_is_0_only_for_full_marks(self):
        solution, template = (
            self.write_file(SOLUTION),
            self.write_file(TEMPLATE, "t.py"),
        )
        self.assertEqual(self.run_check(solution)[0], 0)
        self.assertEqual(self.run_check(solution, solution)[0], 0)
        self.assertEqual(self.run_check(solution, template)[0], 1)

    def test_several_files_get_one_row_each(self):
        expected = {
            "a.py": (SOLUTION, "10 of 10$"),
            "b.py": (
                SOLUTION.replace("(2 * len(y))", "(2 * len(y)"),
                "9 of 10  syntax error: cost; line .* of b.py",
            ),
            "c.py": (
                fill_template(SOLUTION, cost="return input()"),
                r"9 of 10  calls input\(\): cost$",
            ),
            "d.ipynb": ("not JSON", "0 of 10  unreadable: all; cannot read"),
            "e.ipynb": (
                make_notebook(fill_template(SOLUTION, dot="return 0", step="pass")),
                "8 of 10  wrong: dot; not written yet: step$",
            ),
        }
        for name, (content, _) in expected.items():
            self.write_file(content, name)
        rows = self.run_check("*")[1].splitlines()
        for row, (name, (_, pattern)) in zip(rows, expected.items(), strict=True):
            self.assertRegex(row, f"^{name} +{pattern}")

    def test_terminal_shows_progress(self):
        paths, stderr = [self.write_file(SOLUTION)] * 2, io.StringIO()
        with (
            redirect_stdout(io.StringIO()),
            redirect_stderr(stderr),
            patch.object(stderr, "isatty", return_value=True),
        ):
            check_submissions(paths)
        self.assertIn("file 2 of 2", stderr.getvalue())

    def test_missing_or_unsupported_path_is_an_error(self):
        solution = self.write_file(SOLUTION)
        for argument, message in (
            ("no_such_file.py", "no file"),
            (".", "not a .py file"),
        ):
            status, output = self.run_check(solution, argument)
            self.assertEqual(status, 2)
            self.assertIn(message, output)

    def test_blocked_or_ended_process_costs_only_the_function_that_did_it(self):
        source = fill_template(SOLUTION, dot="time.sleep(60)", cost="os._exit(0)")
        path = self.write_file(f"import os, time\nos._exit(0)\n{source}")
        faults, notes = grade_file(path, timeout=1.5)
        self.assertEqual(
            {name: fault.text for name, fault in faults.items()},
            {
                "dot": "dot did not finish within 1.5 seconds.",
                "cost": "cost ended the Python process.",
            },
        )
        self.assertEqual(notes, ["line 2 of homework.py ended the Python process"])

    def test_scratch_code_writes_no_file_beside_the_submission(self):
        path = self.write_file(SOLUTION + "open('homework.py', 'w').close()")
        self.assertEqual(self.run_check(path.name)[0], 0)
        self.assertEqual(list(self.directory.iterdir()), [path])
        self.assertIn("def dot", path.read_text(encoding="utf-8"))
