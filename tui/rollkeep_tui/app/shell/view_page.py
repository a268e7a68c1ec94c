"""A page whose answer comes from a view, and so can be copied, exported and seen in detail."""

from typing import Any

from textual.binding import Binding

from rollkeep.base import Phrase
from rollkeep_tui.app.shell.page import Page
from rollkeep_tui.app.shell.view import View
from rollkeep_tui.present.common.language import tr

EXPORT = Binding("e", "export", Phrase("Export"), tooltip=Phrase("Save what this panel shows to a file"))


class ViewPage(Page[None]):
    @property
    def lit_view(self) -> View[Any, Any, Any]:
        raise NotImplementedError

    @property
    def detailed_view(self) -> View[Any, Any, Any]:
        """`i` shows the details of this view."""
        return self.lit_view

    def text_for_chat(self) -> str | None:
        view = self.lit_view
        shown = view.shown
        return view.text_for_chat(shown.question, shown.answer) if shown else None

    async def action_export(self) -> None:
        from rollkeep_tui.app.shell.export import ExportDialog

        view = self.lit_view
        shown = view.shown
        export = view.export(shown.question, shown.answer) if shown else None
        if export:
            await self.app.push_screen(ExportDialog(view.TITLE, export))
        else:
            self.notify(tr("There is nothing to export here yet."))

    async def action_details(self) -> None:
        from rollkeep_tui.app.shell.details import DetailsDialog

        view = self.detailed_view
        shown = view.shown
        details = view.details(shown.question, shown.answer) if shown else None
        if details:
            await self.app.push_screen(DetailsDialog(view.TITLE, details))
        else:
            self.notify(tr("There are no details to show here yet."))
