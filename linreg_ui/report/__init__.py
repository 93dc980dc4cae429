"""The report to hand in. Only `form` is loaded before a download is asked for."""
