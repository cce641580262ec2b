"""The cost J, worked out from the errors on five made-up houses."""

import sys
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parent
sys.path.insert(0, str(EXAMPLES.parent))  # find linreg without installing it

from linreg import cost, errors, normal_equation, plot_fit, predict

X = [50, 80, 110, 140, 180]  # square metres
y = [170, 190, 310, 320, 440]  # price, in thousands
theta = [50, 2]  # a guess: 50 thousand, and 2 thousand for each square metre

h = predict(X, theta)
e = errors(X, y, theta)

print(f"The guess is h(x) = {theta[0]} + {theta[1]}x.\n")
print("  size x   price y      h(x)  h(x) - y   squared")
for x_i, y_i, h_i, e_i in zip(X, y, h, e):
    print(f"{x_i:8}{y_i:10}{h_i:10}{e_i:10}{e_i**2:10}")

m = len(y)
total = sum(e_i**2 for e_i in e)
print(f"\nBy hand, J = {total} / (2 * {m}) = {total / (2 * m)}")
print(f"cost(X, y, theta) = {cost(X, y, theta)}\n")

largest = max(e, key=abs)
print("Squaring keeps errors above and below the line from cancelling, and makes large")
fraction = largest**2 / total
print(f"ones count most: the error of {largest} alone is {fraction:.0%} of J.\n")

theta_0, theta_1 = optimum = normal_equation(X, y)
print("J is half the mean squared error. The least squares line has the lowest J:")
print(f"h(x) = {theta_0:.1f} + {theta_1:.2f}x, where J = {cost(X, y, optimum):.1f}.")

figure = plot_fit(
    X,
    y,
    theta,
    title="J is half the mean square of the red lengths",
    xlabel="size (m²)",
    ylabel="price (thousands)",
)
figure_path = EXAMPLES / "figures" / "five_houses.svg"
figure.save(figure_path)
print("\nFigure saved at", figure_path.as_uri())
