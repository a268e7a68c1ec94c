"""Textual's command palette, in the language."""

from collections.abc import Sequence
from contextlib import suppress

from textual.binding import Binding
from textual.command import CommandPalette, DiscoveryHit, Hit, Hits, Provider
from textual.content import Content
from textual.fuzzy import Matcher
from textual.widgets import Input
from textual.worker import WorkerCancelled

from rollkeep.base import fold
from rollkeep_tui.app.shell.page import PaletteEntry
from rollkeep_tui.app.widgets.roles import Role
from rollkeep_tui.present.common.language import say, tr

_TITLE_WIDTH = 22
_LONGEST_QUERY = 60  # a fuzzy match of a long paste would take minutes

_SCORE_IF_THE_TITLE_STARTS_SO = 1000
_SCORE_IF_THE_TITLE_HAS_IT = 500
# A fuzzy match of the title scores between these two.
_SCORE_IF_ONLY_DESCRIBED_SO = 0.1


class Palette(CommandPalette):
    BINDINGS = [Binding("enter", "choose", show=False, priority=True)]

    def __init__(self, commands: Sequence[PaletteEntry]) -> None:
        super().__init__([_EntrySearch], placeholder=tr("Search for a command"))
        self.commands = commands

    async def action_choose(self) -> None:
        """Enter waits for the search, or a quick typist would get the first command of an older list."""
        for search in [worker for worker in self.workers if worker.node is self and worker.is_running]:
            with suppress(WorkerCancelled):  # a newer search has taken its place
                await search.wait()
        await self.query_one(Input).action_submit()


class _EntrySearch(Provider):
    @property
    def _commands(self) -> Sequence[PaletteEntry]:
        palette = self.app.screen
        return palette.commands if isinstance(palette, Palette) else ()

    async def discover(self) -> Hits:
        for command in self._commands:
            yield DiscoveryHit(_row(command), command.run, text=say(command.title))

    async def search(self, query: str) -> Hits:
        query = fold(query)[:_LONGEST_QUERY]
        scored = [(_score(command, query), command) for command in self._commands]
        hits = [Hit(score, _row(each), each.run, text=say(each.title)) for score, each in scored if score]
        for hit in hits or [_no_match()]:
            yield hit


def _no_match() -> Hit:
    """With no hit at all, Textual would say so in English."""
    return Hit(0, Content.styled(tr("No command matches."), Role.MUTED), command=lambda: None)


def _score(command: PaletteEntry, query: str) -> float:
    """A command that does not match scores 0."""
    title = fold(say(command.title))
    if title.startswith(query):
        return _SCORE_IF_THE_TITLE_STARTS_SO
    if query in title:
        return _SCORE_IF_THE_TITLE_HAS_IT
    if fuzzy_score := Matcher(query).match(title):
        return fuzzy_score
    # A phrase is its own English, which lets someone who cannot read the language find the way out.
    if any(query in fold(text) for text in (say(command.about), command.title, command.about)):
        return _SCORE_IF_ONLY_DESCRIBED_SO
    return 0


def _row(command: PaletteEntry) -> Content:
    title = say(command.title).ljust(_TITLE_WIDTH)
    return Content.assemble(f"{title} ", (say(command.about), f"not bold {Role.MUTED}"))
