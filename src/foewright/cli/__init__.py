"""The command line: parse, call the library, present. A command's module loads when it runs."""

import errno
import io
import sys
from importlib import import_module
from typing import Any

import click

from foewright import __version__, rulesets
from foewright.cli.groups import LazyGroup
from foewright.cli.options import home_option
from foewright.core import limits
from foewright.core.errors import InputError
from foewright.core.words import printable

_HEADINGS = {
    "Make creatures": {
        "new": "new:command",
        "group": "group:command",
        "build": "creatures:build",
        "import": "importing:command",
        "explain": "creatures:explain",
        "audit": "creatures:audit",
        "rescale": "creatures:rescale",
        "variant": "creatures:variant",
        "convert": "creatures:convert",
        "rate": "rating:rate",
        "tune": "rating:tune",
    },
    "Prepare an evening": {
        "character": "character:command",
        "encounter": "encounter:command",
        "simulate": "simulate:command",
        "day": "day:day",
    },
    "At the table": {
        "fight": "fight:command",
        "party": "day:party",
        "rest": "day:rest",
        "roll": "reference:roll",
    },
    "Keep a bestiary": {
        "save": "bestiary:save",
        "list": "bestiary:list_",
        "history": "bestiary:history",
        "restore": "bestiary:restore",
        "numbers": "bestiary:numbers",
        "delete": "bestiary:delete",
        "examples": "bestiary:examples",
    },
    "The workshop and reference": {
        "serve": "serve:command",
        "rules": "reference:rules",
        "schema": "reference:schema",
    },
}
_COMMANDS = {name: place for each in _HEADINGS.values() for name, place in each.items()}


def _command(name: str) -> click.Command | None:
    if name in rulesets.IDS:
        from foewright.cli.procedures import commands_of

        return commands_of(rulesets.ruleset(name))
    module, attribute = _COMMANDS[name].split(":")
    command: click.Command = getattr(import_module(f"{__name__}.{module}"), attribute)
    return command


class _Program(LazyGroup):
    def main(self, *args: Any, **kwargs: Any) -> Any:
        """Bad input or a disk error gives a message and status 1, not a traceback."""
        sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())  # they are None if closed
        sys.stdout = sys.stdout or io.TextIOWrapper(io.BytesIO())
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")  # for a console that is not UTF-8
        try:
            return super().main(*args, **kwargs)
        except InputError as error:
            causes = [str(problem) for problem in error.problems]
            if len(causes) >= limits.PROBLEMS_SHOWN:
                causes[limits.PROBLEMS_SHOWN :] = ["there may be more; mend these first"]
        except OSError as error:
            if error.errno == errno.ENOSPC and not error.filename:
                sys.stdout = io.StringIO()  # or Python fails again when it flushes at exit
            causes = [
                ": ".join(filter(None, (str(error.filename or ""), error.strerror or str(error))))
            ]
        for cause in causes:
            click.echo(f"{click.style('error:', fg='red', bold=True)} {printable(cause)}", err=True)
        sys.exit(1)


@click.group(
    "foewright",
    cls=_Program,
    names={**_HEADINGS, "One game's own procedures": rulesets.IDS},
    make=_command,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__)
@home_option
def main() -> None:
    """A game master's workshop for monsters and NPCs.

    \b
    To begin:
      foewright serve                    the workshop, in your browser
      foewright new starfinder --cr 5    a stat block
      foewright group oed goblin tribe   foes that belong together

    A SOURCE is a recipe file, the name of a saved creature, or - for standard input.
    """
