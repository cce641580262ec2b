"""The message of a ConvergenceError suggests a fix, and the fix works."""

import re

from linreg import fit, standardize

from .support import LINE, YEARS, FitTestCase


class SuggestedFixes(FitTestCase):
    def test_error_at_step_limit_suggests_normal_equation(self):
        error = self.catch_fit_error(*YEARS, alpha=1e-7)
        self.assertIn("normal_equation", str(error))
        self.assertEqual(len(error.run.costs), 100_001)

    def test_divergence_error_suggests_stable_alpha(self):
        for alpha, iterations in (0.5, None), (0.5, 3), (0.361, None), (1e300, None):
            error = self.catch_fit_error(*LINE, alpha=alpha, iterations=iterations)
            stable_alpha = float(re.search(r"diverged.*alpha=([\d.]+)", str(error))[1])
            self.assert_close(fit(*LINE, alpha=stable_alpha).theta, [1, 2], 1e-6)

    def test_first_suggestion_for_unscaled_features_is_scaling_and_it_works(self):
        houses = [1000, 2000, 3000], [300, 500, 700]
        for X, y, alpha, expected in [
            (*houses, 0.01, [100, 0.2]),  # diverges
            (*houses, 1e-7, [100, 0.2]),  # reaches the step limit
            ([0.001, 0.002, 0.003], [3, 5, 7], 5, [1, 2000]),
            (
                [[50, 1], [80, 2], [110, 2], [140, 4]],
                [130, 200, 260, 340],
                1,
                [20, 2, 10],
            ),
        ]:
            message = str(self.catch_fit_error(X, y, alpha=alpha))
            self.assertRegex(message, r"^[^.]*(\.\d[^.]*)?\. Scale the features first")
            self.assertNotRegex(message, "drop|Leave")
            scaled = standardize(X)
            run = fit(scaled.X, y, alpha=float(re.search(r"alpha=(.+?)\)", message)[1]))
            self.assert_close(scaled.unscale_theta(run.theta), expected, 1e-6)

    def test_scaling_is_not_suggested_if_already_applied_or_inapplicable(self):
        scaled_with_outlier = standardize([0] * 400 + [1]).X
        for X, y, stable_alpha in [
            (scaled_with_outlier, [1] * 400 + [2], 0.5),
            ([[1, 0], [1, 0], [0, 1], [0, 1]], [1, 1, 5, 5], 0.5),
            ([[10, 20]], [4], 0.0019),
        ]:
            message = str(self.catch_fit_error(X, y, alpha=5))
            self.assertIn(f"data. Use alpha={stable_alpha},", message)
            self.assert_close(fit(X, y, alpha=stable_alpha).predict(X), y, 1e-6)

    def test_error_says_when_there_are_too_few_examples(self):
        error = self.catch_fit_error([[50, 1], [80, 3]], [130, 200], alpha=0.01)
        self.assertRegex(str(error), "2 examples, but theta has 3.*not unique")
        self.assertNotIn("the answer", str(error))
        self.assertNotIn("unique", str(self.catch_fit_error(*LINE, alpha=5)))
