"""Classify a statement by its syntax alone."""

import ast

from .cases import HOMEWORK_NAMES
from .statements import MUTATING_METHODS, Statement, get_root_name

# An expression of any other type is data.
CALLABLE_TYPES = ast.Name, ast.Attribute, ast.Subscript, ast.Call, ast.BoolOp


def is_import(statement: Statement) -> bool:
    return isinstance(statement.node, ast.Import | ast.ImportFrom)


def is_star_import(statement: Statement) -> bool:
    return is_import(statement) and statement.node.names[0].name == "*"


def is_run_magic(star_import: Statement) -> bool:
    """Whether it stands for a %run line, which is translated to a relative import."""
    return star_import.node.level > 0


def get_assigned_value(statement: Statement) -> ast.expr | None:
    node = statement.node
    return node.value if isinstance(node, ast.Assign | ast.AnnAssign) else None


def is_assignment_without_call(statement: Statement) -> bool:
    value = get_assigned_value(statement)
    if value is None or statement.parent or not statement.binds:
        return False
    return not any(isinstance(node, ast.Call) for node in ast.walk(value))


def is_driver(definition: ast.AST) -> bool:
    """Whether it calls one of the ten, or calls something only for a side effect."""
    for node in ast.walk(definition):
        match node:
            case ast.Call(ast.Name(name)) if name in HOMEWORK_NAMES:
                return True
            case ast.Expr(ast.Call(ast.Name(name) | ast.Attribute(attr=name))):
                if name not in {"print", *MUTATING_METHODS}:
                    return True
    return False


def is_factory(definition: ast.AST) -> bool:
    """Whether it returns a lambda, or a function that it defines."""
    nodes = list(ast.walk(definition))
    names = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    results = (node.value for node in nodes if isinstance(node, ast.Return))
    return any(
        isinstance(r, ast.Lambda) or getattr(r, "id", "") in names for r in results
    )


def defines_method(definition: ast.AST, name: str) -> bool:
    return any(getattr(node, "name", "") == name for node in ast.walk(definition))


def may_assign_callable(statement: Statement, name: str) -> bool:
    """Whether it is like cost = LOSSES["mse"], and not like cost = cost(X, y, t)."""
    is_new_value = name in statement.binds and name not in statement.reads
    return is_new_value and isinstance(get_assigned_value(statement), CALLABLE_TYPES)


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
