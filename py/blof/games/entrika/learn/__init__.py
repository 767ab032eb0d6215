"""Entrika for a newcomer: the rulebook and the guided game."""
