"""Linear regression as the course notes write it: one short function per formula.

"The notes" are the linear regression lessons of Andrew Ng's original Machine Learning
course. Its 2022 edition writes w and b, and our theta is then [b, *w].

    >>> from linreg import fit
    >>> run = fit([0, 1, 2], [2, 3, 7], alpha=0.25, iterations=300)   # X, then y
    >>> [round(theta_j, 6) for theta_j in run.theta]                  # intercept first
    [1.5, 2.5]

X has a row for each of m examples: n features, or a single number if n = 1.
linreg supplies x₀ = 1, so theta has n + 1 entries. In reading order:

    hypothesis(x, theta), predict(X, theta)    h(x) = θᵀx
    errors(X, y, theta), cost(X, y, theta)     J(θ) = 1/2m · Σ (h(x) − y)²
    gradient(X, y, theta)                      ∂J/∂θⱼ = 1/m · Σ (h(x) − y) · xⱼ
    step(theta, slope, alpha), descend         θⱼ := θⱼ − α · ∂J/∂θⱼ
    normal_equation(X, y)                      XᵀXθ = Xᵀy, the least squares solution
    fit(X, y, alpha=0.01, iterations=1500)     the notes' descent, step for step
    fit(X, y)                                  descent on whitened features, with no α

Arguments may be lists, tuples, ranges, arrays or DataFrames, and are never modified.
Results are lists. For exact results, pass Fractions to hypothesis, predict, errors,
cost, gradient or step.

Data: load_csv, standardize, condense. Checks: r_squared, numerical_gradient.
Figures, to .show() or .save(): plot_fit, plot_costs, plot_contours, plot_descent and
animate_descent.
help(linreg.cost), and the like, give a formula and an example to check by hand.
"""

import sys as _sys

if _sys.version_info < (3, 10):  # noqa: UP036 (a clone runs without pip's check)
    raise ImportError(
        "linreg needs Python 3.10 or later, and this is Python "
        f"{_sys.version.split()[0]}. You can get a newer one from python.org."
    )

from .analysis.condensation import condense
from .analysis.finite_difference import numerical_gradient
from .analysis.metrics import r_squared
from .analysis.standardization import standardize
from .cost import cost, errors
from .csv_reader.load import load_csv
from .diagnostics.result import ConvergenceError, Fit
from .fit import fit
from .gradient import descend, gradient, step
from .hypothesis import hypothesis, predict
from .normal_equation import normal_equation
from .plots.animation import animate_descent
from .plots.contours import plot_contours
from .plots.costs import plot_costs
from .plots.descents import plot_descent
from .plots.figure import Figure
from .plots.fits import plot_fit
from .utils import pickle_migration as _pickle_migration

_pickle_migration.register_migrations(__name__)

__all__ = [
    "ConvergenceError",
    "Figure",
    "Fit",
    "animate_descent",
    "condense",
    "cost",
    "descend",
    "errors",
    "fit",
    "gradient",
    "hypothesis",
    "load_csv",
    "normal_equation",
    "numerical_gradient",
    "plot_contours",
    "plot_costs",
    "plot_descent",
    "plot_fit",
    "predict",
    "r_squared",
    "standardize",
    "step",
]
