"""The implementation of check_formulas.py.

Both modes use cases, extractors, guards, faults and report. package checks linreg's own
files. For homework, scores starts a worker process for each submission.
"""
