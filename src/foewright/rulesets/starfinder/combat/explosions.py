"""Grenades, and other weapons that explode."""

import re
from dataclasses import replace

from foewright.core.combat.actions import TOUCH, Action, Effect, Target
from foewright.core.combat.combatant import CONSUMABLE
from foewright.core.combat.conditions import Condition
from foewright.core.words import normalize
from foewright.rulesets.starfinder.catalogues.conditions import CONDITIONS
from foewright.rulesets.starfinder.combat import riders
from foewright.rulesets.starfinder.creature import StarfinderCreature, Strike
from foewright.rulesets.starfinder.tables.tags import NONLETHAL

#: How many range increments a shot and a throw can cover.
SHOT, _THROWN = 10, 5
_GRENADE_INCREMENT, _GRENADES_ISSUED = 20, 2
#: House ruling: an explosion has no attack roll, so its critical effect comes in this percent.
_CRITICAL_CHANCE = 5
#: House ruling: armor is sealed, so nobody chokes.
_SMOKE = Effect(condition=Condition(name="in smoke"), rounds=riders.TO_GET_OUT)


def explosion(creature: StarfinderCreature, strike: Strike, unmodelled: list[str]) -> Action | None:
    """Reflex halves the damage and stops the rest. House ruling: it lands where it is aimed."""
    weapon = strike.weapon
    notation = strike.effect or (weapon.effect if weapon else "")
    dc = riders.stated_dc(notation) or strike.dc or creature["ability_dc"]
    inside = re.sub(r"(?i)^explode|[][()]|\{damage\}|DC \{dc\}", "", notation)
    effects = [_SMOKE] if "smoke" in inside else _blast(creature, strike, inside, dc, unmodelled)
    if not effects:
        return None
    radius = riders.stated_feet(notation) or (weapon.radius if weapon else None) or TOUCH
    is_thrown = strike.area or "grenade" in normalize(strike.name)
    increment = (weapon.range if weapon else None) or _GRENADE_INCREMENT
    return Action(
        name=strike.name,
        target=Target(
            area="burst", radius=radius, range=increment * (_THROWN if is_thrown else SHOT)
        ),
        effects=tuple(effects),
        uses=_carried(strike.name, creature) if is_thrown else 0,
        tags=(CONSUMABLE,) if is_thrown else (),
        provokes=True,
    )


def _blast(
    creature: StarfinderCreature, strike: Strike, notation: str, dc: int, unmodelled: list[str]
) -> list[Effect]:
    phrases, unread = riders.phrases(notation), list[str]()
    tags = (*strike.types, *(each for each in phrases if each == NONLETHAL))
    effects = [Effect(damage=strike.damage, tags=tags)] if strike.damage else []
    for phrase in phrases:
        name = phrase.removeprefix("critical ")
        effect = riders.rider_effect(name, dc, creature.content[CONDITIONS])
        if effect is None and not (riders.is_only_numbers(phrase) or phrase == NONLETHAL):
            unread.append(f"{strike.name}: {phrase}")
        elif effect and name != phrase:
            effects.append(replace(effect, save=None, dc=None, chance=_CRITICAL_CHANCE))
        elif effect and not (effect.damage and effect.damage == strike.damage):
            effects.append(replace(effect, save=None, dc=None))
    unmodelled += unread if effects else [strike.name]
    effects = [replace(each, on_save="half" if each.damage else "none") for each in effects]
    return [replace(effects[0], save="reflex", dc=dc), *effects[1:]] if effects else []


def _carried(grenade: str, creature: StarfinderCreature) -> int:
    """The number in its recipe's gear, as in `frag grenades I (3)`, or else the usual two."""
    gear = ", ".join(creature.recipe.gear).casefold().replace("grenades", "grenade")
    found = re.search(rf"{re.escape(grenade.casefold())} \(([1-9][0-9]{{0,2}})\)", gear)
    return int(found[1]) if found else _GRENADES_ISSUED
