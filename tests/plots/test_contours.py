"""plot_contours: the contour lines of J, and the paths of descent across them."""

from itertools import combinations

from linreg import cost, fit, gradient, normal_equation, plot_contours, step

from ..support import generate_problems, make_data
from .support import (
    HOUSES,
    LINE,
    ParsedFigure,
    PlotTestCase,
    compute_path,
    compute_stochastic_path,
    parse_label,
)


class PlotContours(PlotTestCase):
    def test_cost_is_constant_along_each_contour_and_matches_its_label(self):
        problems = [([x[0] for x in X], y) for X, y, _ in generate_problems(6)]
        for X, y in HOUSES, LINE, (range(2018, 2023), HOUSES[1]), *problems:
            parsed = ParsedFigure(plot_contours(X, y, fit(X, y).path))
            levels = [*map(parse_label, parsed.get_texts("level"))][::-1]
            self.assertGreaterEqual(len(levels), 6)
            dx, dy = parsed.get_scale("x")[2] / 2, parsed.get_scale("y")[2] / 2
            for i, level in enumerate(levels):
                for a, b in parsed.get_points("contour", i)[::5]:
                    corners = [[a + u, b + v] for u in (dx, -dx) for v in (dy, -dy)]
                    corner_costs = [cost(X, y, theta) for theta in corners]
                    self.assertTrue(min(corner_costs) < level < max(corner_costs))

    def test_minimum_and_every_step_are_marked(self):
        path = compute_path(*LINE, 0.3, 12)
        parsed = ParsedFigure(plot_contours(*LINE, path))
        self.assert_drawn(parsed, parsed.get_points("minimum marker"), [(1, 2)])
        self.assert_drawn(parsed, parsed.get_points("run marker"), path)
        self.assert_drawn(parsed, parsed.get_points("start marker"), [(0, 0)])

    def test_diverging_path_is_drawn_up_to_the_frame(self):
        path = compute_path(*LINE, 0.4, 5000)
        self.assertGreater(abs(path[-1][1]), 1e300)
        parsed = ParsedFigure(plot_contours(*LINE, path))
        self.assert_drawn(parsed, parsed.get_points("run")[:4], path[:4])
        self.assertTrue(parsed.is_on_frame(parsed.get_pixel_lines("run")[0][-1]))

    def test_every_step_of_a_wandering_path_is_drawn(self):
        for seed in range(12):
            X, y = make_data(20, 1, seed)
            path = compute_stochastic_path(X, y, 0.05, [2, 3, 200][seed % 3], seed)
            parsed = ParsedFigure(plot_contours(X, y, path))
            self.assertEqual(len(parsed.get_points("run marker")), len(path))

    def test_every_step_of_epochs_over_sorted_examples_is_drawn(self):
        X = [k / 100 for k in range(100)]
        y = [x * x for x in X]
        path = [normal_equation(X, y)]
        for x, y_i in [*zip(X, y)] * 4:
            path.append(step(path[-1], gradient([x], [y_i], path[-1]), 0.05))
        parsed = ParsedFigure(plot_contours(X, y, path))
        self.assertEqual(len(parsed.get_points("run marker")), 401)

    def test_stochastic_path_that_diverges_is_drawn_up_to_the_frame(self):
        X, y = make_data(20, 1)
        parsed = ParsedFigure(
            plot_contours(X, y, compute_stochastic_path(X, y, 4, 200))
        )
        self.assertLess(max(map(parse_label, parsed.get_texts("xtick"))), 100)

    def test_level_labels_do_not_overlap(self):
        path = compute_path(*HOUSES, 1e-7, 9)
        labels = ParsedFigure(plot_contours(*HOUSES, path)).find_all("level")
        self.assertGreaterEqual(len(labels), 6)
        for a, b in combinations(labels, 2):
            dx, dy = (abs(float(a.get(k)) - float(b.get(k))) for k in "xy")
            self.assertTrue(dy >= 14 or dx >= 4 * len(a.text + b.text))
