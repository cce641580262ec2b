"""The check runs what the ten functions need, and nothing else."""

import random
import sys
import textwrap

from .grading import HomeworkTestCase
from .notebooks import OVERWRITTEN, WITHOUT_COST, WORKING, use_half
from .solutions import SCRATCH_CODE, SOLUTION, fill_template

# Each would create the file "ran" in the working directory, if it ran.
TRACE = "open('ran', 'w').close()"
SCRATCH_STATEMENTS = [
    TRACE,
    f"theta = {TRACE}",
    f"cost = {TRACE}",
    f"sum = {TRACE}",
    f"for step in [1]:\n    {TRACE}",
    f"errors = []\nerrors.append({TRACE})",
    f"def main():\n    {TRACE}\nif __name__ == '__main__':\n    main()",
    f"class Model:\n    {TRACE}",
    f"math.sqrt({TRACE})",
    f"print(HALF, {TRACE})",
    f"try:\n    import math\n    {TRACE}\nexcept ImportError:\n    pass",
    "import math, scratch_package",
    "from scratch_package import *",
    "while True:\n    pass",
    "name = input()",
    "raise SystemExit",
    "import no_such_module",
]


class Notebooks(HomeworkTestCase):
    def test_notebook_that_works_in_ipython_gets_full_marks(self):
        for name, cells in WORKING.items():
            with self.subTest(name):
                self.assert_failures(cells, {})

    def test_scratch_code_that_reuses_a_name_costs_nothing(self):
        for name, cells in OVERWRITTEN.items():
            with self.subTest(name):
                self.assert_failures(cells, {})
                self.assert_failures("\n".join(cells), {})

    def test_solution_that_the_notebook_writes_to_a_file_is_graded(self):
        self.assert_failures([f"%%writefile /content/mine.py\n{SOLUTION}"], {})

    def test_helper_in_another_directory_is_imported_from_sys_path(self):
        self.write_file("HALF = 0.5", "lib/elsewhere.py")
        self.addCleanup(sys.modules.pop, "elsewhere", None)
        lines = "import sys\nsys.path.append(__file__.replace('homework.py', 'lib'))\n"
        self.assert_failures(f"{lines}from elsewhere import HALF\n{use_half()}", {})

    def test_solution_that_jupyter_would_not_run_scores_0(self):
        self.assertEqual(self.grade([f"%%script false\n{SOLUTION}"]).score, 0)


class ScratchCode(HomeworkTestCase):
    def assert_not_run(self, content, expected):
        self.write_file(TRACE, "scratch_package/__init__.py")
        self.assert_failures(content, expected)
        self.assertFalse((self.directory / "ran").exists())

    def test_trace_is_created_by_a_statement_that_is_needed(self):
        self.assert_failures(f"HALF = {TRACE} or 0.5\n{use_half()}", {})
        self.assertTrue((self.directory / "ran").exists())

    def test_scratch_code_between_any_functions_is_never_run(self):
        correct = "import math\nHALF = 0.5\n" + use_half("math.fabs(HALF)")
        wrong = fill_template(correct, cost="return sum(y) * HALF", step="return theta")
        for seed in range(10):
            rng = random.Random(seed)
            source = rng.choice([correct, wrong])
            parts = [
                "\n".join([part, *rng.sample(SCRATCH_STATEMENTS, 4)])
                for part in source.split("\ndef ")
            ]
            expected = {"cost": "wrong", "step": "wrong"} if source is wrong else {}
            with self.subTest(seed):
                self.assert_not_run("\ndef ".join(parts), expected)

    def test_plots_and_training_loops_are_never_run(self):
        self.assert_not_run(SOLUTION + SCRATCH_CODE + TRACE, {})

    def test_only_the_needed_part_of_a_block_is_run(self):
        block = textwrap.indent(f"{TRACE}\nHALF = 0.5\n{TRACE}\n", "    ")
        for header in "if True:", "for k in range(2):", "if __name__ == '__main__':":
            self.assert_not_run(f"{header}\n{block}{use_half()}", {})

    def test_loop_is_not_run_for_a_variable_that_a_wrong_function_reads(self):
        source = fill_template(SOLUTION, cost="return m")
        self.assert_not_run(f"{source}for m in [1]:\n    {TRACE}", {"cost": "wrong"})

    def test_scratch_code_of_a_helper_module_is_never_run(self):
        self.write_file(f"{TRACE}\nHALF = 0.5\nOTHER = {TRACE}", "helpers.py")
        for line, expression in [
            ("import helpers", "helpers.HALF"),
            ("from helpers import HALF, OTHER", "HALF"),
            ("from helpers import *", "HALF"),
            ("%run helpers.py", "HALF"),
        ]:
            self.assert_not_run([line, use_half(expression)], {})

    def test_scratch_code_does_not_define_an_unwritten_function(self):
        for scratch in [
            f"for cost in [{TRACE}]:\n    pass",
            f"def train():\n    {TRACE}\ncost = train()",
            f"def tune():\n    return min([{TRACE}], key=lambda a: a)\ncost = tune()",
            f"cost = list(map(lambda alpha: {TRACE}, [1]))",
            f"costs = [{TRACE}]\ncost = costs[-1]",
            "import absent\nmodel = absent.fit()\ncost = model.cost",
            "import linreg\ncost = linreg.cost([1], [2], [0, 0])",
        ]:
            self.assert_not_run(WITHOUT_COST + scratch, {"cost": "not written yet"})

    def test_main_is_not_run_for_a_variable_of_a_wrong_function(self):
        source = "history = []\n" + fill_template(SOLUTION, cost="return len(history)")
        source += f"def main():\n    history.clear()\n    {TRACE}\n"
        for call in "main()", "history = main()", "history.append(main())":
            self.assert_not_run(source + call, {"cost": "wrong"})
        self.assert_not_run(f"{source}main()\n{use_half('(history or 0.5)')}", {})
