"""Turning what people paste, type or save into text that the readers can trust."""

import codecs

from blof.core.errors import N_, RecordError
from blof.core.record import tidy_name

MAX_INPUT = 1_000_000
"""In bytes."""
QUOTED = 40


def decode(data: str | bytes) -> str:
    """The text of a string or a file's bytes, refused at once if it is over the limit."""
    if not isinstance(data, str | bytes | bytearray):
        raise RecordError(N_("This is not text."))
    check_size(len(data))
    if isinstance(data, str):
        check_size(len(data.encode("utf-8", "replace")))
        return data
    try:
        text = _from_bytes(bytes(data))
    except UnicodeDecodeError:
        raise RecordError(N_("This is not text.")) from None
    if "\0" in text:
        raise RecordError(N_("This is not text."))
    return text


def check_size(size: int) -> None:
    if size > MAX_INPUT:
        raise RecordError(N_("This is too large: a record or link can be at most 1 MB."))


def quoted(text: str) -> str:
    """A piece of the input, made short and safe enough for a message."""
    return tidy_name(text[:QUOTED]) + ("…" if len(text) > QUOTED else "")


def _from_bytes(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return codecs.utf_32_decode(data, "strict", True)[0]
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return codecs.utf_16_decode(data, "strict", True)[0]
    # Without a mark, UTF-16 shows itself by the zero half of its first character.
    if data[1:2] == b"\0":
        return codecs.utf_16_le_decode(data, "strict", True)[0]
    if data[:1] == b"\0":
        return codecs.utf_16_be_decode(data, "strict", True)[0]
    try:
        return data.decode()
    except UnicodeDecodeError:
        # What a Turkish Windows calls ANSI. It is Western Europe's too, Icelandic letters aside.
        from encodings import cp1254

        return codecs.charmap_decode(data, "strict", cp1254.decoding_table)[0]
