"""Small problems and helpers, shared by the tests of fit and its diagnostics."""

import pickle

from linreg import ConvergenceError, fit

from ..support import BaseTestCase

LINE = [1, 2, 3], [3, 5, 7]
YEARS = range(2018, 2023), [10, 12, 14, 16, 18]
ODD_NUMBERS = [5, 7, 9, 11, 13]


def make_powers(xs, degree):
    """Return the polynomial features x, x², … up to `degree`, for each x."""
    return [[x**k for k in range(1, degree + 1)] for x in xs]


def format_theta(theta):
    """Format each θⱼ to the six significant digits that a Fit prints."""
    return [f"{theta_j:.6g}" for theta_j in theta]


class FitTestCase(BaseTestCase):
    def catch_fit_error(self, *data, **options):
        """Return the ConvergenceError that fit raises, after a pickle round trip."""
        with self.assertRaises(ConvergenceError) as caught:
            fit(*data, **options)
        return pickle.loads(pickle.dumps(caught.exception))
