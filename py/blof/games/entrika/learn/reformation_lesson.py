"""A short guided game with the Inspector and the factions, for those who know the base game."""

from blof.ui.i18n import N_
from blof.ui.lesson import Cue, Lesson

SCRIPT = (
    "* draw inspector, * draw officer, * draw businessman, * draw activist",
    "* draw journalist, * draw journalist",
    Cue(
        N_(
            "Everyone wears a side's badge. You and {2} are Civil, and {1} is Military. You may "
            "harm only the other side."
        ),
        spot="plate-0",
    ),
    Cue(
        N_("The Inspector is new, too. Make an Inspection. Your ally cannot be its target."),
        ("move examine", "aim 1"),
    ),
    "0 examine 1, 1 pass, 2 pass, 1 show businessman",
    Cue(
        N_(
            "{1} shows you a Businessman. You could force a swap, but it pays to know a card: "
            "hand it back."
        ),
        ("verdict pass",),
    ),
    "0 pass, 1 convert 2",
    Cue(
        N_("{1} paid 2 gold into the slush fund, and {2} changed sides. Now both are after you!"),
        spot="plate-2",
    ),
    "2 local",
    Cue(
        N_("For 1 gold you could change sides yourself. Pay 2 instead, and win {2} back."),
        ("move convert", "aim 2"),
    ),
    "0 convert 2, 1 embezzle",
    Cue(
        N_(
            "To take the fund, {1} claims to have no Businessman. But you have seen one, and the "
            "seat still shows it. Challenge!"
        ),
        ("object 0 challenge",),
    ),
    "0 challenge, 1 lose activist, 2 local",
    Cue(
        N_("The fund still holds 4 gold, and you really have no Businessman. Take it."),
        ("move embezzle",),
    ),
    "0 embezzle, 1 pass, 2 pass",
    Cue(
        N_("Well done. Sides do not last: in the end there is still only one winner."),
        spot="plate-0",
    ),
)

LESSON = Lesson(
    seats=3,
    learner=0,
    first=0,
    script=SCRIPT,
    coach="entrika/examine",
    recap=(
        ("entrika/examine", N_("An Inspection shows you a card, and you may force a swap.")),
        ("entrika/military", N_("Harm only the other side, until everyone is on one.")),
        ("entrika/convert", N_("Changing sides costs 1 gold for yourself, and 2 for another.")),
        ("entrika/embezzle", N_("Claim to have no Businessman, and the slush fund is yours.")),
    ),
    options=("inspector", "factions"),
    invitation=N_("Learn Reformation"),
)
