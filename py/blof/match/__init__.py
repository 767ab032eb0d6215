"""A game being played, with no screen: its seats, clock, bots, referee and clients."""
