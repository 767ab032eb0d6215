"""Intents: what a control asks for, as words."""

from collections.abc import Callable


class Controller:
    """Handles the intent `verb a b` in its method `on_verb(a, b)`.

    A field's value comes as one more argument, whole.
    """

    def handler(self, verb: str) -> Callable[..., None] | None:
        return getattr(self, f"on_{verb}", None)

    def key(self, key: str) -> bool:
        """Handle a key (`KeyboardEvent.key`, `SwipeLeft` or `SwipeRight`); say if it was used."""
        return False
