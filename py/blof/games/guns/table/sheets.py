"""The pages beside the game: the powers' briefing, the reference card and the final count."""

from blof.games.guns import words
from blof.games.guns.cards import BULLETS, LOOT
from blof.games.guns.scoring import DIAMOND_BONUS, GALLERY, Fortune
from blof.games.guns.table import controls, prompts, spent
from blof.games.guns.table.board import face, wounds
from blof.games.guns.table.draft import GunsScene
from blof.games.guns.view import GunsView
from blof.ui.i18n import N_, _
from blof.ui.layout import Box, placed
from blof.ui.markup import Child, Markup, flags, h
from blof.ui.names import fitted
from blof.ui.widgets import art, name_tag

WAYS = {
    "covered": N_("Aims and ducks are chosen in secret, and shown on “three”."),
    "quick": N_("Quick draw: aims and ducks are tapped on “three” itself."),
    "real": N_("You point and duck for real on “three”, and then tell the tablet."),
    "body": N_("Aims are chosen in secret. You duck for real on “three”."),
}


def briefing(scene: GunsScene, box: Box, tools: Markup) -> Markup:
    """Who has which power, before the first round."""
    unread = any(scene.may(seat, "begin") for seat in scene.sitting.seats)
    onward = controls.choice("begin", None, _("Let's go"), cls="go")
    waiting = h("p", prompts.waiting_for(scene, scene.prompt.unbriefed))
    return placed(
        "section.briefing",
        box,
        h(".tools", tools),
        h("h2", _("Meet the gang")),
        _powers(scene),
        h(".onward", _hold(scene), onward if unread else waiting),
        scene.clock and controls.fuse(scene.clock, -1),
        id="briefing",
    )


def _hold(scene: GunsScene) -> Child:
    """How a person who is the Dictator gets a word in. Alone, they are simply asked."""
    powers, people = scene.view.powers, scene.people
    seat = powers.index("dictator") if "dictator" in powers else None
    if seat is None or seat not in people or len(people) == 1:
        return None
    text = _("{name}: to ban a pick, tap Hold before it or just after.")
    return h(
        "p.holding", art("guns/power-dictator"), text.format(name=fitted(scene.names, 7)[seat])
    )


def _powers(scene: GunsScene) -> Markup:
    names = fitted(scene.names, 9)
    rows = (
        h(
            "li",
            h(".pair", face(player, seat), art(f"guns/power-{power}")),
            h(
                "p",
                h("b", words.power(power)),
                " ",
                h("bdi.short", names[seat]),
                h("span.text", _(words.POWERS[power].text)),
            ),
            cls=f"{player.tint(seat)} {flags(dead=seat not in scene.view.living)}",
        )
        for seat, (player, power) in enumerate(zip(scene.players, scene.view.powers, strict=True))
        if power
    )
    return h("ul.gang", rows)


def reference(scene: GunsScene) -> Markup:
    view, remembers = scene.view, scene.preferences.get("marks") != "off"

    def entry(picture: str, text: str) -> Markup:
        return h("li", art(f"guns/{picture}"), h("p", text))

    bonus = _(
        "Diamonds count as marked. Whoever alone has the most diamond cards at the end adds "
        "{dollars}; until then, that bonus can be lost."
    )
    gallery = (
        h("li", h("b", count), words.tag_dollars(worth))
        for count, worth in enumerate(GALLERY[1:], 1)
    )
    discards = _("Discards: {bangs} Bang and {clicks} Click face up, {hidden} face down.")
    discards = discards.format(bangs=view.face_up[0], clicks=view.face_up[1], hidden=view.face_down)
    return h(
        ".guns.guns-reference",
        any(view.powers) and (h("h3", _("Powers")), _powers(scene), _hold(scene)),
        h("h3", _("A round")),
        h("ol.order", (h("li", h("b", _(s.name), ". "), _(s.text)) for s in words.STAGES)),
        h("h3", _("Loot")),
        h(
            "ul.legend",
            entry("bill20", _("After eight rounds, the richest gangster alive wins.")),
            entry("diamond5", bonus.format(dollars=words.dollars(DIAMOND_BONUS))),
            entry(
                "clip", _("A clip swaps one of your bullets for a discarded Bang, if there is one.")
            ),
            entry("kit", _("A first-aid kit heals all your wounds.")),
            entry("desk", _("The desk makes you Godfather from the next round.")),
            entry("painting", _("Paintings are worth more together:")),
        ),
        h("ol.gallery", gallery),
        h("h3", _("Cards in play")),
        _cards(view, remembers),
        remembers and (h("h3", _("Spent bullets")), spent.legend(), h("p", discards)),
        h("h3", _("This game")),
        h("ul.options", (h("li", option) for option in _options(scene))),
    )


def _cards(view: GunsView, remembers: bool) -> Child:
    undealt = dict(zip(LOOT, view.undealt, strict=True))
    cards = (
        h(
            "li",
            art(f"guns/{card}", alt=words.share(card)),
            f"{undealt[card]}/{LOOT[card]}" if remembers else f"×{LOOT[card]}",
        )
        for card in words.SHARES
        if card in LOOT
    )
    hand = ", ".join(f"{words.bullet(bullet)} ×{count}" for bullet, count in BULLETS.items())
    return (
        h("p", _("Everyone starts with: {bullets}.").format(bullets=hand)),
        h("p", _("Loot still to be dealt, out of all:") if remembers else _("Loot in the deck:")),
        h("ul.gallery.deck", cards),
    )


def _options(scene: GunsScene) -> list[str]:
    shown = scene.prompt.totals and scene.preferences.get("totals") != "hidden"
    return [
        _("With powers.") if any(scene.view.powers) else _("Without powers."),
        _(WAYS[scene.prompt.way]),
        _("Running totals are shown.") if shown else _("Running totals are hidden."),
    ]


def outcome(scene: GunsScene) -> Markup:
    view = scene.view
    fortunes = view.fortunes
    ranked = sorted(
        range(view.seats),
        key=lambda seat: (seat not in view.living, -fortunes[seat].total, -view.wounds[seat]),
    )
    rows = (
        h(
            "li",
            face(scene.players[seat], seat),
            h(".about", name_tag(scene.names[seat]), wounds(view, seat)),
            _count(fortunes[seat]) if seat in view.living else None,
            h("b.total", words.dollars(fortunes[seat].total) if seat in view.living else _("Dead")),
            cls=f"{scene.players[seat].tint(seat)} "
            + flags(won=seat in view.winners, dead=seat not in view.living),
            css={"rank": rank},
        )
        for rank, seat in enumerate(ranked)
    )
    verdict = _verdict(view)
    return h(".fortunes", verdict and h("p.verdict", verdict), h("ol", rows))


def _count(fortune: Fortune) -> Markup:
    def source(picture: str, label: str, amount: int, cards: int = 0) -> Child:
        name = f"{label} ×{cards}" if cards else label
        sums = h("span", h("small", name), " ", words.brief_dollars(amount))
        return h("span.source", art(f"guns/{picture}"), sums, cls=flags(nothing=not amount))

    return h(
        ".sources",
        source("bill20", _("Bills"), fortune.bills),
        source("diamond5", _("Diamonds"), fortune.diamonds, fortune.diamond_cards),
        source("diamond10", _("Bonus"), fortune.bonus),
        source("painting", _("Paintings"), fortune.paintings, fortune.painting_cards),
    )


def _verdict(view: GunsView) -> str:
    """Why the winner won, when the dollars alone do not say."""
    if len(view.living) < 2:
        return _("The last one alive wins.") if view.living else _("Nobody is left alive.")
    if len(view.winners) > 1:
        return _("Level on dollars and on wounds: they share the win.")
    totals = [view.fortunes[seat].total for seat in view.living]
    return _("Level on dollars: more wounds win.") if totals.count(max(totals)) > 1 else ""
