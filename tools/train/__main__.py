"""`python -m tools.train` makes the bots' weights from nothing, and puts them in the package."""

import argparse
import shutil
from itertools import repeat

from tools.train import compiled
from tools.train.courses import COURSES
from tools.train.run import CHECKPOINTS, make


def main() -> None:
    parser = argparse.ArgumentParser(prog="make train ARGS=...", description=__doc__)
    parser.add_argument("--game", choices=COURSES, help="only this game")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--resume", action="store_true", help="go on from the last checkpoints")
    parser.add_argument(
        "--extend", action="store_true", help="take the shipped weights through any new sequels"
    )
    args = parser.parse_args()
    games = [args.game] if args.game else list(COURSES)
    if not args.resume:
        for game in games:
            shutil.rmtree(CHECKPOINTS / game, ignore_errors=True)
    with compiled.pool(len(games)) as pool:
        list(pool.map(make, games, repeat(args.seed), repeat(args.extend)))


if __name__ == "__main__":
    main()
