"""Training, and that what it measures is what is shipped."""

import json
from collections import Counter
from dataclasses import replace
from functools import partial
from hashlib import sha256
from itertools import count, islice
from random import Random

import numpy as np
import pytest

import blof
from blof.bots.network import NeuralNet
from blof.games import find
from playing import walk
from tools.train import policy, ppo, run
from tools.train.courses import COURSES
from tools.train.measure import shipped
from tools.train.model import Batch, Model, Pass
from tools.train.optimiser import Optimiser
from tools.train.tables import FREE, Decision, Player, Table, play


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


def in_short(course):
    """Every stage, with few decisions."""
    brief = {"rounds": 2, "decisions": 128, "minibatch": 64}

    def cut(stage):
        return stage._replace(schedule=stage.schedule._replace(**brief))

    sequels = [it._replace(stage=cut(it.stage)) for it in course.sequels]
    return replace(course, stages=[*map(cut, course.stages)], sequels=sequels, watched_games=6)


@pytest.fixture
def quick(monkeypatch):
    monkeypatch.setattr(policy, "LEG", 1)
    monkeypatch.setattr(policy, "play", partial(play, at_once=2))


@pytest.mark.usefixtures("quick")
@pytest.mark.parametrize("name", COURSES)
def test_every_stage_runs_and_writes_weights_that_a_bot_can_read(name, tmp_path):
    course = in_short(COURSES[name])
    run.write(course, 1, tmp_path / "checkpoints", tmp_path)
    assert len(list((tmp_path / "checkpoints").iterdir())) == len(run.stages(course))
    view, moves, question = next(asked(name, 4, 1))
    odds = NeuralNet((tmp_path / "policy.bin").read_bytes()).answer(question)
    assert len(odds) == len(moves)
    assert 0 < min(odds) < max(odds) < 1
    position = course.part("position").describe([view] * 4)
    assert len(NeuralNet((tmp_path / "chances.bin").read_bytes()).answer(position.question)) == 4


@pytest.mark.parametrize("name", COURSES)
def test_the_shipped_weights_are_those_that_this_recipe_wrote(name):
    folder = run.folder_of(name)
    note = json.loads((folder / run.NOTE).read_text())
    hashes = {it.name: sha256(it.read_bytes()).hexdigest() for it in folder.glob("*.bin")}
    assert note["sha256"] == hashes
    assert note["stages"] == run.stages(COURSES[name])
    assert not any("dirty" in it["commit"] for it in note["runs"])


@pytest.mark.usefixtures("quick")
def test_extending_shipped_weights_gives_those_of_a_whole_run(tmp_path):
    course = in_short(COURSES["entrika"])
    earlier = replace(course, sequels=course.sequels[:-1])
    run.write(earlier, 3, tmp_path / "earlier", tmp_path)
    before = (tmp_path / "policy.bin").read_bytes()
    run.write(course, 1, tmp_path / "later", tmp_path, extend=True)
    whole = policy.train(course, 3, tmp_path / "earlier")
    assert (tmp_path / "policy.bin").read_bytes() == whole != before
    note = json.loads((tmp_path / run.NOTE).read_text())
    last = len(note["stages"])
    assert [it["last_stage"] for it in note["runs"]] == [last - 1, last]

    changed = replace(course, stages=course.stages[::-1])
    with pytest.raises(SystemExit, match="has changed"):
        run.write(changed, 3, tmp_path / "later", tmp_path, extend=True)


@pytest.mark.usefixtures("quick")
@pytest.mark.parametrize("stop", [5, 9], ids=["in a stage", "in a sequel"])
def test_a_run_that_is_stopped_and_resumed_gives_its_seeds_weights(stop, tmp_path, monkeypatch):
    course, run_leg, legs = in_short(COURSES["entrika"]), policy.run_leg, count()
    whole = policy.train(course, 1, tmp_path / "whole")
    assert policy.train(course, 2, tmp_path / "whole") != whole

    def stopped_once(*arguments):
        report = run_leg(*arguments)
        if next(legs) == stop:
            raise KeyboardInterrupt
        return report

    monkeypatch.setattr(policy, "run_leg", stopped_once)
    with pytest.raises(KeyboardInterrupt):
        policy.train(course, 1, tmp_path / "parts")
    assert policy.train(course, 1, tmp_path / "parts") == whole
    assert next(legs) == 2 * len(run.stages(course)) + 1


@pytest.mark.parametrize("name", COURSES)
def test_training_meets_every_option_and_seat_count(name):
    rng, rules = Random(1), find(name).rules
    games = [COURSES[name].any_game(rng) for _ in range(2000)]
    assert {option for game in games for option in game.options} == set(rules.variants)
    assert {game.seats for game in games} == set(rules.seat_counts)


def test_a_pass_that_a_challenge_overtook_is_not_learnt_from():
    course = COURSES["entrika"]
    learner = Player(course.hard(), course.fresh_model(1, 100), course.secrets)
    tables = [Table(blof.new_game("entrika", 5), [learner] * 5) for _ in range(10)]
    for table in play(tables, 1):
        game, asked_of = blof.new_game("entrika", 5), Counter()
        for actor, move in table.game.record().moves:
            if actor != blof.CHANCE:
                view = game.view(actor)
                asked_of[actor] += len(learner.bot.sensible(view, learner.bot.read(view))) > 1
            game.play(actor, move)
        assert list(map(len, table.decisions)) == [asked_of[seat] for seat in range(5)]


def test_an_anchor_draws_a_learner_towards_its_odds():
    view, moves, question = next(asked("guns", 4, 1))
    anchor = COURSES["guns"].anchor(view, None, moves)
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


def test_a_magnet_draws_a_learner_towards_another_networks_odds():
    _, moves, question = next(asked("entrika", 4, 1))
    batch, magnet = Batch([question]), ppo.Magnet(shipped("entrika"), 1)
    model = Model.fresh(batch, (8, 6, 4), 5, np.random.default_rng(0))
    optimiser = Optimiser(model.weights)
    lessons = [ppo.Lesson(Decision(question, bytes(15), FREE, 0, 0, 0.5), luck) for luck in (-1, 1)]
    minibatch = ppo.Minibatch(lessons, magnet)
    minibatch.advantage[:] = 0
    for _ in range(400):
        optimiser.step(minibatch.gradients(model, 0, 9), 0.01)
    wanted = np.exp(Pass(magnet.model, batch).log_odds)
    assert wanted.max() > 2 / len(moves)
    assert np.exp(Pass(model, batch).log_odds) == pytest.approx(wanted, abs=0.03)
