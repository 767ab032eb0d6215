"""Proximal policy optimisation: learn from finished tables."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from tools.train.model import Array, Batch, Model, Pass, Weights
from tools.train.optimiser import Optimiser
from tools.train.tables import Decision, Table

Rewards = Callable[[Any], list[float]]

CLIP = 0.2
VALUE_WEIGHT = 2.0
SECRETS_WEIGHT = 0.5


class Schedule(NamedTuple):
    """A spell of learning. Each pair is a value at its start and at its end."""

    rounds: int
    rate: tuple[float, float]
    entropy: tuple[float, float]
    foresight: float = 0.75
    """Lambda: how far a choice is judged by what followed, rather than by the next estimate."""
    decisions: int = 16384
    """How many are gathered in a round, between two spells of learning."""
    minibatch: int = 2048
    epochs: int = 2
    crowd: int = 9
    """With more rivals than this a choice matters less, and the entropy bonus shrinks to match."""


class Lesson(NamedTuple):
    decision: Decision
    advantage: float


class Magnet(NamedTuple):
    """A network whose odds a learner is held near.

    Self-play goes in circles: more bluffs, more challenges, fewer bluffs. Entropy damps that, but
    favours poor moves. A slow average of the learner damps it and favours none.
    """

    model: Model
    pull: float


class Learner:
    """Trains a model in place, on its own decisions at the tables that it is shown."""

    def __init__(self, model: Model, rewards: Rewards, schedule: Schedule, seed: int) -> None:
        self.model, self.rewards, self.schedule = model, rewards, schedule
        self.magnet: Magnet | None = None
        self.optimiser, self.dice = Optimiser(self.model.weights), np.random.default_rng(seed)
        self.lessons: list[Lesson] = []
        self.rounds = 0

    def review(self, table: Table) -> bool:
        """Note a finished table. With a round's worth of lessons, learn them and return True."""
        seats = zip(table.players, table.decisions, self.rewards(table.game), strict=True)
        for player, decisions, reward in seats:
            if player.model is self.model:
                self.lessons += _lessons(decisions, reward, table.discount, self.schedule.foresight)
        if len(self.lessons) < self.schedule.decisions:
            return False
        self._learn()
        return True

    def _learn(self) -> None:
        schedule, lessons = self.schedule, self.lessons
        rate, entropy = (
            start + (end - start) * self.rounds / schedule.rounds
            for start, end in (schedule.rate, schedule.entropy)
        )
        order = self.dice.permutation(len(lessons))
        parts = np.array_split(order, schedule.decisions // schedule.minibatch)
        minibatches = [
            Minibatch([lessons[index] for index in part.tolist()], self.magnet) for part in parts
        ]
        for minibatch in minibatches * schedule.epochs:
            self.optimiser.step(minibatch.gradients(self.model, entropy, schedule.crowd), rate)
        self.lessons = []
        self.rounds += 1


def _lessons(
    decisions: Sequence[Decision], reward: float, discount: float, foresight: float
) -> Iterator[Lesson]:
    advantage, later = 0.0, reward
    for decision in reversed(decisions):
        advantage = later - decision.value + discount * foresight * advantage
        later = discount * decision.value
        yield Lesson(decision, advantage)


class Minibatch:
    """Lessons as arrays."""

    def __init__(self, lessons: Sequence[Lesson], magnet: Magnet | None = None) -> None:
        decisions, advantages = zip(*lessons, strict=True)
        questions, secrets, anchors, chosen, log_odds, values = zip(*decisions, strict=True)
        self.batch = Batch(questions)
        self.rows = self.batch.by_option.starts + np.array(chosen)
        self.log_odds = np.array(log_odds, np.float32)
        self.pulls = np.array([anchor.pull for anchor in anchors])[self.batch.by_option.owners]
        self.anchors = np.zeros(len(self.pulls))
        self.anchors[self.pulls > 0] = [
            weight / sum(weights) for pull, weights in anchors if pull for weight in weights
        ]
        self.secrets = np.frombuffer(b"".join(secrets), np.uint8)
        advantage: Array = np.array(advantages, np.float32)
        self.returns = advantage + np.array(values, np.float32)
        self.advantage = (advantage - advantage.mean()) / advantage.std()
        self.held = (magnet.pull, Pass(magnet.model, self.batch).log_odds) if magnet else None

    def gradients(self, model: Model, entropy: float, crowd: int) -> Weights:
        """Of the clipped objective, an entropy bonus, and cross-entropies for the rest."""
        result = Pass(model, self.batch)
        options, log_odds = self.batch.by_option, result.log_odds
        odds = np.exp(log_odds)
        ratio = np.exp(log_odds[self.rows] - self.log_odds)
        unclipped = (ratio - 1) * np.sign(self.advantage) < CLIP
        pull = self.advantage * np.minimum(ratio, 3) * unclipped
        scores = odds * pull[options.owners]
        scores[self.rows] -= pull
        bonus = entropy * np.minimum(crowd / self.batch.by_seat.counts, 1)[options.owners]
        scores += bonus * odds * (log_odds - options.spread(np.add, odds * log_odds))
        if self.held:
            drift = self.held[0] * (log_odds - self.held[1])
            scores += odds * (drift - options.spread(np.add, odds * drift))
        scores += self.pulls * (odds - self.anchors)
        guesses, count = result.secrets(), len(self.rows)
        return result.gradients(
            scores / count,
            (result.values() - self.returns) * (VALUE_WEIGHT / count),
            (guesses - self.secrets.reshape(guesses.shape)) * (SECRETS_WEIGHT / len(guesses)),
        )
