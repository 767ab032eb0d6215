"""What the table is asking at this device, and the choices begun but not yet sent."""

from dataclasses import dataclass
from typing import TypeAlias

from blof.games.entrika import slots as laying
from blof.games.entrika.referee.state import Note, Prompt
from blof.games.entrika.slots import Slot
from blof.games.entrika.view import EntrikaView
from blof.match.messages import UNDO
from blof.ui.scene import Place, Scene

EntrikaScene: TypeAlias = Scene[EntrikaView, Prompt, Note]


@dataclass
class Draft:
    verb: str = ""
    """A move that still needs its target."""
    slot: int | None = None
    kept: tuple[int, ...] = ()
    called: int | None = None
    """The seat that has asked for the curtain, to look behind it."""


def asked(scene: EntrikaScene) -> int | None:
    """The one person here whose decision it is, outside a reaction."""
    if scene.showing or scene.prompt.reaction:
        return None
    return next((seat for seat, it in scene.actions.items() if set(it) - {"look", UNDO}), None)


def slots(scene: EntrikaScene, seat: int, *places: Place) -> tuple[Slot | None, ...]:
    """A seat's cards, face up only if their owner asked to see them in one of these places."""
    own, note = scene.own(seat, *places), scene.note(seat, *places)
    return laying.slots(own or scene.view, seat, scene.prompt.slots, note.flips if note else ())


def chosen_slot(scene: EntrikaScene, draft: Draft, seat: int) -> int | None:
    """A last card needs no choosing."""
    down = laying.face_down(slots(scene, seat))
    return down[0] if len(down) == 1 else draft.slot
