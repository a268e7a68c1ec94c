"""Textual's large digits, as lines of text for widgets that paint their own cells."""

from functools import lru_cache

from rich.style import Style
from textual.renderables.digits import Digits


@lru_cache(maxsize=64)
def in_large_digits(number: int) -> list[str]:
    rendered = Digits(str(number)).render(Style())
    return "".join(getattr(segment, "text", "") for segment in rendered).splitlines()
