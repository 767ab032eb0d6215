"""Measures every figure that the docs quote.

A benchmark is a module of this package with a `main()` that prints its figures. Adding the file is
all it takes; the first line of its docstring is its title.
"""
