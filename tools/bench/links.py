"""How long links are, and how reading and scrubbing grow with a game."""

import gc
import tracemalloc
from collections.abc import Callable
from functools import partial
from itertools import cycle, islice
from random import Random
from statistics import median
from time import process_time
from timeit import repeat

import blof
from blof.app.replay.timeline import Timeline
from blof.core.game import roll
from blof.core.record import MAX_MOVES
from blof.games import RULES
from blof.games.entrika.story import CHAPTER

GAMES = 300
TARGETS = {"entrika": 200, "guns": 700}


def random_record(name: str, rng: Random) -> blof.Record:
    """A random game at a random table."""
    rules = RULES[name]
    seats = rng.choice(rules.seat_counts)
    options = {key: rng.random() < 0.5 for key, fits in rules.variants.items() if seats in fits}
    game = blof.new_game(name, seats, **options)
    while actors := game.actors():
        actor = rng.choice(actors)
        game.play(actor, roll(game, rng) if actor == blof.CHANCE else rng.choice(game.moves(actor)))
    return game.record()


def endless_record(moves: int) -> blof.Record:
    """Two seats that rob each other in turn, which can go on for any number of moves."""
    game = blof.new_game("entrika", 2)
    for card in ("activist", "officer", "officer", "politician"):
        game.play(blof.CHANCE, f"draw {card}")
    lap = [(0, "manipulate 1"), (1, "pass"), (1, "pass"), (1, "manipulate 0")] + [(0, "pass")] * 2
    for actor, move in islice(cycle(lap), moves - 4):
        game.play(actor, move)
    return game.record()


def cost(work: Callable[[], object]) -> tuple[float, int]:
    """The least of nine CPU times, and the peak of memory."""
    seconds = min(repeat(work, timer=process_time, number=1, repeat=9))
    gc.collect()  # It empties the free lists, from which a short run would borrow unseen.
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak


def growth(title: str, work_for: Callable[[blof.Record], Callable[[], object]]) -> None:
    short, long = (cost(work_for(endless_record(n))) for n in (MAX_MOVES // 10, MAX_MOVES))
    print(
        f"{title}, 20,000 moves against 2,000: "
        f"{long[0] / short[0]:.1f}× the time, {long[1] / short[1]:.1f}× the memory"
    )


def scrub(record: blof.Record) -> Callable[[], object]:
    """Lay out a replay's timeline, then seek to a hundred moments all over it."""

    def work() -> None:
        timeline, rng = Timeline(record, CHAPTER), Random(1)
        for _ in range(100):
            timeline.game_at(rng.choice(timeline.marks)).view(0)

    return work


def main() -> None:
    for name in RULES:
        rng = Random(1)
        lengths = [len(random_record(name, rng).to_link()) for _ in range(GAMES)]
        print(
            f"{name}, {GAMES} random games, no names: median {median(lengths):.0f} characters "
            f"(target: at most {TARGETS[name]}), longest {max(lengths)}"
        )
    growth("Reading text", lambda record: partial(blof.read_record, record.to_text()))
    growth("Reading a link", lambda record: partial(blof.read_link, record.to_link()))
    growth("Opening a replay and scrubbing it", scrub)
