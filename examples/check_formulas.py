"""Check functions that you have written, on small problems with known results.

With the path of a copy of homework.py, or of a notebook, it scores the ten functions.
With several paths, it prints one row for each. Checking a file runs its code, so check
only files that you trust.

With no path, it checks the functions in linreg's six main files, and stops at the
first wrong one.

The exit status is 0 only if every function is correct.
"""

import argparse
import glob
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

EXAMPLES_DIRECTORY = Path(__file__).resolve().parent


def parse_paths() -> list[Path]:
    """Return the paths on the command line, or exit if one cannot be checked."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("paths", nargs="*", help=".py files or .ipynb notebooks")
    paths = []
    for argument in parser.parse_args().paths:
        # On Windows, the shell does not expand a pattern such as *.py.
        matches = [argument] if Path(argument).is_file() else glob.glob(argument)
        if not matches:
            parser.error(f"there is no file {argument!r}: check its spelling and path.")
        paths += map(Path, sorted(matches))
    for path in paths:
        if not path.is_file() or path.suffix.lower() not in (".py", ".ipynb"):
            parser.error(
                f"'{path}' is not a .py file or an .ipynb notebook. To check all those "
                "in a directory, pass a pattern such as submissions/*.py."
            )
    return paths


@contextmanager
def isolate_imports(*packages: str) -> Iterator[None]:
    """Import these packages from the files as they are saved now, and then undo that.

    Python reads a file only the first time that it is imported. A notebook's Python
    keeps running, so it would otherwise check the code from before your edit.
    """

    def unload_modules() -> dict:
        names = [name for name in sys.modules if name.split(".")[0] in packages]
        return {name: sys.modules.pop(name) for name in names}

    original_modules, original_path = unload_modules(), sys.path
    sys.path = [str(EXAMPLES_DIRECTORY), str(EXAMPLES_DIRECTORY.parent), *sys.path]
    try:
        yield
    finally:
        unload_modules()
        sys.modules.update(original_modules)
        sys.path = original_path


def check_formulas(paths: list[Path]) -> bool:
    """Print the report, and return whether every function is correct."""
    with isolate_imports("linreg", "checker"):
        if paths:
            from checker.scores import check_submissions

            return check_submissions(paths)
        from checker.package import check_package

        return check_package()


if __name__ == "__main__":
    if sys.version_info < (3, 10):  # noqa: UP036 (a clone runs without pip's check)
        sys.exit("This check needs Python 3.10 or later: see python.org.")
    sys.exit(0 if check_formulas(parse_paths()) else 1)
