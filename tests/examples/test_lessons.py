"""Each example script prints its lesson, and reproduces its committed figures."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from ..support import ROOT, BaseTestCase
from .editing import starmap_in_parallel

# What each example must print: R's lm for the houses, and hand calculation.
LESSONS = {
    "five_houses": r"3400 / \(2 \* 5\) = 340.0\s+cost\(X, y, theta\) = 340.0",
    "one_step": r"once: +theta = \[8/5, 12/5\].*44/25.*_gradient: \[-4.0, -6.0\]",
    "plain_loop": r" 1 +0.2640 +0.8640.*\[3.9, 0.9\].*equal to ours\? True",
    "bowl": r"(reaches \[1.500000, 1.700000\].*){4}",
    "learning_rate": r"is 0.42.*right +0.15 +0.43.*overshooting +0.49 +2.86 +19\s",
    "two_valleys": r"0.0 it ends at t = -1.036.*0.2 it ends at t =  0.960",
    "feature_scaling": r"399,999.*alpha = 0.3 +(13,859[^\r\n]+)\s+the true minimum +\1"
    r".*std: \$242,461.*mistake: +\$166,272,352",
    "house_prices": r"58,481.75 +58,481.75.*-27,035.28 +-27,035.28.*0\.604339",
    "descent_or_equation": r"485  equation.*5,272  descent.*25 steps\D+96 features",
    "overfitting": r"\s8 +0.000 +3\.\d+.*times that of degree 2\.",
    "homework": "^$",
    "check_formulas": r"ok  dot, .* fit\s+Every formula gave the right",
}


def read_figures(root):
    return {path.name: path.read_bytes() for path in root.glob("examples/*/*.svg")}


class Lessons(BaseTestCase):
    def test_every_script_has_expected_output(self):
        self.assertEqual({path.stem for path in ROOT.glob("examples/*.py")}, {*LESSONS})

    def test_scripts_run_uninstalled_and_reproduce_their_figures(self):
        def run_script(name, pattern):
            command = [sys.executable, "-IS", clone / "examples" / f"{name}.py"]
            output = subprocess.check_output(command, cwd=directory)
            self.assertRegex(output.decode("ascii"), "(?s)" + pattern)

        with tempfile.TemporaryDirectory() as directory:
            clone = Path(directory, "thé clone")
            for package in "linreg", "examples":
                shutil.copytree(ROOT / package, clone / package)
            for figure in clone.glob("examples/figures/*"):
                figure.unlink()
            starmap_in_parallel(run_script, LESSONS.items())
            actual, expected = read_figures(clone), read_figures(ROOT)
        names = actual | expected
        self.assertEqual([n for n in names if actual.get(n) != expected.get(n)], [])
