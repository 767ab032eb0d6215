"""Each game's course: its tables, its rewards, and the stages that made the shipped weights."""

from collections.abc import Sequence
from functools import cache
from math import exp

from blof.bots.arena import shares
from blof.core.moves import Move
from blof.games.entrika.bots.notes import CARD
from blof.games.entrika.cards import CHARACTERS
from blof.games.entrika.rules import Entrika
from blof.games.entrika.view import EntrikaView
from blof.games.guns.cards import BANG
from blof.games.guns.rules import Guns
from blof.games.guns.view import GunsView
from tools.train.league import Course, Seating, Setup, Stage
from tools.train.ppo import Schedule
from tools.train.tables import FREE, Anchor


@cache
def _holds(hand: tuple[str, ...]) -> bytes:
    places = {CARD[card] for card in hand}
    return bytes(CARD[card] in places for card in CHARACTERS)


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


def _opening(view: EntrikaView, moves: Sequence[Move]) -> Anchor:
    """At two seats a first move is drawn towards one mix for all hands, or it gives them away."""
    if view.seats > 2 or view.step != "move":
        return FREE
    if any(event.kind == "move" and event.seat == view.seat for event in view.events):
        return FREE
    mix = {"holding": 20, "network": 12, "manipulate": 3, "examine": 3}
    return Anchor(0.6, [mix.get(move.verb, 1) for move in moves])


def _any_card(view: GunsView, moves: Sequence[Move]) -> Anchor:
    """Loading is drawn towards a random card, or self-play finds a truce of five Clicks."""
    if view.step != "load":
        return FREE
    return Anchor(0.3, [view.bangs if move.what == BANG else view.clicks for move in moves])


def _schedule(
    rounds: int, rate: tuple[float, float], entropy: tuple[float, float], game: str
) -> Schedule:
    common = Schedule(rounds, rate, entropy, decisions=32768, minibatch=4096, epochs=1)
    return common._replace(crowd=2) if game == "entrika" else common._replace(foresight=0.8)


def _entrika(exploited: float, others: float) -> list[Seating]:
    """Small tables of the base game, and `others` times the usual share of the rest."""
    both = "inspector factions"
    # Hurry makes a bot challenge too much. Only big tables need a discount, to keep games short.
    rest = [
        (4, "", 2, 0.6, 0.985),
        (5, "", 0.5, 0.6, 0.985),
        (6, "", 0.7, 0.6, 0.985),
        (7, "", 0.1, 0.5, 0.99),
        (2, "inspector", 0.5, 0.6, 1),
        (2, "duel inspector", 0.3, 0.6, 1),
        (2, "duel factions", 0.2, 0.6, 1),
        (2, both, 0.3, 0.6, 1),
        *[(3, options, 0.5, 0.8, 0.995) for options in ("inspector", "factions", both)],
        (4, "inspector", 0.3, 0.6, 0.985),
        (4, both, 2, 0.6, 0.985),
        (5, "factions", 0.3, 0.6, 0.985),
        (6, both, 0.3, 0.6, 0.985),
        (8, both, 0.8, 0.4, 0.99),
        (9, "inspector", 0.07, 0.5, 0.99),
        (10, "factions", 0.05, 0.4, 0.99),
        (10, both, 0.1, 0.4, 0.99),
    ]
    return [
        Seating(Setup("entrika", 2, "duel"), 4, 0.45, 1, exploited),
        Seating(Setup("entrika", 2), 12, 0.4, 1, exploited),
        Seating(Setup("entrika", 3), 30, 1, 0.999, exploited),
        *(
            Seating(Setup("entrika", seats, options), others * weight, self_play, discount)
            for seats, options, weight, self_play, discount in rest
        ),
    ]


_ENTRIKA = [
    Setup("entrika", seats, options)
    for seats in (2, 2, 3, 3, 4, 4, 5, 6)
    for options in ("", "", "", "inspector", "factions", "inspector factions")
]
_ENTRIKA += [Setup("entrika", 2, options) for options in ("duel", "duel inspector") * 3]
_ENTRIKA += [Setup("entrika", 7), Setup("entrika", 9, "factions")]
_ENTRIKA += [Setup("entrika", seats, "inspector factions") for seats in (8, 10)]
_GUNS = [Setup("guns", n, powers) for n in (4, 4, 5, 6, 6, 6, 7, 8) for powers in ("", "powers")]

ENTRIKA = Course(
    "entrika",
    setups=_ENTRIKA,
    secrets=_hands,
    anchor=_opening,
    rewards=shares,
    stages=[
        Stage(
            _schedule(800, (0.0015, 0.0002), (0.04, 0.025), "entrika"),
            _entrika(exploited=0, others=1),
            practice=("challenger",) * 4,
        ),
        # A bot that mixes its moves little also trusts its reading too much, and is easily misled.
        Stage(
            _schedule(500, (0.0015, 0.0005), (0.13, 0.11), "entrika"),
            _entrika(exploited=0, others=0.15),
            practice=("challenger",) * 4,
        ),
        Stage(
            _schedule(750, (0.0012, 0.0003), (0.11, 0.11), "entrika"),
            _entrika(exploited=0.45, others=0.15),
            practice=("challenger",) * 4,
            pace=0.006,
        ),
        Stage(
            _schedule(600, (0.001, 0.00015), (0.095, 0.085), "entrika"),
            _entrika(exploited=0.45, others=1),
            practice=("challenger",) * 7,
            # So slow that half of the stage before remains, which is harder to exploit.
            pace=0.001,
        ),
    ],
    watched_games=5000,
    keep=0.3,
)
GUNS = Course(
    "guns",
    setups=_GUNS,
    secrets=_bullets,
    anchor=_any_card,
    rewards=_near_wins,
    stages=[
        Stage(
            _schedule(rounds, rate, entropy, "guns"),
            [Seating(setup, 1, self_play) for setup in _GUNS],
            practice=("liar",) * 2,
            pace=0.02,
            former=former,
        )
        for rounds, rate, entropy, self_play, former in [
            (100, (0.001, 0.0008), (0.02, 0.018), 0.6, 0.5),
            (200, (0.0008, 0.0003), (0.015, 0.012), 0.7, 0.88),
            (150, (0.0007, 0.0003), (0.011, 0.009), 0.3, 0.75),
        ]
    ],
    watched_games=1500,
    keep=0.1,
)
COURSES = {course.game: course for course in (ENTRIKA, GUNS)}
