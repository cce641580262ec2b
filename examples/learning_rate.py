"""Four learning rates on the same made-up data: from too small to diverging."""

import itertools
import sys
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parent
sys.path.insert(0, str(EXAMPLES.parent))  # find linreg without installing it

from linreg import (
    ConvergenceError,
    cost,
    fit,
    normal_equation,
    plot_contours,
    plot_costs,
    plot_descent,
)

X = [-3, -1, 0, 1, 3]  # its mean is 0, so theta1 changes regardless of theta0
y = [0, 1, 4, 4, 9]
start, ITERATIONS = [0, -1], 20
optimum = normal_equation(X, y)
start_cost, min_cost = cost(X, y, start), cost(X, y, optimum)

print(f"J starts at {start_cost:.2f}. Its minimum is {min_cost:.2f}.")
print(f"After {ITERATIONS} steps:\n")
print(f"{'':14}{'alpha':>6}{'J':>10}   times theta1 changed direction")

rates = {"too small": 0.01, "right": 0.15, "overshooting": 0.49, "too large": 0.53}
runs = {}
for name, alpha in rates.items():
    try:
        run = fit(X, y, alpha=alpha, iterations=ITERATIONS, theta=start)
    except ConvergenceError as error:
        run = error.run  # it diverged, and the error keeps every step
    runs[name] = run

    changes = [after[1] - before[1] for before, after in itertools.pairwise(run.path)]
    reversal_count = sum(a * b < 0 for a, b in itertools.pairwise(changes))
    print(f"{name:14}{alpha:6}{run.costs[-1]:10.2f}{reversal_count:5}")

print(
    "\nToo small a learning rate is slow. A large one overshoots the minimum at every"
)
print("step, and lowers J only a little, so it is slow too. With a larger one still,")
print("each step raises J, which grows without limit: descent diverges.\n")


def J(theta):
    """The cost of theta1 alone, with theta0 held at its optimum."""
    return cost(X, y, [optimum[0], *theta])


curves = {f"α = {run.alpha}, {name}": run.costs for name, run in runs.items()}
steps = {
    name: [theta[1:] for theta in runs[name].path] for name in ("right", "too large")
}
zigzag = runs["overshooting"].path[:7]
for name, figure in {
    "costs": plot_costs(curves, title="Four learning rates"),
    "steps": plot_descent(
        J, steps, title="Shrinking steps, and growing ones", xlabel="θ₁", ylabel="J(θ₁)"
    ),
    "zigzag": plot_contours(X, y, zigzag, title="Overshooting: the first six steps"),
}.items():
    figure_path = EXAMPLES / "figures" / f"learning_rate_{name}.svg"
    figure.save(figure_path)
    print("Figure saved at", figure_path.as_uri())
