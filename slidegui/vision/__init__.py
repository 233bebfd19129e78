"""Pixels in, a reading out. NumPy and Numba, with no Qt."""
