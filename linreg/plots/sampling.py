"""Choose which examples of a large data set to draw, without hiding outliers."""

import heapq
import random

from ..vectors import Matrix, Vector
from .axes import Axis

MAX_EXAMPLE_COUNT = 1000  # more markers only overlap
EXTREME_COUNT = 10  # examples that are kept at each end of a coordinate
GRID_SIZE = 20  # cells along each axis


def sample_indices(xs: Vector, ys: Vector, other_coordinates: Matrix) -> list[int]:
    """Return the indices of MAX_EXAMPLE_COUNT of the points (xs, ys), in order.

    They include the extremes of every coordinate, and a point from every occupied cell
    of a grid, so that an isolated point is kept. The rest are a random sample.
    """
    indices = range(len(xs))
    index_by_cell = dict(zip(zip(find_bins(xs), find_bins(ys)), indices))
    kept = set(index_by_cell.values())
    for values in xs, ys, *other_coordinates:
        kept.update(heapq.nsmallest(EXTREME_COUNT, indices, key=values.__getitem__))
        kept.update(heapq.nlargest(EXTREME_COUNT, indices, key=values.__getitem__))
    sample = random.Random(0).sample(indices, MAX_EXAMPLE_COUNT)
    others = [i for i in sample if i not in kept]
    return sorted([*kept, *others][:MAX_EXAMPLE_COUNT])


def find_bins(values: Vector) -> list[int]:
    """The index of each value's grid cell, along one axis."""
    axis = Axis("", values)
    return [int((value - axis.low) / axis.span * GRID_SIZE) for value in values]
