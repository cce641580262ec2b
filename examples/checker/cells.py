"""Read a submission as cells of source code. A .py file is a single cell."""

import json
import textwrap
import tokenize
from pathlib import Path

from .grades import NotGraded
from .report import format_error


def read_cells(path: Path) -> dict[str, str]:
    """Return the source of each code cell, by the name that reports call it."""
    is_script = path.suffix.lower() == ".py"
    try:
        return {path.name: read_script(path)} if is_script else read_notebook(path)
    except (OSError, ValueError, SyntaxError, KeyError, TypeError) as error:
        file_format = "UTF-8 text" if is_script else "a Jupyter notebook in format 4"
        raise NotGraded(
            f"cannot read {path.name} ({format_error(error)}). Save it as {file_format}"
        ) from None


def read_script(path: Path) -> str:
    with tokenize.open(path) as file:
        source = file.read().rstrip("\0")
    if "\0" in source:
        raise ValueError("it contains null bytes")
    return source


def read_notebook(path: Path) -> dict[str, str]:
    cells = json.loads(path.read_bytes())["cells"]
    sources = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    return {
        f"code cell {number}": textwrap.dedent(source.replace("\r\n", "\n"))
        for number, source in enumerate(sources, start=1)
    }
