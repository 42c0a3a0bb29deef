"""A typical character from class and level: the class's tables, and the best gear of its level."""

from dataclasses import replace

from foewright.core.combat.members import given, or_default
from foewright.core.content import Content
from foewright.rulesets.starfinder.catalogues.equipment import ARMOR, WEAPONS
from foewright.rulesets.starfinder.combat.classes import BUILDS
from foewright.rulesets.starfinder.combat.numbers import StarfinderNumbers

_SPECIES_HP = 4
_SPECIALIZED_FROM = 3


def filled_in(numbers: StarfinderNumbers, content: Content) -> StarfinderNumbers:
    """With a typical character's numbers for those that were left out."""
    if not (numbers.class_ and numbers.level):
        return numbers
    build, level = BUILDS[numbers.class_], numbers.level
    # House ruling: key ability +4, a second ability +2 and Constitution +1; +1 every 5 levels.
    key, second, con = (start + level // 5 for start in (4, 2, 1))
    attacking = key if build.key else second
    dex = second if build.melee else attacking
    armor = max(
        (each for each in content[ARMOR] if each.weight == build.armor and each.level <= level),
        key=lambda each: each.eac + each.kac + 2 * min(dex, each.max_dex),
    )
    weapon = max(
        (
            each
            for each in content[WEAPONS]
            if each.category == build.weapon and each.ordinary and each.level <= level
        ),
        key=lambda each: given(each.dice).mean,
    )
    specialization = level // 2 if build.weapon == "small arm" else level
    bonus = attacking if build.melee else 0
    if level >= _SPECIALIZED_FROM:
        bonus += specialization
    base_attack = level if build.full_attack_bonus else level * 3 // 4
    ac = 10 + min(dex, armor.max_dex)
    return replace(
        numbers,
        hp=or_default(numbers.hp, _SPECIES_HP + build.points * level),
        stamina=or_default(numbers.stamina, (build.points + con) * level),
        eac=or_default(numbers.eac, ac + armor.eac),
        kac=or_default(numbers.kac, ac + armor.kac),
        ref=or_default(numbers.ref, dex + (level // 2 + 2 if build.good_reflex else level // 3)),
        init=or_default(numbers.init, dex),
        attack=or_default(numbers.attack, base_attack + attacking),
        damage=or_default(numbers.damage, given(weapon.dice).plus(bonus)),
        type=numbers.type or (() if numbers.damage else weapon.type),
    )
