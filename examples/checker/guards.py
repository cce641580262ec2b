"""Stop a student's code that would never finish, or would wait for the keyboard."""

import builtins
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from itertools import count
from types import FrameType
from typing import Any, NoReturn


# These are not Exceptions, so that a student's `except Exception` does not catch them.
class LineLimitExceeded(BaseException):
    pass


class InputCalled(BaseException):
    pass


# What running a student's code can raise. Ctrl-C still stops the check itself.
STUDENT_ERRORS = Exception, SystemExit, LineLimitExceeded, InputCalled

# For those that are not ordinary errors: a status, and a description.
INTERRUPTIONS = {
    LineLimitExceeded: ("infinite loop", "ran far too long, and may never end"),
    InputCalled: ("calls input()", "called input(), which the check cannot answer"),
    SystemExit: ("calls exit()", "called exit(), which ends the program"),
}


@contextmanager
def guard_execution(
    package: str, max_lines: float, output: io.StringIO
) -> Iterator[None]:
    """Capture printing, disable input() and breakpoint(), and limit the lines executed.

    Only lines in the modules of `package` count. Unlike a timeout, that gives the same
    result on every computer.
    """
    line_counter = count()

    def trace_line(frame: FrameType, event: str, argument: Any) -> Any:
        if frame.f_globals.get("__package__") != package:
            return None
        if next(line_counter) > max_lines:
            raise LineLimitExceeded
        return trace_line

    def reject_input(*args: Any) -> NoReturn:
        raise InputCalled

    originals = builtins.input, sys.breakpointhook, sys.gettrace()
    builtins.input, sys.breakpointhook = reject_input, lambda: None
    try:
        with redirect_stdout(output), redirect_stderr(output):
            sys.settrace(trace_line)
            yield
    finally:
        builtins.input, sys.breakpointhook, original_trace = originals
        sys.settrace(original_trace)
