"""The fast half of the engine.

Only `cache`, `pdb.partition` and `pushes.colourings` load without NumPy and Numba.
"""
