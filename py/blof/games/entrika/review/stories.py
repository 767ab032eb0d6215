"""What each seat has said and left unsaid about the cards that it holds now."""

from dataclasses import dataclass, field

from blof.games.entrika.cards import NO_BUSINESSMAN
from blof.games.entrika.view import EntrikaView


@dataclass
class Story:
    """The sets go back to the seat's last draw."""

    claimed: set[str] = field(default_factory=set)
    conceded: set[str] = field(default_factory=set)
    declined: set[str] = field(default_factory=set)
    """The characters with which it could have blocked a move aimed at it, and did not."""
    caught: int = 0
    """How many challenged claims it has given up in the whole game."""


def stories(view: EntrikaView) -> list[Story]:
    told = [Story() for _seat in range(view.seats)]
    blockers: tuple[str, ...] = ()
    for event in view.events:
        story = told[event.seat]
        if event.kind == "move":
            action = view.rules.action(event.what)
            blockers = action.blockers if action.aimed else ()
            story.claimed |= {action.claims} - {"", NO_BUSINESSMAN}
        elif event.kind == "block":
            story.claimed.add(event.what)
        elif (event.kind, event.what) == ("pass", "block"):
            story.declined.update(blockers)
        elif event.kind == "concede":
            story.claimed.discard(event.what)
            story.conceded.add(event.what)
            story.caught += 1
        elif event.kind == "lose":
            story.claimed.discard(event.what)
        elif event.kind == "draw":
            told[event.seat] = Story(caught=story.caught)
    return told
