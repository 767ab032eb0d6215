"""The bots' wins, as multiples of a fair share with 95% intervals."""

from collections.abc import Sequence
from concurrent.futures import Executor, ProcessPoolExecutor

from tools.train.courses import COURSES
from tools.train.league import Setup
from tools.train.measure import player, score

GAMES = 2004
"""Each seat starts equally often at a table of 2, 4 or 6."""
SETUPS = {
    "entrika": [Setup("entrika", 2), Setup("entrika", 2, "duel")]
    + [Setup("entrika", seats) for seats in (4, 6)],
    "guns": [Setup("guns", 6), Setup("guns", 6, "powers")],
}
LADDER = [("hard", "medium"), ("medium", "easy")]


def cell(setup: Setup, hero: str, rival: str) -> str:
    return str(score(setup, player(setup.game, hero), player(setup.game, rival), GAMES))


def table(pool: Executor, game: str, pairs: Sequence[tuple[str, str]]) -> None:
    setups, held_out = SETUPS[game], COURSES[game].part("styles").HELD_OUT
    rows = [[pool.submit(cell, setup, *pair) for setup in setups] for pair in pairs]
    print(f"\n| {game} | {' | '.join(map(str, setups))} |\n|---{'|---' * len(setups)}|")
    for (hero, rival), row in zip(pairs, rows, strict=True):
        title = f"`{hero}` against `{rival}`{' (held out)' * (rival in held_out)}"
        print(f"| {title} | {' | '.join(each.result() for each in row)} |", flush=True)


def main() -> None:
    print(f"{GAMES} games a cell. Targets against a style: 1.3 at two seats, 1.5 at more.")
    with ProcessPoolExecutor() as pool:
        for game, course in COURSES.items():
            table(pool, game, [("hard", style) for style in course.part("styles").STYLES] + LADDER)
