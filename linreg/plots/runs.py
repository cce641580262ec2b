"""Validate and draw runs of descent: one, or a dict of several."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import pairwise, takewhile
from typing import Any

from ..validation.conversion import (
    convert_to_builtin,
    validate_matrix,
    validate_sequence,
)
from .chart import Chart
from .sampling import downsample
from .svg import (
    CIRCLE,
    DIAMOND,
    FOREGROUND,
    RING,
    SQUARE,
    TRIANGLE,
    Lines,
    Style,
)

# Mostly Okabe and Ito's colours, for colour-blind readers.
COLOURS = "#0072b2", "#d55e00", "#009e73", "#5e3c99", "#cc79a7", "#e69f00"
DASHES = "none", "9 4", "2 3", "12 3 2 3", "5 6", "10 3 2 3 2 3"
MARKERS = CIRCLE, SQUARE, TRIANGLE, DIAMOND
START_STYLE = Style("start", FOREGROUND, marker=RING)

MAX_PATH_POINT_COUNT = 3000  # of all paths together: later steps are sampled
MIN_GROWING_STEPS = 3  # fewer have only one factor, which is trivially steady
MIN_GROWTH_FACTOR = 1.05  # steps over sorted examples may grow more slowly than this
STEADY_RATIO = 0.9  # of the largest factor: a steady growth has none smaller
DICT_ADVICE = "remove the inner brackets or, to plot several runs, pass a dict"

Runs = list[tuple[str, Any, str]]


def get_run_style(i: int) -> Style:
    """A style for run i that differs from the other eleven, even in greyscale."""
    width = 2.2 if i < 6 else 1.1
    return Style("run", COLOURS[i % 6], width, DASHES[i % 6], MARKERS[i % 4])


def get_path_style(i: int) -> Style:
    return get_run_style(i)._replace(width=1.2)


def label_runs(runs: object, name: str) -> Runs:
    """For a dict of runs or a single one: each label, run, and its name in errors."""
    if not isinstance(runs, Mapping):
        return [("", runs, name)]
    if not 1 <= len(runs) <= 12:
        raise ValueError(f"{name} has {len(runs)} entries: pass from 1 to 12.")
    return [(str(key), run, f"{name}[{key!r}]") for key, run in runs.items()]


def truncate_at_overflow(run: object, name: str) -> list[Any]:
    """A run's steps, numbers or lists of them, up to any that has overflowed."""

    def is_finite(step: Any) -> bool:
        entries = step if isinstance(step, (list, tuple)) else [step]
        return math.inf not in entries and -math.inf not in entries

    first, *rest = map(convert_to_builtin, validate_sequence(run, name))
    return [first, *takewhile(is_finite, rest)]


def validate_path(path: object, name: str, theta_length: int) -> list[list[float]]:
    """A path's θ, which must each have `theta_length` entries."""
    steps = validate_matrix(truncate_at_overflow(path, name), name, DICT_ADVICE)
    if len(steps[0]) != theta_length:
        raise ValueError(
            f"{name} must be a list of theta, each of length {theta_length}, not "
            f"{len(steps[0])}: pass a run's .path, or a slice of each theta in it."
        )
    return steps


def truncate_divergence(
    path: list[Any], is_near: Callable[[Any], bool], ends_far: bool
) -> list[Any]:
    """The θ that the axes must contain: all, or the near ones before it diverges.

    A path diverges if it ends far away, or if its later steps grow by a steady factor.
    One that only wanders, as in stochastic descent, does neither.
    """
    later_path = path[-max(MIN_GROWING_STEPS + 1, len(path) // 2) :]
    lengths = [math.dist(a, b) for a, b in pairwise(later_path)]
    factors = [b / a if a else 0 for a, b in pairwise(lengths)]
    is_growing = len(lengths) >= MIN_GROWING_STEPS and (
        min(factors) > max(MIN_GROWTH_FACTOR, STEADY_RATIO * max(factors))
    )
    return list(takewhile(is_near, path)) if ends_far or is_growing else path


def truncate_at_frame(chart: Chart, path: Iterable[Any]) -> list[Any]:
    """The points of `path`, up to and including the first that is outside the frame."""
    points = []
    for point in path:
        points.append(point)
        if not chart.contains(point):
            break
    return points


def add_paths(chart: Chart, paths: Sequence[tuple[str, Iterable[Any]]]) -> Lines:
    """Draw each labelled path until it leaves the axes, and mark its start."""
    drawn_paths, max_count = [], MAX_PATH_POINT_COUNT // len(paths)
    for i, (label, path) in enumerate(paths):
        points = truncate_at_frame(chart, path)
        if len(points) > 2 * max_count:
            points = points[:max_count] + downsample(points[max_count:], max_count // 2)
            chart.note = "Showing a sample of the later steps."
        chart.add_series(label or "descent", get_path_style(i), [points])
        drawn_paths.append(points)
    chart.add_series("start", START_STYLE, [line[:1] for line in drawn_paths])
    return drawn_paths
