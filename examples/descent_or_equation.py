"""Descent or the normal equation: which takes fewer multiplications?

Counting is fairer than timing, because linreg solves the equation in slow Decimals
of 100 digits, and descends in fast floats. The data are made up.
"""

import random
import sys
from functools import partial
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parent
sys.path.insert(0, str(EXAMPLES.parent))  # find linreg without installing it

from linreg import descend, gradient, plot_costs, predict

m, alpha = 1000, 0.8
rng = random.Random(0)


def count_descent_products(p, steps):
    """With p parameters, a step takes m·p products for h and m·p for the gradient."""
    return steps * 2 * m * p


def count_equation_products(p):
    """Half of XᵀX is p²/2 sums of m products, and elimination takes about p³/6."""
    return m * p**2 / 2 + p**3 / 6


def count_steps(p):
    """How many steps bring every theta within 0.0001 of the one that made the data."""
    X = [[rng.uniform(-1.7, 1.7) for _ in range(p - 1)] for _ in range(m)]
    true_theta = [1] * p
    y = predict(X, true_theta)
    for steps, theta in enumerate(descend(partial(gradient, X, y), [0] * p, alpha)):
        if all(abs(a - b) < 0.0001 for a, b in zip(theta, true_theta)):
            return steps


print(f"Multiplications, in thousands, on {m:,} made-up examples:\n")
print("features  steps   descent  equation  fewer")
for n in 2, 10, 30, 100, 200:
    p = n + 1  # with the intercept
    steps = count_steps(p)
    descent_count = count_descent_products(p, steps) / 1000
    equation_count = count_equation_products(p) / 1000
    faster = "descent" if descent_count < equation_count else "equation"
    print(f"{n:8}{steps:7}{descent_count:10,.0f}{equation_count:10,.0f}  {faster}")

print("\nThe equation's work grows with the square of the features, and a step's only")
print("in proportion. So descent does win in the end, as the notes say. How soon")
print("depends on the steps that it needs:\n")
for steps in 25, 100, 1500:
    p = 1
    while count_descent_products(p, steps) >= count_equation_products(p):
        p += 1
    print(f"  with {steps:5,} steps, descent wins from {p - 1:5,} features")

print("\nThe features above suit descent: scaled and uncorrelated. Real ones often")
print("need hundreds of steps, so with a few features the equation is faster.")

sizes = range(501)
millions = {"normal equation": [count_equation_products(p) / 1e6 for p in sizes]}
for steps in 25, 100:
    millions[f"{steps} steps"] = [count_descent_products(p, steps) / 1e6 for p in sizes]
figure = plot_costs(
    millions,
    title="Descent wins once there are many features",
    xlabel="parameters (features + 1)",
    ylabel="millions of multiplications",
)
figure_path = EXAMPLES / "figures" / "descent_or_equation.svg"
figure.save(figure_path)
print("\nFigure saved at", figure_path.as_uri())
