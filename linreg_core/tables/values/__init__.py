"""From a column's cell texts to numbers, dates or text."""
