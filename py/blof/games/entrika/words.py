"""The names of Entrika's characters and moves."""

from blof.ui.i18n import N_, _

CHARACTER_NAMES = {
    "businessman": N_("Businessman"),
    "officer": N_("Officer"),
    "journalist": N_("Journalist"),
    "politician": N_("Politician"),
    "activist": N_("Activist"),
}
ACTION_NAMES = {
    "local": N_("Local Support"),
    "international": N_("International Support"),
    "intrigue": N_("Intrigue"),
    "holding": N_("Holding Support"),
    "pressure": N_("Pressure"),
    "manipulate": N_("Manipulation"),
    "network": N_("Networking"),
}
EFFECTS = {
    "local": N_("Take 1 gold."),
    "international": N_("Take 2 gold."),
    "intrigue": N_("Pay 7 gold. Your target loses a supporter."),
    "holding": N_("Take 3 gold."),
    "pressure": N_("Pay 3 gold. Your target loses a supporter."),
    "manipulate": N_("Take 2 gold from your target."),
    "network": N_("Draw two cards, then return any two."),
}
DEEDS = {
    "businessman": N_("Takes 3 gold, blocks International Support"),
    "officer": N_("Pays 3 to remove a supporter"),
    "journalist": N_("Steals 2 gold, blocks stealing"),
    "politician": N_("Swaps cards, blocks stealing"),
    "activist": N_("Blocks Pressure"),
}


def character_name(character: str) -> str:
    return _(CHARACTER_NAMES[character])


def action_name(verb: str) -> str:
    return _(ACTION_NAMES[verb])
