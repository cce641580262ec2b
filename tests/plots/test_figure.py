"""Figure.show and Figure.save, with a mock browser and a temporary home directory."""

import io
import os
import re
import sys
import tempfile
from contextlib import redirect_stdout
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock, patch

from linreg import plot_costs

from ..support import BaseTestCase


class ShowFigure(BaseTestCase):
    def setUp(self):
        directory = tempfile.TemporaryDirectory()
        self.addCleanup(directory.cleanup)
        platform = patch(
            "linreg.plots.figure.sys", platform="linux", modules=sys.modules
        )
        platform.start()
        self.addCleanup(platform.stop)
        self.home, self.figure = Path(directory.name), plot_costs([2, 1], title="θ")

    def show_figure(self, has_browser=True):
        """Call show. Return the URLs passed to the browser, and the standard output."""
        with (
            patch("tempfile.tempdir", str(self.home)),
            patch("pathlib.Path.home", return_value=self.home),
            patch("webbrowser.open", return_value=has_browser) as browser,
            redirect_stdout(io.StringIO()) as stdout,
        ):
            self.figure.show()
        return [call.args[0] for call in browser.call_args_list], stdout.getvalue()

    def test_browser_opens_the_svg_that_save_writes(self):
        self.figure.save(self.home / "a.svg")
        urls, output = self.show_figure()
        [page] = self.home.glob("*.html")
        self.assertIn((self.home / "a.svg").read_bytes(), page.read_bytes())
        self.assertEqual(urls, [page.as_uri()])
        self.assertRegex(output, f"(?s){re.escape(page.as_uri())}.*save")

    def test_windows_gets_a_path_instead_of_a_uri(self):
        with patch("linreg.plots.figure.sys", platform="win32", modules={}):
            urls, _ = self.show_figure()
        self.assertEqual(urls, [str(page) for page in self.home.glob("*.html")])

    def test_failure_to_open_a_browser_is_reported_with_the_file(self):
        _, output = self.show_figure(has_browser=False)
        [page] = self.home.glob("*.html")
        self.assertRegex(output, f"^No browser opened.*{re.escape(page.as_uri())}")

    def test_page_for_sandboxed_browser_is_written_under_home(self):
        (self.home / "snap").mkdir()
        urls, _ = self.show_figure()
        [page] = self.home.glob("linreg-figures/*.html")
        self.assertEqual(urls, [page.as_uri()])

    def test_only_newest_pages_are_kept_and_other_files_are_preserved(self):
        (self.home / "snap").mkdir()
        (directory := self.home / "linreg-figures").mkdir()
        (directory / "mine.html").touch()
        for age in range(60):
            (page := directory / f"shown-{age}.html").touch()
            os.utime(page, (1e9 - age, 1e9 - age))
        [url], _ = self.show_figure()
        expected = {"mine.html", url.rsplit("/")[-1]}
        expected |= {f"shown-{age}.html" for age in range(49)}
        self.assertEqual({page.name for page in directory.iterdir()}, expected)

    def test_notebook_displays_inline_on_every_call(self):
        ipython = Mock(get_ipython=lambda: SimpleNamespace(kernel="running"))
        with patch.dict("sys.modules", IPython=ipython):
            self.assertEqual([self.show_figure(), self.show_figure()], [([], "")] * 2)
        self.assertEqual(ipython.display.display.call_count, 2)
