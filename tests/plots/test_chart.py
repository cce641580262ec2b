"""What all plots share: clipping, ticks, text, file size and argument validation."""

import math
import random
import re
from itertools import pairwise

from linreg import descend, fit, plot_contours, plot_costs, plot_descent, plot_fit

from ..support import BaseTestCase, make_data, solve_exactly
from .support import HOUSES, LINE, ParsedFigure, compute_path, parse_label


class AllCharts(BaseTestCase):
    def test_svg_has_image_role_and_accessible_name(self):
        for title, name in ("", "cost J against step"), ("R&D <1>", "R&D <1>"):
            root = ParsedFigure(plot_costs([2, 1], title=title)).root
            self.assertEqual((root.get("role"), root[0].text), ("img", name))
            self.assertTrue(root[0].tag.endswith("title"))

    def test_all_series_are_clipped_to_the_frame(self):
        for figure, roles in [
            (plot_contours(*LINE, compute_path(*LINE, 0.4, 50)), ["contour", "run"]),
            (plot_contours(*HOUSES), ["contour"]),
            (plot_costs({"a": [2, 1], "b": [2, 1e308]}), ["run", "run marker"]),
            (plot_fit(*LINE, lambda x: 1e9 * math.sin(x * math.pi)), ["hypothesis"]),
            (plot_descent(lambda t: t[0] ** 8, [[1], [-2], [99]]), ["curve", "run"]),
        ]:
            parsed = ParsedFigure(figure)
            elements = list(parsed.root)
            series_elements = elements[: elements.index(parsed.find_all("frame")[0])]
            self.assertLessEqual({*roles}, {e.get("class") for e in series_elements})
            for e in series_elements:
                for x, y in re.findall(r"[ML](\S+) ([\d.-]+)", e.get("d", "")):
                    pixel = float(x), float(y)
                    self.assertTrue(parsed.contains(pixel), e.get("class"))

    def test_line_is_split_where_it_exits_and_reenters_the_frame(self):
        parsed = ParsedFigure(plot_costs({"a": [2, 1, 1], "b": [2, 4, 1]}))
        [(_, (exit_x, exit_y)), ((entry_x, entry_y), end)] = parsed.get_lines("run", 1)
        self.assertEqual(exit_y, entry_y)
        interpolated_costs = [2 + 2 * exit_x, 4 - 3 * (entry_x - 1)]
        self.assert_close(interpolated_costs, [exit_y, exit_y], 0.01)
        self.assert_close(end, [2, 1], 0.01)
        self.assertEqual(len(parsed.get_points("run marker", 1)), 2)

    def test_ticks_are_round_and_markers_stay_in_frame_at_any_scale(self):
        rng = random.Random(0)
        for _ in range(30):
            x, y = (
                [scale * (shift + rng.random()) for _ in range(5)]
                for scale, shift in zip(
                    [10 ** rng.uniform(-60, 60), 10 ** rng.uniform(-60, 60)],
                    rng.choices([0, -0.5, 1e6], k=2),
                )
            )
            theta = solve_exactly([[v] for v in x], y)
            for figure in plot_fit(x, y, theta), plot_costs(y), plot_contours(x, y):
                parsed = ParsedFigure(figure)
                for role in "xtick", "ytick":
                    ticks = [*map(parse_label, parsed.get_texts(role))]
                    [spacing] = {f"{b - a:.3e}"[:5] for a, b in pairwise(ticks)}
                    pattern = r"[125]\.000" if len(ticks) > 2 else "00$"
                    self.assertRegex(spacing, pattern)
                for role in "error", "hypothesis", "run":
                    polylines = parsed.find_all(role) and parsed.get_pixel_lines(role)
                    for polyline in polylines:
                        self.assertFalse(any(map(parsed.is_on_frame, polyline)))
                for role in "example marker", "run marker":
                    if parsed.find_all(role):
                        self.assertEqual(len(parsed.get_points(role)), 5)

    def test_large_input_is_downsampled_with_a_note(self):
        zigzag = [[(-1) ** k * 0.9999**k, 0.9999**k] for k in range(20_000)]
        for figure in (
            plot_fit(*make_data(20_000, 1), [5, 2]),
            plot_costs({k: [a + 2 for a, _ in zigzag] for k in range(12)}),
            plot_contours(*LINE, zigzag),
        ):
            parsed = ParsedFigure(figure)
            self.assertLess(len(parsed.svg.encode()), 1_000_000)
            self.assertIn("sample", parsed.get_texts("note")[0])

    def test_markup_in_labels_is_escaped(self):
        for text in "R&D <2020>", '</text><b a="1">', "]]> &amp; θ":
            labels = dict.fromkeys(["title", "xlabel", "ylabel"], text + "\x00")
            parsed = ParsedFigure(plot_costs({text: [2, 1]}, **labels))
            for role in *labels, "legend":
                self.assertEqual(parsed.get_texts(role), [text])

    def test_long_title_is_wrapped_without_truncation(self):
        parsed = ParsedFigure(plot_costs([1], title="many words " * 15))
        lines = parsed.get_texts("title")
        self.assertEqual(" ".join(lines).split(), ["many", "words"] * 15)
        self.assertLess(max(map(len, lines)), 55)

    def test_invalid_arguments_are_rejected(self):
        for pattern, call, *args in [
            ("2 features.*one feature", plot_contours, [[1, 2], [2, 1]], [1, 2]),
            ("constant", plot_contours, [2, 2], [1, 2]),
            ("length 2, not 1", plot_contours, *LINE, [1, 2]),
            ("length 1, not 2", plot_descent, sum, [[1, 2]]),
            ("2 features.*one feature", plot_fit, [[1, 2], [2, 1]], [1, 2]),
            ("not its predictions.*pass a function", plot_fit, *LINE, [3, 5, 7]),
            ("pass a function", plot_fit, *HOUSES, {"quadratic": [1, 2, 3]}),
            (r"path\[1\]\[0\] is nan", plot_contours, *LINE, [[0, 0], [math.nan, 0]]),
            (r"costs\['a'\]\[1\] is nan", plot_costs, {"a": [1, math.nan]}),
            ("empty", plot_costs, []),
            ("13 entries", plot_costs, {k: [1] for k in range(13)}),
            ("200 characters", plot_costs, {"x" * 201: [1]}),
            ("theta has 1 entry", plot_fit, *LINE, [1]),
            ("end in .svg", plot_costs([1]).save, "costs.png"),
        ]:
            with self.subTest(pattern):
                self.assert_rejected(pattern, call, *args)

    def test_arguments_of_the_wrong_type_are_rejected(self):
        for pattern, call, *args in [
            ("function of theta", plot_descent, [[1]], [[1]]),
            ("theta returned nothing", plot_fit, *LINE, lambda x: None),
            ("f returned nothing", plot_descent, lambda theta: None, [[1]]),
            ("islice", plot_contours, *LINE, descend(lambda t: t, [1, 1], 0.1)),
            (r"\.costs", plot_costs, fit(*LINE)),
            ("pass a dict", plot_costs, [[2, 1], [3, 1]]),
            ("pass a dict", plot_contours, *LINE, [[[0, 0], [1, 1]]] * 2),
            ("pass a dict", plot_fit, *LINE, [[0, 1], [1, 1]]),
        ]:
            with self.subTest(pattern):
                self.assert_type_error(pattern, call, *args)
