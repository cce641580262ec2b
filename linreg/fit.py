"""Batch gradient descent: the formulas, put together in one loop."""

from __future__ import annotations

import math

from .cost import cost
from .diagnostics.convergence import has_risen, has_settled
from .diagnostics.outcome import build_fit_result, build_whitened_fit_result
from .diagnostics.result import Fit
from .gradient import gradient, step
from .linalg.whitening import WHITENED_ALPHA, whiten_problem
from .normal_equation import normal_equation
from .utils.progress import report_progress
from .validation.constraints import check_no_ones_column
from .validation.decorator import checked
from .vectors import Matrix, Number, Vector

STEP_LIMIT = 100_000  # a descent that needs more than this needs scaled features


def take_steps(
    X: Matrix, y: Vector, theta: Vector, alpha: float, iterations: int | None
) -> tuple[list[list[float]], list[float]]:
    """repeat { θⱼ := θⱼ − α · ∂J/∂θⱼ }, recording each θ and its cost.

    It returns two lists, path and costs. The path holds the initial θ, and then θ
    after each step. Each is a copy, made with list(theta), in case a rewritten step
    modifies θ. The costs are J at each θ of the path.

    It takes `iterations` steps. If that is None, it takes up to STEP_LIMIT, and stops
    as soon as has_risen(X, path, costs) or has_settled(X, y, path) is true. Either
    way, it stops once it has recorded a J that is not finite. It does not decide
    whether the run has converged: fit does that afterwards.

    >>> take_steps([[1], [2]], [2, 6], [0.0, 0.0], alpha=0.25, iterations=1)
    ([[0.0, 0.0], [1.0, 1.75]], [10.0, 0.703125])
    """
    step_count = STEP_LIMIT if iterations is None else iterations
    path, costs = [list(theta)], [cost(X, y, theta)]
    for _ in report_progress(range(step_count), "fit: step", costs):
        theta = step(theta, gradient(X, y, theta), alpha)
        path.append(list(theta))
        costs.append(cost(X, y, theta))
        if not math.isfinite(costs[-1]):
            break  # J has overflowed: it is too large for a float
        if iterations is None and has_risen(X, path, costs):
            break  # descent is diverging
        if iterations is None and has_settled(X, y, path):
            break  # θ has stopped changing
    return path, costs


@checked
def fit(
    X: Matrix,
    y: Vector,
    *,
    alpha: Number | None = None,
    iterations: int | None = None,
    theta: Vector | None = None,
) -> Fit:
    """repeat until convergence { θⱼ := θⱼ − α · ∂J/∂θⱼ }

    Minimize J by batch gradient descent, starting from `theta` (zeros by default).

    With `alpha`, this is the notes' algorithm on your own numbers, every example
    in every step. `iterations=N` takes N steps. Without `iterations`, it goes on
    until θ stops changing, and raises ConvergenceError if θ is not at the minimum by
    then, or after 100,000 steps. It raises that too if J rises: a run of N steps
    takes them all first, unless J overflows.

    Without `alpha`, fit first whitens the features: it replaces them by uncorrelated
    ones of variance 1, which is more than standardize does. J then curves equally in
    every direction, and the same loop goes straight to the minimum in about 64 steps.
    θ comes back in your own units, and a true 0 may come out as a tiny number such as
    1e-15. It raises ValueError for a constant or collinear feature, for over 500
    features, and for data on which floats cannot determine six digits of θ.

    `iterations` may be up to 2,000,000, as every step is stored: for more, use descend.
    In a terminal, a long run shows its progress.

    >>> fit([1, 2], [2, 6], alpha=0.25, iterations=1).path   # gradient [-4, -7] at 0
    [[0.0, 0.0], [1.0, 1.75]]
    >>> [round(theta_j, 6) for theta_j in fit([1, 2], [2, 6]).theta]
    [-2.0, 4.0]
    """
    check_no_ones_column(X)
    zeros = [0] * (1 + len(X[0]))
    initial_theta = [float(theta_j) for theta_j in theta or zeros]
    if alpha is not None:
        path, costs = take_steps(X, y, initial_theta, float(alpha), iterations)
        return build_fit_result(X, y, path, costs, float(alpha), iterations)

    # Beyond the notes: the same loop, on whitened features. The normal equation only
    # tests the result, and rejects collinear features.
    optimal_theta = normal_equation(X, y)
    whitened = whiten_problem(X, y)
    whitened_theta = whitened.whiten_theta(initial_theta)
    default_count = whitened.count_steps(whitened_theta)
    step_count = default_count if iterations is None else iterations
    whitened_path, costs = take_steps(
        whitened.Z, whitened.y, whitened_theta, WHITENED_ALPHA, step_count
    )
    return build_whitened_fit_result(
        X, y, whitened, initial_theta, whitened_path, costs, optimal_theta, iterations
    )
