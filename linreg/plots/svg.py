"""The few SVG elements that the plots need. Everything here is in pixels."""

import html
import re
import textwrap
from collections.abc import Sequence
from typing import NamedTuple

from ..utils.formatting import format_value

Point = tuple[float, float]
Lines = Sequence[Sequence[Point]]

MAX_LABEL_LENGTH = 200
FOREGROUND = "#222"
# Path data for each marker, relative to its centre.
CIRCLE = "m-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0"
LARGE_CIRCLE = "m-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0"
DOT = "m-1.6 0a1.6 1.6 0 1 0 3.2 0a1.6 1.6 0 1 0-3.2 0"
RING = "m-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0m1.5 0a7.5 7.5 0 1 1 15 0a7.5 7.5 0 1 1-15 0"
SQUARE = "m-3-3h6v6h-6z"
TRIANGLE = "m0-4.5l4.5 8h-9z"
DIAMOND = "m0-4.5l4.5 4.5-4.5 4.5-4.5-4.5z"
CROSS = "m-6-8l6 6 6-6 2 2-6 6 6 6-2 2-6-6-6 6-2-2 6-6-6-6z"

# Inside a web page, this CSS applies to the whole page, so every rule names the class.
ANIMATION_STYLESHEET = """<style>
.linreg-animation { max-width: 100%; height: auto }
@media (prefers-reduced-motion: reduce) {
  .linreg-animation [display="none"] { display: none !important }
  .linreg-animation [display="inline"] { display: inline !important }
}
</style>"""


class Style(NamedTuple):
    """How a series looks. `role` becomes its elements' class."""

    role: str
    colour: str
    width: float = 0
    dash: str = "none"
    marker: str = ""


class Panel(NamedTuple):
    """A rendered chart. `name` is what a screen reader says."""

    name: str
    elements: list[str]
    view_box: tuple[int, int, int, int]  # left, top, right and bottom


def render_series(lines: Lines, style: Style) -> str:
    """Polylines if the style has a width, and markers if it has a marker."""
    role, colour, width, dash, marker = style
    coordinates = [
        [f"{round(x, 1) + 0:g} {round(y, 1) + 0:g}" for x, y in line] for line in lines
    ]
    line_data = "".join("M" + "L".join(line) for line in coordinates)
    marker_data = "".join(f"M{point}{marker}" for line in coordinates for point in line)
    stroke = f'stroke="{colour}" stroke-width="{width}" stroke-dasharray="{dash}"'
    line_path = f'<path class="{role}" d="{line_data}" fill="none" {stroke}/>'
    marker_path = f'<path class="{role} marker" d="{marker_data}" fill="{colour}"/>'
    return (line_path if width else "") + (marker_path if marker else "")


def render_rectangle(left: float, top: float, right: float, bottom: float) -> str:
    """A white rectangle."""
    size = f'width="{right - left:.0f}" height="{bottom - top:.0f}"'
    return f'<rect x="{left:.0f}" y="{top:.0f}" {size} fill="#fff"/>'


def render_text(
    role: str, text: str, position: Point, font_size: int, anchor: str = "middle"
) -> str:
    """One line of text, centred vertically on `position`. Markup in it is escaped."""
    x, baseline = position[0], position[1] + font_size * 0.35
    return (
        f'<text class="{role}" x="{x:.1f}" y="{baseline:.1f}" text-anchor="{anchor}" '
        f'font-size="{font_size}">{html.escape(text)}</text>'
    )


def estimate_text_width(text: str, font_size: int) -> float:
    """An upper estimate, since the viewer chooses the font."""
    narrow_count = sum(c in " .,:;'()[]-fijlrt" for c in text)
    wide_count = sum(c in "MWmw@%−" or c >= "\u2e80" for c in text)
    capital_count = sum(map(str.isupper, text))
    ems = 0.63 * len(text) - 0.28 * narrow_count + 0.37 * wide_count
    return font_size * (ems + 0.1 * capital_count)


def wrap_text(value: object, font_size: int, max_width: float) -> list[str]:
    """Wrap str(value) to `max_width`, without the characters that XML forbids."""
    text = "" if value is None else str(value)
    text = re.sub(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]", " ", text)
    if len(text) > MAX_LABEL_LENGTH:
        raise ValueError(
            f"The title or label {format_value(text)} has {len(text):,} characters: "
            f"shorten it to {MAX_LABEL_LENGTH} characters or fewer."
        )
    candidates = (textwrap.wrap(text, length) for length in range(100, 0, -1))
    return next(
        lines
        for lines in candidates
        if all(estimate_text_width(line, font_size) <= max_width for line in lines)
    )


def join_panels(first: Panel, second: Panel) -> Panel:
    """Put `second` to the right of `first`, with their frames level."""
    left, top, right, bottom = first.view_box
    second_left, second_top, second_right, second_bottom = second.view_box
    shift = right - second_left
    group = [f'<g transform="translate({shift})">', *second.elements, "</g>"]
    top, bottom = min(top, second_top), max(bottom, second_bottom)
    view_box = left, top, second_right + shift, bottom
    return Panel(first.name, first.elements + group, view_box)


def render_timed(markup: str, start: float, end: float, duration: float) -> str:
    """Show `markup` from `start` to `end`, in a loop of `duration` seconds.

    This uses SVG's own animation, SMIL. A viewer without it shows the end of the loop.
    """
    final_display = "inline" if end == duration else "none"
    return (
        f'<g display="{final_display}"><animate attributeName="display" '
        f'values="none;inline;{final_display}" '
        f'keyTimes="0;{start / duration:.4f};{end / duration:.4f}" '
        f'dur="{duration:.2f}s" calcMode="discrete" repeatCount="indefinite"/>'
        f"{markup}</g>"
    )


def render_document(panel: Panel, is_animated: bool = False) -> str:
    """A complete SVG, with a white background that keeps it legible on a dark page."""
    title, elements, view_box = panel
    left, top, right, bottom = view_box
    width, height = right - left, bottom - top
    start_tag = (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" '
        f'height="{height}" viewBox="{left} {top} {width} {height}" '
        f'fill="{FOREGROUND}" stroke-linejoin="round" '
        'font-family="Helvetica, Arial, sans-serif"'
    )
    start_tag += ' class="linreg-animation">' if is_animated else ">"
    elements = [ANIMATION_STYLESHEET, *elements] if is_animated else elements
    title_element = f"<title>{html.escape(title)}</title>"
    background = render_rectangle(*view_box)
    return "\n".join([start_tag, title_element, background, *elements, "</svg>\n"])
