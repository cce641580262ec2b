"""The CSV reader. load.py states its rules, and calls the other modules in order."""
