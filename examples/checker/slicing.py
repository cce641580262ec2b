"""Compute a program slice: the statements that some names depend on, and no others."""

import ast
from collections.abc import Collection, Iterable, Iterator
from copy import copy

from .bindings import Bindings
from .cases import HOMEWORK_NAMES
from .statements import Statement, filter_blocks
from .syntax import is_import, is_star_import

Slice = dict[Statement, set[str]]  # each statement, and the names that it is needed for


def compute_slice(
    bindings: Bindings,
    names: Iterable[str],
    final_names: Collection[str] = (),
    ignored_names: Collection[str] = (),
) -> Slice:
    """Start from `names`, and follow what their statements read."""
    selected: Slice = {}
    pending = [(s, n) for n in names for s in bindings.resolve(n, None, final_names)]
    while pending:
        statement, needed_name = pending.pop()
        if statement not in selected:
            selected[statement] = set()
            pending += [
                (s, n) for s in statement.prerequisites for n in s.binds or [""]
            ]
            for name in sorted(statement.reads):
                writers = bindings.resolve_immediate(name, statement)
                pending += [(s, name) for s in writers]
            for name in sorted(statement.deferred_reads - {*ignored_names}):
                writers = bindings.resolve(name, statement, final_names)
                pending += [(s, name) for s in writers]
        selected[statement].add(needed_name)
    return selected


def find_used_names(
    bindings: Bindings, function_name: str, final_names: Collection[str]
) -> set[str]:
    """The names that one of the ten reads, in its own body or in its helpers."""
    statements = compute_slice(bindings, [function_name], final_names, HOMEWORK_NAMES)
    return {name for s in statements for name in s.reads | s.deferred_reads}


def generate_nodes(selected: Slice) -> Iterator[tuple[Statement, ast.stmt]]:
    """Yield the top-level statements in file order, each without its unneeded parts."""
    statements_by_node = {statement.node: statement for statement in selected}

    def prune_node(node: ast.stmt) -> ast.stmt | None:
        statement = statements_by_node.get(node)
        if statement is None:
            return None
        if is_import(statement):
            return prune_import(statement, selected[statement])
        return filter_blocks(node, prune_node)

    for statement in sorted(selected, key=lambda statement: statement.position):
        if statement.parent is None:
            yield statement, prune_node(statement.node)


def prune_import(statement: Statement, names: set[str]) -> ast.stmt:
    """Import only `names`. A star would also replace the student's own functions."""
    node = copy(statement.node)
    if is_star_import(statement):
        aliases = [ast.alias(name) for name in sorted(names) if name]
    else:
        aliases = [a for a in node.names if (a.asname or a.name.split(".")[0]) in names]
    node.names = aliases or node.names
    return ast.fix_missing_locations(node)
