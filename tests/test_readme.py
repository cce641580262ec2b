"""The README's sessions, links and claims are correct."""

import doctest
import math
import os
import re

import linreg

from .examples.editing import run_python
from .support import ROOT, BaseTestCase

README = (ROOT / "README.md").read_text(encoding="utf-8")


class Readme(BaseTestCase):
    def test_sessions_pass_as_doctests(self):
        text, report = README.replace("```", ""), []
        session = doctest.DocTestParser().get_doctest(text, {}, "README", None, 0)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(ROOT)
        result = doctest.DocTestRunner(verbose=False).run(session, out=report.append)
        self.assertEqual(result, (0, README.count("\n>>>")), "".join(report))

    def test_blocks_can_be_typed_with_or_without_auto_indentation(self):
        """From 3.13 the prompt adds to our indent, so only one line may have one."""
        blocks = re.findall(r"(?m)^>>> .*\n(?:\.\.\..*\n)+", README)
        self.assertEqual(len(blocks), 3)
        for block in blocks:
            self.assertRegex(
                block, r"^>>> .*\n(\.\.\. \S.*\n)*\.\.\.     \S.*\n\.\.\.\n$"
            )

    def test_tolerances_accept_a_correct_gradient_at_the_minimum(self):
        [tolerances] = re.findall(r"rel_tol=(\S+), abs_tol=(\S+)\)", README)
        X, y = [0.1, 1.3, 2.9], [2, 3, 7]
        optimum = linreg.normal_equation(X, y)
        estimate = linreg.numerical_gradient(lambda t: linreg.cost(X, y, t), optimum)
        rel_tol, abs_tol = map(float, tolerances)
        for a, b in zip(estimate, linreg.gradient(X, y, optimum)):
            self.assertTrue(math.isclose(a, b, rel_tol=rel_tol, abs_tol=abs_tol))

    def test_older_python_gets_the_required_version(self):
        as_3_9 = "import sys; sys.version_info = 3, 9, 18; import linreg"
        self.assertIn("needs Python 3.10 or later", run_python(ROOT, "-c", as_3_9)[1])

    def test_no_git_command_discards_work(self):
        self.assertEqual({*re.findall(r"`git (\w+)", README)}, {"diff"})

    def test_links_exist_and_every_public_name_is_mentioned(self):
        for link in re.findall(r"\]\((.+?)\)", README):
            self.assertTrue((ROOT / link).exists(), link)
        for name in linreg.__all__:
            self.assertRegex(README, rf"`{name}\b")
        for path in ROOT.glob("examples/*.py"):
            self.assertIn(f"(examples/{path.name})", README)
