"""Each seat's chance of winning."""

from itertools import islice

import pytest

import blof
from blof.games import find
from games.guns.staging import deal, staged
from playing import play, walk


def chances(game):
    return find(game.name).bots.chances([game.view(seat) for seat in range(game.seats)])


@pytest.mark.parametrize(
    ("setup", "every"),
    [
        ({"game": "entrika", "seats": 2, "duel": True}, 1),
        ({"game": "entrika", "seats": 6}, 1),
        ({"game": "entrika", "seats": 10, "inspector": True, "factions": True}, 5),
        ({"game": "guns", "seats": 4, "powers": True}, 3),
    ],
)
def test_they_add_up_at_every_move_and_the_dead_have_none(setup, every):
    for game in islice(walk(blof.new_game(**setup), 2), 0, None, every):
        given, living = chances(game), game.view(None).living
        if not game.actors():
            break
        assert sum(given) == pytest.approx(1)
        assert [seat for seat, chance in enumerate(given) if chance] == list(living)


def test_at_the_end_the_winner_has_it_all():
    *_, game = walk(blof.new_game("entrika", 3), 1)
    assert chances(game) == tuple(seat in game.winners() for seat in range(3))


def test_a_liar_who_is_challenged_is_worse_off_than_a_seat_that_can_prove():
    def challenged(card):
        deal = f"* draw {card}, * draw activist, * draw officer, * draw activist"
        return chances(play(blof.new_game("entrika", 2), f"{deal}, 0 holding, 1 challenge"))[0]

    assert challenged("politician") < 0.4 < 0.6 < challenged("businessman")


def test_a_gallery_in_the_last_round_is_nearly_a_win():
    assert chances(deal(staged(round_=8, loot={2: "painting " * 7, 0: "bill20"})))[2] > 0.7


def test_views_out_of_seat_order_are_refused():
    game = blof.new_game("entrika", 2)
    with pytest.raises(ValueError, match="every seat"):
        find("entrika").bots.chances([game.view(1), game.view(0)])
