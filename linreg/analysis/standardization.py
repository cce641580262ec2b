"""Feature scaling: give every feature the same scale, so that one α suits them all."""

from __future__ import annotations

import math
from dataclasses import dataclass, field

from ..linalg.moments import compute_deviations, mean
from ..utils.formatting import format_count
from ..validation.arguments import check_theta_length
from ..validation.constraints import check_no_constant_feature
from ..validation.decorator import checked
from ..validation.labels import (
    Labels,
    attach_labels,
    check_same_columns,
    get_column_labels,
    get_index,
)
from ..validation.overflow import check_finite
from ..vectors import Matrix, Vector, dot


@checked
def standardize(X: Matrix, *, sample: bool = True) -> Standardized:
    """xⱼ := (xⱼ − meanⱼ) / stdⱼ

    The course's feature scaling: replace each value by its z-score, so that each
    feature has a mean of 0 and a standard deviation of 1. That is the sample standard
    deviation, whose variance divides by m − 1, as in the original course. sample=False
    uses the population one, which divides by m, as the 2022 edition does. It raises
    ValueError for a feature that is constant, or constant except for round-off.

    The result has the scaled `.X`, the `.mean` and `.std` that were used, `.scale(X)`
    for new examples, and `.unscale_theta(theta)` to return to the original units.

    >>> scaled = standardize([10, 20, 30])
    >>> scaled.X, scaled.mean, scaled.std
    ([[-1.0], [0.0], [1.0]], [20.0], [10.0])
    """
    check_no_constant_feature(X)
    divisor = len(X) - 1 if sample else len(X)
    means = [mean(x_j) for x_j in zip(*X)]
    stds = [
        math.hypot(*compute_deviations(x_j)) / math.sqrt(divisor) for x_j in zip(*X)
    ]
    scaled = Standardized([], means, check_finite(stds)).scale(X)
    return Standardized(scaled, means, stds, get_column_labels(X))


@dataclass(frozen=True)
class Standardized:
    """The scaled examples `X`, and each feature's `mean` and `std` before scaling."""

    X: list[list[float]] = field(repr=False)
    mean: list[float]
    std: list[float]
    labels: Labels = field(default=None, repr=False, compare=False)  # of a DataFrame

    @checked
    def scale(self, X: Matrix) -> list[list[float]]:
        """Scale new examples with the training set's mean and std, as θ expects.

        >>> standardize([10, 20, 30]).scale([25])
        [[0.5]]
        """
        check_same_columns(X, self.labels)
        if len(X[0]) != len(self.mean):
            raise ValueError(
                f"X has examples of {format_count(len(X[0]), 'feature')}, but "
                f"{len(self.mean)} were standardized: pass a list of such examples, "
                "even of only one."
            )
        moments = list(zip(self.mean, self.std))
        rows = [[(v - mu) / sigma for v, (mu, sigma) in zip(x, moments)] for x in X]
        return attach_labels(rows, None, get_index(X))  # to compare with y's index

    @checked
    def unscale_theta(self, theta: Vector) -> list[float]:
        """Turn a θ for the scaled examples into the same line in the original units.

        >>> standardize([10, 20, 30]).unscale_theta([50, 5])   # 50 + 5·(x − 20)/10
        [40.0, 0.5]
        """
        check_theta_length(theta, [self.mean])
        weights = [theta_j / std_j for theta_j, std_j in zip(theta[1:], self.std)]
        return [theta[0] - dot(weights, self.mean), *weights]
