"""fit: plain gradient descent with alpha, and whitened descent without it."""

import itertools
from functools import partial

from linreg import cost, descend, fit, gradient, normal_equation, predict

from .diagnostics.support import LINE, ODD_NUMBERS, YEARS, format_theta, make_powers
from .support import BaseTestCase, generate_problems, make_data, solve_exactly


class WithAlpha(BaseTestCase):
    def test_update_is_simultaneous_and_does_not_mutate_initial_theta(self):
        initial_theta = [0, 0]
        run = fit(*LINE, alpha=0.1, iterations=1, theta=initial_theta)
        self.assert_close(run.theta, [0.5, 17 / 15])
        actual = initial_theta, run.path[0], run.converged
        self.assertEqual(actual, ([0, 0], [0, 0], False))

    def test_path_and_costs_match_descend(self):
        X, y = make_data(20, 3)
        run = fit(X, y, alpha=0.1, iterations=30)
        iterator = descend(partial(gradient, X, y), [0] * 4, 0.1)
        steps = zip(run.path, run.costs, itertools.islice(iterator, 31), strict=True)
        for theta, J, expected in steps:
            self.assert_close([*theta, J], [*expected, cost(X, y, expected)], 1e-12)

    def test_result_matches_2022_course_lab_where_theta_is_b_and_w(self):
        b, w = fit([1, 2], [300, 500], alpha=0.01, iterations=10_000).theta
        self.assert_close([b, w], [100.0116, 199.9929], 0, 5e-5)

    def test_iteration_count_is_exact_even_after_convergence(self):
        for alpha, iterations in itertools.product([None, 0.1], [0, 5000]):
            run = fit(*LINE, alpha=alpha, iterations=iterations)
            expected = iterations + 1, iterations > 0
            self.assertEqual((len(run.path), run.converged), expected)

    def test_collinear_features_and_too_few_examples_are_accepted(self):
        for X, y, expected in [
            ([[1, 0], [1, 0], [0, 1], [0, 1]], [1, 3, 5, 7], [2, 2, 6, 6]),
            ([0.1, 0.1, 0.1], [1, 2, 6], [3, 3, 3]),
            ([[1, 2]], [4], [4]),
        ]:
            self.assert_close(fit(X, y, alpha=0.1).predict(X), expected, 1e-6)

    def test_column_of_ones_is_rejected(self):
        self.assert_rejected("leave it out", fit, [[1, 2], [1, 3]], [1, 2], alpha=0.1)


class WithoutAlpha(BaseTestCase):
    def test_ill_conditioned_problems_converge_in_64_iterations(self):
        years, nearly_collinear = range(2010, 2021), [11, 22, 33.1, 44, 55]
        for X, expected in [
            (make_powers(range(1, 11), 3), [1, 2, 3, 1]),
            (make_powers(range(21), 5), [1, 1, 1, 1, 1, 1]),
            (make_powers(years, 2), [4048149, -4024, 1]),
            (list(zip([10, 20, 30, 40, 50], nearly_collinear)), [1, 2, 3]),
        ]:
            run = fit(X, predict(X, expected))
            self.assert_close(run.theta, expected, 1e-7)
            self.assertTrue(run.converged and len(run.path) == 65)

    def test_polynomial_fit_has_six_correct_digits_or_is_rejected(self):
        for degree in range(1, 13):
            X, expected = make_powers(range(1, 21), degree), [1] * (degree + 1)
            y = predict(X, expected)
            self.assertEqual(normal_equation(X, y), expected)
            try:
                self.assertEqual(format_theta(fit(X, y).theta), format_theta(expected))
            except ValueError as error:
                self.assertRegex(str(error), "cannot determine.*normal_equation")
                self.assertGreater(degree, 6)

    def test_distant_initial_theta_gets_enough_iterations(self):
        self.assert_close(fit(*LINE, theta=[1e30, -1e30]).theta, [1, 2])

    def test_unscaled_data_is_fitted_accurately(self):
        nanoseconds = [17 * 10**17 + 10**6 * i for i in range(5)]
        for X, y, expected in [
            ([1000, 2000, 3000], [300, 500, 700], [100, 0.2]),
            (*YEARS, [-4026, 2]),
            ([1.7e12 + 1000 * i for i in range(5)], ODD_NUMBERS, [-3399999995, 0.002]),
            ([[1e7, 1], [2e7, 0], [3e7, 0], [4e7, 1]], [16, 21, 31, 46], [1, 1e-6, 5]),
            ([1, 2, 3], [3e-200, 5e-200, 7e-200], [1e-200, 2e-200]),
            ([1, 2, 3], [1e15 + 3, 1e15 + 5, 1e15 + 7], [1e15 + 1, 2]),
            (nanoseconds, ODD_NUMBERS, [5 - 34e11, 2e-6]),
            ([1e160, 2e160, 3e160], [3, 5, 7], [1, 2e-160]),
        ]:
            self.assert_close(fit(X, y).theta, expected, 1e-6)
            self.assert_close(normal_equation(X, y), expected, 1e-14)

    def test_zero_coefficients_are_recovered(self):
        for y, expected in ([0.1] * 5, [0.1, 0]), ([0] * 5, [0, 0]), (YEARS[0], [0, 1]):
            self.assert_close(fit(YEARS[0], y).theta, expected, abs_tol=1e-7)

    def test_theta_matches_exact_solution(self):
        for X, y, _ in generate_problems():
            self.assert_close(fit(X, y).theta, solve_exactly(X, y), 1e-6)

    def test_path_and_costs_are_in_original_units(self):
        for X, y, initial_theta in generate_problems(10):
            run = fit(X, y, theta=initial_theta, iterations=20)
            self.assertEqual(run.path[0], initial_theta)
            self.assert_close(run.costs, [cost(X, y, theta) for theta in run.path])
