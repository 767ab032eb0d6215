"""The gettext catalogues: `make texts` brings them up to date, and the build compiles them.

A source file's messages live in the nearest `locale` folder above it, so a game carries its own.
"""

from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).resolve().parents[1] / "py" / "blof"
EPOCH = datetime(2000, 1, 1, tzinfo=UTC)
"""A fixed date, so that the same catalogues always compile to the same bytes."""


def languages() -> list[str]:
    return sorted(path.stem for path in (PACKAGE / "locale").glob("*.po"))


def read(path: Path) -> Catalog:
    if not path.exists():
        return Catalog(locale=path.stem, project="Blöf", fuzzy=False)
    with path.open("rb") as file:
        return read_po(file, locale=path.stem, abort_invalid=True)


def templates() -> dict[Path, Catalog]:
    """The messages found in the source, by `locale` folder."""
    found = {folder: Catalog() for folder in sorted(PACKAGE.rglob("locale"))}
    for source in sorted(PACKAGE.rglob("*.py")):
        folder = next(parent / "locale" for parent in source.parents if parent / "locale" in found)
        for _line, message, notes, context in extract_from_file(
            "python", source, DEFAULT_KEYWORDS, ("Translators:",)
        ):
            found[folder].add(message, auto_comments=notes, context=context)
    return found


def compiled() -> dict[str, bytes]:
    """For each language, all its catalogues as one .mo file."""
    result = {}
    for language in languages():
        merged = Catalog(language, creation_date=EPOCH, revision_date=EPOCH, fuzzy=False)
        for path in sorted(PACKAGE.rglob(f"locale/{language}.po")):
            for message in read(path):
                if message.id and message.string:
                    merged.add(message.id, message.string, context=message.context)
        output = BytesIO()
        write_mo(output, merged)
        result[language] = output.getvalue()
    return result


def write(path: Path, catalogue: Catalog) -> None:
    """Write a catalogue without the dates and line numbers that would change at every edit."""
    body = BytesIO()
    write_po(body, catalogue, width=100, no_location=True, omit_header=True, ignore_obsolete=True)
    header = (
        'msgid ""\nmsgstr ""\n'
        f'"Language: {path.stem}\\n"\n'
        f'"Plural-Forms: {catalogue.plural_forms}\\n"\n'
        '"Content-Type: text/plain; charset=utf-8\\n"\n\n'
    )
    path.write_bytes(header.encode() + body.getvalue().rstrip() + b"\n")


def update() -> None:
    for folder, template in templates().items():
        for language in languages():
            path = folder / f"{language}.po"
            catalogue = read(path)
            catalogue.update(template, no_fuzzy_matching=True)
            write(path, catalogue)
            if missing := sum(
                not translated(message.string) for message in catalogue if message.id
            ):
                print(f"{path.relative_to(PACKAGE.parents[1])}: {missing} to translate")


def translated(string: object) -> bool:
    return all(string) if isinstance(string, tuple | list) else bool(string)


if __name__ == "__main__":
    update()
