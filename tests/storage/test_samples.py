"""What version 2 stored, exported and sent still opens. The three samples are of one evening."""

import json

from storage.evenings import SAMPLES, all_saves, by_id, imported
from tablet import Store, Tablet

BACKUP = json.loads((SAMPLES / "backup-2.json").read_bytes())
SAVES = by_id(BACKUP["history"] + BACKUP["unfinished"])


def opens_whole(tablet):
    assert all_saves(tablet) == SAVES
    assert tablet.app.settings.pace_name == "fast"
    tablet.visit("history")
    assert "2 finished games" in tablet.text
    for game_id, save in SAVES.items():
        tablet.visit(f"play/{game_id}")
        assert tablet.screen == ("table" if save in BACKUP["unfinished"] else "result")
        match = tablet.app.library.open(game_id)
        assert (match.names, match.seed) == (save["names"], int(save["seed"], 16))
        assert match.record().to_text().startswith(save["record"])


def test_storage_of_version_2_still_opens():
    sample = json.loads((SAMPLES / "storage-2.json").read_bytes())
    store = Store(sample["localStorage"])
    store.database.values = sample["blof-archive"]
    opens_whole(Tablet(store=store))


def test_a_backup_of_version_2_still_imports():
    opens_whole(imported((SAMPLES / "backup-2.json").read_bytes()))


def test_a_game_moved_by_version_2_still_arrives():
    tablet = Tablet((SAMPLES / "move-2.txt").read_text("utf-8").strip().partition("#")[2])
    match = tablet.app.library.open()
    assert tablet.screen == "table"
    assert match.record().to_text().startswith(SAVES[match.id]["record"])
