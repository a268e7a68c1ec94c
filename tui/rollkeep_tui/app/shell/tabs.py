"""A page of tabs that all answer one question."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeAlias

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container

from rollkeep.base import Phrase
from rollkeep_tui.app.shell.group import ViewGroup
from rollkeep_tui.app.shell.page import COPY
from rollkeep_tui.app.shell.view import Question, View
from rollkeep_tui.app.shell.view_page import EXPORT, ViewPage
from rollkeep_tui.app.widgets.tab_bar import TabBar

TabOf: TypeAlias = View[Question, Any, Any] | ViewGroup[Question]
"""A tab holds one view of this kind of question, or several."""

KindsOfTab = tuple[type[TabOf[Any]], ...]


def tab_bindings(views: KindsOfTab) -> list[Binding]:
    """Each tab gets a digit, and all tabs share the other keys."""
    digits = [
        Binding(str(index + 1), f"tab({index})", view.TITLE, show=False, tooltip=Phrase("Open this tab"))
        for index, view in enumerate(views)
    ]
    return [
        COPY,
        EXPORT,
        Binding("escape", "leave_field", Phrase("Leave the field")),
        *digits,
    ]


class TabbedPage(ViewPage, Generic[Question]):
    """A view is mounted when its tab is first opened, and a hidden one catches up when it is shown again."""

    RESTING_FOCUS: ClassVar[str]
    """The focus goes here from a field, if the view has no place for it."""

    ONLY_ON: ClassVar[Mapping[str, KindsOfTab]]
    """Each of these actions applies only while one of its views is shown."""

    def __init__(self, views: Sequence[TabOf[Question]], *, has_its_question: bool = True) -> None:
        """A page that has yet to read its question calls `open_first_view` once it has."""
        super().__init__()
        self._has_its_question = has_its_question
        self.views = views
        self.view = views[0]
        self.question = self.view.question
        self._tabs = TabBar([view.TITLE for view in views])
        mounted_at_first = [self.view] if has_its_question else []
        self._view_holder = Container(*mounted_at_first, id="views")

    def controls(self) -> ComposeResult:
        """These controls stand over the tabs, and hold for them all."""
        return []

    def controls_of_some_tabs(self) -> ComposeResult:
        """These controls stand under the tabs, so that hiding them does not move those."""
        return []

    def opened(self, view: TabOf[Question]) -> None:
        """The page calls this when another tab is on show."""

    def body(self) -> ComposeResult:
        yield from self.controls()
        yield self._tabs
        yield from self.controls_of_some_tabs()
        yield self._view_holder

    def ask(self, question: Question) -> None:
        self.question = question
        self.view.ask(question)
        for view in self.views:
            view.drop_unless_for(question)

    async def open_first_view(self) -> None:
        """This is called once the question is read. Later calls do nothing."""
        if self._has_its_question:
            return
        self._has_its_question = True
        await self._bring_in(self.view, takes_the_focus=True)

    async def open(self, view: TabOf[Question]) -> None:
        if view is self.view:
            return
        had_focus = self.view.has_focus_within
        self.view.display = False
        view.display = True
        self.view = view
        self._tabs.mark_open(self.views.index(view))
        if self._has_its_question:
            await self._bring_in(view, takes_the_focus=had_focus or view.FOCUS is not None)

    async def _bring_in(self, view: TabOf[Question], takes_the_focus: bool) -> None:
        view.ask(self.question)
        if not view.is_mounted:
            await self._view_holder.mount(view)
        if takes_the_focus:
            self.action_leave_field()
        self.opened(view)
        self.refresh_bindings()

    @on(TabBar.TabActivated)
    async def _open_clicked_tab(self) -> None:
        await self.action_tab(self._tabs.open_tab)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if not self._has_its_question:
            return action == "tab"
        if action in self.ONLY_ON:
            return isinstance(self.view, self.ONLY_ON[action])
        if action == "leave_field":
            return self.typing
        return True

    @property
    def lit_view(self) -> View[Question, Any, Any]:
        return self.view.lit

    async def action_tab(self, index: int) -> None:
        await self.open(self.views[index])

    def action_leave_field(self) -> None:
        """Letters and digits are keys again once no field has the focus."""
        if self.view.FOCUS:
            self.set_focus(self.view.query_one(self.view.FOCUS))
        else:
            self.set_focus(self.query_one(self.RESTING_FOCUS))
