"""Trains a game's policy from random weights, stage by stage and leg by leg."""

import pickle
import time
from collections import defaultdict
from pathlib import Path
from statistics import fmean
from zlib import crc32

from blof.bots.arena import shares
from tools.train.league import Course, League, Pupil, Stage
from tools.train.model import Model
from tools.train.ppo import Magnet
from tools.train.tables import play

LEG = 20
"""Rounds between checkpoints. Each leg starts new games, so a run resumes as if never stopped."""
STUDY_LEGS = 15
"""After this many, a new exploiter starts from a copy of the average."""


def train(course: Course, seed: int, checkpoints: Path) -> bytes:
    """The weights to ship. It goes on from any checkpoint of the same seed and stages so far."""
    model = course.fresh_model(seed, course.stages[0].schedule.decisions)
    for number, stage in enumerate(course.stages, 1):
        recipe = crc32(repr((seed, course.options, course.plain, course.stages[:number])).encode())
        pupil = Pupil(course, model, stage, recipe)
        model = _finish(course, stage, pupil, recipe, checkpoints / f"stage{number}")
    return extend(course, model.to_bytes(), 0, seed, checkpoints)


def extend(course: Course, weights: bytes, done: int, seed: int, checkpoints: Path) -> bytes:
    """Take weights that have had `done` of the sequels through the rest."""
    for number, sequel in enumerate(course.sequels[done:], done + 1):
        recipe = crc32(weights + repr((seed, course.options, course.plain, sequel)).encode())
        model = course.model_like(Model.from_bytes(weights), seed, sequel.stage.schedule.decisions)
        pupil = Pupil(course, model, sequel.stage, recipe)
        pupil.learner.magnet = Magnet(pupil.average, sequel.magnet)
        name = checkpoints / f"sequel{number}"
        weights = _finish(course.during(sequel), sequel.stage, pupil, recipe, name).to_bytes()
    return weights


def _finish(course: Course, stage: Stage, pupil: Pupil, recipe: int, name: Path) -> Model:
    """The moving average of the model as it learns, which is steadier than the model itself."""
    name.parent.mkdir(parents=True, exist_ok=True)
    checkpoint = name.with_suffix(f".{recipe:08x}.pickle")
    if checkpoint.exists():
        pupil = pickle.loads(checkpoint.read_bytes())
    while pupil.learner.rounds < stage.schedule.rounds:
        report = run_leg(course, stage, pupil, recipe + pupil.learner.rounds)
        draft = checkpoint.with_suffix(".new")
        draft.write_bytes(pickle.dumps(pupil))
        draft.replace(checkpoint)
        print(f"{course.game}, {name.name}, {report}", flush=True)
    return pupil.average


def run_leg(course: Course, stage: Stage, pupil: Pupil, seed: int) -> str:
    """Returns a line on how the learner did against each kind of rival."""
    learner, started = pupil.learner, time.process_time()
    if learner.rounds % (LEG * STUDY_LEGS) == 0:
        pupil.renew_exploiter(seed)
    pupil.selves.append(Model.from_bytes(learner.model.to_bytes()))
    results: dict[str, list[float]] = defaultdict(list)
    last = min(learner.rounds + LEG, stage.schedule.rounds)
    tables = play(League(course, pupil, stage, seed), seed)
    while learner.rounds < last:
        table = next(tables)
        results[table.label].append(shares(table.game)[0] * table.game.seats)
        pupil.study.review(table)
        if learner.review(table):
            pupil.average.follow(learner.model, stage.pace)
    scores = ", ".join(f"{name} {fmean(results[name]):.2f}" for name in sorted(results))
    return (
        f"round {last}/{stage.schedule.rounds}, {time.process_time() - started:.0f} s, "
        f"weights {crc32(learner.model.to_bytes()):08x}: {scores}"
    )
