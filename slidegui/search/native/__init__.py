"""The fast half of the engine. Only `plan` and `cache` load without NumPy and Numba."""
