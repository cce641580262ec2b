"""Read a submission as cells of Python statements. A .py file is a single cell."""

import ast
import json
import re
import textwrap
import tokenize
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

# IPython's own syntax: %magic, !command, name = !command, name?, ?name and pip install
is_ipython_line = re.compile(
    r"\s*(([\w, ]+=\s*)?[%!?]|[\w.]+\?+\s*$|(pip|conda|cd) )"
).match
is_definition = re.compile(r"(def|class|import|from) |@").match
is_top_level = re.compile(r"[^\s#]").match


class InvalidCode(NamedTuple):
    source: str
    error: SyntaxError


def read_cells(path: Path) -> dict[str, str]:
    """Return the source of each code cell, by the name that reports call it."""
    if path.suffix.lower() == ".py":
        with tokenize.open(path) as file:
            return {path.name: file.read()}
    cells = json.loads(path.read_bytes())["cells"]
    sources = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    return {
        f"code cell {number}": textwrap.dedent(source)
        for number, source in enumerate(sources, start=1)
    }


def parse_cell(source: str) -> Iterator[ast.stmt | InvalidCode]:
    """Yield a cell's statements. After a syntax error, resume at a definition."""
    lines = source.replace("\0", " ").split("\n")
    start = 0
    while start < len(lines):
        statements, end, error = parse_longest_prefix(lines, start)
        yield from statements
        if error is None:
            return
        later = range(end + 1, len(lines))
        starts = (i for i in later if is_definition(lines[i]))
        start = next(starts, len(lines))
        yield InvalidCode("\n".join(lines[end:start]), error)


def parse_longest_prefix(
    lines: list[str], start: int
) -> tuple[list[ast.stmt], int, SyntaxError | None]:
    """Return the statements before the first error, their end, and that error."""
    end, first_error = len(lines), None
    while True:
        try:
            return parse_lines(lines, start, end), end, first_error
        except SyntaxError as error:
            first_error = first_error or error
            earlier = reversed(range(start, min(error.lineno or end, end)))
            end = next((i for i in earlier if is_top_level(lines[i])), start)


def parse_lines(lines: list[str], start: int, end: int) -> list[ast.stmt]:
    """Parse lines[start:end], with `pass` for each that only IPython accepts."""
    while True:
        try:
            return ast.parse("\n" * start + "\n".join(lines[start:end])).body
        except SyntaxError as error:
            index = min(error.lineno or end, end) - 1
            if not is_ipython_line(lines[index]):
                raise
            lines[index] = re.sub(r"\S.*", "pass", lines[index])


def is_stub(definition: ast.FunctionDef) -> bool:
    """Whether a body holds only a docstring, pass, ... or raise NotImplementedError."""
    return all(
        isinstance(statement, ast.Pass)
        or (
            isinstance(statement, ast.Expr)
            and isinstance(statement.value, ast.Constant)
        )
        or ast.unparse(statement).startswith("raise NotImplementedError")
        for statement in definition.body
    )
