"""Proximal policy optimisation: learn from finished tables."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from tools.train.model import Array, Batch, Model, Pass, Weights
from tools.train.optimiser import Optimiser
from tools.train.tables import Decision, Table

Rewards = Callable[[Any], list[float]]

ROUND = 16384
"""Decisions gathered between two spells of learning."""
MINIBATCH = 2048
EPOCHS = 2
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


class Lesson(NamedTuple):
    decision: Decision
    advantage: float


def learn(
    model: Model, tables: Iterator[Table], rewards: Rewards, schedule: Schedule, seed: int
) -> Iterator[list[Table]]:
    """Train the model in place, yielding after each round the tables that it learnt from."""
    optimiser, dice = Optimiser(model.weights), np.random.default_rng(seed)
    for done in range(schedule.rounds):
        lessons: list[Lesson] = []
        finished = []
        while len(lessons) < ROUND:
            finished.append(table := next(tables))
            for decisions, reward in zip(table.decisions, rewards(table.game), strict=True):
                lessons += _lessons(decisions, reward, table.discount, schedule.foresight)
        rate, entropy = (
            start + (end - start) * done / schedule.rounds
            for start, end in (schedule.rate, schedule.entropy)
        )
        parts = np.array_split(dice.permutation(len(lessons)), ROUND // MINIBATCH)
        minibatches = [Minibatch([lessons[index] for index in part.tolist()]) for part in parts]
        for minibatch in minibatches * EPOCHS:
            optimiser.step(minibatch.gradients(model, entropy), rate)
        yield finished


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

    def __init__(self, lessons: Sequence[Lesson]) -> None:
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

    def gradients(self, model: Model, entropy: float) -> Weights:
        """Of the clipped objective, an entropy bonus, and cross-entropies for the rest."""
        result = Pass(model, self.batch)
        options, log_odds = self.batch.by_option, result.log_odds
        odds = np.exp(log_odds)
        ratio = np.exp(log_odds[self.rows] - self.log_odds)
        unclipped = (ratio - 1) * np.sign(self.advantage) < CLIP
        pull = self.advantage * np.minimum(ratio, 3) * unclipped
        scores = odds * pull[options.owners]
        scores[self.rows] -= pull
        scores += entropy * odds * (log_odds - options.spread(np.add, odds * log_odds))
        scores += self.pulls * (odds - self.anchors)
        guesses, count = result.secrets(), len(self.rows)
        return result.gradients(
            scores / count,
            (result.values() - self.returns) * (VALUE_WEIGHT / count),
            (guesses - self.secrets.reshape(guesses.shape)) * (SECRETS_WEIGHT / len(guesses)),
        )
