"""Things to do later, on a clock that can be stopped."""

from collections.abc import Callable
from itertools import count


class Timers:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._waiting: dict[str, tuple[float, Callable[[], None]]] = {}
        self._serial = count()
        self._stopped_at: float | None = None

    def set(self, key: str, seconds: float, then: Callable[[], None]) -> None:
        """Call `then` in a while, in place of what was waiting under `key`."""
        start = self._now() if self._stopped_at is None else self._stopped_at
        self._waiting.pop(key, None)
        self._waiting[key] = (start + seconds, then)

    def add(self, group: str, seconds: float, then: Callable[[], None]) -> None:
        """Call `then` in a while, beside the others of its group."""
        self.set(f"{group}#{next(self._serial)}", seconds, then)

    def cancel(self, name: str) -> None:
        """Drop one key, or a whole group."""
        self._waiting = {k: v for k, v in self._waiting.items() if k.partition("#")[0] != name}

    def clear(self) -> None:
        self._waiting.clear()

    def hold(self, held: bool) -> None:
        """Stop the clock, or let it go on from where it stopped."""
        if held and self._stopped_at is None:
            self._stopped_at = self._now()
        elif not held and self._stopped_at is not None:
            lost = self._now() - self._stopped_at
            self._waiting = {k: (due + lost, then) for k, (due, then) in self._waiting.items()}
            self._stopped_at = None

    def next_in(self) -> float | None:
        """Seconds until something is due, if anything will be."""
        if self._stopped_at is not None or not self._waiting:
            return None
        return max(0, min(due for due, _then in self._waiting.values()) - self._now())

    def run_next(self) -> bool:
        """Run the first thing that is due, and say if there was one."""
        if self.next_in() != 0:
            return False
        first = min(self._waiting, key=lambda key: self._waiting[key][0])
        self._waiting.pop(first)[1]()
        return True
