"""BLOF_RELAYS: what a build allows and names. No address here is ever contacted."""

import re

import pytest

from tools.site import hosting
from tools.site.files import BuildError

PAGE = b"<head>\n  </head>"


def allowed():
    return re.search("connect-src (.*?);", hosting.headers()["_headers"].decode())[1]


def test_a_plain_build_names_no_other_host(monkeypatch):
    monkeypatch.delenv("BLOF_RELAYS", raising=False)
    assert allowed() == "'self'"
    assert hosting.naming_relays(PAGE) == PAGE


def test_the_policy_allows_just_the_relays_and_the_page_names_them(monkeypatch):
    relays = "wss://me:pw@a.test:8884/mqtt?a=1&b=2 ws://b.test"
    monkeypatch.setenv("BLOF_RELAYS", f" {relays},\nws://b.test ")
    assert allowed() == "'self' wss://a.test:8884 ws://b.test"
    assert f'content="{relays.replace("&", "&amp;")}"'.encode() in hosting.naming_relays(PAGE)


@pytest.mark.parametrize(
    "url", ["a.test", "https://a.test", "wss://*", 'wss://a.test/">', "ws://a;"]
)
def test_what_is_no_relay_stops_the_build_and_is_quoted(monkeypatch, url):
    monkeypatch.setenv("BLOF_RELAYS", url)
    with pytest.raises(BuildError, match=re.escape(repr(url))):
        hosting.headers()
