"""animate_descent, read back by evaluating its SMIL timing at chosen moments."""

import re
from copy import deepcopy
from itertools import pairwise
from xml.etree import ElementTree

from linreg import Figure, animate_descent, cost, gradient, step

from ..support import make_data
from .support import (
    LINE,
    ParsedFigure,
    PlotTestCase,
    compute_path,
    compute_stochastic_path,
    parse_label,
)

SVG = "{http://www.w3.org/2000/svg}"


def parse_svg(figure):
    return ElementTree.fromstring(figure._repr_svg_())


def is_displayed(group, time):
    """Whether a group shows at a fraction of the loop. None means without animation."""
    animation = group.find(f"{SVG}animate")
    if animation is None or time is None:
        return group.get("display") != "none"
    key_times = map(float, animation.get("keyTimes").split(";"))
    keyframes = zip(key_times, animation.get("values").split(";"))
    return [value for start, value in keyframes if start <= time][-1] != "none"


def get_panels(root, time):
    """The left and right panel, with only what is displayed at that time."""
    left = deepcopy(root)
    right = left[-1]
    left.remove(right)
    for panel in left, right:
        panel[:] = [element for element in panel if is_displayed(element, time)]
    return [
        ParsedFigure(Figure(ElementTree.tostring(p, "unicode"))) for p in (left, right)
    ]


def get_frame_times(root):
    animations = root.iter(f"{SVG}animate")
    times = {float(t) for a in animations for t in a.get("keyTimes").split(";")}
    return [(start + end) / 2 for start, end in pairwise(sorted(times))]


def get_steps(figure):
    labels = re.findall(r">step ([\d,]+):", figure._repr_svg_())
    return [int(parse_label(label)) for label in labels]


class Animation(PlotTestCase):
    def test_each_frame_shows_one_step_in_both_panels(self):
        X, y = LINE
        path = compute_path(X, y, 0.02, 400)
        figure = animate_descent(X, y, path)
        root, steps = parse_svg(figure), get_steps(figure)
        frames = [*zip(get_frame_times(root), steps, strict=True)]
        for time, k in [*frames[::7], frames[-1], (None, 400)]:
            left, right = get_panels(root, time)
            [caption] = right.get_texts("title")
            step_number, J = map(
                parse_label, re.fullmatch("step (.+): J = (.+)", caption).groups()
            )
            self.assertEqual(step_number, k)
            self.assert_close(J, cost(X, y, path[k]), 1e-5)
            self.assertEqual(len(right.find_all("theta marker")), 1)
            self.assert_drawn(right, right.get_points("theta marker"), [path[k]])
            line = [(x, path[k][0] + path[k][1] * x) for x in (1, 3)]
            self.assert_drawn(left, left.get_points("hypothesis"), line)

    def test_short_path_has_a_frame_for_every_step(self):
        for step_count in 0, 1, 25:
            figure = animate_descent(*LINE, compute_path(*LINE, 0.1, step_count))
            self.assertEqual(get_steps(figure), list(range(step_count + 1)))

    def test_long_path_shows_its_first_and_late_steps_in_a_small_file(self):
        path = [[k / 20_000, (k / 70_000) ** 0.5] for k in range(100_001)]
        figure = animate_descent(*make_data(3000, 1), path)
        steps = get_steps(figure)
        self.assertEqual((steps[:10], steps[-1]), (list(range(10)), 100_000))
        self.assertLess(max(b - a for a, b in pairwise(steps)), 4000)
        self.assertLess(len(figure._repr_svg_().encode()), 200_000)

    def test_frames_are_not_spent_on_steps_after_convergence(self):
        path = compute_path(*LINE, 0.3, 200)
        steps = get_steps(animate_descent(*LINE, path + path[-1:] * 5000))
        self.assertLess(steps[-2], 200)
        self.assertEqual(steps[-1], 5200)

    def test_diverging_path_ends_where_it_leaves_the_axes(self):
        figure = animate_descent(*LINE, compute_path(*LINE, 0.4, 2000))
        root = parse_svg(figure)
        _, before = get_panels(root, get_frame_times(root)[-2])
        _, last = get_panels(root, None)
        self.assertEqual(len(before.get_points("theta marker")), 1)
        self.assertEqual(last.get_points("theta marker"), [])
        self.assertIn(f"at step {get_steps(figure)[-1]}.", last.get_texts("note")[0])

    def test_wandering_path_is_shown_to_its_end_and_not_said_to_diverge(self):
        X, y = [0, 1, 2], [2, 3, 7]
        for path in [[1, 2.5], [0, 1], [1, 1]], compute_stochastic_path(X, y, 0.1, 200):
            figure = animate_descent(X, y, path)
            self.assertEqual(get_steps(figure)[-1], len(path) - 1)
            self.assertNotIn("diverges", figure._repr_svg_())

    def test_divergence_near_a_distant_minimum_or_in_bursts_is_noted(self):
        X, y = [0, 1, 2], [1002, 1003, 1007]
        steady, bursts = [[1001, 2]], [[0, 0]]
        for k in range(40):
            steady.append(step(steady[-1], gradient(X, y, steady[-1]), 1))
            alpha = 3 / (1 + 0.1 * k)
            bursts.append(step(bursts[-1], gradient(X, y, bursts[-1]), alpha))
        for path in steady[:6], steady[:15], bursts:
            self.assertIn("diverges", animate_descent(X, y, path)._repr_svg_())

    def test_stylesheet_fits_the_window_and_overrides_every_timed_element(self):
        root = parse_svg(animate_descent(*LINE, compute_path(*LINE, 0.1, 3)))
        selector, css = "." + root.get("class"), root.find(f"{SVG}style").text
        normal_rules, reduced_motion_rules = css.split("prefers-reduced-motion: reduce")
        self.assertIn(f"{selector} {{ max-width: 100%", normal_rules)
        for group in root.iterfind(f".//{SVG}animate/.."):
            final = group.get("display")
            rule = f'{selector} [display="{final}"] {{ display: {final} !important }}'
            self.assertIn(rule, reduced_motion_rules)

    def test_svg_has_no_script_and_labels_stay_text(self):
        markup = "<script>&</script>"
        root = parse_svg(animate_descent(*LINE, [[0, 0]], title=markup, xlabel=markup))
        left, _ = get_panels(root, None)
        self.assertEqual(
            left.get_texts("title") + left.get_texts("xlabel"), [markup] * 2
        )
        self.assertEqual(list(root.iter(f"{SVG}script")), [])

    def test_invalid_input_is_rejected(self):
        two_features = [[1, 2], [2, 1], [3, 5]]
        self.assert_rejected(
            "2 features", animate_descent, two_features, LINE[1], [[0, 0, 0]]
        )
        self.assert_type_error(
            "one list of theta", animate_descent, *LINE, {"a": [[0, 0]]}
        )
        self.assert_rejected("each of length 2", animate_descent, *LINE, [1, 2])
