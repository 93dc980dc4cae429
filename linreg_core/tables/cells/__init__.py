"""A file's cell texts: the grid that holds them, and what each looks like."""
