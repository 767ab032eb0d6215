"""How long `hard` thinks in Pyodide, and the size of its weights.

Outside, this module starts Pyodide under Node on its own file. Inside, it plays.
"""

import sys
from random import Random
from time import perf_counter

TABLES = (
    ("entrika", 10, {"inspector": True, "factions": True}, 4),
    ("guns", 8, {"powers": True}, 3),
)
"""The fullest table of each game, and how many games to play at it."""


def main() -> None:
    import subprocess

    from tools import ROOT
    from tools.site.bytecode import RUNNER, stdlib_archive

    for game, *_ in TABLES:
        files = (ROOT / "py" / "blof" / "games" / game).rglob("*.bin")
        size = sum(file.stat().st_size for file in files)
        print(f"{game}: {size / 1000:.0f} kB of weights (target: at most 200)", flush=True)
    subprocess.run(["node", RUNNER, stdlib_archive(), __file__, ROOT / "py"], check=True)


def inside(package_folder: str) -> None:
    sys.path.insert(0, package_folder)
    import blof
    from blof.core.game import roll

    for name, seats, options, games in TABLES:
        rng, bot, times = Random(1), blof.new_bot(name, "hard"), []
        for _ in range(games):
            game = blof.new_game(name, seats, 0, **options)
            while actors := game.actors():
                if (seat := rng.choice(actors)) == blof.CHANCE:
                    game.play(seat, roll(game, rng))
                    continue
                started = perf_counter()
                move = bot.choose(game.view(seat))
                if len(game.moves(seat)) > 1:
                    times.append(1000 * (perf_counter() - started))
                game.play(seat, move)
        first, ranked = times[0], sorted(times)
        print(
            f"{name}, {seats} seats, {len(times)} decisions: median {ranked[len(times) // 2]:.0f} "
            f"ms, 95th percentile {ranked[len(times) * 95 // 100]:.0f} ms (target: under 100), "
            f"the first, which decodes the weights, {first:.0f} ms"
        )


if __name__ == "__main__":
    inside(sys.argv[1])
