"""Find the submissions that the paths on the command line stand for."""

import glob
import os
from collections.abc import Iterator
from pathlib import Path

SUFFIXES = ".py", ".ipynb"


def find_files(arguments: list[str]) -> tuple[list[Path], list[Path]]:
    """Return the submissions, and the other files, which are skipped."""
    paths: dict[str, Path] = {}  # by absolute path, so that each is listed once
    for argument in arguments:
        for match in expand_pattern(argument):
            for path in walk_directory(match) if match.is_dir() else [match]:
                paths.setdefault(os.path.abspath(path), path)
    submissions = [path for path in paths.values() if is_submission(path)]
    if not submissions:
        raise ValueError(
            f"there is no .py file or .ipynb notebook in {', '.join(arguments)}. Pass "
            "one, or a directory that has some. Extract a .zip file first."
        )
    return submissions, [path for path in paths.values() if not is_submission(path)]


def expand_pattern(argument: str) -> list[Path]:
    """Expand a pattern such as *.py, which the shell on Windows does not."""
    # Brackets are more often part of a name, as in "class [2024]", than of a pattern.
    for pattern in glob.escape(argument), argument.replace("[", "[[]"), argument:
        if matches := glob.glob(pattern):
            return sorted(map(Path, matches))
    raise ValueError(f"there is no file {argument!r}: check its spelling and path.")


def walk_directory(directory: Path) -> Iterator[Path]:
    """Yield each file that is not in a hidden directory, and each linked directory."""
    for path in sorted(directory.iterdir()):
        if path.is_dir() and path.name.startswith("."):
            continue
        if path.is_dir() and not path.is_symlink():
            yield from walk_directory(path)
        else:
            yield path


def is_submission(path: Path) -> bool:
    is_metadata = path.name.startswith("._")  # macOS adds these to a .zip file
    return path.suffix.lower() in SUFFIXES and path.is_file() and not is_metadata
