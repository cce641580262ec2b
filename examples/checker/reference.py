"""Correct homework functions, which replace wrong ones while their callers are tested.

They do not use linreg, because a student may have edited its formulas.
"""

import statistics

Vector = list[float]
Matrix = list[Vector]


def dot(a: Vector, b: Vector) -> float:
    return sum(a_i * b_i for a_i, b_i in zip(a, b))


def hypothesis(x: Vector, theta: Vector) -> float:
    return dot(theta, [1, *x])


def predict(X: Matrix, theta: Vector) -> Vector:
    return [hypothesis(x, theta) for x in X]


def errors(X: Matrix, y: Vector, theta: Vector) -> Vector:
    return [h_i - y_i for h_i, y_i in zip(predict(X, theta), y)]


def cost(X: Matrix, y: Vector, theta: Vector) -> float:
    e = errors(X, y, theta)
    return dot(e, e) / (2 * len(y))


def gradient(X: Matrix, y: Vector, theta: Vector) -> Vector:
    e, Xt = errors(X, y, theta), [[1] * len(X), *zip(*X)]
    return [dot(e, x_j) / len(y) for x_j in Xt]


def step(theta: Vector, slope: Vector, alpha: float) -> Vector:
    return [theta_j - alpha * slope_j for theta_j, slope_j in zip(theta, slope)]


def gradient_descent(
    X: Matrix, y: Vector, theta: Vector, alpha: float, iterations: int
) -> Matrix:
    path = [list(theta)]
    for _ in range(iterations):
        path.append(step(path[-1], gradient(X, y, path[-1]), alpha))
    return path


def scale_features(X: Matrix) -> tuple[Matrix, Vector, Vector]:
    means = [statistics.fmean(x_j) for x_j in zip(*X)]
    stds = [statistics.stdev(map(float, x_j)) for x_j in zip(*X)]
    scaled = [[(v - mean) / std for v, mean, std in zip(x, means, stds)] for x in X]
    return scaled, means, stds


def build_normal_equations(X: Matrix, y: Vector) -> tuple[Matrix, Vector]:
    Xt = [[1] * len(X), *zip(*X)]
    return [[dot(x_j, x_k) for x_k in Xt] for x_j in Xt], [dot(x_j, y) for x_j in Xt]
