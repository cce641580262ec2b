"""Fit and ConvergenceError: repr, immutability and pickle compatibility."""

import dataclasses
import pickle

from linreg import ConvergenceError, Fit, fit

from ..support import BaseTestCase


class FitResult(BaseTestCase):
    def test_repr_states_convergence_and_step_count(self):
        for step_count, status in (2, "not converged"), (300, "converged"):
            run = fit([0, 1, 2], [2, 3, 7], alpha=0.25, iterations=step_count)
            self.assertRegex(repr(run), f"^Fit: {status} after {step_count} steps")

    def test_result_is_frozen_and_has_four_line_repr(self):
        run = fit([1000, 2000, 3000], [300, 500, 700])
        self.assertRegex(repr(run), r"(?s)converged.*\[100, 0.2\].*0.5.*whitened")
        self.assertEqual(len(repr(run).splitlines()), 4)
        with self.assertRaises(dataclasses.FrozenInstanceError):
            run.theta = []


class PickleCompatibility(BaseTestCase):
    def test_fit_and_error_pickled_by_version_0_4_are_loaded(self):
        error = pickle.loads(
            b"clinreg.fit\nConvergenceError\n(VDescent diverged.\nccopy_reg\n"
            b"_reconstructor\n(clinreg.fit\nFit\nc__builtin__\nobject\nNtRp6\n(d"
            b"Vtheta\n(lF4.0\naF7.0\nasVconverged\nI00\nsValpha\nF1.0\ns"
            b"Vpath\n(l(lF0.0\naF0.0\naa(lF4.0\naF7.0\naas"
            b"Vcosts\n(lF10.0\naF56.25\nasVscaled\nI00\nsVlabels\nNsbtR(dVrun\ng6\nsb."
        )
        self.assertIsInstance(error, ConvergenceError)
        self.assertEqual(str(error), "Descent diverged.")
        run = Fit([4, 7], False, 1, [[0, 0], [4, 7]], [10, 56.25])
        self.assertEqual((error.run, error.run.predict([1])), (run, [11]))
