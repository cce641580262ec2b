"""J(θ₀, θ₁) as a quadratic form: its contours, and the window of θ to show."""

import math
from decimal import Context, Decimal

from ..cost import cost
from ..linalg.moments import compute_deviations, compute_rms, mean
from ..normal_equation import normal_equation
from ..validation.overflow import check_finite
from ..vectors import Matrix, Vector
from .axes import linspace
from .layout import HEIGHT, WIDTH
from .runs import truncate_divergence
from .svg import Point

ORIGIN = [0, 0]
EQUAL_SCALE_RATIO = 3  # θ₀ and θ₁ get equal scales if RMS(x) is within this factor of 1
MAX_RADIUS_RATIO = 3  # of the start's radius: a diverging path is shown this far
WINDOW_PADDING_RATIO = 1.1  # the window is a little wider than its contents
ZERO_DISTANCE_RTOL = 1e-9  # a distance counts as 0 below this, relative to the optimum
MIN_WINDOW_RATIO = 1e-3  # of the minimal error: J barely varies in a smaller window
CONTOUR_RADIUS_RATIOS = 0.03, 0.07, 0.13, 0.22, 0.34, 0.48, 0.64, 0.82  # of a corner's
LEVEL_RTOL = 0.2  # for rounding a contour's level, relative to its excess over min J
ARC_SEGMENT_COUNT = 120  # enough straight segments for an arc to look smooth


class QuadraticCost:
    """J(θ) = J(optimum) + r²/2, where r² = (Δ₀ + x̄Δ₁)² + (σΔ₁)² and Δ = θ − optimum.

    σ is the standard deviation of x. Each contour is an exact ellipse of "radius" r.
    """

    def __init__(self, X: Matrix, y: Vector) -> None:
        theta_0, theta_1 = normal_equation(X, y)
        x = [x_i for [x_i] in X]
        self.optimum, self.min_cost = (theta_0, theta_1), cost(X, y, [theta_0, theta_1])
        self.mean, self.std = mean(x), compute_rms(compute_deviations(x))
        # Equal scales show circles as circles, but would flatten the ellipses of
        # unscaled data into a line. So θ₁ is stretched, as if RMS(x) were about 1.
        rms = compute_rms(x)
        clamped_rms = min(EQUAL_SCALE_RATIO, max(1 / EQUAL_SCALE_RATIO, rms))
        self.aspect_ratio = HEIGHT / WIDTH * clamped_rms / rms  # θ₁'s range over θ₀'s

    def compute_offset(self, theta: Vector) -> Point:
        """Δ = θ − optimum"""
        return theta[0] - self.optimum[0], theta[1] - self.optimum[1]

    def compute_radius(self, theta: Vector) -> float:
        """The r of the contour through θ."""
        d_0, d_1 = self.compute_offset(theta)
        return math.hypot(d_0 + self.mean * d_1, self.std * d_1)

    def compute_cost(self, theta: Vector) -> float:
        radius = self.compute_radius(theta)
        return self.min_cost + radius * radius / 2

    def compute_half_width(self, theta: Vector) -> float:
        """Half the width of the smallest window around the optimum that contains θ."""
        d_0, d_1 = self.compute_offset(theta)
        return max(abs(d_0), abs(d_1) / self.aspect_ratio)

    def select_visible(self, path: Matrix) -> Matrix:
        """The θ of `path` that the window must contain."""
        start, origin, end = map(self.compute_radius, [path[0], ORIGIN, path[-1]])
        ends_far = end > MAX_RADIUS_RATIO * max(start, origin, math.sqrt(self.min_cost))
        return truncate_divergence(
            path, lambda t: self.compute_radius(t) <= MAX_RADIUS_RATIO * start, ends_far
        )

    def compute_window(self, thetas: Matrix) -> tuple[Point, Point]:
        """Ranges of θ₀ and θ₁ around the optimum that contain `thetas`, or [0, 0]."""
        error, to_origin = math.sqrt(self.min_cost), self.compute_half_width(ORIGIN)
        half_width = max(map(self.compute_half_width, thetas), default=0)
        half_width *= WINDOW_PADDING_RATIO
        if half_width <= ZERO_DISTANCE_RTOL * to_origin + MIN_WINDOW_RATIO * error:
            half_width = WINDOW_PADDING_RATIO * max(to_origin, error) or 1
        half_height = half_width * self.aspect_ratio
        theta_0, theta_1 = self.optimum
        return (
            (theta_0 - half_width, theta_0 + half_width),
            (theta_1 - half_height, theta_1 + half_height),
        )

    def choose_levels(self, max_radius: float) -> list[Decimal]:
        """Round values of J out to `max_radius`, denser near the minimum."""
        radii = [ratio * max_radius for ratio in CONTOUR_RADIUS_RATIOS]
        return [
            round_within_tolerance(self.min_cost + excess, LEVEL_RTOL * excess)
            for excess in check_finite([r * r / 2 for r in radii])
        ]

    def compute_arcs(self, J: Decimal, max_offset: float) -> list[list[Point]]:
        """The two sides of J's ellipse, for as far as |Δ₁| is within `max_offset`."""
        r = math.sqrt(2 * (float(J) - self.min_cost))
        max_v = self.std * max_offset
        max_angle = math.asin(max_v / max(r, max_v))
        angles = linspace(-max_angle, max_angle, ARC_SEGMENT_COUNT)
        return [
            [self.compute_theta(side * math.cos(t), r * math.sin(t)) for t in angles]
            for side in (r, -r)
        ]

    def compute_theta(self, u: float, v: float) -> Point:
        """The θ at which Δ₀ + x̄Δ₁ = u and σΔ₁ = v."""
        d_1 = v / self.std
        return self.optimum[0] + u - self.mean * d_1, self.optimum[1] + d_1


def round_within_tolerance(value: float, tolerance: float) -> Decimal:
    """Round `value` to the fewest significant digits that stay within `tolerance`."""
    digit_count = 1
    while True:
        rounded = Context(digit_count).create_decimal_from_float(value)
        if abs(float(rounded) - value) <= tolerance:
            return rounded
        digit_count += 1
