"""Comment lines, and the column names that NumPy's savetxt writes in one."""

import csv
import re
from typing import NamedTuple

from .cells import Cells, count_cells, has_word, normalize_name

MAX_COMPARED_NAMES = 10  # enough requested names to distinguish a header from prose
BRACKETED_UNITS = re.compile(r" [(\[][^()\[\]]*[)\]]")  # spaces would split these off
NOT_IN_UNIT = r"(?<![(\[/])"  # the V of [V] and the h of km/h are not names

is_comment = re.compile(r" *(# |sep=|#(?!N/A)\D*$)").match
is_sentence = re.compile(r"[# ]*[A-Z][a-z]{2,},? [^A-Z]*$").match  # "# Voltage, run 2"


class Candidate(NamedTuple):
    """A comment that mentions each requested name in a different cell."""

    line_number: int
    indices: list[int]  # of the cell that mentions each name
    is_prose: bool
    is_delimited: bool  # by the file's delimiter, with no space after it
    is_exact: bool  # whether those cells hold nothing else, such as units

    def get_rank(self) -> tuple[bool, bool]:
        return not self.is_prose, self.is_delimited


def find_header_comment(
    lines: list[str], delimiter: str, column_count: int, requested_names: list[str]
) -> str:
    """Return the line that best matches the requested names, or else the last line.

    A title, a remark or a row of units may mention a name too. If one puts the name in
    another column, and is not clearly less like a header, that is an error.
    """
    names = requested_names[-MAX_COMPARED_NAMES:]
    matches = (
        match_comment(number, line, delimiter, column_count, names)
        for number, line in enumerate(lines if names else [], start=1)
    )
    candidates = [candidate for candidate in matches if candidate]
    if not candidates:
        return lines[-1] if lines else ""
    best = max(reversed(candidates), key=lambda c: (c.get_rank(), c.is_exact))
    for other in candidates:
        is_outranked = best.get_rank() > other.get_rank() and (
            best.is_delimited or best.line_number > other.line_number
        )
        if other.indices != best.indices and not is_outranked:
            first, second = sorted([other.line_number, best.line_number])
            raise ValueError(
                f"the comments in lines {first} and {second} put {names[-1]!r:.80} in "
                "different columns. Select the columns by index, or delete the comment "
                "that is not the header."
            )
    return lines[best.line_number - 1]


def match_comment(
    line_number: int, line: str, delimiter: str, column_count: int, names: list[str]
) -> Candidate | None:
    """Find the cell that mentions each name, even with units attached."""
    delimited_cells = parse_delimited_names(line, delimiter, column_count)
    cells = (
        delimited_cells
        or parse_spaced_names(line, column_count)
        or parse_spaced_names(BRACKETED_UNITS.sub("", line), column_count)
    )
    indices = [j for name in names for j in find_mentions(name, cells)[:1]]
    if len({*indices}) < len(names):
        return None
    pairs = [
        (normalize_name(n), normalize_name(cells[j])) for n, j in zip(names, indices)
    ]
    is_in_phrase = any(" " in cell.partition(name)[0] for name, cell in pairs)
    is_title = indices == [0] and bool(is_sentence(line))
    is_annotation = ": " in line or any(cell.startswith(("(", "[")) for cell in cells)
    return Candidate(
        line_number,
        indices,
        is_prose=is_in_phrase or is_title or is_annotation,
        is_delimited=bool(delimited_cells) and delimiter != " " and ", " not in line,
        is_exact=all(name == cell for name, cell in pairs),
    )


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
