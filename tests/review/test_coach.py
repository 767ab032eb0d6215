"""The coach's page and the hints, as a person uses them."""

import re
from random import Random

import pytest

import blof
from blof.app.replay.recorded import recorded
from blof.core.moves import Move
from blof.kept.meaning import meaning
from blof.kept.summary import FINISHED, UNFINISHED
from blof.review.hints import Advice
from blof.review.search import decisions
from games.entrika.staging import dealt
from playing import finished, play
from replay.pasts import EXAMPLE, FULL_TABLES, route
from tablet import PHONE, Tablet, seated

NAMES = ["Ayşe", "Can", "Ece"]
HANDS = "officer politician", "officer journalist", "officer activist"
UP_TO_THE_BLUFF = """
    0 local, 1 holding, 2 challenge, 1 lose officer, 2 holding, 1 challenge, 2 lose officer,
    0 local, 1 local, 2 local, 0 local, 1 pressure 0
"""
TO_THE_END = """
    0 pass, 2 pass, 0 pass, 0 lose politician,
    2 holding, 1 challenge, 2 lose activist, 0 holding, 1 challenge, 0 lose officer
"""
BLUFF = len(dealt(*HANDS, script=UP_TO_THE_BLUFF).record().moves)


@pytest.fixture
def tablet():
    """Ayşe has lost to two bots. She let Can's Officer pass, though she could see all three."""
    game = play(dealt(*HANDS, script=UP_TO_THE_BLUFF), TO_THE_END)
    tablet = seated(game, "human,easy,medium", names=NAMES)
    tablet.settle()
    return tablet


def coached(tablet):
    tablet.tap("look_back")
    tablet.tap("review")
    tablet.wait(1)
    return tablet


def test_the_coach_says_what_was_done_what_was_better_by_how_much_and_why(tablet):
    text = coached(tablet).text
    mistake = next(it for it in tablet.app.screen.review.mistakes if it.moment == BLUFF)
    worse, better = round(100 * mistake.estimate.worse), round(100 * mistake.estimate.better)
    assert (
        "Turn 8 Mistake Can claims the Officer, and goes after Ayşe. "
        f"Your move Don't challenge {worse}% "
        "If Can is bluffing, it works unless someone else speaks up. "
        f"Better Challenge {better}% "
        "Every Officer card is face up or in your hand, so the claim can only be a bluff. "
        f"It cost about {better - worse} points of your chance of winning."
    ) in text
    assert not [intent for intent in tablet.controls() if intent.startswith("seat")]


def test_a_challenge_that_the_cards_call_for_is_praised():
    game = dealt(*HANDS, script=f"{UP_TO_THE_BLUFF}, 0 challenge")
    tablet = Tablet(route(game.record(NAMES), "?coach=0"))
    tablet.wait(1)
    assert "Best decision Can claims the Officer" in tablet.text
    assert f"retry {BLUFF}" not in tablet.controls()


ONE_CARD_UNDER_PRESSURE = """
    0 holding, 1 challenge, 0 lose officer, 1 local, 2 local, 0 local, 1 pressure 0, 0 pass, 2 pass
"""


def test_giving_up_a_last_supporter_without_a_fight_is_the_first_mistake():
    game = dealt(*HANDS, script=f"{ONE_CARD_UNDER_PRESSURE}, 0 pass, 0 lose politician")
    tablet = Tablet(route(game.record(NAMES), "?coach=0"))
    tablet.wait(1)
    first = tablet.app.screen.review.mistakes[0]
    assert (first.view.step, first.worse, first.better) == ("block", "pass", "block activist")
    assert "Mistake Can claims the Officer, and goes" in tablet.text
    assert "so the bluff costs nothing" in tablet.text
    assert "The block saves a supporter" not in tablet.text
    assert "It gave up your last chance, when trying cost nothing." in tablet.text


def test_a_lost_game_tells_of_each_supporter_and_of_the_rivals_rate(tablet):
    text = coached(tablet).text
    account = text[text.index("How it was lost") :]
    assert "Can plays Pressure, and you lose a supporter." in account
    assert (
        "Can challenges your claim, and you give up a supporter. That puts you out of the game. "
        "Your move Holding"
    ) in account
    assert re.search(r"Can challenges this about \d+ times? in \d+\.", account)


def test_a_mistake_comes_before_an_account_that_has_none(tablet):
    text = coached(tablet).text
    assert text.index("How it was lost") < text.index("Mistake")
    review = tablet.app.screen.review
    close_call = review.mistakes[0]._replace(grade="doubtful")
    review.account = [review.account[0]._replace(remark=close_call)]
    review.mistakes.append(close_call)
    tablet.app.wake()
    assert tablet.text.index("Decisions Turn") < tablet.text.index("Mistake")
    assert tablet.text.index("Mistake") < tablet.text.index("How it was lost")
    review.mistakes = [close_call, close_call._replace(moment=close_call.moment - 1)]
    tablet.app.wake()
    assert tablet.text.index("How it was lost") < tablet.text.index("Other decisions")


def test_with_no_verdict_the_two_moves_share_one_chance(tablet):
    review = coached(tablet).app.screen.review
    remark = review.mistakes[0]
    estimate = remark.estimate._replace(better=0.14, worse=0.18)
    remark = remark._replace(grade="unsure", estimate=estimate, pros=(), cons=())
    review.account, review.mistakes = [review.account[0]._replace(remark=remark, rates=())], []
    tablet.app.wake()
    assert re.search(r"Your move [^%]+ 16% Instead of [^%]+ 16% The coach cannot tell", tablet.text)


def test_every_decision_is_marked_on_the_timeline_but_not_for_an_onlooker(tablet):
    tablet.tap("look_back")
    assert "timeline-marks" not in tablet.frame.markup
    tablet.tap("review")
    tablet.wait(1)
    made = [it.moment for it in decisions(tablet.app.screen.past.record, 0)]
    assert [mark.moment for mark in tablet.app.screen.review.marks] == made
    tablet.tap(f"watch {BLUFF}")
    assert tablet.frame.markup.count("--at:") == len(made)
    assert "Don't challenge Mistake" in tablet.text
    for eyes in ("onlooker", "1"):
        tablet.app.screen.on_eyes(eyes)
        tablet.app.wake()
        assert ("timeline-marks" in tablet.frame.markup, "Mistake" in tablet.text) == (False, False)


def test_playing_on_offers_the_levels_that_the_bots_had(tablet):
    tablet.tap("look_back")
    tablet.tap("play_on")
    assert tablet.app.dialog.kinds == ["human", "easy", "medium"]


def test_the_page_shows_its_progress_and_answers_taps_while_it_works():
    recorded.cache_clear()
    tablet = Tablet(route(FULL_TABLES["entrika"], "?coach=1"))
    shown = []

    def now():
        tablet.time += 0.004
        return tablet.time

    tablet.now, tablet.show = now, lambda frame: shown.append(frame.markup)
    tablet.wait(0.5)
    assert len({markup for markup in shown if "<progress" in markup}) > 3
    assert not tablet.app.screen.review.done
    tablet.app.tap("back")
    assert tablet.app.screen.name == "replay"


def test_one_tap_puts_the_same_decision_again_and_counts_nowhere(tablet):
    coached(tablet).tap(f"retry {BLUFF}")
    tablet.settle()
    match = tablet.match
    assert len(match.record().moves) == BLUFF
    assert [player.kind for player in match.players] == ["human", "easy", "medium"]
    assert any(intent.endswith("challenge") for intent in tablet.controls(play=True))
    match.instant = True
    list(tablet.play_at_random(Random(1)))
    counted = [meaning(game)[0].counts for game in tablet.app.shelves.listed(FINISHED)]
    assert sorted(counted) == [False, True]
    assert "Back to the coach" in tablet.text


def test_a_try_can_be_dropped_from_the_menu_to_go_on_with_the_review(tablet):
    review = coached(tablet).text
    tablet.tap(f"retry {BLUFF}")
    tablet.reload()
    tablet.tap("menu")
    tablet.tap("coach")
    tablet.wait(5)
    assert tablet.text == review
    assert tablet.app.shelves.latest(UNFINISHED, 5) == []


def test_a_remark_is_watched_through_the_seats_own_eyes_and_back_returns_to_it(tablet):
    address = coached(tablet).route
    tablet.tap(f"watch {BLUFF}")
    assert (tablet.app.screen.seat, tablet.app.screen.playback.moment) == (0, BLUFF)
    tablet.visit(address)
    assert f'data-do="watch {BLUFF}" data-return' in tablet.frame.markup


@pytest.mark.parametrize("page", ["review", "truth", ""])
def test_every_page_leads_back_to_the_result_and_its_rematch_even_after_a_reload(tablet, page):
    way_back = f"#/play/{tablet.match.id}"
    for intent in filter(None, ("look_back", page)):
        tablet.tap(intent)
    tablet.reload()
    assert f'href="{way_back}"' in tablet.frame.markup
    tablet.visit(way_back)
    assert "rematch" in tablet.controls()


def test_a_shared_game_offers_every_seat_and_a_reload_keeps_the_one_chosen():
    tablet = Tablet(route(EXAMPLE, "?coach=nobody"), PHONE, "tr")
    tablet.tap("seat 2")
    tablet.reload()
    tablet.wait(1)
    assert tablet.app.screen.review.seat == 2
    assert "Koç" in tablet.text
    assert f"{len(tablet.app.screen.review.marks)} " in tablet.text
    assert "<b>Can" not in tablet.frame.markup


def test_a_seat_that_never_had_a_choice_is_told_so():
    tablet = Tablet(route(blof.new_game("guns", 4).record(), "?coach"))
    tablet.wait(1)
    assert "You had no decision to make." in tablet.text


def test_ten_seats_with_reformation_are_reviewed():
    record = finished(1, game="entrika", seats=10, inspector=True, factions=True).record()
    tablet = Tablet(route(record, "?coach=9"))
    tablet.wait(1)
    assert tablet.app.screen.review.done
    assert f"Your {len(tablet.app.screen.review.marks)} decisions are marked" in tablet.text


def hinted_at_the_bluff():
    tablet = seated(dealt(*HANDS, script=UP_TO_THE_BLUFF), "human,easy,easy", names=NAMES)
    tablet.settle()
    tablet.tap("hint")
    tablet.tap("yes")
    tablet.wait(1)
    return tablet


def test_a_hint_with_one_sensible_move_still_prices_the_other():
    tablet = hinted_at_the_bluff()
    best, other = tablet.app.dialog.advice.suggestions
    assert (best.move, best.share, best.risk, other.share) == ("challenge", 1, (0, 0), 0)
    assert best.chance > other.chance
    assert f"Challenge {best.chance:.0%} Every Officer card is face up or in your" in tablet.text
    assert "Little or no risk" in tablet.text


def test_a_hint_knows_that_a_bluffed_block_of_a_pressure_risks_both_supporters(monkeypatch):
    moves = [Move("challenge"), Move("block activist")]
    monkeypatch.setattr(Advice, "_candidates", lambda _self, _shares: moves)
    tablet = hinted_at_the_bluff()
    _, block = tablet.app.dialog.advice.suggestions
    assert block.risk.out == block.risk.hurt > 0
    assert f"Risk of going out this turn: {block.risk.out:.0%}" in tablet.text


def test_a_hint_shows_its_progress_and_stops_when_it_is_closed():
    tablet = seated(dealt(*HANDS), "human,easy,easy")
    tablet.settle()
    tablet.tap("hint")
    tablet.tap("yes")
    advice = tablet.app.dialog.advice
    assert "<progress" in tablet.frame.markup
    tablet.app.tap("close")
    tablet.wait(1)
    assert advice.progress == 0


def test_a_hint_against_pressure_gives_the_reason_for_the_block():
    hands = "activist politician", "officer journalist"
    game = dealt(*hands, script="0 local, 1 local, 0 local, 1 pressure 0")
    tablet = seated(game, "human,easy")
    tablet.settle()
    tablet.tap("hint")
    tablet.tap("yes")
    tablet.wait(1)
    block = next(it for it in tablet.app.dialog.advice.suggestions if it.move == "block activist")
    assert block.risk == (0, 0)
    assert f"Block: Activist {block.chance:.0%} You hold the Activist, so a" in tablet.text


def test_a_hint_in_a_replay_knows_only_what_the_seat_knew():
    record = play(dealt(*HANDS, script=UP_TO_THE_BLUFF), TO_THE_END).record(NAMES)
    hints = {}
    for seat in (0, 2):
        tablet = Tablet(route(record, f"/{BLUFF}?eyes={seat}"))
        tablet.tap("hint")
        tablet.wait(1)
        hints[seat] = tablet.app.dialog.render()
    assert "Hint: Ayşe" in hints[0]
    assert "In the game: Don't challenge" in hints[0]
    assert ["can only be a bluff" in hints[seat] for seat in (0, 2)] == [True, False]


def test_a_hint_goes_on_to_the_seats_next_decision_or_says_that_there_is_none():
    tablet = Tablet(route(FULL_TABLES["guns"], "/0?eyes=3"))
    tablet.tap("hint")
    assert len(tablet.app.screen.playback.game.moves(3)) > 1
    tablet.tap("close")
    tablet.app.press("End")
    tablet.tap("hint")
    assert "There is no decision left to advise on." in tablet.text
