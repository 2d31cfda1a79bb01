"""Compiled kernels. Importing any of them loads numba, which takes about half a second."""
