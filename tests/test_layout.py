"""The top of the package is the reading path, and imports follow the layer order."""

import ast
from importlib.util import resolve_name

from .support import ROOT, BaseTestCase

# Each layer may import only from itself and from the layers before it.
LAYERS = [
    "utils",
    "validation",
    "csv_reader",
    "vectors",
    "linalg",
    "hypothesis",
    "cost",
    "gradient",
    "normal_equation",
    "diagnostics",
    "fit",
    "analysis",
    "plots",
    "__init__",
]


def find_imported_layers(path):
    """Yield the layer of each name that the module at `path` imports from linreg."""
    package = ".".join(path.relative_to(ROOT).parent.parts)
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            names = [f"{module}.{alias.name}" for alias in node.names]
        else:
            continue
        for name in names:
            top_level, layer, *_ = f"{name}.__init__".split(".")
            if top_level == "linreg":
                yield layer


class Layout(BaseTestCase):
    def test_top_level_modules_are_the_reading_path(self):
        self.assertEqual(
            {path.stem for path in ROOT.glob("linreg/*.py")} - {"__init__"},
            {"hypothesis", "cost", "gradient", "normal_equation", "fit", "vectors"},
        )

    def test_imports_follow_the_layer_order(self):
        imports = {
            (path.relative_to(ROOT).with_suffix("").parts[1], imported_layer)
            for path in ROOT.glob("linreg/**/*.py")
            for imported_layer in find_imported_layers(path)
        }
        self.assertIn(("plots", "cost"), imports)
        for layer, imported_layer in imports:
            with self.subTest(layer=layer, imported_layer=imported_layer):
                self.assertLessEqual(LAYERS.index(imported_layer), LAYERS.index(layer))
