"""The hypothesis: what a given θ predicts.

@checked, here and in the next files, validates the arguments: it converts them to
plain lists, and raises a clear error for bad input. It is no part of the mathematics.
"""

from __future__ import annotations

from .validation.decorator import checked
from .vectors import Matrix, Vector, dot


@checked
def hypothesis(x: Vector, theta: Vector) -> float:
    """h(x) = θᵀx = θ₀ + θ₁x₁ + … + θₙxₙ

    The prediction for one example. Putting x₀ = 1 in front of its features lets
    the intercept θ₀ join the sum like any other parameter. You may pass one feature as
    a single number: @checked puts it in a list, so x = 3 reaches the body as [3].

    >>> hypothesis(3, theta=[1, 2])            # 1 + 2·3
    7
    >>> hypothesis([3, 4], theta=[1, 2, 10])   # 1 + 2·3 + 10·4
    47
    """
    return dot(theta, [1, *x])


@checked
def predict(X: Matrix, theta: Vector) -> list[float]:
    """h = Xθ

    The hypothesis for many examples at once, one for each row of X.

    >>> predict([1, 2, 3], theta=[1, 2])              # three examples, one feature
    [3, 5, 7]
    >>> predict([[3, 4], [0, 1]], theta=[1, 2, 10])   # two examples, two features
    [47, 11]
    """
    return [hypothesis(x, theta) for x in X]
