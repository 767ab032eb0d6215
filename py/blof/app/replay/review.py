"""The coach's page: what one seat lost and how, its costliest decisions, and its best."""

from collections.abc import Sequence

from blof.app.parts.advice import choice, said, waiting
from blof.app.replay.controls import stamp
from blof.app.replay.marks import VERDICTS
from blof.app.replay.pages import GamePage
from blof.app.replay.play_on import try_again
from blof.app.replay.watching import Watching
from blof.match.players import HUMAN
from blof.review.analyst import Reason
from blof.review.search import FAULTS, Episode, Remark, Review
from blof.ui.faces import token
from blof.ui.i18n import _, ngettext, pgettext
from blof.ui.intents import do
from blof.ui.markup import Child, Markup, h
from blof.ui.widgets import art, button, icon, name_tag

MOST_MISTAKES = 3
"""Besides those in the account. The rest are on the timeline."""


class ReviewPage(GamePage):
    name = "review"

    def __init__(self, viewer: Watching) -> None:
        super().__init__(viewer)
        players = self.past.players
        left = {it.seat for it in self.past.lineup.handovers if it.old.is_person}
        people = [seat for seat, player in enumerate(players) if player.is_person or seat in left]
        self.offered = people or list(range(len(players)))
        self.seat = min(self.offered, key=lambda seat: players[seat].kind != HUMAN)

    @property
    def flag(self) -> str:
        return f"coach={self.seat}"

    @property
    def review(self) -> Review:
        return self.past.review(self.seat)

    def title(self) -> str:
        return pgettext("after a game", "Coach")

    def enter(self) -> None:
        self.timers.set("review", 0.05, self._advance)  # The page is seen before the work starts.

    def body(self) -> Child:
        review = self.review
        if not review.done:
            wait = waiting(review, _("Going over your decisions…"))
            return self._seats(), h("section.panel.review-wait", wait)
        told = [episode.remark for episode in review.account]
        mistakes = [it for it in review.mistakes if it not in told][:MOST_MISTAKES]
        others = [*mistakes, *(it for it in [review.best] if it and it not in told)]
        account = _("How it was lost") if review.lost else _("Setbacks on the way")
        note = _(
            "Each decision is judged on what you knew then, not on how it turned out. The chances "
            "are estimates against the rivals who were there, with the hard bot in place of any "
            "whose way of playing is unknown."
        )
        doubtful = any(it.grade == "doubtful" for it in review.mistakes)
        caveat = doubtful and _("A doubtful one is a close call, and the coach may be wrong.")
        # What there is to learn comes before an account with no clear mistake.
        clear = any(it.grade == "mistake" for it in mistakes)
        lead = clear and not any(it and it.grade == "mistake" for it in told)
        title = _("Other decisions") if told and not lead else _("Decisions")
        sections = [
            bool(told) and (h("h2", account), map(self._episode, review.account)),
            bool(others) and (h("h2", title), map(self._card, others)),
        ]
        return (
            self._seats(),
            h("p.review-summary", self._summary(), role="status"),
            reversed(sections) if lead else sections,
            h("p.note", note, " ", caveat),
        )

    def on_seat(self, seat: int) -> None:
        self.seat, self.left_by = seat, None
        self.app.device.page.set_route(self.viewer.route(self.flag), replace=True)
        self.enter()

    def on_watch(self, moment: int) -> None:
        self.watch(moment, str(self.seat))

    def on_retry(self, moment: int) -> None:
        try_again(self.app, self.past, moment, self.seat, self.viewer.origin.game_id)

    def _advance(self) -> None:
        if not self.review.done:
            self.review.advance()
            self.timers.set("review", 0, self._advance)

    def _seats(self) -> Child:
        players = self.past.players
        chips = [
            button(
                "",
                do(self.on_seat, seat),
                token(players[seat], seat),
                name_tag(players[seat].name),
                aria_pressed=seat == self.seat,
            )
            for seat in sorted({*self.offered, self.seat})
        ]
        return len(chips) > 1 and h(".review-seats", chips, role="group", aria_label=_("Who"))

    def _summary(self) -> str:
        made, found = len(self.review.marks), len(self.review.mistakes)
        if not made:
            return _("You had no decision to make.")
        marked = ngettext(
            "Your {count} decision is marked on the replay's timeline.",
            "Your {count} decisions are marked on the replay's timeline.",
            made,
        )
        faults = ngettext(
            "The coach finds a better move for {count} decision.",
            "The coach finds a better move for {count} decisions.",
            found,
        )
        verdict = faults.format(count=found) if found else _("The coach finds no clear mistake.")
        return f"{verdict} {marked.format(count=made)}"

    def _episode(self, episode: Episode) -> Markup:
        past, (chapter, facts, remark, rates) = self.past, episode
        timeline = past.timeline
        moment = timeline.chapter_start(chapter) if chapter else timeline.end
        place = past.chapter_name(chapter) if chapter else past.moment_name(moment)
        story = said(facts, past.spec.review_words, past.names_at(moment + 1))
        if remark is None:
            header = h("header", h("h3", place))
            return h("section.panel.remark", header, h("p.outcome", story), self._actions(moment))
        later = timeline.chapter_at(remark.moment) != chapter
        return self._card(remark, h("p.outcome", later and (h("b", place), " "), story), rates)

    def _card(self, remark: Remark, outcome: Child = None, rates: Sequence[Reason] = ()) -> Markup:
        words, view, moment = self.past.spec.review_words, remark.view, remark.moment
        names, faulty = self.past.names_at(moment + 1), remark.grade in FAULTS
        chances = remark.estimate.better, remark.estimate.worse
        if remark.grade == "unsure":  # A gap that may be luck would read as a verdict.
            chances = (sum(chances) / 2,) * 2
        better = remark.better, chances[0], remark.pros
        worse = remark.worse, chances[1], remark.cons
        (played, chance, why), other = (worse, better) if faulty else (better, worse)
        tones = {
            "best": ("better", "worse"),
            "sound": ("better", "level"),
            "unsure": ("level",) * 2,
        }
        rows = zip(
            tones.get(remark.grade, ("worse", "better")),
            (_("Your move"), _("Better") if faulty else _("Instead of")),
            ((played, chance, _with_rates(why, rates)), other),
            strict=True,
        )
        cards = (art(path, alt=name) for path, name in words.pictures(view))
        return h(
            "section.panel.remark",
            h("header", h("h3", self.past.moment_name(moment)), stamp(VERDICTS[remark.grade])),
            h(".situation", h("p", words.situation(view, names)), cards),
            outcome,
            (
                choice(tone, label, words.describe(it, view, names), odds, said(why, words, names))
                for tone, label, (it, odds, why) in rows
            ),
            h("p.note", _verdict(remark, went_badly=bool(outcome))),
            self._actions(moment, retry=faulty or bool(outcome)),
        )

    def _actions(self, moment: int, retry: bool = False) -> Markup:
        see = do(self.on_watch, moment), icon("eye"), _("See it")
        return h(
            ".actions",
            button(".button.quiet", *see, data_return=moment == self.left_by),
            retry
            and button(".button.main", do(self.on_retry, moment), icon("rotate"), _("Try again")),
        )


def _with_rates(reasons: Sequence[Reason], rates: Sequence[Reason]) -> list[Reason]:
    """A rate takes the place of any other guess at the same thing."""
    return [*rates, *(it for it in reasons if not (rates and it.is_guess))]


def _verdict(remark: Remark, went_badly: bool) -> str:
    if remark.fatal:
        return _("It gave up your last chance, when trying cost nothing.")
    if remark.grade == "unsure":
        return _("The coach cannot tell which of the two was better.")
    if went_badly and remark.grade not in FAULTS:
        return _("It was sound on what you knew, though it went badly this time.")
    points = max(1, remark.estimate.points)
    if remark.grade == "best":
        sentence = ngettext(
            "It was worth about {points} point of your chance of winning.",
            "It was worth about {points} points of your chance of winning.",
            points,
        )
    else:
        sentence = ngettext(
            "It cost about {points} point of your chance of winning.",
            "It cost about {points} points of your chance of winning.",
            points,
        )
    return sentence.format(points=points)
