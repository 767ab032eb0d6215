"""Learning a game: its rules to read, and a guided game to play."""
