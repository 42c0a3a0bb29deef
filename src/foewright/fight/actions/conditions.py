"""Conditions and when they end, and the things that a combatant spends."""

from dataclasses import replace
from typing import Annotated, Literal

from foewright.core.combat.conditions import Condition
from foewright.core.combat.fighter import NONE, Fighter
from foewright.core.combat.members import MOST_ROUNDS
from foewright.core.combat.wording import condition_line
from foewright.core.content import Content, Index
from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.frozen import Frozen
from foewright.core.shapes import FieldInfo, Integer, advanced
from foewright.engine.codes import ENDLESS
from foewright.engine.conditions import end_condition, force, impose, set_ending
from foewright.engine.rows import ActiveCondition
from foewright.fight.actions.declaring import FightCommand, Modifier, Name, Who
from foewright.fight.board import Board
from foewright.fight.context import ActionContext, pick


class ConditionInput(Frozen):
    who: Who
    name: Annotated[
        str, FieldInfo("One of the game's, or a label of your own", "Condition", positional=True)
    ]
    rounds: Annotated[int | None, Integer(1, MOST_ROUNDS), FieldInfo("How long it lasts")] = None
    until: Annotated[str | None, Name(), FieldInfo("Whose next turn ends it")] = None
    at: Annotated[Literal["start", "end"], FieldInfo("When in that turn")] = "start"
    attack: Annotated[Modifier | None, advanced("Added to its attack rolls")] = None
    damage: Annotated[Dice | None, advanced("Lost at the start of each turn")] = None
    save: Annotated[str | None, advanced("A save that ends it, rolled as each turn ends")] = None
    dc: Annotated[Modifier, advanced("That save's DC", "DC")] = 0
    anyway: Annotated[bool, FieldInfo("Even if it is immune")] = False


class ClearInput(Frozen):
    who: Who
    name: Annotated[str, FieldInfo("The condition, or the start of it", positional=True)]


class SpendInput(Frozen):
    who: Who
    counter: Annotated[str, FieldInfo("A spell, Action Points or the like", positional=True)]
    amount: Annotated[Modifier, FieldInfo("How much; less than 0 gives it back")] = 1


def conditions_for(board: Board, who: Fighter, content: Content) -> Index[Condition]:
    """All that can be picked for a fighter. For those that rules impose, the fight's copy."""
    own = board.rules.conditions_for(board.copies.member(board.saved[who.id]))
    listed = content[board.combat.conditions]
    return Index(listed.noun, (*own, *listed, *board.copies.rule_conditions))


def add_condition(given: ConditionInput, context: ActionContext) -> None:
    who, battle, content = context.find(given.who), context.battle, context.homebrew()
    name = context.names[who.id]
    condition = conditions_for(context, who, content).get(given.name) or Condition(name=given.name)
    if given.attack is not None:
        condition = replace(condition, attack=given.attack)
    if given.save and "save" not in condition.ends_on:
        condition = replace(condition, ends_on=(*condition.ends_on, "save"))
    number = context.copies.listed_condition(condition, content)
    for place, each in reversed(list(enumerate(context.conditions_of(who)))):
        if (
            each.condition != number
            and context.layout.conditions[each.condition].name == condition.name
        ):
            context.step(end_condition)(battle, who, place)
    context.narrator.lines.clear()
    context.narrator.reminders.clear()
    place = context.step(force if given.anyway else impose)(battle, who, number, ENDLESS)
    if place == NONE:
        raise InputError.at("anyway", f"{name} is immune to being {condition.name}")
    active = context.conditions_of(who)[place]
    if given.damage:
        active.ongoing, active.mean_ongoing = given.damage, max(0.0, float(given.damage.mean))
    if given.save:
        saves = list(context.combat.saves)
        active.save, active.dc = saves.index(pick("save", given.save, saves, "save")), given.dc
    _set_duration(given, who, active, context)
    gained = context.layout.conditions[active.condition]
    terms = context.copies.ruleset.terms
    numbers = condition_line(replace(gained, ongoing=given.damage or gained.ongoing), terms)
    parts = (
        f"{name}: {gained.name}",
        f"({numbers})" if numbers else "",
        lasting(active, context.names),
    )
    context.narrator.lines[0] = " ".join(filter(None, parts)) + "."


def _set_duration(
    given: ConditionInput, who: Fighter, active: ActiveCondition, context: ActionContext
) -> None:
    """Rounds are counted from this turn, unless another's turn is named."""
    if not (given.rounds or given.until):
        return
    battle = context.battle
    whose = context.find(given.until, "until") if given.until else context.whose_turn() or who
    is_still_to_act = given.until and context.saved[whose.id].acted < battle.round
    until = battle.round + (given.rounds or 1) - (1 if is_still_to_act else 0)
    context.step(set_ending)(battle, active, until, whose.id)
    active.at_end = given.at == "end"


def lasting(active: ActiveCondition, names: list[str]) -> str:
    """When a condition ends, given the names of all by their ids."""
    if active.whose == NONE:
        return ""
    at = "end" if active.at_end else "start"
    return f"until the {at} of {names[active.whose]}'s turn in round {active.until}"


def clear(given: ClearInput, context: ActionContext) -> None:
    who = context.find(given.who)
    names = [context.layout.conditions[each.condition].name for each in context.conditions_of(who)]
    name = pick("condition", given.name, list(dict.fromkeys(names)), "name")
    context.step(end_condition)(context.battle, who, names.index(name))
    context.narrator.reminders.clear()  # the GM needs no reminder of their own command


def spend(given: SpendInput, context: ActionContext) -> None:
    who = context.find(given.who)
    names = [each.name for each in context.kinds[who.id].resources]
    name = pick("counter", given.counter, list(dict.fromkeys(names)), "counter")
    row = context.resources_of(who)[names.index(name)]
    had = row.left
    if given.amount > had:
        raise InputError.at("amount", f"{context.names[who.id]} has {had} left of {name}")
    row.left = min(row.most, had - given.amount)
    if given.amount < 0:
        row.wait = 0
    context.say(f"{context.names[who.id]}: {name} {had} → {row.left}.")


CONDITION = FightCommand(
    "condition", "Put a combatant under a condition", ConditionInput, add_condition
)
CLEAR = FightCommand("clear", "End a condition", ClearInput, clear)
SPEND = FightCommand("spend", "Count a spell use, Action Points or the like", SpendInput, spend)
