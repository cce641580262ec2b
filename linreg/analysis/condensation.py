"""Condensation: the same J(θ) from far fewer examples."""

from __future__ import annotations

from ..linalg.qr import compute_scaled_r_factor, make_symmetric_points
from ..validation.constraints import check_feature_limit
from ..validation.decorator import checked
from ..vectors import Matrix, Vector


@checked
def condense(X: Matrix, y: Vector) -> tuple[list[list[float]], list[float]]:
    """2(n + 1) synthetic examples with the same J(θ) as all m, for every θ.

    Beyond the notes. J depends on the data only through their means and covariances,
    so a few points that share those have the same J and gradient, up to round-off.
    They come from the QR decomposition of the data. A step of descent on them is fast
    however large m was. It takes up to 500 features.

    >>> X, y = condense([1, 3] * 1000, [10, 30] * 1000)
    >>> len(X)
    4
    >>> from linreg import cost
    >>> round(cost(X, y, theta=[0, 0]), 9)   # (10² + 30²) / (2·2)
    250.0
    """
    check_feature_limit(X)
    means, *rows = [row[1:] for row in compute_scaled_r_factor(X, y)]
    offsets = make_symmetric_points(rows)
    points = [[a + b for a, b in zip(means, offset)] for offset in offsets]
    return [point[:-1] for point in points], [point[-1] for point in points]
