"""Whitening: the same least squares problem on uncorrelated features of variance 1.

Descent is slow when features differ in scale or are correlated. Whitening
preconditions it: the Hessian of J, XᵀX/m, becomes the identity matrix.
"""

from __future__ import annotations

import math
from dataclasses import dataclass

from ..validation.overflow import check_finite
from ..vectors import Matrix, Vector, dot
from .gaussian_elimination import back_substitute
from .moments import compute_rms
from .qr import compute_scaled_r_factor, make_symmetric_points

WHITENED_ALPHA = 0.5  # half a Newton step, which halves the distance to the optimum
BASE_ITERATIONS = 64  # a float has 53 bits, so this many halvings exhaust its precision
OPTIMUM_RTOL = 1e-12  # of the initial distance: far above the round-off of those steps


@dataclass(frozen=True)
class WhitenedProblem:
    """Condensed examples of z₁, …, zₙ and y − ȳ, and the conversion of θ both ways."""

    Z: list[list[float]]
    y: list[float]
    mean_y: float
    optimal_theta: list[float]  # for Z
    R: list[list[float]]  # upper triangular, with X = ZR

    def whiten_theta(self, theta: Vector) -> list[float]:
        """Return the θ that predicts from Z what `theta` predicts from X."""
        intercept, *weights = [dot(row, theta) for row in self.R]
        return [intercept - self.mean_y, *weights]

    def unwhiten_theta(self, theta: Vector) -> list[float]:
        """Return the θ that predicts from X what `theta` predicts from Z."""
        return back_substitute(self.R, [theta[0] + self.mean_y, *theta[1:]])

    def count_steps(self, start: Vector) -> int:
        """BASE_ITERATIONS, and one more for each doubling of |start| above y's RMS."""
        y_rms = math.hypot(self.mean_y, compute_rms(self.y)) or 1.0
        distance_ratio = check_finite(max(1.0, math.hypot(*start) / y_rms))
        return BASE_ITERATIONS + round(math.log2(distance_ratio))

    def reaches_optimum(self, path: Matrix) -> bool:
        """Whether `path` ends at the optimum, as it must unless a formula is wrong."""
        scale = math.dist(path[0], self.optimal_theta) + compute_rms(self.y)
        return math.dist(path[-1], self.optimal_theta) <= OPTIMUM_RTOL * scale


def whiten_problem(X: Matrix, y: Vector) -> WhitenedProblem:
    """Whiten and condense the data, so that the gradient is θ − optimal_theta."""
    r_factor, n = compute_scaled_r_factor(X, y), len(X[0])
    unit_vectors = [[float(j == k) for k in range(n)] for j in range(n + 1)]
    Z = make_symmetric_points(unit_vectors)
    y_column = [row[-1:] for row in r_factor[1:]]
    targets = [target for [target] in make_symmetric_points(y_column)]
    R = [row[:-1] for row in r_factor[:-1]]
    mean_y, *weights = [row[-1] for row in r_factor[:-1]]
    return WhitenedProblem(Z, targets, mean_y, [0, *weights], R)
