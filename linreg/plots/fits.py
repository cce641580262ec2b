"""The examples, the hypothesis, and the errors between them."""

from __future__ import annotations

from itertools import chain
from typing import Any

from ..hypothesis import predict
from ..validation.arguments import check_theta_length, validate_data
from ..validation.callbacks import check_not_none
from ..validation.conversion import validate_vector
from ..vectors import Matrix, Vector
from .axes import Axis, compute_range, linspace
from .chart import CURVE_SEGMENT_COUNT, Chart
from .figure import Figure
from .runs import DICT_ADVICE, Runs, get_run_style, label_runs
from .sampling import MAX_EXAMPLE_COUNT, sample_indices
from .svg import CIRCLE, DOT, FOREGROUND, Lines, Point, Style

DENSE_EXAMPLE_COUNT = 200  # more examples get smaller markers and thinner lines
CURVE_MARGIN = 0.5  # a curve is clipped at this fraction of the data's range beyond it

HYPOTHESIS_LABEL = "hypothesis h(x)"
HYPOTHESIS_STYLE = Style("hypothesis", "#14913c", 3)
ERROR_STYLE = Style("error", "#d62728", 1)
THIN_ERROR_STYLE = ERROR_STYLE._replace(width=0.4)

PREDICTIONS_HINT = " Pass theta itself, not its predictions."
CURVE_HINT = (
    f"{PREDICTIONS_HINT} To draw a curve, pass a function of x, "
    "such as lambda x: hypothesis([x, x**2], theta)."
)

Label = str | None


def plot_fit(
    X: Matrix,
    y: Vector,
    theta: Vector | None = None,
    *,
    title: str = "",
    xlabel: str | None = None,
    ylabel: str | None = None,
) -> Figure:
    """The examples as dots and, given `theta`, h(x) as a line with its errors in red.

    `theta` may be a function of x, to draw a curve, or a dict of up to 12 labelled
    θ or functions. With several features there is no line to draw, so the figure
    shows predicted against actual y. No axis is then a feature, so `xlabel` is not
    used. Of over 1,000 examples it draws a sample, which always has the extremes of
    each axis, the largest errors, and any isolated point.

        plot_fit(X, y, run.theta, xlabel="size", ylabel="price").show()
        plot_fit(X, y, {"guess": [0, 1], "curve": lambda x: x**2}).show()
    """
    X, y = validate_data(X, y)
    hypotheses = [] if theta is None else label_runs(theta, "theta")
    n = len(X[0])
    if n > 1 and (not hypotheses or any(callable(h) for _, h, _ in hypotheses)):
        raise ValueError(
            f"X has {n} features, but there is one x axis: pass one feature, such as "
            "[x[0] for x in X], or a list theta to plot predicted against actual."
        )
    X, y, note = sample_examples(X, y, hypotheses)

    if n == 1:
        chart = build_feature_chart(X, y, hypotheses, title, xlabel, ylabel)
    else:
        chart = build_prediction_chart(X, y, hypotheses, title, ylabel)
    chart.note += note
    return chart.render()


def sample_examples(
    X: Matrix, y: Vector, hypotheses: Runs
) -> tuple[Matrix, Vector, str]:
    """The examples to draw, with every hypothesis's largest errors, and a note."""
    if len(y) <= MAX_EXAMPLE_COUNT:
        return X, y, ""
    predictions = [compute_predictions(h, X, name) for _, h, name in hypotheses]
    errors = [[h_i - y_i for h_i, y_i in zip(h, y)] for h in predictions]
    if len(X[0]) == 1:
        indices = sample_indices([x for [x] in X], y, errors)
    else:
        indices = sample_indices(y, predictions[0], predictions[1:] + errors)
    note = f"Showing a sample of {len(indices):,} of {len(y):,}, with the outliers."
    return [X[i] for i in indices], [y[i] for i in indices], note


def build_feature_chart(
    X: Matrix,
    y: Vector,
    hypotheses: Runs,
    title: str,
    xlabel: Label,
    ylabel: Label,
    other_lines: Lines = (),
) -> Chart:
    """The examples of one feature, and each hypothesis as a line through them.

    The y axis also has space for `other_lines`, which the caller draws.
    """
    xs = [x for [x] in X]
    predictions = [compute_predictions(h, X, name) for _, h, name in hypotheses]
    curves = [sample_curve(h, xs, name) for _, h, name in hypotheses]
    y_values = [*compute_range(y), *chain(*predictions)]
    low, high = compute_range(y_values, margin=CURVE_MARGIN)
    y_values += [h for _, h in chain(*curves) if low < h < high]
    y_values += [h for _, h in chain(*other_lines)]

    x_axis = Axis("x" if xlabel is None else xlabel, xs)
    y_axis = Axis("y" if ylabel is None else ylabel, y_values)
    chart = Chart(title, x_axis, y_axis)
    if len(hypotheses) == 1:
        add_errors(chart, xs, y, predictions[0])
    for i, ((label, _, _), curve) in enumerate(zip(hypotheses, curves)):
        run_style = get_run_style(i)._replace(marker="")
        style = run_style if len(hypotheses) > 1 else HYPOTHESIS_STYLE
        chart.add_series(label or HYPOTHESIS_LABEL, style, [curve])
    chart.add_series("examples", get_example_style(len(y)), [[*zip(xs, y)]])
    return chart


def build_prediction_chart(
    X: Matrix, y: Vector, hypotheses: Runs, title: str, ylabel: Label
) -> Chart:
    """Each example's h(x) against its y, and the line on which the two are equal."""
    predictions = [compute_predictions(h, X, name) for _, h, name in hypotheses]
    x_axis = Axis("actual y", y)
    y_axis = Axis(
        f"predicted h(x): {ylabel}" if ylabel else "predicted h(x)",
        [*compute_range(y), *chain(*predictions)],
    )
    note = f"Predicted against actual, because X has {len(X[0])} features. "
    chart = Chart(title, x_axis, y_axis, note)
    if len(hypotheses) == 1:
        add_errors(chart, y, y, predictions[0])
    diagonal = [(v, v) for v in compute_range(y)]
    chart.add_series("perfect prediction", HYPOTHESIS_STYLE, [diagonal])
    for i, ((label, _, _), h) in enumerate(zip(hypotheses, predictions)):
        run_style = get_run_style(i)._replace(width=0)
        style = run_style if len(hypotheses) > 1 else get_example_style(len(y))
        chart.add_series(label or "examples", style, [[*zip(y, h)]])
    return chart


def compute_predictions(h: Any, X: Matrix, name: str) -> Vector:
    """What a θ, or a function of x, predicts."""
    if callable(h):
        return validate_vector([check_not_none(h(x), name) for [x] in X], f"{name}(x)")
    theta = validate_vector(h, name, DICT_ADVICE)
    check_theta_length(theta, X, CURVE_HINT if len(X[0]) == 1 else PREDICTIONS_HINT)
    return predict(X, theta)


def sample_curve(h: Any, xs: Vector, name: str) -> list[Point]:
    """Points of h from the lowest x to the highest. A straight line needs only two."""
    grid = linspace(*compute_range(xs), CURVE_SEGMENT_COUNT if callable(h) else 1)
    return [*zip(grid, compute_predictions(h, [[x] for x in grid], name))]


def add_errors(chart: Chart, xs: Vector, y: Vector, h: Vector) -> None:
    """A red segment from each y to its prediction."""
    style = THIN_ERROR_STYLE if len(y) > DENSE_EXAMPLE_COUNT else ERROR_STYLE
    segments = [[(x, y_i), (x, h_i)] for x, y_i, h_i in zip(xs, y, h)]
    chart.add_series("errors", style, segments)


def get_example_style(m: int) -> Style:
    marker = DOT if m > DENSE_EXAMPLE_COUNT else CIRCLE
    return Style("example", FOREGROUND, marker=marker)
