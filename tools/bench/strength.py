"""The bots' wins, as multiples of a fair share with 95% intervals."""

from collections.abc import Sequence
from concurrent.futures import Executor, ProcessPoolExecutor

from tools.train.courses import COURSES
from tools.train.former import former
from tools.train.league import Setup
from tools.train.measure import player, score

REFORMATION = "inspector factions"
GAMES = {
    Setup("entrika", 2): 2000,
    Setup("entrika", 2, "duel"): 2000,
    Setup("entrika", 4): 800,
    Setup("entrika", 6): 600,
    Setup("entrika", 4, REFORMATION): 800,
    Setup("entrika", 8, REFORMATION): 800,
    Setup("guns", 6): 1200,
    Setup("guns", 6, "powers"): 1200,
}
"""Each seat starts equally often."""
FORMER = "the first release"
CLOSE = {("entrika", FORMER), ("guns", FORMER), ("guns", "liar")}
"""These rivals are near their targets, so it takes four times as many games to tell."""
LADDER = [("hard", "medium"), ("medium", "easy"), ("hard", FORMER)]


def cell(setup: Setup, hero: str, rival: str) -> str:
    if rival == FORMER and setup.options == REFORMATION:
        return ""
    rivals = former(setup.game) if rival == FORMER else player(setup.game, rival)
    games = GAMES[setup] * (4 if (setup.game, rival) in CLOSE else 1)
    return str(score(setup, player(setup.game, hero), rivals, games))


def table(pool: Executor, game: str, pairs: Sequence[tuple[str, str]]) -> None:
    setups = [setup for setup in GAMES if setup.game == game]
    held_out = COURSES[game].part("styles").HELD_OUT
    rows = [[pool.submit(cell, setup, *pair) for setup in setups] for pair in pairs]
    print(f"\n| {game} | {' | '.join(map(str, setups))} |\n|---{'|---' * len(setups)}|")
    print(f"| Games | {' | '.join(f'{GAMES[setup]:,}' for setup in setups)} |")
    for (hero, rival), row in zip(pairs, rows, strict=True):
        title = f"`{hero}` against {rival if rival == FORMER else f'`{rival}`'}"
        cells = " | ".join(each.result() for each in row)
        print(f"| {title}{' (held out)' * (rival in held_out)} | {cells} |", flush=True)


def main() -> None:
    print("Targets against a style: 1.3 at two seats, 1.5 at more.")
    print(f"Against {FORMER}: 0.95 in Entrika, 1.1 in Ca$h 'n Guns.")
    with ProcessPoolExecutor() as pool:
        for game, course in COURSES.items():
            table(pool, game, [("hard", style) for style in course.part("styles").STYLES] + LADDER)
