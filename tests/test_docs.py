"""The manual's samples work. Run this module to rewrite the command reference."""

import re
import shlex
import textwrap
from pathlib import Path

import click
import pytest
import yaml

import foewright
from foewright import combat
from foewright.cli import main
from foewright.core.documents import documents
from foewright.files.homebrew import load_homebrew
from tests.samples import cli

ROOT = Path(__file__).parent.parent
REFERENCE = ROOT / "docs" / "commands.md"
PAGES = [*ROOT.glob("*.md"), *sorted(ROOT.glob("docs/*.md"))]
FENCE = re.compile(r"^( *)```(\w+)\n(.*?)^\1```", re.MULTILINE | re.DOTALL)
INTRODUCTION = """\
# Commands

This page is made from the commands' own help. For completion in bash, add
`eval "$(_FOEWRIGHT_COMPLETE=bash_source foewright)"` to `~/.bashrc`. In zsh write `zsh_source`, and
in fish use `_FOEWRIGHT_COMPLETE=fish_source foewright | source`.
"""


def load_sample(text, home):
    named = re.match(r"# (\S+\.ya?ml)\n", text)
    keys = documents(text)[0].data
    if "ruleset" not in keys:
        return  # a fragment
    path = Path(named[1] if named else "sample.yaml")
    is_encounter = "party" in keys or "foes" in keys
    is_homebrew = not is_encounter and "name" not in keys
    if is_homebrew:
        path = home / "homebrew" / path.name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    if is_homebrew:
        assert load_homebrew([path]).problems == ()
    elif "player" in keys:
        assert keys["name"] in cli("character", path, "--save").stdout
    elif "encounters" in keys:
        assert combat.load_day(path).legs
    elif is_encounter:
        assert "party" in yaml.safe_load(cli("encounter", path, "--format", "yaml").stdout)
    else:
        assert foewright.build_all(path, bestiary=foewright.Bestiary())


def run_session(text):
    """Each command succeeds, and prints what is shown; `...` stands for any lines."""
    for command, shown in re.findall(
        r"^\$ ((?:.*\\\n)*.*)\n((?:[^$\n].*\n|\n)*)", text, re.MULTILINE
    ):
        program, *arguments = shlex.split(command.replace("\\\n", " "), comments=True)
        assert program == "foewright"
        printed = cli(*arguments).output
        for part in shown.split("...\n"):
            assert part.strip("\n") in printed, command


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_samples(page, home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    foewright.Bestiary().add_examples()
    for _, language, body in FENCE.findall(page.read_text("utf-8")):
        sample = textwrap.dedent(body)
        if language == "yaml":
            load_sample(sample, home)
        elif language == "console":
            run_session(sample)
        elif language == "python":
            exec(sample, {})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [each for each in targets if not (page.parent / each).exists()] == []


def helps(command, name, parent=None):
    context = click.Context(command, parent, name, terminal_width=100, **main.context_settings)
    yield f"## {context.command_path}\n\n```text\n{command.get_help(context)}\n```\n"
    if isinstance(command, click.Group):
        for each in command.list_commands(context):
            yield from helps(command.get_command(context, each), each, context)


def reference():
    return "\n".join([INTRODUCTION, *helps(main, "foewright")])


def test_the_command_reference_is_current():
    assert REFERENCE.read_text("utf-8") == reference(), "run: python -m tests.test_docs"


if __name__ == "__main__":
    REFERENCE.write_text(reference(), "utf-8")
