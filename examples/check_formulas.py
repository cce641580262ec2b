"""Check functions that you have written, on small problems with known results.

With the path of a copy of homework.py, or of a notebook, it scores the ten functions.
With several paths or a directory, it prints one row for each file. Checking a file runs
code from it, so check only files that you trust.

With no path, it checks the functions in linreg's six main files, and stops at the
first wrong one.

The exit status is 0 only if every function is correct.
"""

import argparse
import builtins
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

EXAMPLES_DIRECTORY = Path(__file__).resolve().parent


def create_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "paths", nargs="*", help=".py files, .ipynb notebooks, or directories of them"
    )
    parser.add_argument(
        "--output-directory",
        type=Path,
        metavar="DIR",
        help="write scores.csv, and a feedback file for each submission, in DIR",
    )
    return parser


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


def check_homework(
    parser: argparse.ArgumentParser, options: argparse.Namespace
) -> bool:
    """Print and save the grades, and return whether they are all full marks."""
    from checker.discovery import find_files
    from checker.gradebook import prepare_directory, write_gradebook
    from checker.report import print_escaped
    from checker.scores import print_grades

    output_directory = options.output_directory
    try:
        paths, skipped_paths = find_files(options.paths)
        if output_directory:
            prepare_directory(output_directory, paths)
    except (ValueError, OSError) as error:
        parser.error(str(error))
    grades = print_grades(paths)
    for path in skipped_paths:
        print_escaped(f"Skipped {path}, which is not a .py file or an .ipynb notebook.")
    if output_directory:
        write_gradebook(output_directory, paths, grades)
        print_escaped(f"The scores and the feedback are in {output_directory}.")
    return not any(grade.failures or grade.not_graded_cause for grade in grades)


def main() -> None:
    if sys.version_info < (3, 10):  # noqa: UP036 (a clone runs without pip's check)
        sys.exit("This check needs Python 3.10 or later: see python.org.")
    parser = create_parser()
    options = parser.parse_intermixed_args()
    if options.output_directory and not options.paths:
        parser.error("--output-directory needs the path of at least one submission.")
    with isolate_imports("linreg", "checker"):
        if options.paths:
            is_correct = check_homework(parser, options)
        else:
            from checker.package import check_package

            is_correct = check_package()
    sys.exit(0 if is_correct else 1)


if __name__ == "__main__":
    if hasattr(builtins, "get_ipython"):  # it would show an exit status as a traceback
        with suppress(SystemExit):
            main()
    else:
        main()
