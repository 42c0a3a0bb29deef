"""A typical character from class and level: the class's tables, and the best gear of its level."""

from dataclasses import replace
from typing import NamedTuple

from foewright.core.combat.actions import TOUCH
from foewright.core.combat.members import given, or_default
from foewright.core.content import Content
from foewright.core.dice import Dice
from foewright.rulesets.starfinder.catalogues.equipment import (
    ARMOR,
    NATURAL_ATTACKS,
    WEAPONS,
    Weapon,
)
from foewright.rulesets.starfinder.catalogues.spells import SPELLS, SpellChoice
from foewright.rulesets.starfinder.combat.carried import as_listed
from foewright.rulesets.starfinder.combat.classes import BUILDS, CLASS_WEAPONS, ClassProfile
from foewright.rulesets.starfinder.combat.numbers import StarfinderNumbers, StarfinderWeapon
from foewright.rulesets.starfinder.combat.slots import spells_a_day
from foewright.rulesets.starfinder.tables.terms import at_cr

_SPECIES_HP = 4
_SPECIALIZED_FROM = 3
_OPERATIVES_EDGE = {1: 1, 3: 2, 7: 3, 11: 4, 15: 5, 19: 6}
_QUICK_MOVEMENT = {3: 10, 9: 20, 15: 30}
_SPELL_FOCUS = {3: 1, 11: 2, 17: 3}
_INJECTION_EXPERT = {2: 1, 9: 2, 18: 3}


class TypicalCharacter(NamedTuple):
    """A typical character's choices, from which its numbers follow."""

    class_: str
    level: int
    modifiers: dict[str, int]
    weapon: Weapon

    @property
    def profile(self) -> ClassProfile:
        return BUILDS[self.class_]

    @property
    def key(self) -> int:
        """The modifier of its DCs and Resolve. A solarian's is its Charisma, its second best."""
        return self.modifiers["cha" if self.class_ == "solarian" else self.profile.key]

    def save(self, name: str, score: str) -> int:
        is_good = name in self.profile.good_saves
        return self.modifiers[score] + (self.level // 2 + 2 if is_good else self.level // 3)

    def attack(self, weapon: Weapon) -> int:
        level = self.level
        score = "str" if weapon.kind == "melee" and not weapon.operative else "dex"
        bonus = level if self.profile.full_attack_bonus else level * 3 // 4
        if self.class_ == "biohacker":
            bonus += at_cr(_INJECTION_EXPERT, level) or 0
        return bonus + self.modifiers[score]

    def damage(self, weapon: Weapon) -> Dice:
        level, strength = self.level, self.modifiers["str"]
        bonus = level if level >= _SPECIALIZED_FROM else 0
        if weapon.category == "small arm":
            bonus //= 2
        if weapon.name == "entropic strike":
            bonus += self.modifiers["con"] + (strength if level >= 10 else 0)
        elif weapon.name == "adaptive strike":
            bonus += bonus // 2 + strength
        elif weapon.kind == "melee":
            bonus += strength
        return given(weapon.dice).plus(bonus)


def typical_character(class_: str, level: int, content: Content) -> TypicalCharacter:
    """House ruling: its best ability is +4, its second +2 and the rest +1 or +0.

    Four of them rise by 1 every 5 levels: those two, Constitution and Wisdom.
    """
    profile, rise = BUILDS[class_], level // 5
    modifiers = {"str": 0, "dex": 2 + rise, "con": 1 + rise, "int": 0, "wis": rise, "cha": 0}
    if class_ == "solarian":
        modifiers["cha"] = 2 + rise
    if class_ == "precog":
        modifiers["int"] = 2 + rise
    if profile.weapon == "entropic strike":
        modifiers["str"] = 1
    modifiers[profile.key] = 4 + rise
    return TypicalCharacter(class_, level, modifiers, best_weapon(profile.weapon, level, content))


def best_weapon(wanted: str, level: int, content: Content) -> Weapon:
    """A class's own attack, or the weapon of a category that deals most at this level."""
    if dice := CLASS_WEAPONS.get(wanted):
        return Weapon(
            name=wanted,
            category="advanced melee",
            dice=Dice.parse(given(at_cr(dice, level))),
            type=content[NATURAL_ATTACKS][wanted].type,
            operative=wanted == "entropic strike",
        )
    weapons = (each for each in content[WEAPONS] if each.category == wanted and each.ordinary)
    return max(
        (each for each in weapons if each.level <= level), key=lambda each: given(each.dice).mean
    )


def filled_in(numbers: StarfinderNumbers, content: Content) -> StarfinderNumbers:
    """With a typical character's numbers for those that were left out."""
    if not (numbers.class_ and numbers.level):
        return _with_weapons(numbers, None, content)
    typical = typical_character(numbers.class_, numbers.level, content)
    numbers = _with_weapons(numbers, typical, content)
    profile, level, weapon = typical.profile, typical.level, typical.weapon
    dex = typical.modifiers["dex"]
    armor = max(
        (each for each in content[ARMOR] if each.weight == profile.armor and each.level <= level),
        key=lambda each: each.eac + each.kac + 2 * min(dex, each.max_dex),
    )
    ac = 10 + min(dex, armor.max_dex)
    initiative, speed = dex, 30
    if typical.class_ == "operative":
        initiative += at_cr(_OPERATIVES_EDGE, level) or 0
        speed += at_cr(_QUICK_MOVEMENT, level) or 0
    # A weapon of the GM's own keeps no more of the typical one than being for melee.
    reach = TOUCH if weapon.kind == "melee" else None
    return replace(
        _with_spells(numbers, typical, content),
        hp=or_default(numbers.hp, _SPECIES_HP + profile.points * level),
        stamina=or_default(numbers.stamina, (profile.points + typical.modifiers["con"]) * level),
        rp=or_default(numbers.rp, max(1, level // 2) + typical.key),
        eac=or_default(numbers.eac, ac + armor.eac),
        kac=or_default(numbers.kac, ac + armor.kac),
        fort=or_default(numbers.fort, typical.save("fort", "con")),
        ref=or_default(numbers.ref, typical.save("ref", "dex")),
        will=or_default(numbers.will, typical.save("will", "wis")),
        init=or_default(numbers.init, initiative),
        speed=or_default(numbers.speed, speed),
        attack=or_default(numbers.attack, typical.attack(weapon)),
        damage=or_default(numbers.damage, typical.damage(weapon)),
        type=numbers.type or (() if numbers.damage else weapon.type),
        range=numbers.range or reach or (None if numbers.damage else weapon.range),
    )


def _with_weapons(
    numbers: StarfinderNumbers, typical: TypicalCharacter | None, content: Content
) -> StarfinderNumbers:
    """Each weapon with its numbers. The first stands for its attack, if that was left out."""
    weapons: list[StarfinderWeapon] = []
    for carried in numbers.weapons:
        listed, attack, damage = as_listed(carried, content), numbers.attack, None
        if listed.dice:
            damage = typical.damage(listed) if typical and not listed.radius else listed.dice
        if attack is None and typical:
            attack = typical.attack(listed)
        elif attack is None and weapons:
            attack = weapons[0].attack
        attack = attack if carried.attack is None else carried.attack
        weapons.append(replace(carried, attack=attack, damage=carried.damage or damage))
    if not weapons:
        return numbers
    return replace(
        numbers,
        weapons=tuple(weapons),
        attack=or_default(numbers.attack, weapons[0].attack),
        damage=numbers.damage or weapons[0].damage,
    )


def _with_spells(
    numbers: StarfinderNumbers, typical: TypicalCharacter, content: Content
) -> StarfinderNumbers:
    """A caster that is given no spells knows those of its class's profile that it can cast."""
    class_, profile = typical.class_, typical.profile
    if not profile.spells:
        return numbers
    modifier = typical.modifiers["int" if class_ == "precog" else profile.key]
    dc = 10 + modifier
    if numbers.spell_dc is not None:
        dc, modifier = numbers.spell_dc, numbers.spell_dc - 10
    elif class_ == "technomancer":
        dc += at_cr(_SPELL_FOCUS, typical.level) or 0
    caster_level = numbers.caster_level or typical.level
    slots = numbers.slots or tuple(spells_a_day(caster_level, modifier).values())
    castable = (
        SpellChoice(name=name)
        for name in profile.spells
        if any(level <= len(slots) for level in content[SPELLS][name].levels(class_))
    )
    return replace(numbers, spells=numbers.spells or tuple(castable), spell_dc=dc, slots=slots)
