import pytest

from blof.core.events import Event, of_kinds, since_last

EVENTS = tuple(Event(kind, seat) for seat, kind in enumerate(["deal", "round", "take", "round"]))


@pytest.mark.parametrize(
    ("kind", "seats"), [("deal", [1, 2, 3]), ("take", [3]), ("round", []), ("end", [0, 1, 2, 3])]
)
def test_the_events_since_the_last_of_a_kind(kind, seats):
    assert [event.seat for event in since_last(kind, EVENTS)] == seats


def test_events_of_some_kinds_keep_their_order():
    assert [event.seat for event in of_kinds(EVENTS, {"round", "deal"})] == [0, 1, 3]
