"""How often a review's verdicts are right, and how long a review takes in Pyodide.

Each remark is played out to the end of the game after each of its two moves, many times over: by
`hard` in the seat that was reviewed, and by the rivals who were there. It prints the rows of the
tables in docs/coach.md. `python -m tools.bench.coach GAME TABLES` runs one game at any length.
"""

import json
import sys
from collections.abc import Iterator, Sequence
from itertools import count, pairwise
from math import sqrt
from pathlib import Path
from statistics import fmean, median, variance
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from blof.review.search import Remark
    from tools.train.rollouts import Practice

TITLES = {"entrika": "Entrika", "guns": "Ca$h 'n Guns"}
SETUPS = {
    "entrika": ((2, "duel"), (3, ""), (4, ""), (4, "inspector factions"), (5, ""), (6, "")),
    "guns": ((4, ""), (5, "powers"), (5, ""), (6, "powers")),
}
FULLEST = {"entrika": (10, "inspector factions"), "guns": (8, "powers")}
TABLES = 24
PRAISED = {"entrika": 8, "guns": 3}
"""Praise is rare, so it is checked in this many times as many games."""
FIRST_SEED = {"entrika": 3000, "guns": 1000}
"""The coach was tuned on games of lower seeds."""
BATCH, MOST_ROLL_OUTS, SETTLED = 40, 400, 2.5
"""Roll-outs are added in batches until the gap is this many standard errors, either way."""
SOUND_ROLL_OUTS, TRUE_ROLL_OUTS = 40, 10
TIMED = 3


class Check(NamedTuple):
    """What the better move of a remark gains, in chance of winning."""

    claimed: float
    measured: float
    error: float
    at_first: float
    """In the first batch. Stopping at a clear result would flatter a mean."""
    with_true_hands: float


def check(game: "Practice", remark: "Remark") -> Check:
    from dataclasses import replace

    from blof.games import find
    from blof.review.luck import Luck
    from tools.train.rollouts import wins

    study = find(game.record.game).analyst.study(remark.view, game.manners)
    real = replace(game.record, moves=game.record.moves[: remark.moment]).replay()
    most = SOUND_ROLL_OUTS if remark.grade == "sound" else MOST_ROLL_OUTS
    gains: list[float] = []
    for batch in count():
        luck = Luck(BATCH, ("roll-outs", remark.moment, batch))
        games = [study.imagine(luck) for luck.sample in range(BATCH)]
        games += [real] * TRUE_ROLL_OUTS * (not batch)
        moves, seed = (remark.better, remark.worse), int(luck.share("play") * 2**32)
        better, worse = wins(games, study.manners, 0, moves, seed).values()
        found = [one - other for one, other in zip(better, worse, strict=True)]
        gains += found[:BATCH]
        if not batch:
            truly = fmean(found[BATCH:])
        error = sqrt(variance(gains) / len(gains))
        if abs(fmean(gains)) > SETTLED * error or len(gains) >= most:
            break
    return Check(remark.estimate.gap, fmean(gains), error, fmean(gains[:BATCH]), truly)


def remarks(name: str, tables: int, first: int) -> Iterator[tuple["Practice", "Remark"]]:
    """All praise, and from the first `tables` games every fault and setback called sound."""
    from blof.games import find
    from blof.review.search import Review
    from tools.train.rollouts import practice

    seeds = range(first, first + PRAISED[name] * tables)
    for number, game in enumerate(practice(name, SETUPS[name], seeds)):
        review = Review(find(name).analyst, game.record, 0, game.manners).finish()
        assert review.account or not review.lost
        sound = [it.remark for it in review.account if it.remark and it.remark.grade == "sound"]
        others = [*review.mistakes, *sound] if number < tables else []
        yield from ((game, it) for it in (review.best, *others) if it)


def row(label: str, checks: Sequence[Check]) -> str:
    from blof.bots.arena import Score

    def points(gains: Sequence[float]) -> str:
        return f"{100 * fmean(gains):.1f} ± {196 * sqrt(variance(gains) / len(gains)):.1f}"

    if len(checks) < 2:
        return f"| {label} | {len(checks)} |"
    claimed, _measured, _errors, at_first, truly = zip(*checks, strict=True)
    agreed = sum(it.measured > 0 for it in checks)
    low, high = Score(agreed, len(checks), 1).interval
    cells = (
        label,
        len(checks),
        f"{agreed / len(checks):.0%} ({100 * low:.0f}–{100 * high:.0f})",
        sum(it.measured == 0 for it in checks),
        sum(it.measured > 1.645 * it.error for it in checks),
        sum(it.measured < -1.645 * it.error for it in checks),
        f"{100 * fmean(claimed):.1f}",
        points(at_first),
        points(truly),
    )
    return f"| {' | '.join(map(str, cells))} |"


def accuracy(name: str, tables: int = TABLES, first: int | None = None) -> None:
    from blof.review.search import FAULTS
    from tools.train.rollouts import quicken

    quicken(name)
    first = FIRST_SEED[name] if first is None else first
    found = [(remark.grade, check(game, remark)) for game, remark in remarks(name, tables, first)]
    rows = {
        "mistakes and doubtful": FAULTS,
        "praise": ("best",),
        "setbacks called sound": ("sound",),
    }
    for label, grades in rows.items():
        checks = [checked for grade, checked in found if grade in grades]
        print(row(f"{TITLES[name]}, {label}", checks), flush=True)


def speed() -> None:
    import subprocess
    from tempfile import TemporaryDirectory

    from tools import ROOT
    from tools.site.bytecode import RUNNER, stdlib_archive
    from tools.train.rollouts import practice

    tables = [
        [(game.record.to_link(), game.manners) for game in practice(name, [setup], range(TIMED))]
        for name, setups in SETUPS.items()
        for setup in (setups[2], FULLEST[name])
    ]
    with TemporaryDirectory() as folder:
        Path(folder, "tables.json").write_text(json.dumps(tables))
        script = RUNNER, stdlib_archive(), __file__
        subprocess.run(["node", *script, ROOT / "py", folder], check=True)


def main() -> None:
    from tools.train import compiled

    speed()
    with compiled.pool(1) as pool:
        list(pool.map(accuracy, SETUPS))


def inside(package_folder: str, tables_folder: str) -> None:
    sys.path.insert(0, package_folder)
    import js

    import blof
    from blof.games import find
    from blof.review.analyst import Manner
    from blof.review.hints import Advice
    from blof.review.search import Review, decisions
    from blof.review.work import Work

    def seconds() -> float:
        """Of processor time, which a busy machine hardly changes."""
        used = js.process.cpuUsage()
        return float(used.user + used.system) / 1e6

    def steps(work: Work) -> list[float]:
        times = [seconds()]
        while not work.done:
            work.advance()
            times.append(seconds())
        return [end - start for start, end in pairwise(times)]

    for games in json.loads(Path(tables_folder, "tables.json").read_text()):
        reviews, hints = [], []
        for link, seats in games:
            record, manners = blof.read_link(link), [Manner(*it) for it in seats]
            spec, made = find(record.game), [*decisions(record, 0)]
            reviews.append(steps(Review(spec.analyst, record, 0, manners)))
            view = made[len(made) // 2].view
            hints.append(steps(Advice(spec.analyst, view, manners, spec.table.advice)))
        totals, longest = [*map(sum, reviews)], max(map(max, reviews + hints))
        print(
            f"| {TITLES[record.game]}, {record.seats} seats | {median(totals):.1f} s "
            f"| {max(totals):.1f} s | {max(map(sum, hints)):.1f} s | {1000 * longest:.0f} ms |",
            flush=True,
        )


if __name__ == "__main__":
    if sys.platform == "emscripten":
        inside(*sys.argv[1:3])
    elif sys.argv[1] == "speed":
        speed()
    else:
        from tools.train import compiled

        with compiled.pool(1) as worker:
            worker.submit(accuracy, sys.argv[1], *map(int, sys.argv[2:])).result()
