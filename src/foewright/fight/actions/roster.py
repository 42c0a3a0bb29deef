"""Joining a fight, leaving it, and its end."""

from collections.abc import Iterator
from dataclasses import field, replace
from itertools import count
from typing import Annotated, Any, Literal

from foewright.core import limits
from foewright.core.combat.fighter import ABSENT, LEFT, NONE, Fighter
from foewright.core.combat.members import Member
from foewright.core.errors import InputError
from foewright.core.frozen import Frozen
from foewright.core.shapes import AsTyped, FieldInfo, Integer, Validation
from foewright.core.words import normalize
from foewright.engine.codes import Event
from foewright.engine.fresh import make_fresh
from foewright.engine.initiative import roll_initiative
from foewright.engine.sides import enlist, settle
from foewright.engine.table import summons_of
from foewright.engine.turns import impose_own_conditions
from foewright.fight.actions.declaring import FightCommand, Keyed, Modifier, Names
from foewright.fight.actions.turns import rolled_by
from foewright.fight.context import ActionContext
from foewright.fight.state import SIDES, SavedFighter


class JoinInput(Frozen):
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


class LeaveInput(Frozen):
    who: Annotated[Names, FieldInfo("Who leaves", positional=True)]


class EndInput(Frozen):
    xp: Annotated[
        int, Integer(0), FieldInfo("XP besides that for the foes", label="Further XP")
    ] = 0
    treasure: Annotated[int, Integer(0), FieldInfo("Coins to divide")] = 0


def join(given: JoinInput, context: ActionContext) -> None:
    battle, side = context.battle, SIDES.index(given.side)
    joined = add_member(_member(given, context), side, context)
    for who in joined:
        add_summons(who, context)
        if rolled_by(context) == "each" and given.initiative is not None:
            who.initiative_total, who.has_initiative = given.initiative, True
    if rolled_by(context) == "each" and any(each.acted for each in context.saved):
        context.step(roll_initiative)(battle)
    context.sort()
    context.count_sides()
    order = [each.id for each in context.order()]
    for who in joined:
        # One whose place in the order has gone by waits for the next round.
        if battle.turn != NONE and order.index(who.id) < order.index(battle.turn):
            context.saved[who.id] = context.saved[who.id]._replace(acted=battle.round)
        context.say(f"{context.names[who.id]} joins the {given.side}.")


def _member(given: JoinInput, context: ActionContext) -> Member[Any]:
    from foewright.combat.members import MemberOf

    if not (given.creature or given.name or given.numbers):
        raise InputError.at("creature", "give a creature, or a name and any numbers")
    keys = {**given.numbers, **({"creature": given.creature} if given.creature else {})}
    # A name alone is read as an encounter reads a foe's, so it may have a count: `2 wolves`.
    is_name = isinstance(given.creature, str) and not given.numbers
    raw = given.creature if is_name else keys
    shape = MemberOf(context.copies.ruleset, context.combat.numbers_type, in_party=not is_name)
    validation = Validation(context.homebrew(), context.find_creature)
    path = ("creature",) if is_name else ()
    value = validation.value(shape if given.creature else shape.numbers, raw, path)
    if validation.problems and not given.creature:
        raise InputError(*validation.problems).under("numbers")
    validation.close()
    member: Member[Any] = value if given.creature else Member(value)
    name, count = given.name or member.numbers.name, max(given.count, member.count)
    return replace(member, numbers=replace(member.numbers, name=name, count=count))


def add_member(member: Member[Any], side: int, context: ActionContext) -> list[Any]:
    """Add a member's copies, each with its own name and hit points."""
    if sum(1 for each in context.saved if each.summoner == NONE) + member.count > limits.COMBATANTS:
        raise InputError(f"a fight is limited to {limits.COMBATANTS} combatants")
    content, copies, added = context.homebrew(), context.copies, []
    kind = copies.keep(member, side, content)
    for name in _names(member, set(map(normalize, context.names))):
        own = member
        if member.count > 1:
            own = context.rules.copy(member, context.options, content, context.real.roller.rng)
        saved = SavedFighter(name, side, kind if own is member else copies.keep(own, side, content))
        who = context.add(saved)
        context.tell(Event.AIMS, who.id, NONE, 0)
        context.step(make_fresh)(context.battle, who)
        context.saved[who.id] = saved._replace(hit_points=context.rolled_hit_points(who))
        context.step(enlist)(context.battle, who)
        context.narrator.look(who)
        context.step(impose_own_conditions)(context.battle, who)
        added.append(who)
    return added


def add_summons(summoner: Fighter, context: ActionContext) -> None:
    """Add, as absent, all that it can summon and that the fight does not have yet."""
    saved = context.saved[summoner.id]
    had = {each.summoning for each in context.saved if each.summoner == summoner.id}
    for name, summoning in summons_of(saved.name, context.kinds[summoner.id]):
        if summoning not in had:
            absent = SavedFighter(name, saved.side, saved.kind, marks={"status": ABSENT})
            context.add(absent._replace(summoner=summoner.id, summoning=summoning))


def _names(member: Member[Any], taken: set[str]) -> Iterator[str]:
    name = member.name
    if member.count == 1 and not {normalize(name), normalize(f"{name} 1")} & taken:
        yield name
        return
    numbered = (f"{name} {number}" for number in count(1 + (normalize(name) in taken)))
    free = (each for each in numbered if normalize(each) not in taken)
    yield from (next(free) for _ in range(member.count))


def leave(given: LeaveInput, context: ActionContext) -> None:
    if not given.who:
        raise InputError.at("who", "name those who leave")
    for who in map(context.find, given.who):
        who.status = LEFT
        context.step(settle)(context.battle, who)
        context.say(f"{context.names[who.id]} leaves the fight.")
    context.count_sides()


def end(given: EndInput, context: ActionContext) -> None:
    context.ending, context.prompts = (given.xp, given.treasure), []
    context.say(f"The fight ends in round {context.battle.round}.")


JOIN = FightCommand("join", "Bring in more combatants", JoinInput, join)
LEAVE = FightCommand("leave", "Take combatants out, with no XP for them", LeaveInput, leave)
END = FightCommand("end", "End the fight, and work out the awards", EndInput, end)
