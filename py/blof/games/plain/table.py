"""A table drawn from a view's fields, with a button for each legal move.

People who share a device take turns behind the curtain, since even their moves may tell a secret.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from typing import Any, ClassVar, get_type_hints

from blof.core.game import BY_SEAT, CHANCE, SECRET, View
from blof.core.moves import Move
from blof.games.plain.story import PlainStory
from blof.ui import intl
from blof.ui.curtain import behind_curtain, curtain
from blof.ui.faces import token
from blof.ui.i18n import _, ngettext
from blof.ui.intents import do
from blof.ui.markup import Child, Markup, flags, h
from blof.ui.player import Beat
from blof.ui.scene import Scene
from blof.ui.story import Story
from blof.ui.table import Table
from blof.ui.widgets import icon, name_tag, play_button

AnyScene = Scene[Any, Any, Any]

BEAT = Beat(0.9, "card")
LINES = 3


class PlainTable(Table[Any, Any, Any]):
    story: ClassVar[Story]
    words: ClassVar[PlainStory]
    blurb: ClassVar[str]

    @classmethod
    def board(cls, scene: AnyScene) -> Markup:
        return h(".plain-table", cls._seats(scene), cls._middle(scene))

    @classmethod
    def beat(cls, view: View) -> Beat:
        event = view.events[-1]
        if event.kind == "end":
            return Beat(1.5, "win")
        told = event.kind != cls.story.CHAPTER and cls.story.tell(event, [" "] * view.seats, view)
        return BEAT if told else Beat()

    @classmethod
    def reference(cls, scene: AnyScene) -> Markup:
        return h("p", _(cls.blurb) or _("Nothing to report."))

    @classmethod
    def outcome(cls, scene: AnyScene) -> Markup:
        return cls._seats(scene)

    @classmethod
    def describe(cls, move: Move, names: Sequence[str], _step: str = "", /) -> str:
        return cls.words.describe(move, names)

    @staticmethod
    def living(view: View) -> Collection[int]:
        return range(view.seats)

    def render(self, scene: AnyScene, tools: Markup) -> Markup:
        seat = next((seat for seat, it in scene.actions.items() if it), None)
        board = self._seats(scene), self._middle(scene)
        if seat is None or scene.showing:
            waiting = h("p", "" if scene.showing else self.status(scene))
            return h(".plain-table", h(".tools", tools), board, h(".plain-moves", waiting))
        if not scene.own(seat, "curtain"):
            return curtain(scene, seat, _("Your move."), tools)
        buttons = (
            play_button(".button", do(self.on_move, seat, it), self.describe(Move(it), scene.names))
            for it in scene.actions[seat]
        )
        moves = h(".plain-moves", h("p", _("Your move.")), buttons)
        if scene.own(seat):
            return h(".plain-table", h(".tools", tools), board, moves)
        return behind_curtain(scene, seat, tools, h(".plain-table", board, moves))

    def status(self, scene: AnyScene) -> str:
        asked = [scene.names[seat] for seat in scene.view.actors if seat != CHANCE]
        return _("To move: {names}").format(names=intl.all_of(asked)) if asked else ""

    def on_move(self, seat: int, move: str) -> None:
        self.hide(seat)
        self.client.send(seat, move)

    @classmethod
    def _seats(cls, scene: AnyScene) -> Markup:
        return h("ul.plain-seats", (cls._seat(scene, seat) for seat in range(scene.view.seats)))

    @classmethod
    def _seat(cls, scene: AnyScene, seat: int) -> Markup:
        view, player, own = scene.view, scene.players[seat], scene.own(seat, "curtain")
        public = (cls._fact(name, value[seat]) for name, value in _fields(view, BY_SEAT))
        secrets = own and (cls._fact(*field, ".secret") for field in _fields(own, SECRET))
        state = flags(asked=seat in view.actors and not scene.showing)
        return h(
            "li",
            h("p", token(player, seat), name_tag(player.name)),
            seat in view.winners and h("p.won", icon("trophy"), ngettext("Winner", "Winners", 1)),
            h("dl", secrets, public),
            cls=f"{player.tint(seat)} {state}",
        )

    @classmethod
    def _middle(cls, scene: AnyScene) -> Markup:
        view, story = scene.view, cls.story
        events = (scene.holder is not None and scene.own(scene.holder)) or view
        told = (
            story.tell(it, scene.names, view) for it in events.events if it.kind != story.CHAPTER
        )
        lines = [h("p", line) for line in told if line][-LINES:]
        facts = (cls._fact(*field) for field in _fields(view, ""))
        return h(".plain-middle", h("dl", facts), lines)

    @classmethod
    def _fact(cls, name: str, value: object, selector: str = "") -> Child:
        """A field that is empty or false is left out, and one that is true is ticked."""
        items = value if isinstance(value, tuple) else (value,)
        shown = [it for it in items if it is not None and it is not False and it != ""]
        words = ", ".join("✓" if it is True else cls.words.label(str(it)) for it in shown)
        return words and h(f"div{selector}", h("dt", cls.words.label(name)), h("dd", words))


def plain_table(story: Story, words: PlainStory, blurb: str) -> type[PlainTable]:
    class Own(PlainTable):
        pass

    Own.story, Own.words, Own.blurb = story, words, blurb
    return Own


def _fields(view: View, mark: str) -> Iterator[tuple[str, Any]]:
    kind: Any = type(view)
    return ((name, getattr(view, name)) for name, it in _marks(kind).items() if it == mark)


@cache
def _marks(kind: Any) -> dict[str, str]:
    """A game's own fields, each with `BY_SEAT`, `SECRET` or nothing."""
    hints = get_type_hints(kind, include_extras=True)
    own = (name for name in kind.__dataclass_fields__ if name not in View.__dataclass_fields__)
    return {name: getattr(hints[name], "__metadata__", [""])[0] for name in own}
