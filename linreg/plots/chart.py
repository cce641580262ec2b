"""A chart: two axes, and the series that are drawn between them."""

import math

from . import layout
from .axes import Axis
from .clipping import clip_polyline, is_inside
from .figure import Figure
from .layout import HEIGHT, WIDTH
from .svg import Lines, Panel, Point, Style, render_document, render_series, wrap_text

MARGIN = 16  # pixels around the whole chart
MAX_FRAME_DISTANCE = 100  # in frames: a much longer line would clip inaccurately
CURVE_SEGMENT_COUNT = 300  # enough straight segments for a curve to look smooth


class Chart:
    """Collects series in data coordinates, and renders the parts inside the frame."""

    def __init__(self, title: str, x_axis: Axis, y_axis: Axis, note: str = "") -> None:
        self.title, self.x_axis, self.y_axis, self.note = title, x_axis, y_axis, note
        self.elements: list[str] = []
        self.legend: layout.Legend = []

    def normalize(self, point: Point) -> Point:
        """Map the frame to the unit square."""
        return self.x_axis.normalize(point[0]), self.y_axis.normalize(point[1])

    def contains(self, point: Point) -> bool:
        """Whether a point is inside the frame."""
        return is_inside(self.normalize(point), (1, 1))

    def to_pixel(self, point: Point) -> Point:
        """Convert a point to pixels. A distant one is moved towards the centre."""
        x, y = self.normalize(point)
        dx, dy = x - 0.5, y - 0.5
        divisor = max(1, math.hypot(dx, dy) / MAX_FRAME_DISTANCE)
        return WIDTH * (0.5 + dx / divisor), HEIGHT * (0.5 - dy / divisor)

    def render_series(self, style: Style, lines: Lines) -> str:
        """Render the part of a series that is inside the frame."""
        pixel_lines = [[*map(self.to_pixel, line)] for line in lines]
        return render_clipped_series(pixel_lines, style)

    def add_series(self, label: str, style: Style, lines: Lines) -> None:
        """Draw a series, and name it in the legend if it has a label."""
        self.elements.append(self.render_series(style, lines))
        if label:
            self.legend.append((label, style))

    def render(self) -> Figure:
        return Figure(render_document(self.render_panel()))

    def render_panel(self) -> Panel:
        """Render all the elements, from back to front."""
        x_ticks = layout.compute_x_ticks(self.x_axis)
        y_ticks = layout.compute_y_ticks(self.y_axis)
        title = wrap_text(self.title, layout.TITLE_FONT_SIZE, WIDTH)
        ylabel = wrap_text(self.y_axis.label, layout.LABEL_FONT_SIZE, HEIGHT)
        xlabel = wrap_text(self.x_axis.label, layout.LABEL_FONT_SIZE, WIDTH)
        footer, last_line_y = layout.render_footer(xlabel, self.legend, self.note)

        left, right = layout.compute_tick_label_bounds(x_ticks, y_ticks)
        left -= layout.LINE_HEIGHT * len(ylabel)
        top = -layout.TITLE_LINE_HEIGHT * len(title)
        view_box = (
            round(left) - MARGIN,
            top - layout.LINE_HEIGHT,
            round(right) + MARGIN,
            last_line_y + layout.SMALL_FONT_SIZE // 2 + MARGIN,
        )
        elements = [
            layout.render_grid(x_ticks, y_ticks),
            *self.elements,
            layout.render_frame(),
            *layout.render_tick_labels(x_ticks, y_ticks),
            *footer,
            *layout.render_ylabel(ylabel, left),
            *layout.render_title(title, top),
        ]
        name = " ".join(title or [*ylabel, "against", *xlabel])
        return Panel(name, elements, view_box)


def render_clipped_series(lines: Lines, style: Style) -> str:
    """Render the part of a series that is inside the frame. Points are in pixels."""
    corner = WIDTH, HEIGHT
    markup = ""
    if style.width:
        polylines = [part for line in lines for part in clip_polyline(line, corner)]
        markup += render_series(polylines, style._replace(marker=""))
    if style.marker:
        points = [point for line in lines for point in line if is_inside(point, corner)]
        markup += render_series([points], style._replace(width=0))
    return markup
