"""The catalogues are whole, and agree with the code and each other."""

from string import Formatter

import pytest

from blof.ui import i18n
from tools import texts

TEMPLATES = texts.templates()
pytestmark = pytest.mark.parametrize("language", texts.languages())


def messages(catalogue):
    return {(message.context, message.id): message for message in catalogue if message.id}


def translations(language):
    for folder in TEMPLATES:
        yield from messages(texts.read(folder / f"{language}.po")).values()


def forms(text):
    return text if isinstance(text, tuple | list) else (text,)


def fields(text):
    return {name for form in forms(text) for _, name, _, _ in Formatter().parse(form) if name}


def test_the_app_offers_the_language(language):
    assert language in i18n.LANGUAGES


def test_no_message_is_missing_or_stale(language):
    for folder, template in TEMPLATES.items():
        catalogue = texts.read(folder / f"{language}.po")
        assert messages(catalogue).keys() == messages(template).keys(), "run `make texts`"


def test_every_message_is_translated_with_its_placeholders(language):
    for message in translations(language):
        assert texts.translated(message.string), message.id
        assert fields(message.string) == fields(message.id), message.id


def test_catalogues_agree_on_a_message_that_they_share(language):
    """They are merged, so one that needs two translations needs `pgettext`."""
    first, clashes = {}, []
    for message in translations(language):
        if first.setdefault((message.context, message.id), message.string) != message.string:
            clashes.append(message.id)
    assert not clashes
