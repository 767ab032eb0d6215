"""The controls in a piece of markup: all that a tap can be meant for."""

from functools import lru_cache
from typing import NamedTuple

from blof.ui.markup import Markup, attributes_of


class Control(NamedTuple):
    intent: str
    enabled: bool
    plays: bool
    """Whether it carries the game forward."""
    guarded: bool
    """Whether it is deaf for a moment after it appears."""
    repeats: bool
    """Whether it is meant to be used in quick succession, or on the instant."""


def controls_in(markup: Markup) -> tuple[Control, ...]:
    """Those that are not inert. Each piece keeps its list, so a region is searched only once."""
    found = markup.controls
    if found is None:
        found = ()
        if (
            ' data-do="' in markup or ' data-field="' in markup
        ) and ' inert=""' not in markup.opening:
            if own := control_of(markup.opening):
                found = (own,)
            for part in markup.parts:
                if type(part) is Markup:
                    found += controls_in(part) if part.controls is None else part.controls
        markup.controls = found
    return found


@lru_cache(maxsize=512)
def control_of(opening: str) -> Control | None:
    """The control that an opening tag starts, if any."""
    if " data-do=" not in opening and " data-field=" not in opening:
        return None
    it = attributes_of(opening)
    repeats = "data-field" in it or "data-repeats" in it or it.get("data-play") == "now"
    intent = it.get("data-do") or it.get("data-field", "")
    plays = "data-play" in it
    return Control(intent, "disabled" not in it, plays, plays or "data-guarded" in it, repeats)
