"""Public functions that the notes do not derive."""
