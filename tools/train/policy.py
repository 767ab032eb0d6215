"""Trains a game's policy, stage by stage."""

import pickle
import time
from collections import defaultdict
from pathlib import Path
from statistics import fmean
from zlib import crc32

from blof.bots.arena import shares
from tools.train import ppo
from tools.train.former import former
from tools.train.league import STUDY_ROUNDS, Course, League
from tools.train.model import Model
from tools.train.tables import play

CHECKPOINTS = Path(__file__).parents[2] / ".cache" / "train"
REPORT_EVERY = 20


def train(course: Course, seed: int, resume: bool) -> Model:
    """From the first release's weights. With `resume`, a stage with a checkpoint is skipped."""
    first = former(course.game).model
    assert first
    model = course.model_like(first, seed)
    for number in range(1, len(course.stages) + 1):
        checkpoint = CHECKPOINTS / f"{course.game}-seed{seed}-stage{number}.pickle"
        if resume and checkpoint.exists():
            model = pickle.loads(checkpoint.read_bytes())
            continue
        model = run_stage(course, model, seed, number)
        CHECKPOINTS.mkdir(parents=True, exist_ok=True)
        checkpoint.write_bytes(pickle.dumps(model))
    return model


def train_onward(course: Course, shipped: Model, seed: int) -> Model:
    """Run the last stage alone, on weights that the stages before it made."""
    return run_stage(course, course.model_like(shipped, seed), seed, len(course.stages))


def run_stage(
    course: Course, model: Model, run_seed: int, number: int, at_once: int = 256
) -> Model:
    """The moving average of the model as it learns, which is steadier than the model itself."""
    stage, seed = course.stages[number - 1], 100 * run_seed + number
    league = League(course, model, stage, seed)
    learner = ppo.Learner(model, course.rewards, stage.schedule, seed)
    results: dict[str, list[float]] = defaultdict(list)
    started, rounds, tables = (
        time.process_time(),
        stage.schedule.rounds,
        play(league, seed, at_once),
    )
    while learner.rounds < rounds:
        table = next(tables)
        results[table.label].append(shares(table.game)[0] * table.game.seats)
        league.study.review(table)
        if not learner.review(table):
            continue
        league.average.follow(model, stage.pace)
        if learner.rounds % STUDY_ROUNDS == 0:
            league.renew_exploiter()
        if learner.rounds % REPORT_EVERY == 0:
            league.remember()
            scores = ", ".join(f"{name} {fmean(results[name]):.2f}" for name in sorted(results))
            print(
                f"{course.game}, stage {number}, round {learner.rounds}/{rounds}, "
                f"{time.process_time() - started:.0f} s, "
                f"weights {crc32(model.to_bytes()):08x}: {scores}",
                flush=True,
            )
            results.clear()
    return league.average
