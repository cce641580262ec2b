"""r_squared: the coefficient of determination."""

from linreg import fit, r_squared

from ..support import BaseTestCase


class RSquared(BaseTestCase):
    def test_result_is_invariant_to_units_of_y(self):
        for unit in 1e-200, 1, 1e200:
            self.assert_close(r_squared([1, 2], [0, 4 * unit], [-unit, 2 * unit]), 0.75)
        y = [1e13, 1e13 + 1, 1e13 + 1]  # its mean is not representable as a float
        self.assert_close(r_squared([1, 2, 3], y, [1e13 + 1, 0]), -0.5)

    def test_constant_y_is_rejected(self):
        self.assert_rejected("constant", r_squared, [1, 2], [0.1, 0.1], [0, 0])

    def test_y_that_is_constant_up_to_round_off_has_a_fit_but_no_score(self):
        quantities = [3, 7, 11, 13, 19, 23]
        for price in 1.99, 0.07, -12.35, 19_999.99:
            y = [round(price * q, 2) / q for q in quantities]
            self.assertGreater(len({*y}), 1)
            self.assert_rejected("y is constant", r_squared, quantities, y, [price, 0])
            for run in fit(quantities, y), fit(quantities, y, alpha=0.008):
                self.assertTrue(run.converged)
                self.assert_close(run.theta, [price, 0], 1e-6, abs(price) * 1e-7)
