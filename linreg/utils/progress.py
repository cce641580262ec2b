"""One updating line on a terminal's standard error, for calls longer than a second."""

import sys
from collections.abc import Iterator, Sequence
from time import monotonic

from .call_cache import call_cache

DELAY_SECONDS = 1  # before the first report
INTERVAL_SECONDS = 0.1  # between reports


def report_progress(
    indices: range, label: str, costs: Sequence[float] = ()
) -> Iterator[int]:
    """Yield `indices`, and report the current one with the last J of `costs`."""
    is_idle = type(sys.stderr).__module__.startswith("idlelib")  # IDLE ignores "\r"
    if sys.stderr is None or not sys.stderr.isatty() or is_idle:
        yield from indices
        return
    next_report_time, line = get_start_time() + DELAY_SECONDS, ""
    try:
        for index in indices:
            if monotonic() >= next_report_time:
                cost_text = f", J = {costs[-1]:.6g}" if costs else ""
                line = f"{label} {index:,}{cost_text}".ljust(len(line))
                print("\r" + line, end="", file=sys.stderr, flush=True)
                next_report_time = monotonic() + INTERVAL_SECONDS
            yield index
    finally:
        if line:
            print("\r" + " " * len(line), end="\r", file=sys.stderr, flush=True)


def get_start_time() -> float:
    """When the first loop of this call started, so that short loops add up."""
    cache, now = call_cache.get(), monotonic()
    return now if cache is None else float(cache.setdefault("start_time", now))
