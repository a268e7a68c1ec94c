"""`make catalogues`: bring each language's catalogue up to date with the source, and compile it."""

import io
import sys
from functools import cache
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from rollkeep_tui.present.common.language import DOMAIN, ENGLISH, LOCALES

ROOT = Path(__file__).parents[1]
KEYWORDS = {"Phrase": None, "tr": None, "counted": (1, 2), "tr_counted": (1, 2)}


@cache
def template():
    """Every sentence in the source."""
    catalogue = Catalog()
    for path in sorted([*ROOT.glob("core/**/*.py"), *ROOT.glob("tui/**/*.py")]):
        for _, message, notes, _ in extract_from_file(
            "python", path, KEYWORDS, ["NOTE:"], strip_comment_tags=True
        ):
            catalogue.add(message, auto_comments=notes)
    return catalogue


def source_of(code):
    return LOCALES / code / "LC_MESSAGES" / f"{DOMAIN}.po"


def read(code):
    with source_of(code).open("rb") as file:
        return read_po(file, code)


def compiled(catalogue):
    data = io.BytesIO()
    write_mo(data, catalogue)
    return data.getvalue()


def save(code, catalogue):
    source = source_of(code)
    source.parent.mkdir(parents=True, exist_ok=True)
    with source.open("wb") as file:
        write_po(file, catalogue, width=110, no_location=True, ignore_obsolete=True)
    source.with_suffix(".mo").write_bytes(compiled(read(code)))


def main(new):
    for code in {*new, *(folder.name for folder in LOCALES.iterdir())} - {ENGLISH}:
        if source_of(code).exists():
            catalogue = read(code)
        else:
            catalogue = Catalog(code, DOMAIN, f"# rollkeep in the language {code}.", DOMAIN, "", fuzzy=False)
            catalogue.last_translator = catalogue.language_team = catalogue.msgid_bugs_address = DOMAIN
        catalogue.update(template(), no_fuzzy_matching=True, update_creation_date=False)
        save(code, catalogue)


if __name__ == "__main__":
    main(sys.argv[1:])
