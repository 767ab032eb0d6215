"""Frames of every screen of a room, made without a browser."""

from random import Random

from blof.rooms.ports import OwnRelay
from browser.gallery import LONG_NAMES
from rooms.party import Party


def room_frames(game, seats, size, language, names=LONG_NAMES):
    """By name: the host's screens and a guest's, both at one size."""
    frames = {}
    kinds = ["guest"] * (seats - 2) + ["human", "easy"]
    party = Party(game, ",".join(kinds), size=size, language=language)
    host, device = party.host, {"size": size, "language": language}

    def keep(name, who, *taps):
        for intent in taps:
            who.tap(next(it for it in who.controls() if it.startswith(intent)))
        party.wait(0.3)
        frames[f"{'host' if who is host else 'guest'} {name}"] = who.frame
        if who.app.dialog:
            who.tap("close")

    keep("empty", host)
    ada = party.scan(**device)
    frames["guest knocking"] = ada.frame
    keep("form", ada)
    keep("no name", ada, "join")
    ada.type("name", names[0])
    keep("waiting", ada, "join")
    keep("gathering", host)
    keep("seat", host, "chair 0")
    keep("limits", host, "limits")
    others = [party.join(name, **device) for name in names[1 : seats - 2]]
    late = party.join(names[-1], **device)
    keep("full", late)
    keep("full", host)
    keep("which seat", host, "admit")

    host.tap("start")
    party.wait(8)
    keep("asked", host)
    keep("people", host, "people")
    host.tap("people")
    keep("watched", host, "watch")
    party.wait(5)
    for name, who in (("table", host), ("table", ada), ("watching", late)):
        keep(name, who)
    keep("menu", host, "menu")
    keep("menu", ada, "menu")
    keep("paused", host, "menu", "pause")
    keep("paused", ada)
    host.tap("resume")
    ada.tap("menu")
    ada.tap("set room.covered on")
    ada.tap("close")
    keep("covered", ada)
    others[0].radio.cut_off = True
    party.wait(7)
    keep("missing", host)
    keep("cut off", others[0])
    second = party.scan(store=ada.store, **device)
    party.wait(5)
    keep("other tab", ada)
    host.tap("people")
    keep("hand over", host, "chair 0", "kind easy")
    host.app.run(lambda: party.room.take_back(0, "easy"))
    keep("removed", second)
    host.radio.asleep = True
    unheard = party.scan(**device)
    party.wait(7)
    keep("no host", unheard)
    keep("host asleep", late)
    host.radio.asleep = False
    party.wait(3)
    others[0].radio.cut_off = False
    keep("closing", host, "menu", "close_room")
    for intent in ("menu", "close_room", "yes"):
        host.tap(intent)
    party.wait(3)
    keep("adjourned", others[0])
    host.visit("play")
    keep("opened again", host)

    party = Party("entrika", "guest,easy", "pace=instant", **device)
    host, ada = party.host, party.scan(**device)
    party.play(Random(1))
    keep("result", ada)
    host.address, host.radio.own = "http://localhost:8000/", OwnRelay(exists=False)
    host.visit(f"new/{game}?seats=guest,guest,guest,easy")
    keep("localhost", host)
    party.air.relays = 0
    party.wait(5)
    keep("no relay", host)
    keep("no relay", ada)
    return frames
