"""What the table is asking at this device, and the choices begun but not yet sent."""

from dataclasses import dataclass, field
from typing import TypeAlias

from blof.games.entrika import slots as laying
from blof.games.entrika.referee.reactions import ASK
from blof.games.entrika.referee.state import Note, Prompt
from blof.games.entrika.slots import Slot
from blof.games.entrika.view import EntrikaView
from blof.match.messages import UNDO
from blof.ui.names import fitted
from blof.ui.scene import Place, Scene

EntrikaScene: TypeAlias = Scene[EntrikaView, Prompt, Note]

SECRET_STEPS = ("pick", "return", "inspect")
"""The decisions that cannot be made without seeing a secret."""
AT_ANY_TIME = {"look", ASK, UNDO}


@dataclass
class Draft:
    verb: str = ""
    """A move that still needs its target."""
    slot: int | None = None
    kept: dict[int, tuple[int, ...]] = field(default_factory=dict)
    """By seat, since both seats of a duel pick at once."""
    shuffle: int = 0
    """The seed of the order of cards on a pad, so that a finger's place gives none away."""
    called: int | None = None
    """The seat that has asked for the curtain, to look behind it."""


def all_asked(scene: EntrikaScene) -> list[int]:
    """The people here whose decision it is, outside a reaction."""
    if scene.showing or scene.prompt.reaction:
        return []
    return [seat for seat, actions in scene.actions.items() if {*actions} - AT_ANY_TIME]


def asked(scene: EntrikaScene) -> int | None:
    return next(iter(all_asked(scene)), None)


def slots(scene: EntrikaScene, seat: int, *places: Place) -> tuple[Slot | None, ...]:
    """A seat's cards, face up only if their owner asked to see them in one of these places."""
    own, note = scene.own(seat, *places), scene.note(seat, *places)
    return laying.slots(own or scene.view, seat, scene.prompt.slots, note.flips if note else ())


def chosen_slot(scene: EntrikaScene, draft: Draft, seat: int) -> int | None:
    """A last card needs no choosing."""
    down = laying.face_down(slots(scene, seat))
    return down[0] if len(down) == 1 else draft.slot


def names_within(scene: EntrikaScene, pixels: float) -> tuple[str, ...]:
    """The names, each short enough for a line this long in the smallest type."""
    return fitted(scene.names, max(3, pixels // 6 / 2))


def remembers(scene: EntrikaScene) -> bool:
    return scene.preferences.get("marks") != "off"
