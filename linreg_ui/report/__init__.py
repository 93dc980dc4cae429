"""The report to hand in, with the data and code that go with it."""
