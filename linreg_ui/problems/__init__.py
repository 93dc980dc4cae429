"""Making and marking a problem, whether it is asked in Your turn or in homework."""
