"""Taps, stale and doubled taps, peeks, Undo, pauses, dialogs, reloads and time, all mixed."""

import pytest

from blof.games import RULES
from match.evening import spend


@pytest.mark.parametrize("way", ["solo", "table", "pass"])
@pytest.mark.parametrize("game", RULES)
def test_no_secret_leaks_nothing_decides_by_itself_and_undo_asks_again(game, way):
    spend(game, way, 8)
