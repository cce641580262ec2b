"""Carry out a submission's imports, and record any that the computer cannot do."""

import builtins
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from typing import Any

from .placeholders import LinregPlaceholder, ignore_call, replace_item
from .report import format_error
from .statements import Statement
from .syntax import is_run_magic
from .watchdog import TaskAborted, Watchdog

# These are the slow part of a figure that a function draws, as in an animation.
PYPLOT_OUTPUT_FUNCTIONS = "show", "pause", "draw", "savefig"


class Importer:
    """The __import__ function of a submission, and a record of what it imported.

    package_names  the packages that have been imported
    errors         why each module that was needed could not be imported
    linreg_calls   the names of the linreg functions that have been called
    """

    def __init__(
        self, watchdog: Watchdog, find_helper: Callable[[str], Any], patches: ExitStack
    ) -> None:
        self.watchdog, self.find_helper, self.patches = watchdog, find_helper, patches
        self.package_names: set[str] = set()
        self.errors: dict[str, str] = {}
        self.linreg_calls: list[str] = []
        self.linreg = LinregPlaceholder("linreg", self.linreg_calls)
        patches.enter_context(replace_item(sys.modules, "linreg", self.linreg))

    def import_module(
        self,
        name: str,
        globals: Any = None,
        locals: Any = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> Any:
        if level > 0:  # %run is translated to this
            if helper := self.find_helper(name):
                return helper
            raise ImportError("a relative import works only inside a package")
        try:
            return self.load_module(name, fromlist or ())
        except Exception as error:
            is_aborted = isinstance(error, TaskAborted)
            problem = str(error) if is_aborted else f"raised {format_error(error)}"
            self.errors[name] = f"importing {name} {problem}"
            if isinstance(error, ImportError):
                raise
            raise ImportError(self.errors[name]) from error

    def load_module(self, name: str, fromlist: Sequence[str]) -> Any:
        if name.partition(".")[0] == "linreg":
            return self.linreg
        if helper := self.find_helper(name):
            return helper
        if name not in sys.modules or not {*fromlist} <= {*dir(sys.modules[name])}:
            self.import_package(name, fromlist)
        self.package_names.add(name.partition(".")[0])
        self.disable_pyplot_output()
        return builtins.__import__(name, fromlist=fromlist)

    def import_package(self, name: str, fromlist: Sequence[str]) -> None:
        """Import with a longer timeout, and without the tracing that counts lines."""
        trace_function = sys.gettrace()
        sys.settrace(None)
        try:
            with self.watchdog.run_task(f"import {name}", is_import=True):
                builtins.__import__(name, fromlist=fromlist)
        finally:
            sys.settrace(trace_function)

    def disable_pyplot_output(self) -> None:
        pyplot = sys.modules.get("matplotlib.pyplot")
        for name in PYPLOT_OUTPUT_FUNCTIONS:
            if getattr(pyplot, name, ignore_call) is not ignore_call:
                self.patches.enter_context(
                    replace_item(vars(pyplot), name, ignore_call)
                )

    def exports(self, star_import: Statement, name: str) -> bool | None:
        """Whether the statement binds `name`, or None if its module cannot be found."""
        if is_run_magic(star_import):
            return hasattr(self.find_helper(star_import.node.module or ""), name)
        with suppress(Exception):
            module = self.load_module(star_import.node.module, ["*"])
            public_names = getattr(module, "__all__", [name])
            return name in public_names and hasattr(module, name)
        return None
