"""Joining a fight, leaving it, and its end."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Annotated, Any, Literal

from foewright.combat.members import MemberOf
from foewright.core import limits
from foewright.core.combat.members import Member
from foewright.core.combat.rows import PARTY
from foewright.core.combat.tracker import Participant
from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.shapes import FieldInfo, Integer, Validation
from foewright.core.words import normalize
from foewright.fight.actions.declaring import AsTyped, FightCommand, Keyed, Modifier, Names
from foewright.fight.actions.turns import roll_for, rolled_by
from foewright.fight.context import ActionContext
from foewright.fight.state import SIDES, SavedParticipant


@dataclass(frozen=True, kw_only=True)
class JoinInput:
    creature: Annotated[
        Any, AsTyped(), FieldInfo("A saved creature, or a recipe", positional=True)
    ] = None
    name: Annotated[
        str, FieldInfo("What it is called; that is enough for a player's character")
    ] = ""
    count: Annotated[int, Integer(1, limits.COMBATANTS), FieldInfo("How many of them")] = 1
    side: Annotated[Literal["party", "foes"], FieldInfo("Whose side it takes")] = "foes"
    initiative: Annotated[Modifier | None, FieldInfo("A real total")] = None
    numbers: Annotated[Keyed, FieldInfo("Its combat numbers, as in an encounter")] = field(
        default_factory=dict
    )


@dataclass(frozen=True, kw_only=True)
class LeaveInput:
    who: Annotated[Names, FieldInfo("Who leaves", positional=True)]


@dataclass(frozen=True, kw_only=True)
class EndInput:
    xp: Annotated[
        int, Integer(0), FieldInfo("XP besides that for the foes", label="Further XP")
    ] = 0
    treasure: Annotated[int, Integer(0), FieldInfo("Coins to divide")] = 0


def join(given: JoinInput, stage: ActionContext) -> None:
    if not (given.creature or given.name or given.numbers):
        raise InputError.at("creature", "give a creature, or a name and any numbers")
    raw = {**given.numbers, **({"creature": given.creature} if given.creature else {})}
    shape = MemberOf(stage.cast.ruleset, stage.combat.numbers_type, in_party=True)
    validation = Validation(stage.homebrew(), stage.find_creature)
    member = validation.value(shape if given.creature else shape.numbers, raw, ())
    if validation.problems and not given.creature:
        raise InputError(*validation.problems).under("numbers")
    validation.close()
    member = member if given.creature else Member(member)
    numbers = member.numbers
    numbers = replace(
        numbers, name=given.name or numbers.name, count=max(given.count, numbers.count)
    )
    side = SIDES.index(given.side)
    for who in enlist(replace(member, numbers=numbers), side, stage):
        if rolled_by(stage.cast) == "each":
            who.initiative = given.initiative
            if who.initiative is None and any(each.acted for each in stage.figures):
                who.initiative = roll_for(who, stage)
        # One whose place in the order has gone by waits for the next round.
        order = [each.id for each in stage.order()]
        if stage.turn is not None and order.index(who.id) < order.index(stage.turn):
            who.acted = stage.round
        stage.say(f"{who.name} joins the {given.side}.")


def enlist(member: Member[Any], side: int, stage: ActionContext) -> list[Participant]:
    """Add a member's copies, each with its own name and hit points."""
    if len(stage.figures) + member.count > limits.COMBATANTS:
        raise InputError(f"a fight is limited to {limits.COMBATANTS} combatants")
    content, first = stage.homebrew(), len(stage.figures)
    kind = stage.cast.keep(member, content)
    for name in _names(member, {normalize(each.name) for each in stage.figures}):
        own = stage.play.copy(member, content, stage) if member.count > 1 else member
        own_kind = kind if own is member else stage.cast.keep(own, content)
        dice = hit_dice(stage.cast.kind(own_kind, side).combatant)
        rolled = stage.dice.roll(f"Hit points of {name}", dice) if dice.pools else 0
        fighter = SavedParticipant(name=name, side=side, kind=own_kind, hit_points=rolled)
        stage.figures.append(stage.cast.figure(len(stage.figures), fighter))
    return stage.figures[first:]


def hit_dice(combatant: Any) -> Dice:
    return (combatant and combatant.tracks[-1].full) or Dice()


def _names(member: Member[Any], taken: set[str]) -> Iterator[str]:
    name = member.name
    if member.count == 1 and not {normalize(name), normalize(f"{name} 1")} & taken:
        yield name
        return
    numbered = (f"{name} {number}" for number in count(1 + (normalize(name) in taken)))
    free = (each for each in numbered if normalize(each) not in taken)
    yield from (next(free) for _ in range(member.count))


def leave(given: LeaveInput, stage: ActionContext) -> None:
    if not given.who:
        raise InputError.at("who", "name those who leave")
    for who in map(stage.find, given.who):
        who.away = "left"
        stage.say(f"{who.name} leaves the fight.")


def end(given: EndInput, stage: ActionContext) -> None:
    stage.ending, stage.prompts = (given.xp, given.treasure), []
    stage.say(f"The fight ends in round {stage.round}.")


def line_up(sides: Mapping[str, tuple[Member[Any], ...]], stage: ActionContext) -> None:
    """The start of a fight, from an encounter's members by side."""
    for side, name in enumerate(SIDES, PARTY):
        for place, member in enumerate(sides[name]):
            try:
                enlist(member, side, stage)
            except InputError as error:
                raise error.under(name, place) from None
    party, foes = (len(stage.side(side)) for side in range(len(SIDES)))
    stage.say(f"The sides line up, {party} against {foes}.")


JOIN = FightCommand("join", "Bring in more combatants", JoinInput, join)
LEAVE = FightCommand("leave", "Take combatants out, with no XP for them", LeaveInput, leave)
END = FightCommand("end", "End the fight, and work out the awards", EndInput, end)
