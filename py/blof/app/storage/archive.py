"""The archive: any number of games, in order of play, with their totals.

A game, its place in the order and the totals change in one transaction, so they always agree.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from blof.app.ports import Database
from blof.app.storage.jobs import answer
from blof.app.storage.summary import FINISHED, UNFINISHED, Summary, read_summary
from blof.app.storage.totals import Totals
from blof.app.storage.versions import compact
from blof.core.errors import InputError
from blof.formats import typed

if TYPE_CHECKING:
    from blof.app.storage.saves import Checked

SAVE = "save:"
FORKS = "forks:"
TOTALS = "totals"
REVISION = "revision"
PAGE = 50


class Archived(NamedTuple):
    line: str
    """Its summary, as JSON."""
    text: str

    @property
    def summary(self) -> Summary:
        return read_summary(self.line)


class Archive:
    """Every method may raise `StorageError`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def revision(self) -> str | None:
        """Something that changes whenever the archive does."""
        return (await self._read([REVISION]))[0]

    async def totals(self) -> Totals:
        return await self._totals((await self._read([TOTALS]))[0])

    async def get(self, ids: Sequence[str]) -> dict[str, Archived]:
        values = await self._read([SAVE + game_id for game_id in ids])
        return {game_id: _split(value) for game_id, value in zip(ids, values, strict=True) if value}

    async def forks(self, roots: Sequence[str]) -> dict[str, list[str]]:
        """For each game, the ids of its copies that went another way."""
        values = await self._read([FORKS + root for root in roots])
        return {root: (value or "").split() for root, value in zip(roots, values, strict=True)}

    async def latest(self, kind: str, most: int) -> list[str]:
        """The summaries of the games of a kind that were played last, as JSON."""
        return [line for _key, line in await answer(partial(self._database.scan, kind, "", most))]

    async def summaries(self, kind: str = FINISHED) -> list[Summary]:
        """Those of all the games of a kind, from the last played."""
        found: list[Summary] = []
        await self._scan(kind, lambda _key, line: found.append(typed.loads(Summary, line)))
        return found

    async def each_save(self, take: Callable[[str, bool, str], None]) -> None:
        """Hand over each game's id, whether it is over, and its save."""

        def hand_over(key: str, value: str) -> None:
            take(key.removeprefix(SAVE), value.startswith(FINISHED), _split(value).text)

        await self._scan(SAVE, hand_over)

    async def change(
        self,
        put: Iterable["Checked"] = (),
        remove: Iterable[str] = (),
        forks: Mapping[str, Iterable[str]] = {},
    ) -> None:
        """Add, replace and remove games, and note forks by their root: all of it, or nothing."""
        games: dict[str, Checked | None] = dict.fromkeys(remove)
        games |= {game.summary.id: game for game in put}
        keys = [REVISION, TOTALS, *(SAVE + game_id for game_id in games)]
        while True:
            revision, sums, *before = await self._read(keys)
            totals = await self._totals(sums)
            changes: dict[str, str | None] = {}
            for (game_id, game), value in zip(games.items(), before, strict=True):
                if value:
                    old = _split(value).summary
                    totals.add(old, -1)
                    changes |= {SAVE + game_id: None, _kind(old) + old.order: None}
                if game:
                    totals.add(game.summary)
                    kind, line = _kind(game.summary), compact(game.summary)
                    changes[SAVE + game_id] = f"{kind}\n{line}\n{game.text}"
                    changes[kind + game.summary.order] = line
            for root, known in (await self.forks(list(forks))).items():
                changes[FORKS + root] = " ".join(sorted({*known, *forks[root]}))
            changes |= {TOTALS: totals.to_text(), REVISION: str(int(revision or 0) + 1)}
            # Refused if another tab or job wrote meanwhile. Then the sums are done again.
            if await answer(partial(self._database.write, changes, (REVISION, revision))):
                return

    async def _totals(self, text: str | None) -> Totals:
        try:
            return Totals(text)
        except InputError:
            totals = Totals()
        for kind in (FINISHED, UNFINISHED):
            for summary in await self.summaries(kind):
                totals.add(summary)
        return totals

    async def _read(self, keys: Sequence[str]) -> list[str | None]:
        return await answer(partial(self._database.read, keys)) if keys else []

    async def _scan(self, prefix: str, take: Callable[[str, str], None]) -> None:
        after = ""
        while page := await answer(partial(self._database.scan, prefix, after, PAGE)):
            after = page[-1][0]
            for entry in page:
                take(*entry)


def _kind(summary: Summary) -> str:
    return FINISHED if summary.over else UNFINISHED


def _split(value: str) -> Archived:
    return Archived(*value.split("\n", 2)[1:])
