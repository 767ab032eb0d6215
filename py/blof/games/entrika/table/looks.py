"""Who has looked at their cards, and who should look again."""

from blof.games.entrika.view import EntrikaView
from blof.ui.scene import Scene

LOOKED = "looked"
"""In the notes: by seat, how many events there had been when it last looked at its cards."""


def yet_to_look(scene: Scene[EntrikaView]) -> list[int]:
    """People who have never seen their cards. The game waits for them."""
    view, looked = scene.view, scene.notes.get(LOOKED, {})
    if scene.way == "solo" or view.step in ("pick", "deal"):
        return []
    return [seat for seat in scene.people if seat in view.living and str(seat) not in looked]


def can_look(scene: Scene[EntrikaView], seat: int) -> bool:
    return scene.view.held[seat] > 0 and scene.view.step != "deal"


def has_news(scene: Scene[EntrikaView], seat: int) -> bool:
    """Whether a seat has drawn a card since it last looked."""
    since = scene.view.events[scene.notes.get(LOOKED, {}).get(str(seat), 0) :]
    return can_look(scene, seat) and any(e.seat == seat and e.kind == "draw" for e in since)
