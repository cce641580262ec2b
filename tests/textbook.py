"""The plain, unvalidated code that a student would write: the benchmark's baselines."""

import csv
import math


def add_ones(X):
    return [[1.0, *x] for x in X]


def dot(a, b):
    return sum([a_i * b_i for a_i, b_i in zip(a, b)])


def hypothesis(x, theta):
    return sum([t * v for t, v in zip(theta, [1.0, *x])])


def predict(rows, theta):
    """Here and below, each of `rows` already starts with x₀ = 1."""
    return [sum([t * v for t, v in zip(theta, row)]) for row in rows]


def errors(rows, y, theta):
    return [h_i - y_i for h_i, y_i in zip(predict(rows, theta), y)]


def cost(rows, y, theta):
    return sum([e_i * e_i for e_i in errors(rows, y, theta)]) / (2 * len(y))


def gradient(rows, y, theta):
    e = errors(rows, y, theta)
    return [
        sum([e_i * row[j] for e_i, row in zip(e, rows)]) / len(y)
        for j in range(len(theta))
    ]


def step(theta, slope, alpha):
    return [t - alpha * s for t, s in zip(theta, slope)]


def run_loop(X, y, alpha, iterations):
    rows, theta = add_ones(X), [0.0] * (1 + len(X[0]))
    for _ in range(iterations):
        theta = step(theta, gradient(rows, y, theta), alpha)
    return theta


def fit(X, y, alpha, iterations):
    """As in the course: one pass over the data for the gradient, and one for J."""
    rows, theta, costs = add_ones(X), [0.0] * (1 + len(X[0])), []
    for _ in range(iterations):
        theta = step(theta, gradient(rows, y, theta), alpha)
        costs.append(cost(rows, y, theta))
    return theta


def r_squared(rows, y, theta):
    mean = sum(y) / len(y)
    return 1 - 2 * len(y) * cost(rows, y, theta) / sum([(v - mean) ** 2 for v in y])


def numerical_gradient(f, theta, step_size=1e-5):
    def evaluate(j, offset):
        return f([*theta[:j], theta[j] + offset, *theta[j + 1 :]])

    return [
        (evaluate(j, step_size) - evaluate(j, -step_size)) / (2 * step_size)
        for j in range(len(theta))
    ]


def normal_equation(rows, y):
    """Gauss-Jordan elimination in floats."""
    columns = list(zip(*rows))
    A = [[dot(a, b) for b in [*columns, y]] for a in columns]
    for j in range(len(A)):
        A[j] = [v / A[j][j] for v in A[j]]
        for k in {*range(len(A))} - {j}:
            A[k] = [a - A[k][j] * b for a, b in zip(A[k], A[j])]
    return [row[-1] for row in A]


def standardize(X):
    means = [sum(column) / len(X) for column in zip(*X)]
    stds = [
        math.sqrt(sum([(v - mean) ** 2 for v in column]) / (len(X) - 1))
        for column, mean in zip(zip(*X), means)
    ]
    return [[(v - mean) / std for v, mean, std in zip(x, means, stds)] for x in X]


def load_csv(path):
    with open(path, newline="") as file:
        rows = [[float(cell) for cell in row] for row in csv.reader(file)]
    return [row[:-1] for row in rows], [row[-1] for row in rows]
