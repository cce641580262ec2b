"""Lay out the frame of a chart, and the ticks, labels and legend around it.

All lengths are in pixels, from the top left corner of the frame.
"""

import math
from itertools import pairwise

from .axes import Axis
from .svg import (
    Lines,
    Style,
    estimate_text_width,
    render_series,
    render_text,
    wrap_text,
)

WIDTH, HEIGHT = 600, 380  # of the frame
TITLE_FONT_SIZE, LABEL_FONT_SIZE, SMALL_FONT_SIZE = 19, 17, 14
TITLE_LINE_HEIGHT, LINE_HEIGHT, SMALL_LINE_HEIGHT = 25, 22, 18
GAP = 8  # between related elements
X_TICK_LIMITS = 9, 7, 5  # long labels need fewer ticks
Y_TICK_LIMIT = 8
MIN_TICK_GAP = 20  # between the labels on the x axis
SWATCH_WIDTH = 44  # of a legend entry's sample line
LEGEND_INDENT = 50  # from the start of the swatch to its label

GRID_STYLE, FRAME_STYLE = Style("grid", "#e8e8e8", 1), Style("frame", "#555", 1)

Ticks = list[tuple[float, str]]  # each tick's pixel coordinate and label
Legend = list[tuple[str, Style]]


def compute_x_ticks(axis: Axis) -> Ticks:
    """As many ticks as have space for their labels, or else only the outer two."""
    for max_count in X_TICK_LIMITS:
        ticks = [(WIDTH * x, label) for x, label in axis.compute_ticks(max_count)]
        min_spacing = measure_widest_label(ticks) + MIN_TICK_GAP
        if all(b - a > min_spacing for (a, _), (b, _) in pairwise(ticks)):
            return ticks
    return [ticks[0], ticks[-1]]


def compute_y_ticks(axis: Axis) -> Ticks:
    return [(HEIGHT * (1 - y), label) for y, label in axis.compute_ticks(Y_TICK_LIMIT)]


def measure_widest_label(ticks: Ticks) -> float:
    return max(estimate_text_width(label, SMALL_FONT_SIZE) for _, label in ticks)


def compute_tick_label_bounds(x_ticks: Ticks, y_ticks: Ticks) -> tuple[float, float]:
    """The leftmost and rightmost pixel that the tick labels reach."""
    (first_x, _), (last_x, _) = x_ticks[0], x_ticks[-1]
    overhang = measure_widest_label(x_ticks) / 2
    left = min(-GAP - measure_widest_label(y_ticks), first_x - overhang)
    return left, max(WIDTH + GAP, last_x + overhang)


def render_grid(x_ticks: Ticks, y_ticks: Ticks) -> str:
    vertical: Lines = [[(x, 0), (x, HEIGHT)] for x, _ in x_ticks]
    horizontal: Lines = [[(0, y), (WIDTH, y)] for y, _ in y_ticks]
    return render_series([*vertical, *horizontal], GRID_STYLE)


def render_frame() -> str:
    corners = [(0, 0), (WIDTH, 0), (WIDTH, HEIGHT), (0, HEIGHT), (0, 0)]
    return render_series([corners], FRAME_STYLE)


def render_tick_labels(x_ticks: Ticks, y_ticks: Ticks) -> list[str]:
    size, bottom = SMALL_FONT_SIZE, HEIGHT + 2 * GAP
    return [
        *(render_text("xtick", label, (x, bottom), size) for x, label in x_ticks),
        *(render_text("ytick", label, (-GAP, y), size, "end") for y, label in y_ticks),
    ]


def render_title(lines: list[str], top: float) -> list[str]:
    x, y = WIDTH / 2, top + GAP / 2
    return [
        render_text("title", line, (x, y + TITLE_LINE_HEIGHT * i), TITLE_FONT_SIZE)
        for i, line in enumerate(lines)
    ]


def render_ylabel(lines: list[str], left: float) -> list[str]:
    x, y = -HEIGHT / 2, left + GAP  # before the rotation
    elements = [
        render_text("ylabel", line, (x, y + LINE_HEIGHT * i), LABEL_FONT_SIZE)
        for i, line in enumerate(lines)
    ]
    return [f'<g transform="rotate(-90)">{element}</g>' for element in elements]


def render_footer(
    xlabel: list[str], legend: Legend, note: str
) -> tuple[list[str], int]:
    """The x label, the legend and the note, and the y of their last line."""
    elements, y = [], HEIGHT + LINE_HEIGHT
    for line in xlabel:
        y += LINE_HEIGHT
        elements.append(render_text("xlabel", line, (WIDTH / 2, y), LABEL_FONT_SIZE))
    legend_elements, y = render_legend(legend, y + GAP)
    elements += legend_elements
    for line in wrap_text(note, SMALL_FONT_SIZE, WIDTH):
        y += LINE_HEIGHT
        elements.append(render_text("note", line, (0, y), SMALL_FONT_SIZE, "start"))
    return elements, y


def render_legend(legend: Legend, y: int) -> tuple[list[str], int]:
    """A swatch and a label for each series, in rows below y, and the last row's y."""
    elements, x = [], math.inf  # so that the first entry starts a row
    size = SMALL_FONT_SIZE
    for label, style in legend:
        entry_width = LEGEND_INDENT + estimate_text_width(label, size)
        if x + entry_width > WIDTH:
            x, y = 0, y + LINE_HEIGHT
        elements += render_swatch(x, y, style)
        for i, line in enumerate(wrap_text(label, size, WIDTH - LEGEND_INDENT)):
            y += SMALL_LINE_HEIGHT if i > 0 else 0
            position = x + LEGEND_INDENT, y
            elements.append(render_text("legend", line, position, size, "start"))
        x += entry_width + 2 * GAP
    return elements, y


def render_swatch(x: float, y: float, style: Style) -> list[str]:
    return [
        render_series([[(x, y), (x + SWATCH_WIDTH, y)]], style._replace(marker="")),
        render_series([[(x + SWATCH_WIDTH / 2, y)]], style._replace(width=0)),
    ]
