"""Real copies of the project, in which a student has rewritten some bodies."""

import ast
import atexit
import compileall
import os
import shutil
import subprocess
import sys
import tempfile
import textwrap
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from py_compile import PycInvalidationMode
from queue import Empty, SimpleQueue
from unittest.mock import patch

from ..support import ROOT

# Every function of the reading path, and the name of its file.
FILE_NAMES = {
    node.name: file.name
    for file in sorted(ROOT.glob("linreg/[a-z]*.py"))
    for node in ast.parse(file.read_text(encoding="utf-8")).body
    if isinstance(node, ast.FunctionDef)
}
CHECK_SCRIPT = Path("examples", "check_formulas.py")
CHECKER = Path("examples", "checker")

idle_copies = SimpleQueue()  # of the project, for reuse by any thread


def create_project_copy():
    """Copy linreg and its checker, with bytecode that an edit always invalidates."""
    temporary_directory = tempfile.TemporaryDirectory()
    atexit.register(temporary_directory.cleanup)
    directory = Path(temporary_directory.name).resolve()
    ignore = shutil.ignore_patterns("__pycache__")
    for package in "linreg", CHECKER:
        shutil.copytree(ROOT / package, directory / package, ignore=ignore)
    mode = PycInvalidationMode.CHECKED_HASH
    compileall.compile_dir(directory, quiet=1, invalidation_mode=mode)
    shutil.copy(ROOT / CHECK_SCRIPT, directory / CHECK_SCRIPT)
    return directory


@contextmanager
def copy_project(**bodies):
    """Yield a directory with linreg and its checker, and these function bodies.

    Only the files of the reading path may be edited, as only those are restored.
    """
    try:
        directory = idle_copies.get_nowait()
    except Empty:
        directory = create_project_copy()
    try:
        for function_name, body in bodies.items():
            file = directory / "linreg" / FILE_NAMES[function_name]
            source = replace_body(file.read_text(encoding="utf-8"), function_name, body)
            file.write_text(source, encoding="utf-8")
        yield directory
    finally:
        for name in {*FILE_NAMES.values()}:
            shutil.copy(ROOT / "linreg" / name, directory / "linreg" / name)
        idle_copies.put(directory)


def find_function(source, function_name):
    nodes = ast.parse(source).body
    [function] = [node for node in nodes if getattr(node, "name", "") == function_name]
    return function


def replace_body(source, function_name, body):
    """Replace the lines below a function's docstring."""
    function, lines = find_function(source, function_name), source.splitlines()
    indented_body = textwrap.indent(textwrap.dedent(body), "    ")
    lines[function.body[0].end_lineno : function.end_lineno] = [indented_body]
    return "\n".join(lines) + "\n"


def replace_text(file, old, new):
    """Replace text that occurs in the file exactly once."""
    before, after = file.read_text(encoding="utf-8").split(old)
    file.write_text(before + new + after, encoding="utf-8")


@contextmanager
def import_edited_package(**bodies):
    """Yield a copy of linreg with these function bodies, imported."""
    with copy_project(**bodies) as directory, patch.dict(sys.modules):
        spec = spec_from_file_location("edited", directory / "linreg" / "__init__.py")
        package = sys.modules["edited"] = module_from_spec(spec)
        spec.loader.exec_module(package)
        yield package


def run_python(directory, *arguments):
    """Return a new interpreter's exit status, and all of its output."""
    process = subprocess.run(
        [sys.executable, "-S", "-X", "utf8", *arguments],
        cwd=directory,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    return process.returncode, process.stdout


def starmap_in_parallel(function, argument_tuples):
    """Call `function` on each tuple, with as many subprocesses at once as cores."""
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(lambda arguments: function(*arguments), argument_tuples))
