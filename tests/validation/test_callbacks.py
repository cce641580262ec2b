"""The functions that a user passes to descend and numerical_gradient."""

import math
from functools import partial
from itertools import islice

from linreg import cost, descend, numerical_gradient

from ..support import BaseTestCase


class Callbacks(BaseTestCase):
    def test_callback_that_returns_none_is_rejected(self):
        self.assert_type_error(
            "f returned nothing", numerical_gradient, lambda t: None, [1]
        )
        iterator = islice(descend(lambda t: None, [1], 0.1), 2)
        self.assert_type_error("gradient_of returned nothing", list, iterator)

    def test_error_for_non_scalar_result_suggests_sum_or_item(self):
        for f in [
            lambda t: [(t[0] - y) ** 2 for y in (1, 2)],
            lambda t: [[(t[0] - y) ** 2 for y in (1, 2)]],
            lambda t: ((t[0] - y) ** 2 for y in (1, 2)),
        ]:
            self.assert_type_error(
                r"^(?!.*item).*with sum\(\)", numerical_gradient, f, [0]
            )
        self.assert_type_error(r"\.item\(\)", numerical_gradient, lambda t: [t], [0])

    def test_exceptions_from_callback_propagate(self):
        for error_type, gradient_of in [
            (OverflowError, lambda t: [1 / (1 + math.exp(-2000 * t[0])) - 0.5]),
            (OverflowError, lambda t: [t[0] ** 15]),
            (OverflowError, partial(numerical_gradient, lambda t: math.cosh(t[0]))),
            (ValueError, lambda t: [t[0] * math.sqrt(1 - abs(t[0]) // 1e40)]),
        ]:
            with self.assertRaises(error_type):
                list(islice(descend(gradient_of, [-1.0], 5), 1000))

    def test_callback_receives_copy_of_theta_as_plain_list(self):
        def double_first(theta):
            self.assertIs(type(theta), list)
            theta[0] *= 2
            return theta

        path = list(islice(descend(double_first, (8,), 0.25), 3))
        self.assertEqual(path, [[8], [4], [2]])
        self.assertEqual(numerical_gradient(lambda t: double_first(t)[0], (8,)), [2])

    def test_column_vector_theta_is_rejected_as_callback_gets_flat_list(self):
        column = [[1], [1]]
        self.assert_rejected("flat list.*reshape", numerical_gradient, sum, column)
        self.assert_rejected("flat list.*reshape", descend, list, column, 0.1)

    def test_calls_made_inside_callback_are_validated(self):
        invalid_cost = partial(cost, [1, 2, 3], [1, 2])
        self.assert_rejected("y has 2 values", numerical_gradient, invalid_cost, [0, 0])
