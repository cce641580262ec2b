"""A contour plot of J(θ₀, θ₁), with the path of a descent."""

from __future__ import annotations

import math
from decimal import Decimal
from itertools import pairwise, product

from ..validation.arguments import validate_data
from ..vectors import Matrix, Vector
from .axes import Axis, format_numbers, linspace
from .chart import Chart, render_clipped_series
from .figure import Figure
from .layout import GAP, HEIGHT, SMALL_FONT_SIZE, WIDTH
from .quadratic_cost import QuadraticCost
from .runs import add_paths, label_runs, validate_path
from .svg import (
    CROSS,
    FOREGROUND,
    Lines,
    Point,
    Style,
    estimate_text_width,
    render_rectangle,
    render_text,
)

CONTOUR_STYLE = Style("contour", "#8a8a8a", 1)
MINIMUM_STYLE = Style("minimum", FOREGROUND, marker=CROSS)
THETA_0_LABEL, THETA_1_LABEL = "θ₀ (intercept)", "θ₁ (slope)"
CENTRE = WIDTH / 2, HEIGHT / 2
LABEL_PADDING = 2  # pixels of white at each end of a contour's label
RASTER_INTERVALS = 20  # in a segment, whose points are then too close for a label


def plot_contours(
    X: Matrix,
    y: Vector,
    path: Matrix | None = None,
    *,
    title: str = "",
    xlabel: str = THETA_0_LABEL,
    ylabel: str = THETA_1_LABEL,
) -> Figure:
    """Lines of equal J(θ₀, θ₁), the minimum, and a descent with a dot at each step.

    X must have one feature. `path` is a list of θ, or a dict of up to 12 labelled
    lists. A path that diverges is followed until it leaves the axes. The contours are
    those of the squared error, even if you have changed cost. Take the path from a
    run with `alpha`, because that of plain fit(X, y) is always a straight line.

        plot_contours(X, y, fit(X, y, alpha=0.01, iterations=1500).path).show()
    """
    X, y = validate_data(X, y)
    check_one_feature(X)
    surface = QuadraticCost(X, y)
    runs = [] if path is None else label_runs(path, "path")
    paths = [(label, validate_path(steps, name, 2)) for label, steps, name in runs]
    thetas = [t for _, steps in paths for t in surface.select_visible(steps)]
    window = surface.compute_window(thetas)
    chart = Chart(title, Axis(xlabel, window[0]), Axis(ylabel, window[1]))
    add_contours(chart, surface, window, add_paths(chart, paths) if paths else [])
    return chart.render()


def check_one_feature(X: Matrix) -> None:
    if len(X[0]) != 1:
        raise ValueError(
            f"X has {len(X[0])} features, but contours show only two parameters: "
            "pass one feature, such as [x[0] for x in X], or use plot_costs."
        )


def add_contours(
    chart: Chart, surface: QuadraticCost, window: tuple[Point, Point], paths: Lines
) -> None:
    """Draw the minimum and the contours, with their labels clear of `paths`."""
    [min_cost] = format_numbers([Decimal(f"{surface.min_cost:.4g}")])
    chart.add_series(f"minimum, J = {min_cost}", MINIMUM_STYLE, [[surface.optimum]])
    occupied = rasterize_lines(chart, [*paths, [surface.optimum]])
    levels = surface.choose_levels(max(map(surface.compute_radius, product(*window))))
    for level, label in zip(levels, format_numbers(levels)):
        arcs = surface.compute_arcs(level, chart.y_axis.span)
        add_contour(chart, label, [[*map(chart.to_pixel, a)] for a in arcs], occupied)


def rasterize_lines(chart: Chart, lines: Lines) -> set[Point]:
    """Closely spaced pixels along each line, or at each single point."""
    pixels: set[Point] = set()
    for line in lines:
        vertices = [chart.to_pixel(point) for point in [*line, line[-1]]]
        for (x_0, y_0), (x_1, y_1) in pairwise(vertices):
            xs = linspace(x_0, x_1, RASTER_INTERVALS)
            ys = linspace(y_0, y_1, RASTER_INTERVALS)
            pixels |= {(round(x), round(y)) for x, y in zip(xs, ys)}
    return pixels


def add_contour(chart: Chart, label: str, arcs: Lines, occupied: set[Point]) -> None:
    """Draw a contour behind all else, if its label fits. Outer positions go first."""
    half_width = estimate_text_width(label, SMALL_FONT_SIZE) / 2 + LABEL_PADDING
    positions = [position for arc in arcs for position in arc]
    positions.sort(key=lambda position: -round(math.dist(position, CENTRE)))
    for x, y in positions:
        if is_position_free((x, y), half_width, occupied):
            left, right = x - half_width, x + half_width
            top, bottom = y - SMALL_FONT_SIZE / 2, y + SMALL_FONT_SIZE / 2
            occupied |= {(u, y) for u in linspace(left, right, RASTER_INTERVALS)}
            chart.elements.insert(0, render_clipped_series(arcs, CONTOUR_STYLE))
            chart.elements.append(render_rectangle(left, top, right, bottom))
            chart.elements.append(render_text("level", label, (x, y), SMALL_FONT_SIZE))
            return


def is_position_free(position: Point, half_width: float, occupied: set[Point]) -> bool:
    """Whether a label at `position` would be clear of the frame and occupied pixels."""
    x, y = position
    dx, dy = half_width + GAP, SMALL_FONT_SIZE / 2 + GAP
    is_inside = dx < x < WIDTH - dx and dy < y < HEIGHT - dy
    return is_inside and not any(
        abs(x - u) <= dx and abs(y - v) <= dy for u, v in occupied
    )
