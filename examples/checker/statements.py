"""Find the global names that each statement binds, modifies and reads.

The names come from its bytecode. The syntax tree would not distinguish a function's
local X from the global X of the scratch code.
"""

import __future__

import ast
import dis
import inspect
import sys
from collections.abc import Callable, Iterator
from copy import copy
from types import CodeType

from .parsing import ParsedFile, describe_syntax_error

COMPOUND_TYPES = ast.If, ast.For, ast.While, ast.With, ast.Try
LOOP_TYPES = ast.For, ast.While
BLOCK_FIELDS = "body", "orelse", "finalbody"
COMPREHENSION_NAMES = "<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>"
MUTATING_METHODS = {
    *("append", "extend", "insert", "remove", "pop", "clear", "sort", "reverse"),
    *("add", "discard", "update", "setdefault", "fill"),
    *("start", "reset", "add_argument", "set_defaults"),
}
# State that has no variable is given a name, so that it is sliced like one.
IMPORT_PATH, DIRECTORIES = "<import path>", "<directories>"
STATE_BY_CALL = {
    "sys.path.append": IMPORT_PATH,
    "sys.path.insert": IMPORT_PATH,
    "os.makedirs": DIRECTORIES,
    "os.mkdir": DIRECTORIES,
}


class Statement:
    """A simple statement, a definition, or the header of a compound statement.

    position        the index of the top-level statement that it is, or is inside
    parent          the statement whose block it is in, if any
    prerequisites   the statements that decide whether it runs
    binds           the names that it assigns
    modifies        the names whose objects it changes, as in SETTINGS["half"] = 0.5
    reads           the names that it reads when it runs
    deferred_reads  the names that its functions read when they are called
    deferred_writes the names that its functions assign or modify when they are called
    """

    def __init__(
        self, node: ast.stmt, cell_name: str, position: int, parent: "Statement | None"
    ) -> None:
        self.node, self.cell_name = node, cell_name
        self.position, self.parent = position, parent
        self.location = f"line {node.lineno} of {cell_name}"
        self.prerequisites = [parent] if parent else []
        self.binds: set[str] = set()
        self.modifies: set[str] = set()
        self.reads: set[str] = set()
        self.deferred_reads: set[str] = set()
        self.deferred_writes: set[str] = set()
        if isinstance(node, ast.Break | ast.Continue):
            return
        header = filter_blocks(node, lambda child: None)
        self.add_names(compile_node(header, cell_name), is_deferred=False)
        modified_names = {*find_modified_names(header)}
        self.modifies = modified_names & self.reads
        self.deferred_writes |= modified_names & self.deferred_reads
        self.add_implicit_names()

    def add_implicit_names(self) -> None:
        match self.node:
            case ast.Import([ast.alias(module)]) | ast.ImportFrom(module):
                if module not in {*sys.stdlib_module_names, "linreg"}:
                    self.reads.add(IMPORT_PATH)
            case ast.Expr(ast.Call(function)) if ast.unparse(function) in STATE_BY_CALL:
                self.modifies = {STATE_BY_CALL[ast.unparse(function)]}
        if "open" in self.deferred_reads:
            self.deferred_reads.add(DIRECTORIES)

    def add_names(self, code: CodeType, is_deferred: bool) -> None:
        for instruction in dis.get_instructions(code):
            operation, name = instruction.opname, instruction.argval
            if operation in ("LOAD_NAME", "LOAD_GLOBAL"):
                (self.deferred_reads if is_deferred else self.reads).add(name)
            elif operation == "STORE_GLOBAL":
                (self.deferred_writes if is_deferred else self.binds).add(name)
            elif operation == "STORE_NAME" and code.co_name == "<module>":
                self.binds.add(name)
        for nested in code.co_consts:
            if isinstance(nested, CodeType):
                self.add_names(nested, is_deferred or is_function_code(nested))


def collect_statements(parsed: ParsedFile) -> list[Statement]:
    """List every statement in file order. One that cannot compile is skipped."""
    statements: list[Statement] = []
    for position, (node, cell_name) in enumerate(parsed.nodes):
        try:
            statements += expand_node(node, cell_name, position, parent=None)
        except SyntaxError as error:
            skipped = describe_syntax_error(ast.unparse(node), error, cell_name)
            parsed.skipped.append(skipped)
    return statements


def expand_node(
    node: ast.stmt, cell_name: str, position: int, parent: Statement | None
) -> list[Statement]:
    """Return the statement for `node`, followed by all those inside its blocks."""
    statement = Statement(node, cell_name, position, parent)
    first_block, *other_blocks = [
        [
            s
            for child in block
            for s in expand_node(child, cell_name, position, statement)
        ]
        for block in get_blocks(node)
    ] or [[]]
    other_statements = [s for block in other_blocks for s in block]
    if isinstance(node, ast.Try):  # an import in the body may raise an error
        tested = [s for s in first_block if not is_bare_call(s.node)]
        for other in other_statements:
            other.prerequisites += tested
    if isinstance(node, LOOP_TYPES):
        statement.prerequisites += [
            s for s in first_block if isinstance(s.node, ast.Break | ast.Continue)
        ]
    return [statement, *first_block, *other_statements]


def is_bare_call(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Call)


def get_blocks(node: ast.stmt) -> list[list[ast.stmt]]:
    """The blocks of a compound statement, starting with its body."""
    if not isinstance(node, COMPOUND_TYPES):
        return []
    blocks = [getattr(node, field, []) for field in BLOCK_FIELDS]
    return blocks + [handler.body for handler in getattr(node, "handlers", [])]


def filter_blocks(
    node: ast.AST, transform: Callable[[ast.stmt], ast.stmt | None]
) -> ast.AST:
    """Copy a compound statement, and transform or remove each one in its blocks."""
    if not isinstance(node, (*COMPOUND_TYPES, ast.ExceptHandler)):
        return node
    node = copy(node)
    for field in BLOCK_FIELDS:
        if block := getattr(node, field, []):
            placeholder = ast.copy_location(ast.Pass(), node)
            setattr(
                node, field, [*filter(None, map(transform, block))] or [placeholder]
            )
    if isinstance(node, ast.Try):
        node.handlers = [filter_blocks(h, transform) for h in node.handlers]
    return node


def compile_node(node: ast.stmt, cell_name: str) -> CodeType:
    """Compile one statement, so that its type annotations are never evaluated."""
    flags = __future__.annotations.compiler_flag
    return compile(ast.Module([node], []), cell_name, "exec", flags, optimize=0)


def is_function_code(code: CodeType) -> bool:
    """Whether it runs only when called, unlike a class body or a comprehension."""
    is_class_body = not code.co_flags & inspect.CO_OPTIMIZED
    return not is_class_body and code.co_name not in COMPREHENSION_NAMES


def find_modified_names(tree: ast.AST) -> Iterator[str]:
    """Yield the a of each a[i] = b, a.b = c and a.append(b)."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute | ast.Subscript):
            is_mutating_method = getattr(node, "attr", "") in MUTATING_METHODS
            if is_mutating_method or not isinstance(node.ctx, ast.Load):
                yield get_root_name(node)


def get_root_name(node: ast.AST) -> str:
    """The a of a.b[i].c, or an empty string if `node` has some other form."""
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""
