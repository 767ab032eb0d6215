"""The protocol that every game follows."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any, ClassVar, Generic, Self, TypeVar

from blof.core.errors import N_, IllegalMove, InputError
from blof.core.events import Event
from blof.core.link_codes import Codes
from blof.core.moves import CHANCE, Move
from blof.core.record import Record, seat_names

__all__ = ["CHANCE", "OVER", "Game", "V", "View"]

OVER = "over"


@dataclass(frozen=True, slots=True)
class View:
    """All that one seat knows, or an onlooker when `seat` is None."""

    game: str
    seat: int | None
    seats: int
    step: str
    """The decision being asked, named by the game; `OVER` at the end."""
    actors: tuple[int, ...]
    moves: tuple[Move, ...]
    events: tuple[Event, ...]
    winners: tuple[int, ...]


V = TypeVar("V", bound=View)


class Game(ABC, Generic[V]):
    """A game as a state machine that asks actors for moves and tells what follows.

    A subclass asks with `_ask` or `_draw`, hears the answer in `_answer`, and changes its state
    before it tells of the change. Its attributes are immutable values, or lists and dicts of
    immutable values: `copy` relies on that.
    """

    name: ClassVar[str]
    seat_counts: ClassVar[range]
    variants: ClassVar[Mapping[str, range]]
    """The game's yes/no options, each with the seat counts that allow it."""
    codes: ClassVar[Codes]

    def __init__(self, seats: int, first: int = 0, **options: bool) -> None:
        self._check(seats, first, options)
        self.seats = seats
        self.first = first
        self.options = tuple(name for name in self.variants if options.get(name))
        self._step = ""
        self._asked: dict[int, tuple[Move, ...]] = {}
        self._odds: dict[Move, int] = {}
        self._winners: tuple[int, ...] = ()
        self._played: list[tuple[int, Move]] = []
        self._events: list[Event] = []
        self._secrets: list[tuple[int, tuple[int, ...], Event]] = []
        self._frames: list[Any] | None = None
        self._set_up()

    def __repr__(self) -> str:
        return f"<{self.name}: {self.seats} seats, {len(self._played)} moves, {self._step}>"

    def actors(self) -> tuple[int, ...]:
        """The seats that may move now; `(CHANCE,)` at a draw; empty when the game is over."""
        return tuple(self._asked)

    def moves(self, actor: int) -> tuple[Move, ...]:
        """The actor's legal moves, each once."""
        return self._asked.get(actor, ())

    def odds(self) -> dict[Move, int]:
        """At a draw, each outcome's weight; otherwise empty."""
        return self._odds.copy() if CHANCE in self._asked else {}

    def play(self, actor: int, move: str) -> None:
        """Play a move or its notation. An illegal one raises `IllegalMove` and changes nothing."""
        try:
            legal = self._asked[actor]
            chosen = legal[legal.index(move)]
        except (KeyError, ValueError, TypeError):
            raise self._refusal(actor, move) from None
        del self._asked[actor]
        self._played.append((actor, chosen))
        self._answer(actor, chosen)

    def view(self, seat: int | None) -> V:
        """All that `seat` knows. None gives an onlooker's view."""
        if seat is not None and (type(seat) is not int or not 0 <= seat < self.seats):
            raise ValueError(f"There is no seat {seat!r}: seats are 0 to {self.seats - 1}.")
        events = self._events.copy()
        for index, audience, event in self._secrets:
            if seat in audience:
                events[index] = event
        moves = () if seat is None else self.moves(seat)
        common = (self.name, seat, self.seats, self._step, tuple(self._asked), moves)
        return self._view(seat, (*common, tuple(events), self._winners))

    def copy(self) -> Self:
        """An independent game in the same position, with the same past."""
        twin = object.__new__(type(self))
        twin.__dict__ = {
            key: value.copy() if type(value) in (list, dict) else value
            for key, value in self.__dict__.items()
        }
        twin._frames = None
        return twin

    __copy__ = copy

    def winners(self) -> list[int]:
        """The winning seats; empty while playing, or when nobody won."""
        return list(self._winners)

    @abstractmethod
    def summary(self) -> dict[str, Any]:
        """The position with its secrets, fit for JSON."""

    def record(self, names: Sequence[str] | Mapping[int, str] | None = None) -> Record:
        """The game so far, with a name for each seat if given."""
        named = seat_names(names, self.seats)
        return Record(type(self), self.seats, self.first, self.options, named, tuple(self._played))

    def _unfold(self, actor: int, move: str) -> list[Self]:
        frames: list[Any] = []
        self._frames = frames
        try:
            self.play(actor, move)
        finally:
            self._frames = None
        return frames

    @abstractmethod
    def _set_up(self) -> None:
        """Lay out the table and ask the first decision."""

    @abstractmethod
    def _answer(self, actor: int, move: Move) -> None:
        """Apply a legal move. Others asked with `actor` stay asked until the next `_ask`."""

    @abstractmethod
    def _view(self, seat: int | None, common: tuple[Any, ...]) -> V:
        """Build a view from the fields of `View` and, one by one, what else the seat may know."""

    def _ask(self, step: str, asked: dict[int, tuple[Move, ...]]) -> None:
        self._step = step
        self._asked = asked

    def _draw(self, step: str, odds: dict[Move, int]) -> None:
        self._step, self._asked, self._odds = step, {CHANCE: tuple(odds)}, odds

    def _finish(self, winners: tuple[int, ...]) -> None:
        self._winners = winners
        self._ask(OVER, {})
        self._tell(Event("end"))

    def _tell(self, event: Event) -> None:
        self._events.append(event)
        if self._frames is not None:
            self._frames.append(self.copy())

    def _whisper(self, event: Event, *audience: int) -> None:
        self._secrets.append((len(self._events), audience, event))
        self._tell(_without_secret(event))

    def _refusal(self, actor: int, move: str) -> IllegalMove:
        if not self._asked:
            return IllegalMove(f"{move!r} cannot be played: the game is over.")
        if actor not in tuple(self._asked):
            waiting = ", ".join(map(_actor_name, self._asked))
            return IllegalMove(f"It is not for {_actor_name(actor)} to move, but for {waiting}.")
        legal = ", ".join(self._asked[actor])
        return IllegalMove(f"{move!r} is not legal for {_actor_name(actor)}. Legal: {legal}.")

    @classmethod
    def _check(cls, seats: int, first: int, options: Mapping[str, bool]) -> None:
        if type(seats) is not int or seats not in cls.seat_counts:
            raise InputError(
                N_("This game takes {fewest} to {most} seats, not {seats!r}."),
                fewest=cls.seat_counts[0],
                most=cls.seat_counts[-1],
                seats=seats,
            )
        if type(first) is not int or not 0 <= first < seats:
            message = N_("The first seat must be 0 to {last}, not {first!r}.")
            raise InputError(message, last=seats - 1, first=first)
        for name, value in options.items():
            if name not in cls.variants:
                raise InputError(N_("This game has no option “{name}”."), name=name)
            if value not in (True, False):
                message = N_("The option “{name}” is on or off, not {value!r}.")
                raise InputError(message, name=name, value=value)
            if value and seats not in cls.variants[name]:
                message = N_("The option “{name}” cannot be played with {seats} seats.")
                raise InputError(message, name=name, seats=seats)


def unfold(game: Game[V], actor: int, move: str) -> list[Game[V]]:
    """Play a move, and return the game as it stood at each event that followed.

    The copies are caught in mid-move: they are for viewing, not for playing on.
    """
    return game._unfold(actor, move)


def events_since(game: Game[Any], count: int) -> list[Event]:
    """An onlooker's events after the first `count`, without the cost of a whole view."""
    return game._events[count:]


def roll(game: Game[Any], rng: Random) -> Move:
    """Choose chance's move by its odds."""
    odds = game.odds()
    return rng.choices(tuple(odds), tuple(odds.values()))[0]


@cache
def _without_secret(event: Event) -> Event:
    return event._replace(what="")


def _actor_name(actor: int) -> str:
    return "chance" if actor == CHANCE else f"seat {actor!r}"
