"""The sessions, links and claims of the four documents are correct."""

import doctest
import math
import os
import re

import linreg

from .examples.editing import run_python
from .support import ROOT, BaseTestCase

DOCUMENTS = {
    name: (ROOT / name).read_text(encoding="utf-8")
    for name in [
        "README.md",
        "examples/README.md",
        "tests/README.md",
        "linreg/CHANGELOG.md",
    ]
}
README, LESSONS = DOCUMENTS["README.md"], DOCUMENTS["examples/README.md"]
ALL_TEXT = "\n".join(DOCUMENTS.values())


def find_anchors(path):
    """The fragment by which a link names each heading of a Markdown file."""
    headings = re.findall(r"(?m)^#+ (.+)", path.read_text(encoding="utf-8"))
    return [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


class Documents(BaseTestCase):
    def test_sessions_pass_as_doctests(self):
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(ROOT)
        for name, document in DOCUMENTS.items():
            text, report = document.replace("```", ""), []
            session = doctest.DocTestParser().get_doctest(text, {}, name, None, 0)
            result = doctest.DocTestRunner(verbose=False).run(
                session, out=report.append
            )
            self.assertEqual(result, (0, document.count("\n>>>")), "".join(report))

    def test_blocks_can_be_typed_with_or_without_auto_indentation(self):
        """From 3.13 the prompt adds to our indent, so only one line may have one."""
        blocks = re.findall(r"(?m)^>>> .*\n(?:\.\.\..*\n)+", ALL_TEXT)
        self.assertEqual(len(blocks), 3)
        for block in blocks:
            self.assertRegex(
                block, r"^>>> .*\n(\.\.\. \S.*\n)*\.\.\.     \S.*\n\.\.\.\n$"
            )

    def test_tolerances_accept_a_correct_gradient_at_the_minimum(self):
        [tolerances] = re.findall(r"rel_tol=(\S+), abs_tol=(\S+)\)", LESSONS)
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
        self.assertEqual({*re.findall(r"`git (\w+)", ALL_TEXT)}, {"diff"})

    def test_links_lead_to_existing_files_and_headings(self):
        for name, document in DOCUMENTS.items():
            for target, anchor in re.findall(r"\]\(([^#)]*)#?(.*?)\)", document):
                path = (ROOT / name).parent / target if target else ROOT / name
                self.assertTrue(path.exists(), f"{target} in {name}")
                if anchor:
                    self.assertIn(anchor, find_anchors(path))

    def test_scripts_in_commands_exist(self):
        scripts = re.findall(r"python3 (\S+\.py)", ALL_TEXT)
        self.assertIn("tests/benchmark.py", scripts)
        self.assertEqual([s for s in scripts if not (ROOT / s).exists()], [])

    def test_every_public_name_script_and_document_is_mentioned(self):
        for name in linreg.__all__:
            self.assertRegex(README, rf"`{name}\b")
        for path in ROOT.glob("examples/*.py"):
            self.assertIn(f"({path.name})", LESSONS)
        for name in DOCUMENTS.keys() - {"README.md"}:
            self.assertIn(f"({name})", README)
