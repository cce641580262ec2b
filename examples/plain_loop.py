"""Gradient descent as a plain for loop, on five made-up students."""

import sys
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parent
sys.path.insert(0, str(EXAMPLES.parent))  # find linreg without installing it

from linreg import animate_descent, cost, fit, gradient, normal_equation, plot_fit, step

X = [1, 2, 3, 4, 5]  # hours of practice
y = [5, 5, 7, 8, 8]  # marks out of ten
alpha, ITERATIONS = 0.04, 1000

theta = [0, 0]
path = [theta]
for _ in range(ITERATIONS):
    slope = gradient(X, y, theta)
    theta = step(theta, slope, alpha)
    path.append(theta)

print(f"A loop of gradient and step, with alpha = {alpha}:\n")
print("  step    theta0    theta1         J")
lines = {}
for k in 0, 1, 5, 100, ITERATIONS:
    theta_0, theta_1 = lines[f"step {k}"] = path[k]
    print(f"{k:6}{theta_0:10.4f}{theta_1:10.4f}{cost(X, y, path[k]):10.4f}")

print("\nThe first few steps swing the line up to the dots, and remove most of J.")
print("The rest slowly turn it, trading slope for intercept, towards the least squares")
print(f"line, which the normal equation puts at {normal_equation(X, y)}.\n")

run = fit(X, y, alpha=alpha, iterations=ITERATIONS)
print("fit with the same alpha and iterations is this very loop.")
print(f"Is every theta on its path equal to ours? {run.path == path}")

labels = {"xlabel": "hours of practice", "ylabel": "mark"}
print()
for name, figure in {
    "lines": plot_fit(X, y, lines, title="The line at five steps", **labels),
    "animation": animate_descent(X, y, path, **labels),
}.items():
    figure_path = EXAMPLES / "figures" / f"plain_loop_{name}.svg"
    figure.save(figure_path)
    print("Figure saved at", figure_path.as_uri())
