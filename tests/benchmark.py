"""Speed and accuracy, as ratios measured in one run. Run it by hand:

    LINREG_REFERENCE=directory python3 tests/benchmark.py

The directory holds other people's data: course/ex1data2.txt from the course's first
exercise, files/california_housing.csv, and NIST's nist/*.dat. Rows that need those, or
NumPy, pandas or scikit-learn, are left out if they are absent. To compare with another
version of linreg too, let LINREG_OTHER name a checkout of it.
"""

import compileall
import os
import platform
import random
import shutil
import subprocess
import sys
import tempfile
import tracemalloc
from functools import partial
from importlib.metadata import version
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from itertools import islice
from math import inf, isclose
from pathlib import Path
from timeit import timeit

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import linreg
from tests import textbook
from tests.examples.solutions import SCRATCH_CODE, SOLUTION
from tests.support import REFERENCE_DIRECTORY, ROOT, make_data
from tests.test_reference import NIST_DIGITS, count_correct_digits, load_nist

MIN_SAMPLE_SECONDS = 0.005  # a faster call is repeated within each round
EXAMPLE_COUNTS = 3, 100, 20_000
SUBMISSION_COUNT = 30
CALIFORNIA_PATH = REFERENCE_DIRECTORY / "files" / "california_housing.csv"
LINREG_SCRIPT = """
from linreg import load_csv, normal_equation
X, y = load_csv({path!r}, range({n}), {n}, skip_missing=True)
print(*normal_equation(X, y))
"""
SCIKIT_LEARN_SCRIPT = """
import pandas
from sklearn.linear_model import LinearRegression
table = pandas.read_csv({path!r}, header={header}).dropna()
model = LinearRegression().fit(table.iloc[:, :{n}], table.iloc[:, {n}])
print(model.intercept_, *model.coef_)
"""


def measure_times(*calls, round_count=7):
    """Each call's best time. The calls alternate, so that other load slows them all."""
    repeats = [1 + int(MIN_SAMPLE_SECONDS / timeit(call, number=1)) for call in calls]
    times = [inf] * len(calls)
    for _ in range(round_count):
        for i, (call, number) in enumerate(zip(calls, repeats)):
            times[i] = min(
                times[i], timeit(call, "gc.enable()", number=number) / number
            )
    return times


def measure_peak_memory(call):
    tracemalloc.start()
    call()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def print_ratio(name, call, baseline, round_count=7):
    """Print how many times as fast `call` is. Both calls return θ."""
    are_equal = all(isclose(a, b, rel_tol=1e-5) for a, b in zip(call(), baseline()))
    a, b = measure_times(call, baseline, round_count=round_count)
    remark = "" if are_equal else "  (the results differ)"
    print(f"  {name:32}{b / a:6.2f}x  {a * 1e3:8.1f} ms against {b * 1e3:.1f}{remark}")


def fit_theta(X, y, alpha=None, iterations=None):
    return linreg.fit(X, y, alpha=alpha, iterations=iterations).theta


def run_student_loop(X, y, alpha, iterations):
    step, gradient, theta = linreg.step, linreg.gradient, [0.0] * (1 + len(X[0]))
    for _ in range(iterations):
        theta = step(theta, gradient(X, y, theta), alpha)
    return theta


def build_calls(package, m, n, directory):
    """Map each public function to a call on m x n made-up data, and to its baseline.

    The baseline is None where a student would not write the function by hand.
    """
    (X, y), theta = make_data(m, n), [1.0] * (n + 1)
    rows, one_feature = textbook.add_ones(X), [x[:1] for x in X]
    costs = [1 / (1 + k) for k in range(m)]
    path = [[5 - J, 2 - J] for J in costs]
    csv_path = Path(directory, f"{m}.csv")
    csv_path.write_text(
        "".join(",".join(map(str, [*x, v])) + "\n" for x, v in zip(X, y))
    )

    def bind(name, args, baseline_args=None):
        if not hasattr(package, name):  # in an earlier version
            return {}
        baseline = baseline_args and partial(getattr(textbook, name), *baseline_args)
        return {name: (partial(getattr(package, name), *args), baseline)}

    def run_descend():
        return list(
            islice(package.descend(partial(package.gradient, X, y), theta, 0.1), 6)
        )

    loop_baseline = partial(textbook.run_loop, X, y, 0.1, 5)
    return {
        **bind("hypothesis", (X[0], theta), (X[0], theta)),
        **bind("predict", (X, theta), (rows, theta)),
        **bind("errors", (X, y, theta), (rows, y, theta)),
        **bind("cost", (X, y, theta), (rows, y, theta)),
        **bind("gradient", (X, y, theta), (rows, y, theta)),
        **bind("step", (theta, theta, 0.1), (theta, theta, 0.1)),
        "descend, 5 steps": (run_descend, loop_baseline),
        "fit, 10 steps": (
            partial(package.fit, X, y, alpha=0.1, iterations=10),
            partial(textbook.fit, X, y, 0.1, 10),
        ),
        **bind("fit", (X, y)),
        **bind("normal_equation", (X, y), (rows, y)),
        **bind("r_squared", (X, y, theta), (rows, y, theta)),
        **bind(
            "numerical_gradient",
            (partial(package.cost, X, y), theta),
            (partial(textbook.cost, rows, y), theta),
        ),
        **bind("standardize", (X,), (X,)),
        **bind("condense", (X, y)),
        **bind("load_csv", (csv_path,), (csv_path,)),
        **bind("plot_fit", (X, y, theta)),
        **bind("plot_costs", (costs,)),
        **bind("plot_contours", (one_feature, y, path)),
        **bind("plot_descent", (lambda t: t[0] ** 2, [[J] for J in costs])),
        **bind("animate_descent", (one_feature, y, path)),
    }


def print_call_table(title, call_tables):
    """Print each call's time and its speed relative to its baseline, at each size."""
    print(title)
    print(f"  {'examples':20}" + "".join(f"{m:>20,}" for m in EXAMPLE_COUNTS))
    for name in call_tables[0]:
        cells = []
        for call, baseline in (table[name] for table in call_tables):
            seconds, *others = measure_times(
                *filter(None, [call, baseline]), round_count=5
            )
            ratio = f"{others[0] / seconds:.2f}x" if others else ""
            cells.append(f"{seconds * 1e3:10.3f} ms{ratio:>7}")
        print(f"  {name:20}{''.join(cells)}")


def compare_public_functions(directory):
    tables = [build_calls(linreg, m, 1, directory) for m in EXAMPLE_COUNTS]
    print_call_table("Every public function on one feature, against plain code", tables)


def compare_with_other_version(checkout, directory):
    spec = spec_from_file_location("other", Path(checkout, "linreg", "__init__.py"))
    other = sys.modules["other"] = module_from_spec(spec)
    spec.loader.exec_module(other)
    tables = []
    for m in EXAMPLE_COUNTS:
        calls, others = (build_calls(p, m, 1, directory) for p in (linreg, other))
        tables.append({name: (calls[name][0], others[name][0]) for name in others})
    print_call_table("The same, against the version in LINREG_OTHER", tables)


def compare_loops():
    problems = (50, 1, 1500), (100, 1, 1500), (1000, 5, 200), (20_000, 8, 20)
    for title, call, baseline in [
        ("A loop of step and gradient", run_student_loop, textbook.run_loop),
        ("fit with alpha", fit_theta, textbook.fit),
    ]:
        print(f"{title}, against a textbook loop")
        for m, n, iterations in problems:
            args = *make_data(m, n), 0.01, iterations
            name = f"{m:,} x {n}, {iterations} steps"
            print_ratio(name, partial(call, *args), partial(baseline, *args))


def compare_condensed_fit(X, y):
    print("California housing, standardized: 1,500 steps, against those on every row")
    Z = linreg.standardize(X).X
    a = timeit(lambda: fit_theta(*linreg.condense(Z, y), 0.1, 1500), number=1)
    b = timeit(lambda: fit_theta(Z, y, 0.1, 1500), number=1)
    print(f"  {'condense, then fit':32}{b / a:6.2f}x")


def run_numpy_descent(X, y, alpha, iterations):
    """Every θ of a descent on the standardized data, in the original units."""
    import numpy

    mean, std = X.mean(axis=0), X.std(axis=0)
    Z, m = numpy.column_stack([numpy.ones(len(y)), (X - mean) / std]), len(y)
    path = numpy.zeros((iterations + 1, Z.shape[1]))
    for k in range(iterations):
        path[k + 1] = path[k] - alpha * (Z.T @ (Z @ path[k] - y)) / m
    weights = path[:, 1:] / std
    return numpy.column_stack([path[:, 0] - weights @ mean, weights])


def compare_with_numpy(X, y):
    import numpy

    print(f"California housing, against NumPy {version('numpy')} given arrays")
    A, b, alpha = numpy.array(X), numpy.array(y), 1 / (1 + len(X[0]))
    path = run_numpy_descent(A, b, alpha, 20_000)
    relative_errors = abs(path / linreg.normal_equation(X, y) - 1)
    iterations = int((relative_errors.max(axis=1) > 1e-6).sum())  # to six digits
    print_ratio(
        f"fit(X, y), against {iterations:,} steps",
        partial(fit_theta, X, y),
        lambda: run_numpy_descent(A, b, alpha, iterations)[-1],
    )
    scaled = linreg.standardize(X, sample=False)
    print_ratio(
        "fit with alpha, 50 steps",
        lambda: scaled.unscale_theta(fit_theta(scaled.X, y, 0.1, 50)),
        lambda: run_numpy_descent(A, b, 0.1, 50)[-1],
    )
    print_ratio(
        "normal_equation, against lstsq",
        partial(linreg.normal_equation, X, y),
        lambda: numpy.linalg.lstsq(numpy.insert(A, 0, 1, axis=1), b, rcond=None)[0],
    )


def run_script(template, directory, **fields):
    command = [sys.executable, "-B", "-c", template.format(**fields)]
    return [*map(float, subprocess.check_output(command, cwd=directory).split())]


def compare_with_scikit_learn(directory):
    """Python caches bytecode at the first import, unless it may not write any."""
    peers = f"pandas {version('pandas')} and scikit-learn {version('scikit-learn')}"
    ignore = shutil.ignore_patterns("__pycache__")
    package = shutil.copytree(ROOT / "linreg", Path(directory, "linreg"), ignore=ignore)
    for state in "without", "with":
        print(f"A whole script, {state} linreg's cached bytecode, against {peers}")
        for name, path, n, header in (
            ("47 rows", REFERENCE_DIRECTORY / "course" / "ex1data2.txt", 2, None),
            ("California", CALIFORNIA_PATH, 8, 0),
        ):
            fields = {"path": str(path.resolve()), "n": n, "header": header}
            run = partial(run_script, directory=directory, **fields)
            print_ratio(
                name, partial(run, LINREG_SCRIPT), partial(run, SCIKIT_LEARN_SCRIPT)
            )
        compileall.compile_dir(package, quiet=1)


def print_csv_memory(directory):
    print("Peak memory of load_csv, relative to the size of the file")
    path = Path(directory, "memory.csv")
    rng = random.Random(0)
    for column_count, digit_count in (2, 1), (2, 2), (9, 4):
        cells = range(10 ** (digit_count - 1), 10**digit_count)
        rows = (rng.choices(cells, k=column_count) for _ in range(20_000))
        path.write_text("".join(",".join(map(str, row)) + "\n" for row in rows))
        name = f"{column_count} columns of {digit_count}-digit numbers"
        peak = measure_peak_memory(partial(linreg.load_csv, path))
        print(f"  {name:32}{peak / path.stat().st_size:6.0f}x")


def time_homework_check(directory):
    """check_output raises unless every submission gets full marks."""
    print(f"The homework check, on {SUBMISSION_COUNT} correct submissions")
    calls = []
    for name, source in ("plain", SOLUTION), ("scratch", SOLUTION + SCRATCH_CODE * 3):
        (submissions := Path(directory, name)).mkdir()
        for k in range(SUBMISSION_COUNT):
            (submissions / f"{k}.py").write_text(source, encoding="utf-8")
        command = [sys.executable, ROOT / "examples" / "check_formulas.py", submissions]
        calls.append(partial(subprocess.check_output, command))
    plain, scratch = measure_times(*calls, round_count=2)
    print(f"  {'only the ten functions':32}{plain:6.2f} s")
    print(f"  {'with plots and training':32}{scratch:6.2f} s  {plain / scratch:.2f}x")


def print_growth(directory):
    print("Time and memory on 20,000 x 8, relative to 2,000 x 8")
    small_calls, large_calls = (
        build_calls(linreg, m, 8, directory) for m in (2000, 20_000)
    )
    for name, (large, _) in large_calls.items():
        small, _ = small_calls[name]
        small_time, large_time = measure_times(small, large, round_count=1)
        memory_ratio = measure_peak_memory(large) / measure_peak_memory(small)
        print(f"  {name:32}{large_time / small_time:6.1f}x{memory_ratio:6.1f}x")


def print_accuracy():
    print(
        "NIST: correct digits in the worst coefficient, by normal_equation and by fit"
    )
    for name in NIST_DIGITS:
        X, y, certified = load_nist(name)
        thetas = linreg.normal_equation(X, y), fit_theta(X, y)
        digit_counts = [count_correct_digits(theta, certified) for theta in thetas]
        print(f"  {name:32}{digit_counts[0]:6}{digit_counts[1]:6}")


if __name__ == "__main__":
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores")
    compare_loops()
    with tempfile.TemporaryDirectory() as directory:
        compare_public_functions(directory)
        if checkout := os.environ.get("LINREG_OTHER"):
            compare_with_other_version(checkout, directory)
        print_growth(directory)
        print_csv_memory(directory)
        time_homework_check(directory)
    if CALIFORNIA_PATH.exists():
        california = linreg.load_csv(CALIFORNIA_PATH, range(8), 8, skip_missing=True)
        compare_condensed_fit(*california)
        if find_spec("numpy"):
            compare_with_numpy(*california)
        if find_spec("pandas") and find_spec("sklearn"):
            with tempfile.TemporaryDirectory() as directory:
                compare_with_scikit_learn(directory)
        print_accuracy()
