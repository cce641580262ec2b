"""Pickles that earlier releases wrote still load, with all their contents.

Each file in pickles/ maps a name to the pickle of one object. Versions 1 to 4 were
written from made-up data by linreg 0.3 (72cf529), 0.4 (47826a5), 0.6 (9139b95) and 0.7
(5e11fc4).
"""

import pickle
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

import linreg
from linreg import ConvergenceError, Figure, Fit

from ..support import ROOT, BaseTestCase

PICKLES_BY_VERSION = {
    version: pickle.loads(
        Path(__file__)
        .with_name("pickles")
        .joinpath(f"version_{version}.pickle")
        .read_bytes()
    )
    for version in (1, 2, 3, 4)
}


def load_every_version(name):
    return [pickle.loads(pickles[name]) for pickles in PICKLES_BY_VERSION.values()]


class StoredFormats(BaseTestCase):
    def test_fit_keeps_its_fields_and_column_labels(self):
        expected = Fit([1, 1.75], False, 0.25, [[0, 0], [1, 1.75]], [10, 0.703125])
        for run in load_every_version("fit"):
            self.assertEqual((run, run.labels), (expected, ["size"]))
            self.assertEqual(run.predict([2]), [4.5])

    def test_convergence_error_keeps_its_message_and_run(self):
        expected = Fit([4, 7], False, 1, [[0, 0], [4, 7]], [10, 56.25])
        for error in load_every_version("convergence_error"):
            self.assertIsInstance(error, ConvergenceError)
            self.assertRegex(str(error), "^Descent diverged")
            self.assertEqual(error.run, expected)

    def test_standardized_dataframe_keeps_its_statistics_and_labels(self):
        for scaled in load_every_version("standardized"):
            self.assertEqual(scaled, linreg.standardize([10, 20, 30]))
            self.assertEqual((scaled.labels, scaled.scale([25])), (["size"], [[0.5]]))

    def test_standardized_dataframe_keeps_its_index_from_version_2(self):
        y = SimpleNamespace(index=[5, 6, 7], tolist=lambda: [2, 4, 6])
        for scaled in load_every_version("standardized")[1:]:
            with self.assertRaisesRegex(ValueError, "different indexes"):
                linreg.fit(scaled.X, y)

    def test_figure_keeps_its_svg(self):
        for figure in load_every_version("figure"):
            self.assertIsInstance(figure, Figure)
            self.assertEqual(
                ElementTree.fromstring(figure._repr_svg_())[0].text, "Stored"
            )

    def test_overflow_error_keeps_its_type_and_message(self):
        with self.assertRaises(ValueError) as caught:
            linreg.cost([1e200], [0], [0, 1])
        for error in load_every_version("overflow_error"):
            self.assertIs(type(error), type(caught.exception))
            self.assertIn("too large", str(error))

    def test_pickle_loads_before_linreg_is_imported(self):
        code = "import pickle, sys; print(type(pickle.load(sys.stdin.buffer)).__name__)"
        for version, name, expected in [
            (1, "convergence_error", b"ConvergenceError"),
            (2, "standardized", b"Standardized"),
            (3, "fit", b"Fit"),
            (3, "overflow_error", b"TooLargeError"),
        ]:
            stored = PICKLES_BY_VERSION[version][name]
            command = [sys.executable, "-c", code]
            actual = subprocess.check_output(command, input=stored, cwd=ROOT)
            self.assertEqual(actual.strip(), expected)
