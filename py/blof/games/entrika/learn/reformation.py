"""The rulebook's chapters on Reformation, Coup's expansion."""

from blof.games.entrika.cards import rule_set
from blof.games.entrika.learn.entries import character_entry, move_entry, other_name, picture
from blof.games.entrika.words import SIDE_NAMES
from blof.ui.i18n import N_, _
from blof.ui.markup import Child, h
from blof.ui.rulebook import Chapter, entries, entry, lead, passage, ruling
from blof.ui.widgets import icon, link

RULES = rule_set(4, ("inspector", "factions"))
FUND = N_("Slush fund")


def chapters() -> list[Chapter]:
    return [
        Chapter("inspector", _("The Inspector"), "entrika/inspector", _inspector()),
        Chapter("factions", _("Factions"), "entrika/military", _factions()),
    ]


def _lesson() -> Child:
    route = "learn/entrika/reformation"
    return h(".actions", link(".button.main", route, icon("hint"), _("Learn Reformation")))


def _inspector() -> Child:
    return (
        lead(
            _(
                "The Inspector comes from Reformation, the expansion of Coup. Switch it on at "
                "set-up, and it takes the Politician's place everywhere, even in the duel."
            )
        ),
        _lesson(),
        entries(
            character_entry(
                "inspector", RULES, _("Sees less of the deck, but gets a look at a rival's hand.")
            ),
            move_entry("network", RULES, _("You may return the card that you just drew.")),
            move_entry("examine", RULES, _("It is free, and cannot be blocked.")),
        ),
        passage(
            _("How an Inspection goes"),
            _(
                "If your claim stands and the target is still in, the target chooses one of "
                "their face-down cards, and shows it to you alone."
            ),
            _(
                "Hand it back, or force a swap. In a swap the target first draws a new card, and "
                "only then does the shown one go into the deck."
            ),
            ruling(_("Everyone learns whether the card was swapped. You do not see the new one.")),
            _(
                "A card that you handed back stays noted with your own, until its owner draws a "
                "card or loses it."
            ),
        ),
        passage(
            _("The names"),
            _("We know of no Turkish edition of Reformation, so its Turkish names are our own."),
        ),
    )


def _factions() -> Child:
    marks = {"civil": _("Wears the round badge."), "military": _("Wears the pointed badge.")}
    return (
        lead(
            _(
                "With Reformation's factions, everyone is on one of two sides and may harm only "
                "the other. There is still just one winner."
            )
        ),
        _lesson(),
        entries(
            (
                entry(picture(side), _(name), other_name(name), marks[side])
                for side, name in SIDE_NAMES.items()
            ),
            entry(
                picture("fund"),
                _(FUND),
                other_name(FUND),
                _("It starts empty, and collects what is paid to change sides."),
            ),
        ),
        passage(
            _("Who is on which side"),
            _("The first player is Civil, and the sides alternate clockwise from there."),
            ruling(_("The two sides are alike, so the first player is not asked to choose.")),
        ),
        passage(
            _("Whom you may harm"),
            _(
                "You may not aim Intrigue, Pressure, Manipulation or Inspection at your own side, "
                "nor block its International Support. Anyone may still challenge anyone."
            ),
            _(
                "While everyone is on one side, these limits are off. They are back as soon as "
                "someone changes sides."
            ),
            ruling(
                _("Only players who are still in count. A target is judged when the move is made.")
            ),
        ),
        entries(
            move_entry("defect", RULES),
            move_entry("convert", RULES),
            move_entry(
                "embezzle",
                RULES,
                _("You claim that none of your face-down cards is a Businessman."),
                _("The fund must hold some gold, which moves only after any challenge."),
            ),
        ),
        passage(
            _("When Embezzlement is challenged"),
            _(
                "If you hold no Businessman, you may show all your face-down cards. They are "
                "shuffled into the deck and you draw as many. The challenger loses a supporter, "
                "and you take the fund."
            ),
            _(
                "Otherwise you give up a supporter of your choice, and the fund stays. You may "
                "choose this even when you told the truth."
            ),
        ),
    )
