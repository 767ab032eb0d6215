"""Starting a match: who plays, under what name."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from blof.app.match import Match
from blof.core.game import Game
from blof.core.record import tidy_name
from blof.games import find
from blof.ui.about import About
from blof.ui.i18n import N_, _
from blof.ui.scene import HUMAN, Player

if TYPE_CHECKING:
    from blof.app.shell import App

KINDS = {
    HUMAN: N_("Person"),
    "easy": N_("Easy bot"),
    "medium": N_("Medium bot"),
    "hard": N_("Hard bot"),
}
BOT_NAMES = (
    N_("Hawk"),
    N_("Fox"),
    N_("Owl"),
    N_("Lynx"),
    N_("Crow"),
    N_("Wolf"),
    N_("Otter"),
    N_("Viper"),
)


def about(game: str) -> About:
    found: About = find(game).part("about").ABOUT
    return found


def kinds(game: str) -> dict[str, str]:
    """Who can take a seat at this game, with their labels."""
    return {kind: _(KINDS[kind]) for kind in (HUMAN, *find(game).levels)}


def usual_name(seat: int, kind: str) -> str:
    return _("Player {number}").format(number=seat + 1) if kind == HUMAN else _(BOT_NAMES[seat])


def named(players: Sequence[Player]) -> list[Player]:
    """The players, with a name for each that has none."""
    return [
        Player(tidy_name(name) or usual_name(seat, kind), kind)
        for seat, (name, kind) in enumerate(players)
    ]


def new_match(app: "App", game: Game[Any], players: Sequence[Player], **choices: Any) -> Match:
    """A match on a game, new or part-played, with fresh chance. `choices` are `Match` fields."""
    seed = app.device.new_seed()
    game_id = f"{int(app.device.clock.date() * 1000):013}{seed % 16**4:04x}"
    match = Match(game_id, game, named(players), seed, **choices)
    if any(match.dealt) and (deal := about(game.name).deal):
        match.deal(deal.verb, tuple(deal.choices))
    return match
