"""Run a submission one top-level statement at a time, and collect its functions.

A statement that fails is noted and skipped, so scratch code costs no points.
"""

import __future__

import ast
import builtins
import inspect
import io
import linecache
import re
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

from .cases import CASES, HOMEWORK_NAMES
from .faults import Fault
from .guards import INTERRUPTIONS, STUDENT_ERRORS, LineLimitExceeded, guard_execution
from .parsing import InvalidCode, is_stub, parse_cell, read_cells
from .report import format_error
from .watchdog import Watchdog

MODULE_NAME = "submission"  # not "__main__", so code under that condition does not run
MAX_STATEMENT_LINES = 200_000  # a top-level statement is stopped after this many


class Submission:
    """A student's file, after it has been run.

    namespace  its global variables
    notes      what went wrong outside the ten functions, and may matter
    faults     for each function that could not be loaded, the reason
    """

    def __init__(self, path: Path, watchdog: Watchdog) -> None:
        module = sys.modules[MODULE_NAME] = ModuleType(MODULE_NAME)
        module.__package__, module.__file__ = MODULE_NAME, str(path)
        self.namespace: dict[str, Any] = vars(module)
        self.notes: list[str] = []
        self.faults: dict[str, Fault] = {}
        self.watchdog = watchdog
        self.definitions: dict[str, Any] = {}  # each name's last function or module
        try:
            cells = read_cells(path)
        except (OSError, ValueError, SyntaxError, KeyError, TypeError) as error:
            note = f"cannot read the file ({format_error(error)}). Save it again"
            self.reject_functions(HOMEWORK_NAMES, "unreadable", note)
            return
        for cell_name, source in cells.items():
            self.run_cell(cell_name, source)
        self.restore_definitions()

    def reject_functions(self, names: list[str], status: str, note: str) -> None:
        self.notes.append(note)
        for name in names:
            self.faults[name] = Fault(status, f"{name} was not checked: {note}.")

    def reject_invalid_code(self, code: InvalidCode, cell_name: str) -> None:
        line_number, reason = code.error.lineno, code.error.msg
        note = f"line {line_number} of {cell_name} has a syntax error ({reason})"
        names = [n for n in HOMEWORK_NAMES if re.search(rf"\bdef\s+{n}\b", code.source)]
        self.reject_functions(names, "syntax error", note)

    def run_cell(self, cell_name: str, source: str) -> None:
        # This lets a traceback quote the cell's lines.
        linecache.cache[cell_name] = len(source), None, source.split("\n"), cell_name
        for statement in parse_cell(source):
            if isinstance(statement, InvalidCode):
                self.reject_invalid_code(statement, cell_name)
                continue
            is_function = isinstance(statement, ast.FunctionDef)
            if is_function and statement.name in HOMEWORK_NAMES and is_stub(statement):
                continue
            before = dict(self.namespace)
            self.run_statement(statement, cell_name)
            self.record_definitions(statement, before)

    def run_statement(self, statement: ast.stmt, cell_name: str) -> None:
        location = f"line {statement.lineno} of {cell_name}"
        if reason := self.watchdog.start_task(location):
            self.notes.append(f"{location} {reason}")
            return
        try:
            # With this flag, a type annotation is never evaluated.
            flags = __future__.annotations.compiler_flag
            code = compile(ast.Module([statement], []), cell_name, "exec", flags)
            with guard_execution(MODULE_NAME, MAX_STATEMENT_LINES, io.StringIO()):
                exec(code, self.namespace)
        except STUDENT_ERRORS as error:
            note = f"{location} raised {format_error(error)}"
            if isinstance(error, LineLimitExceeded):  # a long descent gets here too
                self.notes.append(f"{location} was stopped as a long or endless loop")
            elif type(error) in INTERRUPTIONS:
                self.notes.append(f"{location} {INTERRUPTIONS[type(error)][1]}")
            elif (name := getattr(statement, "name", "")) in HOMEWORK_NAMES:
                self.reject_functions([name], "cannot be defined", note)
            elif isinstance(error, (ImportError, SyntaxError)):  # may affect a function
                self.notes.append(note)

    def record_definitions(self, statement: ast.stmt, before: dict[str, Any]) -> None:
        """Record the functions and modules that `statement` bound to a name."""
        for name, value in self.namespace.items():
            is_definition = callable(value) or isinstance(value, ModuleType)
            if value is before.get(name) or not is_definition:
                continue
            if name not in HOMEWORK_NAMES or self.is_attempt(name, value, statement):
                self.definitions[name] = value

    def is_attempt(self, name: str, value: Any, statement: ast.stmt) -> bool:
        """Whether `value` is meant as the homework function, and is not an import.

        It replaces an earlier attempt only if it takes the same number of arguments.
        """
        is_own = getattr(value, "__module__", None) == MODULE_NAME
        if name not in self.definitions:
            return is_own or isinstance(statement, ast.Assign)  # such as dot = np.dot
        try:
            inspect.signature(value).bind(*CASES[name][0].arguments)
        except (TypeError, ValueError):
            return False
        return is_own

    def restore_definitions(self) -> None:
        """Undo scratch code that reuses a function's name: cost = 3, or sum = 0."""
        for name in list(self.namespace):
            if name in HOMEWORK_NAMES or callable(getattr(builtins, name, None)):
                del self.namespace[name]
        self.namespace.update(self.definitions)
