"""Damage and healing that are typed in, and the GM's word on who is in the fight."""

from dataclasses import field, replace
from typing import Annotated, Literal

from foewright.core.combat.actions import Action, Effect, Target
from foewright.core.combat.combatant import Track
from foewright.core.combat.fighter import DEAD, DOWN, STATUSES, UP, Fighter
from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.frozen import Frozen
from foewright.core.shapes import FieldInfo
from foewright.engine.codes import Event, RollPurpose
from foewright.engine.damage import deal_damage, give_healing, lose_health
from foewright.engine.hooks import heal as heal_by_rules
from foewright.engine.hooks import health_lost, special
from foewright.engine.sides import settle
from foewright.fight.actions.attacks import improvised
from foewright.fight.actions.declaring import (
    FightCommand,
    Keyed,
    Name,
    Names,
    OtherDice,
    Who,
    take_dice,
    targets_of,
)
from foewright.fight.context import ActionContext, pick
from foewright.fight.moves import moves_of, usual_weapon
from foewright.fight.prompting import RULE

Total = Annotated[Dice, FieldInfo("A number, or dice to roll", positional=True)]


class DamageInput(Frozen):
    amount: Total
    targets: Annotated[Names, FieldInfo("Who takes it", positional=True)]
    using: Annotated[Keyed, FieldInfo("What deals it, as in type=fire")] = field(
        default_factory=dict
    )
    by: Annotated[str | None, Name(), FieldInfo("Whose usual weapon deals it")] = None
    spell: Annotated[bool, FieldInfo("It is a spell, and no weapon")] = False
    critical: Annotated[bool, FieldInfo("Roll what else a critical hit does")] = False
    area: Annotated[bool, FieldInfo("It strikes an area, which matters to a swarm")] = False
    direct: Annotated[bool, FieldInfo("No defense lessens it")] = False
    dice: OtherDice = field(default_factory=dict)


class HealInput(Frozen):
    amount: Total
    targets: Annotated[Names, FieldInfo("Who is healed", positional=True)]
    track: Annotated[str | None, FieldInfo("What is restored, if not the gravest loss")] = None


class MarkInput(Frozen):
    who: Who
    status: Annotated[
        Literal["up", "down", "dead", "fled", "surrendered", "withdrew"],
        FieldInfo("up, down, dead, fled, surrendered or withdrew", positional=True),
    ]


def damage(given: DamageInput, context: ActionContext) -> None:
    targets = [_with_numbers(each, context) for each in targets_of(given.targets, context)]
    if given.critical and not context.rules.critical_special:
        raise InputError.at("critical", "in this game, give a critical hit's whole damage")
    by = context.find(given.by, "by") if given.by else None
    battle = context.battle
    row = battle.actions[context.layout.add_action(_typed_action(given, by, context))]
    effect = battle.effects[row.first_effect]
    take_dice(given.dice, context)
    amount = _total(given.amount, RollPurpose.DAMAGE, context)
    for who in targets:
        context.tell(Event.AIMS, who.id, effect.id, 0)
        start, text = len(context.narrator.lines), f"{context.names[who.id]} takes {amount}"
        if given.direct:
            context.step(lose_health)(battle, by or who, who, amount)
        else:
            context.step(deal_damage)(battle, by or who, who, amount, effect.tags, effect.half_tags)
        if given.critical and who.status != DEAD:
            context.step(special)(battle, by or who, effect, who)
            context.step(settle)(battle, who)
        told = context.narrator.harmed(text, who, None if given.direct else effect.tags)
        context.narrator.lines.insert(start, told)


def _typed_action(given: DamageInput, by: Fighter | None, context: ActionContext) -> Action:
    """Typed damage as an action of one effect, which has the tags of what deals it."""
    weapon = usual_weapon(moves_of(context.layout, context.kinds[by.id])) if by else None
    if given.spell and not given.using:
        action = Action(effects=(Effect(damage=given.amount),))
    elif weapon and not given.using:
        action = weapon.action
    else:
        action = improvised(given.using, context, offense=False)
    effect, tags = action.effects[0], action.tags
    if given.spell:
        effect = replace(effect, attack=None, tags=tuple(t for t in effect.tags if t != "weapon"))
        tags = (*(each for each in tags if each != "weapon"), "spell", "magic")
    effect = replace(effect, times=1, special=context.rules.critical_special, restore="")
    target = Target(area="burst" if given.area else None)
    return Action(target=target, effects=(effect,), tags=tags)


def heal(given: HealInput, context: ActionContext) -> None:
    targets = [_with_numbers(each, context) for each in targets_of(given.targets, context)]
    amount = _total(given.amount, RollPurpose.HEALING, context)
    for who in targets:
        for each in context.prompts:
            if (each.rule, each.who) == (RULE, who.id):
                raise InputError(f"answer or skip this before healing: {each.text}")
        labels = [each.label for each in context.kinds[who.id].combatant.tracks]
        lost = context.step(health_lost)
        reserve = not lost(who, False) and lost(who, True) > 0
        if given.track:
            reserve = pick("track", given.track, labels, "track") != labels[-1]
        context.step(give_healing)(context.battle, who, amount, reserve)


def mark(given: MarkInput, context: ActionContext) -> None:
    """One that is put back on its feet has at least a point left."""
    who = context.find(given.who)
    tracks = context.kinds[who.id].combatant.tracks
    if given.status == "up" and is_spent(who, tracks):
        who.status = DOWN
        context.step(heal_by_rules)(context.battle, who, 1 - getattr(who, tracks[-1].field), False)
    who.status = STATUSES.index(given.status)
    context.step(settle)(context.battle, who)
    verb = "is" if who.status in (UP, DOWN, DEAD) else "has"
    context.say(f"{context.names[who.id]} {verb} {given.status.replace('withdrew', 'withdrawn')}.")
    context.narrator.look(who)


def is_spent(who: Fighter, tracks: tuple[Track, ...]) -> bool:
    """Whether the combatant has no hit points left, or whatever its game has in their place."""
    return any(each.full is not None and getattr(who, each.field) <= 0 for each in tracks[-1:])


def _total(dice: Dice, purpose: RollPurpose, context: ActionContext) -> int:
    if dice.highest < 0:
        raise InputError.at("amount", "this cannot be less than 0")
    return max(0, context.dice.roll(dice, purpose))


def _with_numbers(who: Fighter, context: ActionContext) -> Fighter:
    if not context.has_numbers(who):
        name = context.names[who.id]
        cause = f"{name} has no numbers here; give it some with 'change', or 'mark' it down"
        raise InputError.at("targets", cause)
    return who


DAMAGE = FightCommand("damage", "Apply damage through the target's defenses", DamageInput, damage)
HEAL = FightCommand("heal", "Restore what was lost", HealInput, heal)
MARK = FightCommand("mark", "Say that a combatant is up, down, dead or gone", MarkInput, mark)
