"""Decisions a second in random play, against python-chess in the same run."""

from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from time import process_time

import chess

import blof

LAPS = 9
LAP_SECONDS = 0.4


def chess_game(rng: Random) -> int:
    board = chess.Board()
    while not board.is_game_over():
        board.push(rng.choice(list(board.legal_moves)))
    return len(board.move_stack)


def blof_game(name: str, seats: int, options: dict[str, bool], rng: Random) -> int:
    """Chance's moves take time too, but are not counted as decisions."""
    game, decisions = blof.new_game(name, seats, 0, **options), 0
    while actors := game.actors():
        actor = actors[0]
        if actor == blof.CHANCE:
            odds = game.odds()
            game.play(actor, rng.choices(tuple(odds), tuple(odds.values()))[0])
        else:
            game.play(actor, rng.choice(game.moves(actor)))
            decisions += 1
    return decisions


def rate(play: Callable[[Random], int], rng: Random) -> float:
    started, decisions = process_time(), 0
    while (spent := process_time() - started) < LAP_SECONDS:
        decisions += play(rng)
    return decisions / spent


def main() -> None:
    rng = Random(1)
    for title, play, target in (
        ("Entrika, 4 seats", partial(blof_game, "entrika", 4, {}), 10),
        ("Ca$h 'n Guns, 6 seats with powers", partial(blof_game, "guns", 6, {"powers": True}), 5),
    ):
        laps = [(rate(play, rng), rate(chess_game, rng)) for _ in range(LAPS)]
        ours, theirs = map(median, zip(*laps, strict=True))
        ratio = median(a / b for a, b in laps)
        print(f"{title}: {ratio:.1f}× (target: {target}), {ours:,.0f} against {theirs:,.0f}")
