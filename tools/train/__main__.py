"""`python -m tools.train` writes the bots' weights into the package."""

import argparse
import gc
from pathlib import Path

from tools.train import chances, policy
from tools.train.courses import COURSES
from tools.train.measure import shipped

GAMES = Path(__file__).parents[2] / "py" / "blof" / "games"


def main() -> None:
    parser = argparse.ArgumentParser(prog="make train ARGS=...", description=__doc__)
    parser.add_argument("--game", choices=COURSES, help="only this game")
    parser.add_argument("--only", choices=("policy", "chances"), help="only this network")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--resume", action="store_true", help="skip the stages already run")
    parser.add_argument(
        "--onward", action="store_true", help="run only the last stage, on the shipped weights"
    )
    args = parser.parse_args()
    # Games in play hold no cycles, so searching them for some is wasted time.
    gc.disable()
    for game in [args.game] if args.game else COURSES:
        course, folder = COURSES[game], GAMES / game / "bots"
        if args.only != "chances":
            if args.onward:
                model = policy.train_onward(course, shipped(game), args.seed)
            else:
                model = policy.train(course, args.seed, args.resume)
            (folder / "policy.bin").write_bytes(model.to_bytes())
        if args.only != "policy":
            (folder / "chances.bin").write_bytes(chances.train(course, args.seed).to_bytes())


main()
