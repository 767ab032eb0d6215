"""Who a learner plays against: itself, its past selves, an exploiter and scripted styles."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from importlib import import_module
from random import Random
from typing import Any, NamedTuple

import numpy as np

import blof
from blof.bots.network import Question
from blof.bots.reading import Trained
from blof.core.game import roll
from blof.core.moves import Move
from blof.games import find
from tools.train.model import Batch, Model
from tools.train.ppo import Learner, Rewards, Schedule
from tools.train.tables import Anchor, Player, Table

WIDTHS = (96, 64, 48)
SAMPLE = 10_000
STRANGER = "stranger"
"""A new style each time, with each trait from any of the training styles."""
STUDY = Schedule(1, rate=(0.0015, 0.0015), entropy=(0.01, 0.01), decisions=4096)


class Setup(NamedTuple):
    game: str
    seats: int
    options: str = ""
    """Their names, with spaces between."""

    def __str__(self) -> str:
        return ", ".join([f"{self.seats} seats", *self.options.split()])

    def new_game(self, first: int = 0) -> blof.Game[Any]:
        options = dict.fromkeys(self.options.split(), True)
        return blof.new_game(self.game, self.seats, first, **options)


class Seating(NamedTuple):
    """A kind of table to train at."""

    seats: int
    weight: float
    """How often it is played, beside the others."""
    self_play: float
    """The share of its games with no scripted player."""
    discount: float = 1.0
    exploited: float = 0.0
    """The share of those at which an exploiter sits."""


class Stage(NamedTuple):
    schedule: Schedule
    seatings: Sequence[Seating]
    practice: tuple[str, ...] = ()
    """Styles to meet more often: once more for each time named."""
    pace: float = 0.01
    """How far the learner's average, which is what ships, moves towards it in a round."""


class Sequel(NamedTuple):
    """A stage that starts from the weights as they ship, so it can be added to a finished run."""

    stage: Stage
    magnet: float
    """How firmly the learner is held near its own average."""
    anchors: Mapping[str, float]
    """By a view's step, what the pull of the course's anchor is multiplied by."""


@dataclass(frozen=True)
class Course:
    """What training needs to know of a game."""

    game: str
    options: Mapping[str, float]
    """For each option, how often it is on where it can be, in the games that have any."""
    plain: float
    """The share of games that have none."""
    secrets: Callable[[Any, int], bytes]
    """The truth about each living rival of a seat, in the order of a question's rows."""
    anchor: Callable[[Any, Any, Sequence[Move]], Anchor]
    rewards: Rewards
    stages: Sequence[Stage]
    watched_games: int
    """How many games the network of chances learns from."""
    keep: float
    """The share of their positions that it sees."""
    sequels: Sequence[Sequel] = ()

    def during(self, sequel: Sequel) -> "Course":
        def anchor(view: Any, notes: Any, moves: Sequence[Move]) -> Anchor:
            pull, weights = self.anchor(view, notes, moves)
            return Anchor(pull * sequel.anchors.get(view.step, 1), weights)

        return replace(self, anchor=anchor)

    def part(self, module: str) -> Any:
        return import_module(f"blof.games.{self.game}.bots.{module}")

    def hard(self) -> Trained[Any, Any]:
        bot: Trained[Any, Any] = self.part("trained").Hard()
        return bot

    def new_game(self, seats: int, rng: Random) -> blof.Game[Any]:
        """With any seat first, and a random mix of options."""
        rules, options = find(self.game).rules, dict[str, bool]()
        if rng.random() >= self.plain:
            for name, counts in rules.variants.items():
                allowed = seats in counts and options.get(rules.needs.get(name, ""), True)
                options[name] = allowed and rng.random() < self.options[name]
        return rules(seats, rng.randrange(seats), **options)

    def any_game(self, rng: Random) -> blof.Game[Any]:
        """Of a size that the last of `stages` trains at."""
        seatings = self.stages[-1].seatings
        (seating,) = rng.choices(seatings, [it.weight * it.seats for it in seatings])
        return self.new_game(seating.seats, rng)

    def fresh_model(self, seed: int, sample: int = SAMPLE) -> Model:
        """An untrained network, with its features standardised on a few games of easy bots."""
        rng, hard, secrets = Random(seed), self.hard(), 0
        questions: list[Question] = []
        while len(questions) < sample:
            game = self.any_game(rng)
            notes = hard.notes(game.seats)
            while actors := game.actors():
                if (seat := rng.choice(actors)) == blof.CHANCE:
                    game.play(seat, roll(game, rng))
                    continue
                view = game.view(seat)
                notes.catch_up(view.events)
                if len(moves := hard.sensible(view, notes)) > 1:
                    questions.append(hard.question(view, notes, moves))
                    secrets = len(self.secrets(game, seat)) // len(questions[-1].seats)
                    moves = rng.choices(moves, hard.habit().judge(view, notes, moves))
                game.play(seat, moves[0])
        return Model.fresh(Batch(questions), WIDTHS, secrets, np.random.default_rng(seed))

    def model_like(self, shipped: Model, seed: int, sample: int = SAMPLE) -> Model:
        """A network that plays as a shipped one does, and can learn."""
        model = self.fresh_model(seed, sample)
        model.take_over(shipped)
        return model


class Pupil:
    """All that a stage carries from one leg to the next, and so all that a checkpoint holds."""

    def __init__(self, course: Course, model: Model, stage: Stage, seed: int) -> None:
        self.learner = Learner(model, course.rewards, stage.schedule, seed)
        self.average = model.copy()
        self.selves: deque[Model] = deque(maxlen=12)
        self.renew_exploiter(seed)

    def renew_exploiter(self, seed: int) -> None:
        self.study = Learner(self.average.copy(), self.learner.rewards, STUDY, seed)


class League:
    """An endless supply of tables for one learner."""

    def __init__(self, course: Course, pupil: Pupil, stage: Stage, seed: int) -> None:
        self.course, self.stage = course, stage
        self.rng = Random(seed)
        self.learner = Player(course.hard(), pupil.learner.model, course.secrets, course.anchor)
        self.exploiter = Player(course.hard(), pupil.study.model, course.secrets)
        self.past = Player(course.hard(), self.rng.choice(pupil.selves), raw=True)
        styles = course.part("styles")
        self._scripted = styles.Scripted
        self._styles = {
            name: style for name, style in styles.STYLES.items() if name not in styles.HELD_OUT
        }

    def __iter__(self) -> Iterator[Table]:
        seatings = self.stage.seatings
        weights = [seating.weight for seating in seatings]
        while True:
            (seating,) = self.rng.choices(seatings, weights)
            label, rivals = self._rivals(seating)
            game = self.course.new_game(seating.seats, self.rng)
            yield Table(game, [self.learner, *rivals], label, seating.discount)

    def _rivals(self, seating: Seating) -> tuple[str, list[Player]]:
        rng, count = self.rng, seating.seats - 1
        rivals = [self.learner] * count
        if rng.random() < seating.self_play:
            if rng.random() < seating.exploited:
                rivals[rng.randrange(count)] = self.exploiter
                return "exploiter", rivals
            if rng.random() < 0.15:
                rivals[rng.randrange(count)] = self.past
            return "self", rivals
        if rng.random() < 0.7:
            label = rng.choice([*self._styles, *[STRANGER] * 2, *self.stage.practice])
            return label, [self._script(label)] * count
        for seat in rng.sample(range(count), rng.randint(1, (count + 1) // 2)):
            rivals[seat] = self._script(STRANGER)
        return "medley", rivals

    def _script(self, name: str) -> Player:
        """A style with its numbers shaken, so that no exact habit can be learnt by heart."""
        rng, styles = self.rng, list(self._styles.values())
        style = self._styles.get(name) or rng.choice(styles)
        shaken = {}
        for trait, value in style._asdict().items():
            if isinstance(value, str | bool):
                continue
            if name == STRANGER:
                shaken[trait] = getattr(rng.choice(styles), trait) * 2.5 ** rng.uniform(-1, 1)
            else:
                shaken[trait] = value * 1.5 ** rng.uniform(-1, 1)
        return Player(self._scripted(0, style._replace(**shaken)))
