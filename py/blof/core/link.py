"""A record as the bits of a link. docs/formats.md describes each field."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from blof.core.decoding import decode
from blof.core.errors import N_, IllegalMove, InputError, RecordError
from blof.core.game import CHANCE, Game
from blof.core.link_codes import Family
from blof.core.link_envelope import ALTERED, TOO_NEW, seal, unseal
from blof.core.record import Record, check_length

# The width of each field, in bits.
GAME = 6
SEAT = 4
OPTIONS = 6
NAME_LENGTH = 7
MOVE_COUNT = 15
FAMILY = 5


class Link(NamedTuple):
    record: Record
    moment: int | None = None
    """How many moves in the link points, if it points anywhere."""


def write(record: Record) -> str:
    """The code of a record."""
    check_length(len(record.moves))
    codes = record.rules.codes
    fields = [
        (codes.number, GAME),
        (record.seats, SEAT),
        (record.first, SEAT),
        (sum(1 << codes.options.index(option) for option in record.options), OPTIONS),
        (bool(record.names), 1),
    ]
    for name in record.names:
        fields.append((len(name.encode()), NAME_LENGTH))
        fields += [(byte, 8) for byte in name.encode()]
    fields.append((len(record.moves), MOVE_COUNT))
    fields += _move_fields(record)
    return seal("".join(f"{number:0{width}b}" for number, width in fields if width))


def read(data: str | bytes, games: Mapping[str, type[Game[Any]]]) -> Link:
    """Read the first link in a text, playing its moves to check them."""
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


def _width(choices: int) -> int:
    return (choices - 1).bit_length()


def _move_fields(record: Record) -> list[tuple[int, int]]:
    families = record.rules.codes.families
    places = {
        (move, family.by_chance): (number, place)
        for number, family in enumerate(families)
        for place, move in enumerate(family.moves)
    }
    fields: list[tuple[int, int]] = []
    last = 0
    for actor, move in record.moves:
        number, place = places[move, actor == CHANCE]
        fields += [(1, 1)] if number == last else [(0, 1), (number, FAMILY)]
        fields.append((place, _width(len(families[number].moves))))
        if actor != CHANCE:
            fields.append((actor, _width(record.seats)))
        last = number
    return fields


class _Fields:
    """Reads fields off a string of 0s and 1s."""

    def __init__(self, bits: str) -> None:
        self._bits = bits
        self._at = 0

    def number(self, width: int) -> int:
        start, self._at = self._at, self._at + width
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
        place = fields.number(_width(len(family.moves)))
        if place >= len(family.moves):
            raise RecordError(ALTERED)
        move = family.moves[place]
        actor = CHANCE if family.by_chance else fields.number(_width(game.seats))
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
