"""Settings, people and games as one file, to keep or to carry to another device."""

import json
from contextlib import suppress
from typing import Any

from blof.app.people.roster import Roster
from blof.app.ports import StorageError
from blof.app.settings import Settings
from blof.app.storage import backup_file
from blof.app.storage.backup_file import SECTIONS, BackupFile
from blof.app.storage.history import History
from blof.app.storage.jobs import breathe
from blof.app.storage.merging import Merge
from blof.app.storage.summary import FINISHED, ID, UNFINISHED, read_save, summarise
from blof.app.storage.versions import TOO_NEW, compact
from blof.core.errors import InputError
from blof.formats import typed

BATCH = 25
KINDS = dict(zip(SECTIONS, (UNFINISHED, FINISHED), strict=True))


class Transfer:
    """An export or an import, and how far it has got."""

    def __init__(self, settings: Settings, history: History) -> None:
        self._settings, self._history, self._store = settings, history, history.store
        self.done = self.total = 0
        self.stopped = False


class Export(Transfer):
    async def run(self) -> list[str]:
        """The backup: one file, or more if Import would find one too large.

        An archive that cannot be read raises `StorageError`.
        """
        games: list[tuple[str, str]] = []
        taken = await self._at_hand(games)

        def take(game_id: str, over: bool, text: str) -> None:
            # A game at hand is newer, unless a sleeping tab played on after its end.
            if game_id not in taken or (over and taken[game_id] != text):
                games.append((SECTIONS[over], text))
                self.done = len(games)

        try:
            totals = await self._history.archive.totals()
            self.total = len(games) + totals.finished + totals.unfinished
            await self._history.archive.each_save(take)
        except StorageError:
            if self._history.has_archive():
                raise
        self.done = self.total = len(games)
        return self._files(games)

    async def _at_hand(self, games: list[tuple[str, str]]) -> dict[str, str]:
        """Add the games at hand, even those that cannot be read. Returns the others by id."""
        store, taken = self._store, dict[str, str]()
        texts = [
            (key, store.get(key) or "") for key in store.keys(FINISHED) + store.keys(UNFINISHED)
        ]
        for key, text in texts:
            section, game_id = SECTIONS[key.startswith(FINISHED)], key.partition(":")[2]
            if game_id in taken:
                continue
            try:
                summarise(read_save(text), over=False)
                taken[game_id] = text
                games.append((section, text))
            except InputError as error:
                # A damaged save need not be JSON, so it goes in as a string.
                games.append((section, text if error.template == TOO_NEW else compact(text)))
            await breathe()
        return taken

    def _files(self, games: list[tuple[str, str]]) -> list[str]:
        self._settings.reload()
        head = {"version": backup_file.VERSION, "app": "blof", "settings": self._settings.values}
        head["people"] = Roster(self._store).export()
        if (unreadable := self._settings.unreadable) is not None:
            head["unreadable_settings"] = unreadable
        start = compact(head).removesuffix("}")
        parts: list[dict[str, list[str]]] = [{name: [] for name in SECTIONS}]
        room = empty = backup_file.MOST_BYTES - len(start) - 100
        for section, text in games:
            size = 1 + (len(text) if text.isascii() else len(text.encode(errors="replace")))
            if size > room:
                parts.append({name: [] for name in SECTIONS})
                room = empty
            parts[-1][section].append(text)
            room -= size
        return [
            "".join([start, *(f',"{name}":[{",".join(part[name])}]' for name in SECTIONS), "}"])
            for part in parts
        ]


class Import(Transfer):
    def __init__(self, settings: Settings, history: History) -> None:
        super().__init__(settings, history)
        self.merge = Merge(history)
        self.fates = self.merge.fates
        """As `Merge` counts them, and `newer` for the saves kept for a later version."""
        self.changed_settings = False

    async def run(self, data: bytes) -> None:
        """Take a backup's settings, and merge its people and games with those here.

        A file that is no backup raises `InputError` before anything is stored.
        """
        file = BackupFile(data)
        await file.read()
        if self.stopped:
            return
        if "people" in file.outline:
            try:
                Roster(self._store).merge(file.outline["people"])
            except InputError:
                self.fates["unreadable"] += 1
        self.changed_settings = self._settings.replace(file.outline["settings"])
        entries = [(kind, entry) for name, kind in KINDS.items() for entry in file.outline[name]]
        self.total = len(entries)
        try:
            while self.done < self.total and not (self.stopped or self.merge.refusal):
                some = entries[self.done : self.done + BATCH]
                saves = [self._save(kind, file.text_of(entry)) for kind, entry in some]
                await self.merge.take([save for save in saves if save])
                self.done += len(some)
        except StorageError as error:
            self.merge.refusal = error
        self._history.refresh()

    def _save(self, kind: str, text: str) -> dict[str, Any] | None:
        try:
            save = read_save(text)
            summarise(save, over=False)
        except InputError as error:
            newer = error.template == TOO_NEW
            self.fates[self._keep_for_later(kind, text) if newer else "unreadable"] += 1
            return None
        return save

    def _keep_for_later(self, kind: str, text: str) -> str:
        """A newer version's save cannot be checked, so it is only listed, until an update."""
        save = json.loads(text)
        with suppress(typed.ShapeError):
            game_id, text = typed.typed(str, save.get("id")), compact(save)
            if ID.fullmatch(game_id):
                own = self._store.get(kind + game_id)
                if own is not None:
                    return "known" if _same(own, save) else "unreadable"
                return "newer" if self.merge.keep_at_hand({kind + game_id: text}) else "refused"
        return "unreadable"


def _same(text: str, save: object) -> bool:
    with suppress(typed.ShapeError):
        return bool(typed.parse(text) == save)
    return False
