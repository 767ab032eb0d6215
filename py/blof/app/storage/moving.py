"""A game in progress as the code of `#/move/CODE`: its whole save, in a link's envelope."""

import zlib
from contextlib import suppress
from typing import Any

from blof.app.storage import copies, saves
from blof.app.storage.history import History
from blof.app.storage.merging import Merge, place
from blof.app.storage.summary import read_save
from blof.app.storage.versions import TOO_NEW, compact
from blof.core import link_envelope
from blof.core.errors import InputError, RecordError
from blof.core.record import MAX_MOVES
from blof.formats import link
from blof.formats.decoding import MAX_INPUT, decode
from blof.games import RULES
from blof.match.state import MatchState

MARK = "1" * 8
"""The bits that start the code. A record's link starts with its game's number, never with these."""


def write(match: MatchState, date: float) -> str:
    save = read_save(saves.Writer().write(match, date))
    record = match.record()
    if len(record.moves) <= MAX_MOVES:  # a link's code packs moves far better than zlib does
        save["link"] = record.to_link()
        del save["record"]
    packed = zlib.compress(compact(save).encode(), 9)
    return link_envelope.seal(MARK + "".join(f"{byte:08b}" for byte in packed))


def find(data: str | bytes) -> str | None:
    """The code of a moved game in a text, if the text's link is one."""
    with suppress(RecordError):
        bits, _moment = link_envelope.unseal(decode(data))
        if bits.startswith(MARK):
            return link_envelope.seal(bits[: len(bits) // 8 * 8])
    return None


def read(code: str) -> dict[str, Any] | None:
    """The save in a code, checked in full; None for a record's code. Raises `InputError`."""
    bits, _moment = link_envelope.unseal(decode(f"#/r/{code}"))
    if not bits.startswith(MARK):
        return None
    packed = bytes(int(bits[at : at + 8], 2) for at in range(len(MARK), len(bits) - 7, 8))
    try:
        save = read_save(zlib.decompressobj().decompress(packed, MAX_INPUT * 5).decode())
        if "link" in save:
            save["record"] = link.read(save.pop("link"), RULES).record.to_text()
        saves.read(save)
    except (ValueError, zlib.error) as error:
        newer = isinstance(error, InputError) and error.template in (TOO_NEW, link_envelope.TOO_NEW)
        raise RecordError(link_envelope.TOO_NEW if newer else link_envelope.ALTERED) from None
    return save


async def arrive(history: History, save: dict[str, Any]) -> str:
    """Have a moved game at hand, and return its id here.

    A copy here that was played on after the link was made is opened instead. One that was further
    on before that, since moves were undone over there, stays beside it.
    """
    family = (await Merge(history).families([save]))[copies.root(save)]
    for game_id, own in family.items():
        if own and own["date"] < save["date"] and not copies.includes(save, own):
            family[game_id] = None
    _fate, kept = place(save, family)
    if kept["date"] < save["date"]:  # the same moves, but choices may have been made since
        kept = save | {"id": kept["id"]}
    history.library.keep(kept["id"], compact(kept), saves.read(kept).over)
    return str(kept["id"])
