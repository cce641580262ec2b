"""Liang-Barsky clipping of lines to the frame, whose top left corner is at (0, 0).

SVG's own clipPath is not used, as Qt, which draws Spyder's figures, ignores it.
"""

from collections.abc import Sequence
from itertools import pairwise

from .svg import Point


def is_inside(point: Point, corner: Point) -> bool:
    """Whether a point is in the frame that has this bottom right corner."""
    return 0 <= point[0] <= corner[0] and 0 <= point[1] <= corner[1]


def clip_polyline(line: Sequence[Point], corner: Point) -> list[list[Point]]:
    """The connected parts of `line` that are inside the frame."""
    polylines: list[list[Point]] = []
    for a, b in pairwise(line):
        segment = clip_segment(a, b, corner)
        if segment and polylines and polylines[-1][-1] == segment[0]:
            polylines[-1].append(segment[1])
        elif segment:
            polylines.append(segment)
    return polylines


def clip_segment(a: Point, b: Point, corner: Point) -> list[Point]:
    """The endpoints of the part of segment ab that is inside the frame, or []."""
    if is_inside(a, corner) and is_inside(b, corner):
        return [a, b]
    t_enter, t_exit = 0.0, 1.0  # the parameter t is 0 at a, and 1 at b
    for start, end, size in zip(a, b, corner):
        if max(start, end) < 0 or min(start, end) > size:
            return []
        if start != end:
            first, last = sorted((edge - start) / (end - start) for edge in (0, size))
            t_enter, t_exit = max(t_enter, first), min(t_exit, last)
    if t_enter >= t_exit:
        return []
    return [interpolate_point(a, b, t_enter), interpolate_point(a, b, t_exit)]


def interpolate_point(a: Point, b: Point, t: float) -> Point:
    return (1 - t) * a[0] + t * b[0], (1 - t) * a[1] + t * b[1]
