"""The validator of each parameter, which its name selects.

A validator receives its argument and the dict of all arguments, in which those before
it in VALIDATORS are already validated. It returns the argument in its plain form.
"""

from collections.abc import Callable
from typing import Any

from ..utils.formatting import format_count
from .callbacks import validate_scalar_result, wrap_callback
from .conversion import (
    is_nested,
    validate_example,
    validate_matrix,
    validate_scalar,
    validate_vector,
)
from .labels import check_same_index
from .overflow import are_finite_builtins

Arguments = dict[str, Any]
Validator = Callable[[Any, Arguments], Any]

MAX_ITERATIONS = 2_000_000
MANY_EXAMPLES_HINT = " For many x, use predict(X, theta)."
NESTED_THETA_MESSAGE = (
    "theta has rows, but your function is called with a flat list: pass theta as one, "
    "such as [1, 1]. If the function needs a column, let it begin by making one, as "
    "in theta = numpy.reshape(theta, (-1, 1))."
)


def validate_data(X: Any, y: Any) -> tuple[list[Any], list[Any]]:
    """Return the examples, and one target for each."""
    rows = validate_matrix(X)
    return rows, validate_targets(y, {"X": rows})


def check_theta_length(theta: list[Any], X: list[Any], hint: str = "") -> None:
    """Raise unless θ has one entry for each feature, and one for the intercept."""
    if len(theta) == len(X[0]) + 1:
        return
    m, n = len(X), len(X[0])
    if len(theta) == n > 1 and any({*x_j} == {1} for x_j in zip(*X)):
        hint += " Leave out any column of ones: linreg supplies x0 = 1."
    if n == 1 and len(theta) == m + 1:
        hint += " If X is one example, put it in a list of its own: [[1650, 3]]."
    raise ValueError(
        f"theta has {format_count(len(theta), 'entry', 'entries')}, but examples with "
        f"{format_count(n, 'feature')} need {n + 1}: theta[0] is the intercept.{hint}"
    )


def validate_targets(y: Any, arguments: Arguments) -> list[Any]:
    targets = validate_vector(y, "y")
    X = arguments.get("X", targets)
    if len(targets) != len(X):
        raise ValueError(
            f"X has {format_count(len(X), 'example')}, but y has "
            f"{format_count(len(targets), 'value')}: "
            "X needs one row, and y one value, for each example."
        )
    check_same_index(X, y)
    return targets


def validate_single_example(x: Any, _: Arguments) -> list[Any]:
    if type(x) is list and x and are_finite_builtins(x):
        return x.copy()
    if is_nested(x):
        raise ValueError("x holds rows, not one example: use predict(X, theta).")
    return validate_example(x, "x")


def validate_theta(theta: Any, arguments: Arguments) -> list[Any]:
    if ("f" in arguments or "gradient_of" in arguments) and is_nested(theta):
        raise ValueError(NESTED_THETA_MESSAGE)
    vector = validate_vector(theta, "theta")
    if "X" in arguments:
        check_theta_length(vector, arguments["X"])
    elif "x" in arguments:
        check_theta_length(vector, [arguments["x"]], MANY_EXAMPLES_HINT)
    return vector


def validate_slope(slope: Any, arguments: Arguments) -> list[Any]:
    vector, theta = validate_vector(slope, "slope"), arguments["theta"]
    if len(vector) != len(theta):
        raise ValueError(
            f"theta has {format_count(len(theta), 'entry', 'entries')}, but slope has "
            f"{len(vector)}: the gradient needs one entry for each of theta's."
        )
    return vector


def validate_alpha(alpha: Any, _: Arguments) -> Any:
    alpha = validate_scalar(alpha, "alpha")
    if alpha <= 0:
        raise ValueError(
            f"alpha is {alpha}: use a learning rate above 0, such as 0.01."
        )
    return alpha


def validate_iterations(iterations: Any, _: Arguments) -> int:
    iterations = validate_scalar(iterations, "iterations")
    if iterations % 1 or not 0 <= iterations <= MAX_ITERATIONS:
        raise ValueError(
            f"iterations is {iterations}: pass an integer from 0 to "
            f"{MAX_ITERATIONS:,}, as fit stores every step. For more use descend, "
            "which stores no history."
        )
    return int(iterations)


VALIDATORS: dict[str, Validator] = {
    "self": lambda self, _: self,
    "X": lambda X, _: validate_matrix(X),
    "x": validate_single_example,
    "y": validate_targets,
    "theta": validate_theta,
    "slope": validate_slope,
    "alpha": validate_alpha,
    "iterations": validate_iterations,
    "sample": lambda sample, _: bool(sample),
    "f": lambda f, _: wrap_callback(f, "f", validate_scalar_result),
    "gradient_of": lambda g, _: wrap_callback(g, "gradient_of", validate_vector),
}
