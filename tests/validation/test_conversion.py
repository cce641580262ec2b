"""Infinities get advice that fits, and polars data are converted without NumPy."""

import math
from datetime import date
from decimal import Decimal
from types import SimpleNamespace

from linreg import fit, normal_equation

from ..support import BaseTestCase


class FakePolarsData:
    def n_chunks(self):
        return 1

    def to_numpy(self):
        raise AssertionError("This needs NumPy, and converts dates to numbers.")


class FakeSeries(FakePolarsData):
    def __init__(self, *values):
        self.values = values
        self.dtype = SimpleNamespace(is_decimal=lambda: isinstance(values[0], Decimal))

    def cast(self, target_type):
        return FakeSeries(*map(target_type, self.values))

    def to_list(self):
        return list(self.values)


class FakeFrame(FakePolarsData):
    def __init__(self, *series):
        self.series = series

    def get_columns(self):
        return list(self.series)


class Conversion(BaseTestCase):
    def test_infinity_is_attributed_to_its_usual_causes(self):
        pattern = r"y\[0\] is -inf.*log\(0\), a division by 0.*remove the example"
        self.assert_rejected(pattern, fit, [1, 2, 3], [-math.inf, 0, 0.69])

    def test_polars_numbers_give_the_same_result_as_lists(self):
        a, b = FakeSeries(1, 2, 4, 3), FakeSeries(*map(Decimal, "0115"))
        y = FakeSeries(3, 8, 12, 22)
        self.assertEqual(normal_equation(FakeFrame(a, b), y), [1, 2, 3])
        self.assertEqual(normal_equation(FakeFrame(a), FakeFrame(a)), [0, 1])

    def test_polars_dates_are_rejected(self):
        X = FakeFrame(FakeSeries(1, 2), FakeSeries(date(2020, 1, 1), date(2020, 1, 2)))
        self.assert_type_error(r"X\[0\]\[1\].*count of days", fit, X, [1, 2])
