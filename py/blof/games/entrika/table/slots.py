"""Which of a seat's two slots each card lies in.

The rules know hands, not slots. Slots follow from a seat's events and from the slots that people
were seen to choose, so what the table shows of them never depends on a secret.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple
from zlib import crc32

from blof.games.entrika.view import EntrikaView
from blof.ui.scene import Scene

CHOSEN = "slots"
"""In the notes: the slot that a person chose, by the number of the event that turned it over."""
SALT = "salt"
"""In the notes: what shuffles a seat's cards between its slots."""


class Slot(NamedTuple):
    card: str
    """Empty when the screen may not know it."""
    lost: bool = False


def slots(scene: Scene[EntrikaView], seat: int) -> list[Slot | None]:
    """A seat's two slots, with None for one that waits for a card."""
    view = scene.shown.get(seat, scene.view)
    laid: list[Slot | None] = [None, None]
    drawn: list[str] = []
    for index, event in enumerate(view.events):
        if event.seat != seat:
            continue
        if event.kind in ("pick", "draw") and None not in laid:
            drawn.append(event.what)
        elif event.kind in ("pick", "draw"):
            laid[laid.index(None)] = Slot(event.what)
            if view.duel and index < 4 and None not in laid:  # or all would know which was picked
                _lay(laid, [slot.card for slot in laid if slot], scene.notes, index)
        elif event.kind in ("prove", "lose"):
            at = _turned(scene, laid, event.what, index)
            laid[at] = Slot(event.what, lost=True) if event.kind == "lose" else None
        elif event.kind == "return":
            kept, drawn = [slot.card for slot in laid if slot and not slot.lost] + drawn, []
            for card in event.what.split() or ("", ""):
                kept.remove(card)
            _lay(laid, kept, scene.notes, index)
    return laid


def face_down(laid: list[Slot | None]) -> list[int]:
    return [at for at, slot in enumerate(laid) if slot and not slot.lost]


def _turned(scene: Scene[EntrikaView], laid: list[Slot | None], card: str, index: int) -> int:
    """The slot turned over: the chosen one, or else the first, with the card moved there."""
    down = face_down(laid)
    if scene.way == "watch" and Slot(card) in laid:
        return laid.index(Slot(card))
    chosen = scene.notes.get(CHOSEN, {}).get(str(index))
    at: int = chosen if chosen in down else down[0]
    if laid[at] not in (Slot(card), Slot("")):
        laid.reverse()
    return at


def _lay(laid: list[Slot | None], cards: list[str], notes: Mapping[str, Any], index: int) -> None:
    if crc32(f"{index} {notes.get(SALT)}".encode()) >> 7 & 1:
        cards.reverse()
    for at, card in zip(face_down(laid), cards, strict=True):
        laid[at] = Slot(card)
