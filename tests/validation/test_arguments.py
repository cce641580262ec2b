"""Every public function returns a finite result, or an error that suggests a fix."""

import copy
import itertools
import math
from array import array
from datetime import date
from decimal import Decimal
from fractions import Fraction

import linreg
from linreg import cost, fit, hypothesis, normal_equation, step

from ..support import BaseTestCase
from .support import PUBLIC_CALLS, FakeDataFrame, flatten


class InvalidArguments(BaseTestCase):
    def test_every_function_names_the_invalid_value(self):
        X, y = [[1], [2], [4]], [3, 5, 7]
        for pattern, invalid_X, invalid_y in [
            (r"X\[1\]\[0\] is nan", [[1], [math.nan], [4]], y),
            (r"X\[2\] is inf", [1, 2, math.inf], y),
            (r"X\[2\] is 100.*too large", [1, 2, 10**400], y),
            (r"X\[1\] is empty", [[1], [], [4]], y),
            (r"X\[1\] has 1 number, but X\[0\] has 2", [[1, 2], [2], [4, 1]], y),
            (r"X is empty", [], []),
            (r"X has 3 examples, but y has 2", X, [3, 5]),
        ]:
            for call in PUBLIC_CALLS:
                with self.subTest(pattern):
                    self.assert_rejected(pattern, call, invalid_X, invalid_y, [0, 0])

    def test_every_function_names_the_value_of_the_wrong_type(self):
        X, y = [[1], [2], [4]], [3, 5, 7]
        for pattern, *data in [
            (r"X\[0\] is '1'.* float\(\)", ["1", "2", "4"], y),
            (r"X\[0\] is of type dict", [{1: 2}] * 3, y),
            (r"X is of type set", {1, 2, 4}, y),
            (r"X is of type bytes", b"124", y),
            (r"pass list\(X\)", iter(X), y),
            (r"y\[1\] is None.*fill in", X, [3, None, 7]),
            (r"y\[0\] is \[3, 5, 7\].* brackets", X, [[3, 5, 7]]),
            (r"y\[0\] is 'yes'.* 1 and 0", X, ["yes", "no", "no"]),
            (r"y\[0\] is '\$5'.* no units", X, ["$5", 5, 7]),
            (r"X\[0\] is '2020-01-31'.* count of days", ["2020-01-31"] * 3, y),
            (r"X\[0\] is datetime.* count of days", [date(2020, 1, 31)] * 3, y),
            (r"y\[0\] is Decimal.* float\(\)", X, [Decimal(3)] * 3),
            (r"y\[0\] is 'θ'", X, ["θ"] * 3),
        ]:
            for call in PUBLIC_CALLS:
                with self.subTest(pattern):
                    self.assert_type_error(pattern, call, *data, [0, 0])

    def test_error_for_extra_nesting_is_specific_to_the_parameter(self):
        X, y, b, w = [[1, 0], [2, 1]], [3, 8], 1, [2, 3]
        for pattern, call, *arguments in [
            (r"theta\[1\].*\[b, \*w\]", cost, X, y, [b, w]),
            (r"y\[0\].*inner brackets.*ravel", cost, X, [y], [b, *w]),
            (r"f\(theta\).*item", linreg.numerical_gradient, lambda t: [t], [1]),
            (r"alpha is.*one number", step, w, w, [0.1, 0.2]),
        ]:
            self.assert_type_error(f"^(?!.*plot){pattern}", call, *arguments)
        self.assertEqual(cost(X, y, [b, *w]), 0)

    def test_invalid_alpha_and_iterations_are_rejected(self):
        for alpha in 0, -1, math.nan, math.inf:
            self.assert_rejected("alpha is", fit, [1, 2], [1, 2], alpha=alpha)
            self.assert_rejected("alpha is", step, [1], [1], alpha)
        for value in -1, 1.5, math.inf:
            self.assert_rejected("iterations", fit, [1, 2], [1, 2], iterations=value)
        self.assert_type_error("alpha is", fit, [1, 2], [1, 2], alpha="0.1")
        self.assert_type_error("alpha is", step, [1], [1], "0.1")
        self.assert_type_error("iterations", fit, [1, 2], [1, 2], iterations="9")

    def test_signature_mismatch_raises_pythons_own_error(self):
        data = [1, 2], [1, 2]
        self.assert_type_error(r"^fit\(\) takes 2 positional", fit, *data, 0.01, 1500)
        self.assert_type_error(r"^fit\(\) .*'iteration'", fit, *data, iteration=5)
        self.assert_type_error(r"^cost\(\) missing .*'theta'", cost, *data)

    def test_feature_and_iteration_limits_are_enforced(self):
        wide_data = [[0] * 501, range(501)], [1, 2]
        for call in normal_equation, linreg.condense, fit:
            self.assert_rejected("limit is 500.* alpha", call, *wide_data)
        self.assertEqual(len(fit(*wide_data, alpha=1e-9, iterations=1).theta), 502)
        pattern = "2,000,000.*descend"
        self.assert_rejected(pattern, fit, *wide_data, iterations=2_000_001)

    def test_extreme_magnitudes_give_finite_result_or_descriptive_error(self):
        scales = 5e-324, 1e-160, 1, 10**69, 10**160, Fraction(10**200, 3), 4e307
        calls = PUBLIC_CALLS + [
            lambda X, y, theta: hypothesis(X[0], theta),
            lambda X, y, theta: step(theta, y[:2], X[0]),
            lambda X, y, theta: linreg.standardize(X).unscale_theta(theta),
        ]
        cases = itertools.product(scales, scales, [0, 1e-160, 1e200], calls)
        for a, b, c, call in cases:
            with self.subTest(a=a, b=b, c=c):
                try:
                    result = call([a, 2 * a, 4 * a], [-4 * b, 4 * b, 3 * b], [c, c])
                except linreg.ConvergenceError as error:
                    self.assertIn("alpha is 0.01, which is too large", str(error))
                    self.assertGreater(a, 1)
                except ValueError as error:
                    self.assertRegex(str(error), "too large|cannot determine")
                    # Magnitudes whose squares do not overflow must be accepted.
                    self.assertFalse({a, b} <= {1, 10**69} and c < 1)
                else:
                    self.assertTrue(all(map(math.isfinite, flatten(result))))


class ValidArguments(BaseTestCase):
    def test_data_frames_and_column_vectors_are_accepted(self):
        X, y, theta = [[1], [2], [3]], [[3], [5], [8]], [[0], [1]]
        for call in PUBLIC_CALLS:
            expected = call([1, 2, 3], [3, 5, 8], [0, 1])
            self.assertEqual(call(X, y, theta), expected)
            frames = FakeDataFrame(X), FakeDataFrame(y), FakeDataFrame(theta)
            self.assertEqual(call(*frames), expected)

    def test_iterations_may_be_an_integral_float(self):
        self.assertEqual(len(fit([1, 2], [1, 2], alpha=0.1, iterations=1e3).path), 1001)

    def test_all_sequence_types_give_same_result_and_are_not_mutated(self):
        rows = [[1], [2], [3]]
        for call in PUBLIC_CALLS:
            expected = call(rows, [3, 5, 8], [0, 1])
            for X in rows, range(1, 4), array("q", [1, 2, 3]), ((True,), 2.0, [3]):
                arguments = X, [3, 5, 8], [0, 1]
                original = copy.deepcopy(arguments)
                self.assert_close(flatten(call(*arguments)), flatten(expected))
                self.assertEqual(arguments, original)
