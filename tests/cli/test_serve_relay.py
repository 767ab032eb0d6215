"""The broker inside `blof serve`, spoken to in bare MQTT packets."""

from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from blof.cli import serve_relay
from blof.cli.serve import SiteServer
from blof.rooms.stream import WINDOW
from tools.browser import running

WAIT = 20


def packet(kind, body):
    length, size = b"", len(body)
    while size > 127:
        length, size = length + bytes([size % 128 + 128]), size // 128
    return bytes([kind]) + length + bytes([size]) + body


def publish(topic, payload, retain=False):
    return packet(0x30 + retain, len(topic).to_bytes(2) + topic + payload)


@pytest.fixture
def client(tmp_path):
    """Connect a client to the relay, subscribed to a topic."""

    def client(topic=b"nothing", greet=True):
        url = f"ws://127.0.0.1:{server.port}/relay"
        line = stack.enter_context(connect(url, subprotocols=["mqtt"], proxy=None))
        if greet:
            line.send(packet(0x10, b"\0\4MQTT\4\2\0\0\0\0"))
            assert line.recv(WAIT) == b"\x20\2\0\0"
            line.send(packet(0x82, b"\0\1" + len(topic).to_bytes(2) + topic + b"\0"))
            assert line.recv(WAIT) == b"\x90\3\0\1\0"
        return line

    with running(SiteServer(tmp_path, "127.0.0.1", 0)) as server, ExitStack() as stack:
        yield client


def test_a_message_reaches_its_topic_and_no_other(client):
    ada, bora, sender = client(b"ada"), client(b"bora"), client()
    for topic in (b"ada", b"bora"):
        sender.send(publish(topic, b"for " + topic))
    assert ada.recv(WAIT) == publish(b"ada", b"for ada")
    assert bora.recv(WAIT) == publish(b"bora", b"for bora")


def test_a_full_window_for_each_guest_may_come_as_one_websocket_message(client):
    ada, host = client(b"ada"), client()
    cell, burst = publish(b"ada", bytes(1_100)), 10 * WINDOW
    host.send(cell * burst)
    heard = b""
    while len(heard) < len(cell) * burst:
        heard += ada.recv(WAIT)
    assert heard == cell * burst


@pytest.mark.parametrize("piece", [1000, 100_000])
def test_an_oversized_message_cuts_off_its_sender_alone(client, piece):
    ada, flooder = client(b"ada"), client()
    huge = publish(b"ada", bytes(serve_relay.MAX_MESSAGE + 1))

    def flood():
        for start in range(0, len(huge), piece):
            flooder.send(huge[start : start + piece])
        flooder.recv(WAIT)

    with pytest.raises(ConnectionClosed):
        flood()
    client().send(publish(b"ada", b"small"))
    assert ada.recv(WAIT) == publish(b"ada", b"small")


def test_a_full_relay_turns_the_next_client_away(client, monkeypatch):
    monkeypatch.setattr(serve_relay, "MAX_CONNECTIONS", 2)
    ada, bora = client(b"ada"), client()
    with pytest.raises(InvalidStatus, match="503"):
        client()
    bora.send(publish(b"ada", b"still here"))
    assert ada.recv(WAIT) == publish(b"ada", b"still here")


@pytest.mark.parametrize("first", [None, b"GET / HTTP/1.1", "text"])
def test_a_client_that_speaks_no_mqtt_does_not_keep_its_place(client, monkeypatch, first):
    monkeypatch.setattr(serve_relay, "PATIENCE", 0.1)
    line = client(greet=False)
    if first:
        line.send(first)
    with pytest.raises(ConnectionClosed):
        line.recv(WAIT)


def test_nothing_is_retained(client):
    first = client(b"ada")
    first.send(publish(b"ada", b"old", retain=True))
    assert first.recv(WAIT) == publish(b"ada", b"old")
    late = client(b"ada")
    first.send(publish(b"ada", b"new"))
    assert late.recv(WAIT) == publish(b"ada", b"new")
