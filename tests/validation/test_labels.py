"""The column labels and the index of a DataFrame must match between arguments."""

import re

import linreg
from linreg import cost, fit

from ..support import BaseTestCase
from .support import PUBLIC_CALLS, FakeDataFrame, flatten


class Labels(BaseTestCase):
    rows, y = [[1, 0], [2, 1], [4, 1], [3, 5]], [3, 8, 12, 22]  # 1 + 2a + 3b

    def generate_calls(self, columns):
        """Yield each method that takes new examples, and its result at a = 4, b = 3."""
        X = FakeDataFrame(self.rows, columns)
        yield fit(X, self.y).predict, [18]
        yield fit(X, self.y, alpha=0.1).predict, [18]
        z_scores = [1.5 / (5 / 3) ** 0.5, 1.25 / (59 / 12) ** 0.5]
        yield linreg.standardize(X).scale, z_scores

    def test_mismatched_columns_are_rejected_by_name(self):
        for old, new in ("ab", "ba"), ("ab", "ac"), ("ab", "cd"), ([0, 1], [1, 0]):
            pattern = re.escape(f"{[*new]}, but") + ".*" + re.escape(f"X[{[*old]}]")
            for call, _ in self.generate_calls(old):
                self.assert_rejected(pattern, call, FakeDataFrame([[3, 4]], new))
                self.assert_rejected(pattern, call, [FakeDataFrame([3, 4], index=new)])

    def test_matching_or_unlabelled_columns_are_accepted(self):
        for call, expected in self.generate_calls("ab"):
            labelled = FakeDataFrame([[4, 3]], "ab")
            for X in labelled, FakeDataFrame([[4, 3]], range(2)), [[4, 3]]:
                self.assert_close(flatten(call(X)), expected, 1e-6)

    def test_x_and_y_with_different_indexes_are_rejected(self):
        X, y = FakeDataFrame([1, 2, 3], index=[2, 0, 1]), [3, 5, 8]
        for call in *PUBLIC_CALLS, linreg.plot_fit:
            misaligned_y = FakeDataFrame(y, index=range(3))
            self.assert_rejected(
                r"y.loc\[X.index\].*position", call, X, misaligned_y, [0, 1]
            )
        for aligned_y in y, FakeDataFrame(y, index=(2, 0, 1)):
            self.assertEqual(cost(X, aligned_y, [0, 1]), 38 / 6)

    def test_index_is_still_checked_after_scaling(self):
        X, y = FakeDataFrame([1, 2, 3], index=[2, 0, 1]), [3, 5, 7]
        scaled = linreg.standardize(X)
        for rows in scaled.X, scaled.scale(X):
            self.assertEqual(rows, [[-1], [0], [1]])
            misaligned_y = FakeDataFrame(y, index=range(3))
            aligned_y = FakeDataFrame(y, index=[2, 0, 1])
            pattern = r"different indexes.*scaled, write y.loc\[raw.index\]"
            self.assert_rejected(pattern, fit, rows, misaligned_y, alpha=0.5)
            self.assert_close(fit(rows, aligned_y, alpha=0.5).theta, [5, 2])

    def test_nan_at_same_position_in_both_indexes_compares_equal(self):
        X = FakeDataFrame([1, 2], index=[7, float("nan")])
        y = FakeDataFrame([1, 4], index=[7, float("nan")])
        self.assertEqual(cost(X, y, [0, 1]), 1)
        swapped = FakeDataFrame([1, 4], index=[float("nan"), 7])
        self.assert_rejected("different indexes", cost, X, swapped, [0, 1])
