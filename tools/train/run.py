"""One game's whole training, and the note beside its weights of what made them."""

import json
import platform
import subprocess
from hashlib import sha256
from pathlib import Path
from typing import Any

import numpy as np

from tools import ROOT
from tools.train import chances, policy
from tools.train.courses import COURSES
from tools.train.league import Course

CHECKPOINTS = ROOT / ".cache" / "train"
NOTE = "made.json"


def folder_of(game: str) -> Path:
    return ROOT / "py" / "blof" / "games" / game / "bots"


def make(game: str, seed: int, extend: bool) -> None:
    write(COURSES[game], seed, CHECKPOINTS / game, folder_of(game), extend)


def write(course: Course, seed: int, checkpoints: Path, folder: Path, extend: bool = False) -> None:
    """With `extend`, run only the sequels that the folder's weights have not had."""
    describe = ["git", "describe", "--always", "--dirty", "--exclude=*"]
    commit = subprocess.run(describe, cwd=ROOT, capture_output=True, text=True, check=False).stdout
    plan, runs = stages(course), []
    if extend:
        note = json.loads((folder / NOTE).read_text())
        seed, runs, done = note["seed"], note["runs"], len(note["stages"])
        if done < len(course.stages) or note["stages"] != plan[:done]:
            raise SystemExit(f"A stage that the weights of {course.game} have had has changed.")
        if done == len(plan):
            return
        shipped = (folder / "policy.bin").read_bytes()
        trained = policy.extend(course, shipped, done - len(course.stages), seed, checkpoints)
    else:
        trained = policy.train(course, seed, checkpoints)
    weights = {"policy.bin": trained}
    weights["chances.bin"] = chances.train(course, trained, seed).to_bytes()
    this_run = {
        "commit": commit.strip(),
        "last_stage": len(plan),
        "python": platform.python_version(),
        "numpy": np.__version__,
    }
    note = {
        "seed": seed,
        "runs": [*runs, this_run],
        "stages": plan,
        "sha256": {name: sha256(data).hexdigest() for name, data in weights.items()},
    }
    for name, data in weights.items():
        (folder / name).write_bytes(data)
    (folder / NOTE).write_text(json.dumps(note, indent=2) + "\n")


def stages(course: Course) -> list[dict[str, Any]]:
    """In brief, the sequels last. The hash covers all of a stage."""
    parts = [*((it, it) for it in course.stages), *((it.stage, it) for it in course.sequels)]
    return [
        {
            "decisions": stage.schedule.rounds * stage.schedule.decisions,
            "sha256": sha256(repr(whole).encode()).hexdigest()[:16],
        }
        for stage, whole in parts
    ]
