"""The QR decomposition of [1, X, y], by modified Gram-Schmidt orthogonalization.

Remove from each column its projections on the earlier ones, and scale the remainder to
an RMS of 1. That gives uncorrelated columns z₀ = 1, z₁, z₂, …, which form √m·Q.
"""

import math
from operator import mul

from ..utils.progress import report_progress
from ..validation.overflow import check_finite
from ..vectors import Matrix, Vector, columns
from .gaussian_elimination import subtract_multiple
from .moments import compute_deviations, compute_rms, mean


def compute_scaled_r_factor(X: Matrix, y: Vector) -> list[list[float]]:
    """R/√m, whose row j holds the coefficient of zⱼ in x₀, x₁, …, xₙ and y."""
    all_columns, m = [*columns(X), y], len(y)
    R = [[mean(column) for column in all_columns]]  # the coefficients of z₀ = 1
    remainders = [compute_deviations(column) for column in all_columns[1:]]
    for j in report_progress(range(1, len(all_columns)), "orthogonalizing column"):
        column = remainders.pop(0)  # orthogonal to the earlier columns by now
        rms = compute_rms(column)
        z = [v / rms for v in column] if rms else column
        coefficients = [math.fsum(map(mul, z, other)) / m for other in remainders]
        remainders = [
            subtract_multiple(other, coefficient, z)
            for other, coefficient in zip(remainders, coefficients)
        ]
        R.append([0.0] * j + [rms, *coefficients])
    return check_finite(R)


def make_symmetric_points(rows: Matrix) -> list[list[float]]:
    """The points ±√k·row for k rows, whose mean is 0 and covariance is rowsᵀrows."""
    scale = math.sqrt(len(rows))
    return [[sign * scale * v for v in row] for row in rows for sign in (1, -1)]
