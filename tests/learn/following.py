"""Doing as the coach says."""

import html
import re


def lit(tablet):
    """The intents of the controls that the coach points at."""
    found = re.findall(r'data-do="([^"]*)"[^>]* data-wanted', tablet.frame.markup)
    return ["next"] if "next" in tablet.controls() else [html.unescape(one) for one in found]


def cue(tablet):
    return html.unescape(re.search(r'<p id="cue"[^>]*>(.*?)</p>', tablet.frame.markup)[1])


def follow(tablet):
    """Do as the coach says to the end, yielding before each tap."""
    while tablet.screen == "table":
        if not lit(tablet):
            assert tablet.alarm is not None, f"a dead end: {tablet.text}"
            tablet.wait(tablet.alarm - tablet.time + 1e-6)
            continue
        (wanted,) = lit(tablet)
        yield wanted
        tablet.tap(wanted)
