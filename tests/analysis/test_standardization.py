"""standardize: z-scores, and the conversion of theta back to the original units."""

import statistics

from linreg import normal_equation, predict, standardize

from ..support import BaseTestCase, generate_problems


class Standardize(BaseTestCase):
    def test_mean_and_std_match_statistics_module(self):
        for X, _, _ in [
            *generate_problems(10),
            ([[1e13], [1e13 + 1], [1e13 + 1]], 0, 0),
        ]:
            for sample, std in (True, statistics.stdev), (False, statistics.pstdev):
                scaled = standardize(X, sample=sample)
                self.assert_close(scaled.mean, [*map(statistics.mean, zip(*X))])
                self.assert_close(scaled.std, [*map(std, zip(*X))])

    def test_new_example_is_scaled_and_theta_is_unscaled(self):
        scaled = standardize([1000, 2000, 3000])
        theta = normal_equation(scaled.X, [300, 500, 700])
        self.assert_close(predict(scaled.scale([1500]), theta), [400])
        self.assert_close(scaled.unscale_theta(theta), [100, 0.2])

    def test_invalid_arguments_are_rejected(self):
        self.assert_rejected("x2 .* constant", standardize, [[1, 0.1], [2, 0.1]])
        self.assert_rejected("constant", standardize, [7])
        self.assert_rejected("too large", standardize, [-1e308, 1e308])
        scaled = standardize([[1, 2], [3, 5]])
        self.assert_rejected("1 feature, but 2", scaled.scale, [1650, 3])
        self.assert_rejected("2 entries.* need 3", scaled.unscale_theta, [1, 2])

    def test_feature_is_constant_to_roundoff_when_normal_equation_says_so(self):
        for x in [0.3, 0.1 + 0.2, 0.3], [-1e15, -1e15 + 1, -1e15], [1, 1 + 1e-14, 1]:
            self.assert_rejected("x1 .* constant to about 14", standardize, x)
            self.assert_rejected("constant to about 14", normal_equation, x, [1, 2, 4])
        self.assert_close(standardize([1, 1 + 2**-40, 1 - 2**-40]).std, [2**-40])
