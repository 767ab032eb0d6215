"""The levels mix their play, read their rivals and come in order of strength."""

import pkgutil
import subprocess
import sys
from itertools import combinations, cycle

import pytest

import blof
from blof.bots import network
from blof.core.moves import Move
from blof.games import find
from blof.games.entrika.cards import CHARACTERS
from games.entrika.staging import dealt
from playing import play, setups
from tools import ROOT
from tools.train import tables
from tools.train.league import Setup
from tools.train.measure import player, score
from tools.train.tables import Table

LEVELS = ("easy", "medium", "hard")


def each_hand(script):
    """Seat 0's view after a script, for each pair of unlike cards that it might hold."""
    for first, second in combinations(CHARACTERS, 2):
        deal = f"* draw {first}, * draw {second}, * draw politician, * draw activist"
        yield play(blof.new_game("entrika", 2), f"{deal}, {script}").view(0)


def doubt(level, script):
    bot = blof.new_bot("entrika", level)
    return sum(bot.weigh(view).get("challenge", 0) for view in each_hand(script))


@pytest.mark.parametrize("level", LEVELS)
def test_a_move_depends_on_the_seed_and_the_view_alone(level):
    def moves(seed):
        return tuple(blof.new_bot("entrika", level, seed).choose(view) for view in each_hand(""))

    assert moves(1) == moves(1)
    assert len({moves(seed) for seed in range(5)}) > 1


def test_easy_doubts_a_seat_that_was_caught_lying():
    caught = "0 local, 1 holding, 0 challenge, 1 lose activist, 0 local, 1 network"
    assert doubt("easy", caught) > doubt("easy", "0 local, 1 holding, 0 pass, 0 local, 1 network")


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_story_that_does_not_add_up_is_doubted(level):
    # Seat 1 let two gold by and took small change, which a businessman would not have.
    unlikely = "0 international, 1 pass, 1 local, 0 holding, 1 pass, 1 holding"
    steady = "0 international, 1 block businessman, 0 pass, 1 holding, 0 pass, 0 local, 1 holding"
    assert doubt(level, unlikely) > doubt(level, steady)


@pytest.mark.parametrize(
    ("setup", "hero", "rival", "games"),
    [
        (Setup("entrika", 3), "hard", "medium", 300),
        (Setup("entrika", 3), "medium", "easy", 300),
        (Setup("guns", 4, "powers"), "hard", "easy", 60),
    ],
)
def test_a_higher_level_takes_more_than_its_share(setup, hero, rival, games):
    result = score(setup, player(setup.game, hero), player(setup.game, rival), games)
    assert result.interval[0] > 1 / setup.seats


@pytest.mark.parametrize(
    ("seats", "script", "kept"),
    [
        (3, "0 local, 1 local, 2 local", {"local", "international", "holding", "network"}),
        (4, "", {"local", "international", "holding", "network"}),
        (4, "0 local, 1 local, 2 local, 3 local", {"local", "holding"}),
    ],
)
def test_in_a_crowd_hard_drops_poor_moves_but_not_bluffs_or_first_moves(seats, script, kept):
    game = dealt(*["politician activist", *["officer journalist"] * 3][:seats], script=script)
    bot, view = blof.new_bot("entrika", "hard"), game.view(0)
    moves = [Move(name) for name in ("local", "international", "holding", "network")]
    odds = bot.settle(view, bot.read(view), moves, [1, 0.3, 0.3, 0.3])
    assert {move for move, odd in zip(moves, odds, strict=True) if odd} == kept


@pytest.mark.parametrize("game", ["entrika", "guns"])
def test_the_weights_of_a_game_fit_in_200_kb(game):
    files = [pkgutil.get_data(f"blof.games.{game}.bots", f"{n}.bin") for n in ("policy", "chances")]
    assert sum(map(len, files)) <= 200_000


def test_every_level_and_style_finishes_every_mix_of_entrika():
    names = cycle([*LEVELS, *find("entrika").styles.STYLES])
    for mix in setups():
        if mix.pop("game") == "entrika" and mix["seats"] in (2, 3, 7, 10):
            game = blof.new_game("entrika", **mix)
            (table,) = tables.play(
                [Table(game, [player("entrika", next(names)) for _ in range(game.seats)])], 1
            )
            assert table.game.winners(), mix


def test_vectors_of_unequal_width_are_refused():
    assert network.dot([1, 2], [3, 4]) == 11
    with pytest.raises(ValueError, match="same length"):
        network.dot([1, 2], [3, 4, 5])


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_plays_with_no_third_party_package(level):
    script = (
        "import blof; game = blof.new_game('entrika', 2, duel=True); "
        f"print(blof.new_bot('entrika', {level!r}).choose(game.view(0)))"
    )
    command = [sys.executable, "-S", "-c", script]
    assert subprocess.check_output(command, cwd=ROOT / "py", text=True).startswith("pick ")
