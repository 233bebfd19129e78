"""The algorithms. `driver.solve` is the way in."""
