"""A room for the largest table of every mix of options, at both paces, through bad relays."""

import pytest

from blof.games import RULES
from playing import offered_setups
from rooms.test_games import heard, weather_the_storm  # noqa: F401


def largest_tables():
    tables = {}
    for setup in offered_setups():
        options = "&".join(f"{key}=yes" for key in RULES[setup["game"]].variants if setup.get(key))
        tables[setup["game"], options] = setup["seats"]
    return [(game, seats, options) for (game, options), seats in tables.items()]


@pytest.mark.parametrize("pace", ["instant", "normal"])
@pytest.mark.parametrize(("game", "seats", "options"), largest_tables())
def test_every_device_ends_with_the_hosts_record(game, seats, options, pace, heard):  # noqa: F811
    kinds = ["guest", "human", "guest", "guest", "human", *["easy"] * 5][:seats]
    weather_the_storm(game, ",".join(kinds), f"pace={pace}&{options}", heard, seed=seats)
