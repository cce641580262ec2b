"""The normal equation: the minimum of J, found without iteration."""

from __future__ import annotations

from .linalg.decimal_arithmetic import (
    convert_columns_to_decimals,
    convert_to_decimals,
    round_to_floats,
    use_high_precision,
)
from .linalg.gaussian_elimination import solve
from .validation.constraints import check_solvable
from .validation.decorator import checked
from .vectors import Matrix, Vector, columns, compute_gram_matrix, dot


@checked
def normal_equation(X: Matrix, y: Vector) -> list[float]:
    """XᵀXθ = Xᵀy, which the course writes as θ = (XᵀX)⁻¹Xᵀy

    The least squares solution: the θ with the lowest cost. At the minimum the gradient,
    1/m · Xᵀ(Xθ − y), is zero, and rearranging gives this equation. Solving it by
    Gaussian elimination finds the same θ as the inverse would, with less work.

    Floats would lose too many digits here. So it works in Decimals of 100 digits, on
    the numbers as they print, and gives the answer that you would get on paper.
    It raises ValueError for a constant feature, or a collinear one, which is a linear
    function of the others: the solution would not be unique. It takes up to 500
    features, which need about half a minute on 600 examples.

    >>> normal_equation([1, 2, 3], [3, 5, 7])   # 3θ₀ + 6θ₁ = 15 and 6θ₀ + 14θ₁ = 34
    [1.0, 2.0]
    """
    check_solvable(X)
    with use_high_precision():
        XtX, Xty = build_normal_equations(X, y)
        theta = solve(XtX, Xty)
        return round_to_floats(theta, X, y)


def build_normal_equations(X: Matrix, y: Vector) -> tuple[Matrix, Vector]:
    """XᵀX and Xᵀy: each column of X, dotted with every column and with y."""
    Xt, y = convert_columns_to_decimals(columns(X)), convert_to_decimals(y)
    XtX = compute_gram_matrix(Xt)
    Xty = [dot(x_j, y) for x_j in Xt]
    return XtX, Xty
