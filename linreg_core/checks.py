"""What the mathematics asks of its input."""


class DataError(ValueError):
    """The data cannot answer this question. The message tells a student why."""
