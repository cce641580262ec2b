"""Made-up notebooks, each a list of code cells.

Every function in WORKING is correct after IPython has run all the cells in order.
"""

from .solutions import SOLUTION, TEMPLATE, fill_template

COST_WITH_HALF = "e = errors(X, y, theta)\nreturn {} * dot(e, e) / len(y)"
WRONG_COST = "def cost(X, y, theta):\n    return 0\n"
WITHOUT_COST = fill_template(SOLUTION, cost="pass")
CORRECT_COST = (
    "def cost(X, y, theta):\n"
    "    e = errors(X, y, theta)\n"
    "    return dot(e, e) / (2 * len(y))\n"
)


def use_half(expression="HALF"):
    """The solution, with a cost that needs `expression` to be 0.5."""
    return fill_template(SOLUTION, cost=COST_WITH_HALF.format(expression))


WORKING = {
    "magics and commands": [
        "%load_ext autoreload\n!echo it\\'s\nfiles = !ls\nlen?",
        f"%%time\n{SOLUTION}",
        "for _ in range(2):\n    %time pass",
    ],
    "continued command": ["!echo one \\\n    two \\\nthree\nHALF = 0.5", use_half()],
    "timed constant": ["%time HALF = 0.5", use_half()],
    "result of a timed expression": ["HALF = %time 1 / 2", use_half()],
    "stacked cell magics": [f"\n%%capture\n%%time\n{SOLUTION}"],
    "indented cell": ["  ONE = 1\n  HALF = ONE / 2", use_half()],
    "old code under %%script": [SOLUTION, f"%%script true\n{WRONG_COST}"],
    "old code under %%markdown": [SOLUTION, f"%%markdown\n{WRONG_COST}"],
    "old code under %%writefile": [SOLUTION, f"%%writefile old.py\n{WRONG_COST}"],
    "old code under %%timeit": [SOLUTION, f"%%timeit -n1 -r1\n{WRONG_COST}"],
    "old code under if False": [SOLUTION, "if 1 > 2:\n    def cost(X, y, t): return 0"],
    "display": [use_half("(display(e) or 0.5)")],
    "prompts": [
        WITHOUT_COST,
        ">>> " + CORRECT_COST.replace("\n", "\n... "),
    ],
    "numbered prompts": [
        WITHOUT_COST,
        "In [3]: " + CORRECT_COST.replace("\n", "\n   ...: "),
    ],
    "written module": [
        "%%writefile halves.py\ndef get_half():\n    return 0.5",
        "from halves import get_half",
        use_half("get_half()"),
    ],
    "script that is run": [
        "%%writefile halves.py\nHALF = 0.5",
        "%run halves.py",
        use_half(),
    ],
    "script that replaces the template": [
        f"%%writefile solved.py\n{SOLUTION}",
        TEMPLATE,
        "%run solved.py",
    ],
    "solution in a module": [f"%%writefile mine.py\n{SOLUTION}", "from mine import *"],
    "exported cell magic": [
        WITHOUT_COST,
        f"get_ipython().run_cell_magic('time', '', {CORRECT_COST!r})",
    ],
    "exported line magic": [
        "get_ipython().run_line_magic('time', 'HALF = 0.5')",
        use_half(),
    ],
    "import under the main guard": [
        use_half("math.sqrt(0.25)"),
        "if __name__ == '__main__':\n    import math",
    ],
    "star import": [
        "from math import *\nfrom os.path import *",
        use_half("sqrt(0.25)"),
    ],
    "two submodules": [
        "import xml.dom\nimport xml.sax",
        use_half("(xml.dom and xml.sax and 0.5)"),
    ],
    "fallback for an import": [
        "try:\n    import no_such_module\n    FOUND = True\n"
        "except ImportError:\n    FOUND = False",
        use_half("(1 if FOUND else 0.5)"),
    ],
    "None as the fallback for an import": [
        "try:\n    import no_such_module as tools\nexcept Exception:\n    tools = None",
        use_half("(tools or 0.5)"),
    ],
    "list filled by a helper": [
        "VALUES = []\ndef fill():\n    VALUES.append(1 / 2)\nfill()",
        use_half("VALUES[0]"),
    ],
    "constant below its user": [use_half(), "HALF = 0.5"],
    "constant corrected later": ["HALF = 2", use_half(), "HALF = 0.5"],
    "constant with a built-in's name": ["max = 0.5", use_half("max")],
    "constant updated in place": ["HALF = 1\nHALF /= 2", use_half()],
    "constant from a loop": [
        "HALF = 8\nwhile True:\n    HALF /= 2\n    if HALF < 1:\n        break",
        use_half(),
    ],
    "constant from a branch": [
        "FLAG = True\nif FLAG:\n    HALF = 0.5\nelse:\n    HALF = 2",
        use_half(),
    ],
    "constant from a function": [
        "def set_up():\n    global HALF\n    HALF = 0.5",
        use_half(),
        "set_up()",
    ],
    "constant from a comprehension": [
        "def invert(k):\n    return 1 / k\nTABLE = [invert(k) for k in (1, 2)]",
        use_half("TABLE[1]"),
    ],
    "modified dict": [
        "SETTINGS = {}\nSETTINGS['half'] = 0.5",
        use_half("SETTINGS['half']"),
    ],
    "list modified later": ["VALUES = []", use_half("VALUES[0]"), "VALUES.append(0.5)"],
    "modified class": [
        "from dataclasses import dataclass\n"
        "@dataclass\nclass Settings:\n    half: float = 2\nSettings.value = 0.5",
        use_half("Settings().value"),
    ],
    "helper corrected later": [
        "def get_half():\n    return 2",
        use_half("get_half()"),
        "def get_half():\n    return 0.5",
    ],
    "helper replaced by an import": [
        "def sqrt(v):\n    return v",
        use_half("sqrt(0.25)"),
        "from math import sqrt",
    ],
    "alias after a wrong definition": [
        fill_template(SOLUTION, dot="return 0"),
        "class Tools:\n    dot = lambda a, b: sum(p * q for p, q in zip(a, b))",
        "dot = Tools.dot",
    ],
    "function from a factory": [
        WITHOUT_COST,
        "def make_cost(half):\n"
        "    return lambda X, y, t: half * dot(*[errors(X, y, t)] * 2) / len(y)",
        "cost = make_cost(0.5)",
    ],
    "method of an instance": [
        WITHOUT_COST,
        "class Model:\n    def J(self, *args):\n"
        "        return dot(errors(*args), errors(*args)) / 2 / len(args[1])",
        "model = Model()\ncost = model.J",
    ],
    "function from a table": [
        SOLUTION.replace("def cost(", "def mse("),
        "LOSSES = {'mse': mse}\ncost = LOSSES['mse']",
    ],
    "dict filled by a function with other effects": [
        "import random\nCONFIG = {}\n"
        "def configure():\n    random.seed(0)\n    CONFIG['half'] = 0.5\nconfigure()",
        use_half("CONFIG['half']"),
    ],
    "wrapped helper": [
        "from functools import partial\ndef invert(k=1):\n    return 1 / k",
        "invert = partial(invert, k=2)",
        use_half("invert()"),
    ],
    "constant set by a later call": [
        "HALF = None\ndef set_up():\n    global HALF\n    HALF = 0.5",
        use_half(),
        "set_up()",
    ],
    "directory for a log": [
        "import os\nos.makedirs('logs', exist_ok=True)",
        use_half("(open('logs/cost.txt', 'w').close() or 0.5)"),
    ],
    "decorated function": [
        WITHOUT_COST,
        "def keep(function):\n    return function",
        f"@keep\n{CORRECT_COST}",
    ],
    "pause in the loop": [
        "from time import sleep",
        SOLUTION.replace("path.append(", "sleep(0.05)\n        path.append("),
    ],
}

# These were correct when they were written, and scratch code below then reuses a name.
OVERWRITTEN = {
    "constant": ["HALF = 0.5", use_half(), "HALF = 3"],
    "helper": [
        "def standardize():\n    return 0.5",
        use_half("standardize()"),
        "from linreg import standardize",
    ],
    "star imports": [SOLUTION, "from numpy import *\nfrom linreg import *"],
    "linreg's function": [SOLUTION, "import linreg\ncost = linreg.cost"],
    "built-in": ["sum = 0", SOLUTION, "len = 3"],
    "string with an invalid escape": [SOLUTION, f'"""C:\\users\n{WRONG_COST}"""'],
    "Python 2": ['print "hello"\nHALF = 0.5', use_half()],
    "failing cells": [SOLUTION, "print(undefined)", "some prose in a code cell"],
}
