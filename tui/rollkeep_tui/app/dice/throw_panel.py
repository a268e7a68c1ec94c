"""One throw of the pool, beside the chart."""

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from rollkeep import Pool
from rollkeep.base import Phrase
from rollkeep_tui.app.dice.tray import DiceTray
from rollkeep_tui.app.shell.page import terminal_is_tall
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.panel import Offer, Panel
from rollkeep_tui.app.widgets.roles import Role
from rollkeep_tui.app.widgets.text import Text, lines
from rollkeep_tui.present.common.language import tr
from rollkeep_tui.present.common.wording import labelled, width_of
from rollkeep_tui.present.dice import rolls
from rollkeep_tui.sessions.dice.rolls import RollBook
from rollkeep_tui.storage.roll_log import LoggedRoll


class ThrowPanel(Panel):
    """This panel shows the last roll that was thrown or typed since the app was opened."""

    def __init__(self, book: RollBook, pool: Pool) -> None:
        super().__init__()
        self._book = book
        self._pool = pool
        self._invitation = Text(id="invitation", classes="note")
        self._tray = DiceTray()
        self._sum = Text(id="sum")
        self.button = ActionButton(Phrase("Throw"), "screen.throw", id="throw", main=True)
        self.show_offer(Offer("l", Phrase("log"), "screen.open_log"))
        self.redraw()

    def compose(self) -> ComposeResult:
        yield self._invitation
        yield self._tray
        yield self._sum
        with Horizontal(classes="buttons"):
            yield self.button
            yield ActionButton(Phrase("Real dice"), "screen.type_dice", id="real-dice")

    def on_resize(self) -> None:
        self.redraw()

    def translate(self) -> None:
        super().translate()
        self.redraw()

    def invite_to_throw(self, pool: Pool) -> None:
        self._pool = pool
        self.redraw()

    def redraw(self) -> None:
        latest = self._book.latest
        self.set_class(latest is not None, "-thrown")
        pool = latest.roll.pool if latest else self._pool
        label = self._book.label
        self.show_title(labelled(label, pool) if label else Phrase("A throw of {pool}", pool=pool))
        if latest is None:
            self._invitation.show(Phrase("Press t to throw the dice once."))
        else:
            self._tray.show(latest.roll)
            self._sum.show(self._how_it_came_out(latest))

    def text_for_chat(self) -> str | None:
        latest = self._book.latest
        return rolls.chat_line(latest.label, latest.roll, latest.tn) if latest else None

    def _how_it_came_out(self, entry: LoggedRoll) -> Content:
        addition = rolls.addition(entry.roll)
        role = role_of_a_roll(entry)
        if terminal_is_tall(self):
            outcome = [] if entry.tn is None else [Content.styled(rolls.outcome(entry.roll, entry.tn), role)]
            return lines([Content.styled(addition, "bold"), *outcome, *rolls.other_throw(entry.roll)])

        verdict = "" if entry.tn is None else f"  {rolls.verdict(entry.roll, entry.tn)}"
        if width_of(addition + verdict) > self.size.width:
            addition = tr("Total: {addition}", addition=entry.roll.total)
        return Content.assemble((addition, "bold"), (verdict, role))


def role_of_a_roll(entry: LoggedRoll) -> Role:
    if entry.tn is None:
        return Role.MAIN
    return Role.SUCCESS if entry.roll.makes(entry.tn) else Role.DANGER
