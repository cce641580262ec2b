"""normal_equation: the correctly rounded solution, or an error that names the cause."""

import decimal
import random
from fractions import Fraction as F

from linreg import fit, gradient, normal_equation, predict
from linreg.normal_equation import solve

from .support import BaseTestCase, generate_problems, make_data, solve_exactly


class Exactness(BaseTestCase):
    def test_solve_rejects_a_constant_feature_that_a_rewritten_body_lets_through(self):
        self.assert_rejected("x1 .* is constant", solve, [[2, 6], [6, 18]], [1, 3])

    def test_zero_coefficient_is_exactly_zero(self):
        self.assertEqual(repr(normal_equation([1, 2, 3], [2, 4, 6])), "[0.0, 2.0]")
        X, _ = make_data(60, 30)
        self.assertEqual(normal_equation(X, [x[0] for x in X]), [0, 1] + [0] * 29)

    def test_floats_are_interpreted_as_their_decimal_repr(self):
        self.assertEqual(normal_equation([1, 2, 3], [0.3, 0.6, 0.9]), [0, 0.3])
        self.assertEqual(normal_equation([0.1, 0.2, 0.3], [1.3, 1.6, 1.9]), [1, 3])
        thirds = [F(1, 3), F(-2, 3), F(1, 3)]
        self.assertEqual(normal_equation([1, 2, 3], thirds), [0, 0])

    def test_result_equals_exact_rational_solution(self):
        for X, y, _ in generate_problems():
            self.assertEqual(normal_equation(X, y), solve_exactly(X, y))

    def test_extreme_magnitudes_are_rounded_correctly(self):
        rng = random.Random(0)
        problems = [([[-3], [3]], [rng.random(), rng.random()]) for _ in range(30)]
        problems += [
            ([[0], [1], [2]], [1e-40, 1, 2]),
            ([[0.5], [-5e-324], [2.0]], [1e-300, 1e30, 2.5]),
            ([[1e160], [2e160], [4e160]], [3e160, 1e160, 7e160]),
            ([[1e-150, 1e150], [2e-150, 0], [0, 3e150], [0, 0]], [1, 2, 3, 5]),
            ([[F(1, 3)], [F(2, 7)], [True]], [F(1, 9), 2, 0.1]),
            ([[1_700_000_000_000_000_001 + 10**9 * i] for i in range(3)], [1, 2, 4]),
        ]
        for X, y in problems:
            self.assertEqual(normal_equation(X, y), solve_exactly(X, y))

    def test_result_is_independent_of_callers_decimal_context(self):
        X, y = make_data(10, 2)
        expected = normal_equation(X, y), fit(X, y)
        traps = [decimal.Inexact, decimal.FloatOperation]
        with decimal.localcontext(decimal.Context(prec=3, traps=traps)):
            self.assertEqual((normal_equation(X, y), fit(X, y)), expected)

    def test_gradient_is_zero_at_the_solution(self):
        for X, y, _ in generate_problems():
            slope = gradient(X, y, normal_equation(X, y))
            self.assert_close(slope, [0] * len(slope), abs_tol=1e-9)

    def test_predictions_are_invariant_to_feature_units(self):
        for X, y, _ in generate_problems(10):
            rescaled = [[x[0] * 1e6 + 32, *x[1:]] for x in X]
            expected = predict(X, normal_equation(X, y))
            actual = predict(rescaled, normal_equation(rescaled, y))
            self.assert_close(actual, expected, 1e-8)
            actual = fit(rescaled, y).predict(rescaled)
            self.assert_close(actual, expected, abs_tol=1e-6)


class UnsolvableProblems(BaseTestCase):
    def test_both_solvers_reject_singular_problem_and_name_the_cause(self):
        sizes, celsius = [2104, 1600, 2400, 1416], [0.1, -0.27, 0.33, 0.05]
        intervals = [(1e6 + 0.1, 0.7), (1e6 + 5.3, 0.2), (1e6 + 9.9, 0.9), (1e6, 0.4)]
        for pattern, X in [
            ("x2 .* collinear.* x1,", [[1, 0], [1, 0], [0, 1], [0, 1]]),
            ("x2 .* collinear", [[s, s * 0.09290304] for s in sizes]),
            ("x2 .* collinear", [[c + 273.15, c] for c in celsius]),
            ("x3 .* collinear.* x1, x2", [[t, t + d, d] for t, d in intervals]),
            ("x1 .* constant", [0.1, 0.1, 0.1]),
            ("x1 .* constant", [0.3, 0.1 + 0.2, 0.3]),
            ("x1 .* ones: leave it out", [[1, 2], [1, 3], [1, 5]]),
            ("2 examples, but theta has 3", [[1, 2], [3, 5]]),
        ]:
            for solver in normal_equation, fit:
                with self.subTest(X=X, solver=solver):
                    self.assert_rejected(pattern, solver, X, [1, 4, 2, 8][: len(X)])

    def test_solution_outside_float_range_is_rejected(self):
        for solver in normal_equation, fit:
            self.assert_rejected("too large", solver, [1e-200, 2e-200], [1e150, 3e150])
            self.assert_rejected("too large", solver, [1e200, 2e200], [1e-150, 3e-150])
