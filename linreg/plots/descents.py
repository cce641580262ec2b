"""Descent on one parameter: the curve of f, with the steps on it."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from itertools import pairwise
from typing import Any

from ..validation.callbacks import validate_scalar_result, wrap_callback
from ..vectors import Matrix, Number
from .axes import Axis, compute_range, linspace
from .chart import CURVE_SEGMENT_COUNT, Chart
from .figure import Figure
from .runs import add_paths, label_runs, truncate_divergence, validate_path
from .svg import Style

CURVE_STYLE = Style("curve", "#8a8a8a", 2.5)
NEAR_STEP_RATIO = 1.3  # of the first step: the axes show this much of a diverging path
FAR_STEP_RATIO = 10  # of the longest early step: a wandering path ends nearer


def plot_descent(
    f: Callable[[Any], Number],
    path: Matrix,
    *,
    title: str = "",
    xlabel: str = "θ",
    ylabel: str = "f(θ)",
) -> Figure:
    """The curve of f, a function of a one-entry θ, with a dot at each step of descent.

    `path` is a list of such θ, or a dict of up to 12 labelled lists. A path that
    diverges is followed until it leaves the axes.

        plot_descent(lambda theta: theta[0] ** 2, [[8], [4], [2], [1]]).show()
    """
    checked_f = wrap_callback(f, "f", validate_scalar_result)
    evaluate_f = cache(lambda t: checked_f([t]))
    paths, visible_points = [], []
    for label, steps, name in label_runs(path, "path"):
        thetas = validate_path(steps, name, 1)
        visible_thetas = select_visible(evaluate_f, thetas)
        visible_points += [(t, evaluate_f(t)) for [t] in visible_thetas]
        paths.append((label, ((t, evaluate_f(t)) for [t] in thetas)))

    # Show some of the curve on both sides of the lowest point.
    left, right = compute_range([t for t, _ in visible_points])
    best_t, _ = min(visible_points, key=lambda point: point[1])
    margin = 0.3 * (right - left)
    t_range = compute_range([left, right, best_t - margin, best_t + margin], 0.05)
    x_axis = Axis(xlabel, t_range)
    curve = []
    for t in linspace(x_axis.low, x_axis.high, CURVE_SEGMENT_COUNT):
        with suppress(ArithmeticError, TypeError, ValueError):  # outside f's domain
            curve.append((t, evaluate_f(t)))
    values = [value for t, value in curve + visible_points if left <= t <= right]
    low, high = compute_range(values, margin=0.2)
    values += [value for _, value in curve if low < value < high]
    chart = Chart(title, x_axis, Axis(ylabel, values))
    chart.add_series("", CURVE_STYLE, [curve])
    add_paths(chart, paths)
    return chart.render()


def select_visible(f: Callable[[float], float], path: Matrix) -> Matrix:
    """The θ of `path` that the axes must contain."""
    ts = [t for [t] in path]
    early_steps = [abs(b - a) for a, b in pairwise(ts[: len(ts) // 2 + 1])] or [0]
    limit = NEAR_STEP_RATIO * early_steps[0]
    return truncate_divergence(
        path,
        is_near=lambda theta: abs(theta[0] - ts[0]) <= limit or f(theta[0]) <= f(ts[0]),
        ends_far=abs(ts[-1] - ts[0]) > FAR_STEP_RATIO * max(early_steps),
    )
