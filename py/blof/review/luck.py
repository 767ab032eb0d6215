"""Random choices that are spread evenly, and the same for both moves of a comparison."""

from collections.abc import Hashable, Mapping
from random import Random
from typing import TypeVar
from zlib import crc32

T = TypeVar("T")


class Luck:
    """A Latin hypercube: over the samples, each named choice falls once in every equal slice.

    So a claim that is false one time in four is false in 5 samples of 20, never in 2 or 9.
    """

    def __init__(self, samples: int, seed: Hashable) -> None:
        self.samples = samples
        self.sample = 0
        """Which one is being played."""
        self._seed = seed
        self._slices: dict[Hashable, list[float]] = {}

    def share(self, name: Hashable) -> float:
        """A number from 0 up to 1."""
        if name not in self._slices:
            rng = Random(crc32(repr((self._seed, name)).encode()))
            order = rng.sample(range(self.samples), self.samples)
            self._slices[name] = [(part + rng.random()) / self.samples for part in order]
        return self._slices[name][self.sample]

    def pick(self, name: Hashable, weights: Mapping[T, float]) -> T:
        left = self.share(name) * sum(weights.values())
        possible = [option for option, weight in weights.items() if weight]
        for option in possible[:-1]:
            left -= weights[option]
            if left < 0:
                return option
        return possible[-1]
