"""gradient against a finite difference estimate, and the iterator from descend."""

import math
from functools import partial
from itertools import islice

from linreg import cost, descend, gradient, numerical_gradient

from .support import BaseTestCase, generate_problems


class Gradient(BaseTestCase):
    def test_gradient_matches_finite_difference_estimate(self):
        for X, y, theta in generate_problems():
            estimate = numerical_gradient(partial(cost, X, y), theta)
            self.assert_close(estimate, gradient(X, y, theta), 1e-5)


class Descend(BaseTestCase):
    def test_iterator_ends_when_theta_overflows(self):
        for gradient_of in [
            partial(gradient, [1, 2, 3], [3, 5, 7]),
            partial(numerical_gradient, partial(cost, [1, 2, 3], [3, 5, 7])),
            lambda t: [t[0], 0],
            lambda t: [math.prod([t[0]] * 5) - math.prod([t[0]] * 4), 0],  # inf - inf
        ]:
            path = list(islice(descend(gradient_of, [2, 0], 5), 1000))
            self.assertLess(len(path), 1000)
            self.assertTrue(1e60 < abs(path[-1][0]) < math.inf)

    def test_invalid_input_is_not_treated_as_divergence(self):
        for pattern, gradient_of in [
            (r"X\[1\] is inf", partial(gradient, [1, math.inf], [1, 2])),
            (r"gradient_of\(theta\)\[0\] is nan", lambda t: [math.nan, 0]),
            ("slope has 1", lambda t: [1]),
        ]:
            iterator = descend(gradient_of, [0, 0], 1)
            self.assert_rejected(pattern, list, islice(iterator, 2))
        self.assert_type_error("function of theta", descend, [1, 2], [0, 0], 1)

    def test_mutating_yielded_theta_does_not_affect_next_step(self):
        iterator = descend(lambda t: [2 * t[0]], [8], 0.25)
        next(iterator)[0] = 100
        self.assertEqual(next(iterator), [4])
