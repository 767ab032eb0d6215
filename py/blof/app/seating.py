"""Starting a match: who plays, under what name."""

from collections.abc import Sequence
from typing import Any

from blof.app.screen import App
from blof.core.game import Game
from blof.core.record import tidy_name
from blof.games import find
from blof.match.players import HUMAN, Player
from blof.match.state import MatchState
from blof.ui.about import About
from blof.ui.i18n import N_, _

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
    return find(game).about


def kinds(game: str) -> dict[str, str]:
    """Who can take a seat at this game, with their labels."""
    return {kind: _(KINDS[kind]) for kind in (HUMAN, *find(game).levels)}


def usual_name(seat: int, kind: str) -> str:
    return _("Player {number}").format(number=seat + 1) if kind == HUMAN else _(BOT_NAMES[seat])


def named(players: Sequence[Player]) -> list[Player]:
    """The players, with a name for each that has none."""
    return [
        player._replace(name=tidy_name(player.name) or usual_name(seat, player.kind))
        for seat, player in enumerate(players)
    ]


def new_match(app: App, game: Game[Any], players: Sequence[Player], **choices: Any) -> MatchState:
    """A match on a game, new or part-played, with fresh chance. `choices` are its fields."""
    seed = app.device.new_seed()
    game_id = f"{int(app.device.clock.date() * 1000):013}{seed % 16**4:04x}"
    match = MatchState(game_id, game, named(players), seed, **choices)
    if any(match.dealt) and (deal := about(game.name).deal):
        match.deal(deal.verb, tuple(deal.choices))
    return match
