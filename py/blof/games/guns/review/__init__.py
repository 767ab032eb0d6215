"""The part of Ca$h 'n Guns in reviews and hints."""

from collections.abc import Hashable
from functools import cached_property

from blof.core.moves import Move
from blof.games.guns.bots import chances
from blof.games.guns.bots.styles import Scripted
from blof.games.guns.bots.trained import Hard
from blof.games.guns.cards import ROUNDS
from blof.games.guns.review.bullets import Bullets
from blof.games.guns.review.causes import causes
from blof.games.guns.review.reasons import Reasons
from blof.games.guns.rules import Guns
from blof.games.guns.view import GunsView
from blof.review.analyst import Analyst, Reason, Study
from blof.review.luck import Luck


class GunsStudy(Study[GunsView]):
    @cached_property
    def bullets(self) -> Bullets:
        return Bullets(self.view)

    @cached_property
    def reasons(self) -> Reasons:
        return Reasons(self.view, self.bullets)

    def redeal(self, game: Guns, luck: Luck) -> None:
        self.bullets.redeal(game, luck)

    def gist(self, view: GunsView) -> Hashable | None:
        """The expert plays the count that is being judged, and the picks that end the game."""
        if view.step != self.view.step:
            return None
        if view.step in ("aim", "courage"):
            return view.loaded
        return "" if view.step == "take" and view.round == ROUNDS else None

    def pros(self, move: Move, instead: Move | None) -> list[Reason]:
        return list(self.reasons.pros(move, instead))

    def cons(self, move: Move, instead: Move) -> list[Reason]:
        return list(self.reasons.cons(move, instead))


ANALYST = Analyst(Hard(), Scripted(), chances, "round", GunsStudy, causes)
