"""Parse cells into top-level statements. A syntax error loses only one of them."""

import ast
import linecache
import re
import textwrap
from collections.abc import Iterator
from typing import NamedTuple

from . import magics
from .cases import HOMEWORK_NAMES

find_definitions = re.compile(rf"(?m)^def +({'|'.join(HOMEWORK_NAMES)})\b").findall
starts_statement = re.compile(r"(?!(else|elif|except|finally)\b)[^\s#)\]}]").match
is_unfinished = re.compile(r"never closed|unterminated triple|unexpected EOF").search
is_main_guard = re.compile(r"__name__ == '__main__'|'__main__' == __name__").fullmatch


class SkippedCode(NamedTuple):
    """Code that cannot be run. A report names it if it may explain a failure."""

    source: str
    reason: str  # a sentence without its full stop, which starts with the location
    is_invalid: bool = False
    position: int | None = None  # among the top-level statements, if it failed to run


class ParsedFile:
    """A script or notebook as Python statements.

    nodes            each top-level statement, with the name of its cell
    skipped          the code that is not among them
    written_modules  the source of each module that %%writefile would create
    """

    def __init__(self, cells: dict[str, str], is_main: bool) -> None:
        self.nodes: list[tuple[ast.stmt, str]] = []
        self.skipped: list[SkippedCode] = []
        self.written_modules: dict[str, str] = {}
        self.is_main = is_main
        for cell_name, source in cells.items():
            self.add_cell(cell_name, magics.PROMPT.sub("", source))
        if not any(
            getattr(node, "name", "") in HOMEWORK_NAMES for node, _ in self.nodes
        ):
            # The notebook may write the homework to a file, and then check that file.
            for name, source in [*self.written_modules.items()]:
                if find_definitions(source):
                    self.add_cell(f"{name}.py", source)

    def add_cell(self, cell_name: str, source: str) -> None:
        # This lets a traceback quote the cell's lines.
        linecache.cache[cell_name] = len(source), None, source.split("\n"), cell_name
        if magic := magics.match_cell_magic(source):
            line_number = magic[0].count("\n") + 1
            body = "\n" * (line_number - 1) + textwrap.dedent(source[magic.end() :])
            if magic[2] in magics.PYTHON_MAGICS:
                self.add_cell(cell_name, body)
            else:
                self.skip_cell(magic[1], body, f"line {line_number} of {cell_name}")
            return
        for item in parse_statements(source.split("\n"), cell_name):
            if isinstance(item, SkippedCode):
                self.skipped.append(item)
                for name in find_definitions(item.source):  # it counts as unwritten
                    self.add_node(ast.parse(f"def {name}(): pass").body[0], cell_name)
            else:
                self.add_node(item, cell_name)

    def skip_cell(self, magic: str, body: str, location: str) -> None:
        reason = f"{location} is {magic.strip()}, so the rest of that cell was not run"
        self.skipped.append(SkippedCode(body, reason))
        if match := magics.match_written_module(magic):
            is_appended, name = match.groups()
            start = self.written_modules.get(name, "") if is_appended else ""
            self.written_modules[name] = start + body

    def add_node(self, node: ast.stmt, cell_name: str) -> None:
        if isinstance(node, ast.If) and is_main_guard(ast.unparse(node.test)):
            for child in node.body if self.is_main else node.orelse:
                self.add_node(child, cell_name)
        elif magic := magics.restore_exported_magic(node):
            self.add_cell(f"the magic in line {node.lineno} of {cell_name}", magic)
        else:
            self.nodes.append((node, cell_name))


def parse_statements(
    lines: list[str], cell_name: str
) -> Iterator[ast.stmt | SkippedCode]:
    """Yield a cell's statements. After a syntax error, resume at the next one."""
    try:
        yield from ast.parse("\n".join(lines)).body
        return
    except SyntaxError:
        start = 0
    while start < len(lines):
        end, result = parse_next_statement(lines, start)
        if isinstance(result, SyntaxError):
            yield describe_syntax_error("\n".join(lines[start:end]), result, cell_name)
        else:
            yield from result
        start = end


def parse_next_statement(
    lines: list[str], start: int
) -> tuple[int, list[ast.stmt] | SyntaxError]:
    """Return the end of the statement at lines[start], and its nodes or its error.

    A line that is not indented may be inside a string or brackets. So the statement is
    extended while it is unfinished. If that does not make it valid, the string or
    bracket was never meant to stay open, and the statement ends at the first such line.
    """
    first_result = None
    for end in find_possible_ends(lines, start):
        try:
            return end, parse_lines(lines[start:end], start)
        except SyntaxError as error:
            if "unicode error" in error.msg:  # a whole string, with an invalid escape
                return end, error
            first_result = first_result or (end, error)
            if not is_unfinished(error.msg):
                break
    return first_result


def find_possible_ends(lines: list[str], start: int) -> Iterator[int]:
    """Yield the index of each later line that could start a top-level statement."""
    is_decorator = lines[start].startswith("@")
    for index in range(start + 1, len(lines)):
        if starts_statement(lines[index]) and not lines[index - 1].endswith("\\"):
            if not is_decorator:
                yield index
            is_decorator = lines[index].startswith("@")
    yield len(lines)


def parse_lines(lines: list[str], line_offset: int) -> list[ast.stmt]:
    """Parse lines, and translate each one that only IPython accepts."""
    while True:
        try:
            return ast.parse("\n" * line_offset + "\n".join(lines)).body
        except SyntaxError as error:
            index = (error.lineno or 0) - line_offset - 1
            if index not in range(len(lines)) or not magics.translate_line(
                lines, index
            ):
                raise


def describe_syntax_error(
    source: str, error: SyntaxError, cell_name: str
) -> SkippedCode:
    reason = f"line {error.lineno} of {cell_name} has a syntax error ({error.msg})"
    return SkippedCode(source, reason, is_invalid=True)
