"""plot_fit: the examples, the hypothesis and the errors between them."""

from linreg import plot_fit

from ..support import make_data, solve_exactly
from .support import HOUSES, LINE, ParsedFigure, PlotTestCase


class PlotFit(PlotTestCase):
    def test_each_error_segment_joins_its_example_to_the_line(self):
        for X, y in HOUSES, LINE, ([1.7e12 + 1000 * i for i in range(3)], [1, 5, 6]):
            a, b = solve_exactly([[x] for x in X], y)
            parsed = ParsedFigure(plot_fit(X, y, [a, b]))
            examples, predicted = [*zip(X, y)], [(x, a + b * x) for x in X]
            starts, ends = zip(*parsed.get_lines("error"))
            self.assert_drawn(parsed, parsed.get_points("example marker"), examples)
            self.assert_drawn(parsed, starts + ends, examples + predicted)
            line = parsed.get_points("hypothesis")
            self.assert_drawn(parsed, line, [predicted[0], predicted[-1]])

    def test_several_features_plot_predicted_against_actual(self):
        parsed = ParsedFigure(plot_fit([[1, 2], [3, 1], [0, 0]], [9, 4, 2], [1, 1, 2]))
        expected = [(9, 9), (9, 6), (4, 4), (4, 6), (2, 2), (2, 1)]
        self.assert_drawn(parsed, parsed.get_points("error"), expected)
        self.assertEqual(parsed.get_texts("xlabel"), ["actual y"])

    def test_feature_name_does_not_label_axis_of_actual_y(self):
        X, y = [[1, 1], [2, 4], [3, 9]], [9, 4, 2]
        parsed = ParsedFigure(plot_fit(X, y, [1, 1, 2], xlabel="power", ylabel="mpg"))
        self.assertEqual(parsed.get_texts("xlabel"), ["actual y"])
        self.assertEqual(parsed.get_texts("ylabel"), ["predicted h(x): mpg"])
        self.assertIn("Predicted against actual", parsed.get_texts("note")[0])

    def test_only_examples_are_drawn_without_theta(self):
        parsed = ParsedFigure(plot_fit(*HOUSES))
        self.assert_drawn(parsed, parsed.get_points("example marker"), [*zip(*HOUSES)])
        self.assertEqual(parsed.get_texts("legend"), ["examples"])

    def test_dict_may_mix_lines_and_curves(self):
        hypotheses = {"line": [0, 2], "curve": lambda x: x * x}
        parsed = ParsedFigure(plot_fit(*LINE, hypotheses))
        self.assertEqual(parsed.get_texts("legend"), ["line", "curve", "examples"])
        self.assert_drawn(parsed, parsed.get_points("run"), [(1, 2), (3, 6)])
        xs = [1 + k / 150 for k in range(301)]
        self.assert_drawn(parsed, parsed.get_points("run", 1), [(x, x * x) for x in xs])

    def test_error_segments_are_drawn_for_a_curve(self):
        parsed = ParsedFigure(plot_fit(*LINE, lambda x: x * x))
        expected = [(1, 3), (1, 1), (2, 5), (2, 4), (3, 7), (3, 9)]
        self.assert_drawn(parsed, parsed.get_points("error"), expected)

    def test_dict_of_thetas_is_drawn_with_several_features(self):
        thetas = {"a": [1, 1, 2], "b": [0, 0, 1]}
        parsed = ParsedFigure(plot_fit([[1, 2], [3, 1]], [9, 4], thetas))
        self.assert_drawn(parsed, parsed.get_points("run marker", 1), [(9, 2), (4, 1)])

    def test_roundoff_on_horizontal_line_is_not_magnified(self):
        parsed = ParsedFigure(plot_fit([1, 2, 3], [5, 5, 5], [5 - 1e-9, 0]))
        segments = parsed.get_pixel_lines("error")
        self.assertTrue(all(start == end for start, end in segments))


class Sampling(PlotTestCase):
    def assert_has_marker(self, figure, point):
        parsed = ParsedFigure(figure)
        markers = parsed.get_points("example marker")
        x_pixel, y_pixel = (abs(parsed.get_scale(axis)[2]) for axis in "xy")
        self.assertEqual(len(markers), 1000)
        self.assertTrue(
            any(
                abs(x - point[0]) < x_pixel and abs(y - point[1]) < y_pixel
                for x, y in markers
            )
        )

    def test_extreme_or_isolated_example_is_always_drawn(self):
        X, y = make_data(5000, 1)
        for index, point in (0, (900, 9000)), (77, (-40, 5)), (4999, (2.5, -1)):
            X_with_outlier, y_with_outlier = list(X), list(y)
            X_with_outlier[index], y_with_outlier[index] = point
            for theta in None, [5, 2], lambda x: 5 + 2 * x:
                self.assert_has_marker(
                    plot_fit(X_with_outlier, y_with_outlier, theta), point
                )

    def test_largest_error_is_drawn_with_several_features(self):
        X, _ = make_data(5000, 2)
        y = [a + b for a, b in X]
        X[123], y[123] = [0, 0], 0.2
        self.assert_has_marker(plot_fit(X, y, [0, 1, 1]), (0.2, 0))
