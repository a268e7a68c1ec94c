"""click's commands, with help in the chosen language, examples, and `--lang`.

Commands are made as their modules load, so they keep their texts as phrases and say them only when asked.
"""

import keyword
import re
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from importlib import import_module
from typing import Any

import click

from rollkeep.base import Phrase
from rollkeep_tui.present.common import language
from rollkeep_tui.present.common.language import say, tr

Callback = Callable[..., None]
Decorator = Callable[[Callback], Callback]


class _HelpFormatter(click.HelpFormatter):
    def write_heading(self, heading: str) -> None:
        """A heading ends in the language's own colon."""
        self.write(" " * self.current_indent + tr("{heading}:", heading=heading) + "\n")


class _Context(click.Context):
    formatter_class = _HelpFormatter


class TranslatedCommand(click.Command):
    """The first example also closes the command's error messages."""

    context_class = _Context

    def __init__(self, *args: Any, examples: Sequence[str], usage: str = "", **kwargs: Any) -> None:
        kwargs["add_help_option"] = False
        super().__init__(*args, **kwargs)
        self.examples = examples
        self._usage = usage
        self._help = kwargs["help"]
        languages = click.Choice(language.available(), case_sensitive=False)
        self.params.append(
            TranslatedOption(
                ["--lang"], type=languages, expose_value=False, help=Phrase("The language of all text.")
            )
        )
        add_help = click.help_option(
            "-h", "--help", cls=TranslatedOption, help=Phrase("Show this message and exit.")
        )
        add_help(self)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """The -2 of `6k3 -2` is a penalty, not an option: a space in front tells click so."""
        words = []
        follows_an_option = False
        for word in args:
            is_a_penalty = re.match("-[0-9]", word) and not follows_an_option
            words.append(f" {word}" if is_a_penalty else word)
            follows_an_option = bool(re.fullmatch("--[a-z-]+", word))
        return super().parse_args(ctx, words)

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
            for example in self.examples:
                formatter.write(f"  {example}\n")


class LazyGroup(TranslatedCommand, click.Group):
    """A module is imported only when one of its commands is wanted."""

    def __init__(self, *args: Any, commands_by_module: Mapping[str, Sequence[str]], **kwargs: Any) -> None:
        super().__init__(*args, usage=Phrase("[COMMAND]"), **kwargs)
        self._module_of = {name: module for module, names in commands_by_module.items() for name in names}

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self._module_of)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self._module_of:
            raise click.NoSuchCommand(cmd_name, possibilities=list(self._module_of), ctx=ctx)
        module = import_module(f"rollkeep_tui.cli.{self._module_of[cmd_name]}")
        function_name = f"{cmd_name}_" if keyword.iskeyword(cmd_name) else cmd_name
        command: click.Command = getattr(module, function_name)
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """The words go to the command as they were typed."""
        return click.Group.parse_args(self, ctx, args)


class TranslatedOption(click.Option):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._help = kwargs["help"]  # click keeps a tidied copy, which is no longer a phrase

    def get_help_record(self, ctx: click.Context) -> tuple[str, str] | None:
        translated = copy(self)
        translated.help = say(self._help)
        if self.metavar:
            translated.metavar = say(self.metavar)
        return click.Option.get_help_record(translated, ctx)


class Argument(click.Argument):
    def make_metavar(self, ctx: click.Context) -> str:
        return say(self.metavar or "")


def command(
    help: str, *, usage: str = "", examples: Sequence[str]
) -> Callable[[Callback], TranslatedCommand]:
    """`usage` names the arguments. The examples are given from the name of the command on."""
    whole_examples = [f"rollkeep {example}" for example in examples]
    name, *_ = examples[0].split()
    return click.command(name, cls=TranslatedCommand, help=help, usage=usage, examples=whole_examples)


def option(*names: str, help: str, **settings: Any) -> Decorator:
    return click.option(*names, cls=TranslatedOption, help=help, **settings)


def argument(name: str, **settings: Any) -> Decorator:
    return click.argument(name, cls=Argument, **settings)


def usage_error(message: object) -> click.UsageError:
    return click.UsageError(say(message))
