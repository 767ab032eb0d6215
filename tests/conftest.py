import pytest

import wired
from blof.match.match import Match
from blof.ui import i18n
from tools import texts

Match.join = wired.join
for code, compiled in texts.compiled().items():
    i18n.load(code, compiled)


@pytest.fixture(autouse=True)
def _english():
    yield
    i18n.speak("en")
