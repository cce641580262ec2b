"""When fit stops, and whether it reports convergence or divergence correctly."""

import math
import random
from unittest.mock import patch

from linreg import cost, fit, normal_equation, predict

from ..support import BaseTestCase, make_data, solve_exactly
from .support import LINE, ODD_NUMBERS, YEARS, FitTestCase, format_theta, make_powers


class StoppingConditions(BaseTestCase):
    def test_roundoff_neither_counts_as_divergence_nor_prevents_stopping(self):
        offset_y = [1e9 + 3, 1e9 + 5, 1e9 + 7]
        self.assert_close(fit([1, 2, 3], offset_y, alpha=0.1).theta, [1e9 + 1, 2], 1e-5)
        self.assert_close(
            fit([1, 2, 3], [5] * 3, alpha=0.1).theta, [5, 0], abs_tol=1e-8
        )
        y = [1e6 + 0.01, 1e6 + 0.02, 1e6 + 0.03 + 1]  # θ₂ is small relative to y
        self.assertTrue(fit([[1, 0], [2, 0], [3, 1]], y, alpha=0.2).converged)
        initial_theta = normal_equation(*YEARS)
        run = fit(*YEARS, alpha=1e-7, iterations=9, theta=initial_theta)
        self.assertTrue(run.converged)

    def test_zero_coefficient_does_not_prevent_stopping(self):
        run = fit([1, 2, 3], [2, 4, 6], alpha=0.1)
        self.assert_close(run.theta, [0, 2], abs_tol=1e-8)
        self.assertTrue(run.converged and len(run.path) < 2000)

    def test_descent_stops_at_minimum_without_iteration_count(self):
        for seed in range(20):
            rng, (X, _) = random.Random(seed), make_data(12, 3, seed)
            expected = [rng.choice([0, 0, 0.01, -3, 1000]) for _ in range(4)]
            run = fit(X, predict(X, expected), alpha=0.4)
            abs_tol = 1e-8 * max(map(abs, expected))
            self.assert_close(run.theta, expected, 1e-6, abs_tol)
            self.assertLess(len(run.path), 3000)


class ConvergedFlag(FitTestCase):
    def test_converged_means_that_printed_digits_are_correct(self):
        plane, line = make_data(12, 2), ([[1], [2], [4]], [5, 7, 9])
        for (X, y), alpha in (plane, 0.3), (plane, None), (line, 0.22):
            optimal_theta = solve_exactly(X, y)
            for iterations in range(0, 400 if alpha else 30):
                run = fit(X, y, alpha=alpha, iterations=iterations)
                if format_theta(run.theta) == format_theta(optimal_theta):
                    self.assertTrue(run.converged)
                if run.converged:
                    self.assert_close(run.theta, optimal_theta, 1.1e-5)
            self.assertEqual(format_theta(run.theta), format_theta(optimal_theta))

    def test_zero_coefficient_converges_when_its_effect_on_h_is_negligible(self):
        self.assertTrue(fit([1, 2, 3], [2, 4, 6], alpha=0.1, iterations=1500).converged)
        self.assertTrue(fit(range(1, 6), range(2, 11, 2), alpha=0.001).converged)
        for theta_0, expected in (1e-6, True), (2e-6, False):  # std(y) is 1.63
            run = fit([1, 2, 3], [2, 4, 6], alpha=0.1, iterations=0, theta=[theta_0, 2])
            self.assertEqual(run.converged, expected)

    def test_small_nonzero_coefficient_is_not_treated_as_zero(self):
        y = [2 + 1e-7, 4 + 1e-7, 6 + 1e-7]
        run = fit([1, 2, 3], y, alpha=0.1, iterations=0, theta=[0, 2])
        self.assertFalse(run.converged)

    def test_small_coefficient_must_also_have_six_correct_digits(self):
        X, y = [[-1, -0.1], [1, -0.1], [0, 0.2]], [4 - 1e-6, 6 - 1e-6, 5 + 2e-6]
        initial_theta = [5, 1, 1.01e-5]  # the optimal θ is [5, 1, 1e-5]
        run = fit(X, y, alpha=1, iterations=9, theta=initial_theta)
        self.assertFalse(run.converged)
        for alpha in 1, None:
            run = fit(X, y, alpha=alpha, theta=initial_theta)
            self.assert_close(run.theta, [5, 1, 1e-5], 1.1e-6)

    def test_slow_progress_is_not_convergence(self):
        self.assertFalse(fit(*YEARS, alpha=1e-7, iterations=10_000).converged)
        timestamps = [1.7e9 + 60 * i for i in range(5)]
        run = fit(timestamps, ODD_NUMBERS, alpha=1e-19, iterations=500)
        self.assertFalse(run.converged)

    def test_small_gradient_of_ill_conditioned_problem_is_not_convergence(self):
        X = [[a, a + 1e-7 * b] for a, b in make_data(20, 2)[0]]
        run = fit(X, [a + 2 * b for a, b in X], alpha=0.3, iterations=300)
        self.assert_close(run.theta[1:], [1.5, 1.5], 1e-4)  # the optimum is [1, 2]
        self.assertFalse(run.converged)

    def test_solve_is_skipped_for_divergence_large_gradient_or_many_features(self):
        X, y = make_data(3, 501)
        with patch(
            "linreg.diagnostics.convergence.solve_least_squares",
            side_effect=AssertionError,
        ):
            self.assertIn("diverged", str(self.catch_fit_error(*LINE, alpha=5)))
            self.assertFalse(fit(*LINE, alpha=0.1, iterations=9).converged)
            self.assertFalse(fit(X, y, alpha=0.002, iterations=30).converged)
            self.assert_close(fit(X, y, alpha=0.002).predict(X), y, 1e-8)

    def test_collinear_coefficient_is_free_and_the_others_are_compared(self):
        X, y = [[1, 2], [2, 4], [3, 6]], [3, 5, 7]
        for theta, expected in ([1, -4, 3], True), ([1.00002, -4, 3], False):
            run = fit(X, y, alpha=0.01, iterations=0, theta=theta)
            self.assertEqual(run.converged, expected)

    def test_optimal_theta_on_rounding_boundary_converges_from_both_sides(self):
        for theta_1 in 1.234565 - 1e-12, 1.234565 + 1e-12:
            run = fit([0, 1], [0, 1.234565], alpha=1, iterations=0, theta=[0, theta_1])
            self.assertTrue(run.converged)

    def test_ill_conditioned_cubic_is_not_falsely_reported_as_converged(self):
        X = make_powers(range(1990, 1998), 3)
        y = predict(X, [1, 2, 0, 1])
        self.assertEqual(normal_equation(X, y), [1, 2, 0, 1])
        self.assert_rejected("use normal_equation", fit, X, y)
        self.assertFalse(fit(X, y, iterations=200).converged)


class Divergence(FitTestCase):
    def test_diverging_run_completes_requested_iterations(self):
        run = self.catch_fit_error([1, 2], [300, 500], alpha=0.8, iterations=10).run
        self.assertEqual((len(run.path), run.converged), (11, False))
        self.assert_close(run.theta, [-29956.671529, -48453.651333])

    def test_diverging_run_ends_at_last_finite_cost(self):
        run = self.catch_fit_error(*LINE, alpha=5, iterations=1000).run
        self.assertTrue(1e300 < run.costs[-1] < math.inf)
        self.assertEqual(run.costs[-1], cost(*LINE, run.theta))
