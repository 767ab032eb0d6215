"""Settings and games as one file, to keep or to carry to another device."""

import json
from collections import Counter

from blof.app.library import FINISHED, UNFINISHED, Library, Save
from blof.app.settings import Settings
from blof.app.shelf import TOO_NEW, checked, pack
from blof.core.errors import N_, InputError

MOST_BYTES = 20_000_000
SECTIONS = {"history": FINISHED, "unfinished": UNFINISHED}
NOT_A_BACKUP = N_("This file is not a Blöf backup, or it is cut short. Nothing was imported.")


def export(settings: Settings, library: Library) -> str:
    games = {name: [save.data for save in library.saves(kind)] for name, kind in SECTIONS.items()}
    return pack({"app": "blof", "settings": settings.values, **games})


def restore(file: bytes, settings: Settings, library: Library) -> Counter[str]:
    """Merge a backup's games with those here and take its settings. Counts what became of them."""
    if len(file) > MOST_BYTES:
        message = N_("This file is larger than {most} MB. Nothing was imported.")
        raise InputError(message, most=MOST_BYTES // 10**6)
    try:
        data = checked(json.loads(file))
    except (ValueError, RecursionError) as error:
        too_new = isinstance(error, InputError) and error.template == TOO_NEW
        raise InputError(TOO_NEW if too_new else NOT_A_BACKUP) from None
    lists = all(isinstance(data.get(name), list) for name in SECTIONS)
    if data.get("app") != "blof" or not lists or not isinstance(data.get("settings"), dict):
        raise InputError(NOT_A_BACKUP)
    fates = Counter[str](added=0, updated=0, known=0, unreadable=0)
    for entry in (entry for name in SECTIONS for entry in data[name]):
        try:
            fates[library.add(Save(checked(entry)))] += 1
        except InputError:
            fates["unreadable"] += 1
    settings.update(data["settings"])
    return fates
