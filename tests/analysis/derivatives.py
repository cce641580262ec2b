"""Functions of one variable, each paired with its analytic derivative."""

from math import asin, atan, cos, cosh, erf, exp, log, log1p, pi, sin, sinh, sqrt, tanh


def sigmoid(t):
    return 1 / (1 + exp(-t))


def clip(t):
    return max(-1, min(t, 1))


SMOOTH = {
    "line": (lambda t: 3 * t - 7, lambda t: 3),
    "square": (lambda t: t * t, lambda t: 2 * t),
    "cube": (lambda t: t**3 + 1, lambda t: 3 * t * t),
    "offset parabola": (lambda t: 1e6 + (t - 4) ** 2, lambda t: 2 * (t - 4)),
    "double well": (lambda t: (t * t - 1) ** 2, lambda t: 4 * t * (t * t - 1)),
    "exp": (exp, exp),
    "cosh": (cosh, sinh),
    "sin": (sin, cos),
    "high-frequency sin": (lambda t: sin(50 * t), lambda t: 50 * cos(50 * t)),
    "offset sin": (lambda t: 1e6 + sin(t), cos),
    "low-amplitude sin": (lambda t: 1e-20 * sin(t), lambda t: 1e-20 * cos(t)),
    "1 - cos": (lambda t: 1 - cos(t), sin),
    "hypot": (lambda t: sqrt(1 + t * t), lambda t: t / sqrt(1 + t * t)),
}
PIECEWISE = {
    "constant": (lambda t: 5, lambda t: 0),
    "relu": (lambda t: max(0, t), lambda t: t > 0),
    "offset relu": (lambda t: 100 + max(0, t), lambda t: t > 0),
    "hinge": (lambda t: max(0, 1 - t), lambda t: -(t < 1)),
    "squared hinge": (lambda t: max(0, 1 - t) ** 2, lambda t: -2 * max(0, 1 - t)),
    "clip": (clip, lambda t: abs(t) < 1),
    "dead zone": (lambda t: t - clip(t), lambda t: abs(t) > 1),
    "sum of abs": (lambda t: abs(t - 1) + abs(t + 1), lambda t: 2 * int(clip(t))),
    "huber": (lambda t: clip(t) * (t - clip(t) / 2), clip),
    "unit step": (lambda t: float(t > 1), lambda t: 0),
}
SATURATING = {
    "tanh": (tanh, lambda t: cosh(t) ** -2),
    "sigmoid": (sigmoid, lambda t: sigmoid(t) * sigmoid(-t)),
    "softplus": (lambda t: log(1 + exp(-t)), lambda t: -sigmoid(-t)),
    "exact softplus": (lambda t: log1p(exp(t)), sigmoid),
    "atan": (atan, lambda t: 1 / (1 + t * t)),
    "erf": (erf, lambda t: 2 / sqrt(pi) * exp(-t * t)),
    "gaussian": (lambda t: exp(-t * t / 20), lambda t: -t / 10 * exp(-t * t / 20)),
    "inverted gaussian": (lambda t: 1 - exp(-t * t), lambda t: 2 * t * exp(-t * t)),
    "softsign": (lambda t: t / (1 + abs(t)), lambda t: (1 + abs(t)) ** -2),
}
# Each is undefined outside its domain, which includes 0 < t < 1.
RESTRICTED_DOMAIN = {
    "log": (log, lambda t: 1 / t),
    "sqrt": (sqrt, lambda t: 0.5 / sqrt(t)),
    "power": (lambda t: t**1.5, lambda t: 1.5 * sqrt(t)),
    "reciprocal": (lambda t: 1 / t, lambda t: -1 / t**2),
    "asin": (asin, lambda t: 1 / sqrt(1 - t * t)),
    "logit": (lambda t: log(t / (1 - t)), lambda t: 1 / (t * (1 - t))),
    "entropy": (lambda t: -t * log(t), lambda t: -log(t) - 1),
    "offset log": (lambda t: 1000 + log(t), lambda t: 1 / t),
    "zero times log": (lambda t: 0 * log(t), lambda t: 0),
}
