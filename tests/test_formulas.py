"""Tests that span hypothesis, cost and gradient, with values calculated by hand."""

import inspect
from fractions import Fraction as F

from linreg import cost, errors, gradient, hypothesis, predict, step
from linreg.vectors import columns, dot

from .support import BaseTestCase


class Formulas(BaseTestCase):
    def test_fraction_arithmetic_is_exact(self):
        X, y, theta = [1, 2, 3], [3, 5, 7], [F(1, 3), F(1, 7)]
        self.assertEqual(hypothesis(2, theta), F(13, 21))
        self.assertEqual(errors(X, y, theta), [F(-53, 21), F(-92, 21), F(-131, 21)])
        self.assertEqual(cost(X, y, theta), F(53**2 + 92**2 + 131**2, 6 * 21**2))
        slope = gradient(X, y, theta)
        self.assertEqual(slope, [F(-92, 21), -10])
        self.assertEqual(step(theta, slope, F(1, 10)), [F(27, 35), F(8, 7)])

    def test_formula_source_runs_outside_the_package(self):
        namespace = {"dot": dot, "columns": columns}
        for formula in hypothesis, predict, errors, cost, gradient, step:
            source = inspect.getsource(formula)
            definition = source[source.index("\ndef ") :]  # without the decorators
            exec("from __future__ import annotations" + definition, namespace)

        X, y, theta = [[1, 2], [3, 5]], [1, 4], [0, 1, 2]
        for name, arguments, expected in [
            ("hypothesis", (X[0], theta), 5),
            ("predict", (X, theta), [5, 13]),
            ("errors", (X, y, theta), [4, 9]),
            ("cost", (X, y, theta), 97 / 4),
            ("gradient", (X, y, theta), [13 / 2, 31 / 2, 53 / 2]),
            ("step", (theta, [2, 4, 6], 0.5), [-1, -1, -1]),
        ]:
            self.assertEqual(namespace[name](*arguments), expected)
