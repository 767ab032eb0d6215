"""A bot's weights, as answers to the questions that the screen puts."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from blof.core.events import NOBODY, Event
from blof.core.moves import PASS, Move, move
from blof.games.entrika import story
from blof.games.entrika.referee.reactions import AGREE, AHEAD, blockers
from blof.games.entrika.view import EntrikaView
from blof.games.entrika.words import character_name
from blof.ui import intl
from blof.ui.i18n import _

SPARE = move("spare")


def advice(
    view: EntrikaView, weigh: Callable[[EntrikaView], Mapping[Move, float]]
) -> Mapping[Move, float]:
    """The screen asks what to keep, and asks a target about challenging and blocking at once."""
    weights = dict(weigh(view))
    if view.step == "return":
        return {_kept(view, returned): weight for returned, weight in weights.items()}
    if view.step == "inspect":
        return {SPARE if answer == PASS else answer: weight for answer, weight in weights.items()}
    if view.step == "challenge" and view.seat is not None and blockers(view, view.seat):
        unchallenged, later = weights.pop(PASS, 0), weigh(_at_the_block(view, view.seat))
        total = sum(later.values())
        weights |= {answer: unchallenged * weight / total for answer, weight in later.items()}
    return weights


def describe(advised: Move, names: Sequence[str], _step: str) -> str:
    if advised.verb == "keep":
        return _("Keep: {characters}").format(
            characters=intl.all_of(map(character_name, advised.names))
        )
    if advised == SPARE:
        return _("Hand back")
    if advised == AHEAD:
        return _("Pass until it concerns me")
    return story.describe(PASS if advised == AGREE else advised, names)


def _kept(view: EntrikaView, returned: Move) -> Move:
    return move("keep", *(Counter(view.hand) - Counter(returned.names)).elements())


def _at_the_block(view: EntrikaView, seat: int) -> EntrikaView:
    """What the target will see if nobody challenges."""
    passes = tuple(Event("pass", other, NOBODY, "challenge") for other in view.actors)
    moves = (*(move("block", character) for character in blockers(view, seat)), PASS)
    return replace(view, step="block", actors=(seat,), moves=moves, events=view.events + passes)
