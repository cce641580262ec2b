"""Load pickles from earlier releases, which name modules that have since moved."""

import sys

# The module that a pickle names, the classes' current module, and the classes.
MIGRATIONS = [
    ("fit", "diagnostics.result", ["Fit", "ConvergenceError"]),
    ("verdict.result", "diagnostics.result", ["Fit", "ConvergenceError"]),
    ("beyond.scaling", "analysis.standardization", ["Standardized"]),
    ("support.labels", "validation.labels", ["LabelledRows"]),
    ("support.inputs", "validation.overflow", ["TooLargeError"]),
]


def register_migrations(package: str) -> None:
    """Make each class importable from the module that a pickle names.

    Python imports a module's parent first, so the parent is registered too.
    """
    for old_name, new_name, class_names in MIGRATIONS:
        old_name, module = f"{package}.{old_name}", sys.modules[f"{package}.{new_name}"]
        for name in old_name.rpartition(".")[0], old_name:
            sys.modules.setdefault(name, module)
        for class_name in class_names:  # linreg.fit still exists, so it needs these
            setattr(sys.modules[old_name], class_name, getattr(module, class_name))
