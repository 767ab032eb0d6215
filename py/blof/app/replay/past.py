"""A recorded game, with the parts of its box that can show it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, Protocol

from blof.app.replay.timeline import Timeline
from blof.app.seating import named
from blof.core.record import Record
from blof.core.truth import Finding, Truth, Verdict
from blof.games import find
from blof.ui.i18n import _
from blof.ui.scene import Player
from blof.ui.table import Story, Table


class Words(Protocol):
    """A game's `truth.words` module. Its constants are untranslated messages."""

    CHAPTER: str
    """A turn or round, with `{number}` in it."""
    HEADING: str
    VERDICTS: Mapping[str, Verdict]
    TALLIES: Mapping[str, str]

    def say(self, finding: Finding, names: Sequence[str]) -> str:
        """What happened, to be read after the name of the finding's seat."""

    def picture(self, finding: Finding) -> str:
        """A path under assets/art."""


def words_of(game: str) -> Words:
    words: Words = find(game).part("truth.words")
    return words


def truth_of(record: Record) -> Truth:
    truth: Truth = find(record.game).part("truth").truth(record)
    return truth


class Past:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.box = find(record.game)
        self.story: Story = self.box.part("story")
        self.table: type[Table[Any]] = self.box.part("table").TABLE
        self.words = words_of(record.game)
        self.timeline = Timeline(record, self.story.CHAPTER)
        self.truth = truth_of(record)

    @cached_property
    def code(self) -> str:
        return self.record.to_link()

    @property
    def players(self) -> tuple[Player, ...]:
        """Seats without a name get one in the language of the moment."""
        return tuple(named([Player(n) for n in self.record.names or [""] * self.record.seats]))

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    def chapter_name(self, number: int) -> str:
        return _(self.words.CHAPTER).format(number=number) if number else _("The deal")

    def moment_name(self, moment: int) -> str:
        if moment == self.timeline.end and self.timeline.finished:
            return _("The end")
        return self.chapter_name(self.timeline.chapter_at(moment))
