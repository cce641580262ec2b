"""A small synthetic file, and assertions on the result of load_csv."""

import tempfile
from pathlib import Path

from linreg import load_csv

from ..support import BaseTestCase

SAMPLE_CSV = "size,beds,price\n1.5,2,300\n2.25,3,-4e2\n1.234,4,0.5\n"
HEADERLESS_CSV = SAMPLE_CSV.split("\n", 1)[1]
EXPECTED_DATA = [[1.5, 2], [2.25, 3], [1.234, 4]], [300, -400, 0.5]


def format_lines(template, text=SAMPLE_CSV):
    """Rewrite each line of `text` by substituting its cells into `template`."""
    return "".join(template.format(*line.split(",")) + "\n" for line in text.split())


def load_content(content, *columns, **options):
    """Call load_csv on a temporary file of bytes, or of text with " / " as newline."""
    if isinstance(content, str):
        content = content.replace(" / ", "\n").encode()
    with tempfile.TemporaryDirectory() as directory:
        path = Path(directory, "data.csv")
        path.write_bytes(content)
        return load_csv(path, *columns, **options)


class CsvTestCase(BaseTestCase):
    """Each file is a subTest, so that one failure does not hide the next."""

    def assert_loads(self, text, m, *columns, **options):
        """Assert that the file gives m examples, in which y = 3 + 2x."""
        with self.subTest(text, columns=columns, **options):
            X, y = load_content(text, *columns, **options)
            self.assertEqual((len(X), y), (m, [3 + 2 * x for [x] in X]))

    def assert_data(self, expected, text, *columns, **options):
        """Assert that the file gives `expected`, a pair of X and y."""
        with self.subTest(text, columns=columns, **options):
            self.assertEqual(load_content(text, *columns, **options), expected)

    def assert_error(self, pattern, text, *columns, **options):
        """Assert that the file is rejected with a message that matches `pattern`."""
        with self.subTest(text, columns=columns, **options):
            self.assert_rejected(pattern, load_content, text, *columns, **options)

    def assert_ambiguous_header(self, text, *columns, **options):
        """Assert that the file is rejected until the `header` argument is passed."""
        self.assert_error("header=True.*header=False", text, *columns, **options)
