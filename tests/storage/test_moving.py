"""A game moves to another device and carries on there as if it had been reloaded."""

import json
import re
import zlib
from random import Random

import pytest

from blof.app.storage import moving
from blof.core.link_envelope import seal
from blof.games import RULES
from storage.evenings import all_saves, played, unfinished_save
from tablet import Tablet

THREE = "#/new/entrika?seats=human,human,human"


def play(tablet, taps, seed=0):
    """The same taps on any device, in whatever order it lays out its secret buttons."""
    rng = Random(seed)
    for _ in range(taps):
        tablet.settle()
        tablet.wait(0.4)
        if controls := tablet.controls(play=True):
            tablet.tap(rng.choice(sorted(controls)), after=0)
    tablet.settle()
    return tablet


def link_from(tablet):
    for intent in ("menu", "carry", "copy", "close"):
        tablet.tap(intent)
    return tablet.clipboard


def route(link):
    return link.partition("#")[2]


def current(tablet):
    return json.loads(tablet.app.library.text(tablet.app.library.current))


@pytest.mark.parametrize("way", ["table", "pass"])
@pytest.mark.parametrize("game", RULES)
def test_a_moved_game_is_the_same_screen_as_a_reloaded_one_and_goes_on_the_same(game, way):
    old = play(Tablet(f"#/new/{game}?seats=human,easy,human,easy&way={way}"), 14)
    link = link_from(old)
    assert re.fullmatch(r"https://example\.org/blof/#/move/[0-9A-Za-z]{1,1500}", link)
    new = Tablet(route(link), seed=2)
    old.reload()
    assert (new.screen, new.route, new.frame.markup) == ("table", "play", old.frame.markup)
    assert current(new) | {"date": 0} == current(old) | {"date": 0}
    assert current(play(new, 25))["record"] == current(play(old, 25))["record"]


def test_opening_the_link_again_goes_on_from_where_the_game_is_now():
    link = link_from(play(Tablet(THREE), 6))
    new = Tablet(route(link))
    new.wait(60)
    further = current(play(new, 6))
    new.visit(route(link))
    assert [save["record"] for save in all_saves(new).values()] == [further["record"]]
    assert current(new)["record"] == further["record"]


def test_a_game_that_comes_back_replaces_the_copy_that_stayed():
    old = play(Tablet(THREE), 6)
    new = Tablet(route(link_from(old)))
    new.wait(60)
    old.visit(route(link_from(play(new, 6))))
    assert [save["record"] for save in all_saves(old).values()] == [current(new)["record"]]


@pytest.mark.parametrize("head", ["r", "move"])
def test_the_first_release_s_link_shows_no_card_and_plays_on_with_every_move_and_person(head):
    record = played(1, seats=3, moves=12).record(["Ayşe", "Tilki", "Cem"])
    tablet = Tablet(f"{head}/{record.to_link()}")
    assert (tablet.screen, tablet.app.screen.eyes) == ("replay", "onlooker")
    tablet.tap("play_on")
    tablet.tap("start")
    save = current(tablet)
    assert (save["kinds"], save["what_if"]) == (["human", "medium", "human"], False)
    assert save["record"].startswith(record.to_text())


def code_of(data):
    return seal(moving.MARK + "".join(f"{byte:08b}" for byte in zlib.compress(data)))


def test_a_link_from_before_an_undo_here_opens_at_its_own_decision_and_loses_no_move():
    earlier = unfinished_save(1)
    further = earlier | {"record": played(1, moves=7).record(earlier["names"]).to_text()}
    tablet = Tablet(f"move/{code_of(json.dumps(further).encode())}")
    tablet.visit(f"move/{code_of(json.dumps(earlier | {'date': 1_900_000_000}).encode())}")
    assert current(tablet)["record"].startswith(earlier["record"])
    assert not current(tablet)["record"].startswith(further["record"])
    assert len(all_saves(tablet)) == 2


def test_an_installed_app_takes_the_link_pasted_from_a_chat():
    old = play(Tablet(THREE), 6)
    link = link_from(old)
    new = Tablet("open")
    new.type("text", f"Oyun burada:\n{link[:90]}\n{link[90:]}.")
    new.tap("open")
    assert (new.screen, current(new)["record"]) == ("table", current(old)["record"])


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (code_of(json.dumps(unfinished_save(1)).encode())[:-9], "cut short"),
        ("", "cut short"),
        (code_of(json.dumps(unfinished_save(1, version=3)).encode()), "newer"),
        (code_of(json.dumps(unfinished_save(1, kinds=["human", "wizard"])).encode()), "altered"),
        (code_of(json.dumps(unfinished_save(1, link=None)).encode()), "altered"),
        (code_of(b"[" * 10_000), "altered"),
        (code_of(b" " * 20_000_000), "altered"),
        (seal(moving.MARK + "01" * 50), "altered"),
    ],
    ids=range(8),
)
def test_a_bad_link_is_named_and_stores_nothing(code, cause):
    tablet = Tablet(f"move/{code}")
    assert (tablet.screen, cause in tablet.text, tablet.store.values) == ("error", True, {})
