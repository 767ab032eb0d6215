"""The example record in docs/formats.md."""

from pathlib import Path

import blof

PAGE = Path(__file__).parents[2] / "docs/formats.md"


def test_the_example_record_reads():
    example = PAGE.read_text("utf-8").partition("## Record text")[2].split("```")[1]
    record = blof.read_record(example)
    assert (record.names, len(record.moves)) == (("Işıl", ""), 3)
