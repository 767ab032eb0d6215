"""The home screen in each language, as the app itself draws it on a device with no games."""

import json
import sys

from tools import ROOT, texts
from tools.site.files import run


def homes() -> dict[str, str]:
    """Drawn in a process of its own, which leaves this one's imports and language alone."""
    drawn: dict[str, str] = json.loads(run(sys.executable, "-m", __name__))
    return drawn


def _draw() -> dict[str, str]:
    sys.path.insert(0, str(ROOT / "py"))
    from blof.app.screens.home import picture
    from blof.ui import i18n

    for code, catalogue in texts.compiled().items():
        i18n.load(code, catalogue)
    drawn: dict[str, str] = {}
    for code in i18n.LANGUAGES:
        i18n.speak(code)
        drawn[code] = picture()
    return drawn


if __name__ == "__main__":
    print(json.dumps(_draw()))
