"""Past games: the viewer, the truth, sharing, opening and the history."""
