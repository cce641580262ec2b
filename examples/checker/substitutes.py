"""Adapt a reference function to the callers of the wrong function that it replaces."""

import sys
from collections.abc import Callable, Collection
from typing import Any

from . import reference
from .extractors import convert_to_lists
from .failures import get_keyword_names

Function = Callable[..., Any]

# The callers of these may rely on the methods of an array or a Series.
VECTOR_FUNCTIONS = "predict", "errors", "gradient", "step"


def create_substitutes(
    name: str, original: Any, package_names: Collection[str]
) -> list[Function]:
    """The reference, and versions of it for a solution that uses these packages."""
    substitutes = [adapt_reference(name, original)]
    if not {"numpy", "pandas", "pylab"}.isdisjoint(package_names):
        numpy = sys.modules["numpy"]
        if name == "dot":
            substitutes.append(numpy.dot)
        if name == "hypothesis":  # a vectorized one may be passed all of X
            substitutes.append(lambda x, theta: theta[0] + numpy.dot(x, theta[1:]))
        if name in VECTOR_FUNCTIONS:
            substitutes.append(adapt_reference(name, original, numpy.array))
    if "pandas" in package_names and name in VECTOR_FUNCTIONS:
        substitutes.append(
            adapt_reference(name, original, sys.modules["pandas"].Series)
        )
    return substitutes


def adapt_reference(
    name: str, original: Any, convert_result: Function = lambda result: result
) -> Function:
    """The reference, which also accepts arrays, and the keywords of `original`."""
    function = getattr(reference, name)
    names = get_keyword_names(function)
    renamed = dict(zip(get_keyword_names(original), names))

    def call_reference(*args: Any, **kwargs: Any) -> Any:
        arguments = dict(zip(names, args))
        for keyword, value in kwargs.items():
            arguments[keyword if keyword in names else renamed.get(keyword)] = value
        values = (convert_to_lists(arguments[parameter]) for parameter in names)
        return convert_result(function(*values))

    return call_reference
