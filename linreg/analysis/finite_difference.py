"""Partial derivatives by central finite differences, with an adaptive step size.

A computed f is quantized: round-off makes it change in small jumps, or quanta. Too
small a step size ε measures that noise, and too large a one measures f's curvature.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import pairwise
from typing import Any

from ..linalg.moments import mean
from ..validation.decorator import checked
from ..vectors import Number, Vector

INITIAL_STEP_SIZE = 2**-16  # about 0.000015: small, but seldom lost in round-off
PROBE_STEP_RATIO = 2**-26  # of the step size: a smooth f barely changes over this
MAX_STEP_RATIO = 1e6  # the largest step size, relative to max(1, |θⱼ|)
NOISE_ULPS = 256  # round-off allowance for a long sum, in units in the last place
NOISE_QUANTA = 8  # the same for an f that rounds its result: more may exceed its range
MAX_RELATIVE_NOISE = 0.01  # of |f|: the limit for an f that rounds the terms of a sum
ESTIMATE_RTOL = 1e-6  # an estimate is accepted at this relative round-off error
BACKOFF_DOUBLINGS = 3  # undoing these reduces the truncation error 64 times
BISECTION_COUNT = 30  # reduces a continuous change to a billionth, but not a quantum
LINEARITY_RTOL = 0.02  # f counts as linear if its secants' slopes agree this closely

ScalarFunction = Callable[[float], float]


@checked
def numerical_gradient(f: Callable[[Any], Number], theta: Vector) -> list[float]:
    """∂f/∂θⱼ ≈ (f(θⱼ + ε) − f(θⱼ − ε)) / 2ε

    Beyond the notes: estimate each partial derivative of f by a central finite
    difference, which changes one θⱼ by a small step size ε. Use it to check a gradient
    of your own, or to do without one. f is called with a flat list, and returns a
    number.

    Expect about five correct digits, so compare with math.isclose(a, b, rel_tol=1e-4),
    and add an abs_tol if a derivative may be 0. There are fewer digits if the
    derivative is tiny relative to f, if f has a kink or very high curvature at θ, or if
    f rounds anything, such as its result or its predictions. Rounding can even make an
    estimate 0. A step function is treated as a smooth function that has been rounded.

    >>> numerical_gradient(lambda theta: theta[0] ** 2 + 5 * theta[1], [3, 1])
    [6.0, 5.0]
    """

    def evaluate_along(j: int, theta_j: float) -> float:
        return f([*theta[:j], theta_j, *theta[j + 1 :]])

    return [
        estimate_derivative(partial(evaluate_along, j), float(theta_j))
        for j, theta_j in enumerate(theta)
    ]


def estimate_derivative(f: ScalarFunction, t: float) -> float:
    """Double a small step size for as long as round-off explains each change in f′(t).

    The initial step size shrinks with |t|, for functions such as log near 0.
    """
    step_size = INITIAL_STEP_SIZE * min(1, abs(t)) or INITIAL_STEP_SIZE
    step_size = max(step_size, math.ulp(t))  # the gap between t and the next float
    estimates = [compute_central_difference(f, t, step_size)]
    noise = estimate_noise(f, t, max(PROBE_STEP_RATIO * step_size, math.ulp(t)))
    with suppress(Exception):  # a larger step may leave the domain of f
        while is_step_allowed(t, step_size):
            roundoff_error = noise / step_size
            if roundoff_error <= ESTIMATE_RTOL * abs(estimates[-1]):
                break
            step_size *= 2
            estimate = compute_central_difference(f, t, step_size)
            if not abs(estimate - estimates[-1]) <= roundoff_error:
                break  # the step has reached curvature or a kink
            estimates.append(estimate)
    estimate = estimates[max(0, len(estimates) - 1 - BACKOFF_DOUBLINGS)]
    return cross_check(f, t, estimate) if step_size < INITIAL_STEP_SIZE else estimate


def cross_check(f: ScalarFunction, t: float, estimate: float) -> float:
    """Replace an estimate from a tiny step, if f is linear with a different slope.

    Round-off can hide a tiny step from some terms of a sum, as in a logistic cost. The
    secants over four steps of the usual size show the slope of all the terms. They stay
    on t's side of 0, where functions such as log and sqrt are defined.
    """
    radius = math.copysign(2 * INITIAL_STEP_SIZE, t)
    centre = t if abs(t) > abs(radius) else t + radius
    with suppress(Exception):
        points = [centre + k * INITIAL_STEP_SIZE for k in range(-2, 3)]
        slopes = [(b - a) / INITIAL_STEP_SIZE for a, b in pairwise(map(f, points))]
        mean_slope, slope_range = mean(slopes), max(slopes) - min(slopes)
        is_linear = slope_range < LINEARITY_RTOL * abs(mean_slope)
        if is_linear and abs(estimate - mean_slope) > 2 * slope_range:
            return mean_slope
    return estimate


def compute_central_difference(f: ScalarFunction, t: float, step_size: float) -> float:
    """The slope of the secant over t ± step_size, whose ends are rounded to floats."""
    left, right = t - step_size, t + step_size
    return (f(right) - f(left)) / (right - left)


def estimate_noise(f: ScalarFunction, t: float, probe_step: float) -> float:
    """Estimate the round-off in f(t), from its ulp and its first change on each side.

    An f that rounds its result has equal quanta. One that rounds the terms of a sum
    does not, and its first quanta may be among its smallest, so it is allowed more.
    """
    value = f(t)
    quantum, larger_quantum = sorted(
        find_first_change(f, t, value, offset) for offset in (probe_step, -probe_step)
    )
    float_noise = NOISE_ULPS * math.ulp(value)
    noise = max(NOISE_QUANTA * quantum, float_noise)
    if larger_quantum - quantum > float_noise:
        return max(noise, min(NOISE_ULPS * quantum, MAX_RELATIVE_NOISE * abs(value)))
    return noise


def find_first_change(
    f: ScalarFunction, t: float, value: float, offset: float
) -> float:
    """Double `offset` until f(t + offset) differs from `value`, and return the change.

    Bisection then distinguishes a quantum, which keeps its size, from the kink at the
    end of a constant interval, whose change shrinks to 0. No change at all gives 0.
    """
    with suppress(Exception):  # the offset may leave the domain before f changes
        unchanged_offset = 0.0  # the largest that is known not to change f
        change = abs(f(t + offset) - value)
        while change == 0 and is_step_allowed(t, offset):
            unchanged_offset, offset = offset, 2 * offset
            change = abs(f(t + offset) - value)
        for _ in range(BISECTION_COUNT):
            if unchanged_offset == 0 or change <= math.ulp(value):
                break
            midpoint = (unchanged_offset + offset) / 2
            if midpoint_change := abs(f(t + midpoint) - value):
                offset, change = midpoint, midpoint_change
            else:
                unchanged_offset = midpoint
        return change
    return 0


def is_step_allowed(t: float, step_size: float) -> bool:
    return abs(step_size) < MAX_STEP_RATIO * max(1, abs(t))
