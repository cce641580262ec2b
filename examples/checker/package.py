"""Check the functions in linreg's six main files, up to the first wrong one."""

import inspect
import re
import textwrap
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from .cases import CASES
from .faults import Subject, find_first_fault
from .report import format_signature_advice, print_escaped

# Each function's module. A function comes before its callers, so the first to fail is
# the one that is wrong.
MODULE_NAMES = {
    "dot": "vectors",
    "columns": "vectors",
    "hypothesis": "hypothesis",
    "predict": "hypothesis",
    "errors": "cost",
    "cost": "cost",
    "gradient": "gradient",
    "step": "gradient",
    "descend": "gradient",
    "take_steps": "fit",
    "compute_gram_matrix": "vectors",
    "build_normal_equations": "normal_equation",
    "normal_equation": "normal_equation",
    "fit": "fit",
}


def check_package() -> bool:
    """Print the report, and return whether every function is correct."""
    print("Checking the linreg at", Path(find_spec("linreg").origin).parent.as_uri())
    if problem := describe_rejected_signature():
        print_escaped(problem)
        return False
    passed_names, fault = [], None
    for name in MODULE_NAMES:
        if fault := find_first_fault(load_subject(name), CASES[name]):
            break
        passed_names.append(name)
    for line in textwrap.wrap(", ".join(passed_names), 72):
        print("  ok ", line)
    print_escaped(
        f"\n{fault.text}" if fault else "Every formula gave the right answers."
    )
    return fault is None


def describe_rejected_signature() -> str:
    """Import linreg, and say if that fails because @checked rejects a def line."""
    try:
        import_module("linreg")
    except TypeError as error:
        match = re.match(
            r"@checked has no validator for the parameter \w+ of (\w+)", str(error)
        )
        if not match or match[1] not in CASES:
            raise
        name = match[1]
        parameters = {key: None for case in CASES[name] for key in case.arguments}
        return (
            f"{name} is wrong. {format_signature_advice(list(parameters))}\n"
            f"Look at {name} in {MODULE_NAMES[name]}.py."
        )
    return ""


def load_subject(name: str) -> Subject:
    import linreg
    from linreg.utils.call_cache import run_in_call_scope

    module_name = f"linreg.{MODULE_NAMES[name]}"
    function = getattr(import_module(module_name), name)
    return Subject(
        name,
        inspect.unwrap(function),  # @checked would hide the mutation of an argument
        package="linreg",
        import_line=f"from {module_name} import {name}\n",
        requires_keywords=name in linreg.__all__,
        run=lambda call: run_in_call_scope(call, {}),  # nested calls are not validated
    )
