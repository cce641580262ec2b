"""Decide which statements give a name its value, when several of them assign it.

Scratch code often reuses a name, as in `cost = cost(X, y, theta)` or `sum = 0`. So by
default, a name means what its user was written against:

- One of the ten is its last definition with a fitting number of parameters.
- Any other function, class or module is rebound only by a definition or, above its
  user, by an import.
- A variable is what was assigned above its user, or else first below it.

A later line may be a correction instead. So a name in `final_names` has the value that
it has at the end of the file, as in Python, with two exceptions: data never replace one
of the ten, and a training loop below the name's user is not run.
"""

import ast
import builtins
from collections import defaultdict
from collections.abc import Callable, Collection
from itertools import takewhile

from .cases import CASES, HOMEWORK_NAMES
from .statements import Statement, get_root_name
from .syntax import (
    accepts,
    defines_method,
    get_assigned_value,
    is_assignment_without_call,
    is_driver,
    is_factory,
    is_import,
    is_run_magic,
    is_star_import,
    is_stub,
    may_assign_callable,
    sets_attribute,
)

# A star import from these replaces built-in functions, such as sum, and those of math.
ARRAY_MODULES = "numpy", "pylab"
WRAPPER_NAMES = "partial", "vectorize", "cache"  # these make a function from a function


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
            stubs = self.find_stubs(name)
            if writers or not stubs:
                return take_first_binding(writers) or self.find_star_import(name)
            scripts = filter(is_run_magic, self.star_imports)
            return [
                s for s in scripts if is_above(stubs[-1], s) and self.exports(s, name)
            ]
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
        writers |= {s for s in self.writers[name] if self.assigns_function(s, name)}
        if name not in HOMEWORK_NAMES:
            writers -= {*filter(self.runs_driver, writers)}
            writers |= {*self.resolve(name, user)}
            writers |= {s for s in self.writers[name] if is_setup_call(s, user)}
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
        for statement in reversed(self.star_imports if name.isidentifier() else []):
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
            # An unwritten function replaces an import above it, but not an attempt.
            stubs = self.find_stubs(name)
            writers = [
                s
                for s in writers
                if s not in stubs
                and not (stubs and is_import(s) and is_above(s, stubs[-1]))
            ]
            if not self.find_definitions(name):
                return [
                    s
                    for s in writers
                    if is_import(s)
                    or self.assigns_function(s, name)
                    or (not stubs and may_assign_callable(s, name))
                ]
        definitions = [
            s
            for s in writers
            if name in s.binds and (is_import(s) or self.get_function(s, name))
        ]
        if not definitions and not hasattr(builtins, name):
            direct = [s for s in writers if name in s.binds or not self.runs_driver(s)]
            return direct or writers
        # The except clause of an import may assign a fallback, such as None.
        positions = {s.position for s in definitions}
        return [
            s for s in writers if s.position in positions or sets_attribute(s, name)
        ]

    def find_stubs(self, name: str) -> list[Statement]:
        return [s for s in self.writers[name] if is_stub(s)]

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

    def find_own_functions(self, name: str) -> list[ast.AST]:
        return [*filter(None, (self.get_function(s, name) for s in self.writers[name]))]

    def assigns_function(self, statement: Statement, name: str) -> bool:
        value = get_assigned_value(statement)
        return name in statement.binds and self.may_be_function(value)

    def may_be_function(self, node: ast.AST | None) -> bool:
        """Whether it is like np.dot or partial(f, 2), and not like np.dot(X, y)."""
        match node:
            case ast.Lambda():
                return True
            case ast.Name(name):  # one with no writer may come from a star import
                is_imported = all(map(is_import, self.writers[name]))
                return is_imported or bool(self.find_own_functions(name))
            case ast.Attribute(value, method):
                return self.may_be_function(value) or self.has_own_method(value, method)
            case ast.Call(function) if ast.unparse(function).endswith(WRAPPER_NAMES):
                return True
            case ast.Call(args=[ast.Name(name)]) if not self.find_callees(node):
                return bool(self.find_own_functions(name))  # a decorator, such as jit
            case ast.Call():
                return any(map(is_factory, self.find_callees(node)))
            case ast.Tuple(parts):
                return any(map(self.may_be_function, parts))
            case ast.IfExp(body=body):
                return self.may_be_function(body)
        return False

    def has_own_method(self, node: ast.AST, method: str) -> bool:
        """Whether `node` names an instance of a class of this file with that method."""
        writers = self.writers[node.id] if isinstance(node, ast.Name) else []
        classes = (c for s in writers for c in self.find_callees(get_assigned_value(s)))
        return any(defines_method(c, method) for c in classes)

    def find_callees(self, node: ast.AST | None) -> list[ast.AST]:
        """If `node` is a call, the definitions in this file of what it calls."""
        name = get_root_name(node.func) if isinstance(node, ast.Call) else ""
        return self.find_own_functions(name)

    def runs_driver(self, statement: Statement) -> bool:
        """Whether it calls one of the ten, or a function such as main()."""
        if self.may_be_function(get_assigned_value(statement)):
            return False
        functions = (f for n in statement.reads for f in self.find_own_functions(n))
        calls_homework = not statement.reads.isdisjoint(HOMEWORK_NAMES)
        return calls_homework or any(map(is_driver, functions))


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


def is_setup_call(writer: Statement, user: Statement | None) -> bool:
    """Whether it is a call such as configure(), above the definition `user`."""
    is_call = isinstance(writer.node, ast.Expr) and not writer.modifies
    return is_call and user is not None and is_above(writer, user)


def is_above(statement: Statement, user: Statement | None) -> bool:
    """Whether it may run first. Inside a loop, so may a statement below `user`."""
    if user is None or statement.position < user.position:
        return True
    is_in_compound = statement.parent or user.parent
    return statement.position == user.position and bool(is_in_compound)
