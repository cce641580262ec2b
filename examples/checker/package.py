"""Check the functions in linreg's six main files, up to the first wrong one."""

import inspect
import re
import textwrap
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from .cases import CASES
from .failures import FunctionUnderTest, find_first_failure
from .report import format_signature_advice, print_escaped
from .watchdog import TIMEOUT_SECONDS, TaskAborted, Watchdog
from .worker import WorkerError, run_in_worker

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


def check_package(timeout: float = TIMEOUT_SECONDS) -> bool:
    """Print the report, and return whether every function is correct."""
    print("Checking the linreg at", Path(find_spec("linreg").origin).parent.as_uri())
    try:
        passed_names, problem = run_in_worker(check_functions, timeout=timeout)
    except WorkerError as error:
        passed_names, problem = [], str(error)
    for line in textwrap.wrap(", ".join(passed_names), 72):
        print("  ok ", line)
    if problem and passed_names:
        print()
    print_escaped(problem or "Every formula gave the right answers.")
    return not problem


def check_functions(watchdog: Watchdog) -> tuple[list[str], str]:
    """Return the functions before the first wrong one, and the report on that one."""
    if problem := describe_failed_import(watchdog):
        return [], problem
    passed_names: list[str] = []
    for name, module_name in MODULE_NAMES.items():
        try:
            with watchdog.run_task(name):
                failure = find_first_failure(load_function(name), CASES[name])
        except TaskAborted as error:
            advice = f"Look at {name} in {module_name}.py."
            return passed_names, f"{name} is wrong. It {error}.\n{advice}"
        if failure:
            return passed_names, failure.text
        passed_names.append(name)
    return passed_names, ""


def describe_failed_import(watchdog: Watchdog) -> str:
    """Import linreg, and say why that fails, if it does."""
    try:
        with watchdog.run_task("import linreg"):
            import_module("linreg")
    except TaskAborted as error:
        return f"Importing linreg {error}. Look for code outside its functions."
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


def load_function(name: str) -> FunctionUnderTest:
    import linreg
    from linreg.utils.call_cache import run_in_call_scope

    module_name = f"linreg.{MODULE_NAMES[name]}"
    function = getattr(import_module(module_name), name)
    return FunctionUnderTest(
        name,
        inspect.unwrap(function),  # @checked would hide the mutation of an argument
        package="linreg",
        import_line=f"from {module_name} import {name}\n",
        requires_keywords=name in linreg.__all__,
        run=lambda call: run_in_call_scope(call, {}),  # nested calls are not validated
    )
