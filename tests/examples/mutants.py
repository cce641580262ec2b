"""One-token mutants of correct function bodies, for mutation testing of the checker."""

import ast
from copy import deepcopy

from .editing import find_function

OPERATORS = {
    ast.BinOp: [ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv],
    ast.AugAssign: [ast.Add, ast.Sub, ast.Mult],
    ast.BoolOp: [ast.And, ast.Or],
    ast.Compare: [ast.Is, ast.IsNot],
}


def generate_mutants(source, function_name):
    """Yield each body that differs from the function's own in one token."""
    function = find_function(source, function_name)
    body = ast.Module(function.body[1:], [])  # without the docstring
    names = sorted({*find_local_names(function)})
    for index, node in enumerate(ast.walk(body)):
        for mutation in generate_mutations(node, names):
            mutant = deepcopy(body)
            vars(list(ast.walk(mutant))[index]).update(mutation)
            if ast.unparse(mutant) != ast.unparse(body):
                yield ast.unparse(mutant)


def find_local_names(function):
    for node in ast.walk(function):
        if isinstance(node, ast.arg):
            yield node.arg
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id


def generate_mutations(node, names):
    """Another operator, swapped operands, a constant off by one, or another name."""
    for operator in OPERATORS.get(type(node), []):
        yield {"op": operator(), "ops": [operator()]}
    if isinstance(node, ast.BinOp):
        yield {"left": node.right, "right": node.left}
    if isinstance(node, ast.Constant) and type(node.value) is int:
        yield from ({"value": node.value + offset} for offset in (-1, 1))
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
        yield from ({"id": name} for name in names if node.id in names)
