"""The sixteen powers in full: what `words.POWERS` leaves out, and the rulings on each."""

from blof.games.guns.words import POWERS
from blof.ui.i18n import N_, _
from blof.ui.markup import Child, Markup
from blof.ui.rulebook import entries, entry, lead, ruling
from blof.ui.widgets import art

DETAILS = {
    "cunning": N_("This comes after the Kid has aimed."),
    "cute": N_("There must be one on the table."),
    "dictator": N_(
        "Once a split, after the pick is named. The ban covers both of the Greedy's "
        "cards, and cannot stop the Cute or the Stealthy."
    ),
    "hustler": N_("This comes before the loot is dealt."),
    "lucky": N_("He then shares as if unhurt."),
    "professional": N_("The Professional must be standing, with that Bang loaded."),
    "smart": N_("Discarding one from the hand takes the loaded one back."),
    "stealthy": N_("There must be one on the table."),
}
RULINGS = {
    "collector": N_("The extra painting cannot be stolen. Eleven are worth the same as ten."),
    "cunning": N_(
        "The old bullet returns to the hand, and nobody sees whether it changed. Not in round 8."
    ),
    "cute": N_("The bill comes on top of the usual picks."),
    "dictator": N_(
        "The whole pick is cancelled, and that type is barred for this one pick. A "
        "picker with nothing else to take misses the pick but stays in the split. A "
        "banned pick does not use up the Greedy's or the Junk Dealer's power."
    ),
    "friend": N_(
        "It works like a second clip, so another Bang must be in the discards. The "
        "Good Friend need not be sharing."
    ),
    "greedy": N_(
        "The desk cannot be one of the two, but taking it counts as the first share. "
        "The cards act one after the other."
    ),
    "hustler": N_(
        "The bullet given back is not the one just drawn. Only the two players see either card."
    ),
    "junk": N_(
        "The scrapped card does nothing, and joins the undealt loot after the draw. "
        "The new one acts as if picked, and cannot be banned, though the scrapping "
        "can. Not the desk, and not in round 8."
    ),
    "kid": N_("The Kid is never late, and can still be ordered by the Godfather."),
    "professional": N_(
        "The stolen card is random and shown to all, and the Bang is discarded face "
        "up. It works even if the Professional is then shot."
    ),
    "smart": N_(
        "It works even if the Smart ducked too, and nobody sees which bullet went. Not in round 8."
    ),
    "stealthy": N_("The bill is taken before the Professional robs."),
    "vulture": N_(
        "The cards are random, shown to all, and always taken. The Vulture must survive the round."
    ),
}


def chapter() -> Child:
    return (
        lead(
            _(
                "Powers are optional. Each gangster gets a different one, face up, for the "
                "whole game."
            )
        ),
        ruling(
            _(
                "A power dies with its owner. “Ducking” always means choosing to duck, never "
                "being shot."
            )
        ),
        entries(map(_explained, POWERS)),
    )


def _explained(key: str) -> Markup:
    name, text = POWERS[key]
    return entry(
        art(f"guns/power-{key}"),
        _(name),
        "" if _(name) == name else name,
        f"{_(text)} {_(DETAILS.get(key, ''))}",
        key in RULINGS and ruling(_(RULINGS[key])),
    )
