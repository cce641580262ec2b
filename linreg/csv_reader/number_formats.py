"""Remove a spreadsheet's currency symbols, and its spaces between thousands."""

import re
from itertools import chain

from .cells import GROUPED_NUMBER, Cells, is_number, is_year

CURRENCY = "[$¢-¥\u20a0-\u20c0]"  # the second range includes €, ₹ and ₽
NO_BREAK_SPACE = "[\u00a0\u202f]"
THOUSANDS_SPACE = re.compile(rf"(?<=\d){NO_BREAK_SPACE}(?=\d{{3}}(?!\d))")
OUTER_SYMBOL = re.compile(rf"^(-?)({CURRENCY})\s*|\s?({CURRENCY})$")

has_format = re.compile(f"{CURRENCY}|{NO_BREAK_SPACE}").search


class Amount(str):
    """A number that had a currency symbol. Money seldom has three decimal places."""


def remove_number_formats(rows: list[Cells], delimiter: str) -> None:
    """Edit the cells in place, in each column whose numbers agree on the symbol.

    Amounts in different currencies are not comparable, so they are left to be rejected.
    """
    text = "".join(chain.from_iterable(rows))
    if (text.isascii() and "$" not in text) or not has_format(text):
        return
    indices = {j for cells in rows for j, cell in enumerate(cells) if has_format(cell)}
    for j in indices:
        edits: list[tuple[Cells, str]] = []
        symbols = set()
        for cells in rows:
            number, symbol = split_symbol(cells[j] if j < len(cells) else "", delimiter)
            # A year above all the other numbers may be the header.
            if is_number(number) and (edits or not is_year(cells[j])):
                edits.append((cells, number))
                symbols.add(symbol)
        for cells, number in edits if len(symbols) == 1 else []:
            cells[j] = number


def split_symbol(cell: str, delimiter: str) -> tuple[str, str]:
    """Return a cell without its format, and its currency symbol if it has one."""
    cell = THOUSANDS_SPACE.sub("", cell)
    if not (match := OUTER_SYMBOL.search(cell)):
        return cell, ""
    symbol, number = match[2] or match[3], OUTER_SYMBOL.sub(r"\1", cell, count=1)
    if symbol in "$£" and delimiter == "," and GROUPED_NUMBER["."].fullmatch(number):
        number = number.replace(",", "")  # in such a file, "$130,250" is no decimal
    return Amount(number), symbol
