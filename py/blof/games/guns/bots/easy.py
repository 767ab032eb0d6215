"""A bot of plain habits: it counts the guns on it and collects sets, but not very carefully."""

from blof.games.guns.bots.styles import Scripted, Style

HABITS = Style(fear=1.8, belief=1.0, envy=1.0, paintings=1.2, whim=3.5)


class Easy(Scripted):
    """A little too careful of its skin, and too careless of who is winning."""

    def __init__(self, seed: int = 0, temperament: str = "") -> None:
        super().__init__(seed, HABITS, temperament)
