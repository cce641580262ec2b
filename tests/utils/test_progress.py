"""The progress line that a long computation writes to a terminal."""

import io
import itertools
from contextlib import redirect_stderr
from functools import partial
from unittest.mock import patch

from linreg import fit, normal_equation

from ..diagnostics.support import LINE
from ..support import BaseTestCase


class FakeTerminal(io.StringIO):
    def isatty(self):
        return True


class FakeIdleStream(FakeTerminal):
    __module__ = "idlelib.run"


def capture_progress(stream, tick_seconds, call=lambda X, y: fit(X, y, alpha=0.1)):
    """Return what `call` writes to stderr, if each clock read adds `tick_seconds`."""
    clock = itertools.count(1, tick_seconds).__next__
    with redirect_stderr(stream), patch("linreg.utils.progress.monotonic", clock):
        call(*LINE)
    return stream.getvalue()


class Progress(BaseTestCase):
    def test_terminal_shows_one_line_that_is_cleared_at_the_end(self):
        # θ stays far from the minimum, so the convergence test skips its solve.
        slow_fit = partial(fit, alpha=0.001, iterations=100)
        output = capture_progress(FakeTerminal(), 0.05, slow_fit)
        *lines, blank, end = output.split("\r")[1:]
        for line in lines:
            self.assertRegex(line, r"^fit: step [\d,]+, J = [\d.e-]+ *$")
        self.assertEqual((blank, end), (" " * len(lines[-1]), ""))

    def test_slow_orthogonalization_is_reported(self):
        output = capture_progress(FakeTerminal(), 2, fit)
        self.assertIn("orthogonalizing column 1", output)

    def test_each_phase_of_slow_solve_is_reported(self):
        phases = "converting column 1.*multiplying column 1.*solving equation 1"
        for call in normal_equation, fit, partial(fit, alpha=0.1):
            self.assertRegex(capture_progress(FakeTerminal(), 2, call), phases)

    def test_short_phases_that_total_one_second_are_reported(self):
        output = capture_progress(FakeTerminal(), 0.2, normal_equation)
        self.assertIn("solving equation", output)

    def test_nothing_is_written_if_fast_or_piped_or_in_idle(self):
        self.assertEqual(capture_progress(FakeTerminal(), 1e-6), "")
        self.assertEqual(capture_progress(io.StringIO(), 0.05), "")
        self.assertEqual(capture_progress(FakeIdleStream(), 0.05), "")
