"""Overfitting: a curve can suit its own examples ever better, and new ones worse.

The data are made up: an arch, with some noise added to each y.
"""

import sys
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parent
sys.path.insert(0, str(EXAMPLES.parent))  # find linreg without installing it

from linreg import cost, hypothesis, normal_equation, plot_fit

# Only the training examples choose theta. The held-out ones stand for the future.
train_x = [0, 1, 2, 3, 4, 5, 6, 7, 8]
train_y = [1.6, 3.7, 7.5, 7.9, 9.7, 8.2, 7.6, 4.3, 0.7]
test_x = [0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5]
test_y = [3.3, 5.5, 8.2, 8.5, 9.2, 7.5, 6.1, 2.6]


def compute_powers(x, degree):
    """x, x², x³, … as features, so that linear regression can fit a curve."""
    return [x**k for k in range(1, degree + 1)]


def make_curve(theta):
    """The hypothesis with this theta, as a function of x."""
    degree = len(theta) - 1
    return lambda x: hypothesis(compute_powers(x, degree), theta)


print("Polynomials of rising degree, each fitted to the same nine examples:\n")
print("degree   J on training   J on held-out")
thetas, test_J = {}, {}
for degree in range(1, 9):
    train_X = [compute_powers(x, degree) for x in train_x]
    test_X = [compute_powers(x, degree) for x in test_x]
    thetas[degree] = normal_equation(train_X, train_y)
    train_J = cost(train_X, train_y, thetas[degree])
    test_J[degree] = cost(test_X, test_y, thetas[degree])
    print(f"{degree:6}{train_J:16.3f}{test_J[degree]:16.3f}")

best_degree = min(test_J, key=test_J.get)
print("\nJ on the training examples never rises, because each degree can do all that")
print("the one before could. Degree 8 has nine parameters, and hits all nine dots.")
print("But it has learnt their noise, and on examples that it has not seen its J is")
ratio = test_J[8] / test_J[best_degree]
print(f"{ratio:.0f} times that of degree {best_degree}. That is overfitting.")
print("So judge a hypothesis on examples that played no part in choosing it.")

curves = {
    "degree 1, underfitted": make_curve(thetas[1]),
    f"degree {best_degree}": make_curve(thetas[best_degree]),
    "degree 8, overfitted": make_curve(thetas[8]),
}
print()
for name, figure in {
    "training": plot_fit(
        train_x, train_y, curves, title="Training examples: degree 8 hits every one"
    ),
    "held_out": plot_fit(
        test_x, test_y, curves, title="Held-out examples: the same degree 8 misses"
    ),
}.items():
    figure_path = EXAMPLES / "figures" / f"overfitting_{name}.svg"
    figure.save(figure_path)
    print("Figure saved at", figure_path.as_uri())
