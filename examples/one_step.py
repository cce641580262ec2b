"""One step of descent on three made-up points, in Fractions, to check on paper."""

import sys
from fractions import Fraction
from functools import partial
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parent
sys.path.insert(0, str(EXAMPLES.parent))  # find linreg without installing it

from linreg import cost, errors, gradient, numerical_gradient, plot_contours, step


def format_list(values):
    return "[" + ", ".join(map(str, values)) + "]"


X, y = [0, 1, 2], [1, 4, 7]
theta, alpha = [Fraction(0), Fraction(0)], Fraction(2, 5)
J = partial(cost, X, y)


def print_result(label, theta):
    print(f"  {label} {format_list(theta)}, where J = {float(J(theta)):.2f}")


e, slope = errors(X, y, theta), gradient(X, y, theta)
print(f"x = {X}, y = {y} and alpha = {alpha}.")
print(f"At theta = {format_list(theta)}, the errors are {format_list(e)}.")
print(f"So the partial derivatives, which form the gradient, are {format_list(slope)}.")

correct = step(theta, slope, alpha)
uphill = [theta_j + alpha * slope_j for theta_j, slope_j in zip(theta, slope)]
print(f"\nThe minus sign. The gradient points uphill from J = {float(J(theta)):.2f}:")
print_result("theta - alpha * gradient =", correct)
print_result("theta + alpha * gradient =", uphill)

wrong = list(theta)
wrong[0] -= alpha * gradient(X, y, wrong)[0]
halfway = list(wrong)
wrong[1] -= alpha * gradient(X, y, wrong)[1]  # the mistake: wrong[0] has already moved
print(
    "\nThe simultaneous update. Compute the whole gradient before changing any theta:"
)
print_result("both at once:  theta =", correct)
print_result("one at a time: theta =", wrong)
print("The second is not a step along the gradient.")

unscaled = [sum(e), sum(e_i * x_i for e_i, x_i in zip(e, X))]  # a bug: no 1/m
ratio = unscaled[0] / slope[0]
print("\nChecking your own gradient code. A finite difference estimates each partial")
print("derivative from the change in J when that theta is changed a little:")
print("  numerical_gradient:", [round(s, 4) for s in numerical_gradient(J, theta)])
print("  gradient:          ", [round(float(s), 4) for s in slope])
print(f"  with a bug:         {format_list(unscaled)}, {ratio} times too large")

paths = {"both at once": [theta, correct], "one at a time": [theta, halfway, wrong]}
figure = plot_contours(X, y, paths, title="One step, and the one-at-a-time mistake")
figure_path = EXAMPLES / "figures" / "one_step.svg"
figure.save(figure_path)
print("\nFigure saved at", figure_path.as_uri())
