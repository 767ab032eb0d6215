"""Addresses as people type them, and the notices that do or don't come along to the next one."""

from urllib.parse import quote

import pytest

from tablet import Tablet


@pytest.mark.parametrize(
    "address",
    [
        "#/new/entrika?seats=human,medium&duel=yes&lang=TR",
        "#/NEW/ENTRİKA?SEATS=HUMAN,MEDİUM&DUEL=YES&LANG=TR",
        f"#/new/{quote('ENTRİKA')}/?seats=human,%20{quote('medıum')}&Duel=Yes&lang=tr-TR",
    ],
)
def test_an_address_means_the_same_in_any_case_and_from_a_turkish_keyboard(address):
    tablet = Tablet(address)
    assert (tablet.screen, tablet.frame.language) == ("table", "tr")
    assert "game: entrika\nseats: 2\n" in tablet.match.record().to_text()
    assert "duel: yes" in tablet.match.record().to_text()


@pytest.mark.parametrize(
    "address",
    ["setup/entrika", "rules/entrika/idea", "learn/entrika", "history", "settings"],
)
def test_so_does_every_other_page(address):
    shouted = quote(address.replace("i", "İ").upper())
    assert Tablet(f"#/{shouted}?Lang=Tr").frame == Tablet(f"#/{address}?lang=tr").frame


def test_a_refused_file_is_not_still_complained_of_on_the_next_screen():
    tablet = Tablet("#/settings")
    tablet.file_to_pick = b"a shopping list"
    tablet.tap("import")
    tablet.wait(60)
    assert "dismiss" in tablet.controls()
    tablet.visit("#/history")
    assert "dismiss" not in tablet.controls()


def test_what_is_said_on_the_way_to_a_screen_shows_there_and_no_further():
    tablet = Tablet("#/settings")
    tablet.visit("#/play")
    assert "no game in progress" in tablet.text
    tablet.visit("#/new/guns")
    assert "no game in progress" not in tablet.text
