"""What comes out after a game."""

from pathlib import Path

import blof
from blof.games.entrika.truth import truth as entrika_truth
from blof.games.guns.truth import truth as guns_truth
from playing import finished, play

EXAMPLE = Path(__file__).parents[1] / "samples/entrika-rulebook-example.txt"


def test_the_claims_of_the_rulebook_example():
    record = blof.read_record(EXAMPLE.read_bytes())
    truth = entrika_truth(record)
    assert [(f.chapter, f.seat, f.what, f.verdict, f.others) for f in truth.findings] == [
        (1, 0, "businessman", "true", ()),
        (2, 1, "politician", "bluff", ()),
        (3, 2, "businessman", "proved", (1,)),
        (4, 0, "businessman", "true", ()),
        (6, 2, "officer", "true", ()),
        (6, 0, "activist", "true", ()),
        (8, 1, "journalist", "true", ()),
        (8, 2, "politician", "caught", (1,)),
    ]
    assert record.moves[truth.findings[-1].moment - 1] == (2, "block politician")
    assert [+tally for tally in truth.tallies] == [
        {"claims": 3},
        {"claims": 2, "bluffs": 1, "challenges": 2, "won": 1},
        {"claims": 3, "bluffs": 1, "caught": 1},
    ]


def test_giving_up_a_card_with_the_right_one_in_hand_is_no_bluff():
    game = play(
        blof.new_game("entrika", 2),
        """* draw businessman, * draw officer, * draw activist, * draw activist
        0 holding, 1 challenge, 0 lose officer""",
    )
    truth = entrika_truth(game.record())
    assert [finding.verdict for finding in truth.findings] == ["conceded"]
    assert [+tally for tally in truth.tallies] == [{"claims": 1}, {"challenges": 1, "won": 1}]


def test_each_way_to_face_a_gun():
    game = play(
        blof.new_game("guns", 6),
        "* loot bill5," * 8
        + """0 load click, 1 load bang, 2 load bang, 3 load bang, 4 load click, 5 load click
        0 aim 1, 1 aim 2, 2 aim 3, 3 aim 4, 4 aim 0, 5 aim 4, 0 pass
        0 stand, 1 duck, 2 stand, 3 stand, 5 stand, 4 duck""",
    )
    truth = guns_truth(game.record())
    assert [(f.seat, f.verdict, f.others) for f in truth.findings] == [
        (0, "called", (4,)),
        (1, "fooled", (0,)),
        (2, "braved", (1,)),
        (3, "shot", (2,)),
        (4, "dodged", (3,)),
    ]
    assert truth.tallies[0] == {"called": 1, "bluffs": 1}
    assert truth.tallies[3] == {"braved": 1}


def test_fortunes_are_counted_at_the_start_and_after_each_round():
    game = finished(2, game="guns", seats=8)
    assert game.summary()["round"] == 8
    fortunes = guns_truth(game.record()).fortunes
    assert len(fortunes) == 9
    assert fortunes[0] == (0, (0,) * 8)
    assert fortunes[-1] == (len(game.record().moves), tuple(game.summary()["scores"]))
