"""Each game's course: its tables, its rewards, and the stages that make the shipped weights."""

from collections.abc import Sequence
from functools import cache
from math import exp

from blof.bots.arena import shares
from blof.core.moves import Move
from blof.games.entrika.bots.notes import CARD, EntrikaNotes
from blof.games.entrika.cards import CHARACTERS
from blof.games.entrika.rules import Entrika
from blof.games.entrika.view import EntrikaView
from blof.games.guns.cards import BANG
from blof.games.guns.known import Known
from blof.games.guns.rules import Guns
from blof.games.guns.view import GunsView
from tools.train.league import Course, Seating, Sequel, Stage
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


def _opening(view: EntrikaView, notes: EntrikaNotes, moves: Sequence[Move]) -> Anchor:
    """At two seats a first move is drawn towards one mix for all hands, or it gives them away."""
    if view.seats > 2 or view.step != "move" or not notes.opening(view.turn):
        return FREE
    mix = {"holding": 20, "cooperate": 20, "network": 12, "manipulate": 3, "examine": 3}
    return Anchor(0.4, [mix.get(move.verb, 1) for move in moves])


def _no_convention(view: GunsView, _notes: Known, moves: Sequence[Move]) -> Anchor:
    """Left alone, self-play finds a truce of five Clicks, and piles every gun on the Godfather."""
    if view.step == "load":
        return Anchor(0.2, [view.bangs if move.what == BANG else view.clicks for move in moves])
    if moves[0].verb == "aim" and len(view.living) > 3:
        return Anchor(0.25 if len(view.living) > 4 else 0.12, [1] * len(moves))
    return FREE


def _entrika(pairs: float, crowds: float, exploited: float) -> list[Seating]:
    """`pairs` weighs the tables of two, and `crowds` those of five and more."""
    # Hurry makes a bot challenge too much. Only big tables need a discount, to keep games short.
    return [
        Seating(2, pairs, 0.55, 1, exploited),
        Seating(3, 7, 0.8, 0.998, exploited),
        Seating(4, 12, 0.7, 0.992, exploited),
        *(
            Seating(seats, crowds * weight, 0.65, 0.992)
            for seats, weight in {5: 1.2, 6: 2.4, 7: 0.15, 8: 0.3, 9: 0.05, 10: 0.08}.items()
        ),
    ]


def _unscripted(seatings: Sequence[Seating]) -> list[Seating]:
    """What beats a script is a habit, and a player who studies the bot will find it."""
    return [seating._replace(self_play=0.88) for seating in seatings]


def _guns(self_play: float, fours: float = 4, exploited: float = 0.0) -> list[Seating]:
    weights = {4: fours, 5: 2, 6: 3, 7: 0.6, 8: 0.6}
    return [Seating(seats, weight, self_play, 1.0, exploited) for seats, weight in weights.items()]


ENTRIKA = Course(
    "entrika",
    options={
        "duel": 0.35,
        "handicap": 0.3,
        "inspector": 0.4,
        "factions": 0.35,
        "call": 0.25,
        "bureaucrat": 0.25,
    },
    plain=0.4,
    secrets=_hands,
    anchor=_opening,
    rewards=shares,
    stages=[
        Stage(
            Schedule(rounds, rate, entropy, crowd=crowd),
            _entrika(pairs, crowds, exploited),
            practice=("challenger",) * 4,
            pace=pace,
        )
        # A bot that mixes its moves little also trusts its reading too much, and is easily misled.
        for rounds, rate, entropy, crowd, pairs, crowds, exploited, pace in [
            (160, (0.003, 0.002), (0.08, 0.07), 2, 40, 0.3, 0, 0.1),
            (400, (0.0018, 0.001), (0.07, 0.07), 2, 40, 0.8, 0, 0.02),
            (560, (0.001, 0.0005), (0.075, 0.075), 1, 28, 1, 0.25, 0.015),
            (480, (0.0005, 0.0001), (0.07, 0.06), 1, 45, 1, 0.25, 0.008),
        ]
    ],
    watched_games=12_000,
    keep=0.2,
    sequels=[
        Sequel(
            Stage(
                Schedule(rounds, rate, entropy, crowd=1),
                seatings,
                practice=("challenger",) * 8,
                pace=pace,
            ),
            magnet=0.13,
            anchors={"move": 0.2},
        )
        for rounds, rate, entropy, pace, seatings in [
            (600, (0.0028, 0.0014), (0.05, 0.045), 0.04, _unscripted(_entrika(100, 0.8, 0))),
            # A bot that has met only itself in a crowd does badly among strangers.
            (
                460,
                (0.0014, 0.0002),
                (0.045, 0.04),
                0.02,
                [*_unscripted(_entrika(70, 0, 0)[:1]), *_entrika(0, 0.6, 0.25)[1:]],
            ),
        ]
    ],
)
GUNS = Course(
    "guns",
    options={"powers": 1, "draft": 0.15},
    plain=0.4,
    secrets=_bullets,
    anchor=_no_convention,
    rewards=_near_wins,
    stages=[
        Stage(
            Schedule(rounds, rate, entropy, foresight=0.8),
            _guns(self_play),
            practice=("liar",) * 4,
            pace=pace,
        )
        for rounds, rate, entropy, self_play, pace in [
            (160, (0.003, 0.0015), (0.04, 0.03), 0.8, 0.1),
            (280, (0.0012, 0.0006), (0.025, 0.02), 0.65, 0.03),
            (280, (0.0006, 0.0001), (0.02, 0.012), 0.6, 0.015),
        ]
    ],
    watched_games=4000,
    keep=0.08,
    sequels=[
        Sequel(
            Stage(
                Schedule(rounds, rate, entropy, foresight=0.8),
                _guns(0.85, fours=12, exploited=0.6),
                practice=("liar",) * 4,
                pace=0.03,
            ),
            magnet=0.03,
            anchors={"load": load, "aim": 0.5},
        )
        # With less pull on an aim, the Godfather draws too many guns. With less on the last
        # loading, the round tells the bullet at four seats.
        for rounds, rate, entropy, load in [
            (320, (0.0014, 0.0002), (0.015, 0.012), 0.95),
            (160, (0.0009, 0.0001), (0.012, 0.012), 1.8),
        ]
    ],
)
COURSES = {course.game: course for course in (ENTRIKA, GUNS)}
