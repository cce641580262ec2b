"""Descent works on any smooth function. With two minima, the start decides."""

import sys
from functools import partial
from itertools import islice
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parent
sys.path.insert(0, str(EXAMPLES.parent))  # find linreg without installing it

from linreg import descend, numerical_gradient, plot_descent


def f(theta):
    """A global minimum near -1 and a local one near 1, with a maximum between."""
    [t] = theta
    return (t * t - 1) ** 2 + 0.3 * t + 0.5


gradient_of = partial(numerical_gradient, f)  # no derivative to work out
ITERATIONS = 40

print("f(t) = (t^2 - 1)^2 + 0.3t + 0.5 has two minima, which the figure shows.")
print(f"After {ITERATIONS} steps of descent:")
paths, final_values = {}, []
for start in -1.5, 0.0, 0.2, 1.5:
    path = list(islice(descend(gradient_of, [start], alpha=0.05), ITERATIONS + 1))
    paths[f"from {start}"] = path
    [t], value = path[-1], f(path[-1])
    final_values.append(value)
    print(f"  from t = {start:4} it ends at t = {t:6.3f}, where f = {value:.3f}")

gap = max(final_values) - min(final_values)
print("\nDescent uses only the gradient at its current point. So it can end in a local")
print(f"minimum, here {gap:.3f} above the global minimum, which is the lowest of all.")
print("That cannot happen in linear regression, because J is convex: see bowl.py.")

figure = plot_descent(f, paths, title="The start decides", xlabel="t", ylabel="f(t)")
figure_path = EXAMPLES / "figures" / "two_valleys.svg"
figure.save(figure_path)
print("\nFigure saved at", figure_path.as_uri())
