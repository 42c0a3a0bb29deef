"""All that a Semiautomagic monster can do in a fight, as data."""

from dataclasses import replace

from foewright.core.combat.actions import TOUCH, Action, Effect, Target
from foewright.core.combat.conditions import Condition
from foewright.core.dice import Dice
from foewright.rulesets.semiautomagic.creature import SemiautomagicCreature, Strike
from foewright.rulesets.semiautomagic.creature.protection import tags_of
from foewright.rulesets.semiautomagic.creature.purchases import Purchase, with_rule
from foewright.rulesets.semiautomagic.tables import BASE_DEFENSE_DC, FEET_A_METRE, reach_squares

_CONTROLLED = ("dominated", "possessed")


def actions_of(monster: SemiautomagicCreature, attacks: int = 1) -> tuple[Action, ...]:
    """`attacks` is how many it makes with a weapon in one round."""
    working = [each for each in monster.purchases if each.working]
    own = [a.filled(each.feature.name) for each in working for a in each.feature.actions]
    dc, bonus = monster["defence_dc"], monster["attack"]
    return (
        *(_weapon(monster, each, working, attacks) for each in monster.weapons),
        *(_possess(monster["possess"]) for _ in with_rule(working, "possession")[:1]),
        *(_dominate(monster["dominate"], each) for each in with_rule(working, "dominate")[:1]),
        *(own_action(a, monster["level"], dc, bonus) for a in (*own, *monster.recipe.actions)),
    )


def own_action(action: Action, level: int, dc: int, bonus: int) -> Action:
    """A GM's action with its blanks filled in, and its tags in the game's words: fire is heat."""
    filled = action.filled(level=level, dc=dc, bonus=bonus)
    effects = []
    for each in filled.effects:
        change = dc - BASE_DEFENSE_DC - bonus if each.attack else 0
        details = {"defence_dc": change, **each.details} if change else each.details
        effects.append(replace(each, tags=tags_of(*each.tags), details=details))
    tags = tags_of(*filled.tags, "magic" if "spell" in filled.tags else "")
    return replace(filled, effects=tuple(effects), tags=tags)


def _weapon(
    monster: SemiautomagicCreature, weapon: Strike, working: list[Purchase], attacks: int
) -> Action:
    attack = Effect(
        name=weapon.name,
        attack="melee",
        bonus=weapon.bonus,
        damage=weapon.damage,
        tags=weapon.blow.tags,
        times=attacks,
        details={"defence_dc": weapon.defence_dc - BASE_DEFENSE_DC - weapon.bonus},
    )
    feet = round(reach_squares(weapon.reach) * monster.square_metres * FEET_A_METRE)
    poisons = [each for each in with_rule(working, "poison") if each.subject == weapon.name]
    return Action(
        name=weapon.name,
        target=Target(range=max(TOUCH, feet)),
        effects=(attack, *map(_poison, poisons)),
    )


def _poison(poison: Purchase) -> Effect:
    name, rounds = poison.arguments["condition"], poison.arguments["rounds"]
    return Effect(
        when="wound",
        tags=("poison",),
        condition=Condition(name=name or "poisoned"),
        rounds=Dice(bonus=rounds) if rounds else None,
    )


def _possess(bonus: int) -> Action:
    check = _against_will("Possession", bonus, "possessed")
    return Action(
        name="possess",
        requires=("hostless",),
        effects=(replace(check, special="possess"),),
    )


def _dominate(bonus: int, ability: Purchase) -> Action:
    check = _against_will(ability.arguments["trigger"], bonus, "dominated")
    return Action(
        name="dominate",
        timing="extra",
        effects=(replace(check, tags=("dominate",)),),
        note="A tie fails. Beating only Minimum Will gives a morale penalty",
    )


def _against_will(name: str, bonus: int, condition: str) -> Effect:
    return Effect(
        name=name,
        attack="ranged",
        bonus=bonus,
        against="Will",
        condition=Condition(name=condition),
        unless=_CONTROLLED,
    )
