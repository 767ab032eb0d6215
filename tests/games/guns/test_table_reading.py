"""What can be read off the table at a glance, and what must not be."""

import re
from itertools import combinations, product

import pytest

from blof.games.guns.table import plan
from blof.games.guns.table.arrows import arrows
from blof.ui.layout import Size, usual_places
from games.guns.sitting import opening, sit, tap
from games.guns.staging import aim, courage, deal, load, staged, stand_off
from playing import play
from tablet import PHONE, SIZES, Tablet, seated


def until(tablet, words):
    for _ in range(300):
        if words in tablet.text:
            return tablet
        tablet.wait(0.1)
    raise AssertionError(f"no {words!r} in {tablet.text!r}")


@pytest.mark.parametrize("size", SIZES)
def test_when_all_aim_at_one_each_head_lies_free_beside_the_target(size):
    size = Size(*size)
    for seats, flat in product(range(4, 9), {False, size.fits_pads}):
        places = tuple(usual_places(seats, range(seats), size))
        laid = plan.flat(size, places) if flat else plan.upright(size, seats, 0, True, True)
        across, centres = laid.figures[0].width, [complex(*box[:2]) for box in laid.figures]
        for target in range(seats):
            aims = tuple((seat, target) for seat in range(seats) if seat != target)
            drawn = arrows(laid.ring, laid.figures, aims).values()
            for arrow in drawn:
                assert min(centres, key=lambda c: abs(c - arrow.head[0])) == centres[target]
                assert min(abs(p - c) for p in arrow.head for c in centres) > 0.55 * across
            for one, other in combinations(drawn, 2):
                assert abs(one.line[-1] - other.line[-1]) >= abs(one.head[1] - one.head[2])


def test_neighbours_on_a_phone_get_arrows_too():
    game = aim(load(opening(seats=8)), {seat: seat ^ 1 for seat in range(8)})
    tablet = seated(game, "human" + ",easy" * 7, size=PHONE)
    assert tablet.frame.markup.count('class="head"') == 8


def test_the_red_number_counts_only_guns_that_are_still_up():
    def threats():
        return re.findall(r'id="threat-(\d)-(\d)"', tablet.frame.markup)

    tablet = tap(sit(aim(load(opening()), {0: 3, 1: 3, 2: 0}), "pass"), "move 0 pass")
    assert threats() == [("0", "1"), ("3", "2")]
    until(tap(tablet, "count", "mark 1", "mark 2", "reveal"), "Ducked: Player 2, Player 3.")
    assert threats() == [("3", "1")]


def test_too_many_names_for_a_line_are_counted_instead():
    tablet = tap(sit(aim(load(opening(seats=8))), "pass"), "count")
    assert "7 gangsters duck." in tap(tablet, *(f"mark {s}" for s in range(7)), "reveal").text


@pytest.mark.parametrize(
    "game",
    [
        deal(staged(bangs={0: 0})),
        aim(load(opening())),
        stand_off(staged(powers={0: "professional"}, loot={1: "bill5"}), aims={0: 1}, ducks=(1,)),
    ],
    ids=["load", "courage", "rob"],
)
def test_secret_buttons_on_a_pad_are_styled_alike(game):
    markup = tap(sit(game), "uncover 0").frame.markup
    row = markup.partition('class="choices secret"')[2].partition("</div>")[0]
    assert re.findall(r'<button[^>]* class="([^"]*)"', row) == ["choice", "choice"]


def test_a_private_note_leaves_the_question_on_the_pad():
    tablet = tap(sit(play(opening("hustler"), "0 hustle 1, * draw bang")), "uncover 0")
    assert "You drew: Bang. Give one of your own bullets back." in tablet.text
    tap(tablet, "move 0 give click", "uncover 1")
    assert "You got: Click. Load your gun." in tablet.text


def test_a_bots_pad_has_no_button_and_no_prompt():
    tablet = sit(courage(aim(load(opening()))), people=2)
    assert [c for c in tablet.controls() if c.startswith("reference ")] == [
        "reference 0",
        "reference 1",
    ]
    assert tablet.text.count("is picking a share") == 1


def test_a_replay_counts_to_three_before_the_guns_come_out():
    game = aim(load(opening()), {0: 1})
    tablet = Tablet(f"#/r/{game.record().to_link()}")
    tablet.tap("toggle")
    assert 'class="head"' not in until(tablet, "One… Two… Three!").frame.markup
    assert 'class="head"' in until(tablet, "Guns out!").frame.markup


def test_the_winner_of_a_shoot_out_just_wins_and_has_a_portrait():
    game = staged(wounds={1: 2, 2: 2, 3: 2})
    tablet = seated(
        stand_off(game, bangs=(0, 1, 2), aims={0: 1, 1: 2, 2: 3}), "human" + ",easy" * 3
    )
    assert "The last one alive wins." in tablet.text
    assert "gangster-0" in tablet.frame.markup.partition("<h1")[2].partition("</h1>")[0]
