"""Tables, formulas and sentences about the data, built once for a page and the report, in Markdown."""
