"""Published results, on third-party data in the directory named by LINREG_REFERENCE."""

import math
import re
from fractions import Fraction

from linreg import (
    ConvergenceError,
    cost,
    fit,
    gradient,
    load_csv,
    normal_equation,
    standardize,
)

from .support import (
    REFERENCE_DIRECTORY,
    BaseTestCase,
    requires_reference,
    solve_exactly,
)

NIST_DIGITS = {
    "Norris": 14.3,
    "Pontius": 15,
    "Filip": 7.5,
    "Longley": 14.6,
    "Wampler1": 15,
    "Wampler2": 15,
    "Wampler3": 15,
    "Wampler4": 15,
    "Wampler5": 15,
}


def load_nist(name):
    """Return X, y and the certified θ. A single x is expanded into its powers."""
    text = (REFERENCE_DIRECTORY / "nist" / f"{name}.dat").read_text()
    certified = [Fraction(b) for b in re.findall(r"(?m)^ +B\d+ +(\S+)", text)]
    rows = [[*map(float, line.split())] for line in text.strip().splitlines()[60:]]
    powers = range(1, len(certified))
    X = [x if len(x) > 1 else [x[0] ** k for k in powers] for _, *x in rows]
    return X, [row[0] for row in rows], certified


def count_correct_digits(theta, certified):
    """Count the correct digits of the least accurate coefficient, up to NIST's 15."""
    pairs = zip(theta, certified, strict=True)
    max_relative_error = max(abs(Fraction(a) / b - 1) for a, b in pairs)
    return round(-math.log10(max(max_relative_error, 1e-15)), 1)


@requires_reference
class PublishedResults(BaseTestCase):
    def test_nist_datasets_match_certified_coefficients(self):
        for name, required_digits in NIST_DIGITS.items():
            with self.subTest(name):
                X, y, certified = load_nist(name)
                theta = normal_equation(X, y)
                self.assertEqual(theta, solve_exactly(X, y))
                correct_digits = count_correct_digits(theta, certified)
                self.assertGreaterEqual(correct_digits, required_digits)
                run = fit(X, y)
                self.assertGreaterEqual(count_correct_digits(run.theta, certified), 6)
                self.assertEqual(len(run.path), 65)

    def test_course_exercise_with_one_feature(self):
        X, y = load_csv(REFERENCE_DIRECTORY / "course" / "ex1data1.txt")
        self.assert_close(cost(X, y, [0, 0]), 32.0727338775)
        self.assert_close(cost(X, y, [-1, 2]), 54.2424550820)
        self.assert_close(gradient(X, y, [0, 0]), [-5.83913505, -65.32884975])
        run = fit(X, y, alpha=0.01, iterations=1500)
        self.assert_close(run.theta, [-3.6302914394, 1.1663623503], 1e-10)
        self.assert_close(run.costs[-1], 4.4833882566)
        self.assertFalse(run.converged)
        self.assertTrue(fit(X, y, alpha=0.01, iterations=10_000).converged)
        for theta in (
            normal_equation(X, y),
            fit(X, y).theta,
            fit(X, y, alpha=0.0243).theta,
        ):
            self.assert_close(theta, [-3.8957808783, 1.1930336442], 1e-7)
        with self.assertRaisesRegex(ConvergenceError, "diverged"):
            fit(X, y, alpha=0.02433)

    def test_course_exercise_with_two_features(self):
        X, y = load_csv(REFERENCE_DIRECTORY / "course" / "ex1data2.txt")
        for sample, expected in [
            (False, [334302.063993, 99411.449474, 3267.012854]),
            (True, [334302.063993, 100087.116006, 3673.548451]),
        ]:
            scaled = standardize(X, sample=sample)
            run = fit(scaled.X, y, alpha=0.01, iterations=400)
            self.assert_close(run.theta, expected)
        self.assertTrue(fit(scaled.X, y, alpha=0.1, iterations=400).converged)
        self.assert_close(run.predict(scaled.scale([[1650, 3]])), [289314.620338])
        for theta in normal_equation(X, y), fit(X, y).theta:
            self.assert_close(theta, [89597.909543, 139.210674, -8738.019112], 1e-8)
        self.assert_close(fit(X, y).predict([[1650, 3]]), [293081.464335])

    def test_scaling_advice_works_on_unscaled_course_house_prices(self):
        X, y = load_csv(REFERENCE_DIRECTORY / "course" / "ex1data2.txt")
        pattern = r"data\. Scale the features first.*scaled\.X, y, alpha=0\.33\)"
        with self.assertRaisesRegex(ConvergenceError, pattern):
            fit(X, y, alpha=0.01)
        scaled = standardize(X)
        theta = scaled.unscale_theta(fit(scaled.X, y, alpha=0.33).theta)
        self.assert_close(theta, [89597.909543, 139.210674, -8738.019112], 1e-6)

    def test_public_csv_files_give_published_coefficients(self):
        for name, columns, m, expected in [
            ("Advertising", (), 200, [2.938889, 0.045765, 0.188530, -0.001037]),
            ("Auto", ("horsepower", "mpg"), 392, [39.935861, -0.157845]),
            ("winequality-red", (["alcohol"], "quality"), 1599, [1.874975, 0.360842]),
        ]:
            path = REFERENCE_DIRECTORY / "files" / f"{name}.csv"
            X, y = load_csv(path, *columns, skip_missing=name == "Auto")
            self.assertEqual(len(y), m)
            self.assert_close(normal_equation(X, y), expected, abs_tol=5e-7)

    def test_california_housing_is_loaded_and_fitted(self):
        path = REFERENCE_DIRECTORY / "files" / "california_housing.csv"
        self.assert_rejected("ocean_proximity.*usable.*median_income", load_csv, path)
        X, y = load_csv(path, range(8), "median_house_value", skip_missing=True)
        self.assertEqual((len(X), len(X[0])), (20_433, 8))
        self.assert_close(fit(X, y).theta, normal_equation(X, y), 1e-6)
