"""The network of `blof.bots.network` in NumPy: many questions at once, and gradients."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from blof.bots.network import HEADS, LAYERS, SIZES, Question

Array = NDArray[Any]
Weights = dict[str, Array]
"""A matrix for each layer: a row for each input, then one for the bias."""

INPUTS = {"table": "table", "seat": "seats", "option": "options", "score": "options"}
"""The layers that read features, and which."""


class Groups:
    """Consecutive runs of rows, one run for each question."""

    def __init__(self, counts: Sequence[int]) -> None:
        self.counts = np.array(counts)
        self.starts = np.cumsum(self.counts) - self.counts
        self.owners = np.repeat(np.arange(len(counts)), self.counts)

    def slots(self, first: int = 0) -> Iterator[tuple[Array, Array]]:
        """For each place in a run: the questions whose run is that long, and their rows."""
        for slot in range(first, self.counts.max()):
            (owners,) = np.nonzero(self.counts > slot)
            yield owners, self.starts[owners] + slot

    def sum(self, rows: Array) -> Array:
        # Several times faster than `np.add.reduceat` on wide rows.
        total: Array = rows[self.starts]
        for owners, at in self.slots(1):
            total[owners] += rows[at]
        return total

    def spread(self, reduce: np.ufunc, values: Array) -> Array:
        """Each run of numbers reduced to one, and that one repeated along the run."""
        spread: Array = reduce.reduceat(values, self.starts)[self.owners]
        return spread


class Batch:
    """Questions as matrices."""

    def __init__(self, questions: Sequence[Question]) -> None:
        tables, seats, options, targets = zip(*questions, strict=True)
        self.by_seat = Groups(list(map(len, seats)))
        self.by_option = Groups(list(map(len, options)))
        self.features = {
            "table": matrix(tables),
            "seats": matrix(list(chain.from_iterable(seats))),
            "options": matrix(list(chain.from_iterable(options))),
        }
        rows = np.fromiter(chain.from_iterable(targets), int)
        self.targets = np.where(rows < 0, -1, rows + self.by_seat.starts[self.by_option.owners])


def matrix(rows: Sequence[bytes]) -> Array:
    return np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), -1).astype(np.float32)


@dataclass
class Model:
    """Weights, and the mean and spread by which each feature is standardised."""

    weights: Weights
    norms: dict[str, tuple[Array, Array]]

    @classmethod
    def fresh(
        cls, sample: Batch, widths: tuple[int, int, int], secrets: int, rng: np.random.Generator
    ) -> Self:
        """Random weights."""
        wide, seat, narrow = widths
        size = {name: rows.shape[1] for name, rows in sample.features.items()}
        shapes = {
            "table": (size["table"], wide, 1.2),
            "seat": (size["seats"], seat, 1),
            "context": (wide, seat, 0.7),
            "reading": (seat, seat, 0.7),
            "whole": (wide + seat, wide, 1),
            "stake": (wide, narrow, 1),
            "aim": (seat, narrow, 1),
            "option": (size["options"], narrow, 0.5),
            "score": (size["options"], narrow, 0.01),
            "value": (wide, 1, 0.1),
            "secrets": (seat, secrets, 0.1),
        }
        weights = {}
        for name, (inputs, outputs, gain) in shapes.items():
            layer = rng.normal(0, gain / inputs**0.5, (inputs + 1, outputs))
            layer[-1] = 0
            weights[name] = layer.astype(np.float32)
        norms = {
            name: (rows.mean(0), np.maximum(rows.std(0), 0.5))
            for name, rows in sample.features.items()
        }
        return cls(weights, norms)

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        """A shipped network. It can play, but not learn."""
        weights, at = {}, 0
        for name in LAYERS + HEADS:
            if at == len(data):
                break
            outputs, inputs = SIZES.unpack_from(data, at)
            rows = np.frombuffer(data, "<f2", outputs * (inputs + 1), at + SIZES.size)
            weights[name] = np.ascontiguousarray(rows.reshape(outputs, -1).T, np.float32)
            at += SIZES.size + rows.nbytes
        return cls(weights, {})

    def take_over(self, shipped: "Model") -> None:
        """Play as a shipped network does, and stay able to learn.

        Features added since, at the ends of the rows, start with no weight.
        """
        for name, layer in shipped.weights.items():
            self.weights[name] = own = np.zeros_like(self.weights[name])
            own[: len(layer) - 1], own[-1] = layer[:-1], layer[-1]
            if name in INPUTS:
                mean, spread = self.norms[INPUTS[name]]
                own[-1] += mean @ own[:-1]
                own[:-1] *= spread[:, None]

    def copy(self) -> "Model":
        return Model({name: layer.copy() for name, layer in self.weights.items()}, self.norms)

    def follow(self, other: "Model", pace: float) -> None:
        """Move each weight this share of the way to the other's: a moving average."""
        for name, layer in other.weights.items():
            self.weights[name] += pace * (layer - self.weights[name])

    def to_bytes(self) -> bytes:
        """The shipped form, with the standardising folded into the first layers."""
        parts = []
        for name in LAYERS + HEADS:
            layer = self.weights[name].astype(np.float64)
            if name in INPUTS:
                mean, spread = self.norms[INPUTS[name]]
                layer[:-1] = (layer[:-1] / spread[:, None]).astype("<f2")
                layer[-1] -= mean @ layer[:-1]
            parts += [SIZES.pack(layer.shape[1], len(layer) - 1), layer.T.astype("<f2").tobytes()]
        return b"".join(parts)


class Pass:
    """One batch through a model. `log_odds` has an entry for each option."""

    def __init__(self, model: Model, batch: Batch) -> None:
        self._weights, self.batch = model.weights, batch
        self._inputs: dict[str, Array] = {}
        self._gradients: Weights = {}
        features = dict(batch.features)
        for name, (mean, spread) in model.norms.items():
            features[name] = (features[name] - mean) / spread
        layer, by_seat, by_option = self._forward, batch.by_seat, batch.by_option

        self._table = _relu(layer("table", features["table"]))
        first = layer("seat", features["seats"])
        first += layer("context", self._table)[by_seat.owners]
        self._seats = _relu(layer("reading", _relu(first)))
        self._whole = _relu(layer("whole", np.hstack([self._table, by_seat.sum(self._seats)])))
        aims = layer("aim", self._seats)
        options = layer("option", features["options"])
        options += layer("stake", self._whole)[by_option.owners]
        options += np.vstack([aims, np.zeros_like(aims[:1])])[batch.targets]
        self._options = _relu(options)
        self._scores = layer("score", features["options"])
        scores = np.einsum("ij,ij->i", self._options, self._scores)
        scores -= by_option.spread(np.maximum, scores)
        self.log_odds: Array = scores - np.log(by_option.spread(np.add, np.exp(scores)))

    def values(self) -> Array:
        """Each asker's chance of winning."""
        return _sigmoid(self._forward("value", self._whole)[:, 0])

    def secrets(self) -> Array:
        """For each seat's row, how likely each of its secrets is to be true."""
        return _sigmoid(self._forward("secrets", self._seats))

    def gradients(
        self, scores: Array, values: Array | None = None, secrets: Array | None = None
    ) -> Weights:
        """A loss's gradient for the weights, from that for the outputs before they are squashed."""
        back, batch = self._backward, self.batch
        scores = scores.astype(self._scores.dtype)[:, None]
        self._note("score", scores * self._options)
        options = scores * self._scores
        options *= self._options > 0
        self._note("option", options)
        aims = np.zeros((len(self._seats) + 1, options.shape[1]), options.dtype)
        for _, at in batch.by_option.slots():
            aims[batch.targets[at]] += options[at]
        whole = back("stake", batch.by_option.sum(options))
        if values is not None:
            whole += back("value", values[:, None])
        whole *= self._whole > 0
        table, pooled = np.hsplit(back("whole", whole), [self._table.shape[1]])
        seats = back("aim", aims[:-1])
        seats += pooled[batch.by_seat.owners]
        if secrets is not None:
            seats += back("secrets", secrets)
        seats *= self._seats > 0
        first = back("reading", seats)
        first *= self._inputs["reading"] > 0
        self._note("seat", first)
        table = table + back("context", batch.by_seat.sum(first))
        self._note("table", table * (self._table > 0))
        return self._gradients

    def _forward(self, name: str, inputs: Array) -> Array:
        self._inputs[name] = inputs
        layer = self._weights[name]
        outputs: Array = inputs @ layer[:-1]
        outputs += layer[-1]
        return outputs

    def _note(self, name: str, outputs: Array) -> None:
        bias = np.ones(len(outputs), outputs.dtype) @ outputs
        self._gradients[name] = np.vstack([self._inputs[name].T @ outputs, bias])

    def _backward(self, name: str, outputs: Array) -> Array:
        self._note(name, outputs)
        inputs: Array = outputs @ self._weights[name][:-1].T
        return inputs


def _relu(values: Array) -> Array:
    return np.maximum(values, 0, out=values)


def _sigmoid(values: Array) -> Array:
    squashed: Array = 0.5 + 0.5 * np.tanh(values / 2)
    return squashed
