"""A fake DataFrame, and the public calls to which the validation tests apply."""

from functools import partial
from types import SimpleNamespace

import linreg
from linreg import cost, fit, normal_equation, numerical_gradient

# Each takes X, y and theta, and returns a number or a possibly nested list of numbers.
PUBLIC_CALLS = [
    cost,
    linreg.errors,
    linreg.gradient,
    linreg.r_squared,
    lambda X, y, theta: normal_equation(X, y),
    lambda X, y, theta: linreg.condense(X, y),
    lambda X, y, theta: fit(X, y, theta=theta, iterations=3).path,
    lambda X, y, theta: fit(X, y, theta=theta, iterations=3, alpha=0.01).costs,
    lambda X, y, theta: numerical_gradient(partial(cost, X, y), flatten(theta)),
]


def flatten(value):
    """Return the numbers in a scalar, a nested sequence or a FakeDataFrame."""
    value = getattr(value, "rows", value)
    is_nested = isinstance(value, list | tuple)
    return [v for item in value for v in flatten(item)] if is_nested else [value]


class FakeDataFrame:
    """Like a pandas DataFrame, iteration yields the column labels, not the rows."""

    def __init__(self, rows, columns=None, index=None):
        self.rows, self.columns, self.index = rows, columns, index

    def __iter__(self):
        return iter(["size"])

    def to_numpy(self):
        return SimpleNamespace(tolist=lambda: self.rows)
