"""The parts of the Your data page: the table to type in, and the controls for reading a file."""
