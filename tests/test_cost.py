"""cost: published values, and the convexity of J."""

from functools import partial

from linreg import cost

from .support import BaseTestCase, generate_problems


class Cost(BaseTestCase):
    def test_cost_matches_published_values(self):
        y, X = [7, 6, 5, 4], [[2, 3], [3, 4], [4, 5], [5, 6]]
        self.assert_close(cost([2, 3, 4, 5], y, [0.1, 0.2]), 11.945)
        self.assert_close(cost(X, y, [0.1, 0.2, 0.3]), 7.0175)

    def test_cost_is_convex(self):
        for X, y, a in generate_problems():
            b, J = a[::-1], partial(cost, X, y)
            for t in 0.1, 0.5, 0.8:
                interpolated = [t * a_j + (1 - t) * b_j for a_j, b_j in zip(a, b)]
                self.assertLess(J(interpolated), t * J(a) + (1 - t) * J(b))
