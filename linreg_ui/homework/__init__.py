"""Homework: an assignment in a link, a hand-in in a file, and marks that are worked out from the data."""
