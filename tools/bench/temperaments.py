"""How often each temperament does what it is known for, beside the neutral bot."""

from collections import defaultdict
from statistics import fmean
from typing import Any

from tools.train.measure import choices, player  # isort: skip  # It sets NumPy's threads.

from blof.bots import TEMPERAMENTS
from blof.games import find
from tools.train.league import Setup
from tools.train.model import Batch, Pass

import numpy as np  # isort: skip

SETUPS = {Setup("entrika", 4): 150, Setup("guns", 5): 40}


def habits(setup: Setup, level: str, games: int) -> dict[str, dict[str, float]]:
    """For each temperament and mark, the mean odds of a marked move where there is a choice.

    All temperaments are asked in the same positions, from games of the neutral bot.
    """
    neutral, odds = player(setup.game, level), defaultdict[tuple[str, str], list[float]](list)
    make = find(setup.game).bots.LEVELS[level]
    bots: dict[str, Any] = {name: make(0, name) for name in ("", *TEMPERAMENTS)}
    for view, notes, _ in choices(setup, neutral, games):
        moves = neutral.bot.sensible(view, notes)
        marks = [set(neutral.bot.marks(view, notes, move)) for move in moves]
        if not (at_stake := set.union(*marks) - set.intersection(*marks)):
            continue
        if neutral.model:
            question = bots[""].question(view, notes, moves)
            weights = np.exp(Pass(neutral.model, Batch([question])).log_odds).tolist()
        else:
            weights = neutral.bot.judge(view, notes, moves)
        for name, bot in bots.items():
            played = list(zip(bot.settle(view, notes, moves, weights), marks, strict=True))
            for mark in at_stake:
                odds[name, mark].append(sum(odd for odd, marked in played if mark in marked))
    return {
        name: {mark: fmean(odds[who, mark]) for who, mark in odds if who == name} for name in bots
    }


def main() -> None:
    for setup, games in SETUPS.items():
        levels = {level: habits(setup, level, games) for level in find(setup.game).levels}
        print(f"\n| {setup.game}, {setup}, {games} games | | {' | '.join(levels)} |")
        print("|---" * (len(levels) + 2) + "|")
        for name, leaning in player(setup.game, "easy").bot.leanings.items():
            mark = next(iter(leaning))
            cells = [f"{each[''][mark]:.0%} → {each[name][mark]:.0%}" for each in levels.values()]
            print(f"| `{name}` | {mark} | {' | '.join(cells)} |", flush=True)
