"""Who a learner plays against: itself, its past selves, an exploiter and scripted styles."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from importlib import import_module
from random import Random
from typing import Any, NamedTuple

import numpy as np

import blof
from blof.bots.network import Question
from blof.bots.reading import Trained
from blof.core.game import roll
from blof.core.moves import Move
from tools.train.former import former
from tools.train.model import Batch, Model
from tools.train.ppo import Learner, Rewards, Schedule
from tools.train.tables import Anchor, Player, Table

WIDTHS = (96, 64, 48)
STRANGER = "stranger"
"""A new style each time, with each trait from any of the training styles."""
STUDY = Schedule(1, rate=(0.0015, 0.0015), entropy=(0.01, 0.01), decisions=4096)
STUDY_ROUNDS = 250
"""After this many of the learner's rounds, a new exploiter starts from a copy of the average."""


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

    setup: Setup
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
    former: float = 0.0
    """The share of all games played at a table of the first release's `hard`."""


@dataclass(frozen=True)
class Course:
    """What training needs to know of a game."""

    game: str
    setups: Sequence[Setup]
    secrets: Callable[[Any, int], bytes]
    """The truth about each living rival of a seat, in the order of a question's rows."""
    anchor: Callable[[Any, Sequence[Move]], Anchor]
    rewards: Rewards
    stages: Sequence[Stage]
    watched_games: int
    """How many games the network of chances learns from."""
    keep: float
    """The share of their positions that it sees."""

    def part(self, module: str) -> Any:
        return import_module(f"blof.games.{self.game}.bots.{module}")

    def hard(self) -> Trained[Any, Any]:
        bot: Trained[Any, Any] = self.part("trained").Hard()
        return bot

    def fresh_model(self, seed: int) -> Model:
        """An untrained network, with its features standardised on a few games of easy bots."""
        rng, hard, secrets = Random(seed), self.hard(), 0
        questions: list[Question] = []
        while len(questions) < 10_000:
            game = rng.choice(self.setups).new_game()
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

    def model_like(self, shipped: Model, seed: int) -> Model:
        """A network that plays as a shipped one does, and can learn."""
        model = self.fresh_model(seed)
        model.take_over(shipped)
        return model


class League:
    """An endless supply of tables for one learner."""

    def __init__(self, course: Course, model: Model, stage: Stage, seed: int) -> None:
        self.course, self.model, self.stage = course, model, stage
        self.average = model.copy()
        self.rng = Random(seed)
        self.learner = Player(course.hard(), model, course.secrets, course.anchor)
        self.free_learner = Player(course.hard(), model, course.secrets, self._loose_anchor)
        self.exploiter = Player(course.hard(), None, course.secrets, course.anchor)
        self.renew_exploiter()
        self.past = Player(course.hard())
        self._selves: deque[Model] = deque(maxlen=12)
        self.remember()
        styles = course.part("styles")
        self._scripted = styles.Scripted
        self._styles = {
            name: style for name, style in styles.STYLES.items() if name not in styles.HELD_OUT
        }

    def remember(self) -> None:
        """Add the learner as it is now to its past selves, and bring one of them to the tables."""
        self._selves.append(Model.from_bytes(self.model.to_bytes()))
        self.past.model = self.rng.choice(self._selves)

    def _loose_anchor(self, view: Any, moves: Sequence[Move]) -> Anchor:
        """The first release does not read bullets, so there is less to hide from it."""
        pull, weights = self.course.anchor(view, moves)
        return Anchor(pull / 6, weights)

    def renew_exploiter(self) -> None:
        self.exploiter.model = self.average.copy()
        self.study = Learner(
            self.exploiter.model, self.course.rewards, STUDY, self.rng.getrandbits(32)
        )

    def __iter__(self) -> Iterator[Table]:
        rng, seatings = self.rng, self.stage.seatings
        weights = [seating.weight for seating in seatings]
        while True:
            setup, _, self_play, discount, exploited = rng.choices(seatings, weights)[0]
            hero = self.learner
            if rng.random() < self.stage.former:
                label, rivals = "former", [former(setup.game)] * (setup.seats - 1)
                hero = self.free_learner
            elif rng.random() < self_play:
                label, rivals = "self", [self.learner] * (setup.seats - 1)
                if rng.random() < exploited:
                    label, rivals[-1] = "exploiter", self.exploiter
                elif rng.random() < 0.25:
                    rivals = [rng.choice((self.past, self.learner)) for _ in rivals]
            elif rng.random() < 0.75:
                label = rng.choice([*self._styles, *[STRANGER] * 3, *self.stage.practice])
                rivals = [self._script(label)] * (setup.seats - 1)
            else:
                label = "medley"
                rivals = [
                    self.learner if seat % 2 else self._script(STRANGER)
                    for seat in range(setup.seats - 1)
                ]
                rng.shuffle(rivals)
            game = setup.new_game(rng.randrange(setup.seats))
            yield Table(game, [hero, *rivals], label, discount)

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
