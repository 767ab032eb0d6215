"""Markup, widgets, layout and translation, for any game and without a browser."""
