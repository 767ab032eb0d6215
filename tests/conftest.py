import pytest

from blof.ui import i18n
from tools import texts

for code, compiled in texts.compiled().items():
    i18n.load(code, compiled)


@pytest.fixture(autouse=True)
def _english():
    yield
    i18n.speak("en")
