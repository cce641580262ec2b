"""Made-up solutions of the homework, in the styles that students use."""

from ..support import ROOT
from .editing import replace_body

TEMPLATE = (ROOT / "examples" / "homework.py").read_text(encoding="utf-8")

# Plain loops. Each function calls those before it.
LOOP_BODIES = {
    "dot": """
        total = 0.0
        for i in range(len(a)):
            total += a[i] * b[i]
        return total
        """,
    "hypothesis": "return dot(theta, [1] + x)",
    "predict": "return [hypothesis(x, theta) for x in X]",
    "errors": """
        h = predict(X, theta)
        return [h[i] - y[i] for i in range(len(y))]
        """,
    "cost": """
        e = errors(X, y, theta)
        return dot(e, e) / (2 * len(y))
        """,
    "gradient": """
        e = errors(X, y, theta)
        slope = [sum(e) / len(y)]
        for j in range(len(X[0])):
            slope.append(dot(e, [x[j] for x in X]) / len(y))
        return slope
        """,
    "step": "return [theta[j] - alpha * slope[j] for j in range(len(theta))]",
    "gradient_descent": """
        path = [list(theta)]
        for _ in range(iterations):
            theta = step(theta, gradient(X, y, theta), alpha)
            path.append(list(theta))
        return path
        """,
    "scale_features": """
        m, means, stds = len(X), [], []
        for column in zip(*X):
            mean = sum(column) / m
            deviations = [v - mean for v in column]
            means.append(mean)
            stds.append((dot(deviations, deviations) / (m - 1)) ** (1 / 2))
        rows = [[(v - mu) / s for v, mu, s in zip(x, means, stds)] for x in X]
        return rows, means, stds
        """,
    "build_normal_equations": """
        columns = [[1] * len(X)] + [list(column) for column in zip(*X)]
        XtX = [[dot(a, b) for b in columns] for a in columns]
        return XtX, [dot(a, y) for a in columns]
        """,
}

NUMPY_SOLUTION = """
import numpy as np

def add_ones(X):
    return np.c_[np.ones(len(X)), X]

dot = np.dot

def hypothesis(x, theta):
    return dot(np.r_[1, x], theta)

def predict(X, theta):
    return dot(add_ones(X), theta)

def errors(X, y, theta):
    return predict(X, theta) - y

def cost(X, y, theta):
    return (errors(X, y, theta) ** 2).mean() / 2

def gradient(X, y, theta):
    return add_ones(X).T @ errors(X, y, theta) / len(y)

def step(theta, slope, alpha):
    return np.array(theta) - alpha * np.array(slope)

def gradient_descent(X, y, theta, alpha, iterations):
    path = [theta]
    for _ in range(iterations):
        path.append(path[-1] - alpha * gradient(X, y, path[-1]))
    return np.array(path)

def scale_features(X):
    means, stds = np.mean(X, axis=0), np.std(X, axis=0, ddof=1)
    return (X - means) / stds, means, stds

def build_normal_equations(X, y):
    return add_ones(X).T @ add_ones(X), add_ones(X).T @ y
"""


def fill_template(source, **bodies):
    for name, body in bodies.items():
        source = replace_body(source, name, body)
    return source


SOLUTION = fill_template(TEMPLATE, **LOOP_BODIES)

# Slow, and never needed by the ten functions.
SCRATCH_CODE = """
import matplotlib.pyplot as plt
from linreg import load_csv, plot_costs, plot_fit

X, y = load_csv("houses.csv")
scaled, means, stds = scale_features(X)
for alpha in [0.001, 0.01, 0.1]:
    path = gradient_descent(scaled, y, [0] * (1 + len(means)), alpha, 1_000_000)
    costs = [cost(scaled, y, theta) for theta in path]
    plot_costs(costs, title=f"alpha = {alpha}").show()
theta = path[-1]
while cost(scaled, y, theta) > 0:
    theta = step(theta, gradient(scaled, y, theta), 0.01)
plot_fit(scaled, y, theta).show()
plt.plot(errors(scaled, y, theta))
plt.savefig("errors.png")
"""
