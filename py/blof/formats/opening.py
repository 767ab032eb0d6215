"""Opening whatever a person pasted or chose: a record or a link."""

from collections.abc import Mapping
from typing import Any

from blof.core.errors import N_, RecordError
from blof.core.game import Game
from blof.core.link_envelope import NOT_A_LINK, ROUTE, holds_link
from blof.formats import link, text
from blof.formats.decoding import decode
from blof.formats.folding import fold


def read(data: str | bytes, games: Mapping[str, type[Game[Any]]]) -> link.Link:
    given = decode(data)
    if text.is_record(given) or not fold(given):
        try:
            return link.Link(text.read(data, games))
        except RecordError:
            # A message round a link can look like a record, as in "Seats: Ayşe, Cem". A link in
            # the remarks of a faulty record is no stand-in for it, though.
            data = text.without_remarks(given)
            if not ROUTE.search(data) and not holds_link(data):
                raise
    try:
        return link.read(data, games)
    except RecordError as error:
        if error.template != NOT_A_LINK:
            raise
    raise RecordError(N_("This is neither a link to a Blöf game nor a record of one."))
