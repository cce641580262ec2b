"""Shared by the tests: made-up data, an exact oracle and the reference directory."""

import os
import random
import unittest
from fractions import Fraction
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
REFERENCE_DIRECTORY = Path(os.environ.get("LINREG_REFERENCE", ""))
requires_reference = unittest.skipUnless(
    os.environ.get("LINREG_REFERENCE"), "LINREG_REFERENCE is not set"
)


def make_data(m, n, seed=0):
    """Return m made-up examples of n standard normal features, and a noisy linear y."""
    rng = random.Random(seed)
    weights = [rng.uniform(1, 3) for _ in range(n)]
    X = [[rng.gauss(0, 1) for _ in range(n)] for _ in range(m)]
    return X, [5 + sum(w * v for w, v in zip(weights, x)) + rng.gauss(0, 1) for x in X]


def generate_problems(problem_count=25):
    """Yield X, y and a random θ for small made-up problems in assorted units."""
    for seed in range(problem_count):
        rng = random.Random(seed)
        n = rng.randint(1, 4)
        X, y = make_data(rng.randint(n + 6, 30), n, seed)
        units = [(10 ** rng.uniform(-2, 3), rng.uniform(-5, 5)) for _ in range(n)]
        X = [[scale * (v + shift) for v, (scale, shift) in zip(x, units)] for x in X]
        yield X, y, [rng.uniform(-3, 3) for _ in range(n + 1)]


def solve_exactly(X, y):
    """Least squares by Gauss-Jordan in Fractions. It shares no code with linreg."""
    rows = [[Fraction(str(+v)) for v in (1, *x, y_i)] for x, y_i in zip(X, y)]
    size = len(X[0]) + 1
    A = [
        [Fraction(sum(row[j] * row[k] for row in rows)) for k in range(size + 1)]
        for j in range(size)
    ]
    for j in range(size):
        A[j] = [a / A[j][j] for a in A[j]]
        for k in {*range(size)} - {j}:
            A[k] = [a - A[k][j] * b for a, b in zip(A[k], A[j])]
    return [float(row[-1]) for row in A]


class BaseTestCase(unittest.TestCase):
    def assert_close(self, actual, expected, rel_tol=1e-9, abs_tol=0):
        if not isinstance(expected, list | tuple):
            actual, expected = [actual], [expected]
        self.assertEqual(len(actual), len(expected))
        for a, b in zip(actual, expected):
            tolerance = rel_tol * abs(b) + abs_tol
            self.assertLessEqual(abs(a - b), tolerance, (actual, expected))

    def assert_rejected(self, pattern, call, *args, **options):
        """Assert a ValueError that matches `pattern`."""
        self.assert_raises(ValueError, pattern, call, *args, **options)

    def assert_type_error(self, pattern, call, *args, **options):
        self.assert_raises(TypeError, pattern, call, *args, **options)

    def assert_raises(self, error_type, pattern, call, *args, **options):
        """Assert an error that matches `pattern`, and is ASCII if the input is."""
        with self.assertRaisesRegex(error_type, pattern) as caught:
            call(*args, **options)
        if ascii([args, options]) == repr([args, options]):
            self.assertTrue(str(caught.exception).isascii())
