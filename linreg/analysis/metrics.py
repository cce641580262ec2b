"""A score for a fit that does not depend on the units of y."""

from __future__ import annotations

from ..cost import errors
from ..linalg.moments import compute_deviations, compute_rms
from ..validation.constraints import check_target_varies
from ..validation.decorator import checked
from ..vectors import Matrix, Vector


@checked
def r_squared(X: Matrix, y: Vector, theta: Vector) -> float:
    """R² = 1 − Σᵢ (h(x⁽ⁱ⁾) − y⁽ⁱ⁾)² / Σᵢ (y⁽ⁱ⁾ − ȳ)²

    Beyond the notes: the coefficient of determination, which is the fraction of the
    variance of y that θ explains. A perfect fit scores 1, always predicting the mean ȳ
    scores 0, and anything worse is negative. Each sum is m times the square of a root
    mean square, and the m cancels. It raises ValueError if y is constant, or constant
    except for round-off.

    >>> r_squared([1, 2], [0, 4], theta=[-1, 2])   # errors ±1, y is ȳ ± 2: 1 − 2/8
    0.75
    """
    check_target_varies(y)
    error_ratio = compute_rms(errors(X, y, theta)) / compute_rms(compute_deviations(y))
    return 1 - error_ratio**2
