"""From one match to the next, with the same people."""

from blof.app.screen import App
from blof.app.seating import about, new_match
from blof.app.setup.party import Party
from blof.app.storage.summary import UNFINISHED
from blof.match.state import MatchState
from blof.ui.i18n import ngettext


def restart(app: App, old: MatchState) -> None:
    """The same table and the same starter, with fresh chance. A daily deal keeps its cards."""
    if old.daily:
        from blof.app.daily.deal import OWN_SEAT, Deal

        deal, player = Deal.of(old.game.name, old.daily), old.players[OWN_SEAT]
        _show(app, deal.match(app, player, instant=old.instant, assisted=True))
    else:
        _again(app, old, old.game.first)
    app.history.delete(UNFINISHED + old.id)


def rematch(app: App, old: MatchState) -> None:
    """The same table, with the next seat starting."""
    _again(app, old, (old.game.first + 1) % old.game.seats)


def other_game(app: App, old: MatchState, game: str) -> None:
    """The same people in the same order. Bots join or leave if the game's seats need it."""
    party = Party.of(app, old).at(game)
    assert party, "it is offered only if everyone has a seat"
    joining = len(party.players) - len(old.players)
    places = [] if joining else old.places
    _show(app, party.start(instant=old.instant, places=places))
    if joining > 0:
        told = ngettext(
            "{game} needs more players, so a bot has joined.",
            "{game} needs more players, so {count} bots have joined.",
            joining,
        )
        app.notify(told.format(game=about(game).title, count=joining))


def change_players(app: App, old: MatchState) -> None:
    Party.of(app, old).remember()
    app.go(f"setup/{old.game.name}")


def _again(app: App, old: MatchState, first: int) -> None:
    game = type(old.game)(old.game.seats, first, **dict.fromkeys(old.game.options, True))
    kept = {"way": old.way, "instant": old.instant, "places": old.places, "dealt": old.dealt}
    _show(app, new_match(app, game, old.players, **kept))


def _show(app: App, match: MatchState) -> None:
    app.library.save(match, app.device.clock.date())
    app.go(f"play/{match.id}", replace=True)
