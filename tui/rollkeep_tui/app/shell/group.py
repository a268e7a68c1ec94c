"""A tab that holds several views."""

from collections.abc import Sequence
from typing import Any, ClassVar, Generic

from textual.containers import Container

from rollkeep_tui.app.shell.view import Question, View


class ViewGroup(Container, Generic[Question]):
    """A group puts one question to all of its views. A subclass composes them."""

    TITLE: ClassVar[str]
    FOCUS: ClassVar[str | None] = None
    """This takes the focus when the tab is opened."""

    def __init__(self, views: Sequence[View[Question, Any, Any]]) -> None:
        super().__init__()
        self.views = list(views)
        self.question = views[0].question

    @property
    def lit(self) -> View[Question, Any, Any]:
        """Copy, Export and Details take this view: the one that has the focus, or else the first."""
        return next((view for view in self.views if view.has_focus_within), self.views[0])

    def ask(self, question: Question) -> None:
        self.question = question
        for view in self.views:
            view.ask(question)

    def drop_unless_for(self, question: Question) -> None:
        for view in self.views:
            view.drop_unless_for(question)
