"""Decide which statements give a name its value, when several of them assign it.

Scratch code often reuses a name, as in `cost = cost(X, y, theta)` or `sum = 0`. So by
default, a name means what its user was written against:

- One of the ten is its last definition with a fitting number of parameters.
- Any other function, class or module is rebound only by a definition or, above its
  user, by an import.
- A variable is what was assigned above its user, or else first below it.

A later line may be a correction instead. So a name in `final_names` has the value that
it has at the end of the file, as in Python, except that data never replace a function.
"""

import ast
import builtins
from collections import defaultdict
from collections.abc import Callable, Collection
from itertools import takewhile

from .cases import CASES, HOMEWORK_NAMES
from .statements import Statement, get_root_name

# A star import from these replaces built-in functions, such as sum, and those of math.
ARRAY_MODULES = "numpy", "pylab"
# An expression of any other type is data.
FUNCTION_EXPRESSIONS = (
    ast.Name,
    ast.Attribute,
    ast.Subscript,
    ast.Call,
    ast.IfExp,
    ast.Tuple,
)


class Bindings:
    """The statements that write each name.

    `exports` says whether a star import supplies a name, or None if it cannot tell.
    """

    def __init__(
        self,
        statements: list[Statement],
        exports: Callable[[Statement, str], bool | None],
    ) -> None:
        self.statements, self.exports = statements, exports
        self.star_imports = [s for s in statements if is_star_import(s)]
        self.writers: dict[str, list[Statement]] = defaultdict(list)
        side_effects: dict[str, set[str]] = {}  # of calling each helper function
        for statement in statements:
            names = statement.binds | statement.modifies
            names = names.union(*(side_effects.get(n, ()) for n in statement.reads))
            for name in names:
                self.writers[name].append(statement)
            for name in statement.binds - {*HOMEWORK_NAMES}:
                side_effects[name] = statement.deferred_writes

    def resolve(
        self, name: str, user: Statement | None, final_names: Collection[str] = ()
    ) -> list[Statement]:
        """The writers for a function that `user` defines. None is the file's end."""
        if name in final_names:
            return self.find_final_writers(name, user)
        if name in HOMEWORK_NAMES:
            return self.find_homework_writers(name)
        writers = self.get_writers(name)
        above = [s for s in writers if is_above(s, user)]
        if any(self.get_function(s, name) for s in writers if s not in above):
            functions = [s for s in writers if s in above or not is_import(s)]
            return take_last_binding(functions, name)
        if above or hasattr(builtins, name):
            return take_last_binding(above, name)
        return take_first_binding(writers) or self.find_star_import(name)

    def resolve_immediate(self, name: str, user: Statement) -> list[Statement]:
        """The writers for a name that `user` reads as soon as it runs."""
        above = [s for s in self.get_writers(name) if is_above(s, user)]
        if above or hasattr(builtins, name):
            return take_last_binding(above, name)
        return self.find_star_import(name)

    def find_homework_writers(self, name: str) -> list[Statement]:
        writers = self.get_writers(name)
        definitions = self.find_definitions(name)
        if not definitions:
            is_absent = not any(
                name in s.binds and is_stub(s) for s in self.writers[name]
            )
            return take_first_binding(writers) or (
                self.find_star_import(name) if is_absent else []
            )
        argument_count = len(CASES[name][0].arguments)
        fitting = [
            s
            for s in definitions
            if accepts(self.get_function(s, name), argument_count)
        ]
        selected = [
            s for s in writers if s in (fitting or definitions) or name not in s.binds
        ]
        return take_last_binding(selected, name)

    def find_final_writers(self, name: str, user: Statement | None) -> list[Statement]:
        writers = {*self.get_writers(name)}
        if name in HOMEWORK_NAMES:
            writers |= {s for s in self.writers[name] if self.is_alias(s)}
        else:
            writers |= {s for s in self.writers[name] if is_assignment_without_call(s)}
            writers |= {
                s
                for s in self.star_imports
                if s.node.module in ARRAY_MODULES
                and is_above(s, user)
                and self.exports(s, name) is not False
            }
        in_order = [s for s in self.statements if s in writers]
        return take_last_binding(in_order, name) or self.resolve(name, user)

    def find_star_import(self, name: str) -> list[Statement]:
        """The last one that supplies `name`, or else any whose module is missing."""
        unknown = []
        for statement in reversed(self.star_imports):
            is_exported = self.exports(statement, name)
            if is_exported:
                return [statement]
            if is_exported is None:
                unknown.append(statement)
        return unknown

    def get_writers(self, name: str) -> list[Statement]:
        """The statements that write `name`, except data that replace a function."""
        writers = self.writers[name]
        if name in HOMEWORK_NAMES:
            writers = [s for s in writers if not is_stub(s)]
            if not self.find_definitions(name):
                return [s for s in writers if may_bind_function(s, name)]
        definitions = [
            s
            for s in writers
            if name in s.binds and (is_import(s) or self.get_function(s, name))
        ]
        if not definitions and not hasattr(builtins, name):
            return writers
        return [s for s in writers if s in definitions or sets_attribute(s, name)]

    def find_definitions(self, name: str) -> list[Statement]:
        """The statements that bind `name` to a function written in this file."""
        return [
            s
            for s in self.writers[name]
            if self.get_function(s, name) and not is_stub(s)
        ]

    def get_function(self, statement: Statement, name: str) -> ast.AST | None:
        """The def, class or lambda that `statement` binds to `name`, if any."""
        node = statement.node
        if name not in statement.binds:
            return None
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            return node
        value = get_assigned_value(statement)
        if isinstance(value, ast.Name):  # cost = my_cost
            above = [
                s for s in self.writers[value.id] if s.position < statement.position
            ]
            return self.get_function(above[-1], value.id) if above else None
        return value if isinstance(value, ast.Lambda) else None

    def is_alias(self, statement: Statement) -> bool:
        """Whether it is like dot = np.dot, and not like cost = costs[-1]."""
        root = get_root_name(get_assigned_value(statement))
        return any(
            is_import(s) or self.get_function(s, root) for s in self.writers[root]
        )


def take_last_binding(writers: list[Statement], name: str) -> list[Statement]:
    """The last writer that is certain to replace the value, and all those after it."""
    starts = [i for i, s in enumerate(writers) if replaces_value(s, name)]
    return writers[max(starts, default=0) :]


def take_first_binding(writers: list[Statement]) -> list[Statement]:
    """The first writer, and any in the same compound statement, such as its else."""
    return [*takewhile(lambda s: s.position == writers[0].position, writers)]


def replaces_value(statement: Statement, name: str) -> bool:
    node = statement.node
    if isinstance(node, ast.Import) and any(not a.asname for a in node.names):
        return False  # import a.b and import a.c both add to the module a
    is_bound = name in statement.binds or is_star_import(statement)
    return is_bound and statement.parent is None


def is_above(statement: Statement, user: Statement | None) -> bool:
    """Whether it may run first. Inside a loop, so may a statement below `user`."""
    if user is None or statement.position < user.position:
        return True
    is_in_compound = statement.parent or user.parent
    return statement.position == user.position and bool(is_in_compound)


def is_import(statement: Statement) -> bool:
    return isinstance(statement.node, ast.Import | ast.ImportFrom)


def is_star_import(statement: Statement) -> bool:
    return is_import(statement) and statement.node.names[0].name == "*"


def get_assigned_value(statement: Statement) -> ast.expr | None:
    node = statement.node
    return node.value if isinstance(node, ast.Assign | ast.AnnAssign) else None


def may_bind_function(statement: Statement, name: str) -> bool:
    """Whether it is an import, or an assignment such as cost = make_cost()."""
    if name not in statement.binds or name in statement.reads:
        return False
    value = get_assigned_value(statement)
    return is_import(statement) or isinstance(value, FUNCTION_EXPRESSIONS)


def is_assignment_without_call(statement: Statement) -> bool:
    value = get_assigned_value(statement)
    if value is None or statement.parent or not statement.binds:
        return False
    return not any(isinstance(node, ast.Call) for node in ast.walk(value))


def sets_attribute(statement: Statement, name: str) -> bool:
    """Whether it is like cost.call_count = 0."""
    targets = getattr(statement.node, "targets", [])
    return any(
        isinstance(t, ast.Attribute) and get_root_name(t) == name for t in targets
    )


def accepts(function: ast.AST, argument_count: int) -> bool:
    """Whether a def or lambda can be called with this many arguments."""
    if isinstance(function, ast.ClassDef):
        return False
    parameters = function.args
    positional_count = len(parameters.posonlyargs + parameters.args)
    if argument_count < positional_count - len(parameters.defaults):
        return False
    max_count = positional_count + len(parameters.kwonlyargs)
    return argument_count <= max_count or bool(parameters.vararg)


def is_stub(statement: Statement) -> bool:
    """Whether it is a def with only a docstring, pass, ... or NotImplementedError."""
    return isinstance(statement.node, ast.FunctionDef) and all(
        isinstance(node, ast.Pass)
        or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
        or (isinstance(node, ast.Raise) and "NotImplementedError" in ast.unparse(node))
        for node in statement.node.body
    )
