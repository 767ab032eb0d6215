"""Moving games from where they are at hand to the archive.

This is also the migration from version 1, which had every game at hand. A game is removed only
after the archive has it, and filing it twice changes nothing, so the work can stop at any point.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from operator import attrgetter

from blof.app.ports import StorageError
from blof.app.storage import copies
from blof.app.storage.archive import Archive, Archived
from blof.app.storage.jobs import breathe
from blof.app.storage.library import CURRENT, Library
from blof.app.storage.local import LocalData
from blof.app.storage.summary import FINISHED, UNFINISHED, Summary, Unreadable, read_save
from blof.app.storage.versions import compact
from blof.core.errors import InputError

KEPT = 6
"""How many unfinished games stay at hand."""
BATCH = 20


class Filing:
    def __init__(
        self,
        store: LocalData,
        library: Library,
        archive: Archive,
        at_hand: Callable[[str], list[Summary | Unreadable]],
        reject: Callable[[str, str, InputError], None],
    ) -> None:
        self._store, self._library, self._archive = store, library, archive
        self._at_hand, self._reject = at_hand, reject
        self._checked: dict[str, Summary] = {}
        """By their text, the games that are counted but not yet in the archive."""
        self.left_over: list[Summary] = []
        """The finished games that the archive would not take."""
        self.done = self.total = 0

    async def run(self, may: Callable[[], bool], filed: Callable[[], Awaitable[None]]) -> bool:
        """File what is due, for as long as it `may`. Says if it got to the end."""
        due = self._due(may())
        self.done, self.total, self.left_over = 0, len(due), []
        for start in range(0, len(due), BATCH):
            if not may() and len(due) > 1:
                return False
            await self._file(due[start : start + BATCH], filed)
        return True

    def _due(self, unfinished_too: bool) -> list[str]:
        keys = self._store.keys(FINISHED)[::-1]
        if unfinished_too:
            games = [it for it in self._at_hand(UNFINISHED) if isinstance(it, Summary)]
            games.sort(key=attrgetter("order"))
            spare = games[0 if self._store.refusal else KEPT :]
            keys += [it.key for it in spare if not self._in_use(it.id)]
        return keys

    def _in_use(self, game_id: str) -> bool:
        return game_id in (self._library.current, self._store.get(CURRENT))

    async def _file(self, keys: list[str], filed: Callable[[], Awaitable[None]]) -> None:
        from blof.app.storage.saves import Checked

        archived: dict[str, Archived] = {}
        with suppress(StorageError):
            archived = await self._archive.get([_id(key) for key in keys])
        safe, games = {}, []
        forks: dict[str, list[str]] = {}
        for key in keys:
            self.done += 1
            text, old = self._store.get(key), archived.get(_id(key))
            if text is None:
                continue
            try:
                if (new := _to_file(text, old)) is not None:
                    summary = await self._check(new, key)
                    games.append(Checked(summary, new))
                    if (root := copies.root(read_save(new))) != summary.id:
                        forks.setdefault(root, []).append(summary.id)
                safe[key] = text, new == text or (old is not None and old.text == text)
            except InputError as error:
                self._reject(key, text, error)
        if games:
            try:
                await self._archive.change(games, forks=forks)
            except StorageError:
                self.left_over += [it for it, _text in games if it.over and it.id not in archived]
                return
            self._checked.clear()
            await filed()
        for key, (text, same) in safe.items():
            self._release(key, text, same)

    async def _check(self, text: str, key: str) -> Summary:
        from blof.app.storage import saves

        if text not in self._checked:
            save = read_save(text)
            if _id(key) != save.get("id") and text == self._store.get(key):
                save = {}
            self._checked[text] = saves.check(save, text).summary
            await breathe()
        return self._checked[text]

    def _release(self, key: str, text: str, same: bool) -> None:
        """The archive has these moves. If it has the `same` save, one in use stays at hand too."""
        wanted = same and self._in_use(_id(key)) and not self._store.is_unsaved(key)
        if not wanted and self._store.get(key) == text:
            self._store.put(UNFINISHED + _id(key), None)
            self._store.put(key, None)


def _to_file(text: str, old: Archived | None) -> str | None:
    """The text that the archive lacks, if any. A finished game there is never played over."""
    from blof.app.storage import saves

    if old is None or (not old.summary.over and old.text != text):
        return text
    if old.text == text:
        return None
    save, finished = read_save(text), read_save(old.text)
    saves.read(save)
    if copies.includes(save, finished):
        return text
    return None if copies.includes(finished, save) else compact(copies.forked(save))


def _id(key: str) -> str:
    return key.partition(":")[2]
