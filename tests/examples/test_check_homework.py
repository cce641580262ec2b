"""With paths, check_formulas.py scores each homework function in isolation."""

import ast
import doctest
import random
import unittest
from importlib.util import find_spec

import linreg
from examples.checker.placeholders import LINREG_NAMES

from ..support import make_data
from .grading import WRONG_ERRORS, HomeworkTestCase
from .mutants import generate_mutants
from .notebooks import CORRECT_COST, WITHOUT_COST, WRONG_COST, use_half
from .solutions import LOOP_BODIES, NUMPY_SOLUTION, SOLUTION, TEMPLATE, fill_template


def probe_function(source, name):
    """What a function returns or raises, on a problem that the check does not use."""
    X, y = make_data(6, 4)
    theta = [0.3, -1.2, 2.1, 0.7, 4]
    values = {"X": X, "y": y, "theta": theta, "x": X[0], "a": X[1], "b": X[2]}
    values |= {"slope": y[:5], "alpha": 0.3, "iterations": 3}
    namespace = {}
    exec(source, namespace)
    code = namespace[name].__code__
    try:
        return namespace[name](*map(values.get, code.co_varnames[: code.co_argcount]))
    except Exception as error:
        return repr(error)


class Template(HomeworkTestCase):
    def test_has_ten_unwritten_functions_and_no_imports(self):
        _, *statements = ast.parse(TEMPLATE).body
        self.assertEqual([node.name for node in statements], list(LOOP_BODIES))
        self.assert_failures(TEMPLATE, dict.fromkeys(LOOP_BODIES, "not written yet"))

    def test_docstring_examples_match_a_correct_solution(self):
        namespace = {}
        exec(SOLUTION, namespace)
        for name in LOOP_BODIES:
            [example] = doctest.DocTestParser().get_examples(namespace[name].__doc__)
            self.assertEqual(eval(example.source, namespace), eval(example.want))


class Isolation(HomeworkTestCase):
    def test_each_mutant_that_changes_a_result_costs_exactly_its_own_point(self):
        solution = ast.unparse(ast.parse(SOLUTION))
        for name in LOOP_BODIES:
            expected, killed_count = probe_function(solution, name), 0
            bodies = list(generate_mutants(solution, name))
            for body in random.Random(0).sample(bodies, min(12, len(bodies))):
                source = fill_template(solution, **{name: body})
                is_equivalent = probe_function(source, name) == expected
                with self.subTest(body):
                    actual = list(self.grade(source).failures)
                    self.assertEqual(actual, [] if is_equivalent else [name])
                killed_count += not is_equivalent
            self.assertGreater(killed_count, 0)

    def test_independent_mistakes_each_cost_one_point(self):
        source = fill_template(
            SOLUTION, dot="return a[0] * b[0]", errors=WRONG_ERRORS, step="return 1 / 0"
        )
        self.assert_failures(
            source, {"dot": "wrong", "errors": "wrong", "step": "raises an error"}
        )

    def test_callers_of_an_unwritten_function_pass(self):
        for body in "raise NotImplementedError", "pass", "...":
            source = fill_template(SOLUTION, dot=body, gradient=body)
            self.assert_failures(
                source, dict.fromkeys(["dot", "gradient"], "not written yet")
            )

    def test_function_that_calls_a_later_wrong_one_passes(self):
        source = fill_template(
            SOLUTION,
            hypothesis="return predict([x], theta)[0]",
            predict="return [dot(x, theta) for x in X]",
        )
        self.assert_failures(source, {"predict": "wrong"})

    def test_mutated_argument_and_reordered_parameters_are_wrong(self):
        source = fill_template(
            SOLUTION, hypothesis="x.insert(0, 1)\nreturn dot(theta, x)"
        )
        self.assert_failures(source, {"hypothesis": "wrong"})
        source = SOLUTION + "def cost(theta, X, y):\n    return 0"
        self.assert_failures(source, {"cost": "wrong"})

    def test_infinite_loop_input_and_exit_cost_only_their_function(self):
        loop = "while True:\n  try:\n    a[0]\n  except Exception:\n    pass"
        for body, status in [
            (loop, "infinite loop"),
            ("return input('a?')", "calls input()"),
            ("import sys\nsys.exit()", "calls exit()"),
        ]:
            self.assert_failures(fill_template(SOLUTION, dot=body), {"dot": status})

    def test_functions_that_call_each_other_for_ever_lose_a_point(self):
        source = fill_template(SOLUTION, hypothesis="return predict([x], theta)[0]")
        self.assert_failures(source, {"hypothesis": "raises an error"})

    def test_correct_function_in_a_cycle_is_not_blamed(self):
        source = fill_template(
            SOLUTION,
            hypothesis="return predict([x], theta)[0]",
            predict="return [0 for x in X] if theta else [hypothesis(X, theta)]",
        )
        self.assert_failures(source, {"predict": "wrong"})

    def test_function_that_makes_up_for_a_wrong_callee_passes(self):
        source = fill_template(
            SOLUTION,
            hypothesis="return dot(theta[: len(x)], x)",
            predict="return [hypothesis([1, *x], theta) for x in X]",
        )
        self.assert_failures(source, {"hypothesis": "wrong"})

    def test_renamed_keywords_cost_no_caller_its_point(self):
        source = fill_template(
            SOLUTION, predict="return [hypothesis(w=theta, row=x) for x in X]"
        )
        source += "def hypothesis(row, w):\n    return dot(w, [1, *row])\n"
        wrong_dot = fill_template(source, dot="return 0")
        self.assert_failures(wrong_dot, {"dot": "wrong"})
        self.assert_failures(source.replace("[1, *row]", "w"), {"hypothesis": "wrong"})

    def test_wrong_function_in_a_helper_module_costs_only_its_own_point(self):
        self.write_file(fill_template(SOLUTION, errors=WRONG_ERRORS), "mine.py")
        self.assert_failures("from mine import *", {"errors": "wrong"})


class Linreg(HomeworkTestCase):
    def test_star_import_has_the_public_names(self):
        self.assertEqual(LINREG_NAMES, linreg.__all__)

    def test_imported_functions_earn_nothing(self):
        grade = self.grade(TEMPLATE + "from linreg import *")
        self.assertEqual(grade.score, 0)
        self.assertEqual(self.grade("from linreg import *").score, 0)

    def test_result_from_linreg_costs_its_own_point_and_is_explained(self):
        self.write_file("from linreg import cost as J", "helpers.py")
        for source in [
            WITHOUT_COST + "import linreg\ncost = linreg.cost",
            WITHOUT_COST + "from linreg.cost import cost",
            "import linreg as L\n" + use_half("L.step([1], [1], 0.5)[0]"),
            fill_template(
                SOLUTION, cost="import helpers\nreturn helpers.J(X, y, theta)"
            ),
            fill_template(
                SOLUTION,
                cost="import importlib\n"
                "return importlib.import_module('linreg').cost(X, y, theta)",
            ),
        ]:
            self.assert_failures(source, {"cost": "uses linreg"})
            self.assert_explained(source, "cost", "taken from linreg earns no point")

    def test_function_that_only_draws_or_prints_with_linreg_passes(self):
        line = "linreg.plot_costs(y).show(); print(f'{1 - linreg.step():.2f}')"
        self.assert_failures(
            "import linreg\nfrom linreg.validation.decorator import checked\n"
            + SOLUTION.replace("    slope = [", f"    {line}\n    slope = [")
            + f"@checked\n{CORRECT_COST}",
            {},
        )


class Explanations(HomeworkTestCase):
    def test_later_wrong_definition_is_named_as_the_one_graded(self):
        notebook = [WITHOUT_COST, CORRECT_COST, WRONG_COST]
        self.assert_failures(notebook, {"cost": "wrong"})
        self.assert_explained(
            notebook,
            "cost",
            r"2 definitions of cost.* code cell 3 was graded,\sand not .* code cell 2",
        )

    def test_result_that_depends_on_earlier_calls_is_explained(self):
        body = "global total\nfor p, q in zip(a, b):\n    total += p * q\nreturn total"
        source = "total = 0\n" + fill_template(SOLUTION, dot=body)
        self.assert_failures(source, {"dot": "wrong"})
        self.assert_explained(source, "dot", "depends on earlier calls")
        ordinary_mistake = fill_template(SOLUTION, dot="return a[0] * b[0] + 8")
        self.assertNotIn("earlier", self.grade(ordinary_mistake).failures["dot"].text)

    def test_line_that_left_a_name_undefined_is_named(self):
        for cell, reason in [
            ("HALF = 0.5)", "has a syntax error"),
            ("HALF = 1 / 0", "raised ZeroDivisionError"),
            ("HALF = float(input())", r"called input\(\)"),
            ("%run absent.py", "runs absent, which is not beside"),
            ("%%bash\nHALF=0.5", "is %%bash"),
        ]:
            self.assert_explained(
                [cell, use_half()], "cost", f"HALF .* line 1 of code cell 1 {reason}"
            )

    def test_function_that_cannot_be_defined_costs_only_its_own_point(self):
        for cell, status in [
            ("def cost(X, y, theta)\n    return 0", "syntax error"),
            ("def cost(X, y, theta):\n    nonlocal m", "syntax error"),
            ("def cost(X, y, theta=undefined):\n    return 0", "cannot be defined"),
            (f"%%script false\n{CORRECT_COST}", "not run"),
        ]:
            self.assert_failures([WITHOUT_COST, cell], {"cost": status})
            self.assert_explained([WITHOUT_COST, cell], "cost", "line . of code cell 2")

    def test_unfinished_string_or_bracket_costs_only_its_own_function(self):
        for text in '"""', "(", "'":
            source = SOLUTION.replace("(2 * len(y))", text)
            self.assert_failures(source, {"cost": "syntax error"})

    def test_import_above_an_unwritten_or_invalid_function_earns_nothing(self):
        self.write_file(SOLUTION, "package/__init__.py")
        for line in "from package import cost", "from package import *":
            self.assert_failures([line, WITHOUT_COST], {"cost": "not written yet"})
            invalid = SOLUTION.replace("def cost(", "def cost((")
            self.assert_failures([line, invalid], {"cost": "syntax error"})

    def test_unwritten_function_in_a_notebook_is_told_to_save_it(self):
        self.assert_explained([WITHOUT_COST], "cost", "save the notebook first")
        self.assert_explained([WITHOUT_COST, "%run absent.py"], "cost", "runs absent")


class Styles(HomeworkTestCase):
    def test_loops_helpers_lambdas_tuples_and_renamed_parameters_pass(self):
        self.assert_failures(SOLUTION, {})
        source = fill_template(
            SOLUTION,
            dot="pass",
            hypothesis="pass",
            predict="return tuple(hypothesis(x, theta) for x in X)",
            step="for j, s in enumerate(slope):\n  theta[j] -= alpha * s\nreturn theta",
        )
        source += (
            "import math\n"
            "X0 = 1\n"
            "dot = lambda u, v: math.fsum(p * q for p, q in zip(u, v))\n"
            "def add_intercept(x: Vector):\n    return [X0, *x]\n"
            "def hypothesis(row, w):\n    return dot(w, add_intercept(row))\n"
        )
        self.assert_failures(source, {})

    @unittest.skipUnless(find_spec("numpy"), "NumPy is not installed")
    def test_numpy_solution_passes_and_a_mistake_costs_one_point(self):
        for old, new, expected in [
            ("", "", []),
            ("predict(X, theta) - y", "predict(X, theta) + y", ["errors"]),
            ("dot = np.dot", "dot = np.add", ["dot"]),
            ("errors(X, y, theta) / len(y)", "errors(X, y, theta)", ["gradient"]),
        ]:
            grade = self.grade(NUMPY_SOLUTION.replace(old, new))
            self.assertEqual(list(grade.failures), expected)

    @unittest.skipUnless(find_spec("numpy"), "NumPy is not installed")
    def test_numpy_functions_may_be_imported_or_replace_a_wrong_one(self):
        wrong_dot = fill_template(SOLUTION, dot="return 0")
        for source in [
            "from numpy import dot\n" + SOLUTION.replace("def dot", "def unused"),
            wrong_dot + "from numpy import dot",
            wrong_dot + "import numpy as np\ndot = np.dot",
            "from numpy import *\n" + use_half("sum([[0.25], [0.25]], axis=0)[0]"),
        ]:
            self.assert_failures(source, {})

    @unittest.skipUnless(find_spec("pandas"), "pandas is not installed")
    def test_caller_of_a_wrong_pandas_function_may_use_series_methods(self):
        source = "import pandas as pd\n" + fill_template(
            SOLUTION,
            predict="return pd.Series([dot(x, theta[1:]) for x in X])",
            errors="return predict(X, theta).sub(y).tolist()",
        )
        self.assert_failures(source, {"predict": "wrong"})

    def test_scratch_code_costs_nothing(self):
        scratch = (
            "cost = cost([[1]], [2], [0, 0])\n"
            "for step in range(3):\n    print(step)\n"
            "sum = 0\n"
            "from math import fsum\n"
            "def dot(a, b):\n    return fsum(p * q for p, q in zip(a, b))\n"
            "fsum = 0\n"
            "from operator import add as dot\n"
            "gradient = lambda theta: theta\n"
            "data = open('no such file')\n"
            "if __name__ == '__main__':\n    1 / 0\n"
        )
        source = "print(cost([[1]], [2], [0, 0]))\n" + SOLUTION + scratch
        self.assert_failures(source, {})

    def test_later_definition_replaces_an_earlier_one(self):
        source = fill_template(SOLUTION, dot="return 0") + (
            "def fsum(values):\n    return 0\n"
            "from math import fsum\n"
            "dot = lambda a, b: fsum(p * q for p, q in zip(a, b))\n"
        )
        self.assert_failures(source, {})

    def test_invalid_scratch_code_in_a_script_costs_nothing(self):
        for scratch in [
            "pip install numpy",
            '"""Some text\nfrom a notebook: $\\underset{a}{b}$\n"""',
            ">>> dot([1], [2])\n2",
            "!pip install \\\n    numpy",
            "print((1",
        ]:
            source = SOLUTION.replace("def cost(", f"{scratch}\ndef cost(")
            self.assert_failures(source + scratch, {})
