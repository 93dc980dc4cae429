"""Where data comes from, and the points and predictors that are in use."""
