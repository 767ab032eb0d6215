"""Each game's course: its tables, its rewards, and the stages that made the shipped weights."""

from collections.abc import Sequence
from functools import cache
from math import exp

from blof.bots.arena import shares
from blof.games.entrika.cards import CHARACTERS
from blof.games.entrika.rules import Entrika
from blof.games.guns.cards import BANG
from blof.games.guns.rules import Guns
from tools.train.league import Course, Seating, Setup, Stage
from tools.train.ppo import Schedule


@cache
def _holds(hand: tuple[str, ...]) -> bytes:
    return bytes(card in hand for card in CHARACTERS)


def _hands(game: Entrika, seat: int) -> bytes:
    hands = game.hands
    if not hands[seat]:  # The duel's pick: nothing is dealt yet.
        return _holds(())
    return b"".join([_holds(hand) for hand in hands[seat + 1 :] + hands[:seat] if hand])


def _bullets(game: Guns, seat: int) -> bytes:
    at = game.living.index(seat)
    truths = []
    for rival in game.living[at + 1 :] + game.living[:at]:
        truths += [game.loaded[rival] == BANG, game.bangs[rival] > 0]
    return bytes(truths)


def _near_wins(game: Guns) -> list[float]:
    """Half for winning and half for coming close, which tells more about each choice."""
    totals = [fortune.total for fortune in game.fortunes()]
    closeness = [
        exp((total - max(totals)) / 20_000) * (seat in game.living)
        for seat, total in enumerate(totals)
    ]
    whole = sum(closeness) or 1
    return [(won + close / whole) / 2 for won, close in zip(shares(game), closeness, strict=True)]


def _seat(setups: Sequence[Setup], self_play: float, discount: float = 1.0) -> list[Seating]:
    return [Seating(setup, self_play, discount) for setup in setups]


def _entrika(*seats: int) -> list[Setup]:
    return [Setup("entrika", count) for count in seats]


_DUEL = Setup("entrika", 2, "duel")
_ENTRIKA = [_DUEL] * 3 + _entrika(2, 2, 2, 3, 3, 3, 4, 4, 5, 6)
_GUNS = [Setup("guns", n, powers) for n in (4, 4, 5, 6, 6, 6, 7, 8) for powers in ("", "powers")]

ENTRIKA = Course(
    "entrika",
    setups=_ENTRIKA,
    secrets=_hands,
    rewards=shares,
    stages=[
        Stage(
            Schedule(200, rate=(0.003, 0.0015), entropy=(0.07, 0.05)),
            _seat(_ENTRIKA, self_play=0.65, discount=0.985),
        ),
        Stage(
            Schedule(200, rate=(0.0015, 0.0005), entropy=(0.045, 0.035)),
            _seat(_ENTRIKA, self_play=0.6, discount=0.975),
            practice=("challenger",) * 3,
        ),
        # Hurry makes a bot challenge too much. Only big tables need it, to keep games short.
        Stage(
            Schedule(300, rate=(0.0015, 0.0001), entropy=(0.05, 0.04)),
            _seat([_DUEL] * 3 + _entrika(2) * 5, self_play=0.5)
            + _seat(_entrika(3) * 12, self_play=0.92, discount=0.998)
            + _seat(_entrika(4, 4, 5, 6), self_play=0.6, discount=0.975),
            practice=("challenger",) * 3,
        ),
        # Long self-play leaves less for a player who studies the bot to find.
        Stage(
            Schedule(600, rate=(0.001, 0.00005), entropy=(0.045, 0.025)),
            _seat([_DUEL] * 2 + _entrika(2) * 4, self_play=0.5)
            + _seat(_entrika(3) * 24, self_play=1, discount=0.999)
            + _seat(_entrika(4, 4, 5, 6), self_play=0.75, discount=0.98),
            practice=("challenger",) * 5,
            from_shipped=True,
        ),
    ],
    watched_games=12_000,
    keep=0.3,
)
GUNS = Course(
    "guns",
    setups=_GUNS,
    secrets=_bullets,
    rewards=_near_wins,
    stages=[
        Stage(
            Schedule(240, rate=(0.003, 0.0015), entropy=(0.05, 0.04), foresight=0.8),
            _seat(_GUNS, self_play=0.7),
        ),
        Stage(
            Schedule(160, rate=(0.0015, 0.0001), entropy=(0.035, 0.025)),
            _seat(_GUNS, self_play=0.65),
            practice=("liar",) * 2,
        ),
        Stage(
            Schedule(400, rate=(0.001, 0.00005), entropy=(0.04, 0.025)),
            _seat([Setup("guns", 4)] * 12, self_play=1) + _seat(_GUNS, self_play=0.8),
            practice=("liar",) * 2,
            from_shipped=True,
        ),
    ],
    watched_games=4000,
    keep=0.1,
)
COURSES = {course.game: course for course in (ENTRIKA, GUNS)}
