"""The error messages of fit."""

from decimal import ROUND_DOWN, Context

from ..validation.constraints import (
    Rows,
    check_enough_examples,
    check_solvable,
    find_violation,
)

RUN_HINT = "This error's .run holds the steps taken."
INCONSISTENT_FORMULAS = (
    "So cost, gradient and step disagree, with each other or with the notes. If you "
    f"have changed a formula, check its signs and its 1/m. {RUN_HINT}"
)
MISSED_WHITENED_MINIMUM = (
    "Descent missed the minimum on whitened features, at a stable learning rate. "
    + INCONSISTENT_FORMULAS
)
ILL_CONDITIONED = (
    "Descent in floats cannot determine theta to six digits, because X is "
    "ill-conditioned (its features are nearly collinear) or y is nearly constant: use "
    "normal_equation(X, y), which keeps more digits."
)


def describe_rise_at_stable_alpha(alpha: float) -> str:
    return (
        f"J rose at a stable learning rate, alpha={alpha:.3g}. {INCONSISTENT_FORMULAS}"
    )


def describe_divergence(
    X: Rows, needs_scaling: bool, alpha: float, stable_alpha: float
) -> str:
    argument = f"alpha={format_rounded_down(stable_alpha)}"
    if needs_scaling:
        advice = (
            f"{suggest_scaling(X)} On X as it is, {argument} is stable but may be slow."
        )
    else:
        advice = f"Use {argument}, which is stable."
    return (
        f"Descent diverged: alpha is {alpha:g}, which is too large for this data. "
        f"{advice} {describe_underdetermined(X)}{RUN_HINT}"
    )


def describe_nonconvergence(X: Rows, needs_scaling: bool, step_count: int) -> str:
    is_solvable = not find_violation(check_solvable, X)
    if needs_scaling:
        advice = suggest_scaling(X)
    elif is_solvable:
        advice = "Leave alpha out: fit(X, y) needs no learning rate."
    else:
        advice = "Leave out any constant feature, standardize X, and increase alpha."
    if is_solvable:
        advice += " normal_equation(X, y) finds the minimum directly."
    return (
        f"Descent has not converged to six digits of theta after {step_count:,} steps. "
        f"{advice} {describe_underdetermined(X)}{RUN_HINT}"
    )


def describe_underdetermined(X: Rows) -> str:
    """If X has too few examples, say so: no alpha can then give a meaningful θ."""
    violation = find_violation(check_enough_examples, X)
    return f"Also, {violation} " if violation else ""


def suggest_scaling(X: Rows) -> str:
    alpha = format_rounded_down(1 / (1 + len(X[0])))  # stable on any standardized X
    return (
        "Scale the features first, with scaled = standardize(X), and then call "
        f"run = fit(scaled.X, y, alpha={alpha}). "
        "scaled.unscale_theta(run.theta) converts theta to your own units."
    )


def format_rounded_down(alpha: float) -> str:
    """Two significant digits, rounded down so that a stable alpha stays stable."""
    return f"{float(Context(2, ROUND_DOWN).create_decimal(repr(alpha))):g}"
