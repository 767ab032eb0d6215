"""Reading a record from the bits of a link. docs/formats.md describes each field."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from blof.core.errors import N_, IllegalMove, InputError, RecordError
from blof.core.game import CHANCE, Game
from blof.core.link_codes import Family
from blof.core.link_envelope import ALTERED, TOO_NEW, unseal
from blof.core.link_fields import FAMILY, GAME, MOVE_COUNT, NAME_LENGTH, OPTIONS, SEAT, width
from blof.core.record import Record, check_length
from blof.formats.decoding import decode


class Link(NamedTuple):
    record: Record
    moment: int | None = None
    """How many moves in the link points, if it points anywhere."""


def read(data: str | bytes, games: Mapping[str, type[Game[Any]]]) -> Link:
    """Read the first whole link in a text, playing its moves to check them."""
    bits, moment = unseal(decode(data))
    fields = _Fields(bits)
    try:
        game = _set_up(fields, games)
        names = [fields.text() for _ in range(game.seats)] if fields.number(1) else None
        _play(fields, game)
        fields.finish()
        record = game.record(names)
    except RecordError:
        raise
    except InputError as error:
        raise RecordError(error.template, None, **error.values) from None
    return Link(record, None if moment is None else min(moment, len(record.moves)))


class _Fields:
    """Reads fields off a string of 0s and 1s."""

    def __init__(self, bits: str) -> None:
        self._bits = bits
        self._at = 0

    def number(self, bits: int) -> int:
        start, self._at = self._at, self._at + bits
        if self._at > len(self._bits):
            raise RecordError(ALTERED)
        return int(self._bits[start : self._at] or "0", 2)

    def text(self) -> str:
        data = bytes(self.number(8) for _ in range(self.number(NAME_LENGTH)))
        try:
            return data.decode()
        except UnicodeDecodeError:
            raise RecordError(ALTERED) from None

    def finish(self) -> None:
        if "1" in self._bits[self._at :]:
            raise RecordError(ALTERED)


def _set_up(fields: _Fields, games: Mapping[str, type[Game[Any]]]) -> Game[Any]:
    rules = {rules.codes.number: rules for rules in games.values()}.get(fields.number(GAME))
    seats, first, switches = fields.number(SEAT), fields.number(SEAT), fields.number(OPTIONS)
    if rules is None or switches >> len(rules.codes.options):
        raise RecordError(TOO_NEW)
    options = {name: bool(switches >> at & 1) for at, name in enumerate(rules.codes.options)}
    return rules(seats, first, **options)


def _play(fields: _Fields, game: Game[Any]) -> None:
    count = fields.number(MOVE_COUNT)
    check_length(count)
    families = game.codes.families
    family = families[0]
    for number in range(1, count + 1):
        if not fields.number(1):
            family = _family(fields.number(FAMILY), families)
        place = fields.number(width(len(family.moves)))
        if place >= len(family.moves):
            raise RecordError(ALTERED)
        move = family.moves[place]
        actor = CHANCE if family.by_chance else fields.number(width(game.seats))
        try:
            game.play(actor, move)
        except IllegalMove:
            message = N_("Move {number} of this link, “{move}”, is not legal.")
            shown = f"{'*' if actor == CHANCE else actor} {move}"
            raise RecordError(message, number=number, move=shown) from None


def _family(number: int, families: tuple[Family, ...]) -> Family:
    if number >= len(families):
        raise RecordError(TOO_NEW)
    return families[number]
