"""From a file's bytes to a grid of cell texts."""
