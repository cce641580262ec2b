"""Small made-up problems for each function, with results worked out by hand."""

import math
from decimal import Decimal
from typing import Any, NamedTuple

from . import extractors

HOMEWORK_NAMES = [
    "dot",
    "hypothesis",
    "predict",
    "errors",
    "cost",
    "gradient",
    "step",
    "gradient_descent",
    "scale_features",
    "build_normal_equations",
]


class Case(NamedTuple):
    arguments: dict[str, Any]
    expected: Any  # a number or a list, which may be nested
    explanation: str
    extractor: extractors.Extractor = extractors.RESULT
    tolerance: float = 1e-11  # above the round-off here, and below that of round()
    max_lines: float = 10_000  # a call that executes more counts as an infinite loop
    expected_error: str = ""  # the name of an error that must be raised instead
    allowed_errors: tuple[str, ...] = ()  # those that are as good as the result
    is_package_only: bool = False


def parse_decimals(text: str) -> list[Decimal]:
    return [Decimal(word) for word in text.split()]


class CoupledGradient:
    """A made-up gradient, each entry of which depends on all of theta."""

    def __call__(self, theta: list[float]) -> list[float]:
        return [t + sum(theta) for t in theta]

    def __repr__(self) -> str:
        return "lambda theta: [t + sum(theta) for t in theta]"


# One feature, and then two. The numbers are chosen to expose mistakes: m is not the
# length of theta, no theta is 0, the thetas differ, and J is not an integer.
X1, y1, theta1 = [[1], [2], [4]], [6, 5, 10], [5, 2]
X2, y2, theta2 = [[2, 1], [3, 4], [3, 4], [6, 2]], [2, 6, 8, 11], [-9, 2.5, 3]
ONE_FEATURE = {"X": X1, "y": y1, "theta": theta1}
TWO_FEATURES = {"X": X2, "y": y2, "theta": theta2}

# An edge case with three features, and a gradient of both signs. Its duplicates
# expose .index and set(), and its 1/3 exposes any rounding.
X3, y3, theta3 = [[1, 1, -2], [0, -2, 1], [0, -2, 1]], [1, 1, 1], [1 / 3, 2, 5, 2]
EDGE_CASE = {"X": X3, "y": y3, "theta": theta3}

# For the loop, whose theta always comes from fit as floats.
LINE = {"X": [[0], [1], [2]], "y": [1, 4, 7]}
FROM_ZEROS = {**LINE, "theta": [0.0, 0.0]}
TWO_STEP_PATH = [[0, 0], [1, 1.5], [1.375, 2.125]]
TWO_STEP_PATH_EXPLANATION = (
    "The gradient is [-4, -6] at the start, and [-1.5, -2.5] after one step.\n"
    "[0 + 0.25*4, 0 + 0.25*6] = [1, 1.5]\n"
    "[1 + 0.25*1.5, 1.5 + 0.25*2.5] = [1.375, 2.125]"
)
TWO_STEP_HISTORY = [TWO_STEP_PATH, [11, 1.875, 2.28125 / 6]]
TWO_STEP_EXPLANATION = (
    f"{TWO_STEP_PATH_EXPLANATION}\n"
    "The last J = (0.375**2 + 0.5**2 + 1.375**2) / 6 = 2.28125/6"
)
EDGE_CASE_STEP = [5 / 6, 173 / 90, 113 / 30, 41 / 15]
EDGE_CASE_STEP_EXPLANATION = (
    "The gradient is [-5, 7/9, 37/3, -22/3] at the start.\n"
    "[1/3 + 5/10, 2 - 7/90, 5 - 37/30, 2 + 22/30] = [5/6, 173/90, 113/30, 41/15]"
)
MINIMUM = [3.5, 1.5]
MINIMUM_EXPLANATION = (
    "That is the minimum, because the errors [-1, 1.5, -0.5] give a gradient of 0.\n"
    "slope[0] = (-1 + 1.5 - 0.5) / 3 = 0\n"
    "slope[1] = (-1*1 + 1.5*2 - 0.5*4) / 3 = 0"
)
LONG_RUN = {"tolerance": 1e-8, "max_lines": 1_000_000}  # for hundreds of steps

# For the normal equation, as the edge case has too few examples to solve.
SOLVABLE = {
    "X": [[0, 0, 0], [1 / 3, 0, 0], [0, 3, 0], [0, 0, -2], [0, 0, -2]],
    "y": [1, 2, 2, 4.5, 5.5],
}
SOLUTION = [1, 3, 1 / 3, -2]
SOLUTION_EXPLANATION = (
    "That fits three examples exactly, and goes halfway between the last two.\n"
    "h = [1, 1 + 3*(1/3), 1 + 1/3*3, 1 - 2*(-2), 1 - 2*(-2)] = [1, 2, 2, 5, 5]"
)
DECIMAL_HINT = "Floats do not mix with Decimals, so let a sum start at 0, not at 0.0."

COUPLED_GRADIENT = CoupledGradient()

CASES: dict[str, list[Case]] = {}

CASES["dot"] = [
    Case({"a": [5, 2], "b": [3, 4]}, 23, "5*3 + 2*4 = 23"),
    Case(
        {"a": [1 / 3, 2, 2, -1, 4], "b": [1, 3, -4, 3, 1.5]},
        4 / 3,
        "1/3*1 + 2*3 + 2*(-4) - 1*3 + 4*1.5 = 4/3",
    ),
    Case(
        {"a": parse_decimals("0.5 2"), "b": parse_decimals("3 4")},
        9.5,
        f"0.5*3 + 2*4 = 9.5\n{DECIMAL_HINT}",
        extractors.DECIMAL_RESULT,
        is_package_only=True,
    ),
]

CASES["columns"] = [
    Case(
        {"X": X1},
        [[1, 1, 1], [1, 2, 4]],
        "First comes x0, with a 1 for each example, and then the feature.",
    ),
    Case(
        {"X": [[2, 2, 1 / 3], [-5, -5, 0]]},
        [[1, 1], [2, -5], [2, -5], [1 / 3, 0]],
        "First comes x0, with a 1 for each example, and then each feature.",
    ),
]

CASES["hypothesis"] = [
    Case({"x": [4], "theta": theta1}, 13, "5 + 2*4 = 13"),
    Case({"x": [2, 1], "theta": theta2}, -1, "-9 + 2.5*2 + 3*1 = -1"),
    Case({"x": X3[0], "theta": theta3}, 10 / 3, "1/3 + 2*1 + 5*1 + 2*(-2) = 10/3"),
]

CASES["predict"] = [
    Case(
        {"X": X1, "theta": theta1},
        [7, 9, 13],
        "[5 + 2*1, 5 + 2*2, 5 + 2*4] = [7, 9, 13]",
    ),
    Case(
        {"X": X2, "theta": theta2},
        [-1, 10.5, 10.5, 12],
        "-9 + 2.5*2 + 3*1 = -1\n"
        "-9 + 2.5*3 + 3*4 = 10.5\n"
        "-9 + 2.5*3 + 3*4 = 10.5\n"
        "-9 + 2.5*6 + 3*2 = 12",
    ),
    Case(
        {"X": X3, "theta": theta3},
        [10 / 3, -23 / 3, -23 / 3],
        "1/3 + 2*1 + 5*1 + 2*(-2) = 10/3\n"
        "1/3 + 2*0 + 5*(-2) + 2*1 = -23/3\n"
        "1/3 + 2*0 + 5*(-2) + 2*1 = -23/3",
    ),
]

CASES["errors"] = [
    Case(ONE_FEATURE, [1, 4, 3], "h - y = [7 - 6, 9 - 5, 13 - 10] = [1, 4, 3]"),
    Case(
        TWO_FEATURES,
        [-3, 4.5, 2.5, 1],
        "h - y = [-1 - 2, 10.5 - 6, 10.5 - 8, 12 - 11] = [-3, 4.5, 2.5, 1]",
    ),
    Case(
        EDGE_CASE,
        [7 / 3, -26 / 3, -26 / 3],
        "h - y = [10/3 - 1, -23/3 - 1, -23/3 - 1] = [7/3, -26/3, -26/3]",
    ),
]

CASES["cost"] = [
    Case(
        ONE_FEATURE,
        26 / 6,
        "The errors are [1, 4, 3], and m is 3.\n"
        "J = (1**2 + 4**2 + 3**2) / (2*3) = 26/6",
    ),
    Case(
        TWO_FEATURES,
        36.5 / 8,
        "The errors are [-3, 4.5, 2.5, 1], and m is 4.\n"
        "J = ((-3)**2 + 4.5**2 + 2.5**2 + 1**2) / (2*4) = 36.5/8",
    ),
    Case(
        EDGE_CASE,
        467 / 18,
        "The errors are [7/3, -26/3, -26/3], and m is 3.\n"
        "J = ((7/3)**2 + (-26/3)**2 + (-26/3)**2) / (2*3) = 467/18",
    ),
]

CASES["gradient"] = [
    Case(
        ONE_FEATURE,
        [8 / 3, 7],
        "The errors are [1, 4, 3], and m is 3.\n"
        "slope[0] = (1 + 4 + 3) / 3 = 8/3\n"
        "slope[1] = (1*1 + 4*2 + 3*4) / 3 = 7",
    ),
    Case(
        TWO_FEATURES,
        [1.25, 5.25, 6.75],
        "The errors are [-3, 4.5, 2.5, 1], and m is 4.\n"
        "slope[0] = (-3 + 4.5 + 2.5 + 1) / 4 = 1.25\n"
        "slope[1] = (-3*2 + 4.5*3 + 2.5*3 + 1*6) / 4 = 5.25\n"
        "slope[2] = (-3*1 + 4.5*4 + 2.5*4 + 1*2) / 4 = 6.75",
    ),
    Case(
        EDGE_CASE,
        [-5, 7 / 9, 37 / 3, -22 / 3],
        "slope[0] = (7/3 - 26/3 - 26/3) / 3 = -5\n"
        "slope[1] = (7/3*1 - 26/3*0 - 26/3*0) / 3 = 7/9\n"
        "slope[2] = (7/3*1 - 26/3*(-2) - 26/3*(-2)) / 3 = 37/3\n"
        "slope[3] = (7/3*(-2) - 26/3*1 - 26/3*1) / 3 = -22/3",
    ),
]

CASES["step"] = [
    Case(
        {"theta": theta1, "slope": [3, 7], "alpha": 0.1},
        [4.7, 1.3],
        "[5 - 0.1*3, 2 - 0.1*7] = [4.7, 1.3]",
    ),
    Case(
        {"theta": theta3, "slope": [-6, 5, -6, 2 / 3], "alpha": 0.5},
        [10 / 3, -0.5, 8, 5 / 3],
        "[1/3 + 0.5*6, 2 - 0.5*5, 5 + 0.5*6, 2 - 0.5*2/3] = [10/3, -0.5, 8, 5/3]",
    ),
]

CASES["descend"] = [
    Case(
        {"gradient_of": COUPLED_GRADIENT, "theta": [7, 1], "alpha": 0.2},
        [[7, 1], [4, -0.8], [2.56, -1.28]],
        "The gradient is [15, 9] at the start, and [7.2, 2.4] after one step.\n"
        "[7 - 0.2*15, 1 - 0.2*9] = [4, -0.8]\n"
        "[4 - 0.2*7.2, -0.8 - 0.2*2.4] = [2.56, -1.28]",
        extractors.FIRST_THREE_THETAS,
    ),
    Case(
        {"gradient_of": COUPLED_GRADIENT, "theta": theta3, "alpha": 0.5},
        [-4.5, -11 / 3, -13 / 6, -11 / 3],
        "The gradient is [29/3, 34/3, 43/3, 34/3] at the start.\n"
        "[1/3 - 29/6, 2 - 34/6, 5 - 43/6, 2 - 34/6] = [-4.5, -11/3, -13/6, -11/3]",
        extractors.SECOND_THETA,
    ),
    Case(
        {"gradient_of": COUPLED_GRADIENT, "theta": [8], "alpha": 0.25},
        [0],
        "Each step halves theta, and descend goes on even at the minimum.",
        extractors.LATE_THETA,
        **LONG_RUN,
    ),
]

CASES["take_steps"] = [
    Case(
        {**FROM_ZEROS, "alpha": 0.25, "iterations": 2},
        TWO_STEP_HISTORY,
        TWO_STEP_EXPLANATION,
    ),
    Case(
        {**EDGE_CASE, "theta": [*map(float, theta3)], "alpha": 0.1, "iterations": 1},
        EDGE_CASE_STEP,
        EDGE_CASE_STEP_EXPLANATION,
        extractors.LAST_THETA,
    ),
    Case(
        {**FROM_ZEROS, "alpha": 0.25, "iterations": 0},
        [[[0, 0]], [11]],
        "With no steps, there is only the start.\nJ = (1**2 + 4**2 + 7**2) / 6 = 11",
    ),
    Case(
        {**FROM_ZEROS, "alpha": 0.5, "iterations": 300},
        [301, 301],
        "Theta converges early, but with iterations given, every step is taken.",
        extractors.LENGTHS,
        **LONG_RUN,
    ),
    Case(
        {**FROM_ZEROS, "alpha": 1.0, "iterations": 3},
        [4, 4],
        "J rises at once, but with iterations given, every step is taken.",
        extractors.LENGTHS,
    ),
    Case(
        {**FROM_ZEROS, "alpha": 1.0, "iterations": None},
        [[[0, 0], [4, 6]], [11, 21]],
        "J rises in the first step. When iterations is None, the loop must stop as\n"
        "soon as has_risen(X, path, costs) is true.\n"
        "The last J = (3**2 + 6**2 + 9**2) / 6 = 21",
    ),
    Case(
        {**FROM_ZEROS, "alpha": 1e100, "iterations": 5},
        [3, 3],
        "After two steps J is inf, which is not finite. Record it, and then stop.",
        extractors.LENGTHS,
        allowed_errors=("OverflowError", "TooLargeError"),  # e ** 2 never gives inf
    ),
    Case(
        {"X": X1, "y": y1, "theta": [0.0, 0.0], "alpha": 0.2, "iterations": None},
        MINIMUM,
        "When iterations is None, the loop must stop as soon as\n"
        f"has_settled(X, y, path) is true, and no sooner.\n{MINIMUM_EXPLANATION}",
        extractors.LAST_THETA,
        **LONG_RUN,
    ),
]

CASES["gradient_descent"] = [
    Case(
        {**LINE, "theta": [0, 0], "alpha": 0.25, "iterations": 2},
        TWO_STEP_PATH,
        TWO_STEP_PATH_EXPLANATION,
    ),
    Case(
        {**EDGE_CASE, "alpha": 0.1, "iterations": 1},
        [theta3, EDGE_CASE_STEP],
        EDGE_CASE_STEP_EXPLANATION,
    ),
    Case(
        {**ONE_FEATURE, "alpha": 0.25, "iterations": 0},
        [theta1],
        "With no steps, the path holds only the start.",
    ),
    Case(
        {**FROM_ZEROS, "alpha": 0.5, "iterations": 300},
        301,
        "Theta converges early, but every step is taken.",
        extractors.LENGTH,
        **LONG_RUN,
    ),
]

ROOT_3 = math.sqrt(3)
CASES["scale_features"] = [
    Case(
        {"X": [[2], [2], [14], [2]]},
        [[[-0.5], [-0.5], [1.5], [-0.5]], [5], [6]],
        "The mean = (2 + 2 + 14 + 2) / 4 = 5\n"
        "The standard deviation divides by m - 1, which is 3.\n"
        "std = ((3**2 + 3**2 + 9**2 + 3**2) / 3) ** 0.5 = 6\n"
        "The first scaled value = (2 - 5) / 6 = -0.5",
    ),
    Case(
        {"X": [[1, 0.5], [1, 0], [7, 0], [7, -0.5], [4, 0]]},
        [
            [[-1, 2**0.5], [-1, 0], [1, 0], [1, -(2**0.5)], [0, 0]],
            [4, 0],
            [3, 0.125**0.5],
        ],
        "Each feature is scaled on its own. Their means are 4 and 0.\n"
        "The first std = ((3**2 + 3**2 + 3**2 + 3**2 + 0**2) / 4) ** 0.5 = 3\n"
        "The second std = ((0.5**2 + 0.5**2) / 4) ** 0.5 = 0.125 ** 0.5",
    ),
    Case(
        {"X": X3},
        [
            [[v / ROOT_3 for v in x] for x in ([2, 2, -2], [-1, -1, 1], [-1, -1, 1])],
            [1 / 3, -1, 0],
            [1 / ROOT_3, ROOT_3, ROOT_3],
        ],
        "Each feature is scaled on its own. Their means are 1/3, -1 and 0.\n"
        "The first std = (((2/3)**2 + (1/3)**2 + (1/3)**2) / 2) ** 0.5 = (1/3) ** 0.5\n"
        "Each other std = ((2**2 + 1**2 + 1**2) / 2) ** 0.5 = 3 ** 0.5",
    ),
]

CASES["compute_gram_matrix"] = [
    Case(
        {"vectors": [parse_decimals("1 2 4"), parse_decimals("3 -5 1")]},
        [[21, -3], [-3, 35]],
        "[1*1 + 2*2 + 4*4, 1*3 + 2*(-5) + 4*1] = [21, -3]\n"
        f"[3*1 - 5*2 + 1*4, 3*3 - 5*(-5) + 1*1] = [-3, 35]\n{DECIMAL_HINT}",
        extractors.DECIMAL_RESULT,
    ),
    Case(
        {
            "vectors": [
                parse_decimals("2"),
                parse_decimals("3"),
                parse_decimals("2"),
                parse_decimals("0.0001"),
            ]
        },
        [[a * b for b in (2, 3, 2, 0.0001)] for a in (2, 3, 2, 0.0001)],
        "Each vector has one number here, so each entry is a single product.",
        extractors.DECIMAL_RESULT,
    ),
]

CASES["build_normal_equations"] = [
    Case(
        {"X": X1, "y": y1},
        [[[3, 7], [7, 21]], [21, 56]],
        "XtX holds the dot products of the columns [1, 1, 1] and [1, 2, 4].\n"
        "Xty = [6 + 5 + 10, 1*6 + 2*5 + 4*10] = [21, 56]",
        extractors.DECIMAL_RESULT,
    ),
    Case(
        SOLVABLE,
        [
            [[5, 1 / 3, 3, -4], [1 / 3, 1 / 9, 0, 0], [3, 0, 9, 0], [-4, 0, 0, 8]],
            [15, 2 / 3, 6, -20],
        ],
        "XtX holds the dot product of each of the four columns with each.\n"
        "Xty = [1 + 2 + 2 + 4.5 + 5.5, 2/3, 3*2, -2*4.5 - 2*5.5] = [15, 2/3, 6, -20]",
        extractors.DECIMAL_RESULT,
    ),
]

CASES["normal_equation"] = [
    Case(
        {"X": X1, "y": y1},
        [3.5, 1.5],
        "XtX is [[3, 7], [7, 21]], and Xty is [21, 56].\n"
        "3*3.5 + 7*1.5 = 21\n"
        "7*3.5 + 21*1.5 = 56",
    ),
    Case(
        {"X": X2, "y": y2},
        [-3, 2, 1],
        "XtX is [[4, 14, 11], [14, 58, 38], [11, 38, 37]].\n"
        "Xty is [27, 112, 80].\n"
        "4*(-3) + 14*2 + 11*1 = 27\n"
        "14*(-3) + 58*2 + 38*1 = 112\n"
        "11*(-3) + 38*2 + 37*1 = 80",
    ),
    Case(SOLVABLE, SOLUTION, SOLUTION_EXPLANATION),
]

CASES["fit"] = [
    Case(
        {**LINE, "alpha": 0.25, "iterations": 2},
        TWO_STEP_HISTORY,
        TWO_STEP_EXPLANATION,
        extractors.HISTORY,
    ),
    Case(
        {**LINE, "alpha": 0.25, "iterations": 2},
        [0.25, False],
        "Two steps do not reach the minimum, which is at [1, 3].",
        extractors.STATUS,
    ),
    Case(
        {"X": X2, "y": y2, "alpha": 0.02, "iterations": 1, "theta": theta2},
        [-9.025, 2.395, 2.865],
        "The gradient is [1.25, 5.25, 6.75] at the start.\n"
        "[-9 - 0.02*1.25, 2.5 - 0.02*5.25, 3 - 0.02*6.75] = [-9.025, 2.395, 2.865]",
        extractors.FINAL_THETA,
    ),
    Case(
        {"X": X1, "y": y1, "alpha": 0.2},
        MINIMUM,
        MINIMUM_EXPLANATION,
        extractors.FINAL_THETA,
        **LONG_RUN,
    ),
    Case(
        {**LINE, "alpha": 1, "iterations": 3},
        None,
        "J rises at this alpha, and build_fit_result raises the error that says so.",
        expected_error="ConvergenceError",
    ),
    Case(
        {"X": X1, "y": y1, "alpha": 1e-20, "theta": theta1},
        None,
        "At this alpha theta stops before the minimum, and build_fit_result says so.",
        expected_error="ConvergenceError",
        max_lines=math.inf,  # a loop may go on to STEP_LIMIT here
    ),
    Case(SOLVABLE, SOLUTION, SOLUTION_EXPLANATION, extractors.FINAL_THETA, **LONG_RUN),
    Case(
        LINE,
        [[0, 0], 11],
        "Without alpha, fit starts from zeros too.\nJ = (1**2 + 4**2 + 7**2) / 6 = 11",
        extractors.START,
        **LONG_RUN,
    ),
    Case(
        {"X": X1, "y": y1, "iterations": 3, "theta": theta1},
        [theta1, 26 / 6],
        "Without alpha, fit starts from the given theta too.\n"
        "J = (1**2 + 4**2 + 3**2) / (2*3) = 26/6",
        extractors.START,
    ),
    Case(
        {"X": X1, "y": y1, "iterations": 3},
        4,
        "The path holds the start, and the theta after each of three steps.",
        extractors.PATH_LENGTH,
    ),
]
