"""What check_formulas.py prints and saves, for one submission and for a class."""

import csv
import io
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from unittest.mock import patch

from examples.checker.gradebook import choose_feedback_names
from examples.checker.scores import print_grades

from .grading import WRONG_ERRORS, HomeworkTestCase, make_notebook
from .solutions import LOOP_BODIES, SOLUTION, TEMPLATE, fill_template


class Reports(HomeworkTestCase):
    def test_one_file_lists_all_ten_and_explains_the_first_failure(self):
        path = self.write_file(fill_template(SOLUTION, errors=WRONG_ERRORS), "Zoë.py")
        status, output = self.run_check(path.name)
        self.assertEqual((status, output.count("  ok\n")), (1, 9))
        self.assertRegex(
            output,
            r"(?s)  errors +wrong\n.*errors is wrong.*errors\(X=.*It gave \[-1.0, "
            r".*right answer is \[1, 4, 3\].*Look at errors in Zoë.py.*9 of 10\n$",
        )

    def test_exit_status_is_0_only_for_full_marks(self):
        solution = self.write_file(SOLUTION)
        for content, name, expected in [
            (SOLUTION, "same.py", 0),
            (TEMPLATE, "empty.py", 1),
            ("not JSON", "unreadable.ipynb", 1),
        ]:
            other = self.write_file(content, name)
            self.assertEqual(self.run_check(solution, other)[0], expected)

    def test_several_files_get_one_row_each(self):
        expected = {
            "a.py": (SOLUTION, "10 of 10$"),
            "b.py": (
                SOLUTION.replace("(2 * len(y))", "(2 * len(y)"),
                "9 of 10  syntax error: cost$",
            ),
            "c.py": (
                fill_template(SOLUTION, cost="return input()"),
                r"9 of 10  calls input\(\): cost$",
            ),
            "d.ipynb": ("not JSON", "not graded  cannot read"),
            "e.ipynb": (
                make_notebook(fill_template(SOLUTION, dot="return 0", step="pass")),
                "8 of 10  wrong: dot; not written yet: step$",
            ),
        }
        for name, (content, _) in expected.items():
            self.write_file(content, name)
        rows = self.run_check("*")[1].splitlines()
        for row, (name, (_, pattern)) in zip(rows, expected.items(), strict=True):
            self.assertRegex(row, f"^{name} +{pattern}")

    def test_terminal_shows_progress(self):
        paths, stderr = [self.write_file(SOLUTION)] * 2, io.StringIO()
        with (
            redirect_stdout(io.StringIO()),
            redirect_stderr(stderr),
            patch.object(stderr, "isatty", return_value=True),
        ):
            print_grades(paths)
        self.assertIn("file 2 of 2", stderr.getvalue())

    def test_missing_path_or_no_submission_is_an_error(self):
        solution, report = (
            self.write_file(SOLUTION),
            self.write_file("", "a/report.pdf"),
        )
        for arguments, message in [
            ([solution, "no_such_file.py"], "no file"),
            ([report], "no .py file"),
            ([report.parent], "no .py file"),
            (["--output-directory", "grades"], "needs the path"),
        ]:
            status, output = self.run_check(*arguments)
            self.assertEqual(status, 2)
            self.assertIn(message, output)

    def test_pattern_in_a_directory_with_brackets_is_expanded(self):
        self.write_file(SOLUTION, "class [2024]/ann.py")
        self.assertIn("10 of 10", self.run_check("class [2024]/*.py")[1])


class Gradebook(HomeworkTestCase):
    def read_output(self, name):
        return (self.directory / "grades" / name).read_text(encoding="utf-8-sig")

    def test_directory_gives_scores_and_feedback(self):
        two_mistakes = fill_template(SOLUTION, errors=WRONG_ERRORS, step="return theta")
        for name, content in {
            "=1+1.py": SOLUTION,
            "ann/homework.py": two_mistakes,
            "bob/.ipynb_checkpoints/homework-checkpoint.ipynb": "",
            "bob/report.pdf": "",
            "cy/homework.ipynb": "not JSON",
            "zoë/homework.py": SOLUTION,
        }.items():
            self.write_file(content, name)
        status, output = self.run_check(".", "--output-directory", "grades")
        self.assertEqual(status, 1)
        self.assertIn(f"Skipped {Path('bob/report.pdf')}", output)
        self.assertNotIn("checkpoint", output)

        header, *rows = csv.reader(self.read_output("scores.csv").splitlines())
        self.assertEqual(header[:12], ["file", "score", *LOOP_BODIES])
        self.assertEqual(
            [row[:12] for row in rows],
            [
                ["./=1+1.py", "10", *"1111111111"],
                [str(Path("ann/homework.py")), "8", *"1110110111"],
                [str(Path("cy/homework.ipynb")), *[""] * 11],
                [str(Path("zoë/homework.py")), "10", *"1111111111"],
            ],
        )
        feedback = [self.read_output(row[-1]) for row in rows]
        self.assertRegex(feedback[1], "(?s)errors is wrong.*step is wrong.*8 of 10")
        self.assertIn("not graded: cannot read", feedback[2])
        self.assertRegex(feedback[3], "(?s)zoë.*10 of 10")

    def test_existing_file_is_never_overwritten(self):
        self.write_file(SOLUTION)
        for name in "scores.csv", "homework.py.txt":
            existing = self.write_file("marked by hand", f"grades/{name}")
            status, output = self.run_check("homework.py", "--output-directory=grades")
            self.assertEqual(status, 2)
            self.assertIn("already exists", output)
            self.assertEqual(list(existing.parent.iterdir()), [existing])
            self.assertEqual(self.read_output(name), "marked by hand")
            existing.unlink()

    def test_feedback_names_are_distinct_and_short_enough(self):
        names = "a/b.py", "a_b.py", "A_B.py", "é" * 200 + "/1.py", "é" * 200 + "/2.py"
        actual = choose_feedback_names([Path("class", name) for name in names])
        self.assertEqual(actual[:3], ["a_b.py.txt", "a_b.py-2.txt", "A_B.py-3.txt"])
        self.assertEqual(len({*actual}), 5)
        self.assertLess(max(len(name.encode()) for name in actual), 256)
