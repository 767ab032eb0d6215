"""The `hard` bots of the first release, from the repository's history, as rivals."""

import re
import subprocess
import sys
import tarfile
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from blof.bots.network import Question
from blof.bots.reading import Trained
from blof.core.moves import Move
from tools import ROOT
from tools.train.model import Model
from tools.train.tables import Player

RELEASE = "e471c6c"
PACKAGE = "former_blof"


@cache
def former(game: str) -> Player:
    """It keeps its own notes, sensible moves, features and weights."""
    with TemporaryDirectory() as folder:
        _unpack(Path(folder))
        sys.path.append(folder)
        bot = import_module(f"{PACKAGE}.games.{game}.bots").Hard()
        weights = Path(folder, PACKAGE, "games", game, "bots", "policy.bin").read_bytes()
        sys.path.remove(folder)
    for name in [name for name in sys.modules if name.startswith(PACKAGE)]:
        del sys.modules[name]

    class Former(Trained[Any, Any]):
        notes = bot.notes

        def sensible(self, view: Any, notes: Any) -> Sequence[Move]:
            moves: Sequence[Move] = bot.sensible(view, notes)
            return moves

        def question(self, view: Any, notes: Any, moves: Sequence[Move]) -> Question:
            return Question(*bot.question(view, notes, moves))

        def marks(self, view: Any, notes: Any, move: Move) -> Sequence[str]:
            return ()

    return Player(Former(), Model.from_bytes(weights))


def _unpack(folder: Path) -> None:
    command = ["git", "archive", f"--prefix={PACKAGE}/", f"{RELEASE}:py/blof"]
    with tarfile.open(fileobj=BytesIO(subprocess.check_output(command, cwd=ROOT))) as archive:
        archive.extractall(folder, filter="data")
    for source in folder.rglob("*.py"):
        source.write_bytes(re.sub(rb"\bblof\.", f"{PACKAGE}.".encode(), source.read_bytes()))
