"""Gradient descent: the partial derivatives of J, and the update that uses them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from .cost import errors
from .validation.decorator import checked
from .validation.overflow import TooLargeError
from .vectors import Matrix, Number, Vector, columns, dot


@checked
def gradient(X: Matrix, y: Vector, theta: Vector) -> list[float]:
    """∂J/∂θⱼ = 1/m · Σᵢ (h(x⁽ⁱ⁾) − y⁽ⁱ⁾) · xⱼ⁽ⁱ⁾

    Each entry is a partial derivative: the slope of J as θⱼ grows and the other
    parameters stay fixed. Together they point in the direction in which J rises
    fastest. The notes give θ₀ a formula of its own, which is this one with x₀ = 1.

    In this example the errors are -1, -1 and -4. So the slope for θ₀ is
    (-1 - 1 - 4) / 3, and the slope for θ₁ is (-1·1 - 1·2 - 4·3) / 3.

    >>> gradient([1, 2, 3], [2, 3, 7], theta=[0, 1])
    [-2.0, -5.0]
    """
    e, m = errors(X, y, theta), len(y)
    return [dot(e, x_j) / m for x_j in columns(X)]


@checked
def step(theta: Vector, slope: Vector, alpha: Number) -> list[float]:
    """θⱼ := θⱼ − α · ∂J/∂θⱼ, for every j at once

    `slope` is the gradient. J rises in its direction, so the minus sign lowers J. The
    update is simultaneous, because the whole gradient was computed at the old θ.

    >>> step([0, 1], slope=[-2, -5], alpha=0.5)   # 0 + 0.5·2 and 1 + 0.5·5
    [1.0, 3.5]
    """
    return [theta_j - alpha * slope_j for theta_j, slope_j in zip(theta, slope)]


@checked
def descend(
    gradient_of: Callable[[Any], Vector], theta: Vector, alpha: Number
) -> Iterator[list[float]]:
    """repeat { θ := θ − α · gradient_of(θ) }

    Gradient descent on any function: yields the start, then each new θ. It has no
    convergence test, so it ends only if θ overflows, which means that it grows too
    large for a float. gradient_of is called with a flat list. For linear regression
    it is functools.partial(gradient, X, y).

    >>> thetas = descend(lambda theta: [2 * theta[0]], [8], alpha=0.25)   # on θ₀²
    >>> next(thetas), next(thetas), next(thetas)
    ([8], [4.0], [2.0])
    """
    while True:
        yield list(theta)
        try:
            theta = step(theta, gradient_of(theta), alpha)
        except TooLargeError:
            return
