"""The examples in docs/formats.md."""

import doctest
from pathlib import Path

import blof

PAGE = Path(__file__).parents[2] / "docs/formats.md"


def test_the_python_example_is_true():
    result = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


def test_the_example_record_reads():
    example = PAGE.read_text("utf-8").partition("## Record text")[2].split("```")[1]
    record = blof.read_record(example)
    assert (record.names, len(record.moves)) == (("Işıl", ""), 3)
