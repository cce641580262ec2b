"""plot_descent: the steps of descent on a function of one parameter."""

import math
import random
from itertools import islice

from linreg import descend, plot_descent

from .support import ParsedFigure, PlotTestCase


class PlotDescent(PlotTestCase):
    def test_steps_lie_on_the_curve(self):
        parsed = ParsedFigure(plot_descent(lambda t: t[0] ** 2, [[8], [-4], [2]]))
        expected = [(8, 64), (-4, 16), (2, 4)]
        self.assert_drawn(parsed, parsed.get_points("run marker"), expected)
        curve = parsed.get_points("curve")
        self.assert_close([f for _, f in curve], [t * t for t, _ in curve], abs_tol=0.1)

    def test_diverging_path_does_not_compress_other_paths(self):
        paths = {
            alpha: list(islice(descend(lambda t: [2 * t[0]], [1.0], alpha), 9999))
            for alpha in (0.25, 1.1)
        }
        parsed = ParsedFigure(plot_descent(lambda t: t[0] ** 2, paths))
        [[(_, first), *_, (_, last)]] = parsed.get_pixel_lines("run")
        self.assertGreater(last - first, parsed.height / 6)
        self.assertTrue(parsed.is_on_frame(parsed.get_pixel_lines("run", 1)[0][-1]))

    def test_every_step_of_a_wandering_path_is_drawn(self):
        rng = random.Random(0)
        for _ in range(10):
            thetas = descend(lambda t: [2 * t[0] + rng.gauss(0, 1)], [0.01], 0.1)
            path = list(islice(thetas, 201))
            parsed = ParsedFigure(plot_descent(lambda t: t[0] ** 2, path))
            self.assertEqual(len(parsed.get_points("run marker")), 201)

    def test_curve_ends_at_boundary_of_domain_of_f(self):
        parsed = ParsedFigure(plot_descent(lambda t: t[0] - math.log(t[0]), [[9], [1]]))
        self.assertTrue(0 <= parsed.get_points("curve")[0][0] < 0.1)
