"""What Entrika conserves and hides. See `games.twins`."""

from collections import Counter

from blof.games.entrika.cards import CHARACTERS


def check_pieces(game):
    summary, table = game.summary(), game.view(None)
    assert min(*summary["gold"], table.treasury) >= 0
    assert sum(summary["gold"]) + table.treasury == 48
    cards = Counter(game._deck)
    assert min(cards.values()) >= 0
    for hidden, lost in zip(summary["hidden"], summary["lost"], strict=True):
        cards.update(hidden + lost)
    if table.duel:
        # Each seat picks from a set of its own, whose other four cards stay in the box.
        picks = [move.what for _, move in game.record().moves if move.verb == "pick"]
        assert cards == Counter([*CHARACTERS, *(picks if len(picks) == 2 else ())])
    else:
        assert cards == dict.fromkeys(CHARACTERS, 3)


def is_hidden(before, actor, seat, now):
    step = before._step
    if step not in ("deal", "replace", "exchange"):
        return step in ("pick", "return")
    table = before.view(None)
    if step == "deal":
        return seat != next(owner for owner, held in enumerate(table.held) if held < 2)
    return seat != (table.claimant if step == "replace" else table.turn)


def shown(game):
    """Nothing: a card is shown only by a move that names it."""
    return ()
