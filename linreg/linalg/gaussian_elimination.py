"""Solve Aθ = b by Gaussian elimination, without row exchanges.

A is the Gram matrix XᵀX, and U is its upper triangular form. A[j][j] is the squared
norm of the column xⱼ. The pivot U[j][j] is that of the part of xⱼ that is orthogonal
to the earlier columns. If it is 0, as for one length in two units, xⱼ is collinear.
"""

from decimal import Decimal
from typing import Any

from ..utils.formatting import format_feature
from ..utils.progress import report_progress
from ..validation.constraints import (
    INVERSE_COLLINEARITY_RTOL,
    describe_constant_feature,
)
from ..vectors import Matrix, Number, Vector, dot
from .decimal_arithmetic import replace_decimals_with_floats


def solve(A: Matrix, b: Vector, free_values: Vector | None = None) -> Vector:
    """Return the θ for which Aθ = b.

    The θⱼ of a collinear feature is a free variable. That raises ValueError, unless
    `free_values` is a θ from which to take it.
    """
    if not are_all_decimals(A, b):  # Decimals do not mix with other numeric types
        A = [replace_decimals_with_floats(row) for row in A]
        b = replace_decimals_with_floats(b)
        free_values = free_values and replace_decimals_with_floats(free_values)
    U, c = eliminate_forward(A, b)
    if free_values is None:
        check_no_collinearity(A, U)
    return back_substitute(U, c, free_values)


def are_all_decimals(A: Matrix, b: Vector) -> bool:
    """Whether A, b and dot's results are Decimals. A rewritten formula may differ."""
    are_arguments_decimal = all(isinstance(v, Decimal) for v in [*A[0], *b])
    return are_arguments_decimal and isinstance(dot(b, b), Decimal)


def eliminate_forward(A: Matrix, b: Vector) -> tuple[Matrix, Vector]:
    """Use equation j to eliminate θⱼ from each equation k below it.

    In the result, equation k is U[k][k:] · θ[k:] = c[k]. The entries below the diagonal
    are never read, so they are not set to 0. A collinear feature gets a pivot of 0, and
    its equation is not used.

    A is symmetric, and the remaining equations stay so. U[j][k] can therefore stand
    for U[k][j], which halves the work.
    """
    U, c = [list(row) for row in A], list(b)
    for j in report_progress(range(len(U)), "solving equation"):
        if is_collinear(A, U, j):
            U[j][j] = 0
            continue
        pivot = U[j][j]
        for k in range(j + 1, len(U)):
            factor = U[j][k] / pivot
            U[k][k:] = subtract_multiple(U[k][k:], factor, U[j][k:])
            c[k] -= factor * c[j]
    return U, c


def subtract_multiple(a: Vector, factor: Number, b: Vector) -> Vector:
    """a − factor · b"""
    return [a_i - factor * b_i for a_i, b_i in zip(a, b)]


def back_substitute(U: Matrix, c: Vector, free_values: Vector | None = None) -> Vector:
    """Solve the upper triangular system Uθ = c, from the last row up.

    A pivot of 0 makes θⱼ a free variable. It is then 0, or taken from `free_values`.
    """
    theta: Vector = list(free_values or [0] * len(c))
    for j in reversed(range(len(c))):
        if U[j][j] != 0:
            solved = theta[j + 1 :]  # a rewritten dot may fail on an empty list
            solved_sum = dot(U[j][j + 1 : len(c)], solved) if solved else 0
            theta[j] = (c[j] - solved_sum) / U[j][j]
    return theta


def is_collinear(A: Matrix, U: Matrix, j: int) -> bool:
    """Whether pivot j could be the round-off of a linear combination that gave xⱼ."""
    squared_norms = compute_squared_term_norms(A, U, j)
    return bool(U[j][j] * INVERSE_COLLINEARITY_RTOL**2 <= max(squared_norms))


def compute_squared_term_norms(A: Matrix, U: Matrix, j: int) -> list[Any]:
    """The squared norm of each term of w₀x₀ + w₁x₁ + … ≈ xⱼ, and then of xⱼ."""
    weights: Any = back_substitute(U[:j], [row[j] for row in U[:j]])
    return [w_k * w_k * A[k][k] for k, w_k in enumerate([*weights, 1])]


def check_no_collinearity(A: Matrix, U: Matrix) -> None:
    """Raise for the first collinear feature, and name those that it depends on."""
    pivots = [U[j][j] for j in range(len(U))]
    if 0 not in pivots:
        return
    j = pivots.index(0)
    squared_norms = compute_squared_term_norms(A, U, j)
    dependencies = [
        f"x{k}"
        for k in range(1, j)
        if squared_norms[k] * INVERSE_COLLINEARITY_RTOL**2 > max(squared_norms)
    ]
    if dependencies:
        raise ValueError(
            f"The {format_feature(j)} is collinear: it is a linear function of "
            f"{', '.join(dependencies)}, so the solution is not unique. Leave it out."
        )
    raise ValueError(describe_constant_feature(j))
