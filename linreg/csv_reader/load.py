"""Read X and y from a text file."""

import os
import re
from collections.abc import Iterable
from typing import Any

from .cells import SAMPLE_ROW_COUNT
from .columns import select_columns
from .delimiter import detect_delimiter
from .header import find_header
from .number_parsing import parse_numbers
from .rows import read_rows
from .summary_rows import check_no_summary_rows, is_complete

MAX_FILE_BYTES = 100_000_000  # loading a file takes 30 to 130 times its size in memory
DOWNLOAD_ADVICE = "Download the raw file (look for a Raw button), and pass its path."


def load_csv(
    path: str | os.PathLike[str],
    features: Any = None,
    target: Any = -1,
    *,
    header: bool | None = None,
    decimal: str | None = None,
    skip_missing: bool = False,
    allow_summary_rows: bool = False,
    encoding: str = "utf-8-sig",
) -> tuple[list[list[float]], list[float]]:
    """Read X and y from a text file that has a row for each example.

        X, y = load_csv("houses.csv", features=["sqft", "beds"], target="price")

    features            the columns of X, by name or by index from 0. By default, every
                        column but the target
    target              the column of y. By default, the last
    header              whether there is a row of names, if the file is ambiguous
    decimal             "." or ",": the decimal separator. The other may group thousands
    skip_missing        drop each row in which a selected cell is empty, NA or similar
    allow_summary_rows  read every row, even one that looks like a total or an average
    encoding            how the text was saved if not UTF-8, such as "cp1252"

    The file may be up to 100 MB, and a cell up to 131,072 characters. There are five
    rules. If a file is ambiguous, the error says what to pass or to change.

    1. The delimiter is a semicolon, tab, | sign, comma or space: the first of these
       that splits the lines into a table. A cell that holds it needs "quotes".
    2. The header is the row that holds the names you selected. Otherwise it is the row
       above the numbers that has the most cells of text.
    3. Titles, units, empty lines, Markdown's dashes and comments that start with "# "
       are left out. So are row numbers from pandas or R, unless you select them, and an
       unlabelled row of equal or consecutive years under the header. Below the header,
       any other row with a number in a selected column is read, or named in an error.
    4. Both 1.5 and 1,5 are one and a half. 1,200 could be 1.2 or 1200, so it may ask.
       A currency symbol that the whole column shares is ignored, and so are no-break
       spaces between thousands.
    5. A missing cell is an error, and so is a summary row. That is a row called Total,
       a last row called Average, or one of the last nine whose numbers are the
       statistic that its label names, such as Count, Min or SD. So is any row that adds
       up three or more rows directly above or below it, unless chance could explain it.

    Some summary rows cannot be distinguished from examples. So look at the file, and at
    plot_fit, where a total lies far from the other points. Delete any of these:

    - National averages, quartiles, and averages in other languages.
    - A last row called Min or Max, which is taken for a person.
    - A single Total in the middle, or a repeated Sum, that no column adds up to.
    - A sum without such a label, if it adds up only two rows, if its numbers are small
      or round, or if y is always the same multiple of x. A subtotal is detected only if
      two selected columns add up.

    The top of a file can be misleading too, so check X[0] and len(X):

    - A header made of numbers, other than years or 0, 1, 2…, needs header=True,
      and no title above it.
    - A title with a cell for each column may be taken for the header. Start it with
      "# ", or select the columns by name.
    - A first example with words in place of all its numbers is skipped as units.
    """
    if decimal not in (None, ".", ","):
        raise ValueError(f"decimal is {decimal!r}: pass '.' or ',', or leave it out.")
    if features is not None:
        is_collection = isinstance(features, Iterable) and not isinstance(features, str)
        features = list(features) if is_collection else [features]
    try:
        lines = read_lines(path, encoding)
        delimiter = detect_delimiter(lines, decimal, header)
        rows = read_rows(lines, delimiter)
        table = find_header(rows, lines, delimiter, header, features, target)
        if delimiter == " " and any("\t" in line for line in lines[:SAMPLE_ROW_COUNT]):
            delimiter = "\t"  # tabs allow either decimal separator, even beside spaces
        del lines, rows  # a large file need not be held twice
        column_indices = select_columns(table, features, target)
        numbers = parse_numbers(table, column_indices, delimiter, decimal, skip_missing)
        if not allow_summary_rows:
            check_no_summary_rows(table.rows, numbers)
        X = [*filter(is_complete, numbers)] if skip_missing else numbers
        if not X:
            raise ValueError("every row has a missing cell. Select other columns.")
    except ValueError as error:
        raise ValueError(f"{os.path.basename(path)!r}: {error}") from None
    y = [row.pop() for row in X]  # the target was read last
    return X, y


def read_lines(path: str | os.PathLike[str], encoding: str) -> list[str]:
    """The lines of a file, which must be text, and not a web page."""
    if re.match(r"https?:", os.fsdecode(path)):
        raise ValueError(f"this is a URL, not a path. {DOWNLOAD_ADVICE}")
    if (byte_count := os.path.getsize(path)) > MAX_FILE_BYTES:
        raise ValueError(
            f"the file has {byte_count:,} bytes, and the limit is "
            f"{MAX_FILE_BYTES // 10**6} MB. Save a copy with fewer rows or columns."
        )
    advice = (
        f"is not {encoding} text. Name the file's encoding, such as encoding='cp1252' "
        "or encoding='utf-16'. If it is a workbook (.xlsx, .ods), save it as CSV."
    )
    lines: list[str] = []
    try:
        with open(path, encoding=encoding, newline="") as file:
            lines += file
    except UnicodeDecodeError as error:
        line_number = len(lines) + error.object.count(b"\n", 0, error.start) + 1
        raise ValueError(f"line {line_number} {advice}") from None
    if any("\0" in line for line in lines):
        raise ValueError(f"the file {advice}")
    lines = [line.removeprefix("\ufeff") for line in lines]
    if re.match(r"(?i)\s*<(!doctype|html)", next(filter(str.strip, lines), "")):
        raise ValueError(f"this is a web page, not a table. {DOWNLOAD_ADVICE}")
    return lines
