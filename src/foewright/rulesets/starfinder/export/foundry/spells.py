"""Spells as items of the sfrpg system, with the rolls of the actions that fights play."""

from collections.abc import Iterator

from foewright.core.combat.actions import Action, Effect
from foewright.core.dice import Dice
from foewright.core.shapes import Json
from foewright.rulesets.starfinder.combat.completion import completed
from foewright.rulesets.starfinder.combat.spells import Caster, caster_of, spell_actions
from foewright.rulesets.starfinder.creature import KnownSpell, StarfinderCreature
from foewright.rulesets.starfinder.export.foundry.terms import SCHOOLS, damage, item, save
from foewright.rulesets.starfinder.tables.terms import DAMAGE_LETTERS

_TOP_LEVEL = 6
_SAVES = {"fortitude": "fort", "reflex": "reflex", "will": "will"}


def slots(creature: StarfinderCreature) -> Json:
    daily = {spell.level: spell.times_a_day for spell in creature.spells if _takes_slot(spell)}
    return {
        f"spell{level}": dict.fromkeys(("value", "max"), daily.get(level, 0))
        for level in range(_TOP_LEVEL + 1)
    }


def spells(creature: StarfinderCreature) -> Iterator[Json]:
    caster = caster_of(creature)
    for spell in creature.spells:
        system = {
            "level": min(spell.level, _TOP_LEVEL),
            "school": SCHOOLS.get(spell.entry.school if spell.entry else "", "uni"),
            **_preparation(spell),
            **_rolls(spell, caster),
        }
        dc = "" if spell.dc is None else f"DC {spell.dc}"
        heading = spell.heading.partition(" (")[0]
        about = "; ".join(filter(None, (heading, spell.uses, spell.note, dc)))
        yield item("spell", spell.name, f"{about}\n\n{spell.line}", system)


def _takes_slot(spell: KnownSpell) -> bool:
    return spell.slots and spell.times_a_day > 0 and spell.level <= _TOP_LEVEL


def _preparation(spell: KnownSpell) -> Json:
    if _takes_slot(spell):
        return {"preparation": {"mode": ""}}
    if count := spell.times_a_day:
        uses = {"value": count, "max": str(count), "per": "day"}
        return {"preparation": {"mode": "innate"}, "uses": uses}
    return {"preparation": {"mode": "always"}}


def _rolls(spell: KnownSpell, caster: Caster) -> Json:
    """Those of its first action that rolls anything, since an item has one set of buttons."""
    system: Json = {"actionType": "other"}
    actions = map(completed, spell_actions(spell, caster, spell.name, {}))
    action = next((each for each in actions if any(map(_is_rolled, each.effects))), Action())
    if parts := _damage(action):
        system["damage"] = {"parts": parts}
    if healing := next((each.heal for each in action.effects if each.heal), None):
        system |= {"actionType": "heal", "damage": damage(healing, ())}
    if saved := next((each for each in action.effects if each.save), None):
        outcome = _outcome(action, saved)
        rolled = save(_SAVES[saved.save or ""], spell.save_dc, outcome)
        system |= {"actionType": "save", "save": rolled}
    elif other := spell.entry and spell.entry.casting(spell.level).other_save:
        outcome = "disbelieve" if other == "disbelief" else "negate"
        rolled = save(_SAVES.get(other, "will"), spell.save_dc, outcome)
        system |= {"actionType": "save", "save": rolled}
    if aimed := next((each for each in action.effects if each.attack in ("melee", "ranged")), None):
        system |= {
            "actionType": "msak" if aimed.attack == "melee" else "rsak",
            "actionTarget": aimed.against.lower(),
            "attackBonus": aimed.bonus,
        }
    return system


def _is_rolled(effect: Effect) -> bool:
    return bool(effect.attack or effect.save or effect.damage or effect.heal)


def _damage(action: Action) -> list[Json]:
    """A part for each type of damage that every target takes on a hit and a failed save."""
    totals: dict[tuple[str, ...], Dice] = {}
    first = action.effects[:1]
    for effect in action.effects:
        is_for_all = all(
            (e.only, e.up_to_level) == (effect.only, effect.up_to_level) for e in first
        )
        if not effect.damage or effect.when or not (is_for_all or first[0].attack):
            continue
        types = tuple(each for each in effect.tags if each in DAMAGE_LETTERS)
        for _ in range(effect.times):
            totals[types] = _added(totals.get(types, Dice()), effect.damage)
    parts = [part for types, dice in totals.items() for part in damage(dice, types)["parts"]]
    return [part | {"isPrimarySection": place == 0} for place, part in enumerate(parts)]


def _added(dice: Dice, more: Dice) -> Dice:
    """`4d8` and `14d8` make `18d8`."""
    pools = list(dice.pools)
    for pool in more.pools:
        if pools and pools[-1]._replace(count=pool.count) == pool:
            pools[-1] = pool._replace(count=pools[-1].count + pool.count)
        else:
            pools.append(pool)
    return Dice(tuple(pools), dice.bonus + more.bonus)


def _outcome(action: Action, saved: Effect) -> str:
    if saved.on_save == "half":
        return "half"
    leaves_some = (each.when == "saved" or (each.attack and each.damage) for each in action.effects)
    return "partial" if any(leaves_some) else "negate"
