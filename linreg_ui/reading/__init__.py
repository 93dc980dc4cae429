"""An upload on the Your data page: its questions, its columns, and the file as it was read."""
