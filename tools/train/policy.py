"""Trains a game's policy, stage by stage."""

import pickle
import time
from collections import defaultdict
from pathlib import Path
from statistics import fmean
from zlib import crc32

from blof.bots.arena import shares
from tools.train import ppo
from tools.train.league import Course, League
from tools.train.model import Model
from tools.train.tables import play

CHECKPOINTS = Path(__file__).parents[2] / ".cache" / "train"
REPORT_EVERY = 20


def train(course: Course, seed: int, resume: bool) -> Model:
    """With `resume`, a stage whose checkpoint exists is not run again."""
    model = course.fresh_model(seed)
    for number, stage in enumerate(course.stages, 1):
        checkpoint = CHECKPOINTS / f"{course.game}-seed{seed}-stage{number}.pickle"
        if resume and checkpoint.exists():
            model = pickle.loads(checkpoint.read_bytes())
            continue
        if stage.from_shipped:
            model = course.model_like(Model.from_bytes(model.to_bytes()), seed)
        _run(course, model, seed, number)
        CHECKPOINTS.mkdir(parents=True, exist_ok=True)
        checkpoint.write_bytes(pickle.dumps(model))
    return model


def train_onward(course: Course, shipped: Model, seed: int) -> Model:
    """Run the last stage alone, on weights that the stages before it made."""
    model = course.model_like(shipped, seed)
    _run(course, model, seed, len(course.stages))
    return model


def _run(course: Course, model: Model, run_seed: int, number: int) -> None:
    stage, seed = course.stages[number - 1], 100 * run_seed + number
    title = f"{course.game}, stage {number}"
    league = League(course, model, stage, seed)
    results: dict[str, list[float]] = defaultdict(list)
    started, rounds = time.process_time(), stage.schedule.rounds
    for done, tables in enumerate(
        ppo.learn(model, play(league, seed), course.rewards, stage.schedule, seed), 1
    ):
        for table in tables:
            results[table.label].append(shares(table.game)[0] * table.game.seats)
        if done % REPORT_EVERY == 0:
            league.remember()
            scores = ", ".join(f"{name} {fmean(results[name]):.2f}" for name in sorted(results))
            print(
                f"{title}, round {done}/{rounds}, {time.process_time() - started:.0f} s, "
                f"weights {crc32(model.to_bytes()):08x}: {scores}",
                flush=True,
            )
            results.clear()
