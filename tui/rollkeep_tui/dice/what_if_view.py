"""The tab that says what each advantage is worth at the TN."""

from collections.abc import Iterator
from dataclasses import dataclass

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from rollkeep import Boost, odds, what_if
from rollkeep_tui.dice.controls import Question
from rollkeep_tui.dice.view import View, line, lines
from rollkeep_tui.widgets import MUTED
from rollkeep_tui.wording import percent, points

_WIDTHS = (12, 14, 8, 8)
_GAP = "  "


@dataclass(frozen=True)
class Boosts:
    tn: int
    now: Boost
    better: list[Boost]


class WhatIfView(View[Boosts]):
    TITLE = "What if"

    def compose(self) -> ComposeResult:
        yield Static(id="boosts")

    def needs_solving(self, before: Question, now: Question) -> bool:
        return (before.pool, before.tn) != (now.pool, now.tn)

    def solve(self, question: Question) -> Iterator[Boosts]:
        pool, tn = question.pool, question.tn
        yield Boosts(tn, Boost("as it is", pool, odds(pool).at_least(tn), 0), what_if(pool, tn))

    def draw(self, answer: Boosts) -> None:
        room = max(0, self.size.width - sum(_WIDTHS) - len(_GAP))
        had = round(answer.now.chance * room)
        rows = [line((f"At TN {answer.tn}", "thrown", "chance", "points"), _WIDTHS, MUTED)]
        for boost in (answer.now, *answer.better):
            change = "" if boost is answer.now else points(boost.change)
            figures = line((boost.name, str(boost.pool.thrown), percent(boost.chance), change), _WIDTHS)
            gained = round(boost.chance * room) - had
            meter = [
                ("▄" * had, "$primary"),
                ("█" * gained, "$success"),
                ("▁" * (room - had - gained), "$foreground 20%"),
            ]
            rows += [Content(), Content.assemble(figures, _GAP, *meter)]
        self.query_one(Static).update(lines(*rows))
