"""A guided game, as a game's `learn.lesson.LESSON` writes it down.

Texts here are untranslated messages, marked with `N_`. In them `{0}` is the name of seat 0.
"""

from typing import NamedTuple


class Cue(NamedTuple):
    """What the coach says once the moves before it in the script are played and shown."""

    words: str
    taps: tuple[str, ...] = ()
    """The intents that the learner must tap, in order. With none, the game waits for Next."""
    spot: str = ""
    """The `id` of the thing on the table that the words are about."""


class Lesson(NamedTuple):
    seats: int
    learner: int
    first: int
    script: tuple[str | Cue, ...]
    """Cues among moves. Moves are lines of a record, with commas between them.

    A seat that may pass does so wherever its next move in the script is not legal.
    """
    coach: str
    """The path of the coach's picture under assets/art."""
    recap: tuple[tuple[str, str], ...]
    """What to remember afterwards: pictures and their sentences."""
    options: tuple[str, ...] = ()
    invitation: str = ""
    """The words of a link to it, unless it is the game's first lesson."""
