"""`foewright fight`: running a fight. An action's command is made from its declared inputs."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TYPE_CHECKING, Any

import click

from foewright.cli.declared import parameters, typed
from foewright.cli.groups import LazyGroup
from foewright.cli.home import bestiary, tell
from foewright.cli.options import home_option, report_options, seed_option
from foewright.cli.output import Output
from foewright.cli.sources import find_creature
from foewright.core.errors import InputError, Problem
from foewright.core.shapes import load, record_of
from foewright.core.sheet import Paragraph, Sheet, Table, section, sheet

if TYPE_CHECKING:
    from foewright.fight import Fight, Fights

_HEADINGS = {
    "Begin": ("start", "initiative", "show"),
    "Take turns": ("attack", "play", "next", "answer", "morale"),
    "Change a combatant": (
        *("damage", "heal", "condition", "clear", "spend", "move", "change", "mark"),
        *("join", "leave"),
    ),
    "Finish": ("end", "carry"),
    "Go back": ("undo", "redo", "log"),
    "The players' view": ("players", "hide", "reveal"),
    "All fights": ("list", "delete"),
}
_SECRETS = ("hide", "reveal")
#: The actions that can change the order of turns, and so print it.
_REORDERING = ("initiative", "join", "leave")
_fight_option = click.option(
    "--fight", "id", metavar="ID", help="Which fight, if not the one that was played last."
)


def _fights() -> "Fights":
    from foewright.fight import Fights

    return Fights(bestiary())


@click.command()
@click.argument("source", metavar="ENCOUNTER")
@click.option("--name", default="", help="What to call it, if not as the encounter.")
@seed_option
@report_options
def start(source: str, name: str, rng: Random, **output: Any) -> None:
    """Start a fight from an encounter: a file, or a saved one."""
    from foewright.cli.encounter import encounter_in

    fight = _fights().start(encounter_in(source), name, rng)
    tell("started", fight.id)
    _present(fight, Output(**output), order=True)
    tell("next", "'foewright fight initiative' rolls for the order of turns, or takes real totals")


@click.command()
@click.argument("who", required=False)
@_fight_option
@report_options
def show(who: str | None, id: str | None, **output: Any) -> None:
    """Show the fight, with the stat block of WHO or of the one whose turn it is."""
    from foewright.fight.context import pick
    from foewright.fight.sheets import with_present_state
    from foewright.fight.view import stat_block

    fight = _fights().open(id)
    data = fight.data()
    combatants = {each["name"]: each for each in data["combatants"]}
    blocks = []
    if name := pick("combatant", who, list(combatants), "who") if who else data["turn"]:
        board = fight.board()
        block = stat_block(board, board.battle.fighters[combatants[name]["id"]])
        blocks.append(with_present_state(block, combatants[name]))
    _present(fight, Output(**output), order=True, after=[*_awards(fight), *blocks])


@click.command()
@_fight_option
@report_options
def log(id: str | None, **output: Any) -> None:
    """List every step, with its dice."""
    from foewright.fight.sheets import log_sheet

    fight, out = _fights().open(id), Output(**output)
    data = fight.data(steps=fight.steps.last + 1, moves=False)
    if out.chosen == "json":
        out.json(data["log"])
    else:
        out.sheets([log_sheet(data, fight.copies.ruleset.accent)])


def _moving(name: str, help: str) -> click.Command:
    @click.command(name, help=help)
    @click.argument("steps", type=click.IntRange(1), default=1)
    @click.option(
        "--to", type=click.IntRange(0), help="Go to this step of the log; 0 is the start."
    )
    @_fight_option
    @report_options
    def move(steps: int, to: int | None, id: str | None, **output: Any) -> None:
        fight = _fights().open(id)
        was, was_carried = fight.step, fight.is_carried()
        go: Callable[[int], None] = getattr(fight, name if to is None else "go")
        go(steps if to is None else to)
        word = "Undone" if fight.step < was else "Redone"
        passed = range(min(was, fight.step) + 1, max(was, fight.step) + 1)
        told = [f"{word}: {' '.join(fight.steps.entry(each).lines)}" for each in passed]
        if was_carried:
            told.append("Undone: the fight is no longer carried over to the party.")
        _present(fight, Output(**output), told, order=True)

    return move


@click.command()
@_fight_option
@report_options
def carry(id: str | None, **output: Any) -> None:
    """Carry an ended fight's wounds, spent spells, deaths and awards over to the party."""
    fight = _fights().open(id)
    told = "Carried over to the party." if fight.carry() else "It was carried over already."
    _present(fight, Output(**output), [told])
    tell("next", "'foewright party PARTY' shows how it fares, and 'foewright rest PARTY' rests it")


@click.command()
@_fight_option
@click.option("--renew", is_flag=True, help="Replace the link, so that the old one opens nothing.")
@report_options
def players(id: str | None, renew: bool, **output: Any) -> None:
    """Show what the players see, and their link."""
    from foewright.fight.players import Screens

    fight = _fights().open(id)
    if renew:
        Screens(_fights()).renew_link(fight)
    _present_to_players(fight, Output(**output))


def _secret(name: str) -> click.Command:
    from foewright.fight.players import HideInput, RevealInput, Screens

    inputs, help = {
        "hide": (HideInput, "Keep a combatant's name from the players, or the combatant itself."),
        "reveal": (RevealInput, "Show the players a combatant that was hidden."),
    }[name]
    fields = record_of(inputs).fields

    @click.command(name, help=help, params=parameters(fields))
    @_fight_option
    @report_options
    def change(id: str | None, **values: Any) -> None:
        given: Any = load(inputs, typed(values, fields))
        fight = _fights().open(id)
        getattr(Screens(_fights()), name)(fight, given)
        _present_to_players(fight, Output(**values))

    return change


def _present_to_players(fight: "Fight", out: Output) -> None:
    from foewright.fight.players import Screens, players_view

    screen = Screens(_fights()).of(fight)
    view = players_view(fight, screen)
    tell("link", f"/players/{screen.token} at the address of 'foewright serve'")
    if out.chosen == "json":
        out.json(view)
        return
    rows = tuple(
        (">" if e["acting"] else "", e["name"], e["state"], ", ".join(e["conditions"]))
        for e in view["combatants"]
    )
    table = Table(("", "Who", "State", "Conditions"), rows)
    out.sheets([sheet("The fight", view["stage"], section("", table))])


@click.command("list")
@report_options
def list_(**output: Any) -> None:
    """List the fights, the last played first."""
    summaries, problems = _fights().summaries()
    for problem in problems:
        tell("warning", str(problem))
    if (out := Output(**output)).chosen == "json":
        out.json([each._asdict() for each in summaries])
        return
    rows = tuple((*each[:-1], each.played[:10]) for each in summaries)
    table = Table(("Id", "Name", "Game", "Stage", "Played"), rows)
    out.sheets([sheet("Fights", "", section("", table if rows else Paragraph("None yet.")))])


@click.command()
@click.argument("id")
@home_option
def delete(id: str) -> None:
    """Put a fight's log away among the bestiary's history."""
    tell("deleted", f"{id}; its log is now {_fights().delete(id)}")


def _action(name: str) -> click.Command:
    from foewright.fight.actions import ACTIONS
    from foewright.fight.sheets import step_lines
    from foewright.fight.view import step_data

    fields = record_of(ACTIONS[name].inputs).fields

    @click.command(name, help=f"{ACTIONS[name].help}.", params=parameters(fields))
    @_fight_option
    @seed_option
    @report_options
    def act(id: str | None, rng: Random, **values: Any) -> None:
        inputs, fight = typed(values, fields), _fights().open(id)
        began_in = fight.state.clock.round
        try:
            event = fight.act(name, inputs, rng=rng, find_creature=find_creature)
        except InputError as error:
            raise InputError(*(_with_advice(name, each) for each in error.problems)) from None
        told = step_lines(step_data(fight.step, event))
        order = name in _REORDERING or fight.state.clock.round != began_in
        _present(fight, Output(**values), told, order=order, after=_awards(fight))

    return act


def _with_advice(name: str, problem: Problem) -> Problem:
    if problem.path == ("anyway",):
        return problem._replace(message=f"{problem.message}; --anyway overrules that", path=())
    if problem.path == ("amount",) and name in ("damage", "heal"):
        advice = f"The amount comes first, as in '{name} 7 wolf'"
        return problem._replace(message=f"{problem.message}. {advice}")
    return problem


def _awards(fight: "Fight") -> list[Sheet]:
    return [won.sheet] if (won := fight.awards()) else []


def _present(
    fight: "Fight",
    out: Output,
    told: Sequence[str] = (),
    *,
    order: bool = False,
    after: Sequence[Sheet] = (),
) -> None:
    from foewright.fight.sheets import fight_sheet

    data = fight.data(steps=1, moves=out.chosen == "json")
    if out.chosen == "json":
        out.json(data)
        return
    out.sheets([fight_sheet(data, fight.copies.ruleset.accent, told, order=order), *after])
    if data["over"] and data["can_carry"] and not data["carried"]:
        tell("next", "'foewright fight carry' gives the party what this fight has left it")


_COMMANDS = {
    "start": start,
    "show": show,
    "log": log,
    "undo": _moving("undo", "Take back the last step, or that many STEPS."),
    "redo": _moving("redo", "Do again what was undone."),
    "carry": carry,
    "players": players,
    "list": list_,
    "delete": delete,
}


@click.group(
    "fight",
    cls=LazyGroup,
    names=_HEADINGS,
    make=lambda name: _COMMANDS.get(name) or (_secret if name in _SECRETS else _action)(name),
)
@home_option
def command() -> None:
    """Run a fight at the table.

    Each step is on disk at once, and can be undone. A combatant is named by any start of its name.
    """
