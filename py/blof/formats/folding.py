"""Words as people type them, made comparable."""

INVISIBLE = "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad"
# A Turkish keyboard upper-cases i to İ and lower-cases I to ı; U+0307 is the dot of İ on its own.
_FOLD = str.maketrans("İı", "ii", "\u0307" + INVISIBLE)


def fold(text: str) -> str:
    """Text without its letter case and odd spacing."""
    return " ".join(text.translate(_FOLD).lower().split())
