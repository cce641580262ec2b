"""@checked resolves its validators once, and keeps the formula's own signature."""

import inspect
import io
import pdb
import sys
from types import FunctionType
from unittest.mock import patch

from linreg import cost, errors, fit, gradient, hypothesis, predict, step
from linreg.validation.decorator import checked

from ..support import BaseTestCase


class Checked(BaseTestCase):
    def test_parameter_without_a_validator_is_rejected_at_decoration(self):
        def update(theta, learning_rate):
            return theta

        self.assert_type_error("parameter learning_rate of update", checked, update)

    def test_keywords_in_any_order_are_validated_like_positional_arguments(self):
        self.assertEqual(step(alpha=0.5, slope=(2,), theta=range(3, 4)), [2])
        self.assert_rejected("alpha is -1", step, [1], [1], alpha=-1)
        self.assert_rejected("theta has 1 entry", hypothesis, theta=[1], x=3)
        self.assert_type_error("theta is of type NoneType", hypothesis, 3, None)

    def test_help_shows_the_annotated_signature(self):
        self.assertRegex(
            str(inspect.signature(fit)), r"^\(X: 'Matrix', y: 'Vector', \*, alpha"
        )

    def test_finite_numbers_are_accepted_even_if_their_sum_overflows(self):
        self.assertEqual(errors([0, 0], [1e308, 1e308], [0, 0]), [-1e308, -1e308])
        self.assert_rejected("too large", predict, [10**400, -(10**400)], [0, 0])

    def test_overflow_error_names_the_function_that_was_called(self):
        self.assert_rejected(
            "arguments of cost are too large", cost, [1e200], [0], [0, 1]
        )

    def test_repeated_nested_call_is_cached_outside_fit_too(self):
        module = sys.modules["linreg.cost"]

        @checked
        def repeat_gradient(X, y, theta):
            return [gradient(X, y, theta) for _ in range(9)]

        with patch.object(module, "predict", wraps=predict) as spy:
            self.assertEqual(repeat_gradient([1, 2], [1, 4], [0, 1]), [[-1, -2]] * 9)
        self.assertEqual(spy.call_count, 2)

    def test_new_code_and_closure_give_the_new_result_as_under_autoreload(self):
        old, new = checked(lambda theta: 1), checked(lambda theta: 2)
        patched = FunctionType(new.__code__, old.__globals__, closure=new.__closure__)
        self.assertEqual(patched([0]), 2)

    def test_debugger_stops_at_a_formula_and_at_no_other(self):
        commands = io.StringIO("break cost\ncontinue\np theta\ncontinue\n")
        output = io.StringIO()
        debugger = pdb.Pdb(stdin=commands, stdout=output, readrc=False, nosigint=True)
        self.addCleanup(debugger.clear_all_breaks)
        source = "predict([1], [3, 4]); cost([1], [2], [5, 6])"
        debugger.run(source, {"predict": predict, "cost": cost})
        self.assertRegex(output.getvalue(), r"(?s)Breakpoint \d+ at.*\(Pdb\) \[5, 6\]")
