"""Translate the syntax that IPython adds to Python: magics, commands and prompts."""

import ast
import re

# These run their Python code in the notebook's namespace. Other magics do not.
PYTHON_MAGICS = "time", "capture", "prun"
PYLAB_IMPORTS = "import numpy as np, matplotlib.pyplot as plt; from pylab import *"

PROMPT = re.compile(r"(?m)^(>>>|\.\.\.|In \[\d+\]:| +\.\.\.:)( |$)")
match_cell_magic = re.compile(r"(?:[ \t]*(?:#.*)?\n)*[ \t]*(%%(\w+|!).*)").match
match_written_module = re.compile(r"%%(?:write)?file +(-a +)?\S*?(\w+)\.py").match

# A pattern for a line that is not valid Python, and its replacement. The first match is
# used. The last is for %magic, !command, name = !command, name?, ?name and pip install.
LINE_TRANSLATIONS = [
    (r"(\s*(?:[\w, ]+=\s*)?)%(?:time|prun) +(.*)", r"\1\2"),
    (
        r"(\s*)%run +(?:-\w+ +)*\S*?(\w+)(?:\.py|\.ipynb)?['\"]?\s*",
        r"\1from .\2 import *",
    ),
    (r"(\s*)%pylab\b.*", rf"\1{PYLAB_IMPORTS}"),
    (r"(\s*)(?:(?:[\w, ]+=\s*)?[%!?]|[\w.]+\?+\s*$|(?:pip|conda|cd) ).*", r"\1pass"),
]


def translate_line(lines: list[str], index: int) -> bool:
    """Replace lines[index] by Python, in place. False if it is not IPython syntax."""
    for pattern, replacement in LINE_TRANSLATIONS:
        if match := re.fullmatch(pattern, lines[index]):
            is_continued = lines[index].endswith("\\")
            lines[index] = match.expand(replacement)
            if is_continued and not lines[index].endswith("\\"):
                remove_continuation(lines, index + 1)
            return True
    return False


def remove_continuation(lines: list[str], start: int) -> None:
    """Blank the lines of a command that follow its backslash."""
    for index in range(start, len(lines)):
        line, lines[index] = lines[index], ""
        if not line.endswith("\\"):
            return


def restore_exported_magic(node: ast.stmt) -> str:
    """Return the magic that exporting a notebook turned into this call, if any."""
    match node:
        case ast.Expr(
            ast.Call(
                ast.Attribute(attr="run_cell_magic"),
                [ast.Constant(name), ast.Constant(line), ast.Constant(body)],
            )
        ):
            return f"%%{name} {line}\n{body}"
        case ast.Expr(
            ast.Call(
                ast.Attribute(attr="run_line_magic"),
                [ast.Constant(name), ast.Constant(line)],
            )
        ):
            return f"%{name} {line}"
    return ""
