"""The pages beside the game: the powers' briefing, the reference card and the final count."""

from blof.games.guns import words
from blof.games.guns.scoring import DIAMOND_BONUS, GALLERY, Fortune
from blof.games.guns.table.board import wounds
from blof.games.guns.table.draft import GunsScene
from blof.games.guns.view import GunsView
from blof.ui.i18n import _
from blof.ui.layout import Box, placed
from blof.ui.markup import Child, Markup, flags, h
from blof.ui.widgets import art, name_tag, play_button


def briefing(scene: GunsScene, box: Box, tools: Markup) -> Markup:
    """Who has which power, before the first round."""
    return placed(
        "section.briefing",
        box,
        h(".tools", tools),
        h("h2", _("Meet the gang")),
        _powers(scene),
        play_button(".choice.go", "begin", _("Let's go")),
        id="briefing",
    )


def _powers(scene: GunsScene) -> Markup:
    rows = (
        h(
            "li",
            h(".pair", art(f"guns/gangster-{seat}", ".portrait"), art(f"guns/power-{power}")),
            h(
                "p",
                h("b", words.power(power)),
                " ",
                name_tag(scene.names[seat]),
                h("span.text", _(words.POWERS[power].text)),
            ),
            cls=f"seat-{seat} {flags(dead=seat not in scene.view.living)}",
        )
        for seat, power in enumerate(scene.view.powers)
        if power
    )
    return h("ul.gang", rows)


def reference(scene: GunsScene) -> Markup:
    view = scene.view

    def entry(picture: str, text: str) -> Markup:
        return h("li", art(f"guns/{picture}"), h("p", text))

    bonus = _("Diamonds count as marked. Whoever alone has the most diamond cards adds {dollars}.")
    gallery = (
        h("li", h("b", count), words.brief_dollars(worth))
        for count, worth in enumerate(GALLERY[1:], 1)
    )
    discards = _("Discards: {bangs} Bang and {clicks} Click face up, {hidden} face down.")
    return h(
        ".guns.guns-reference",
        any(view.powers) and (h("h3", _("Powers")), _powers(scene)),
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
        h(
            "p",
            discards.format(bangs=view.face_up[0], clicks=view.face_up[1], hidden=view.face_down),
        ),
    )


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
            art(f"guns/gangster-{seat}", ".portrait"),
            h(".about", name_tag(scene.names[seat]), wounds(view, seat)),
            _count(fortunes[seat]) if seat in view.living else None,
            h("b.total", words.dollars(fortunes[seat].total) if seat in view.living else _("Dead")),
            cls=f"seat-{seat} {flags(won=seat in view.winners, dead=seat not in view.living)}",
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
