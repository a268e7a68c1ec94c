"""click's commands, with help in the chosen language, examples, and `--lang`."""

import re
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from importlib import import_module
from typing import Any

import click

from rollkeep.base import Phrase
from rollkeep_tui.present import language
from rollkeep_tui.present.language import say, tr


class Command(click.Command):
    """Texts are given as phrases. The first example also closes the command's error messages."""

    def __init__(self, *args: Any, examples: Sequence[str], usage: str = "", **kwargs: Any) -> None:
        kwargs["add_help_option"] = False
        super().__init__(*args, **kwargs)
        self.examples, self._usage, self._help = examples, usage, kwargs["help"]
        choice = click.Choice(language.available(), case_sensitive=False)
        self.params.append(
            Option(["--lang"], type=choice, expose_value=False, help=Phrase("The language of all text."))
        )
        click.help_option("-h", "--help", cls=Option, help=Phrase("Show this message and exit."))(self)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """The -2 of `6k3 -2` is a penalty, not an option: a space in front tells click so."""
        spaced = [
            f" {word}" if re.match(r"-[0-9]", word) and not re.fullmatch("--[a-z-]+", before) else word
            for before, word in zip(["", *args], args, strict=False)
        ]
        return super().parse_args(ctx, spaced)

    def collect_usage_pieces(self, ctx: click.Context) -> list[str]:
        return [tr("[OPTIONS]"), say(self._usage)]

    def get_short_help_str(self, limit: int = 45) -> str:
        return say(self._help)

    def format_help_text(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        formatter.write_paragraph()
        with formatter.indentation():
            formatter.write_text(say(self._help))

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section(tr("Examples")):
            formatter.write("".join(f"  {example}\n" for example in self.examples))


class Group(Command, click.Group):
    """`modules` names the commands in each module, which is imported when one of them is wanted."""

    def __init__(self, *args: Any, modules: Mapping[str, Sequence[str]], **kwargs: Any) -> None:
        super().__init__(*args, usage=Phrase("[COMMAND]"), **kwargs)
        self._modules = {name: module for module, names in modules.items() for name in names}

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self._modules)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self._modules:
            raise click.NoSuchCommand(cmd_name, possibilities=list(self._modules), ctx=ctx)
        found: click.Command = getattr(import_module(f"rollkeep_tui.cli.{self._modules[cmd_name]}"), cmd_name)
        return found

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        return click.Group.parse_args(self, ctx, args)


class Option(click.Option):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._help, self._metavar = kwargs["help"], kwargs.get("metavar")

    def get_help_record(self, ctx: click.Context) -> tuple[str, str] | None:
        said = copy(self)
        said.help, said.metavar = say(self._help), self._metavar and say(self._metavar)
        return click.Option.get_help_record(said, ctx)


class Argument(click.Argument):
    def make_metavar(self, ctx: click.Context) -> str:
        return say(self.metavar or "")


def command(help: str, usage: str, *examples: str) -> Callable[[Callable[..., None]], Command]:
    return click.command(
        cls=Command, help=help, usage=usage, examples=[f"rollkeep {each}" for each in examples]
    )


def option(*names: str, help: str, **settings: Any) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return click.option(*names, cls=Option, help=help, **settings)


def argument(name: str, **settings: Any) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return click.argument(name, cls=Argument, **settings)


def usage_error(message: object) -> click.UsageError:
    return click.UsageError(say(message))
