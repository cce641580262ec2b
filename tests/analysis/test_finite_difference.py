"""numerical_gradient against analytic derivatives, to five significant digits."""

import itertools
import math
import random
import struct
import warnings
from functools import partial

from linreg import cost, errors, gradient, load_csv, numerical_gradient

from ..support import (
    REFERENCE_DIRECTORY,
    ROOT,
    BaseTestCase,
    make_data,
    requires_reference,
)
from .derivatives import PIECEWISE, RESTRICTED_DOMAIN, SATURATING, SMOOTH, sigmoid

MAGNITUDES = [0.01, 0.1, 0.3, 0.7, 0.98, 1.02, 1.5, 2, 3, 4.5, 7, 11, 15, 20, 40, 100]
SIGNED_POINTS = MAGNITUDES + [-magnitude for magnitude in MAGNITUDES]
UNIT_INTERVAL_POINTS = [1e-9, 1e-6, 1e-4, 0.01, 0.1, 0.25, 0.4, 0.5, 0.75, 0.9, 0.99]


def round_to_float32(value):
    return struct.unpack("f", struct.pack("f", value))[0]


def compute_float32_cost(X, y, theta):
    """Compute J as float32 arrays would: theta, each error and each sum are rounded."""
    total = 0
    for e in errors(X, y, [*map(round_to_float32, theta)]):
        total = round_to_float32(total + round_to_float32(e) ** 2)
    return round_to_float32(total / (2 * len(y)))


class FunctionFamilies(BaseTestCase):
    def assert_five_digits(self, functions, points, abs_tol=0):
        for name, (f, derivative) in functions.items():
            for t in points:
                with self.subTest(name, t=t):
                    actual = numerical_gradient(lambda theta, f=f: f(*theta), [t])
                    noise_level = 1e-12 * abs(f(t)) + abs_tol
                    self.assert_close(actual, [derivative(t)], 1e-5, noise_level)

    def test_smooth_functions(self):
        self.assert_five_digits(SMOOTH, SIGNED_POINTS)

    def test_functions_with_flat_regions(self):
        self.assert_five_digits(PIECEWISE, SIGNED_POINTS)

    def test_saturating_functions(self):
        others = dict(SATURATING)
        softplus = {"softplus": others.pop("softplus")}
        # A derivative below 1e-16 is lost to round-off in a sum such as 1 + exp(-t).
        self.assert_five_digits(others, SIGNED_POINTS, abs_tol=1e-16)
        self.assert_five_digits(softplus, {*SIGNED_POINTS} - {20}, abs_tol=1e-16)

    def test_derivative_near_roundoff_level_has_four_digits(self):
        softplus, derivative = SATURATING["softplus"]
        actual = numerical_gradient(lambda theta: softplus(*theta), [20])
        self.assert_close(actual, [derivative(20)], 3e-5)

    def test_functions_with_restricted_domain(self):
        self.assert_five_digits(RESTRICTED_DOMAIN, UNIT_INTERVAL_POINTS)


class EdgeCases(BaseTestCase):
    def test_derivative_in_flat_region_is_exactly_zero(self):
        for f, theta, expected in [
            (lambda t: max(0, t[0]), [-3], [0]),
            (lambda t: max(0, t[0]), [-100], [0]),
            (lambda t: max(0, 1 - t[0]) ** 2, [1.5], [0]),
            (max, [1, 0.5], [1, 0]),
            (lambda t: t[0] * math.log(t[1]), [0, 2], [math.log(2), 0]),
        ]:
            self.assert_close(numerical_gradient(f, theta), expected, 1e-5)

    def test_derivatives_that_are_small_relative_to_f(self):
        def mean_absolute_error(theta):
            return sum(map(abs, errors([0, 1, 2, 3], [2, 3, 7, 8], theta))) / 4

        for f, theta, expected, abs_tol in [
            (lambda t: math.tanh(t[0]), [11], [1.1157872e-9], 1e-14),
            (lambda t: t[0] ** 3 + 1, [0], [0], 1e-7),
            (lambda t: t[0] ** 2 + t[1] ** 4, [1e5, 1], [2e5, 4], 0.04),
            (mean_absolute_error, [2.3, 1.1], [0, -1], 1e-9),
        ]:
            self.assert_close(numerical_gradient(f, theta), expected, 0, abs_tol)

    def test_extreme_magnitudes_of_f_and_theta(self):
        for f, theta_0, expected in [
            (lambda t: cost([1, 2], [1e9, 3e9], [0, *t]), 0, -3.5e9),
            (lambda t: 1e20 * math.sin(t[0]), 1, 1e20 * math.cos(1)),
            (lambda t: 1e6 + math.sin(t[0]), 1, math.cos(1)),
            (lambda t: math.log(t[0]), 1e-4, 1e4),
            (lambda t: math.log(t[0]), 1e-9, 1e9),
            (lambda t: 1 + t[0], 5e-324, 1),
            (lambda t: t[0] - 1e12, 1e12 + 2**-13, 1),
            (lambda t: (t[0] - 2020) ** 4, 2021, 4),
            (lambda t: 1 + max(0, t[0]), -1, 0),
        ]:
            self.assert_close(numerical_gradient(f, [theta_0]), [expected], 1e-5)

    def test_sine_with_large_offset_at_large_theta(self):
        for theta_0 in 1, 2020, 1e5, 1e7, 1.7e9:
            actual = numerical_gradient(lambda t: 1e6 + math.sin(t[0]), [theta_0])
            self.assert_close(actual, [math.cos(theta_0)], abs_tol=1e-5)

    def test_cost_of_unscaled_house_prices(self):
        X, y = load_csv(
            ROOT / "examples/data/sacramento.csv", ["sqft", "beds"], "price"
        )
        for theta in [0, 0, 0], [5e4, 150, -2e4]:
            actual = numerical_gradient(partial(cost, X, y), theta)
            self.assert_close(actual, gradient(X, y, theta), 1e-5)

    def test_cost_of_many_examples_near_its_minimum(self):
        X, y = make_data(5000, 1)
        y = [y_i + 1000 * math.sin(i) for i, y_i in enumerate(y)]
        actual = numerical_gradient(partial(cost, X, y), [5, 2])
        self.assert_close(actual, gradient(X, y, [5, 2]), 1e-5)


class QuantizedFunctions(BaseTestCase):
    def test_functions_rounded_to_few_decimal_places(self):
        def estimate_gradient(f, ndigits, t):
            return numerical_gradient(lambda theta: round(f(*theta), ndigits), [t])

        self.assert_close(estimate_gradient(sigmoid, 3, 0), [0.25], 0.1)
        self.assert_close(estimate_gradient(math.sin, 2, 0), [1], 0.1)
        for name in "sin", "exp", "tanh", "sigmoid", "atan", "erf", "square":
            f, derivative = (SMOOTH | SATURATING)[name]
            for ndigits, t in itertools.product([2, 3, 4], [-1, -0.3, 0.5, 0.8]):
                with self.subTest(name, ndigits=ndigits, t=t):
                    actual = estimate_gradient(f, ndigits, t)
                    self.assert_close(actual, [derivative(t)], 0.25)

    def test_rounded_cost(self):
        X, y = [5, 6, 7, 8, 12], [2, 4, 4, 6, 10]

        for J in [
            lambda theta: round_to_float32(cost(X, y, theta)),
            lambda theta: round(cost(X, y, theta), 6),
            lambda theta: round(cost(X, y, theta), 2),
        ]:
            self.assert_close(numerical_gradient(J, [-1, 2]), [9, 73.6], 0.01)
            self.assert_close(numerical_gradient(J, [0, 1]), [2.4, 17.6], 0.01)

    def test_cost_of_rounded_predictions(self):
        def J(theta):
            h = [round(theta[0] + theta[1] * x, 2) for x in [2, 9, 5]]
            return sum((h_i - y_i) ** 2 for h_i, y_i in zip(h, [10, 32, 14])) / 6

        self.assert_close(numerical_gradient(J, [3.8, 3.1]), [5 / 3, 23.8 / 3], 0.01)

    def test_rounded_sine_with_offset_and_square_of_rounded_sine(self):
        for f, expected in [
            (lambda t: round(100 + math.sin(t[0]), 2), math.cos(0.5)),
            (lambda t: round(math.sin(t[0]), 2) ** 2, math.sin(1)),
        ]:
            self.assert_close(numerical_gradient(f, [0.5]), [expected], 0.25)

    @requires_reference
    def test_float32_cost_of_course_house_prices(self):
        X, y = load_csv(REFERENCE_DIRECTORY / "course" / "ex1data2.txt")
        for seed in range(5):
            rng = random.Random(seed)
            theta = [rng.gauss(0, 0.01) for _ in range(3)]
            actual = numerical_gradient(partial(compute_float32_cost, X, y), theta)
            self.assert_close(actual, gradient(X, y, theta), 0.01)


def compute_logistic_cost(xs, y, theta):
    probabilities = [sigmoid(theta[0] + theta[1] * x) for x in xs]
    return -sum(
        y_i * math.log(p) + (1 - y_i) * math.log(1 - p)
        for p, y_i in zip(probabilities, y)
    ) / len(y)


class LogisticCost(BaseTestCase):
    def test_textbook_example_with_a_theta_near_0(self):
        J = partial(compute_logistic_cost, [2, 5, 10, 9], [0, 1, 0, 1])
        self.assert_close(numerical_gradient(J, [0.001, 2]), [0.4955, 2.991], 0.01)

    def test_step_outside_the_domain_emits_no_warning(self):
        def log_with_warning(theta):  # like NumPy's
            if theta[0] > 0:
                return math.log(theta[0])
            warnings.warn("invalid value", RuntimeWarning, stacklevel=1)
            return math.nan

        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            self.assert_close(numerical_gradient(log_with_warning, [1e-6]), [1e6], 1e-5)
        self.assertEqual(caught, [])

    def test_warning_filters_are_never_touched(self):
        def warn_and_square(theta):
            warnings.warn("once", UserWarning, stacklevel=1)
            return theta[0] ** 2 + theta[1] ** 2

        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("default")
            actual = numerical_gradient(warn_and_square, [0.1, 0.5])
        self.assert_close(actual, [0.2, 1], 1e-5)
        self.assertEqual(len(caught), 1)

    def test_random_problems_match_the_analytic_gradient(self):
        for seed in range(200):
            rng = random.Random(seed)
            xs = [rng.randint(1, 10) for _ in range(rng.randint(3, 8))]
            y = [rng.randint(0, 1) for _ in xs]
            theta = [
                rng.choice([-1, 1]) * 10 ** rng.uniform(-9, -1),
                rng.uniform(-2, 2),
            ]
            e = [sigmoid(theta[0] + theta[1] * x) - y_i for x, y_i in zip(xs, y)]
            expected = [sum(e) / len(y), sum(a * x for a, x in zip(e, xs)) / len(y)]
            actual = numerical_gradient(partial(compute_logistic_cost, xs, y), theta)
            self.assert_close(actual, expected, 0.01, 1e-4)
