"""A creature's critical hit chart as integers, in the layout that `combat/injuries.py` reads.

Every cell comes from `injury.effects_on`, so a fight and the `crit` procedure cannot disagree.
"""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from functools import cache, lru_cache

from foewright.rulesets.adnd2e.combat import injuries
from foewright.rulesets.adnd2e.combat.criticals.effects import (
    CriticalEffect,
    EffectKind,
    wounded_parts,
)
from foewright.rulesets.adnd2e.combat.criticals.injury import effects_on
from foewright.rulesets.adnd2e.combat.criticals.location import WHOLE_PARTS, HitPart, location_chart
from foewright.rulesets.adnd2e.combat.hits import TRIPLING_SEVERITY
from foewright.rulesets.adnd2e.combat.state import FIRST_WOUND, RULE_CONDITIONS, WOUNDS
from foewright.rulesets.adnd2e.creature import Anatomy
from foewright.rulesets.adnd2e.tables.terms import DamageType, Facing, Rows, Size

_TYPES = (DamageType.BLUDGEONING, DamageType.PIERCING, DamageType.SLASHING)
_LOCATION_CELLS = 60
_SIDES = ("", "right", "left")
#: The parts that a fight can name. Any other is named for its rows of the chart.
_PARTS = (
    *("leg", "foreleg", "hind leg", "tail", "abdomen", "torso", "arm", "head", "wing", "fin"),
    *("trunk", "branch", "roots", "idle arm", "fighting limb", "idle limb", "walking leg", "limb"),
)
_NEVER_ATTACK = ("hind leg", "walking leg", "idle limb", "idle arm")
_MOVES = {
    Fraction(3, 4): "three-quarters move",
    Fraction(2, 3): "two-thirds move",
    Fraction(1, 2): "half move",
    Fraction(1, 3): "one-third move",
    Fraction(1, 4): "one-quarter move",
    Fraction(0): "crawling",
}
_CONDITIONS = {
    EffectKind.STUNNED: "stunned",
    EffectKind.UNCONSCIOUS: "unconscious",
    EffectKind.BLINDED: "blinded",
    EffectKind.RETREAT: "retreating",
    EffectKind.KNOCKDOWN: "prone",
    EffectKind.PARALYZED: "crippled",
    EffectKind.FLIGHT: "grounded",
}
_FLAGS = {
    EffectKind.DEAD: injuries.KILLED,
    EffectKind.TRIPLE: injuries.TRIPLES,
    EffectKind.GEAR: injuries.GEAR,
    EffectKind.ABILITY_LOSS: injuries.SCORES,
}
#: House ruling: in a fight a fish is always turning, and a forelimb that may be a wing is one.
#: Any other proviso that is still open is taken to be false.
_TAKEN_AS_TRUE = ("", "turning", "wing")


def with_gear_settled(anatomy: Anatomy, ac: int) -> Anatomy:
    """House ruling: one that may wear gear has armor from AC 8, a helm from AC 5 and no shield."""
    wears = anatomy.body.equipped
    usual = {"armored": wears and ac <= 8, "helm": wears and ac <= 5, "shield": False}
    return replace(anatomy, known={**usual, **anatomy.known})


def chart_of(anatomy: Anatomy, wields: bool) -> tuple[int, ...]:
    """Its chart from the front, where all attacks in a fight come from. Empty if it has none."""
    return _chart(replace(anatomy, size=Size.MEDIUM), wields)


@lru_cache(maxsize=256)
def _chart(anatomy: Anatomy, wields: bool) -> tuple[int, ...]:
    locations = location_chart(anatomy, Facing.FRONT)
    if locations is None:
        return ()
    places: dict[tuple[int, ...], int] = {}

    @cache
    def cell(spot: HitPart) -> int:
        rows = tuple(
            _packed(effects_on(anatomy, type_, spot, severity), spot, wields)
            for type_ in _TYPES
            for severity in range(injuries.LEAST_SEVERITY, TRIPLING_SEVERITY + 1)
        )
        place = places.setdefault(rows, _LOCATION_CELLS + len(places) * len(rows))
        return place << injuries.PART_BITS | _part_number(spot)

    cells = []
    for face in range(1, 11):
        spots = locations.spots(face)
        cells += [cell(spots[d6 % len(spots)]) if spots else 0 for d6 in range(6)]
    return (*cells, *(injury for rows in places for injury in rows))


def _part_number(spot: HitPart) -> int:
    usual = {Rows.LEGS: "limb", Rows.ARMS: "arm"}.get(spot.rows, spot.rows.value)
    return _PARTS.index(spot.part if spot.part in _PARTS else usual) * 3 + _SIDES.index(spot.side)


def part_name(number: int) -> str:
    part, side = divmod(number, 3)
    return f"{_SIDES[side]} {_PARTS[part]}".strip()


def wound_words(injury: int) -> str:
    """Such as `knee shattered`, or `it is broken` for the whole of the part that was hit."""
    grades = [grade for bit, grade in enumerate(WOUNDS, FIRST_WOUND) if injury >> bit & 1]
    if not grades:
        return ""
    part = wounded_parts()[injury >> injuries.PART_AT]
    if part in WHOLE_PARTS:
        return f"it is {grades[-1]}"
    is_one_name = part.endswith(("_tip", "_limb"))
    return f"{part.replace('_', ' ' if is_one_name else ' or ')} {grades[-1]}"


def _packed(effects: Iterable[CriticalEffect], spot: HitPart, wields: bool) -> int:
    injury = part = sides = 0
    for effect in (each for each in effects if each.condition in _TAKEN_AS_TRUE):
        injury |= _FLAGS.get(effect.kind, 0)
        if effect.kind is not EffectKind.TRIPLE:
            injury |= injuries.ALLOWS_SAVE
        if name := _condition(effect, spot, wields):
            injury |= 1 << RULE_CONDITIONS.index(name)
        if effect.kind is EffectKind.WOUND:
            part = wounded_parts().index(effect.part)
        elif effect.kind is EffectKind.HIT_POINTS:
            injury |= injuries.TO_A_QUARTER if effect.share else injuries.TO_ZERO
        elif effect.kind is EffectKind.ATTACK_PENALTY and effect.part and effect.amount <= -4:
            injury |= injuries.LIMB_TWICE
        elif effect.kind in (EffectKind.STUNNED, EffectKind.RETREAT) and effect.duration:
            sides = max(sides, effect.duration.dice.highest)
    return injury | sides << injuries.SIDES_AT | part << injuries.PART_AT


def _condition(effect: CriticalEffect, spot: HitPart, wields: bool) -> str:
    limb = {"bite": "jaw", "tail": "tail"}.get(effect.part, f"{spot.side or 'right'} limb")
    match effect.kind:
        case EffectKind.ATTACK_PENALTY | EffectKind.NO_ATTACKS if (
            effect.part == "limb" and spot.part in _NEVER_ATTACK
        ):
            return ""
        case EffectKind.WOUND:
            return effect.grade
        case EffectKind.BLEEDING:
            return f"{effect.grade} bleeding"
        case EffectKind.MOVEMENT:
            return _MOVES[effect.share or Fraction(0)]
        case EffectKind.ATTACK_PENALTY if effect.part:
            return f"hurt {limb}"
        case EffectKind.ATTACK_PENALTY:
            return "hampered" if effect.amount > -4 else "badly hampered"
        case EffectKind.NO_ATTACKS:
            return f"useless {limb}" if effect.part else "disabled"
        case EffectKind.DROP if effect.part == "shield":
            return "shieldless"
        case EffectKind.DROP if effect.part == "weapon" and wields:
            return "disarmed"
    return _CONDITIONS.get(effect.kind, "")
