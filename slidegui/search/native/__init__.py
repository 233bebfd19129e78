"""The fast half of the engine. Only `cache` and `pdb.partition` load without NumPy and Numba."""
