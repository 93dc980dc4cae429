"""How numbers, units and users' text are written."""
