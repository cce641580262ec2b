"""An animation of gradient descent: the line, beside θ on the contours of J."""

from __future__ import annotations

import math
from collections.abc import Mapping
from itertools import accumulate, pairwise

from ..validation.arguments import validate_data
from ..vectors import Matrix, Vector
from .axes import Axis, compute_range
from .chart import Chart
from .contours import THETA_0_LABEL, THETA_1_LABEL, add_contours, check_one_feature
from .figure import Figure
from .fits import (
    HYPOTHESIS_LABEL,
    HYPOTHESIS_STYLE,
    build_feature_chart,
    sample_curve,
    sample_examples,
)
from .layout import HEIGHT, TITLE_LINE_HEIGHT, WIDTH, render_title
from .quadratic_cost import QuadraticCost
from .runs import START_STYLE, get_path_style, truncate_at_frame, validate_path
from .sampling import downsample
from .svg import (
    LARGE_CIRCLE,
    Lines,
    Point,
    Style,
    join_panels,
    render_document,
    render_timed,
)

STRIDE_RATIO = 0.15  # each frame advances by this fraction of the steps so far
MIN_FRAME_COUNT = 30  # limits the stride, so that the late steps get frames too
TRAIL_BLOCK_COUNT = 6  # the path between two frames is downsampled to this many
FIRST_FRAME_SECONDS = 0.8  # later frames are shorter, as they change less
LAST_FRAME_SECONDS = 2

THETA_STYLE = Style("theta", HYPOTHESIS_STYLE.colour, marker=LARGE_CIRCLE)

Intervals = list[tuple[float, float]]  # each frame's start and end, in seconds


def animate_descent(
    X: Matrix,
    y: Vector,
    path: Matrix,
    *,
    title: str = "",
    xlabel: str | None = None,
    ylabel: str | None = None,
) -> Figure:
    """An animation of the line moving through the examples, and θ across J's contours.

    X must have one feature. `path` is a list of θ, such as a Fit's .path. Each frame
    shows its step and J. The first steps get a frame each, and later ones are sampled.
    A path that diverges is followed until it leaves the axes. As in plot_contours, J is
    the squared error even if you have changed cost. The labels are for the left panel.

    It plays in a loop, in a browser or a notebook. Other viewers show the last frame,
    and so does a browser that is set to reduce motion.

        animate_descent(X, y, fit(X, y, alpha=0.01, iterations=1500).path).show()
    """
    X, y = validate_data(X, y)
    check_one_feature(X)
    if isinstance(path, Mapping):
        raise TypeError("path is a dict: pass one list of theta, such as run.path.")
    path = validate_path(path, "path", 2)
    surface = QuadraticCost(X, y)
    window = surface.compute_window(surface.select_visible(path))
    cost_chart = Chart(
        "", Axis(THETA_0_LABEL, window[0]), Axis(THETA_1_LABEL, window[1])
    )
    points = truncate_at_frame(cost_chart, path)
    steps = choose_frame_steps(count_moving_steps(cost_chart, points), len(points) - 1)
    intervals = schedule_frames(len(steps))
    has_diverged = not cost_chart.contains(points[-1])

    X, y, note = sample_examples(X, y, [("", surface.optimum, "")])
    x_range = compute_range([x for [x] in X])
    lines = [sample_curve(path[k], x_range, "path") for k in steps]
    visible_lines = lines[:-1] if has_diverged else lines
    title = title or "Gradient descent"
    line_chart = build_feature_chart(X, y, [], title, xlabel, ylabel, visible_lines)
    line_chart.note = note
    line_chart.legend.append((HYPOTHESIS_LABEL, HYPOTHESIS_STYLE))
    frames = [line_chart.render_series(HYPOTHESIS_STYLE, [line]) for line in lines]
    add_frames(line_chart, frames, intervals)

    trails = add_trails(cost_chart, points, steps, intervals)
    add_contours(cost_chart, surface, window, trails)
    frames = [render_theta_frame(cost_chart, surface, k, points[k]) for k in steps]
    add_frames(cost_chart, frames, intervals)
    if has_diverged:
        cost_chart.note = f"Descent diverges: θ leaves the axes at step {steps[-1]:,}."
    panels = line_chart.render_panel(), cost_chart.render_panel()
    return Figure(render_document(join_panels(*panels), is_animated=True))


def count_moving_steps(chart: Chart, path: list[Point]) -> int:
    """The number of steps after which θ stays within a pixel of its final value."""
    final_0, final_1 = path[-1]
    pixel_0, pixel_1 = chart.x_axis.span / WIDTH, chart.y_axis.span / HEIGHT
    for k in reversed(range(len(path))):
        if abs(path[k][0] - final_0) > pixel_0 or abs(path[k][1] - final_1) > pixel_1:
            return k + 1
    return 0


def choose_frame_steps(moving_step_count: int, last_step: int) -> list[int]:
    """Every step at first, then a geometric series, and then evenly spaced steps."""
    steps = [0]
    while steps[-1] < max(moving_step_count, min(last_step, MIN_FRAME_COUNT)):
        stride = min(STRIDE_RATIO * steps[-1], moving_step_count / MIN_FRAME_COUNT)
        steps.append(steps[-1] + max(1, round(stride)))
    return [k for k in steps if k < last_step] + [last_step]


def schedule_frames(frame_count: int) -> Intervals:
    durations = [FIRST_FRAME_SECONDS / math.sqrt(i) for i in range(1, frame_count)]
    return list(pairwise([0, *accumulate([*durations, LAST_FRAME_SECONDS])]))


def add_frames(chart: Chart, frames: list[str], intervals: Intervals) -> None:
    """Show each frame's markup during its interval."""
    duration = intervals[-1][1]
    for markup, (start, end) in zip(frames, intervals):
        chart.elements.append(render_timed(markup, start, end, duration))


def add_trails(
    chart: Chart, path: list[Point], steps: list[int], intervals: Intervals
) -> Lines:
    """Draw the path piece by piece. Each piece stays until the end of the loop."""
    style, duration = get_path_style(0), intervals[-1][1]
    trails = [
        downsample(path[previous : k + 1], TRAIL_BLOCK_COUNT)
        for previous, k in pairwise([0, *steps])
    ]
    frames = [
        chart.render_series(style._replace(marker=""), [trail])
        + chart.render_series(style._replace(width=0), [trail[-1:]])
        for trail in trails
    ]
    add_frames(chart, frames, [(start, duration) for start, _ in intervals])
    chart.legend.append(("descent", style))
    chart.add_series("start", START_STYLE, [path[:1]])
    return trails


def render_theta_frame(
    chart: Chart, surface: QuadraticCost, step: int, theta: Point
) -> str:
    """A marker at θ, and its step and J in the position of the title."""
    J = surface.compute_cost(theta)
    [caption] = render_title([f"step {step:,}: J = {J:.6g}"], -TITLE_LINE_HEIGHT)
    return chart.render_series(THETA_STYLE, [[theta]]) + caption
