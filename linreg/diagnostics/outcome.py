"""Build a Fit from the steps of a descent, or raise an error that gives the cause."""

import math

from ..cost import cost
from ..gradient import gradient, step
from ..linalg.whitening import WHITENED_ALPHA, WhitenedProblem
from ..validation.constraints import check_no_constant_feature, find_violation
from ..validation.labels import get_column_labels
from ..validation.overflow import check_finite
from ..vectors import Matrix, Vector, columns, dot
from .convergence import compute_column_rms, has_risen, is_converged, is_theta_close
from .messages import (
    ILL_CONDITIONED,
    MISSED_WHITENED_MINIMUM,
    describe_divergence,
    describe_nonconvergence,
    describe_rise_at_stable_alpha,
)
from .result import ConvergenceError, Fit

SCALED_RMS_RATIO = 10  # a feature whose RMS is within this factor of 1 needs no scaling


def build_fit_result(
    X: Matrix,
    y: Vector,
    path: Matrix,
    costs: Vector,
    alpha: float,
    iterations: int | None,
) -> Fit:
    """Return the Fit of a descent on X itself, or raise ConvergenceError."""
    diverged = has_risen(X, path, costs)
    path, costs = drop_overflowed_step(path, costs)

    theta = list(path[-1])
    converged = not diverged and is_converged(X, y, theta)
    run = Fit(theta, converged, alpha, path, costs, labels=get_column_labels(X))
    if diverged:
        raise ConvergenceError(diagnose_divergence(X, y, path[0], alpha), run)
    if iterations is None and not converged:
        message = describe_nonconvergence(X, needs_scaling(X), len(path) - 1)
        raise ConvergenceError(message, run)
    return run


def build_whitened_fit_result(
    X: Matrix,
    y: Vector,
    whitened: WhitenedProblem,
    start: Vector,
    whitened_path: Matrix,
    costs: Vector,
    optimal_theta: Vector,
    iterations: int | None,
) -> Fit:
    """The same for a descent on whitened features, with each θ in the units of X."""
    diverged = has_risen(whitened.Z, whitened_path, costs)
    whitened_path, costs = drop_overflowed_step(whitened_path, costs)
    path = check_finite([start, *map(whitened.unwhiten_theta, whitened_path[1:])])

    theta = list(path[-1])
    converged, labels = is_theta_close(X, y, theta, optimal_theta), get_column_labels(X)
    run = Fit(theta, converged, WHITENED_ALPHA, path, costs, scaled=True, labels=labels)
    if diverged:
        raise ConvergenceError(describe_rise_at_stable_alpha(WHITENED_ALPHA), run)
    if iterations is None and not converged:
        if whitened.reaches_optimum(whitened_path):  # so unwhitening lost the digits
            raise ValueError(ILL_CONDITIONED)
        raise ConvergenceError(MISSED_WHITENED_MINIMUM, run)
    return run


def drop_overflowed_step(path: Matrix, costs: Vector) -> tuple[Matrix, Vector]:
    """Return the run without its last step, if J overflowed in that step."""
    check_finite(costs[0])  # rejects data so large that J overflows before any step
    return (path, costs) if math.isfinite(costs[-1]) else (path[:-1], costs[:-1])


def diagnose_divergence(X: Matrix, y: Vector, start: Vector, alpha: float) -> str:
    """Name α as the cause, unless J rises at a stable α too, as after an edit."""
    stable_alpha = compute_stable_alpha(X)
    if alpha <= stable_alpha:
        return describe_rise_at_stable_alpha(alpha)
    trial_path = [start, step(list(start), gradient(X, y, start), stable_alpha)]
    if has_risen(X, trial_path, [cost(X, y, theta) for theta in trial_path]):
        return describe_rise_at_stable_alpha(stable_alpha)
    return describe_divergence(X, needs_scaling(X), alpha, stable_alpha)


def compute_stable_alpha(X: Matrix) -> float:
    """α = 1 / trace(XᵀX/m), a learning rate at which descent never diverges."""
    return float(len(X) / check_finite(sum(dot(x_j, x_j) for x_j in columns(X))))


def needs_scaling(X: Matrix) -> bool:
    """Whether some feature's RMS is far from 1, and standardize would accept X."""
    is_scaled = all(
        1 / SCALED_RMS_RATIO <= rms <= SCALED_RMS_RATIO for rms in compute_column_rms(X)
    )
    return not is_scaled and not find_violation(check_no_constant_feature, X)
