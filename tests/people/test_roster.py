"""The roster: where its people come from, and how it travels."""

import json

import pytest

from blof.app.people.roster import Roster
from blof.match.players import Player
from people.sitting_down import at_the_table, type_names
from storage.evenings import export, import_into, imported, old_backup, old_save, old_store, played
from tablet import Tablet


def names(tablet):
    return sorted(person.name for person in Roster(tablet.app.store).people)


def people_page(tablet):
    tablet.visit("#/people")
    tablet.wait(2)
    return tablet


def games_of(tablet, name):
    person = Roster(tablet.app.store).called(name)
    return people_page(tablet).app.screen.rater.form("entrika", person.id).games


def rename(tablet, old, new):
    at = [person.name for person in people_page(tablet).app.screen.people].index(old)
    tablet.tap(f"show {at}")
    tablet.tap("edit")
    tablet.type("name", new)
    tablet.tap("close")


def old_evenings():
    tables = [("Ayşe", "Cem"), ("AYŞE", "Player 2"), ("Ays\u0327e\u200b", "Oyuncu 2")]
    saves = [old_save(number, names=table) for number, table in enumerate(tables)]
    saves.append(old_save(3, names=("cem", "Tilki"), kinds=["human", "easy"]))
    return Tablet(store=old_store(saves))


def test_the_names_in_an_old_history_become_its_people_with_all_their_games():
    tablet = people_page(old_evenings())
    assert names(tablet) == ["Ayşe", "Oyuncu 2", "cem"]
    assert [games_of(tablet, name) for name in ("Ayşe", "Cem", "Player 2")] == [3, 2, 2]


def test_set_up_offers_them_without_a_visit_to_the_roster():
    tablet = old_evenings()
    tablet.visit("#/setup/guns")
    tablet.wait(2)
    assert [it for it in tablet.controls() if it.startswith("sit")] == ["sit 0", "sit 1"]


def test_a_new_name_keeps_the_games_and_frees_the_old_one():
    tablet = old_evenings()
    rename(tablet, "Ayşe", "Ayşe K.")
    tablet.visit("#/setup/entrika")
    type_names(tablet, "Ayşe")
    roster = Roster(tablet.app.store)
    assert roster.called("Ayşe").id != roster.called("Ayşe K.").id
    assert games_of(tablet, "Ayşe K.") == 3
    tablet.visit("#/history")
    tablet.wait(1)
    assert "Ayşe K." in tablet.text


def test_two_people_become_one_only_when_that_is_confirmed():
    saves = [old_save(0, names=("Mehmet", "Cem")), old_save(1, names=("Memo", "Cem"))]
    tablet = Tablet(store=old_store(saves))
    rename(tablet, "Memo", "mehmet")
    tablet.tap("close")
    assert names(tablet) == ["Cem", "Mehmet", "Memo"]
    rename(tablet, "Memo", "mehmet")
    tablet.tap("yes")
    assert (games_of(tablet, "Mehmet"), names(tablet)) == (2, ["Cem", "Mehmet"])


def test_someone_taken_off_the_list_stays_off_until_their_name_is_typed():
    tablet = people_page(old_evenings())
    name = tablet.app.screen.person.name
    games = games_of(tablet, name)
    tablet.tap("remove")
    tablet.tap("yes")
    assert name not in names(people_page(tablet))
    tablet.visit("#/setup/entrika")
    assert name in names(type_names(tablet, name))
    assert games_of(tablet, name) == games


def test_the_roster_travels_in_a_backup_and_the_later_change_wins():
    here = old_evenings()
    there = imported(export(people_page(here)))
    there.wait(100)
    rename(there, "cem", "Cem Bey")
    for _ in range(2):
        import_into(here, export(there))
        assert names(people_page(here)) == ["Ayşe", "Cem Bey", "Oyuncu 2"]
    assert games_of(here, "Cem Bey") == 2


@pytest.mark.parametrize(
    "people", [3, [{}], [{"id": "a", "name": "A", "face": "../../x", "colour": 1}]]
)
def test_a_damaged_list_in_a_backup_costs_no_game(people):
    tablet = imported(old_backup([old_save(1, played(1))], people=people))
    assert names(people_page(tablet)) == ["Ayşe", "Cem"]


def test_a_list_that_cannot_be_read_is_left_as_it_is():
    store = old_store()
    store.values["blof:people"] = text = json.dumps([{"id": "a", "from": "the future"}])
    tablet = type_names(Tablet("#/setup/entrika", store=store), "Ayşe")
    assert "list of people is damaged" in tablet.text
    tablet.tap("start")
    assert (tablet.match.names[0], store.values["blof:people"]) == ("Ayşe", text)


def test_two_tabs_lose_none_of_each_others_people():
    one = Tablet("#/setup/entrika")
    other = Tablet("#/setup/guns", store=one.store)
    type_names(one, "Ayşe")
    type_names(other, "Cem")
    assert names(type_names(one, "Deniz")) == ["Ayşe", "Cem", "Deniz"]


def test_thousands_of_people_are_taken_in_and_one_is_found_by_typing():
    tablet = Tablet()
    Roster(tablet.app.store).adopt(Player(f"Guest {number}") for number in range(3000))
    tablet.visit("#/setup/entrika")
    assert sum(intent.startswith("sit") for intent in tablet.controls()) == 16
    tablet.type("name", "GUEST 2999")
    tablet.tap("sit 0")
    assert at_the_table(tablet)[0] == "Guest 2999"
