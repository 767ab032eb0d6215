"""A game as the text that is stored, and the check of every such text that is read."""

import re
from dataclasses import fields, replace
from datetime import date
from typing import Any, NamedTuple, get_type_hints

from blof.app.storage.summary import VERSION, Summary, summarise
from blof.app.storage.versions import DAMAGED, compact
from blof.bots import TEMPERAMENTS
from blof.core.errors import InputError
from blof.core.game import CHANCE, Game
from blof.core.record import Record, seat_names
from blof.formats import typed
from blof.games import RULES, find
from blof.match import ledger
from blof.match.players import COLOURS, GUEST, HUMAN, Player
from blof.match.state import MatchState
from blof.ui.layout import PLACES

EXACT_IN_JSON = 2**53
"""Other programs round the numbers above this, so a larger seed is written in hexadecimal."""

_OWN = ("id", "game", "players", "seed")
_FIELDS = tuple(field.name for field in fields(MatchState) if field.name not in _OWN)
_TYPES = get_type_hints(MatchState)
_FIRST_FIELDS = {"way", "instant", "places", "notes", "dealt"}
"""Version 1 wrote these always."""
_PICTURE = re.compile(r"[a-z0-9_/-]{0,60}")


class Checked(NamedTuple):
    """A save that is fit for the archive."""

    summary: Summary
    text: str


class Writer:
    """Writes a match after every move, so it adds only the new moves to the record's text."""

    def __init__(self) -> None:
        self._last: Record | None = None
        self._text = ""

    def write(self, match: MatchState, date: float) -> str:
        players, game = match.players, match.game
        save = {
            "version": VERSION,
            "id": match.id,
            "game": game.name,
            "date": int(date),
            "record": self._record_text(match.record()),
            "names": match.names,
            "kinds": [player.kind for player in players],
            "looks": [player[2:] for player in players],
            "winners": game.winners(),
            "seed": match.seed if match.seed < EXACT_IN_JSON else hex(match.seed),
        }
        for name in _FIELDS:
            save[name] = getattr(match, name)
        if match.over:
            save["notes"] = {}
        return compact(save)

    def _record_text(self, record: Record) -> str:
        last, self._last = self._last, record
        known = len(last.moves) if last else 0
        if last == replace(record, moves=record.moves[:known]):
            more = replace(record, moves=record.moves[known:])
            self._text += more.to_text().partition("\n\n")[2]
        else:
            self._text = record.to_text()
        return self._text


def read(save: dict[str, Any]) -> MatchState:
    """The match in a save, checked in full. Whatever is wrong raises `InputError`."""
    summary = summarise(save, over=False)
    try:
        kept = {name: typed.typed(_TYPES[name], save[name]) for name in _FIELDS if name in save}
        game, names = replay(save["record"])
        match = MatchState(summary.id, game, summary.players, _seed(save["seed"]), **kept)
        sound = (
            kept.keys() >= _FIRST_FIELDS
            and (game.name, game.winners()) == (summary.game, summary.winners)
            and len(match.players) == game.seats
            and names == seat_names(match.names, game.seats)
            and _makes_sense(match)
        )
    except (KeyError, TypeError, ValueError):
        sound = False
    if not sound:
        raise InputError(DAMAGED)
    if save["version"] == 1 and not (match.notes or match.over):
        match.notes = {ledger.FIRST: True}
    return match


def check(save: dict[str, Any], text: str) -> Checked:
    """Check a save in full, and count what each seat did if the game is over."""
    match = read(save)
    summary = summarise(save, match.over)
    if match.over:
        tallies = find(summary.game).truth(match.record()).tallies
        summary = summary._replace(tallies=tuple(dict(+tally) for tally in tallies))
    return Checked(summary, text)


def replay(text: str) -> tuple[Game[Any], tuple[str, ...]]:
    """The game and the names in a record. A stored one may have any number of moves."""
    from blof.formats.text import read as read_typed

    head, _gap, moves = text.partition("\n\n")
    try:
        record = read_typed(head, RULES)
        game = record.replay()
        for line in moves.splitlines():
            actor, _space, move = line.partition(" ")
            game.play(CHANCE if actor == "*" else int(actor), move)
    except ValueError:  # not as the app writes it, but an import keeps a record as it was typed
        record = read_typed(text, RULES)
        game = record.replay()
    return game, record.names


def _makes_sense(match: MatchState) -> bool:
    """What the types leave open. Any field that could break a screen is checked here."""
    spec, seats = find(match.game.name), match.game.seats
    deal = spec.about.deal
    chosen = list(filter(None, match.dealt))
    if match.notes:
        ledger.read(match.notes, spec.referee, match.game)
    return (
        all(_can_sit(player, spec.name) for player in match.players)
        and (not match.daily or date.fromisoformat(match.daily).isoformat() == match.daily)
        and match.retried_from[:2] in ("", "r/")
        and match.way in ("table", "pass")
        and len(match.places) in (0, seats)
        and len(set(match.places) & set(range(max(PLACES, seats)))) == len(match.places)
        and len(match.dealt) in (0, seats)
        and len(set(chosen) & set(deal.choices if deal else ())) == len(chosen)
        and (not chosen or (deal is not None and deal.variant in match.game.options))
    )


def _can_sit(player: Player, game: str) -> bool:
    return (
        (player.kind in (HUMAN, GUEST) or player.kind in find(game).levels)
        and (not player.temperament or player.temperament in TEMPERAMENTS)
        and bool(_PICTURE.fullmatch(player.face))
        and -1 <= player.colour < COLOURS
    )


def _seed(value: object) -> int:
    if isinstance(value, str) and value.startswith("0x") and len(value) < 100:
        return int(value, 16)
    return typed.typed(int, value)
