"""The cost: how far the predictions are from the targets."""

from __future__ import annotations

from .hypothesis import predict
from .utils.call_cache import cache_last_result
from .validation.decorator import checked
from .vectors import Matrix, Vector, dot


@checked
@cache_last_result  # in a step of fit, cost and gradient need the same errors
def errors(X: Matrix, y: Vector, theta: Vector) -> list[float]:
    """e⁽ⁱ⁾ = h(x⁽ⁱ⁾) − y⁽ⁱ⁾

    How far each prediction is above its target. Statistics courses use the residual,
    y − h, which has the opposite sign. J is the same for both, but the gradient is not.

    >>> errors([1, 2], [1, 4], theta=[0, 1])   # predictions 1 and 2
    [0, -2]
    """
    return [h_i - y_i for h_i, y_i in zip(predict(X, theta), y)]


@checked
def cost(X: Matrix, y: Vector, theta: Vector) -> float:
    """J(θ) = 1/2m · Σᵢ (h(x⁽ⁱ⁾) − y⁽ⁱ⁾)²

    Half the mean squared error. The half cancels the 2 that comes from
    differentiating a square. dot(e, e) is the sum of the squared errors.

    >>> cost([1, 2, 3], [2, 3, 7], theta=[0, 1])   # errors -1, -1, -4: 18 / (2·3)
    3.0
    """
    e, m = errors(X, y, theta), len(y)
    return dot(e, e) / (2 * m)
