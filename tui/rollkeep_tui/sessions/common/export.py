"""What a tab shows, as a file."""

import os
import re
from collections.abc import Sequence
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from rollkeep_tui.formats import Record, as_csv, as_json
from rollkeep_tui.present.common.report import Report, as_markdown
from rollkeep_tui.storage.files import expand_home, write_atomically, write_new


class Format(Enum):
    """Each has the ending of its files."""

    XLSX = ".xlsx"
    CSV = ".csv"
    JSON = ".json"
    MARKDOWN = ".md"
    HTML = ".html"


class FileName(NamedTuple):
    """This is a name as it was typed. `ending` is empty unless it is that of a `Format`, in any case."""

    stem: str
    ending: str

    @classmethod
    def read(cls, typed: str) -> "FileName":
        name = typed.strip().strip("\"'")  # a pasted path may come in quotes
        ending = Path(name).suffix
        if any(ending.lower() == each.value for each in Format):
            return cls(name.removesuffix(ending), ending)
        return cls(name, "")

    @property
    def format(self) -> Format | None:
        return Format(self.ending.lower()) if self.ending else None

    @property
    def is_missing(self) -> bool:
        """This says whether nothing was typed, or only a folder."""
        return not self.stem or self.stem.endswith(("/", os.sep))

    def path(self, usual_format: Format) -> Path:
        ending = self.ending or usual_format.value
        return expand_home(self.stem + ending)


class Export(NamedTuple):
    """`report` is for Markdown and HTML, and `rows` for XLSX and CSV."""

    subject: str
    report: Report[object]
    json: object
    rows: Sequence[Record]

    @property
    def file_stem(self) -> str:
        words = re.findall(r"[\w+-]+", self.subject)
        return "rollkeep-" + "-".join(words)

    def save(self, path: Path, replace: bool) -> None:
        """The path's ending gives the format. This raises `FileExistsError` unless it is told to replace."""
        content = self._content_in(Format(path.suffix.lower()))
        if replace:
            write_atomically(path, content)
        else:
            write_new(path, content)

    def _content_in(self, chosen: Format) -> str | bytes:
        match chosen:
            case Format.XLSX:
                from rollkeep_tui.formats.spreadsheet import as_xlsx  # late: it is slow to load

                return as_xlsx(self.rows)
            case Format.CSV:
                return as_csv(self.rows)
            case Format.JSON:
                return as_json(self.json)
            case Format.MARKDOWN:
                return as_markdown(self.report)
            case Format.HTML:
                from rollkeep_tui.present.common.page import (
                    as_page,  # late: the first screen has no use for it
                )

                return as_page(self.report)
