"""A match with no screen, and clients that act out events in no time."""

from blof.games import find
from blof.match.match import Match
from blof.match.messages import Command
from blof.match.players import Player
from blof.match.state import MatchState
from blof.match.timers import Timers


class Client:
    def __init__(self, match, *seats, leads=False):
        self.updates, self.connection = [], None
        self.connection = match.join(seats, self.receive, leads)

    def receive(self, update):
        self.updates.append(update)
        if self.connection:
            self.connection.seen(update.decision)

    @property
    def update(self):
        return self.updates[-1]

    def send(self, seat, action, decision=None):
        return self.connection.command(Command(decision or self.update.decision, seat, action))


class Room:
    """Each guest has a client, and the host's has the other people."""

    def __init__(self, game, kinds, **conditions):
        self.time, self.saves, spec = 0.0, [], find(game.name)
        players = [Player(f"P{seat}", kind) for seat, kind in enumerate(kinds.split(","))]
        self.match = match = Match(
            MatchState("room", game, players, 1),
            spec,
            Timers(lambda: self.time),
            lambda state: self.saves.append(len(state.game.record().moves)),
        )
        usual = {
            key: it.usual or next(iter(it.choices)) for key, it in spec.about.preferences.items()
        }
        chosen = usual | conditions.pop("preferences", {})
        match.configure(match.conditions._replace(preferences=chosen, **conditions))
        self.host = Client(match, *match.local, leads=True)
        self.guests = {s: Client(match, s) for s in match.people if s not in match.local}
        match.start()

    def wait(self, seconds):
        end, timers = self.time + seconds, self.match.timers
        while (due := timers.next_in()) is not None and self.time + due <= end:
            self.time += due + 1e-9
            timers.run_next()
        self.time = max(self.time, end)

    def played(self, last=1):
        return [f"{actor} {move}" for actor, move in self.match.state.game.record().moves[-last:]]
