"""J is convex, like a bowl: every start leads to one minimum. The data are made up."""

import math
import sys
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parent
sys.path.insert(0, str(EXAMPLES.parent))  # find linreg without installing it

from linreg import fit, normal_equation, plot_contours

X = [-1, 0, 1, 2, 3]
y = [0, 1, 4, 4, 7]
alpha = 0.15

print(f"Descents from four starts, with alpha = {alpha}:")
paths = {}
for start in [-5, -2], [8, 5], [7, -2], [-4, 5]:
    run = fit(X, y, alpha=alpha, theta=start)
    paths[f"from {start}"] = run.path
    theta_0, theta_1 = run.theta
    steps = len(run.path) - 1
    print(f"  {start!s:>8} reaches [{theta_0:.6f}, {theta_1:.6f}] in {steps} steps")

print(f"The normal equation puts the minimum at {normal_equation(X, y)}.")
print("J is convex, so it has no other local minimum for descent to end in.\n")

print("The last of those descents, step by step:")
print("  step         J   length of the next step")
for k in 0, 1, 2, 5, 10, 20, 40:
    length = math.dist(run.path[k], run.path[k + 1])
    print(f"{k:6}{run.costs[k]:10.4f}{length:11.4f}")

print("alpha never changed. A step is alpha times the gradient, and the gradient")
print("falls to 0 at the minimum, so the steps shrink by themselves.")

figure = plot_contours(X, y, paths, title="Four starts, one minimum")
figure_path = EXAMPLES / "figures" / "bowl.svg"
figure.save(figure_path)
print("\nFigure saved at", figure_path.as_uri())
