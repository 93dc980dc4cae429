"""A visitor's work, and its saved form and links."""
