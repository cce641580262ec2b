"""plot_costs: the cost J against the step number."""

import math
from fractions import Fraction

from linreg import plot_costs

from .support import ParsedFigure, PlotTestCase


class PlotCosts(PlotTestCase):
    def test_each_cost_is_drawn_at_its_step(self):
        parsed = ParsedFigure(plot_costs([9, 4, Fraction(5, 2)]))
        self.assert_drawn(parsed, parsed.get_points("run"), [(0, 9), (1, 4), (2, 2.5)])
        self.assertEqual(parsed.get_texts("xtick"), ["0", "1", "2"])

    def test_diverging_run_does_not_compress_other_runs(self):
        runs = {0.1: [10, 4, 2, 1], "big": [10, 12, 1e300, math.inf, math.nan]}
        parsed = ParsedFigure(plot_costs(runs))
        self.assertEqual(parsed.get_texts("legend"), ["0.1", "big"])
        [[(_, first), *_, (_, last)]] = parsed.get_pixel_lines("run")
        self.assertGreater(last - first, parsed.height / 2)
        exit_y = parsed.get_pixel_lines("run", 1)[0][-1][1]
        self.assertEqual(exit_y, 0)  # the top of the frame

    def test_single_diverging_run_uses_log_scale(self):
        parsed = ParsedFigure(plot_costs([1, 100, 10_000]))
        self.assertEqual(parsed.get_texts("ytick"), ["1", "1e1", "1e2", "1e3", "1e4"])
        [[(_, a), (_, b), (_, c)]] = parsed.get_pixel_lines("run")
        self.assertAlmostEqual(a - b, b - c, delta=0.2)

    def test_runs_are_distinguishable_without_colour(self):
        parsed = ParsedFigure(plot_costs({i: [20, i] for i in range(12)}))
        strokes = [
            (e.get("stroke-dasharray"), e.get("stroke-width"))
            for e in parsed.find_all("run")
        ]
        self.assertEqual(len({*strokes}), 12)

    def test_downsampling_preserves_spike_in_long_run(self):
        costs = [1 / (1 + k) for k in range(50_000)]
        costs[31_415] = 0.75
        parsed = ParsedFigure(plot_costs(costs))
        spike = max(parsed.get_points("run")[9:], key=lambda point: point[1])
        self.assert_drawn(parsed, [spike], [(31_415, 0.75)])
