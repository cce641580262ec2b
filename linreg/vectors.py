"""Sums and products of plain lists: what the formulas are written in."""

import math
from operator import mul
from typing import Any

from .utils.call_cache import cache_last_result
from .utils.progress import report_progress

# Inside a formula these are floats and lists. "| Any" lets a type checker accept
# what @checked takes as well: Fractions, tuples, ranges, arrays and DataFrames.
Number = float | Any
Vector = list[float] | Any
Matrix = list[list[float]] | Any

# From Python 3.12, math has a faster way to compute a·b. Before that, this is None.
sumprod = getattr(math, "sumprod", None)


def dot(a: Vector, b: Vector, /) -> Number:
    """a·b = Σᵢ aᵢbᵢ, the dot product

    The normal equation passes it Decimals, which are numbers with many digits. Python
    cannot add a float to a Decimal, so start a sum of your own at 0, not at 0.0.
    """
    if sumprod:  # delete this line and the next to try a sum of your own
        return sumprod(a, b)
    return sum(map(mul, a, b))


@cache_last_result  # in fit, gradient needs the same columns at every step
def columns(X: Matrix) -> list[list[float]]:
    """The columns x₀, x₁, …, xₙ, of which x₀ is all ones. They are the rows of Xᵀ."""
    ones = [1] * len(X)
    return [ones, *map(list, zip(*X))]


def compute_gram_matrix(vectors: Matrix) -> Matrix:
    """The Gram matrix, whose row j holds vector j dotted with every vector.

    Because a·b = b·a, the start of each row is copied from the rows above it. Like
    dot, this function is passed Decimals.
    """
    gram: Matrix = []
    for j in report_progress(range(len(vectors)), "multiplying column"):
        copied = [row[j] for row in gram]
        gram.append(copied + [dot(vectors[j], other) for other in vectors[j:]])
    return gram
