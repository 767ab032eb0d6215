"""Games that the first release saved in mid-decision go on from that very decision."""

import json
from pathlib import Path
from random import Random

import pytest

from games.entrika import test_table as entrika
from games.guns.sitting import played, tap
from tablet import Store, Tablet

SAMPLES = Path(__file__).parents[1] / "samples" / "saves" / "tables-1.json"
STORED = json.loads(SAMPLES.read_text(encoding="utf-8"))


def opened(name):
    tablet = Tablet("#/play", store=Store(STORED[name]))
    tablet.wait(0.4)
    return tablet


@pytest.mark.parametrize("name", STORED)
def test_it_opens_with_no_secret_in_view_and_plays_to_the_end(name):
    tablet = opened(name)
    (save,) = (json.loads(text) for key, text in STORED[name].items() if ":game:" in key)
    assert (tablet.match.record().to_text(), tablet.secrets_shown) == (save["record"], [])
    list(tablet.play_at_random(Random(0)))
    assert tablet.screen == "result"


@pytest.mark.parametrize("way", ["table", "pass"])
def test_a_waiting_block_is_played_once_nobody_challenges(way):
    tablet = opened(f"a block waits, {way}")
    entrika.tap(tablet, "agree")
    assert entrika.played(tablet) == ["1 block activist"]


def test_only_those_who_had_not_looked_are_waited_for():
    assert opened("one of three has looked").controls(play=True) == ["peek 0", "peek 2"]


@pytest.mark.parametrize("left", ["businessman", "officer"])
def test_cards_lie_in_the_slots_that_their_owner_remembers(left):
    tablet = opened(f"exchanged: {left} on the left")
    tablet.tap("peek 0")
    assert entrika.faces(tablet)[0] == left


def test_a_lost_card_stays_in_its_slot():
    screen = opened("a card is lost from the right slot").app.screen
    assert list(screen.update.prompt.slots.values()) == [1]


def test_sealed_bullets_and_aims_are_played():
    tablet = opened("bullets and an aim are sealed")
    tap(tablet, "uncover 2", "move 2 aim 1")
    for seat in (1, 3):
        tap(tablet, f"uncover {seat}", f"move {seat} load click", f"move {seat} aim 0")
    tap(tablet, "count").wait(3)
    assert played(tablet, "load") == ["0 load bang", "1 load click", "2 load bang", "3 load click"]
    assert played(tablet, "aim")[0] == "0 aim 3"


def test_a_lap_goes_on_with_the_next_person():
    assert opened("a lap is under way").controls(play=True) == ["lift 2"]


def test_a_sealed_duck_is_played():
    tablet = opened("a duck is sealed")
    for seat in (0, 1, 3):
        tap(tablet, f"uncover {seat}", f"move {seat} stand")
    tap(tablet, "count").wait(3)
    assert played(tablet, "duck") == ["2 duck"]
