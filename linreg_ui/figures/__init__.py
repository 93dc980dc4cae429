"""Plotly figures of the data and of results."""
