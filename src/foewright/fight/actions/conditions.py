"""Conditions and when they end, and the things that a combatant spends."""

from dataclasses import dataclass
from typing import Annotated, Literal

from foewright.core.combat.members import MOST_ROUNDS
from foewright.core.combat.tracker import Condition, Counter, Participant
from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.shapes import FieldInfo, Integer
from foewright.fight.actions.declaring import FightCommand, Modifier, Name, Who
from foewright.fight.context import ActionContext, pick


@dataclass(frozen=True, kw_only=True)
class ConditionInput:
    who: Who
    name: Annotated[str, FieldInfo("The condition", label="Condition", positional=True)]
    rounds: Annotated[int | None, Integer(1, MOST_ROUNDS), FieldInfo("How long it lasts")] = None
    until: Annotated[str | None, Name(), FieldInfo("Whose next turn ends it")] = None
    at: Annotated[Literal["start", "end"], FieldInfo("When in that turn")] = "start"
    attack: Annotated[Modifier, FieldInfo("Added to its attack rolls", advanced=True)] = 0
    damage: Annotated[Dice | None, FieldInfo("Lost at the start of each turn", advanced=True)] = (
        None
    )


@dataclass(frozen=True, kw_only=True)
class ClearInput:
    who: Who
    name: Annotated[str, FieldInfo("The condition, or the start of it", positional=True)]


@dataclass(frozen=True, kw_only=True)
class SpendInput:
    who: Who
    counter: Annotated[str, FieldInfo("A spell, Action Points or the like", positional=True)]
    amount: Annotated[Modifier, FieldInfo("How much; less than 0 gives it back")] = 1


def impose(given: ConditionInput, stage: ActionContext) -> None:
    """Rounds are counted from this turn, unless another's turn is named."""
    who = stage.find(given.who)
    condition = Condition(
        given.name, since=stage.round, attack=given.attack, damage=str(given.damage or "")
    )
    if given.rounds or given.until:
        acting = who if stage.turn is None else stage.figures[stage.turn]
        whose = stage.find(given.until, "until") if given.until else acting
        has_begun = whose.acted == stage.round or not given.until
        until = stage.round + (given.rounds or 1) - (not has_begun)
        condition = condition._replace(until=until, whose=whose.id, at=given.at)
    who.conditions = [*(each for each in who.conditions if each.name != given.name), condition]
    names = [each.name for each in stage.figures]
    stage.say(f"{who.name}: {given.name} {lasting(condition, names)}".strip() + ".")


def lasting(condition: Condition, names: list[str]) -> str:
    """When it ends, given the names of all by their ids."""
    if condition.whose is None:
        return ""
    turn = f"{names[condition.whose]}'s turn in round {condition.until}"
    return f"until the {condition.at} of {turn}"


def expire(stage: ActionContext, whose: Participant, at: str) -> None:
    """End the conditions that last until this start or end of a turn."""
    for who in stage.figures:
        for each in tuple(who.conditions):
            if (each.whose, each.at) == (whose.id, at) and (each.until or 0) <= stage.round:
                who.conditions.remove(each)
                stage.remind(f"{who.name}: {each.name} ends.")


def clear(given: ClearInput, stage: ActionContext) -> None:
    who = stage.find(given.who)
    names = list(dict.fromkeys(each.name for each in who.conditions))
    name = given.name if given.name in names else pick("condition", given.name, names, "name")
    who.conditions.remove(next(each for each in who.conditions if each.name == name))
    stage.say(f"{who.name}: {name} ends.")


def left_of(counter: Counter, who: Participant) -> int:
    if counter.field:
        return int(getattr(who.body, counter.field))
    return counter.most - who.spent.get(counter.name, 0)


def set_left(counter: Counter, who: Participant, left: int) -> None:
    if counter.field:
        setattr(who.body, counter.field, left)
    else:
        who.spent[counter.name] = counter.most - left


def spend(given: SpendInput, stage: ActionContext) -> None:
    who = stage.find(given.who)
    counters = {each.name: each for each in stage.play.counters(who)} if who.combatant else {}
    counter = counters[pick("counter", given.counter, list(counters), "counter")]
    had = left_of(counter, who)
    if given.amount > had:
        raise InputError.at("amount", f"{who.name} has {had} left of {counter.name}")
    left = min(counter.most, had - given.amount)
    set_left(counter, who, left)
    stage.say(f"{who.name}: {counter.name} {had} → {left}.")


CONDITION = FightCommand("condition", "Put a combatant under a condition", ConditionInput, impose)
CLEAR = FightCommand("clear", "End a condition", ClearInput, clear)
SPEND = FightCommand("spend", "Count a spell use, Action Points or the like", SpendInput, spend)
