"""Choose which points of a long run or a large data set to draw, keeping outliers."""

import heapq
import math
import random
from typing import Any

from ..vectors import Matrix, Vector
from .axes import Axis

MAX_EXAMPLE_COUNT = 1000  # more markers only overlap
EXTREME_COUNT = 10  # examples that are kept at each end of a coordinate
GRID_SIZE = 20  # cells along each axis


def downsample(points: list[Any], block_count: int) -> list[Any]:
    """Split a line into blocks, and keep each block's extremes in x and in y.

    The line then covers the same area, and no spike or zigzag is lost.
    """
    block_size, indices = math.ceil(len(points) / block_count), {0, len(points) - 1}
    for values in zip(*points):
        for first in range(0, len(values), block_size):
            block = values[first : first + block_size]
            indices.add(first + block.index(min(block)))
            indices.add(first + block.index(max(block)))
    return [points[i] for i in sorted(indices)]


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
