"""An axis: its range, and its ticks at round numbers."""

import math
from decimal import Context, Decimal

from ..validation.overflow import check_finite
from ..vectors import Vector


def compute_range(values: Vector, margin: float = 0) -> tuple[float, float]:
    """The minimum and maximum, padded by a relative margin, or if they are equal."""
    low, high = float(min(values)), float(max(values))
    padding = margin * (high - low)
    if math.isclose(low, high, rel_tol=1e-14, abs_tol=1e-300):
        padding = abs(high) / 10 if abs(high) > 1e-290 else 1
    return low - padding, high + padding


def linspace(low: float, high: float, interval_count: int) -> list[float]:
    """Evenly spaced values from `low` to `high`, both included."""
    values = [low + (high - low) * k / interval_count for k in range(interval_count)]
    return [*values, high]


def format_numbers(values: list[Decimal]) -> list[str]:
    """Use one format for all: 2020, 250,000 or, where that is long, 2.5e9."""
    grouping = "," if max(abs(float(v)) for v in values) >= 10_000 else ""
    fixed = [f"{v:{grouping}f}" for v in values]
    scientific = [f"{Context(20).normalize(v):e}" if v else "0" for v in values]
    is_long = max(map(len, fixed)) > max(10, 4 + max(map(len, scientific)))
    texts = scientific if is_long else fixed
    return [text.replace("+", "").replace("-", "−") for text in texts]


class Axis:
    """A range that contains `values`. `scale` is "linear", "integer" or "log"."""

    def __init__(self, label: str, values: Vector, scale: str = "linear") -> None:
        self.label, self.scale = label, scale
        self.low, self.high = compute_range(values, margin=0.04)
        self.span = check_finite(self.high - self.low)

    def normalize(self, value: float) -> float:
        """Map the axis range to the interval from 0 to 1."""
        return max(-1e300, min((value - self.low) / self.span, 1e300))

    def compute_ticks(self, max_count: int) -> list[tuple[float, str]]:
        """Normalized positions and labels, at multiples of 1, 2 or 5 times 10ᵏ."""
        min_spacing = max(self.span / max_count, 0 if self.scale == "linear" else 1)
        power = math.floor(math.log10(min_spacing))
        candidates = [(1, power), (2, power), (5, power), (1, power + 1)]
        digit, power = next((d, p) for d, p in candidates if d * 10.0**p >= min_spacing)
        spacing = digit * 10.0**power
        first, last = math.ceil(self.low / spacing), math.floor(self.high / spacing)
        values = [Decimal(f"{k * digit}e{power}") for k in range(first, last + 1)]
        labels = format_numbers(values)
        if self.scale == "log":  # the values are logarithms
            labels = ["1" if label == "0" else f"1e{label}" for label in labels]
        return [(self.normalize(float(v)), label) for v, label in zip(values, labels)]
