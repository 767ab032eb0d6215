"""The fonts that a style sheet names, from their @fontsource packages."""

import io
import re
from functools import partial

from tools.site.files import NODE_MODULES, Files, cached, digest

_TURKISH = "ĞğİŞş"


def named_in(sheet: bytes) -> Files:
    """A file with `turkish` in its name is cut from `latin-ext`, and is a tenth of its size."""
    fonts = {}
    for name, family in re.findall(r"fonts/((\w+)-[\w-]+\.woff2?)", sheet.decode()):
        source = name.replace("-turkish-", "-latin-ext-")
        font = (NODE_MODULES / "@fontsource" / family / "files" / source).read_bytes()
        if source != name:
            key = digest(font, _TURKISH.encode())
            font = cached(f"{key}-{name}", partial(_turkish_letters, font)).read_bytes()
        fonts[f"assets/fonts/{name}"] = font
    return fonts


def _turkish_letters(whole: bytes) -> bytes:
    from fontTools.subset import Subsetter
    from fontTools.ttLib import TTFont

    font, cut = TTFont(io.BytesIO(whole), recalcTimestamp=False), io.BytesIO()
    subsetter = Subsetter()
    subsetter.populate(text=_TURKISH)
    subsetter.subset(font)
    font.save(cut)
    return cut.getvalue()
