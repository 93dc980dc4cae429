"""Tables, formulas and sentences about the data, built once for a page and the report, in Markdown."""

from linreg_ui.results.records import Formula, TextTable
