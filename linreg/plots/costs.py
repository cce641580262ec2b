"""J against the step, or learning curve: the first thing to look at when choosing α."""

from __future__ import annotations

import math

from ..validation.conversion import validate_vector
from ..vectors import Matrix, Vector
from .axes import Axis
from .chart import Chart
from .figure import Figure
from .layout import WIDTH
from .runs import DICT_ADVICE, get_run_style, label_runs, truncate_at_overflow
from .sampling import downsample

LOG_SCALE_RATIO = 1000  # costs that span more than this factor need a log scale
MAX_MARKER_COUNT = 41  # the start and 40 steps: more would overlap
MAX_POINT_COUNT = 3 * WIDTH  # more than a few a pixel only make the file large


def plot_costs(
    costs: Vector, *, title: str = "", xlabel: str = "step", ylabel: str = "cost J"
) -> Figure:
    """J at each step, for one list of costs or a dict of up to 12 labelled lists.

    A run that diverges goes off the top, so that the others stay readable. If all
    of them grow steeply, the scale is logarithmic. A run ends at its first inf.

        plot_costs({"α = 0.01": slow.costs, "α = 0.1": fast.costs}).show()
    """
    labelled_runs = label_runs(costs, "costs")
    runs = [
        validate_vector(truncate_at_overflow(run, name), name, DICT_ADVICE)
        for _, run, name in labelled_runs
    ]
    y_axis = build_cost_axis(ylabel, runs)
    if y_axis.scale == "log":
        runs = [[math.log10(J) for J in run] for run in runs]

    max_length = max(map(len, runs))
    chart = Chart(title, Axis(xlabel, [0, max(1, max_length - 1)], "integer"), y_axis)
    for i, ((label, _, _), run) in enumerate(zip(labelled_runs, runs)):
        style = get_run_style(i)
        if max_length > MAX_MARKER_COUNT and len(run) > 2:  # one step needs its markers
            style = style._replace(marker="")
        points = list(enumerate(run))
        if len(points) > MAX_POINT_COUNT:
            points = downsample(points, WIDTH)
            chart.note = "Showing a sample of the steps, with the highest and lowest."
        chart.add_series(label, style, [points])
    return chart.render()


def build_cost_axis(label: str, runs: Matrix) -> Axis:
    """An axis for the runs that decrease or, if none does, for them all."""
    start = max(run[0] for run in runs)
    low, high = min(map(min, runs)), max(map(max, runs))
    decrease = (start - low) or abs(start)
    upper_limit = start + decrease / 2  # shows the start of a diverging run
    if any(max(run) <= upper_limit for run in runs):
        return Axis(label, [low, min(high, upper_limit)])
    if low > 0 and high > LOG_SCALE_RATIO * low:
        return Axis(f"{label} (log scale)", [math.log10(low), math.log10(high)], "log")
    return Axis(label, [low, high])
