"""Using an action: a weapon, a spell, a grenade or an ability, on any number of targets."""

from collections.abc import Mapping
from dataclasses import field, replace
from typing import Annotated, Any

from foewright.core import limits
from foewright.core.combat.actions import Action, Effect
from foewright.core.combat.fighter import FOES, UP, Fighter
from foewright.core.combat.members import Member
from foewright.core.errors import InputError
from foewright.core.frozen import Frozen
from foewright.core.shapes import FieldInfo, Integer, ListOf, MapOf, load
from foewright.core.words import listed, normalize, unknown
from foewright.engine.codes import EXTRA, MOVE, REPEATABLE, SELF, RollPurpose
from foewright.engine.sides import is_standing, settle
from foewright.fight.actions.declaring import (
    FightCommand,
    Keyed,
    Modifier,
    Name,
    Names,
    OtherDice,
    take_dice,
    targets_of,
)
from foewright.fight.context import ActionContext, matching, pick
from foewright.fight.moves import Move, hindrance, moves_of, usual_weapon

Totals = Annotated[tuple[int, ...], ListOf(Integer(0, 1_000_000), most=2 * limits.ATTACKS)]


class AttackInput(Frozen):
    targets: Annotated[
        Names, FieldInfo("Whom: all in an area, or else each until it falls", positional=True)
    ] = ()
    by: Annotated[str | None, Name(), FieldInfo("Who acts, if not the one whose turn it is")] = None
    with_: Annotated[str | None, FieldInfo("Which attack, spell or ability, if not the first")] = (
        None
    )
    roll: Annotated[Totals, FieldInfo("The real attack die, without its bonus")] = ()
    damage: Annotated[Totals, FieldInfo("The real damage of a hit, in all, before defenses")] = ()
    saves: Annotated[
        Mapping[str, tuple[int, ...]],
        MapOf(Name(), ListOf(Integer(), most=limits.ATTACKS)),
        FieldInfo("Each target's real save, without its bonus: Aria=12"),
    ] = field(default_factory=dict)
    modifier: Annotated[Modifier, FieldInfo("Added to the attack roll")] = 0
    times: Annotated[
        int | None,
        Integer(1, limits.ATTACKS),
        FieldInfo("How often, if Action Points allow several"),
    ] = None
    using: Annotated[Keyed, FieldInfo("Another weapon, as in attack=5,damage=1d8")] = field(
        default_factory=dict
    )
    dice: OtherDice = field(default_factory=dict)
    anyway: Annotated[bool, FieldInfo("Do it even if a rule forbids it now")] = False


def attack(given: AttackInput, context: ActionContext) -> None:
    me = context.find(given.by, "by") if given.by else context.whose_turn()
    if me is None:
        raise InputError.at("by", "it is nobody's turn; roll initiative, or say who attacks")
    move = _move(given, me, context)
    row = context.battle.actions[move.row]
    is_for_itself = row.who == SELF or (move.action.target.who == "ally" and not given.targets)
    targets = [me] if is_for_itself else targets_of(given.targets, context)
    if not given.anyway and (cause := hindrance(context, me, move.row, targets[0])):
        raise InputError.at("anyway", f"{context.names[me.id]} {cause}")
    take_dice({**given.dice, "attack": given.roll}, context)
    context.real.whole_damage = list(given.damage)
    for name, totals in given.saves.items():
        context.real.saves[context.names[context.find(name, "saves").id]] = list(totals)
    if row.timing == REPEATABLE:
        _repeat(given, move, me, targets, context)
    elif row.many or row.attacks:
        _use(given, move, me, targets, context)
    else:  # an action for one is used once for each that is named
        _repeat(replace(given, times=len(targets)), move, me, targets, context, each_once=True)
    if not context.narrator.lines:  # as for a sweep at a foe of too high a level
        whom = listed([context.names[each.id] for each in targets])
        context.say(f"{context.names[me.id]} uses {move.name}, which has no effect on {whom}.")
    me.may_act = me.may_act and row.timing in (EXTRA, MOVE, REPEATABLE)
    if spare := context.real.typed[RollPurpose.ATTACK]:
        context.say(f"Attack dice that were not needed: {listed([str(each) for each in spare])}.")


def _repeat(
    given: AttackInput,
    move: Move,
    me: Fighter,
    targets: list[Fighter],
    context: ActionContext,
    each_once: bool = False,
) -> None:
    """Use an action several times. With no number given, `(all)` goes on while it can pay."""
    wanted = given.times or (0 if move.repeats else max(1, len(given.roll)))
    for number in range(wanted or limits.ATTACKS):
        left = [targets[number]] if each_once else [each for each in targets if is_standing(each)]
        if number and not (left and me.status == UP):
            return
        if number and (cause := hindrance(context, me, move.row, left[0])):
            if not wanted:
                return
            if not given.anyway:
                raise InputError.at("anyway", f"after {number}, {context.names[me.id]} {cause}")
        _use(given, move, me, left or targets, context)


def _use(
    given: AttackInput, move: Move, me: Fighter, targets: list[Fighter], context: ActionContext
) -> None:
    """The GM knows who is in range, so where positions are kept the user is moved to suit."""
    row, status = context.battle.actions[move.row], me.status
    if not row.many:
        targets = sorted(targets, key=lambda each: not is_standing(each))
    if context.battle.positions and (gap := targets[0].position - me.position):
        me.position += max(0, abs(gap) - row.range) * (1 if gap > 0 else -1)
    context.use(me, move.row, targets, given.modifier)
    if not context.has_numbers(me):  # what harm came back on it is for its player to count
        me.status = status
        context.step(settle)(context.battle, me)


def improvised(using: Mapping[str, Any], context: ActionContext, *, offense: bool) -> Action:
    """The attack of a stand-in that has these keys of a member's numbers."""
    copies = context.copies
    known = {normalize(each.name): each.name for each in copies.weapon_fields(offense=offense)}
    for name in using:
        if normalize(name) not in known:
            raise InputError.at("using", unknown("key", name, known.values()))
    typed = {known[normalize(name)]: value for name, value in using.items()}
    content = context.homebrew()
    try:
        numbers = load(
            copies.combat.numbers_type,
            {**copies.rules.defense, **copies.rules.offense, **typed},
            content,
        )
    except InputError as error:
        raise error.under("using") from None
    action = copies.combat.by_rules(Member(numbers), FOES, copies.options, content).actions[0]
    return replace(
        action, timing="standard", costs={}, effects=(replace(action.effects[0], times=1),)
    )


def _moves_by_name(who: Fighter, context: ActionContext) -> dict[str, Move]:
    return {each.name: each for each in moves_of(context.layout, context.kinds[who.id])}


def _lacks(action: str, me: Fighter, context: ActionContext) -> str:
    """The message for an action that `me` does not have, with the first who does."""
    cause = f"for {context.names[me.id]}, {unknown('action', action, _moves_by_name(me, context))}"
    for who in sorted(context.present(), key=lambda each: each.side != me.side):
        if found := matching(action, _moves_by_name(who, context)):
            return f"{cause} ({context.names[who.id]} has {found[0]}; 'by' says who acts)"
    return cause


def _with_numbers_of(own: Effect, effect: Effect, missing: list[str]) -> Effect:
    """The `missing` keys come from `own`. A game keeps one such as THAC0 among the details."""
    return replace(
        effect,
        bonus=own.bonus if set(missing) - {"damage"} else effect.bonus,
        damage=own.damage if "damage" in missing else effect.damage,
        details={**effect.details, **{k: v for k, v in own.details.items() if k in missing}},
    )


def _move(given: AttackInput, me: Fighter, context: ActionContext) -> Move:
    moves = _moves_by_name(me, context)
    if moves and not given.using:
        name = given.with_ or next(iter(moves))
        if not matching(name, moves):
            raise InputError.at("with", _lacks(name, me, context))
        return moves[name if name in moves else pick("action", name, list(moves), "with")]
    told = {normalize(name) for name in given.using} | ({"damage"} if given.damage else set())
    missing = [name for name in context.rules.offense if name not in told]
    named = [moves[name] for name in matching(given.with_, moves)] if given.with_ else []
    weapon = usual_weapon([*named, *moves.values()])
    if missing and not weapon:
        cause = f"{context.names[me.id]} has no such attack on record; give its {listed(missing)}"
        raise InputError.at("using", f"{cause}, or just enter the damage")
    action = improvised(given.using, context, offense=True)
    if missing and weapon:
        effect = _with_numbers_of(weapon.action.effects[0], action.effects[0], missing)
        action = replace(action, effects=(effect,))
    if given.with_:
        action = replace(action, name=given.with_, effects=(replace(action.effects[0], name=""),))
    return Move(action.name, action, context.layout.add_action(action))


ATTACK = FightCommand(
    "attack", "Use an attack, a spell or an ability, with real or rolled dice", AttackInput, attack
)
