"""From a grid to the table in it: its names and its rows."""
