"""Extract the part of a result that a case compares, and name it for the report."""

from collections.abc import Callable
from decimal import Decimal
from itertools import islice
from typing import Any, NamedTuple


class Extractor(NamedTuple):
    description: str
    extract: Callable[[Any], Any]


def convert_to_lists(result: Any) -> Any:
    """Convert the tuples, arrays and DataFrames in a result to lists."""
    if hasattr(result, "to_numpy"):
        result = result.to_numpy()
    if hasattr(result, "tolist"):
        result = result.tolist()
    if isinstance(result, list | tuple):
        return [convert_to_lists(item) for item in result]
    return result


def convert_decimals(result: Any) -> Any:
    """Convert the Decimals in a result to floats."""
    result = convert_to_lists(result)
    if isinstance(result, list):
        return [convert_decimals(item) for item in result]
    return float(result) if isinstance(result, Decimal) else result


def get_item(iterator: Any, index: int) -> Any:
    """Return an iterator's item at `index`, or None if it ends before that."""
    return next(islice(iterator, index, None), None)


RESULT = Extractor("result", lambda result: result)
DECIMAL_RESULT = Extractor("result", convert_decimals)

# From the iterator that descend returns
FIRST_THREE_THETAS = Extractor("first three thetas", lambda it: list(islice(it, 3)))
SECOND_THETA = Extractor("second theta", lambda it: get_item(it, 1))
LATE_THETA = Extractor("2,000th theta", lambda it: get_item(it, 1999))

# From the path that gradient_descent returns
LENGTH = Extractor("length of the path", len)

# From the path and the costs that take_steps returns
LAST_THETA = Extractor("last theta", lambda lists: lists[0][-1])
LENGTHS = Extractor("lengths of path and costs", lambda lists: [*map(len, lists)])

# From the Fit that fit returns
FINAL_THETA = Extractor("final theta", lambda run: run.theta)
HISTORY = Extractor("path and costs", lambda run: [run.path, run.costs])
STATUS = Extractor("alpha and converged", lambda run: [run.alpha, run.converged])
START = Extractor("first theta and its cost", lambda run: [run.path[0], run.costs[0]])
PATH_LENGTH = Extractor("length of the path", lambda run: len(run.path))
