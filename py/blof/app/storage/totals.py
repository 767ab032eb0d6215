"""What the finished games add up to, kept up to date game by game."""

from collections import Counter
from typing import Any, NamedTuple
from zlib import crc32

from blof.app.storage.summary import Summary
from blof.app.storage.versions import compact, unpack
from blof.match.players import Player

VERSION = 1
"""Raise it when `who` or the sums change. Totals of another version are added up afresh."""


class Total(NamedTuple):
    player: Player
    """As in their latest game."""
    counts: Counter[str]
    """`games`, `wins`, and the keys of the game's tallies."""


def fingerprint(game_id: str) -> int:
    return crc32(game_id.encode())


class Totals:
    def __init__(self, text: str | None = None) -> None:
        data = unpack(text, VERSION) if text else {}
        self.finished: int = data.get("finished", 0)
        self.unfinished: int = data.get("unfinished", 0)
        self.fingerprint: int = data.get("fingerprint", 0)
        """The exclusive or of the finished games' fingerprints."""
        self._games: dict[str, dict[str, list[Any]]] = data.get("games", {})
        """By game and person: the latest date, the player then, and the counts."""

    def to_text(self) -> str:
        counts = {name: getattr(self, name) for name in ("finished", "unfinished", "fingerprint")}
        return compact({"version": VERSION, **counts, "games": self._games})

    def of(self, game: str) -> dict[str, Total]:
        """Everyone's total at a game, by `who`."""
        rows = self._games.get(game, {}).items()
        return {key: Total(Player(*player), Counter(counts)) for key, (_, player, counts) in rows}

    def players(self) -> list[Player]:
        """Everyone in the totals, once, from the one who played last."""
        rows = [row for people in self._games.values() for row in people.items()]
        rows.sort(key=lambda row: -row[1][0])
        latest: dict[str, Player] = {}
        for key, (_date, player, _counts) in rows:
            latest.setdefault(key, Player(*player))
        return list(latest.values())

    def add(self, summary: Summary, times: int = 1) -> None:
        """Count a game, or with -1 take it out."""
        from blof.app.people.names import who

        if not summary.over:
            self.unfinished += times
            return
        self.finished += times
        self.fingerprint ^= fingerprint(summary.id)
        if summary.what_if:
            return
        people = self._games.setdefault(summary.game, {})
        for seat, (player, tally) in enumerate(zip(summary.players, summary.tallies, strict=True)):
            key = who(player)
            row = people.setdefault(key, [0, player, {}])
            if times > 0 and summary.date >= row[0]:
                row[:2] = summary.date, player
            counts = row[2]
            for name, count in (*tally.items(), ("games", 1), ("wins", seat in summary.winners)):
                counts[name] = counts.get(name, 0) + times * count
            if counts["games"] <= 0:
                del people[key]
