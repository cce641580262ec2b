"""Load a submission, and its helper modules, by running only a slice of each."""

import ast
import builtins
import io
import sys
import time
import warnings
from collections.abc import Collection, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from importlib.machinery import PathFinder
from pathlib import Path
from types import ModuleType
from typing import Any

from .bindings import Bindings
from .cases import HOMEWORK_NAMES
from .cells import read_cells
from .guards import INTERRUPTIONS, STUDENT_ERRORS, guard_execution
from .imports import Importer
from .parsing import ParsedFile, SkippedCode
from .placeholders import create_short_sleep, ignore_call, replace_item
from .report import format_error
from .slicing import compute_slice, generate_nodes
from .statements import Statement, collect_statements, compile_node
from .watchdog import TaskAborted, Watchdog

PACKAGE_NAME = "submission"  # the line limit counts lines in modules with this package
MAX_STATEMENT_LINES = 200_000  # a top-level statement is stopped after this many

Namespace = dict[str, Any]


class Submission:
    """A student's file. `patches` undoes its changes to this process when it closes."""

    def __init__(self, path: Path, watchdog: Watchdog, patches: ExitStack) -> None:
        self.path, self.watchdog, self.patches = path, watchdog, patches
        self.importer = Importer(watchdog, self.find_helper, patches)
        self.skipped: list[SkippedCode] = []
        self.written_modules: dict[str, str] = {}
        self.helpers: dict[str, ModuleType] = {}
        self.bindings = self.analyze_cells(read_cells(path), is_main=True)

    def analyze_cells(self, cells: dict[str, str], is_main: bool) -> Bindings:
        parsed = ParsedFile(cells, is_main)
        statements = collect_statements(parsed)
        self.skipped += parsed.skipped
        self.written_modules |= parsed.written_modules
        return Bindings(statements, self.importer.exports)

    def load_functions(self, final_names: Collection[str]) -> Namespace:
        """Define the ten functions in a new namespace, and return that."""
        self.helpers.clear()
        namespace = vars(self.create_module("__main__", self.path))
        self.run_slice(self.bindings, HOMEWORK_NAMES, namespace, final_names)
        return namespace

    def find_helper(self, name: str) -> ModuleType | None:
        """The student's own module of this name, unless one is also installed."""
        if name in self.helpers:
            return self.helpers[name]
        paths = [self.path.with_name(name + suffix) for suffix in (".py", ".ipynb")]
        path = next(filter(Path.is_file, paths), None)
        if name in self.written_modules:
            cells = {f"{name}.py": self.written_modules[name]}
        elif path and not is_installed(name, self.path.parent):
            cells = read_cells(path)
        else:
            return None
        bindings = self.analyze_cells(cells, is_main=False)
        module = self.create_module(f"{PACKAGE_NAME}.{name}", path or paths[0])
        self.patches.enter_context(replace_item(sys.modules, module.__name__, module))
        requested_names = set()

        def load_attribute(attribute: str) -> Any:
            if attribute not in requested_names and not attribute.startswith("__"):
                requested_names.add(attribute)
                self.run_slice(bindings, [attribute], vars(module), [attribute])
            if attribute not in vars(module):
                raise AttributeError(f"module {name!r} has no attribute {attribute!r}")
            return vars(module)[attribute]

        module.__getattr__ = load_attribute  # Python calls it for a missing attribute
        return self.helpers.setdefault(name, module)

    def create_module(self, name: str, path: Path) -> ModuleType:
        module = ModuleType(name)
        module.__package__, module.__file__ = PACKAGE_NAME, str(path)
        module.__builtins__ = {
            **vars(builtins),
            "__import__": self.importer.import_module,
            "display": ignore_call,  # a notebook has it without an import
            "input": lambda *args: builtins.input(*args),  # guard_execution replaces it
        }
        return module

    def run_slice(
        self,
        bindings: Bindings,
        names: Iterable[str],
        namespace: Namespace,
        final_names: Collection[str],
    ) -> None:
        selected = compute_slice(bindings, names, final_names)
        for statement, node in generate_nodes(selected):
            if problem := self.run_node(node, statement, namespace):
                reason = f"{statement.location} {problem}"
                source = ast.unparse(node)
                self.skipped.append(
                    SkippedCode(source, reason, position=statement.position)
                )

    def run_node(
        self, node: ast.stmt, statement: Statement, namespace: Namespace
    ) -> str:
        """Run one top-level statement, and say what went wrong, if anything."""
        try:
            with (
                self.watchdog.run_task(statement.location),
                guard_execution(PACKAGE_NAME, MAX_STATEMENT_LINES, io.StringIO()),
            ):
                exec(compile_node(node, statement.cell_name), namespace)
        except TaskAborted as error:
            return str(error)
        except STUDENT_ERRORS as error:
            if type(error) in INTERRUPTIONS:
                return INTERRUPTIONS[type(error)][1]
            return f"raised {format_error(error)}"
        return ""


@contextmanager
def open_submission(path: Path, watchdog: Watchdog) -> Iterator[Submission]:
    """Parse the file, and prepare this process to run code from it."""
    # The project's directories would hide the student's own homework.py, for example.
    project_directories = {*map(str, Path(__file__).resolve().parents[1:3])}
    import_path = [entry for entry in sys.path if entry not in project_directories]
    with ExitStack() as patches:
        for module, name, value in [
            (sys, "path", [*import_path, str(path.parent)]),
            (sys, "argv", [str(path)]),
            (sys, "dont_write_bytecode", True),
            (time, "sleep", create_short_sleep(watchdog.timeout)),
        ]:
            patches.enter_context(replace_item(vars(module), name, value))
        patches.enter_context(warnings.catch_warnings())
        warnings.simplefilter("ignore")  # even if PYTHONWARNINGS makes them errors
        yield Submission(path, watchdog, patches)


def is_installed(name: str, directory: Path) -> bool:
    """Whether Python finds a module outside the submission's directory."""
    spec = PathFinder.find_spec(name, [p for p in sys.path if p != str(directory)])
    return name in sys.stdlib_module_names or bool(spec and spec.origin)
