"""After a student edits a formula in a copy of linreg, fit's diagnosis is correct."""

import io
import re
import shlex
from contextlib import redirect_stdout

from .examples.bodies import CORRECT
from .examples.editing import (
    copy_project,
    import_edited_package,
    replace_text,
    run_python,
)
from .support import ROOT, BaseTestCase, make_data

PRACTICE = [0, 1, 2], [2, 3, 7]  # the README's data, whose optimal θ is [1.5, 2.5]
HOUSES = [[50, 1], [80, 2], [110, 2], [140, 4]], [130, 200, 260, 340]

WRONG_SIGN = [
    ("step", "return [t + alpha * s for t, s in zip(theta, slope)]"),
    ("errors", "return [y_i - h_i for h_i, y_i in zip(predict(X, theta), y)]"),
]
GRADIENT_WITHOUT_M = "return [dot(errors(X, y, theta), x_j) for x_j in columns(X)]"


class Edits(BaseTestCase):
    def setUp(self):
        redirection = redirect_stdout(io.StringIO())  # one of the bodies prints
        redirection.__enter__()
        self.addCleanup(redirection.__exit__, None, None, None)

    def catch_convergence_error(self, linreg, *data, **options):
        with self.assertRaises(linreg.ConvergenceError) as caught:
            linreg.fit(*data, **options)
        return caught.exception

    def test_correct_body_gives_the_same_run_even_in_place(self):
        for name, body in CORRECT:
            with self.subTest(body), import_edited_package(**{name: body}) as linreg:
                for options in {"iterations": 300}, {}:
                    run = linreg.fit(*PRACTICE, alpha=0.25, **options)
                    self.assertEqual(run.path[0], [0, 0])
                    self.assert_close(run.path[1], [1, 17 / 12])  # α·12/3 and α·17/3
                    self.assert_close([run.costs[0], run.costs[-1]], [62 / 6, 0.25])
                    self.assert_close(run.theta, [1.5, 2.5])
                    self.assertTrue(run.converged)
                self.assert_close(linreg.fit(*HOUSES).theta, [20, 2, 10])
                collinear_X = [[0, 0], [1, 1], [2, 2]]
                self.assertTrue(
                    linreg.fit(collinear_X, PRACTICE[1], alpha=0.1).converged
                )

    def test_correct_bodies_combine_whatever_sequence_type_they_return(self):
        def select_bodies(*phrases):
            return {f: b for f, b in CORRECT if any(phrase in b for phrase in phrases)}

        for pair in [
            select_bodies("tuple(hypothesis", "h[i] -= y[i]"),
            select_bodies("import array", "e[i] = e[i] ** 2"),
            select_bodies("tuple(dot", "slope[j] = "),
        ]:
            with self.subTest(list(pair)), import_edited_package(**pair) as linreg:
                self.assertEqual(len(pair), 2)
                self.assert_close(linreg.fit(*PRACTICE, alpha=0.25).theta, [1.5, 2.5])
                self.assertEqual(linreg.errors(*PRACTICE, [1, 1]), [-1, -1, -4])
                self.assertEqual(linreg.gradient(*PRACTICE, [1, 1]), [-2, -3])

    def test_edit_to_dot_takes_effect(self):
        with import_edited_package(dot="return 2 * sum(map(mul, a, b))") as linreg:
            self.assertEqual(linreg.hypothesis(3, [1, 2]), 14)

    def test_correct_body_diverges_like_the_original(self):
        for name, body in CORRECT:
            with self.subTest(body), import_edited_package(**{name: body}) as linreg:
                error = self.catch_convergence_error(
                    linreg, *PRACTICE, alpha=5, iterations=1000
                )
                self.assertIn("alpha is 5, which is too large", str(error))
                self.assertGreater(error.run.costs[-1], 1e300)

    def test_in_place_step_does_not_mutate_the_callers_lists(self):
        in_place = next(body for _, body in CORRECT if "theta[j] -=" in body)
        with import_edited_package(step=in_place) as linreg:
            theta = [8]
            self.assertEqual(linreg.step(theta, [16], 0.25), [4])
            thetas = linreg.descend(lambda t: [2 * t[0]], theta, 0.25)
            self.assertEqual([next(thetas), next(thetas), theta], [[8], [4], [8]])

    def test_wrong_sign_is_attributed_to_the_formulas_and_the_run_is_kept(self):
        for name, body in WRONG_SIGN:
            with import_edited_package(**{name: body}) as linreg:
                for alpha in 0.25, 0.5, 5, None:  # only 5 is really too large
                    for steps in None, 3, 2000:
                        with self.subTest(name, alpha=alpha, iterations=steps):
                            error = self.catch_convergence_error(
                                linreg, *PRACTICE, alpha=alpha, iterations=steps
                            )
                            self.assertRegex(
                                str(error), "^J rose at a stable.*disagree"
                            )
                            self.assertGreater(error.run.costs[1], error.run.costs[0])
                            linreg.plot_costs(error.run.costs)

    def test_gradient_without_1_over_m_takes_steps_m_times_as_long(self):
        with import_edited_package(gradient=GRADIENT_WITHOUT_M) as linreg:
            run = linreg.fit(*PRACTICE, alpha=0.25)
            self.assert_close(run.path[1], [3, 17 / 4])
            self.assert_close(run.theta, [1.5, 2.5])
            for data, alpha in [
                (PRACTICE, 0.3),
                (PRACTICE, None),  # J stays constant, as θ oscillates
                (make_data(20, 3), None),
            ]:
                error = self.catch_convergence_error(linreg, *data, alpha=alpha)
                self.assertRegex(str(error), "stable learning rate.*disagree.*1/m")

    def test_cost_that_can_be_negative_is_reported_as_inconsistent(self):
        with import_edited_package(
            cost="return sum(errors(X, y, theta)) / len(y)"
        ) as linreg:
            error = self.catch_convergence_error(linreg, *PRACTICE, alpha=0.25)
            self.assertIn("disagree", str(error))


class ReadmeExperiments(BaseTestCase):
    """The README's edits, each made in a fresh copy and run with its own commands."""

    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    edits = re.findall(r"(?m)^\| (\w+\.py) \| `(.+?)` \| `(.+?)` \|", readme)
    [fit_command] = re.findall(r'(?m)^python3 (-c ".+")$', readme)
    [check_command] = {*re.findall(r"(?m)^python3 (examples/check\S+)$", readme)}

    def run_with_edit(self, command, file, old, new):
        with copy_project() as directory:
            replace_text(directory / "linreg" / file, old, new)
            return run_python(directory, *shlex.split(command))[1]

    def test_each_edit_has_the_documented_effect(self):
        plus, no_m, no_half = self.edits
        for command, edit, expected in [
            (self.fit_command, plus, "J rose at a stable learning rate"),
            (self.fit_command, no_m, "J rose at a stable learning rate"),
            (
                self.fit_command.replace("0.3", "0.1"),
                no_m,
                r": converged.*\s+.*\[1.5, 2.5\]",
            ),
            (self.fit_command, no_half, r"\[1.5, 2.5\]\s+J += 0.5, from 20.6667"),
        ]:
            with self.subTest(edit):
                self.assertRegex(self.run_with_edit(command, *edit), expected)

    def test_import_works_at_the_documented_position(self):
        [line] = re.findall(
            r"below the other\s+imports, such as\s+`(.+?)`", self.readme
        )
        own_errors = "return [hypothesis(x, theta) - y_i for x, y_i in zip(X, y)]"
        with copy_project(errors=own_errors) as directory:
            file = directory / "linreg" / "cost.py"
            *_, last = re.findall(r"(?m)^from .*\n", file.read_text(encoding="utf-8"))
            replace_text(file, last, f"{last}{line}\n")
            self.assertIn("Every formula", run_python(directory, self.check_command)[1])

    def test_check_names_a_wrong_formula_and_passes_a_correct_one(self):
        for edit, name in zip(self.edits, ["step", "gradient", "cost"], strict=True):
            self.assertIn(
                f"\n{name} is wrong", self.run_with_edit(self.check_command, *edit)
            )
        in_floats = "hypothesis.py", "[1, *x]", "[1.0, *x]"
        self.assertIn(
            "Every formula", self.run_with_edit(self.check_command, *in_floats)
        )
