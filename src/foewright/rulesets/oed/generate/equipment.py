"""Random non-magical equipment that the NPC's classes allow, leaving a move of at least 6."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from foewright.core.chance import NOTHING_TO_ROLL, one_of
from foewright.core.content import Content
from foewright.core.dice import die
from foewright.core.errors import InputError
from foewright.rulesets.oed.catalogues import ARMOR, GEAR, WEAPONS, Armor, Feat, Gear, Weapon
from foewright.rulesets.oed.creature.equipment import (
    HELMET_WEIGHT,
    SHIELD_WEIGHT,
    as_arms,
    coin_weight,
    may_use,
    needs_both_hands,
    weight_of,
)
from foewright.rulesets.oed.generate.rolls import three_d6
from foewright.rulesets.oed.recipe import MagicItem
from foewright.rulesets.oed.tables import FOLK_WEAPONS, RACES, SOUND_SCORE, STONE

_NOVICE_PURSE = 180  # the most that 3d6x10 sp can buy
_GEAR_DRAWS = 3


class EquipmentChoices(NamedTuple):
    """The equipment that one kind of NPC chooses from. Armor is sorted from best to worst."""

    weapons: list[Weapon]
    melee: list[Weapon]
    sidearms: list[Weapon]
    missiles: list[Weapon]
    armor: list[Armor]
    gear: list[Gear]
    #: House ruling: it takes no melee weapon but a magic one, since its hits could deal nothing.
    weak: bool
    #: It takes a missile weapon whenever it may have one.
    shoots: bool = False
    #: It keeps a hand for a second weapon.
    has_off_hand: bool = False


class Outfit(NamedTuple):
    armor: str
    shield: bool
    helmet: bool
    weapons: tuple[str, ...]
    gear: tuple[str, ...]
    silver: int


def equipment_choices(
    race: str, classes: Sequence[str], strength: int, content: Content
) -> EquipmentChoices:
    return _equipment_choices(race, tuple(classes), strength < SOUND_SCORE, content)


@lru_cache(maxsize=128)
def _equipment_choices(
    race_name: str, classes: tuple[str, ...], weak: bool, content: Content
) -> EquipmentChoices:
    race, own = RACES[race_name], set(classes)
    casts_in_armor = "wizard" in own and len(own) > 1
    weapons = [
        weapon
        for weapon in content[WEAPONS]
        if (own.intersection(weapon.kit) if own else weapon.folk)
        and may_use(weapon, race, classes)
        and not (weak and weapon.size == "heavy")
        and not (casts_in_armor and needs_both_hands(weapon, race))
    ]
    melee = [weapon for weapon in weapons if weapon.type != "missile"]
    armor = [
        suit
        for suit in content[ARMOR]
        if own.intersection(suit.kit)
        and (suit.casting or not casts_in_armor)
        and ("thief" in suit.users or "thief" not in own)
    ]
    # As a main weapon, a d8 or more is four times as likely as a d6, and a dagger is left out.
    by_harm = [w for w in melee if w.damage.highest >= 8] * 3
    by_harm += [w for w in melee if w.damage.highest >= 6]
    return EquipmentChoices(
        weapons,
        by_harm or melee,
        [weapon for weapon in melee if weapon.size == "light"],
        [weapon for weapon in weapons if weapon.type == "missile"],
        sorted(armor, key=lambda suit: suit.ac),
        [each for each in content[GEAR] if own.intersection(each.kit)],
        weak,
    )


def suited_to_feats(
    choices: EquipmentChoices, feats: Sequence[Feat], shoots: bool
) -> EquipmentChoices:
    """One with Rapid Shot carries something to shoot, and one who fights with two weapons can."""
    if shoots or any(each.extra_shots for each in feats):
        choices = choices._replace(shoots=True)
    if any(each.off_hand for each in feats):
        one_handed = [each for each in choices.melee if not each.both_hands] or choices.melee
        choices = choices._replace(has_off_hand=True, melee=one_handed)
    return choices


def folk_outfit(rng: Random, choices: EquipmentChoices, content: Content) -> Outfit:
    usable = (choices.weak and choices.missiles) or choices.weapons
    weapons = [one_of(rng, usable) for _ in range(die(rng, FOLK_WEAPONS))]
    if choices.shoots and choices.missiles:
        weapons[-1] = one_of(rng, choices.missiles)
    names = tuple(dict.fromkeys([weapon.name for weapon in weapons]))
    shot = tuple(dict.fromkeys([weapon.ammunition for weapon in weapons if weapon.ammunition]))
    return Outfit("none", False, False, names, shot, three_d6(rng))


def best_armor(choices: EquipmentChoices, level: int, room: int) -> Armor:
    """The best suit that weighs no more than `room`, and that a novice could pay for."""
    for suit in choices.armor:
        if suit.weight <= room and (level > 1 or suit.price <= _NOVICE_PURSE):
            return suit
    if not choices.armor:
        raise InputError(NOTHING_TO_ROLL)
    return choices.armor[-1]


def outfit(
    rng: Random,
    choices: EquipmentChoices,
    race: str,
    classes: Sequence[str],
    level: int,
    strength: int,
    magic: Sequence[MagicItem],
    content: Content,
) -> Outfit:
    """Choose weapons and armor, then add gear for as long as it does not slow the NPC further."""
    silver = three_d6(rng) * 10
    found = [weapon for item in magic if (weapon := as_arms(item.name, content)[1])]
    weapons = _weapons(rng, choices, found)
    gear, load, has_a_free_hand = [], coin_weight(silver), True
    for weapon in weapons:
        load += weapon.weight
        has_a_free_hand &= not needs_both_hands(weapon, RACES[race])
        if weapon.ammunition:
            gear.append(weapon.ammunition)
            load += weight_of(weapon.ammunition, content)
    most = strength * STONE
    armor = best_armor(choices, level, most - load)
    load += armor.weight

    helmet = "fighter" in classes and load + HELMET_WEIGHT <= most
    if helmet:
        load += HELMET_WEIGHT
    shield = (
        len(classes) == 1
        and not (choices.weak or choices.has_off_hand)
        and "fighter" in classes
        and load + SHIELD_WEIGHT <= most
        and has_a_free_hand
    )
    if shield:
        load += SHIELD_WEIGHT

    comfortable = most * 2 // 3
    most = most if load > comfortable else comfortable
    wanted = ["spellbook", "backpack"] if "wizard" in classes else ["backpack"]
    for _ in range(_GEAR_DRAWS):
        wanted.append(one_of(rng, choices.gear).name)
    for name in wanted:
        if (heavier := load + weight_of(name, content)) <= most and name not in gear:
            gear.append(name)
            load = heavier
    return Outfit(armor.name, shield, helmet, tuple([w.name for w in weapons]), tuple(gear), silver)


def _weapons(rng: Random, choices: EquipmentChoices, found: Sequence[Weapon]) -> list[Weapon]:
    """A main weapon, a light weapon and, half the time, a missile weapon.

    The magic weapons in `found` take the place of random ones.
    """
    melee = [weapon for weapon in found if weapon.type != "missile"]
    if not choices.weak:
        melee = melee or [one_of(rng, choices.melee)]
        if len(melee) == 1 and (sidearm := one_of(rng, choices.sidearms)) is not melee[0]:
            melee.append(sidearm)
    missiles = [weapon for weapon in found if weapon.type == "missile"]
    if not missiles and choices.missiles and (rng.random() < 0.5 or choices.shoots or choices.weak):
        missiles.append(one_of(rng, choices.missiles))
    return melee + missiles
