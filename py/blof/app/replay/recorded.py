"""A recorded game, with the parts that can show it."""

from functools import cached_property

from blof.app.replay.timeline import Timeline
from blof.app.seating import named
from blof.core.record import Record
from blof.games import find
from blof.match.players import Player
from blof.ui.i18n import _


class RecordedGame:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.spec = find(record.game)
        self.story = self.spec.story
        self.table = self.spec.table
        self.words = self.spec.truth_words
        self.timeline = Timeline(record, self.story.CHAPTER)
        self.truth = self.spec.truth(record)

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
