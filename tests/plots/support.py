"""An SVG parser that recovers a figure's data coordinates from its tick labels."""

import random
import re
from functools import partial
from itertools import islice
from xml.etree import ElementTree

from linreg import descend, gradient, normal_equation, step

from ..support import BaseTestCase

HOUSES = [900, 1300, 1800, 2100, 2900], [150e3, 240e3, 260e3, 370e3, 410e3]
LINE = [1, 2, 3], [3, 5, 7]


def parse_label(label):
    """Parse the number in a tick label or a contour label."""
    return float(label.replace("−", "-").replace(",", ""))


def compute_path(X, y, alpha, step_count):
    """Return θ = [0, 0], and θ after each of at most `step_count` descent steps."""
    iterator = descend(partial(gradient, X, y), [0, 0], alpha)
    return list(islice(iterator, step_count + 1))


def compute_stochastic_path(X, y, alpha, step_count, seed=0):
    """Start at the minimum, and let each step use one example chosen at random."""
    rng, path = random.Random(seed), [normal_equation(X, y)]
    for _ in range(step_count):
        i = rng.randrange(len(y))
        path.append(step(path[-1], gradient([X[i]], [y[i]], path[-1]), alpha))
    return path


class ParsedFigure:
    """The SVG of a Figure. The role of an element is its `class` attribute."""

    def __init__(self, figure):
        self.svg = figure._repr_svg_()
        self.root = ElementTree.fromstring(self.svg)
        (_, _, (self.width, self.height), *_), *_ = self.get_pixel_lines("frame")

    def find_all(self, role):
        return [e for e in self.root.iter() if e.get("class") == role]

    def get_texts(self, role):
        return [e.text or "" for e in self.find_all(role)]

    def get_pixel_lines(self, role, i=0):
        """Return the polylines of the i-th element with this role, in pixels."""
        return [
            [(float(x), float(y)) for x, y in re.findall(r"[ML](\S+) ([\d.-]+)", line)]
            for line in re.findall("M[^M]*", self.find_all(role)[i].get("d"))
        ]

    def contains(self, pixel):
        return 0 <= pixel[0] <= self.width and 0 <= pixel[1] <= self.height

    def is_on_frame(self, pixel):
        x, y = pixel
        return self.contains(pixel) and (x in (0, self.width) or y in (0, self.height))

    def get_scale(self, axis):
        """Return the first tick's pixel and value, and the data units per pixel."""
        offset = 14 * 0.35 if axis == "y" else 0  # from the text's baseline to centre
        ticks = self.find_all(axis + "tick")
        (p, a), *_, (q, b) = [
            (float(e.get(axis)) - offset, parse_label(e.text)) for e in ticks
        ]
        return p, a, (b - a) / (q - p)

    def get_lines(self, role, i=0):
        """Return the polylines of the i-th element with this role, in data units."""
        scales = self.get_scale("x"), self.get_scale("y")

        def convert_to_data(pixel):
            return [a + (q - p) * slope for q, (p, a, slope) in zip(pixel, scales)]

        return [[*map(convert_to_data, line)] for line in self.get_pixel_lines(role, i)]

    def get_points(self, role, i=0):
        """Return the points of all the polylines from get_lines, as one list."""
        return [point for line in self.get_lines(role, i) for point in line]


class PlotTestCase(BaseTestCase):
    def assert_drawn(self, parsed, actual, expected):
        """Assert that two lists of points are equal to within half a pixel."""
        self.assertEqual(len(actual), len(expected))
        for j, axis in enumerate("xy"):
            abs_tol = abs(parsed.get_scale(axis)[2]) / 2
            coordinates = [p[j] for p in actual], [p[j] for p in expected]
            self.assert_close(*coordinates, 0, abs_tol)
