"""A page of tabs that all answer one question."""

from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container
from textual.content import Content
from textual.widgets import Tab, Tabs

from rollkeep.base import Phrase
from rollkeep_tui.app.shell.page import Page
from rollkeep_tui.app.shell.view import Question, View
from rollkeep_tui.app.widgets.text import Translated, set_display
from rollkeep_tui.present.language import say, tr

SomeView = TypeVar("SomeView", bound=View[Any, Any])


def tab_bindings(views: Sequence[type[View[Any, Any]]]) -> list[Binding]:
    """A digit for each tab, and the keys that all tabs share."""
    return [
        Binding("e", "export", Phrase("Export"), tooltip=Phrase("Save what this tab shows to a file")),
        Binding("escape", "leave_field", Phrase("Leave the field")),
        *(
            Binding(str(index + 1), f"tab({index})", view.TITLE, show=False, tooltip=Phrase("Open this tab"))
            for index, view in enumerate(views)
        ),
    ]


class TabbedPage(Page[None], Translated, Generic[Question]):
    """A view is mounted when its tab is first opened, and a hidden one catches up when it is shown again.

    The action `view('name')` runs the shown view's `do_name`, and applies only if it has one.
    """

    RESTING_FOCUS: str
    """Where the focus goes from a field, if the view has no place for it."""

    def __init__(self, views: Sequence[View[Question, Any]]) -> None:
        super().__init__()
        self.views, self.view = views, views[0]
        self.question = self.view.question
        self._tab_list = [Tab(self._title(index), id=f"tab-{index + 1}") for index in range(len(views))]
        self._tabs, self._shelf = Tabs(*self._tab_list), Container(self.view, id="views")
        self._tabs.can_focus = False

    def controls(self) -> ComposeResult:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        yield from self.controls()
        yield self._tabs
        yield self._shelf

    def translate(self) -> None:
        for index, tab in enumerate(self._tab_list):
            tab.label = self._title(index)

    def ask(self, question: Question) -> None:
        self.question = question
        self.view.ask(question)
        for view in self.views:
            view.drop_unless_for(question)

    async def open(self, kind: type[SomeView]) -> SomeView:
        index, view = next((index, view) for index, view in enumerate(self.views) if isinstance(view, kind))
        if view is self.view:
            return view
        before, self.view = self.view, view
        had_focus = before.has_focus_within
        with self._tabs.prevent(Tabs.TabActivated):
            self._tabs.active = f"tab-{index + 1}"
        set_display(before, False)
        set_display(view, True)
        if view.is_mounted:
            view.ask(self.question)
        else:
            view.question = self.question
            await self._shelf.mount(view)
        if had_focus or view.FOCUS:
            self.action_leave_field()
        self.opened(view)
        self.refresh_bindings()
        return view

    def opened(self, view: View[Question, Any]) -> None:
        """Another tab is on show."""

    @on(Tabs.TabActivated)
    async def _clicked(self, event: Tabs.TabActivated) -> None:
        if event.tab.id == self._tabs.active:
            await self.action_tab(self._tab_list.index(event.tab))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "view":
            return hasattr(self.view, f"do_{parameters[0]}")
        return action != "leave_field" or self.typing

    async def action_tab(self, index: int) -> None:
        await self.open(type(self.views[index]))

    def action_view(self, name: str) -> None:
        getattr(self.view, f"do_{name}")()

    def action_leave_field(self) -> None:
        """Letters and digits are keys again once no field has the focus."""
        self.set_focus(
            self.view.query_one(self.view.FOCUS) if self.view.FOCUS else self.query_one(self.RESTING_FOCUS)
        )

    async def action_export(self) -> None:
        from rollkeep_tui.app.shell.export import ExportDialog

        if (shown := self.view.shown) and (export := self.view.export(*shown)):
            await self.app.push_screen(ExportDialog(self.view.TITLE, export))
        else:
            self.notify(tr("There is nothing to export here yet."))

    def _title(self, index: int) -> Content:
        return Content(f"{index + 1} {say(self.views[index].TITLE)}")
