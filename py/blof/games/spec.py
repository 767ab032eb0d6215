"""All that the app knows of a game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Protocol

from blof.core.errors import N_, InputError

if TYPE_CHECKING:
    from blof.bots import Bot
    from blof.core.events import Event
    from blof.core.game import Game
    from blof.core.moves import Move
    from blof.core.record import Record
    from blof.core.truth import Finding, Truth, Verdict
    from blof.match.players import Player
    from blof.match.referee import Referee
    from blof.review.analyst import Analyst, Reason
    from blof.ui.about import About, Standing
    from blof.ui.cast import Cast
    from blof.ui.lesson import Lesson
    from blof.ui.rulebook import Chapter
    from blof.ui.table import Table


class Bots(Protocol):
    """A game's `bots` package."""

    @property
    def LEVELS(self) -> Mapping[str, Callable[..., Bot[Any]]]:  # noqa: N802
        """From the weakest up. Each takes a seed and a temperament."""

    def chances(self, views: Sequence[Any]) -> tuple[float, ...]:
        """Each seat's chance of winning, given every seat's view of one position."""


class Styles(Protocol):
    """A game's `bots.styles` module: the scripted rivals of the arena."""

    @property
    def STYLES(self) -> Mapping[str, Any]: ...  # noqa: N802

    @property
    def Scripted(self) -> Callable[..., Bot[Any]]:  # noqa: N802
        """Takes a seed and a style."""


class Story(Protocol):
    """A game's `story` module: its events in words."""

    CHAPTER: str
    """The kind of event that starts a turn or round."""

    def tell(self, event: Event, names: Sequence[str], view: Any = None) -> str:
        """One sentence, or nothing for an event not worth telling.

        Any view of the game will do: it says which rules are in force.
        """

    def together(self, events: Sequence[Event]) -> str:
        """One sentence for a run of events of one kind and seat, or nothing to tell each alone."""


class TruthWords(Protocol):
    """A game's `truth.words` module. Its constants are untranslated messages."""

    CHAPTER: str
    """A turn or round, with `{number}` in it."""
    HEADING: str

    @property
    def VERDICTS(self) -> Mapping[str, Verdict]: ...  # noqa: N802

    @property
    def TALLIES(self) -> Mapping[str, str]: ...  # noqa: N802

    def say(self, finding: Finding, names: Sequence[str]) -> str:
        """What happened, to be read after the name of the finding's seat."""

    def picture(self, finding: Finding) -> str:
        """A path under assets/art."""


class ReviewWords(Protocol):
    """A game's `review.words` module. A view is that of the seat that decides."""

    def say(self, reason: Reason, names: Sequence[str], /) -> str: ...

    def describe(self, move: Move, view: Any, names: Sequence[str], /) -> str: ...

    def situation(self, view: Any, names: Sequence[str], /) -> str:
        """What is being decided."""

    def pictures(self, view: Any, /) -> Sequence[tuple[str, str]]:
        """The seat's own cards: each a path under assets/art, and a name."""


class GameSpec(ABC):
    """A game's parts. Each is imported on first need, so the home screen waits for none."""

    name: str

    @property
    @abstractmethod
    def rules(self) -> type[Game[Any]]: ...

    @property
    @abstractmethod
    def bots(self) -> Bots: ...

    @property
    @abstractmethod
    def styles(self) -> Styles: ...

    @property
    @abstractmethod
    def about(self) -> About: ...

    @property
    @abstractmethod
    def cast(self) -> Cast: ...

    @property
    @abstractmethod
    def story(self) -> Story: ...

    @property
    @abstractmethod
    def referee(self) -> type[Referee[Any, Any, Any, Any]]: ...

    @property
    @abstractmethod
    def table(self) -> type[Table[Any, Any, Any]]: ...

    @property
    @abstractmethod
    def lesson(self) -> Lesson: ...

    @property
    @abstractmethod
    def truth_words(self) -> TruthWords: ...

    @property
    @abstractmethod
    def analyst(self) -> Analyst:
        """What reviews and hints need of the game, apart from words."""

    @property
    @abstractmethod
    def review_words(self) -> ReviewWords: ...

    @abstractmethod
    def truth(self, record: Record) -> Truth:
        """What the replay reveals."""

    @abstractmethod
    def standing(self, game: Game[Any], seat: int) -> Standing:
        """How well a seat did in a finished game."""

    @abstractmethod
    def rulebook(self) -> Sequence[Chapter]: ...

    @property
    def further_lessons(self) -> Mapping[str, Lesson]:
        """Each is at `#/learn/GAME/KEY`."""
        return {}

    @property
    def aliases(self) -> Mapping[str, str]:
        """The English names that a better-known edition has for things, by ours."""
        return {}

    @property
    def levels(self) -> tuple[str, ...]:
        return tuple(self.bots.LEVELS)

    def bot_for(self, player: Player, seed: int) -> Bot[Any]:
        return self.new_bot(player.kind, seed, player.temperament)

    def new_bot(self, level: str, seed: int, temperament: str = "") -> Bot[Any]:
        if level not in self.levels:
            message = N_("There is no bot level “{level}”. The levels are: {levels}.")
            raise InputError(message, level=level, levels=", ".join(self.levels))
        return self.bots.LEVELS[level](seed, temperament)
