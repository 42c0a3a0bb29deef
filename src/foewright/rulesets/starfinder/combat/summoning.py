"""What spells and `summon allies` bring into a fight, as the numbers of an encounter's member."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from foewright.core.combat.actions import Action, Effect, Target
from foewright.core.dice import Dice
from foewright.core.words import normalize
from foewright.rulesets.starfinder.creature import Feature, StarfinderCreature
from foewright.rulesets.starfinder.tables import arrays
from foewright.rulesets.starfinder.tables.terms import CRS, whole_cr


class _Block(NamedTuple):
    cr: str
    hp: int
    eac: int
    kac: int
    fort: int
    ref: int
    will: int
    init: int
    attack: int
    damage: str
    dr: int = 0


#: The stat blocks that every summoned creature starts from. House ruling: the elder has the
#: array's HP and damage, since the one source for it disagrees with the array and the smaller ones.
_ELEMENTALS = {
    "tiny elemental": _Block("1/3", 6, 11, 12, 3, 1, 0, 1, 5, "1d6+3"),
    "small elemental": _Block("1", 20, 12, 13, 5, 3, 1, 2, 9, "1d6+5"),
    "medium elemental": _Block("3", 40, 14, 16, 7, 5, 2, 2, 12, "1d6+7"),
    "large elemental": _Block("5", 70, 17, 19, 9, 7, 4, 3, 15, "1d6+10", 5),
    "huge elemental": _Block("7", 105, 19, 21, 11, 9, 6, 4, 18, "2d6+12", 5),
    "greater elemental": _Block("9", 145, 22, 24, 13, 11, 8, 4, 22, "2d10+15", 10),
    "elder elemental": _Block("11", 180, 24, 26, 15, 13, 10, 5, 24, "4d6+19", 10),
}
_ELEMENTAL = {
    "type": "bludgeoning",
    "range": 5,
    "speed": 20,
    "traits": ["outsider", "elemental", "extraplanar", "living"],
    "protections": [{"against": ["bleed", "paralysis", "poison", "sleep", "stunning"]}],
}
_ROBOT = {
    "type": "slashing",
    "range": 5,
    "traits": ["construct", "technological", "small", "unliving", "mindless"],
    "protections": [{"against": ["damage"], "less": 15}, {"against": ["mind-affecting", "poison"]}],
    "actions": [
        {"name": "ray", "effects": [{"attack": "ranged", "damage": "6d6", "tags": ["fire"]}]}
    ],
}
_ALLY = {"range": 5, "traits": ["outsider", "extraplanar", "living"]}
#: `summon allies` has this chance, or better, only for creatures 5 CRs below the summoner.
_FOR_THE_WEAK = 60
_USUAL_CHANCE = 35
_MOST_ALLIES = 20


def summoned(given: Mapping[str, Any], caster_level: int, caster_hp: int) -> Mapping[str, Any]:
    """The numbers of a creature that a spell merely names. Any that it gives are kept."""
    name = normalize(str(given.get("name", "")))
    if name in _ELEMENTALS:
        return {**_ELEMENTALS[name]._asdict(), **_ELEMENTAL, **given}
    if name == "battle junkbot":
        # House ruling: each of its saves is half its caster's level, and so is its CR.
        ac, half, hp = 15 + caster_level, caster_level // 2, max(1, caster_hp // 2)
        cr = CRS[min(half + 1, len(CRS) - 1)]
        block = _Block(cr, hp, ac, ac, half, half, half, 0, caster_level + 6, "6d8+6")
        return {**block._asdict(), **_ROBOT, **given}
    return given


def summon_allies(creature: StarfinderCreature, feature: Feature) -> Action:
    """The action that summons allies, who are plain combatants (a house ruling).

    They have the summoner's CR, or one 5 lower if the chance of success is 60% or more.
    """
    chance = int(feature.arguments.get("chance") or _USUAL_CHANCE)
    level = whole_cr(creature.rating)
    cr = creature.rating
    if chance >= _FOR_THE_WEAK:
        cr = str(level - 5) if level > 5 else CRS[0]
    row = arrays.row("combatant", cr)
    damage = (row.dice("standard") or Dice()).plus(whole_cr(cr) + row.first)
    block = _Block(
        cr, row.hp, row.eac, row.kac, row.fort, row.ref, row.will, 0, row.high, str(damage)
    )
    numbers = {
        **block._asdict(),
        **_ALLY,
        "name": "Summoned ally",
        "count": max(1, min(feature.usage.summoned, _MOST_ALLIES)),
    }
    return Action(
        name=feature.name,
        timing="full",
        target=Target(who="self"),
        effects=(Effect(summon=numbers, chance=chance),),
        uses=(feature.usage.daily_uses or 0) if feature.arguments.get("uses") else 1,
        tags=("spell",),
        provokes=True,
    )
