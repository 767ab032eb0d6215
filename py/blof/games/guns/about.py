"""Ca$h 'n Guns on the home and set-up screens."""

from blof.games.guns.cards import SEATS
from blof.games.guns.words import POWERS
from blof.ui.about import About, Deal, Preference, Variant
from blof.ui.i18n import N_

ABOUT = About(
    title="Ca$h 'n Guns",
    blurb=N_("Point a gun at your friends, guess whose is loaded, and split the loot."),
    credit=N_(
        "Ca$h 'n Guns, second edition. Design: Ludovic Maublanc. Publisher: Repos Production."
    ),
    seats=SEATS,
    usual_seats=5,
    variants={"powers": Variant(N_("Powers"), N_("Each gangster gets one of sixteen powers."))},
    preferences={
        "draw": Preference(
            N_("Aim and duck"),
            {"covered": N_("Under cover"), "quick": N_("Quick draw")},
            ("table",),
            notes={
                "covered": N_("Everyone chooses under a cupped hand, and “three” shows it all."),
                "quick": N_("Everyone taps on “three” itself. Too slow, and you aim at nobody."),
            },
        ),
        "moment": Preference(
            N_("Time for a quick draw"),
            {"1": N_("1 s"), "1.5": N_("1.5 s"), "3": N_("3 s")},
            ("table",),
            usual="1.5",
            needs=("draw", "quick"),
        ),
        "courage": Preference(
            N_("Ducking"),
            {"body": N_("For real"), "lap": N_("In secret")},
            ("pass",),
            notes={
                "body": N_("On “three” people really duck, and one of them taps who did."),
                "lap": N_("The device goes round a second time."),
            },
        ),
        "totals": Preference(
            N_("Running totals"),
            {"shown": N_("Shown"), "hidden": N_("Hidden")},
            ("solo", "table", "pass", "watch"),
        ),
    },
    deal=Deal(
        "powers",
        "power",
        N_("Choose the powers"),
        {key: power.name for key, power in POWERS.items()},
    ),
    portrait="guns/gangster-{seat}",
)
