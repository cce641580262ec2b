"""A cache that lasts for one outermost call, through all the formulas that it calls."""

from collections.abc import Callable
from contextvars import ContextVar, copy_context
from functools import wraps
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])

# Each cached function's last arguments and result. It is None outside a call, which is
# also how @checked distinguishes an outermost call from a nested one.
call_cache: ContextVar[dict[Any, Any] | None] = ContextVar("call_cache", default=None)


def run_in_call_scope(function: Callable[..., Any], arguments: dict[str, Any]) -> Any:
    """Call `function` with an empty cache, which is discarded however the call ends.

    The cache is set in a copy of the context, so not even Ctrl-C can leave it set.
    """
    context = copy_context()
    context.run(call_cache.set, {})
    return context.run(function, **arguments)


def cache_last_result(function: Function) -> Function:
    """Return the last result again, for equal list arguments within one call scope.

    It stores and returns copies, so a formula may modify its lists in place. Copying
    starts with the second call in a scope, because most scopes have only one.
    """

    @wraps(function)
    def call_with_cache(*args: Any, **kwargs: Any) -> Any:
        cache = call_cache.get()
        if cache is None or kwargs:
            return function(*args, **kwargs)
        if function not in cache:
            cache[function] = None, None
            return function(*args)
        try:
            is_hit = cache[function][0] == args
        except ValueError:  # a rewritten formula passed arrays, whose == is elementwise
            is_hit = False
        if not is_hit:
            cache[function] = tuple(map(list, args)), function(*args)
        return copy_result(cache[function][1])

    return cast(Function, call_with_cache)


def copy_result(result: Any) -> Any:
    """Copy a number, a list, or a list of lists."""
    if type(result) is not list:
        return result
    return [*map(list, result)] if type(result[0]) is list else result.copy()
