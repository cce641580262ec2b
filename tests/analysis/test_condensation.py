"""condense: a small data set that has the same cost function as the original."""

from linreg import condense, cost, gradient

from ..support import BaseTestCase, generate_problems


class Condense(BaseTestCase):
    def test_cost_and_gradient_are_preserved(self):
        degenerate_problems = [
            ([[1, 2, 7], [2, 4, 7], [4, 8, 7]], [1, 5, 2], [1, 2, 3, 4]),
            ([[3]], [2], [1, 1]),
            ([[1], [2]], [4, 4], [0, 1]),
        ]
        for X, y, theta in [*generate_problems(), *degenerate_problems]:
            condensed = condense(X, y)
            self.assertEqual(len(condensed[0]), 2 * len(theta))
            self.assert_close(cost(*condensed, theta), cost(X, y, theta))
            self.assert_close(gradient(*condensed, theta), gradient(X, y, theta))
