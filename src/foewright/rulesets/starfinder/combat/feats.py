"""The feats and abilities that change a creature's other actions, or add ways to attack."""

from collections.abc import Iterator
from dataclasses import replace

from foewright.core.combat.actions import TOUCH, Action, Effect
from foewright.core.combat.conditions import Condition
from foewright.core.dice import Dice
from foewright.rulesets.starfinder.combat import attacks
from foewright.rulesets.starfinder.combat.repertoire import Repertoire
from foewright.rulesets.starfinder.tables import tags

_OPEN = Effect(condition=Condition(name="overextended"), rounds=Dice(bonus=1), on_self=True)
_VOLLEYED = Condition(name="opening volley spent", summary="It has fired its opening volley.")
_VOLLEY = (
    Effect(
        when="wound",
        on_self=True,
        unless=(_VOLLEYED.name,),
        condition=Condition(name="opening volley", melee_attack=2),
        rounds=Dice(bonus=2),
    ),
    Effect(when="wound", on_self=True, unless=(_VOLLEYED.name,), condition=_VOLLEYED),
)


def add_feats(repertoire: Repertoire, level: int, speed: int) -> None:
    rules = repertoire.rules
    actions = _with_easier_full_attacks(repertoire.actions, rules.get("melee full attack", 0))
    actions = [_changed(each, rules) for each in actions]
    singles = [each for each in actions if attacks.is_weapon_attack(each)]
    melee = [each for each in singles if each.is_melee]
    best = attacks.hardest(melee) if melee else None
    if "deadly aim" in rules:
        weapons = [each for each in actions if each in singles or _is_full_attack(each)]
        aimed = (attacks.with_bonus(each, -2, max(1, level // 2)) for each in weapons)
        actions += [replace(each, name=f"deadly aim, {each.name}") for each in aimed]
    if best and "ferocious charge" in rules:
        free = attacks.charge(best, "charge", penalized=False)
        actions = [free if each.name == "charge" else each for each in actions]
    if "pounce" in rules:
        routines = [each for each in actions if _is_full_attack(each) and each.is_melee]
        penalized = "ferocious charge" not in rules
        actions += [
            attacks.charge(each, f"pounce, {each.name}", penalized=penalized) for each in routines
        ]
    if best and "spring attack" in rules:
        # It comes first, so that it is preferred to the same attack made standing still.
        back = Effect(push=max(TOUCH, speed // 2), on_self=True)
        actions.insert(0, replace(best, name="spring attack", effects=(back, *best.effects)))
    if "shot on the run" in rules:
        shots = [each for each in singles if each.target.increment]
        actions += [_on_the_run(each, speed) for each in shots]
    if "agile casting" in rules:
        actions = [_cast_on_the_run(each, speed) for each in actions]
    if "three melee attacks" in rules:
        penalty = rules.get("three attacks bonus", 0) - 6
        thrice = (attacks.full_attack(each, times=3, penalty=penalty) for each in melee)
        actions += [replace(each, name=f"triple {each.name}") for each in thrice]
    repertoire.initiative += rules.get("initiative", 0)
    if "always staggered" in rules:
        repertoire.conditions.append(Condition(name="staggered"))
    if percent := min(rules.get("concealment", 0), 100):
        repertoire.conditions.append(Condition(name="concealed", concealed=percent))
    if best:
        actions += _melee_ways(best, rules)
    repertoire.actions = actions


def _with_easier_full_attacks(actions: list[Action], bonus: int) -> list[Action]:
    """A multiattack keeps its printed numbers."""
    if not bonus:
        return actions
    melee = (each for each in actions if attacks.is_weapon_attack(each) and each.is_melee)
    usual = [attacks.full_attack(each) for each in melee]
    return [attacks.with_bonus(each, bonus) if each in usual else each for each in actions]


def _on_the_run(action: Action, speed: int) -> Action:
    """House ruling: on open ground it darts forward by half its speed, shoots, and comes back."""
    target, feet = action.target, speed // 2
    increment = target.increment + feet
    target = replace(target, range=(target.range or 0) + feet, increment=increment)
    return replace(action, name=f"shot on the run, {action.name}", timing="full", target=target)


def _cast_on_the_run(action: Action, speed: int) -> Action:
    """House ruling: as with a shot on the run, a spell reaches half its caster's speed farther."""
    target = action.target
    if tags.SPELL not in action.tags or not target.range or target.area in ("cone", "line"):
        return action
    return replace(action, target=replace(target, range=target.range + speed // 2))


def _is_full_attack(action: Action) -> bool:
    return tags.FULL_ATTACK in action.tags and not (action.charge or action.target.is_many)


def _changed(action: Action, rules: dict[str, int]) -> Action:
    is_spell = tags.SPELL in action.tags
    is_weapon = any(tags.WEAPON in each.tags for each in action.effects)
    if action.caster_level and "spell penetration" in rules:
        action = replace(action, caster_level=action.caster_level + rules["spell penetration"])
    if "far shot" in rules:
        action = replace(action, target=replace(action.target, penalty=1))
    if ("penetrating spell" in rules and is_spell) or ("penetrating attack" in rules and is_weapon):
        action = replace(action, tags=(*action.tags, tags.PENETRATING))
    if "magic weapons" in rules and is_weapon:
        action = replace(action, tags=(*action.tags, tags.MAGIC))
    if "cold iron strikes" in rules and is_weapon and action.is_melee:
        action = replace(action, tags=(*action.tags, "cold iron"))
    if "opening volley" in rules and attacks.is_weapon_attack(action) and not action.is_melee:
        action = replace(action, effects=(*action.effects, *_VOLLEY))
    return action


def _melee_ways(best: Action, rules: dict[str, int]) -> Iterator[Action]:
    effects = (_OPEN, *best.effects)
    if "lunge" in rules:
        target = replace(best.target, range=(best.target.range or TOUCH) + TOUCH)
        yield replace(best, name="lunge", target=target, effects=effects)
    if "cleave" in rules:
        # House ruling: no attack waits on the one before it, and Great Cleave adds a third.
        count = 1 + rules["cleave"]
        yield replace(
            best, name="cleave", target=replace(best.target, count=count), effects=effects
        )
