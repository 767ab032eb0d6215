"""Training, and that what it measures is what is shipped."""

from dataclasses import replace
from itertools import islice

import numpy as np
import pytest

import blof
from playing import walk
from tools.train import ppo
from tools.train.courses import COURSES
from tools.train.measure import shipped
from tools.train.model import Batch, Model, Pass
from tools.train.optimiser import Optimiser
from tools.train.policy import run_stage
from tools.train.tables import Decision


def asked(name, seats, every, **options):
    """The decisions of a random game that `hard` would put to its network."""
    hard = COURSES[name].hard()
    notes = hard.notes(seats)
    for game in islice(walk(blof.new_game(name, seats, **options), 4), 0, None, every):
        if game.actors() and game.actors()[0] != blof.CHANCE:
            view = game.view(game.actors()[0])
            notes.catch_up(view.events)
            if len(moves := hard.sensible(view, notes)) > 1:
                yield view, moves, hard.question(view, notes, moves)


@pytest.mark.parametrize(
    ("name", "seats", "every", "options"),
    [
        ("entrika", 8, 2, {"inspector": True, "factions": True}),
        ("entrika", 2, 1, {"duel": True}),
        ("guns", 6, 3, {"powers": True}),
    ],
)
def test_batched_play_gives_the_shipped_bots_odds(name, seats, every, options):
    views, moves, questions = zip(*asked(name, seats, every, **options), strict=True)
    batch = Batch(questions)
    result, hard = Pass(shipped(name), batch), blof.new_bot(name, "hard")
    odds = np.split(np.exp(result.log_odds), batch.by_option.starts[1:])
    for view, offered, batched in zip(views, moves, odds, strict=True):
        assert batched == pytest.approx(hard.judge(view, hard.read(view), offered), abs=1e-4)
    assert hard.prospects(views[-1]) == pytest.approx(result.values()[-1], abs=1e-4)
    guesses = hard.guesses(views[-1])
    assert np.array(guesses) == pytest.approx(result.secrets()[-len(guesses) :], abs=1e-4)


@pytest.fixture
def batch():
    return Batch([question for _, _, question in asked("entrika", 4, 1)])


def test_a_model_that_takes_over_plays_and_is_stored_alike(batch):
    model = Model.fresh(batch, (96, 64, 48), 5, np.random.default_rng(0))
    model.take_over(shipped("entrika"))
    expected = pytest.approx(np.exp(Pass(shipped("entrika"), batch).log_odds), abs=0.01)
    assert np.exp(Pass(model, batch).log_odds) == expected
    assert np.exp(Pass(Model.from_bytes(model.to_bytes()), batch).log_odds) == expected


def test_gradients_agree_with_small_nudges(batch):
    dice = np.random.default_rng(0)
    model = Model.fresh(batch, (8, 6, 4), 2, dice)
    model.weights = {name: dice.normal(0, 0.2, w.shape) for name, w in model.weights.items()}
    chosen = batch.by_option.starts

    def loss():
        result = Pass(model, batch)
        logs = result.log_odds[chosen], np.log(result.values()), np.log(result.secrets())
        return -sum(part.sum() for part in logs)

    result = Pass(model, batch)
    scores = np.exp(result.log_odds)
    scores[chosen] -= 1
    gradients = result.gradients(scores, result.values() - 1, result.secrets() - 1)
    assert gradients.keys() == model.weights.keys()
    for name, gradient in gradients.items():
        before, nudge = loss(), 1e-7 * dice.normal(size=gradient.shape)
        model.weights[name] += nudge
        assert loss() - before == pytest.approx((gradient * nudge).sum(), rel=1e-2), name


def test_a_seed_gives_the_same_weights_again(batch):
    stage = COURSES["entrika"].stages[-1]
    schedule = stage.schedule._replace(rounds=2, decisions=256, minibatch=128)
    course = replace(COURSES["entrika"], stages=[stage._replace(schedule=schedule)])

    def trained(seed):
        model = Model.fresh(batch, (8, 6, 4), 5, np.random.default_rng(0))
        return run_stage(course, model, seed, 1, at_once=16).to_bytes()

    assert trained(1) == trained(1) != trained(2)


def test_an_anchor_draws_a_learner_towards_its_odds():
    view, moves, question = next(asked("guns", 4, 1))
    anchor = COURSES["guns"].anchor(view, moves)
    model = Model.fresh(Batch([question]), (8, 6, 4), 2, np.random.default_rng(0))
    optimiser = Optimiser(model.weights)
    # Either bullet does as well as the other, so only the anchor tells them apart.
    lessons = [
        ppo.Lesson(Decision(question, bytes(6), anchor, chosen, -0.7, 0.5), luck)
        for chosen in (0, 1)
        for luck in (-1e-3, 1e-3)
    ]
    for _ in range(300):
        optimiser.step(ppo.Minibatch(lessons).gradients(model, 0, 9), 0.003)
    odds = np.exp(Pass(model, Batch([question])).log_odds)
    assert dict(zip(moves, odds, strict=True))["load bang"] == pytest.approx(3 / 8, abs=0.05)
