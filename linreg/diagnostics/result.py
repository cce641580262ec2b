"""What fit returns, and what it raises."""

from __future__ import annotations

from dataclasses import dataclass, field

from ..hypothesis import predict
from ..utils.formatting import format_count
from ..validation.labels import Labels, check_same_columns
from ..vectors import Matrix

MAX_PRINTED_ENTRIES = 12  # of θ, so that it fits on one line
WHITENED_ALPHA_NOTE = ", on whitened features, not on X or standardize(X).X"


@dataclass(frozen=True)
class Fit:
    """The result of fit, with the history of the descent.

    theta      the final parameters, intercept first
    converged  whether each θⱼ matches the normal equation's to six digits. A θⱼ whose
               optimum is 0 must change h by under a millionth of the standard
               deviation of y. Above 500 features, only whether the gradient is near 0
    alpha      the learning rate
    path       every θ of the descent, the initial one first
    costs      J at each θ of the path. With the path, it takes about 180 bytes a
               step for one feature, and 32 more for each further one
    scaled     whether fit whitened the features, to which alpha then applies
    labels     the names of X's columns, if it was a DataFrame
    """

    theta: list[float]
    converged: bool
    alpha: float
    path: list[list[float]]
    costs: list[float]
    scaled: bool = False
    labels: Labels = field(default=None, compare=False)

    def predict(self, X: Matrix) -> list[float]:
        """h = Xθ for new examples, with the features and units that fit was given."""
        check_same_columns(X, self.labels)
        return predict(X, self.theta)

    def __repr__(self) -> str:
        status = "converged" if self.converged else "not converged"
        entries = ", ".join(
            f"{theta_j:.6g}" for theta_j in self.theta[:MAX_PRINTED_ENTRIES]
        )
        if len(self.theta) > MAX_PRINTED_ENTRIES:
            entries += f", ... {len(self.theta) - MAX_PRINTED_ENTRIES} more"
        note = WHITENED_ALPHA_NOTE if self.scaled else ""
        return (
            f"Fit: {status} after {format_count(len(self.costs) - 1, 'step')}\n"
            f"  theta = [{entries}]\n"
            f"  J     = {self.costs[-1]:.6g}, from {self.costs[0]:.6g} at the start\n"
            f"  alpha = {self.alpha:.6g}{note}"
        )


class ConvergenceError(RuntimeError):
    """Descent diverged, or stopped before the minimum. `.run` is the Fit so far."""

    def __init__(self, message: str, run: Fit) -> None:
        super().__init__(message, run)
        self.run = run

    def __str__(self) -> str:
        return str(self.args[0])
