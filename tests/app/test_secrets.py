"""In every way of sitting: a secret changes nothing on, or sent to, another's screen."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import blof
from blof.games import RULES
from games.twins import twin
from playing import finished, offered_setups
from tablet import seated


def messages(tablet):
    """Every update so far: whole in Solo, and else without what is told to seats alone."""
    sent = list(map(json.loads, tablet.app.screen.host.match.sent))
    own = () if tablet.app.screen.host.way == "solo" else ("own", "secrets", "notes")
    return [{key: part for key, part in update.items() if key not in own} for update in sent]


def seen(game, kinds, way):
    """What the table shows and sounds, from opening this game up to the first move made."""
    tablet = seated(game.copy(), kinds, way)
    moves, rng, frames = len(game.record().moves), Random(0), []
    for _ in range(10):
        if tablet.screen != "table" or len(tablet.match.record().moves) > moves:
            break
        asked = tablet.secrets_shown if way != "solo" else None
        frames.append(None if asked else (tablet.frame.markup, tuple(tablet.sounds)))
        frames.append(messages(tablet))
        tablet.wait(0.4)
        if controls := tablet.controls(play=True):
            if asked:
                tablet.app.run(tablet.app.screen.table.conceal)
            else:
                tablet.app.tap(rng.choice(controls))
    return frames


@pytest.mark.parametrize("way", ["solo", "table", "pass"])
@pytest.mark.parametrize("name", RULES)
@settings(max_examples=15, derandomize=True, deadline=None, database=None)
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_changing_a_secret_changes_no_other_seats_screen(name, way, data, seed):
    setup = data.draw(
        st.sampled_from([setup for setup in offered_setups() if setup["game"] == name])
    )
    record, rng = finished(seed, **setup).record(), Random(seed)
    game, stop = record.start(), rng.randrange(len(record.moves))
    for number, (actor, move) in enumerate(record.moves):
        if number >= stop and actor != blof.CHANCE:
            break
        game.play(actor, move)
    viewer = rng.randrange(game.seats) if way == "solo" else None
    kinds = ",".join("human" if viewer in (seat, None) else "easy" for seat in range(game.seats))
    if game.actors() and (other := twin(game, viewer, rng)):
        assert seen(other, kinds, way) == seen(game, kinds, way)
