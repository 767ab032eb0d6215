"""A peek, Undo, a pause, a clock or a second tap decides nothing that nobody meant."""

import pytest

from blof.kept.meaning import at_stake
from games.entrika.staging import dealt
from games.entrika.test_table import faces, people, played, tap
from games.guns import sitting as guns
from games.guns.staging import aim, courage, load
from learn.following import cue, follow
from tablet import Tablet, seated

RICHER = "0 local, 1 local, 2 local"


def pause(tablet, how):
    if how == "reload":
        tablet.reload()
    else:
        tablet.app.run(tablet.app.screen.blurred)
        tablet.wait(60)
        tablet.tap("close")


def test_a_peek_does_not_open_the_exchange_nor_count_as_the_look_after_it():
    tablet = people(dealt())
    tap(tablet, "move network")
    tablet.wait(3)
    tablet.tap("peek 0")
    tablet.tap("agree")
    for _ in range(25):
        tablet.wait(0.1)
        assert len(faces(tablet)) <= 2
    assert 0 in tablet.app.screen.update.prompt.news


def test_taking_over_a_bots_hand_warns_and_keeps_the_game_out_of_the_totals():
    tablet = seated(dealt(), "human,easy,easy")
    tablet.tap("menu")
    tablet.type("seat 1", "human")
    assert ("sees its hand" in tablet.text, tablet.match.people) == (True, (0,))
    tablet.tap("yes")
    tablet.type("seat 1", "easy")
    tablet.tap("yes")
    tablet.reload()
    assert not any(credit.counts for credit in at_stake(tablet.match))


def test_cancel_on_taking_over_a_bots_hand_leaves_the_game_paused():
    tablet = seated(dealt(first=1), "human,easy,easy")
    tablet.tap("menu")
    tablet.type("seat 1", "human")
    tablet.tap("close")
    moves = tablet.match.record().moves
    tablet.wait(30)
    assert ("Paused" in tablet.text, tablet.match.record().moves) == (True, moves)


@pytest.mark.parametrize("way", ["table", "pass"])
def test_undo_takes_back_no_challenge_and_then_the_block(way):
    tablet = people(dealt(), way)
    tap(tablet, "move manipulate", "aim 1", "object 1 block journalist", "agree", "undo")
    tablet.wait(30)
    assert (played(tablet), "A block is waiting" in tablet.text) == (["0 manipulate 1"], True)
    tap(tablet, "undo")
    assert "Taken back: Block: Journalist (Player 2)" in tablet.text
    tap(tablet, "agree")
    tablet.wait(5)
    assert played(tablet) == ["1 pass"]


def test_undo_calls_a_pass_what_its_button_did():
    game = load(guns.opening())
    for seat in range(4):
        game.play(seat, f"aim {(seat + 1) % 4}")
    tablet = guns.tap(guns.sit(game), "move 0 pass", "undo")
    assert "Taken back: No order" in tablet.text


def test_the_notice_of_an_undo_does_not_lie_over_a_dialog():
    tablet = people(dealt(), "table")
    tap(tablet, "move manipulate", "aim 1", "undo", "menu")
    assert "Taken back" not in tablet.text


def test_the_notice_of_an_undo_makes_way_for_the_next_move_and_no_other_notice_does():
    tablet = people(dealt(), "table")
    tap(tablet, "move manipulate", "aim 1", "undo", "peek 1")
    assert "Taken back" in tablet.text
    tap(tablet, "move manipulate")
    assert "Taken back" not in tablet.text
    tablet.app.notify("Copied.")
    tap(tablet, "aim 1")
    assert "Copied." in tablet.text


@pytest.mark.parametrize("how", ["menu", "reload"])
def test_a_held_pick_stays_held_through_a_pause(how):
    tablet = guns.sit(courage(aim(load(guns.opening("dictator", first=1)))))
    guns.tap(tablet, "move 1 take bill20", "hold")
    pause(tablet, how)
    tablet.wait(60)
    assert "move 0 ban bill" in tablet.controls()


@pytest.mark.parametrize("how", ["menu", "reload"])
def test_the_shoot_out_is_shown_after_a_pause(how):
    tablet = guns.sit(aim(load(guns.opening(), 0), {0: 1}), "pass")
    guns.tap(tablet, "count", "reveal")
    assert "Banzai!" in tablet.text
    pause(tablet, how)
    tablet.settle()
    assert tablet.sounds.count("bang") == 1


def test_the_time_to_object_stands_still_behind_the_curtain():
    tablet = people(dealt(script=RICHER), "pass")
    tablet.prefer("entrika.timer", "5")
    tap(tablet, "move pressure", "aim 1")
    tablet.settle()
    tap(tablet, "call 1", "lift 1")
    tablet.wait(7)
    tap(tablet, "looked")
    tablet.wait(4)
    assert "object 1 block activist" in tablet.controls()


def test_under_cover_a_bullet_can_be_seen_and_changed_until_the_count():
    tablet = guns.sit(guns.opening(), people=2, draw="covered")
    for seat in (0, 1):
        guns.tap(tablet, f"uncover {seat}", f"move {seat} load bang", f"move {seat} aim 2")
    assert "count" in tablet.controls()
    assert "Bang ×2 Click ×5 Loaded: Bang" in guns.tap(tablet, "peek 0").text
    guns.tap(tablet, "change 1", "uncover 1", "move 1 load click", "move 1 aim 2", "count")
    assert guns.played(tablet, "load")[-2:] == ["0 load bang", "1 load click"]


def test_undo_never_takes_back_two_peoples_moves():
    tablet = people(dealt())
    tap(tablet, "move local", "move local", "undo")
    assert (played(tablet), "undo" in tablet.controls()) == (["0 local"], False)


@pytest.mark.parametrize("spots", [(None, None), ((90, 90), (95, 88))])
def test_a_second_tap_leaves_hold_on(spots):
    tablet = guns.sit(courage(aim(load(guns.opening("dictator", first=1)))))
    tablet.wait(1)
    for spot in spots:
        tablet.app.tap("hold", spot=spot)
        tablet.wait(0.12)
    assert tablet.app.screen.update.prompt.holding


def test_a_second_tap_on_a_bullet_does_not_land_on_change():
    tablet = guns.tap(guns.sit(guns.opening(), "pass"), "lift 0", "move 0 load bang")
    tablet.tap("change 0", after=0.12)
    assert "move 0 aim 1" in tablet.controls()


def test_two_people_may_tap_at_the_same_moment():
    tablet = seated(dealt(), "human,human,human")
    tablet.wait(1)
    tablet.app.tap("peek 0", spot=(100, 700))
    tablet.app.tap("peek 1", spot=(100, 100))
    assert tablet.secrets_shown == [0, 1]


@pytest.mark.parametrize("pace", ["normal", "instant"])
def test_a_tap_that_arrives_after_its_decision_does_nothing(pace):
    tablet = Tablet(f"#/new/entrika?seats=human,easy,easy&pace={pace}")
    tablet.settle()
    tablet.tap("move holding")
    tablet.wait(0.5)
    before = tablet.match.record()
    for intent in ("move pressure", "aim 1", "kept", "keep 9"):
        tablet.app.tap(intent)
    assert (tablet.screen, tablet.match.record()) == ("table", before)


def advice(tablet):
    tablet.settle()
    tablet.tap("hint")
    tablet.tap("yes")
    tablet.wait(1)
    return {it.move: it.share for it in tablet.app.dialog.advice.suggestions}


@pytest.mark.parametrize(
    ("attack", "block"), [("pressure", "block activist"), ("manipulate", "block journalist")]
)
def test_a_hint_never_waives_a_block_that_is_in_the_hand(attack, block):
    game = dealt("activist journalist", "officer politician", first=1)
    for actor, move in ((1, "local"), (0, "local"), (1, f"{attack} 0")):
        game.play(actor, move)
    shares = advice(seated(game, "human,easy"))
    assert (shares.get("pass", 0), block in shares) == (0, True)


def test_the_hint_for_an_exchange_says_what_to_keep():
    game = dealt(script="0 network, 1 pass, 2 pass, * draw activist, * draw journalist")
    tablet = seated(game, "human,easy,easy")
    assert {move.verb for move in advice(tablet)} == {"keep"}
    assert ("Keep: " in tablet.text, "Return" in tablet.text) == (True, False)


def test_in_pass_words_say_to_look_at_the_card_drawn_after_a_proof():
    tablet = people(dealt(), "pass")
    tap(tablet, "move holding", "object 1 challenge", "slot 0", "show")
    tablet.settle()
    assert "Player 1: tap your cards to see what is new." in tablet.text
    tap(tablet, "call 0", "lift 0", "looked")
    assert "what is new" not in tablet.text


def test_a_reloaded_lesson_goes_on_from_its_cue():
    for game in ("entrika", "guns"):
        tablet = Tablet(f"#/learn/{game}")
        for number, _wanted in enumerate(follow(tablet)):
            if number == 8:
                break
        before = cue(tablet)
        tablet.reload()
        next(follow(tablet))
        assert cue(tablet) == before
        list(follow(tablet))
        assert tablet.screen == "learnt"


def test_a_tap_meant_for_a_target_that_has_just_gone_opens_no_story():
    tablet = guns.sit(aim(load(guns.opening()), {1: 2}), people=1)
    guns.tap(tablet, "move 0 order 1")
    while "story 1" not in tablet.controls():
        tablet.wait(0.05)
    tablet.app.tap("story 1", spot=(500, 100))
    assert tablet.app.dialog is None
    tablet.tap("story 1")
    assert tablet.controls(play=True) == ["close"]
