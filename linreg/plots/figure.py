"""A rendered figure, which can be shown or saved."""

from __future__ import annotations

import os
import sys

MAX_PAGE_COUNT = 50  # enough that the browser has opened a page before it is deleted


class Figure:
    """An image in SVG, to show or to save. Each label may have 200 characters."""

    def __init__(self, svg: str) -> None:
        self._svg = svg  # stored pickles name this attribute

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the figure to a file whose name ends in .svg. Any browser opens it."""
        if not os.fspath(path).lower().endswith(".svg"):
            raise ValueError(
                f"path is {os.path.basename(path)!r}: it must end in .svg."
            )
        with open(path, "w", encoding="utf-8", newline="\n") as file:
            file.write(self._svg)

    def show(self) -> None:
        """Draw the figure in the notebook or, outside one, open it in the browser.

        The browser gets a temporary file. On Ubuntu, where it may read only your home
        directory, that goes in ~/linreg-figures, which keeps the latest 50.
        """
        ipython = sys.modules.get("IPython")
        if ipython and hasattr(ipython.get_ipython(), "kernel"):
            ipython.display.display(self)
            return
        import pathlib  # here, to keep `import linreg` fast
        import tempfile
        import webbrowser

        directory, home = None, pathlib.Path.home()
        if (home / "snap").is_dir():
            directory = home / "linreg-figures"
            directory.mkdir(exist_ok=True)
            oldest_first = sorted(directory.glob("shown-*.html"), key=os.path.getmtime)
            for old_page in oldest_first[: 1 - MAX_PAGE_COUNT]:
                old_page.unlink(missing_ok=True)
        # An HTML page, because many systems open a .svg file in an editor.
        descriptor, page = tempfile.mkstemp(".html", "shown-", directory)
        with open(descriptor, "wb") as file:
            file.write(f'<!doctype html><meta charset="utf-8">{self._svg}'.encode())
        uri = pathlib.Path(page).as_uri()
        # Windows is reported to fail on a URI with percent-encoded characters.
        if webbrowser.open(page if sys.platform == "win32" else uri):
            print(f'Opening {uri}\nNo figure? Use .save("name.svg") and open that.')
        else:
            print(
                f'No browser opened. The figure is at {uri}\nOr use .save("name.svg").'
            )

    def _repr_svg_(self) -> str:
        return self._svg

    def __repr__(self) -> str:
        return '<Figure: see it with .show(), or keep it with .save("name.svg")>'
