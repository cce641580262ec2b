"""With no path, check_formulas.py passes correct bodies and names a wrong one."""

import math
import random
import re
import textwrap
from fractions import Fraction
from functools import partial
from itertools import islice

import linreg

from ..support import ROOT, BaseTestCase, make_data
from .batch import check_copy, create_pool
from .bodies import CORRECT, ONE_FEATURE, TWO_FEATURES, WRONG_RESULTS
from .editing import (
    CHECK_SCRIPT,
    FILE_NAMES,
    copy_project,
    import_edited_package,
    replace_text,
    run_python,
    starmap_in_parallel,
)
from .mutants import generate_mutants

ORDER = [
    *("dot", "columns", "hypothesis", "predict", "errors", "cost", "gradient", "step"),
    *("descend", "take_steps", "compute_gram_matrix", "build_normal_equations"),
    *("normal_equation", "fit"),
]
# A notebook runs the check, has a file edited, and runs the check again.
NOTEBOOK = """
import os, pathlib, runpy, sys, linreg

def get_state():
    modules = {k: v for k, v in sys.modules.items() if k.startswith(("lin", "check"))}
    hooks = input, sys.breakpointhook, sys.gettrace(), sys.stdout, sys.stderr
    return modules, list(sys.path), dict(os.environ), hooks

def run_check():
    try:
        runpy.run_path("examples/check_formulas.py", run_name="__main__")
    except SystemExit as stop:
        print(stop)

before, file = get_state(), pathlib.Path("linreg/cost.py")
run_check()
file.write_bytes(file.read_bytes().replace(b"/ (2 * m)", b"/ m"))
run_check()
print("Unchanged:", get_state() == before, linreg.cost([1], [2], [0, 0]))
"""


def probe_package(package):
    """Yield what a package returns or raises, on problems that are not cases."""
    X, y = make_data(7, 2)
    theta = [0.3, -1.2, 2.1]
    calls = [
        partial(package.hypothesis, X[0], theta),
        partial(package.predict, X, theta),
        partial(package.errors, X, y, theta),
        partial(package.cost, X, y, theta),
        partial(package.gradient, X, y, theta),
        partial(package.step, theta, y[:3], Fraction(1, 7)),
        lambda: list(islice(package.descend(lambda t: t[::-1], theta, 0.3), 4)),
        partial(package.normal_equation, X, y),
        lambda: vars(package.fit(X, y, alpha=0.3, iterations=4, theta=theta)),
        lambda: vars(package.fit(X, y, iterations=4, theta=theta)),
        lambda: package.fit(X, y, alpha=9),
        lambda: package.fit(X, y, alpha=9, iterations=1000),
        lambda: summarize_run(package.fit(X, y, alpha=0.3)),
        lambda: summarize_run(package.fit(X, y)),
    ]
    for call in calls:
        try:
            yield repr(call())
        except Exception as error:
            yield f"{error} {getattr(error, 'run', '')}"


def summarize_run(run):
    """The start and end of a run to convergence. Its exact length is not specified."""
    return run.path[0], [round(t, 8) for t in run.theta], run.converged, run.alpha


class PackageCheck(BaseTestCase):
    @classmethod
    def setUpClass(cls):
        cls.pool = create_pool()
        cls.addClassCleanup(cls.pool.shutdown)

    def check_in_pool(self, directory):
        return self.pool.submit(check_copy, directory).result()

    def run_check(self, directory, wrong_name=None):
        """Assert that the check stops at `wrong_name`, and return its output."""
        status, output = self.check_in_pool(directory)
        expected = ORDER[: ORDER.index(wrong_name)] if wrong_name else ORDER
        passed_lines = " ".join(re.findall(r"(?m)^  ok  (.+)$", output))
        self.assertEqual(re.findall(r"\w+", passed_lines), expected, output)
        self.assertEqual(status, 1 if wrong_name else 0)
        self.assertIn((directory / "linreg").as_uri(), output)
        row_counts = [math.ceil(len(line) / 80) or 1 for line in output.splitlines()]
        self.assertLess(sum(row_counts), 24, output)  # one screen
        if wrong_name:
            report = (
                rf"(?s){wrong_name} is wrong.*\n    {wrong_name}\(.*The right answer"
            )
            self.assertRegex(output, report)
            self.assertIn(f"Look at {wrong_name} in {FILE_NAMES[wrong_name]}", output)
        return output

    def check_wrong_body(self, name, body):
        with copy_project(**{name: body}) as directory:
            return self.run_check(directory, name)

    def check_edit(self, file_name, old, new, wrong_name=None, **bodies):
        with copy_project(**bodies) as directory:
            replace_text(directory / "linreg" / file_name, old, new)
            return self.run_check(directory, wrong_name)

    def assert_reports_contain(self, text, bodies):
        for output in starmap_in_parallel(self.check_wrong_body, bodies):
            self.assertIn(text, output)

    def test_every_function_of_the_reading_path_is_checked(self):
        self.assertEqual({*ORDER}, {*FILE_NAMES})

    def test_correct_bodies_pass_and_their_output_is_hidden(self):
        def check_correct_body(name, body):
            with copy_project(**{name: body}) as directory:
                self.assertNotIn("θ is", self.run_check(directory))

        starmap_in_parallel(check_correct_body, CORRECT)

    def test_wrong_bodies_are_named(self):
        self.assert_reports_contain(
            "It gave", ONE_FEATURE + TWO_FEATURES + WRONG_RESULTS
        )

    def test_report_has_the_call_the_result_and_the_explanation(self):
        self.assertRegex(
            self.check_wrong_body("cost", dict(ONE_FEATURE)["cost"]),
            r"(?s)cost\(X=\[\[2, 1\], .*theta=\[-9, 2.5, 3\]\)\n"
            r"It gave 25.9375 .*answer is 4.5625:.*/ \(2\*4\) = 36.5/8",
        )

    def test_printed_call_can_be_pasted_into_python(self):
        def paste_call(name, body, expected):
            output = self.check_wrong_body(name, body)
            source = textwrap.dedent(re.search(r"(?s)was:\n(.*?)\nIt ", output)[1])
            *imports, call = source.splitlines()
            code = "\n".join([*imports, f"print(repr({call}))"])
            self.assertRegex(run_python(ROOT, "-c", code)[1], expected)

        starmap_in_parallel(
            paste_call,
            [
                ("dot", "return 0", r"^23\n$"),
                ("dot", "return sum(map(mul, a, b), 0.0)", r"^Decimal\('9.5'\)"),
                ("columns", "return X", r"^\[\[1, 1, 1\], \[1, 2, 4\]\]"),
                ("descend", "yield theta", "^<generator"),
            ],
        )

    def test_only_the_first_of_several_wrong_functions_is_named(self):
        with copy_project(**dict(ONE_FEATURE[2:])) as directory:
            self.run_check(directory, "errors")

    def test_first_empty_body_is_named_when_all_later_ones_are_empty_too(self):
        def check_empty_bodies(index, name):
            advice = "Use yield" if name == "descend" else "It returned nothing"
            with copy_project(**dict.fromkeys(ORDER[index:], "pass")) as directory:
                self.assertIn(advice, self.run_check(directory, name))

        starmap_in_parallel(check_empty_bodies, enumerate(ORDER))

    def test_sampled_mutants_are_named_or_change_no_result(self):
        def is_named(name, body):
            with copy_project(**{name: body}) as directory:
                return f"\n{name} is wrong" in self.check_in_pool(directory)[1]

        expected, rng, mutants = list(probe_package(linreg)), random.Random(0), []
        for name in ORDER:
            source = (ROOT / "linreg" / FILE_NAMES[name]).read_text(encoding="utf-8")
            bodies = list(generate_mutants(source, name))
            mutants += [
                (name, body) for body in rng.sample(bodies, min(4, len(bodies)))
            ]
        named = set()
        for (name, body), is_killed in zip(
            mutants, starmap_in_parallel(is_named, mutants)
        ):
            if is_killed:
                named.add(name)
                continue
            with self.subTest(body), import_edited_package(**{name: body}) as package:
                self.assertEqual(list(probe_package(package)), expected)
        self.assertEqual(named, {*ORDER})

    def test_sum_that_starts_at_a_float_is_told_to_start_at_0(self):
        gram_body = "return [[0.0 + dot(a, b) for b in vectors] for a in vectors]"
        self.assert_reports_contain(
            "start at 0, not at 0.0",
            [
                ("dot", "return sum(map(mul, a, b), 0.0)"),
                ("compute_gram_matrix", gram_body),
            ],
        )

    def test_output_of_a_wrong_body_is_shown(self):
        output = self.check_wrong_body("cost", "print('m is', len(y))\nreturn 1")
        self.assertIn("It printed:\n    m is 3\nIt gave 1 ", output)
        body = "for k in range(50): print(k, 'θ' * 500)\n1 / 0"
        output = self.check_wrong_body("cost", body)
        self.assertRegex(output, "(?s)printed 50 lines.* 49 θ.*ZeroDivisionError")

    def test_infinite_loop_is_stopped(self):
        self.assert_reports_contain(
            "may never end",
            [
                ("dot", "i = 0\nwhile i < 2:\n    total = a[i] * b[i]"),
                ("descend", "while True:\n    slope = gradient_of(theta)"),
                ("errors", "e = []\nwhile y:\n    e.append(y[0])\n    print(e)"),
                ("cost", "def loop():\n    while y:\n        m = 0\nreturn loop()"),
            ],
        )

    def test_blocked_function_is_named_after_the_timeout(self):
        script = "import examples.checker.package as p; p.check_package(timeout=1)"

        def check_blocked(body):
            with copy_project(predict=body) as directory:
                return run_python(directory, "-c", script)[1]

        bodies = [("while True: pass",), ("import time; time.sleep(60)",)]
        for output in starmap_in_parallel(check_blocked, bodies):
            self.assertRegex(
                output,
                "(?s)ok  dot, columns, hypothesis\n.*predict is wrong.*"
                "(within 1 seconds|may never end).*predict in hypothesis.py",
            )

    def test_syntax_error_is_shown_with_its_line(self):
        with copy_project() as directory:
            replace_text(directory / "linreg" / "cost.py", "(2 * m)", "(2 * m")
            status, output = run_python(directory.anchor, directory / CHECK_SCRIPT)
        self.assertEqual(status, 1)
        self.assertRegex(output, r'(?s)cost.py", line \d+.*SyntaxError')

    def test_notebook_checks_the_saved_files_and_keeps_its_state(self):
        with copy_project() as directory:
            self.assertRegex(
                run_python(directory, "-c", NOTEBOOK)[1],
                "(?s)Every formula.*\ncost is wrong.*Unchanged: True 2.0",
            )

    def test_error_is_reported_with_the_line_of_the_body(self):
        def check_line(name, line, error_name):
            with copy_project(**{name: line}) as directory:
                output = self.run_check(directory, name)
                number, file = re.search(r"line (\d+) of (\S+):", output).groups()
                source = (directory / "linreg" / file).read_text(encoding="utf-8")
            self.assertIn(f"It raised {error_name}", output)
            self.assertEqual(source.splitlines()[int(number) - 1].strip(), line)
            self.assertIn(line, output)

        starmap_in_parallel(
            check_line,
            [
                ("hypothesis", "return theta[0] + theta[1] * x", "TypeError"),
                ("cost", "return hypothesis(X, θ)", "NameError"),
                ("gradient", "return errors(X, y=theta, theta=0)", "TypeError"),
                ("step", "return dot(alpha, slope)", "TypeError"),  # in vectors.py
            ],
        )

    def test_mutated_argument_is_named_even_if_the_result_is_correct(self):
        def check_mutation(name, parameter, body):
            advice = f"(?s)changed its argument {parameter} .*a new list"
            self.assertRegex(self.check_wrong_body(name, body), advice)

        loop = "e = errors(X, y, theta)\nfor i in range(len(X)):\n    "
        result = "return [dot(e, x_j) / len(y) for x_j in zip(*X)]"
        starmap_in_parallel(
            check_mutation,
            [
                ("hypothesis", "x", "x.insert(0, 1)\nreturn dot(theta, x)"),
                ("hypothesis", "theta", "return theta.pop(0) + dot(theta, x)"),
                ("gradient", "X", f"{loop}X[i].insert(0, 1)\n{result}"),
                ("gradient", "X", f"{loop}X[i] = [1] + X[i]\n{result}"),
            ],
        )

    def test_body_that_relies_on_validation_of_nested_calls_fails(self):
        body = "return [hypothesis(x[0] if len(x) == 1 else x, theta) for x in X]"
        self.assertIn("It raised TypeError", self.check_wrong_body("predict", body))

    def test_changed_signature_is_named(self):
        old = "def cost(X: Matrix, y: Vector,"
        for new in "def cost(x: Matrix, y: Vector,", "def cost(y: Vector, X: Matrix,":
            self.assertIn("def line", self.check_edit("cost.py", old, new, "cost"))

    def test_parameter_without_a_validator_is_named(self):
        with copy_project() as directory:
            replace_text(
                directory / "linreg" / "gradient.py", "slope: Vector", "g: Vector"
            )
            status, output = run_python(directory, CHECK_SCRIPT)
        self.assertEqual(status, 1)
        self.assertRegex(
            output, "^Checking.*\nstep is wrong.*Put back theta, slope, alpha"
        )

    def test_internal_function_may_rename_its_parameters(self):
        body = "return sum(map(mul, u, v))"
        self.check_edit("vectors.py", "a: Vector, b: Vector, /", "u, v", dot=body)
        self.check_edit("vectors.py", "a: Vector, b: Vector, /", "b, a")

    def test_mistakes_in_the_loop_are_named_before_an_empty_normal_equation(self):
        def check_loop(old, new, pattern):
            output = self.check_edit(
                "fit.py", old, new, "take_steps", normal_equation="pass"
            )
            self.assertRegex(output, pattern)

        starmap_in_parallel(
            check_loop,
            [
                ("range(step_count)", "range(1, step_count)", "a list of 3"),
                (
                    "costs.append(cost(X, y, theta))",
                    "costs.append(0)",
                    r"\[11.0, 0, 0\]",
                ),
                ("has_settled(X, y, path):", "len(path) > 50:", "as the last theta"),
                ("has_settled(X, y, path):", "False:", r"(?s)never end.*has_settled\("),
                (
                    "has_risen(X, path, costs):",
                    "False:",
                    r"must stop as\s+soon as has_risen",
                ),
                ("not math.isfinite(costs[-1])", "False", "J is inf"),
            ],
        )

    def test_aliased_path_is_detected_when_step_works_in_place(self):
        in_place = next(body for _, body in CORRECT if "alpha * slope[j]" in body)
        old, new = "path.append(list(theta))", "path.append(theta)"
        self.check_edit("fit.py", old, new, "take_steps", step=in_place)

    def test_loop_whose_cost_raises_on_overflow_passes(self):
        inline_cost = "sum(e**2 for e in errors(X, y, theta)) / (2 * len(y))"
        for J in "cost(X, y, theta=theta)", inline_cost:
            with copy_project() as directory:
                file = directory / "linreg" / "fit.py"
                replace_text(file, "import cost", "import cost, errors")
                replace_text(file, "append(cost(X, y, theta))", f"append({J})")
                self.run_check(directory)

    def test_mistakes_in_fit_are_named(self):
        def check_fit(old, new, pattern):
            self.assertRegex(self.check_edit("fit.py", old, new, "fit"), pattern)

        starmap_in_parallel(
            check_fit,
            [
                ("in theta or zeros", "in zeros", "as the final theta"),
                (
                    "return build_fit_result(",
                    "return path[-1] or (",
                    "should give a Fit",
                ),
                (
                    "costs, float(alpha), iterations",
                    "costs, alpha, 1",
                    "raised no error",
                ),
            ],
        )

    def test_breakpoint_in_the_loop_does_not_pause_the_check(self):
        old = "path.append(list(theta))"
        self.check_edit("fit.py", old, f"{old}; breakpoint()")
