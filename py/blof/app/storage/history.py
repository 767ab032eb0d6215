"""All the games, at hand or in the archive: their lists and totals, whatever their number."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from heapq import merge
from itertools import islice, takewhile
from operator import attrgetter
from typing import TYPE_CHECKING

from blof.app.ports import Database, StorageError
from blof.app.storage.jobs import Jobs, breathe
from blof.app.storage.library import Library
from blof.app.storage.local import LocalData
from blof.app.storage.summary import (
    FINISHED,
    UNFINISHED,
    Summary,
    Unreadable,
    read_save,
    read_summary,
    summarise,
)
from blof.app.storage.versions import DAMAGED
from blof.core.errors import InputError

if TYPE_CHECKING:
    from blof.app.storage.archive import Archive
    from blof.app.storage.filing import Filing
    from blof.app.storage.totals import Totals

LATEST = {FINISHED: 100, UNFINISHED: 10}
"""How many of the archive's summaries are copied to where they can be read at once."""
MANY = 100
CACHE = "latest:"


class History:
    def __init__(
        self,
        store: LocalData,
        library: Library,
        database: Database,
        jobs: Jobs,
        playing: Callable[[], bool],
    ) -> None:
        self.store, self.library, self.jobs, self.playing = store, library, jobs, playing
        self._database = database
        self.totals: Totals | None = None
        """None until every finished game has been counted once."""
        self.trouble: StorageError | None = None
        """Why the games in the archive cannot be read just now."""
        self._wanted = dict(LATEST)
        self._lines: dict[str, list[str]] = {}
        self._known: dict[str, tuple[str, Summary | Unreadable]] = {}
        self._listed: dict[str, tuple[list[Summary | Unreadable], set[str]]] = {}
        self._seen: object = None
        self._tidying = False

    @cached_property
    def archive(self) -> "Archive":
        from blof.app.storage.archive import Archive

        return Archive(self._database)

    @cached_property
    def filing(self) -> "Filing":
        from blof.app.storage.filing import Filing

        return Filing(self.store, self.library, self.archive, self.at_hand, self._reject)

    @property
    def settled(self) -> bool:
        """Whether the totals count every game."""
        return self.totals is not None and not self._tidying and not self.library.untidy

    def latest(self, kind: str, most: int) -> list[Summary | Unreadable]:
        """The games of a kind that were played last, after any that cannot be read."""
        if most > self._wanted[kind]:
            self._wanted[kind] = 2 * most
            self.refresh()
        unreadable, games = self._in_order(kind)
        entries: list[Summary | Unreadable] = list(unreadable)
        entries += islice(games, most)
        return entries[:most]

    def since(self, date: float) -> list[Summary]:
        """The finished games since a date, from the last played; of the latest hundred."""
        _unreadable, games = self._in_order(FINISHED)
        return list(takewhile(lambda summary: summary.date >= date, games))

    def at_hand(self, kind: str, most: int = 0) -> list[Summary | Unreadable]:
        """The games of a kind that are at hand: all, or the `most` that began last."""
        entries = []
        for key in self.store.keys(kind)[-most:]:
            text = self.store.get(key) or ""
            if key not in self._known or self._known[key][0] != text:
                self._known[key] = text, _summarise(key, text)
            entries.append(self._known[key][1])
        return entries

    def read_all(self, done: Callable[[list[Summary]], None]) -> None:
        """Hand over the summaries of all finished games, from the first played."""

        async def read() -> None:
            games = {it.id: it for it in self.at_hand(FINISHED) if isinstance(it, Summary)}
            with suppress(StorageError):
                games |= {it.id: it for it in await self.archive.summaries()}
            done(sorted(games.values(), key=attrgetter("order"), reverse=True))

        self.jobs.start(read())

    async def text(self, game_id: str) -> str | None:
        """A game's save, wherever it is. May raise `StorageError`."""
        text = self.library.text(game_id)
        if text is None and (found := await self.archive.get([game_id])):
            return found[game_id].text
        return text

    def delete(self, key: str) -> None:
        """Delete a game by the key of its entry."""
        game_id = key.partition(":")[2]

        async def delete() -> None:
            # A sound copy in the archive outlives an unreadable one at hand.
            if key not in self._known or isinstance(self._known[key][1], Summary):
                try:
                    await self.archive.change(remove=[game_id])
                except StorageError as error:
                    if self.has_archive():
                        self.store.warn(error)
                        return
                self.store.put(UNFINISHED + game_id, None)
            self.store.put(key, None)
            self._known.pop(key, None)
            self.library.forget(game_id)
            self.refresh()

        self.jobs.start(delete())

    def has_archive(self) -> bool:
        """Whether the archive held any game when it was last read."""
        return any(map(self._archived, LATEST))

    def refresh(self) -> None:
        """Look again: something has changed."""
        self.library.untidy = True
        self.tidy()

    def tidy(self) -> None:
        """File the games that need not be at hand, and bring the lists and totals up to date."""
        self._listed.clear()
        if self.library.untidy and not self._tidying:
            self._tidying = True
            self.jobs.start(self._tidy())

    async def _tidy(self) -> None:
        await breathe()
        whole = True
        while self.library.untidy:
            self.library.untidy = False
            self.store.retry()
            await self._read_lists()
            whole = await self.filing.run(self._may_file, self._read_lists)
            if whole:
                await self._read_totals()
        self._known = {key: self._known[key] for key in self._known.keys() & self.store.keys()}
        self.library.untidy, self._tidying = not whole or self.playing(), False

    def _may_file(self) -> bool:
        """Checking a game takes as long as a tap may, so in play it waits, unless room is short."""
        return not self.playing() or self.store.refusal is not None

    async def _read_lists(self) -> None:
        try:
            seen = await self.archive.revision(), dict(self._wanted)
            if seen != self._seen:
                for kind, most in seen[1].items():
                    self._lines[kind] = lines = await self.archive.latest(kind, most)
                    text = "\n".join(lines[: LATEST[kind]])
                    if text != (self.store.get(CACHE + kind) or ""):
                        self.store.offer(CACHE + kind, text)
            self._seen, self.trouble = seen, None
            self._listed.clear()
        except StorageError as error:
            self.trouble = error if self.has_archive() else None

    async def _read_totals(self) -> None:
        from blof.app.storage.totals import Totals

        try:
            totals = await self.archive.totals()
        except StorageError:
            totals = Totals()
        for summary in self.filing.left_over:
            totals.add(summary)
        self.totals = None if self.trouble else totals

    def _reject(self, key: str, text: str, error: InputError) -> None:
        self._known[key] = text, Unreadable(key, error)

    def _archived(self, kind: str) -> list[str]:
        if kind not in self._lines:
            self._lines[kind] = (self.store.get(CACHE + kind) or "").splitlines()
        return self._lines[kind]

    def _in_order(self, kind: str) -> tuple[list[Unreadable], Iterator[Summary]]:
        # During a migration, too much is at hand to read it all, or to read it for each frame.
        if kind not in self._listed or not self._tidying or len(self._listed[kind][0]) < MANY:
            ended = {key.removeprefix(FINISHED) for key in self.store.keys(FINISHED)}
            self._listed[kind] = self.at_hand(kind, max(self._wanted[kind], MANY)), ended
        here, ended = self._listed[kind]
        own = [it for it in here if isinstance(it, Summary) and (it.over or it.id not in ended)]
        # A game at hand is newer than its copy in the archive.
        ids = {it.id for it in own} | (ended if kind == UNFINISHED else set())
        archived = (it for it in _read_lines(self._archived(kind)) if it.id not in ids)
        order = attrgetter("order")
        games = merge(sorted(own, key=order), archived, key=order)
        return [it for it in here if isinstance(it, Unreadable)], iter(games)


def _summarise(key: str, text: str) -> Summary | Unreadable:
    try:
        summary = summarise(read_save(text), over=key.startswith(FINISHED))
    except InputError as error:
        return Unreadable(key, error)
    return summary if summary.key == key else Unreadable(key, InputError(DAMAGED))


def _read_lines(lines: list[str]) -> Iterator[Summary]:
    with suppress(ValueError):  # a damaged copy is replaced once the archive has been read
        yield from map(read_summary, lines)
