"""Stopping conditions for gradient descent, and the convergence test.

None of this is in the notes. Most of it distinguishes a real change in θ or J from
floating-point round-off. A name that ends in RTOL is a relative tolerance.
"""

import math
import sys

from ..gradient import gradient
from ..linalg.decimal_arithmetic import convert_to_decimals, use_high_precision
from ..linalg.gaussian_elimination import solve
from ..linalg.moments import compute_deviations, compute_rms
from ..normal_equation import build_normal_equations
from ..utils.call_cache import cache_last_result
from ..validation.constraints import MAX_FEATURES, is_nearly_constant
from ..vectors import Matrix, Vector, columns, dot

# The effect of θⱼ on h is |θⱼ| · RMS(xⱼ). These two are relative to the scale of y.
ZERO_EFFECT_RTOL = 1e-9  # a θⱼ with a smaller effect counts as 0
NEAR_ZERO_EFFECT_RTOL = 1e-6  # the effect allowed if the optimal θⱼ counts as 0

STALL_WINDOW = 30  # iterations: slow progress is not visible in a single one
LONG_SUM_RTOL = 1e-13  # the round-off of a long sum, relative to its terms
GRADIENT_SCREEN_RTOL = 1e-4  # the gradient is smaller wherever θ has six correct digits
GRADIENT_RTOL = 1e-10  # the gradient is about this small once θ has stopped changing


def has_settled(X: Matrix, y: Vector, path: Matrix) -> bool:
    """Whether θ has stopped changing: the last 30 steps changed none of ten digits."""
    if len(path) <= STALL_WINDOW:
        return False
    theta, earlier_theta = path[-1], path[-1 - STALL_WINDOW]
    return is_theta_close(X, y, theta, earlier_theta, 10, ZERO_EFFECT_RTOL)


def has_risen(X: Matrix, path: Matrix, costs: Vector) -> bool:
    """Whether the last step raised J by more than round-off could.

    Once J has risen it keeps rising, so the last step is sufficient. J is a sum of
    squared errors, so it is √J that is compared with the round-off of a prediction.
    """
    if not math.isfinite(costs[-1]):
        return True
    if len(costs) < 2 or costs[-1] - costs[-2] < sys.float_info.min:
        return False
    before, after = (math.sqrt(abs(J)) for J in costs[-2:])  # an edited J may be < 0
    tolerance = LONG_SUM_RTOL * (compute_prediction_scale(X, path[-1]) + before)
    return abs(after - before) > tolerance


def is_converged(X: Matrix, y: Vector, theta: Vector) -> bool:
    """Whether θ matches the least squares solution to six significant digits."""
    if len(X[0]) > MAX_FEATURES:  # too many to solve, so only the gradient is tested
        return is_gradient_below(GRADIENT_RTOL, X, y, theta)
    if not is_gradient_below(GRADIENT_SCREEN_RTOL, X, y, theta):  # avoids the solve
        return False
    return is_theta_close(X, y, theta, solve_least_squares(X, y, theta))


def solve_least_squares(X: Matrix, y: Vector, theta: Vector) -> list[float]:
    """Solve the normal equation, even if a feature is collinear.

    The θⱼ of such a feature is a free variable, and keeps its value from `theta`.
    """
    with use_high_precision():
        XtX, Xty = build_normal_equations(X, y)
        solution = solve(XtX, Xty, free_values=convert_to_decimals(theta))
    return [float(theta_j) for theta_j in solution]


def is_theta_close(
    X: Matrix,
    y: Vector,
    theta: Vector,
    reference: Vector,
    digit_count: int = 6,
    zero_rtol: float = NEAR_ZERO_EFFECT_RTOL,
) -> bool:
    """Whether each θⱼ matches `reference` to `digit_count` significant digits.

    A reference of 0 has none, so the effect of θⱼ is then compared with `zero_rtol`.
    """
    for theta_j, reference_j, rms in zip(theta, reference, compute_column_rms(X)):
        if have_same_digits(theta_j, reference_j, digit_count):
            continue
        y_scale = compute_target_scale(y)
        is_reference_zero = abs(reference_j) * rms <= ZERO_EFFECT_RTOL * y_scale
        if not (is_reference_zero and abs(theta_j) * rms <= zero_rtol * y_scale):
            return False
    return True


def have_same_digits(a: float, b: float, digit_count: int) -> bool:
    """Whether a and b are equal when rounded to `digit_count` significant digits.

    Very close numbers count too, as they can round apart: 0.1499 to 0.1, 0.1501 to 0.2.
    """
    are_rounded_equal = f"{a:.{digit_count}g}" == f"{b:.{digit_count}g}"
    return are_rounded_equal or math.isclose(a, b, rel_tol=0.1 ** (digit_count + 1))


def is_gradient_below(rtol: float, X: Matrix, y: Vector, theta: Vector) -> bool:
    """Whether every partial derivative is within `rtol`, scaled to the data's units."""
    tolerance = rtol * (compute_prediction_scale(X, theta) + compute_target_scale(y))
    pairs = zip(gradient(X, y, theta), compute_column_rms(X))
    return all(abs(slope_j) <= tolerance * rms for slope_j, rms in pairs)


@cache_last_result  # called at every step
def compute_column_rms(X: Matrix) -> list[float]:
    """The uncentred root mean square of each column, x₀ included."""
    return [compute_rms(x_j) for x_j in columns(X)]


@cache_last_result  # called at every step
def compute_target_scale(y: Vector) -> float:
    """The standard deviation of y or, if y is constant, its magnitude. It is not 0."""
    scale = abs(y[0]) if is_nearly_constant(y) else compute_rms(compute_deviations(y))
    return scale or 1.0


def compute_prediction_scale(X: Matrix, theta: Vector) -> float:
    """Σⱼ |θⱼ| · RMS(xⱼ), the magnitude of the terms of a prediction."""
    return dot([abs(theta_j) for theta_j in theta], compute_column_rms(X))
