"""Playing by hand: the clock, and how a won game compares with the best."""
