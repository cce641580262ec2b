"""The @checked decorator: argument conversion, labels and constraints on the data."""
