"""The simple public facts that best predict a bot's secrets, and its moves."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from tools.train.measure import choices, player  # isort: skip  # It sets NumPy's threads.

from blof.core.moves import Move
from tools.bench._facts import (
    Sample,
    attacks,
    blocks,
    bluffs,
    bullets,
    challenges,
    ducks,
    openings,
    picks,
)
from tools.train.league import Setup

OFTEN = 3
"""A person may spot what happens at least this often in ten games."""
SHOWN = 4


class Study(NamedTuple):
    setup: Setup
    games: int
    secrets: Mapping[str, Callable[[Any, Any, Move], Iterable[Sample]]]


_ENTRIKA = {
    "a claim is a bluff": bluffs,
    "it holds a businessman": openings,
    "it challenges": challenges,
    "it blocks": blocks,
    "it attacks": attacks,
}
_GUNS = {"the gun holds a Bang": bullets, "it ducks": ducks, "it takes a painting": picks}
STUDIES = (
    Study(Setup("guns", 4), 200, _GUNS),
    Study(Setup("guns", 5), 200, _GUNS),
    Study(Setup("guns", 6, "powers"), 200, _GUNS),
    Study(Setup("entrika", 2), 2000, _ENTRIKA),
    Study(Setup("entrika", 4), 600, _ENTRIKA),
    Study(Setup("entrika", 6), 240, _ENTRIKA),
    Study(Setup("entrika", 4, "inspector factions"), 400, _ENTRIKA),
)


class Tell:
    """How a secret goes with each value of one fact."""

    def __init__(self) -> None:
        self.seen: Counter[object] = Counter()
        self.true: Counter[object] = Counter()

    def share(self, value: object) -> float:
        return self.true[value] / self.seen[value]

    @property
    def guess(self) -> float:
        """How often the best guess from this fact alone is right. Hindsight flatters it."""
        right = sum(max(self.true[value], n - self.true[value]) for value, n in self.seen.items())
        return right / self.seen.total()


def gather(study: Study, level: str = "hard", temperament: str = "") -> dict[str, dict[str, Tell]]:
    """For each secret, a tell for each fact. The fact "" is no fact at all."""
    everyone = player(study.setup.game, level)
    everyone.bot.temperament = temperament
    tells: dict[str, dict[str, Tell]] = {secret: defaultdict(Tell) for secret in study.secrets}
    for choice in choices(study.setup, everyone, study.games):
        for secret, samples in study.secrets.items():
            for true, facts in samples(*choice):
                for fact, value in {"": "", **facts}.items():
                    tells[secret][fact].seen[value] += 1
                    tells[secret][fact].true[value] += true
    return tells


def report(tells: dict[str, Tell], games: int) -> None:
    blind = tells.pop("")
    print(f"  True in {blind.share(''):.0%}, so a blind guess is right in {blind.guess:.0%}.")
    ranked = sorted(tells, key=lambda fact: -tells[fact].guess)
    for fact in dict.fromkeys([next(iter(tells)), *ranked[:SHOWN]]):
        tell = tells[fact]
        often = sorted((v for v, n in tell.seen.items() if 10 * n >= OFTEN * games), key=str)
        if len(often) > 10:
            often.sort(key=tell.share)
            often[3:-3] = []
        shares = "; ".join(f"{value}: {tell.share(value):.0%}" for value in often)
        print(f"  From {fact}, in {tell.guess:.0%}. True for {shares}")


def main(studies: Iterable[Study] = STUDIES) -> None:
    print("Targets for a bullet: at most 70% from the round, and at least 15% Bangs in each.")
    for study in studies:
        for secret, tells in gather(study).items():
            print(f"{study.setup.game}, {study.setup}, {study.games} games: {secret}", flush=True)
            report(tells, study.games)
