"""Entrika on the screen. `table` takes the taps, and `drawing` lays the rest out."""
