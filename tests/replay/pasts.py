"""Past games for the tests of replays."""

from pathlib import Path

import blof

SAMPLES = Path(__file__).parents[1] / "samples"
EXAMPLE = (
    blof.read_record((SAMPLES / "entrika-rulebook-example.txt").read_bytes())
    .replay()
    .record(["Işıl", "<b>Can</b>", "Ece"])
)
FULL_TABLES = {
    "entrika": blof.read_record((SAMPLES / "links/entrika-six-named.txt").read_bytes()),
    "guns": blof.read_record((SAMPLES / "links/guns-eight-powers-named.txt").read_bytes()),
}


def route(record, suffix=""):
    return f"#/r/{record.to_link()}{suffix}"
