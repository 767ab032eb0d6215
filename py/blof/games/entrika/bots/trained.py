"""The levels that play by the trained network."""

from collections.abc import Sequence

from blof.bots.network import Question
from blof.bots.reading import Trained
from blof.core.moves import Move
from blof.games.entrika.bots import features
from blof.games.entrika.bots.easy import Easy
from blof.games.entrika.bots.notes import EntrikaNotes
from blof.games.entrika.bots.sense import Courteous, Sensible
from blof.games.entrika.view import EntrikaView


class Hard(Sensible, Trained[EntrikaView, EntrikaNotes]):
    """Plays as the network says."""

    package = __name__.rpartition(".")[0]
    habit = Easy

    def question(self, view: EntrikaView, notes: EntrikaNotes, moves: Sequence[Move]) -> Question:
        return features.question(view, notes, moves)

    def rare(self, view: EntrikaView) -> float:
        """In a crowd it has many moves, and the long tail of poor ones would add up."""
        return 0.3 if len(view.living) > 4 else super().rare(view)


class Medium(Courteous, Hard):
    """Plays like `Easy` part of the time."""

    lapse = 0.45
