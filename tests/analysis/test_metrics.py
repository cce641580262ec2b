"""r_squared: the coefficient of determination."""

from linreg import r_squared

from ..support import BaseTestCase


class RSquared(BaseTestCase):
    def test_result_is_invariant_to_units_of_y(self):
        for unit in 1e-200, 1, 1e200:
            self.assert_close(r_squared([1, 2], [0, 4 * unit], [-unit, 2 * unit]), 0.75)
        y = [1e15, 1e15 + 1, 1e15 + 1]  # its mean is not representable as a float
        self.assert_close(r_squared([1, 2, 3], y, [1e15 + 1, 0]), -0.5)

    def test_constant_y_is_rejected(self):
        self.assert_rejected("constant", r_squared, [1, 2], [0.1, 0.1], [0, 0])
