"""Stand-ins for what a submission may call, but the check must not run."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FunctionType
from typing import Any

# What `from linreg import *` binds. The check never imports linreg for a submission.
LINREG_NAMES = [
    *("ConvergenceError", "Figure", "Fit", "animate_descent", "condense", "cost"),
    *("descend", "errors", "fit", "gradient", "hypothesis", "load_csv"),
    *("normal_equation", "numerical_gradient", "plot_contours", "plot_costs"),
    *("plot_descent", "plot_fit", "predict", "r_squared", "standardize", "step"),
]


class LinregPlaceholder:
    """linreg, or anything taken from it. A call is recorded, and computes nothing.

    So a function that only draws or prints with linreg passes, and one that needs its
    result fails, whether or not linreg is installed.
    """

    __all__ = LINREG_NAMES

    def __init__(self, name: str, calls: list[str]) -> None:
        self._name, self._calls = name, calls

    def __getattr__(self, attribute: str) -> "LinregPlaceholder":
        if attribute.startswith("_"):
            raise AttributeError(attribute)
        return LinregPlaceholder(f"{self._name}.{attribute}", self._calls)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        if len(args) == 1 and isinstance(args[0], FunctionType):
            return args[0]  # a decorator, such as @checked
        if ".plot_" not in self._name and ".animate_" not in self._name:
            self._calls.append(self._name)
        return self

    def __format__(self, format_spec: str) -> str:
        return self._name

    def absorb_operation(self, *operands: Any) -> "LinregPlaceholder":
        return self

    # A function may print or assert how its own result compares with linreg's.
    __sub__ = __rsub__ = __abs__ = __round__ = __lt__ = __le__ = absorb_operation


def ignore_call(*args: Any, **kwargs: Any) -> None:
    pass


def create_short_sleep(timeout: float) -> Callable[[float], None]:
    """A time.sleep that returns at once. A pause longer than `timeout` still blocks."""
    original_sleep = time.sleep
    return lambda seconds: original_sleep(seconds if seconds >= timeout else 0)


@contextmanager
def replace_item(mapping: dict[str, Any], key: str, value: Any) -> Iterator[None]:
    """Set mapping[key] during the block, and then restore or remove it."""
    original = {key: mapping[key]} if key in mapping else {}
    mapping[key] = value
    try:
        yield
    finally:
        mapping.pop(key, None)
        mapping.update(original)
