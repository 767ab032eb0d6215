"""Taking in games from elsewhere, without losing a move or making a copy."""

from collections import Counter
from contextlib import suppress
from typing import Any

from blof.app.ports import StorageError
from blof.app.storage import copies, saves
from blof.app.storage.history import History
from blof.app.storage.jobs import breathe
from blof.app.storage.summary import FINISHED, UNFINISHED, read_save, summarise
from blof.app.storage.versions import compact
from blof.core.errors import InputError

Save = dict[str, Any]
SPARE = "spare"
SPARE_ROOM = 200_000
"""Characters of the store that an import leaves for the games to come."""


class Merge:
    """Counts what became of the games: `added`, `updated`, `known`, `unreadable` or `refused`."""

    def __init__(self, history: History) -> None:
        self._history, self._store = history, history.store
        self.fates = Counter[str]()
        self.refusal: StorageError | None = None

    async def take(self, batch: list[Save]) -> None:
        """Store some saves, each of a sound shape."""
        families = await self.families(batch)
        games: dict[str, saves.Checked] = {}
        fates: list[tuple[str, str]] = []
        forks: dict[str, list[str]] = {}
        for given in batch:
            root = copies.root(given)
            fate, save = place(given, families[root])
            if fate == "known":
                self.fates[fate] += 1
                continue
            try:
                games[save["id"]] = saves.check(save, compact(save))
            except InputError:
                self.fates["unreadable"] += 1
            else:
                families[root][save["id"]] = save
                fates.append((save["id"], fate))
                if save["id"] != root:
                    forks.setdefault(root, []).append(save["id"])
            await breathe()
        stored = await self._put(games, forks) if games else set()
        self.fates.update(fate if game_id in stored else "refused" for game_id, fate in fates)

    async def families(self, batch: list[Save]) -> dict[str, dict[str, Save | None]]:
        """By root and id, the copies of these games that are here. None is an unreadable one."""
        history = self._history
        ids = {root: {root} for root in map(copies.root, batch)}
        for save in batch:
            ids[copies.root(save)].add(save["id"])
        for key in self._store.keys(FINISHED) + self._store.keys(UNFINISHED):
            game_id = key.partition(":")[2]
            for root in {game_id[:-9], game_id[:17]} & ids.keys():
                ids[root].add(game_id)
        archived = {}
        try:
            for root, forks in (await history.archive.forks(list(ids))).items():
                ids[root].update(forks)
            archived = await history.archive.get(list(set().union(*ids.values())))
        except StorageError:
            if history.has_archive():
                raise
        families: dict[str, dict[str, Save | None]] = {root: {} for root in ids}
        for root, members in ids.items():
            for game_id in sorted(members):
                text = history.library.text(game_id)
                if text is None and game_id in archived:
                    text = archived[game_id].text
                if text is not None and (not (own := _sound(text)) or copies.root(own) == root):
                    families[root][game_id] = own
        return families

    def keep_at_hand(self, texts: dict[str, str]) -> set[str]:
        """Store saves where the games in progress are, leaving room for those. Returns the keys."""
        if not (texts and self._store.offer(SPARE, " " * SPARE_ROOM)):
            return set()
        stored = {key for key, text in texts.items() if self._store.offer(key, text)}
        self._store.put(SPARE, None)
        return stored

    async def _put(self, games: dict[str, saves.Checked], forks: dict[str, list[str]]) -> set[str]:
        """Returns the ids of those that were stored."""
        refusal = None
        try:
            await self._history.archive.change(games.values(), forks=forks)
        except StorageError as error:
            refusal = error
        # A copy at hand is replaced there, so that a tab that has it open stands aside.
        here = {game_id for game_id in games if self._history.library.text(game_id) is not None}
        kept = self.keep_at_hand(
            {it.key: text for it, text in games.values() if refusal or it.id in here}
        )
        stored = {it.id for it, _text in games.values() if not refusal or it.key in kept}
        for game_id in here & stored:
            if UNFINISHED + game_id not in kept:
                self._store.put(UNFINISHED + game_id, None)
        if len(stored) < len(games):
            self.refusal = refusal
        return stored


def place(save: Save, family: dict[str, Save | None]) -> tuple[str, Save]:
    """What is to become of a save among its copies here, and the save that then stands for it."""
    readable = [own for own in family.values() if own]
    for own in readable:
        if copies.includes(own, save):
            return "known", own
    for own in readable:
        if copies.includes(save, own):
            return "updated", save | {"id": own["id"]}
    while save["id"] in family:
        save = copies.forked(save)
    return "added", save


def _sound(text: str) -> Save | None:
    with suppress(InputError):
        save = read_save(text)
        summarise(save, over=False)
        return save
    return None
