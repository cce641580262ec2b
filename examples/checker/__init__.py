"""The implementation of check_formulas.py.

Both modes run in a worker process, with a watchdog, and test a function with cases,
extractors, guards, failures and report. package checks linreg's own files.

A homework file passes through these modules, in order:

    discovery                             finds it
    cells, magics, parsing                read it as Python statements
    statements, syntax, bindings, slicing select those that the ten functions need
    submission, imports, placeholders     run the selected ones
    grading, substitutes, explanations    test each function
    grades, scores, gradebook             print and save the result
"""
