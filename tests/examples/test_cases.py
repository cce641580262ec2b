"""The checker's expected results and explanations are correct."""

import re
import statistics

from examples.checker.cases import CASES

from ..support import BaseTestCase, solve_exactly


class Cases(BaseTestCase):
    def test_every_equation_in_an_explanation_holds(self):
        text = "\n".join(case.explanation for cases in CASES.values() for case in cases)
        equations = re.findall(r"(?m)([^=\n]+) = ([^=\n]+)$", text)
        self.assertGreater(len(equations), len(CASES))
        for left, right in equations:
            self.assert_close(eval(left), eval(right))

    def test_optimal_thetas_equal_the_exact_solution(self):
        for case in CASES["normal_equation"]:
            self.assert_close(case.expected, solve_exactly(**case.arguments), 1e-15)

    def test_standard_deviations_match_the_statistics_module(self):
        for case in CASES["scale_features"]:
            columns = zip(*case.arguments["X"])
            self.assert_close(case.expected[2], [*map(statistics.stdev, columns)])
