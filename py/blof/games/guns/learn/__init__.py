"""Ca$h 'n Guns for a newcomer: the rulebook and the guided game."""
