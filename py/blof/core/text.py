"""Reading record text."""

from collections.abc import Mapping
from typing import Any

from blof.core.errors import N_, IllegalMove, RecordError
from blof.core.game import CHANCE, Game
from blof.core.record import Record


def read(text: str, games: Mapping[str, type[Game[Any]]]) -> Record:
    """Read a record of one of `games`, playing its moves to check them."""
    lines = [(n, line.strip()) for n, line in enumerate(text.splitlines(), 1)]
    lines = [(n, line) for n, line in lines if line and not line.startswith("#")]
    headers = dict(map(str.strip, line.split(":", 1)) for _, line in lines if ":" in line)
    rules = games[headers["game"]]
    options = {name: headers.get(name) == "yes" for name in rules.variants}
    game = rules(int(headers["seats"]), int(headers.get("first", 0)), **options)
    for number, line in lines:
        if ":" not in line:
            actor, move = line.split(None, 1)
            try:
                game.play(CHANCE if actor == "*" else int(actor), move)
            except IllegalMove:
                raise RecordError(N_("“{move}” is not legal here."), number, move=line) from None
    return game.record([headers.get(f"name {seat}", "") for seat in range(game.seats)])
