"""Textual's large digits, as lines of text for widgets that paint their own cells."""

from rich.style import Style
from textual.renderables.digits import Digits


def in_large_digits(number: int) -> list[str]:
    rendered = Digits(str(number)).render(Style())
    return "".join(getattr(segment, "text", "") for segment in rendered).splitlines()
