"""100,000 random games of each."""

from random import Random

import pytest

import blof
from blof.games import RULES
from games.twins import knowledge, twin
from playing import finished, setups

BATCHES, GAMES = 20, 5000
CLOSE_LOOK_EVERY = 50


def look_closely(ended, rng):
    record = ended.record()
    assert blof.read_link(record.to_link()) == record
    game = record.start()
    for actor, move in record.moves[: rng.randrange(len(record.moves))]:
        game.play(actor, move)
        knowledge(game).check_pieces(game)
    seat = rng.choice([None, *range(game.seats)])
    if other := twin(game, seat, rng):
        assert other.view(seat) == game.view(seat)


@pytest.mark.parametrize("batch", range(BATCHES))
@pytest.mark.parametrize("name", RULES)
def test_random_games_end_whole_and_keep_their_secrets(name, batch):
    ways = [setup for setup in setups() if setup["game"] == name]
    rng = Random(batch)
    for seed in range(batch * GAMES, (batch + 1) * GAMES):
        setup = rng.choice(ways)
        game = finished(seed, **setup, first=rng.randrange(setup["seats"]))
        assert game.view(None).step == "over", seed
        knowledge(game).check_pieces(game)
        if seed % CLOSE_LOOK_EVERY == 0:
            look_closely(game, rng)
