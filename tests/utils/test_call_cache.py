"""The call cache avoids repeated work, and never outlives the outermost call."""

import itertools
import sys
from contextlib import suppress
from functools import partial
from unittest.mock import patch

from linreg import cost, fit, gradient, predict

from ..diagnostics.support import LINE
from ..support import BaseTestCase


def interrupt_call(call, event_index):
    """Raise KeyboardInterrupt in `call` at the trace event numbered `event_index`.

    Every bytecode instruction is an event. Return whether the call reached that one.
    """
    event_counter = itertools.count()

    def trace(frame, event, arg):
        frame.f_trace_opcodes = True
        if next(event_counter) == event_index:
            raise KeyboardInterrupt
        return trace

    previous_trace = sys.gettrace()
    # While a generator is being finalized, the exception goes to sys.unraisablehook.
    with suppress(KeyboardInterrupt), patch("sys.unraisablehook"):
        try:
            sys.settrace(trace)
            call()
        finally:
            sys.settrace(previous_trace)
    return next(event_counter) > event_index


class CallCache(BaseTestCase):
    def test_errors_are_computed_once_per_step(self):
        module = sys.modules["linreg.cost"]  # linreg.cost itself is the function
        for alpha in 0.1, None:
            with patch.object(module, "predict", wraps=predict) as spy:
                fit(*LINE, alpha=alpha, iterations=20)
            self.assertEqual(spy.call_count, 2 + 20)  # cached from the second call

    def test_mutating_arguments_between_calls_gives_new_result(self):
        X, y, theta = [[1], [2]], [1, 4], [0, 1]
        self.assertEqual(gradient(X, y, theta), [-1, -2])
        X[1][0] = 5
        self.assertEqual(gradient(X, y, theta), [0.5, 2.5])

    def test_interrupt_at_any_point_leaves_validation_on_and_cache_empty(self):
        X, y, theta = [[1], [2]], [1, 4], [0, 1]
        event_index = 0
        while interrupt_call(partial(gradient, X, y, theta), event_index):
            event_index += 1
            y[1] = 2 + 2 * event_index
            self.assertEqual(cost(X, y, theta), event_index**2)
            self.assert_rejected("y has 1 value", cost, X, [1], theta)
        self.assertGreater(event_index, 100)
