"""The parts of the Homework page: setting an assignment, doing it and marking it."""
