"""Entrika's reference card is read at a glance, in the middle of someone's turn."""

import pytest

from browser.test_every_screen import AUDIT, page  # noqa: F401
from tablet import PHONE, TABLET, Tablet


@pytest.mark.parametrize(("size", "language"), [(PHONE, "tr"), (PHONE, "en"), (TABLET, "en")])
def test_even_eleven_moves_need_no_scrolling(page, size, language):  # noqa: F811
    tablet = Tablet("new/entrika?seats=human,easy,easy&inspector=yes&factions=yes", size, language)
    tablet.tap("reference")
    page.set_viewport_size({"width": size[0], "height": size[1]})
    assert page.evaluate(AUDIT, tablet.frame._asdict()) == []
    assert page.eval_on_selector(".dialog-body", "(it) => it.scrollHeight - it.clientHeight") == 0
