"""hypothesis: argument errors that suggest the correct call."""

from linreg import fit, hypothesis, predict

from .support import BaseTestCase


class HypothesisArguments(BaseTestCase):
    def test_theta_of_wrong_length_is_rejected(self):
        self.assert_rejected(
            "2 entries.* 2 features need 3", hypothesis, [1650, 3], [1, 2]
        )
        self.assert_rejected("column of ones", predict, [[1, 5], [1, 6]], [1, 2])
        self.assert_rejected("list of its own", predict, [1650, 3], [1, 2, 3])
        self.assert_rejected("1 entry.* need 2", fit, [1, 2], [1, 2], theta=[0])

    def test_error_for_several_examples_suggests_predict(self):
        for x, theta in ([1, 2, 3], [1, 2]), ([[1, 2], [3, 4]], [1, 2, 3]):
            self.assert_rejected(r"use predict\(", hypothesis, x, theta)
