"""Writing a game as the bits of a link. docs/formats.md describes each field."""

from collections.abc import Sequence

from blof.core.link_codes import Codes
from blof.core.link_envelope import seal
from blof.core.moves import CHANCE

# The width of each field, in bits.
GAME = 6
SEAT = 4
OPTIONS = 6
NAME_LENGTH = 7
MOVE_COUNT = 15
FAMILY = 5


def write(
    codes: Codes,
    seats: int,
    first: int,
    options: Sequence[str],
    names: Sequence[str],
    moves: Sequence[tuple[int, str]],
) -> str:
    """The code of a record with these parts."""
    fields = [
        (codes.number, GAME),
        (seats, SEAT),
        (first, SEAT),
        (sum(1 << codes.options.index(option) for option in options), OPTIONS),
        (bool(names), 1),
    ]
    for name in names:
        fields.append((len(name.encode()), NAME_LENGTH))
        fields += [(byte, 8) for byte in name.encode()]
    fields.append((len(moves), MOVE_COUNT))
    fields += _move_fields(codes, seats, moves)
    return seal("".join(f"{number:0{bits}b}" for number, bits in fields if bits))


def width(choices: int) -> int:
    return (choices - 1).bit_length()


def _move_fields(
    codes: Codes, seats: int, moves: Sequence[tuple[int, str]]
) -> list[tuple[int, int]]:
    families = codes.families
    places = {
        (move, family.by_chance): (number, place)
        for number, family in enumerate(families)
        for place, move in enumerate(family.moves)
    }
    fields: list[tuple[int, int]] = []
    last = 0
    for actor, move in moves:
        number, place = places[move, actor == CHANCE]
        fields += [(1, 1)] if number == last else [(0, 1), (number, FAMILY)]
        fields.append((place, width(len(families[number].moves))))
        if actor != CHANCE:
            fields.append((actor, width(seats)))
        last = number
    return fields
