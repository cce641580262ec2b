"""Run the examples in every docstring of the package as doctests."""

import doctest
import pkgutil

import linreg


def load_tests(loader, tests, pattern):
    modules = pkgutil.walk_packages(linreg.__path__, "linreg.")
    for name in "linreg", *(module.name for module in modules):
        tests.addTests(doctest.DocTestSuite(name))
    return tests
