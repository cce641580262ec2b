"""Comment lines, and the column names that NumPy's savetxt writes in one."""

import csv
import re
from itertools import pairwise

from .cells import Cells, count_cells, has_word, normalize_name, normalize_names

MAX_COMPARED_NAMES = 10  # enough requested names to distinguish a header from prose
BRACKETED_UNITS = re.compile(r" [(\[][^()\[\]]*[)\]]")  # spaces would split these off
NOT_IN_UNIT = r"(?<![(\[/])"  # the V of [V] and the h of km/h are not names

is_comment = re.compile(r" *(# |sep=|#(?!N/A)\D*$)").match
is_dated_title = re.compile(r"\w \w+, \d{4}\s*$").search  # "# House prices, 2024"


def find_header_comment(
    lines: list[str], delimiter: str, column_count: int, requested_names: list[str]
) -> str:
    """Return a comment that mentions the requested names, or else the last line.

    A title, a remark or a row of units may mention a name too, so these comments must
    agree on its column. If the delimiter splits some into the exact names, only those
    count. The one with the shortest matching cells, such as no units, is returned.
    """
    names = requested_names[-MAX_COMPARED_NAMES:]
    matches, exact_matches = [], []  # each: the cells' length, indices and line number
    for line_number, line in enumerate(lines if names else [], start=1):
        cells = parse_delimited_names(line, delimiter, column_count)
        is_delimited = bool(cells) and delimiter != " " and ", " not in line
        cells = cells or parse_spaced_names(BRACKETED_UNITS.sub("", line), column_count)
        indices = [j for name in names for j in find_mentions(name, cells)[:1]]
        if len({*indices}) == len(names) and not is_dated_title(line):
            length = sum(len(cells[j].lstrip("# ")) for j in indices)
            matches.append((length, indices, line_number))
            if is_delimited and normalize_names(names) <= normalize_names(cells):
                exact_matches.append(matches[-1])
    matches = exact_matches or matches
    if not matches:
        return lines[-1] if lines else ""
    for (_, indices, first), (_, next_indices, second) in pairwise(matches):
        if indices != next_indices:
            raise ValueError(
                f"the comments in lines {first} and {second} put {names[-1]!r:.80} in "
                f"different columns: {lines[first - 1].strip()!r:.80} and "
                f"{lines[second - 1].strip()!r:.80}. Select the columns by index, or "
                "delete the comment that is not the header."
            )
    _, _, line_number = min(matches)
    return lines[line_number - 1]


def find_mentions(name: str, cells: Cells) -> list[int]:
    """The cells that equal `name`: exactly, or else in any case, or else in part."""
    key = normalize_name(name)
    pattern = NOT_IN_UNIT + re.escape(key)
    return (
        [j for j, cell in enumerate(cells) if cell.lstrip("# ") == name]
        or [j for j, cell in enumerate(cells) if normalize_name(cell) == key]
        or [
            j for j, cell in enumerate(cells) if has_word(normalize_name(cell), pattern)
        ]
    )


def parse_delimited_names(line: str, delimiter: str, column_count: int) -> Cells:
    """Return a comment's names, if `delimiter` splits it into `column_count` cells."""
    if not is_comment(line):
        return []
    if delimiter == " ":
        cells = line.strip("# \t\r\n").split()
    else:
        try:
            cells = next(csv.reader([line.strip()], delimiter=delimiter))
        except csv.Error:  # a cell over the size limit, which is not a name
            return []
    return (
        [cell.strip() for cell in cells] if count_cells(cells) == column_count else []
    )


def parse_spaced_names(line: str, column_count: int) -> Cells:
    """The same for words between commas or spaces, which may be prose, not names."""
    return parse_delimited_names(line.replace(",", " "), " ", column_count)
