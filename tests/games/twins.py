"""Twins: legal games that differ only in what one seat cannot know.

Each game has a `knowledge` module here, which says from the rules, and never from a view:

    check_pieces(game)                     asserts that nothing was lost or made
    is_hidden(before, actor, seat, now)    whether `seat` is still unaware of the actor's move
    shown(game)                            what the rules have shown beyond the moves themselves
"""

from importlib import import_module


def knowledge(game):
    return import_module(f"games.{game.name}.knowledge")


def twin(game, seat, rng, tries=12):
    """The game with other secrets, which `seat` (None: an onlooker) must not tell from it.

    Returns None when no such game is found, as when nothing is hidden yet.
    """
    rules = knowledge(game)
    moves = game.record().moves
    forks = {}
    replay = game.record().start()
    for index, (actor, move) in enumerate(moves):
        if actor != seat and rules.is_hidden(replay, actor, seat, game):
            forks[index] = replay.copy()
        replay.play(actor, move)
    # The latest secrets are the likeliest to be secret still.
    open_ones = [index for index, fork in forks.items() if len(fork.moves(moves[index][0])) > 1]
    recent = open_ones[-tries:]
    for index in rng.sample(recent, len(recent)):
        other = _play_otherwise(forks, index, moves, rng)
        if other and rules.shown(other) == rules.shown(game):
            return other
    return None


def _play_otherwise(forks, start, moves, rng):
    """Change one hidden move, and later hidden ones only where they must change."""
    other = forks[start].copy()
    for index, (actor, move) in enumerate(moves[start:], start):
        legal = other.moves(actor)
        if index != start and move in legal:
            other.play(actor, move)
        elif index in forks and legal:
            other.play(actor, rng.choice([choice for choice in legal if choice != move]))
        else:
            return None
    return other
