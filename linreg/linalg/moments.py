"""The mean of some numbers, their deviations from it, and the root mean square."""

import math

from ..vectors import Vector


def mean(values: Vector) -> float:
    """v̄ = 1/m · Σᵢ vᵢ"""
    return math.fsum(values) / len(values)


def compute_deviations(values: Vector) -> list[float]:
    """vᵢ − v̄. Subtracting the first value beforehand keeps the digits of timestamps."""
    shifted = [v - values[0] for v in values]
    shifted_mean = mean(shifted)
    return [v - shifted_mean for v in shifted]


def compute_rms(values: Vector) -> float:
    """√(1/m · Σᵢ vᵢ²), the root mean square (RMS)."""
    return math.hypot(*values) / math.sqrt(len(values))
