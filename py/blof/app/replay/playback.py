"""Moving through a past game: playing, stepping and seeking."""

from collections import deque
from collections.abc import Callable
from typing import Any

from blof.app.replay.recorded import RecordedGame
from blof.app.replay.timeline import after
from blof.core.game import Game, View, unfold
from blof.match.timers import Timers

REST_SECONDS = 0.6
"""Between two steps, in place of the time that people took to think."""


class Playback:
    def __init__(
        self,
        past: RecordedGame,
        timers: Timers,
        pace: Callable[[], float],
        sound: Callable[[str], None],
    ) -> None:
        self._past, self._timers, self._pace, self._sound = past, timers, pace, sound
        self._frames: deque[Game[Any]] = deque()
        self._frame: Game[Any] | None = None
        self._views: dict[int | None, View] = {}
        self.playing = False
        self.moment = 0
        """Where the step being acted out will end."""
        self.game = past.timeline.game_at(0)

    @property
    def showing(self) -> bool:
        return self._frame is not None

    @property
    def at_end(self) -> bool:
        return self.moment == self._past.timeline.end

    def view(self, seat: int | None) -> View:
        if seat not in self._views:
            self._views[seat] = (self._frame or self.game).view(seat)
        return self._views[seat]

    def seek(self, moment: int) -> None:
        self.pause()
        if moment != self.moment:
            self.moment, self.game = moment, self._past.timeline.game_at(moment)

    def play(self) -> None:
        if self.at_end:
            self.seek(self._past.timeline.marks[0])
        self.playing = True
        if not self.showing:
            self._advance()

    def pause(self) -> None:
        """Stop, at the end of the step under way."""
        self.playing = False
        self._timers.cancel("beat")
        self._frames.clear()
        self._frame, self._views = None, {}

    def step(self) -> None:
        self.pause()
        self._advance()

    def _advance(self) -> None:
        start, self.moment = self.moment, after(self._past.timeline.stops, self.moment)
        for actor, move in self._past.record.moves[start : self.moment]:
            self._frames += unfold(self.game, actor, move)
        self._act_out()

    def _act_out(self) -> None:
        while self._frames:
            self._frame, self._views = self._frames.popleft(), {}
            beat = self._past.table.replayed_beat(self.view(None))
            self._sound(beat.sound)
            if beat.seconds:
                self._timers.set("beat", beat.seconds * self._pace(), self._act_out)
                return
        self._frame, self._views = None, {}
        self.playing &= not self.at_end
        if self.playing:
            self._timers.set("beat", REST_SECONDS * self._pace(), self._advance)
