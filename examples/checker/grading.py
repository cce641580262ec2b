"""Test a submission's ten functions, so that each mistake costs only its own point."""

import math
from collections.abc import Collection, Iterator
from contextlib import ExitStack
from functools import cached_property
from itertools import combinations, product
from pathlib import Path

from .cases import CASES, HOMEWORK_NAMES, Case
from .explanations import (
    ARGUMENT_NAMES,
    add_context,
    describe_import_errors,
    describe_linreg_use,
    describe_state_dependence,
    describe_undefined_function,
    may_be_due_to_import,
)
from .failures import (
    RAISES_ERROR,
    WRONG_RESULT,
    Failure,
    FunctionUnderTest,
    find_first_failure,
)
from .grades import Grade, NotGraded
from .placeholders import replace_item
from .slicing import compute_slice, find_used_names
from .submission import PACKAGE_NAME, Submission, open_submission
from .substitutes import Function, create_substitutes
from .watchdog import PackageTimeout, TaskAborted, Watchdog

Failures = dict[str, Failure]
Substitutes = dict[str, Function]


def grade_submission(watchdog: Watchdog, path: Path) -> Grade:
    try:
        with open_submission(path, watchdog) as submission:
            failures = find_failures(submission)
            check_environment(submission, failures)
    except NotGraded as error:
        return Grade({}, str(error))
    return Grade({name: failures[name] for name in HOMEWORK_NAMES if name in failures})


def find_failures(submission: Submission) -> Failures:
    """Test the functions. If a later line may correct a wrong one, try that too."""
    grader = Grader(submission, final_names=())
    failures = grader.check_functions()
    final_names = {*failures}
    for name in failures:
        final_names |= grader.used_names[name] - {*HOMEWORK_NAMES, *ARGUMENT_NAMES}
    first_slice = compute_slice(submission.bindings, failures)
    if first_slice == compute_slice(submission.bindings, failures, final_names):
        return failures
    error_count = len(submission.importer.errors)
    final_failures = Grader(submission, final_names).check_functions()
    if final_failures and len(submission.importer.errors) > error_count:
        raise NotGraded(describe_import_errors(submission))
    return min(failures, final_failures, key=len)


def check_environment(submission: Submission, failures: Failures) -> None:
    """Raise NotGraded if a function may have failed for lack of a package."""
    if submission.importer.errors and any(
        may_be_due_to_import(submission, failure) for failure in failures.values()
    ):
        raise NotGraded(describe_import_errors(submission))
    uses_sumprod = any("'sumprod'" in failure.text for failure in failures.values())
    if uses_sumprod and not hasattr(math, "sumprod"):
        raise NotGraded("it uses math.sumprod. Check it with Python 3.12 or later")


class Grader:
    """One run of the tests, with names resolved as `final_names` says."""

    def __init__(self, submission: Submission, final_names: Collection[str]) -> None:
        self.submission, self.final_names = submission, final_names
        self.namespace = submission.load_functions(final_names)
        self.namespaces = [self.namespace, *map(vars, submission.helpers.values())]
        self.failures: Failures = {}

    @cached_property
    def used_names(self) -> dict[str, set[str]]:
        bindings, final_names = self.submission.bindings, self.final_names
        return {n: find_used_names(bindings, n, final_names) for n in HOMEWORK_NAMES}

    def check_functions(self) -> Failures:
        """Test callees before callers. Only a function found wrong is substituted."""
        # A caller has more callees than any of them has, unless they call each other.
        callees = {name: self.find_callees(name) for name in HOMEWORK_NAMES}
        order = sorted(HOMEWORK_NAMES, key=lambda name: len(callees[name]))
        defined_names = [name for name in order if callable(self.namespace.get(name))]
        for name in order:
            if name not in defined_names:
                self.failures[name] = describe_undefined_function(self.submission, name)
        for name in defined_names:
            self.record_result(name, callees[name])
        for index, name in enumerate(defined_names):  # in a cycle, a callee came later
            later_callees = callees[name] & {*defined_names[index + 1 :]}
            if name in self.failures and not later_callees.isdisjoint(self.failures):
                self.record_result(name, callees[name])
        return self.failures

    def find_callees(self, name: str) -> set[str]:
        """Those of the ten that `name` may call, directly or through others."""
        callees, pending = set(), [name]
        while pending:
            new_names = (self.used_names[pending.pop()] & {*HOMEWORK_NAMES}) - callees
            callees |= new_names
            pending += new_names
        return callees - {name}

    def record_result(self, name: str, callees: set[str]) -> None:
        """Record a failure only if it fails with every form of its wrong callees."""
        self.failures.pop(name, None)
        cases = [case for case in CASES[name] if not case.is_package_only]
        attempts = []
        for substitutes in self.generate_substitutes(callees):
            failure = self.run_cases(name, cases, substitutes)
            if failure is None:
                return
            attempts.append((failure, substitutes))
        if self.passes_with_own_callees(name, cases, callees, attempts[0][1]):
            return
        # An error may only mean that a substitute returned a list instead of an array.
        failure, substitutes = min(attempts, key=lambda a: a[0].status == RAISES_ERROR)
        if failure.case_index > 0:
            failure = self.repeat_alone(name, cases, failure, substitutes)
        self.failures[name] = add_context(self.submission, name, failure)

    def generate_substitutes(self, callees: set[str]) -> Iterator[Substitutes]:
        """Yield the references for the wrong functions, in every mixture of forms."""
        package_names = self.submission.importer.package_names
        forms = {
            name: create_substitutes(
                name, self.namespace.get(name), package_names if name in callees else ()
            )
            for name in self.failures
        }
        for functions in product(*forms.values()):
            yield dict(zip(forms, functions))

    def passes_with_own_callees(
        self, name: str, cases: list[Case], callees: set[str], references: Substitutes
    ) -> bool:
        """Whether it makes up for a callee's mistake, such as a wrong sign."""
        wrong_names = [
            callee
            for callee, failure in self.failures.items()
            if callee in callees and failure.status in (WRONG_RESULT, RAISES_ERROR)
        ]
        for count in range(1, len(wrong_names) + 1):
            for own_names in combinations(wrong_names, count):
                substitutes = {
                    k: v for k, v in references.items() if k not in own_names
                }
                if self.run_cases(name, cases, substitutes) is None:
                    return True
        return False

    def repeat_alone(
        self, name: str, cases: list[Case], failure: Failure, substitutes: Substitutes
    ) -> Failure:
        """Repeat the failing call with no earlier calls, as a student would."""
        grader = Grader(self.submission, self.final_names)
        if name not in grader.namespace:
            return failure
        repeated = grader.run_cases(name, [cases[failure.case_index]], substitutes)
        return repeated or describe_state_dependence(failure)

    def run_cases(
        self, name: str, cases: list[Case], substitutes: Substitutes
    ) -> Failure | None:
        """Test one function, while `substitutes` replace the submission's own."""
        submission, function = self.submission, self.namespace[name]
        linreg_calls = submission.importer.linreg_calls
        linreg_calls.clear()
        task = f"{name}, with final values" if self.final_names else name
        try:
            with submission.watchdog.run_task(task), ExitStack() as patches:
                for namespace, key in product(self.namespaces, substitutes):
                    patches.enter_context(
                        replace_item(namespace, key, substitutes[key])
                    )
                tested = FunctionUnderTest(name, function, PACKAGE_NAME)
                failure = find_first_failure(tested, cases)
        except PackageTimeout as error:
            raise NotGraded(
                f"{name} {error}, and was busy in an installed package. Check the file "
                "alone, or on a faster computer"
            ) from None
        except TaskAborted as error:
            return Failure("does not return", f"{name} {error}.")
        if failure and linreg_calls:
            return describe_linreg_use(name, linreg_calls[0])
        return failure
