"""Descent on one parameter: the curve of f, with the steps on it."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

from ..validation.callbacks import validate_scalar_result, wrap_callback
from ..vectors import Matrix, Number
from .axes import Axis, compute_range, linspace
from .chart import CURVE_SEGMENT_COUNT, Chart
from .figure import Figure
from .runs import add_paths, label_runs, validate_path
from .svg import Style

CURVE_STYLE = Style("curve", "#8a8a8a", 2.5)
DIVERGENCE_RATIO = 1.3  # of the first step: a higher point this far out is diverging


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
        ts = [t for [t] in validate_path(steps, name, 1)]
        start, first_step_size = ts[0], max(ts[:2]) - min(ts[:2])
        for t in ts:
            is_distant = abs(t - start) > DIVERGENCE_RATIO * first_step_size
            if evaluate_f(t) > evaluate_f(start) and is_distant:
                break
            visible_points.append((t, evaluate_f(t)))
        paths.append((label, zip(ts, map(evaluate_f, ts))))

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
