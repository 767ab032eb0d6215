"""The rules in the app."""

import re
from pathlib import Path

import pytest

from blof.games import RULES
from blof.games.guns.powers import POWERS
from tablet import Tablet

ROOT = Path(__file__).parents[2]
every_game = pytest.mark.parametrize("game", RULES)


def read_through(tablet):
    """Each chapter's markup, by way of the contents."""
    pages = {}
    for intent in dict.fromkeys(c for c in tablet.controls() if c.startswith("chapter")):
        tablet.tap(intent)
        key = intent.split()[1]
        assert f'id="chapter-{key}"' in tablet.frame.markup
        pages[key] = tablet.frame.markup
    return pages


@every_game
def test_home_leads_to_the_lesson_and_the_rules(game):
    markup = Tablet().frame.markup
    assert f'href="#/learn/{game}"' in markup
    assert f'href="#/rules/{game}"' in markup


@every_game
@pytest.mark.parametrize(("language", "mark"), [("en", "Ruling"), ("tr", "Kural yorumu")])
def test_every_chapter_opens_with_its_pictures_and_rulings(game, language, mark):
    pages = read_through(Tablet(f"#/rules/{game}", language=language))
    assert {"idea", "screen", "credits"} < pages.keys()
    book = "".join(pages.values())
    assert [p for p in set(re.findall(r'src="([^"]*)"', book)) if not (ROOT / p).exists()] == []
    assert book.count(f"{mark}</b>") == book.count('class="ruling"') > 7


@pytest.mark.parametrize(
    ("language", "chapter", "pair"),
    [
        ("en", "characters", "Activist In Coup: Contessa"),
        ("tr", "characters", "İş Adamı Coup'daki adı: Duke"),
        ("tr", "moves", "Baskı Coup'daki adı: Assassinate"),
    ],
)
def test_coups_names_stand_beside_ours(language, chapter, pair):
    assert pair in Tablet(f"#/rules/entrika/{chapter}", language=language).text


def test_all_sixteen_powers_are_explained():
    markup = Tablet("#/rules/guns/powers").frame.markup
    shown = re.findall(r'entry-art"><img src="assets/art/guns/power-(\w+)', markup)
    assert sorted(shown) == sorted(POWERS)
    assert len(shown) == 16


def test_a_reload_keeps_the_chapter_and_an_unknown_one_opens_the_first():
    tablet = Tablet("#/rules/guns/nonsense")
    assert 'id="chapter-idea"' in tablet.frame.markup
    tablet.type("chapter", "loot")
    tablet.reload()
    assert 'id="chapter-loot"' in tablet.frame.markup


@every_game
def test_a_game_waits_while_its_rules_are_read(game):
    tablet = Tablet(f"#/new/{game}?seats=easy,easy,easy,easy")
    tablet.wait(8)
    tablet.tap("reference")
    record = tablet.match.record()
    tablet.tap("rules")
    assert "credits" in read_through(tablet)
    tablet.wait(60)
    assert (tablet.route, tablet.match.record()) == ("play", record)
    tablet.tap("close")
    tablet.wait(20)
    assert len(tablet.match.record().moves) > len(record.moves)
