"""The code in an invitation, as it is written and as chat apps deliver it."""

import pytest

from blof.core.errors import InputError
from blof.rooms import invitation, packets
from blof.rooms.invitation import Invitation

ROOM = Invitation(bytes(range(200, 232)))


def refusal(text):
    with pytest.raises(InputError) as caught:
        Invitation.read(text)
    return caught.value.template


@pytest.mark.parametrize("key", [bytes(32), b"\xff" * 32, ROOM.host_key])
def test_a_code_is_letters_and_digits_and_holds_the_whole_key(key):
    code = Invitation(key).code
    assert code.isascii()
    assert code.isalnum()
    assert Invitation.read(code).host_key == key


@pytest.mark.parametrize("form", ["{}{}).", "{}\r\n> {}", "{}%20{}%2520", " {}\u200b{} join us"])
def test_a_code_survives_a_chat_app(form):
    assert Invitation.read(form.format(ROOM.code[:20], ROOM.code[20:])) == ROOM


def test_a_cut_or_altered_code_says_which():
    code = ROOM.code
    assert {refusal(code[:length]) for length in range(len(code))} == {invitation.CUT}
    altered = (code[:at] + "01"[code[at] == "0"] + code[at + 1 :] for at in range(1, len(code)))
    assert set(map(refusal, altered)) == {invitation.ALTERED}
    assert refusal("hello" * 10**6) == invitation.NOT_AN_INVITATION


def test_the_code_and_topic_of_a_key_never_change_and_no_trace_shows_the_key():
    assert ROOM.code == "Jlc0fkuzExgy6YduBSD0TT0zcPORyXq8NUkmmHIKQ8ghY2od"
    assert packets.host_topic(ROOM) == "blof/6dd8b9c070644d8057412658231cbb05"
    assert repr(ROOM) == "Invitation()"
