"""Rivals lean as advertised, and no gangster's bullets follow the calendar."""

import pytest

from blof.bots import TEMPERAMENTS
from blof.games import find
from games.guns.staging import deal, staged
from playing import FULL_GAMES
from tools.bench._facts import bullets
from tools.bench.tells import Study, gather
from tools.bench.temperaments import habits
from tools.train.league import Setup

LEVELS = ("easy", "medium", "hard")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("setup", "games"), [(Setup("entrika", 4), 8), (Setup("guns", 5), 2)])
def test_each_temperament_shows_at_every_level(setup, games, level):
    measured = habits(setup, level, games)
    for name, leaning in find(setup.game).bots.LEVELS[level](0).leanings.items():
        mark, factor = next(iter(leaning.items()))
        less, more = ("", name) if factor > 1 else (name, "")
        assert measured[more][mark] > measured[less][mark] + 0.03, name


@pytest.mark.parametrize("game", FULL_GAMES)
def test_every_game_knows_every_temperament_and_no_other(game):
    make = find(game).bots.LEVELS["easy"]
    assert tuple(make(0).leanings) == TEMPERAMENTS
    with pytest.raises(ValueError, match="no temperament 'meek'"):
        make(0, "meek")


@pytest.mark.parametrize("level", LEVELS)
def test_no_temperament_changes_how_a_gangster_loads(level):
    view, make = deal(staged()).view(0), find("guns").bots.LEVELS[level]
    neutral = make(0).weigh(view)
    assert 0.15 < neutral["load bang"] < 0.5
    for name in TEMPERAMENTS:
        assert make(0, name).weigh(view) == pytest.approx(neutral)


@pytest.mark.parametrize("seats", [4, 5])
def test_the_round_says_little_about_a_bullet(seats):
    rounds = gather(Study(Setup("guns", seats), 24, {"bang": bullets}))["bang"]["round"]
    assert rounds.guess < 0.72
    assert min(map(rounds.share, range(1, 9))) > 0.15
