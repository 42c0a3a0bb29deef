"""For rescaling: what stands in at a new CR for the gear, dice, picks and spells of the old."""

import re
from collections import Counter
from dataclasses import replace

from foewright.core import limits
from foewright.core.dice import Dice
from foewright.core.shapes import Pick
from foewright.core.words import normalize
from foewright.rulesets.starfinder.build import equipment, magic
from foewright.rulesets.starfinder.build.classes import fill_picks, plain_options
from foewright.rulesets.starfinder.build.draft import Draft
from foewright.rulesets.starfinder.catalogues.classes import CLASS_OPTIONS
from foewright.rulesets.starfinder.catalogues.equipment import (
    ARMOR,
    WEAPONS,
    Armor,
    ItemT,
    Weapon,
    armor_like,
    closest,
    suitable_levels,
    weapons_like,
)
from foewright.rulesets.starfinder.catalogues.spells import SPELLS, SpellChoice
from foewright.rulesets.starfinder.recipe import AttackChoice, StarfinderRecipe
from foewright.rulesets.starfinder.tables.terms import KINETIC, whole_cr


def with_equipment(recipe: StarfinderRecipe, old: Draft, new: Draft) -> StarfinderRecipe:
    """The recipe with its weapons, armor and own dice at the new CR."""
    names: dict[str, str] = {}
    attacks = recipe.attacks and tuple([_attack(a, old, new, names) for a in recipe.attacks])
    multiattack = tuple([_attack(each, old, new, names) for each in recipe.multiattack])
    for each in (recipe.armor, *recipe.gear):
        if armor := old.content[ARMOR].get(each):
            names[each] = _armor(armor, old, new).name

    def renamed(text: str) -> str:
        if not names:
            return text
        by_key = {name.lower(): now for name, now in names.items()}
        either = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        return re.sub(rf"(?i)\b(?:{either})\b", lambda m: by_key.get(m[0].lower(), m[0]), text)

    return replace(
        recipe,
        attacks=attacks,
        multiattack=multiattack,
        armor=names.get(recipe.armor, recipe.armor),
        gear=tuple(map(renamed, recipe.gear)),
        abilities=tuple([_ability(pick, old, new, names) for pick in recipe.abilities]),
    )


def _successor(item: ItemT, kin: list[list[ItemT]], old: Draft, new: Draft) -> ItemT:
    """The nearest in level of its closest kin that has any to suit the new CR."""
    levels, offset = suitable_levels(new.level), min(max(item.level - min(old.level, 20), -1), 1)
    fitting = next((k for k in kin if any(each.level in levels for each in k)), kin[-1])
    return closest([item, *fitting], new.level, offset) or item


def _armor(armor: Armor, old: Draft, new: Draft) -> Armor:
    family = [each for each in old.content[ARMOR] if each.family == armor.family != ""]
    return _successor(armor, [family, armor_like(armor.weight, old.content)], old, new)


def _weapon(weapon: Weapon, old: Draft, new: Draft) -> Weapon:
    if not weapon.level or not weapon.dice:
        return weapon
    family = [each for each in old.content[WEAPONS] if each.family == weapon.family != ""]
    category = weapons_like(weapon.category, old.content)
    alike = [e for e in category if (e.type, e.operative) == (weapon.type, weapon.operative)]
    return _successor(weapon, [family, alike, category], old, new)


def _attack(choice: AttackChoice, old: Draft, new: Draft, names: dict[str, str]) -> AttackChoice:
    single = equipment.split_count(choice)
    name = single.name
    weapons = old.content[WEAPONS]
    weapon = weapons.get(choice.weapon or name) or weapons.get(name.removesuffix("s"))
    if weapon and normalize(choice.weapon) != "none":
        successor = _weapon(weapon, old, new)
        if choice.weapon:
            choice = replace(choice, weapon=successor.name)
            if name.lower().endswith(weapon.name.lower()):  # after a fusion's name
                names[weapon.name] = successor.name
                names[name] = name[: -len(weapon.name)] + successor.name
                choice = replace(single, name=names[name], weapon=successor.name)
        elif successor is not weapon:
            names[weapon.name] = names[name] = successor.name
            choice = replace(single, name=successor.name)
        # What only repeats the old weapon's entry is now the new one's.
        if choice.type == weapon.type:
            choice = replace(choice, type=None)
        if weapon.critical and normalize(choice.critical).startswith(normalize(weapon.critical)):
            choice = replace(choice, critical="")
        if choice.dice == weapon.dice:
            choice = replace(choice, dice=None)
    elif name in names:  # a multiattack that repeats it
        choice = replace(single, name=names[name])
    if not (choice.dice or choice.damage):
        return choice
    arm = equipment.planned_attack(old, choice, weapon)
    energy = "kinetic" if {*arm.types} & {*KINETIC} else "energy"
    column = "standard" if arm.kind == "melee" else energy
    if choice.damage:
        return replace(choice, damage=_whole(choice.damage, column, old, new))
    return replace(choice, dice=choice.dice and _scaled(choice.dice, column, old, new))


def _scaled(dice: Dice, column: str, old: Draft, new: Draft) -> Dice:
    """Dice that stand to the new CR's column as these do to the old one's."""
    before, after = old.row("damage").dice(column), new.row("damage").dice(column)
    if before is None or after is None or dice.pools == before.pools:
        return (after or dice)._replace(bonus=dice.bonus)
    ratio, most = after.mean / before.mean, limits.DICE // max(len(dice.pools), 1)
    pools = [
        pool._replace(count=min(max(round(pool.count * ratio), pool.drop + 1), most))
        for pool in dice.pools
    ]
    return Dice(tuple(pools), dice.bonus)


def _whole(dice: Dice, column: str, old: Draft, new: Draft) -> Dice:
    """Damage with its bonus in it. Where there is one, it moves with the CR and Strength."""
    rise = new.level - old.level
    rise += new.modifier("str") - old.modifier("str") if column == "standard" else 0
    scaled = _scaled(dice, column, old, new)
    if not dice.bonus and old.level:
        return scaled
    return scaled._replace(bonus=max(dice.bonus + rise, min(dice.bonus, 0)))


def _ability(pick: Pick, old: Draft, new: Draft, names: dict[str, str]) -> Pick:
    given = dict(pick.given)
    if given.get("attack") in names:
        given["attack"] = names[given["attack"]]
    if isinstance(dice := given.get("dice"), Dice):
        if pick.name in ("breath weapon", "supernova") and len(dice.pools) == 1:
            count = round(dice.pools[0].count * (new.level + 1) / (old.level + 1))
            given["dice"] = Dice.of(
                min(max(count, 1), limits.DICE), dice.pools[0].sides, dice.bonus
            )
        else:
            given["dice"] = _whole(dice, "standard", old, new)
    return Pick(pick.name, given)


def picks(old: Draft, cr: str) -> tuple[Pick, ...] | None:
    """The new CR's picks, with the old ones wherever they are of the level called for."""
    class_, chosen = old.grafts.class_, old.recipe.picks
    if class_ is None or chosen is None:
        return chosen
    options = old.content[CLASS_OPTIONS]
    had = {pick.name: pick for pick in chosen}
    known = [options[name] for name in had if name in options]
    filled = fill_picks(class_, whole_cr(cr), [*known, *plain_options(options)])
    kinds = {table.kind for table in class_.picks}
    own = [p for p in chosen if p.name not in options or options[p.name].kind not in kinds]
    # It keeps as many more or fewer than its class gives as it had before.
    spare = len(known) - sum(len(table.slots(max(old.level, 1))) for table in class_.picks)
    names = [pick.name for pick in filled]
    names += [each.name for each in known if each.level <= max(whole_cr(cr), 1)]
    count = max(len(filled) + spare - sum(pick.name in options for pick in own), 0)
    kept = [had.get(name) or Pick(name) for name in dict.fromkeys(names)]
    return (*[pick for pick in kept if pick not in own][:count], *own)


def spells(old: Draft, new: Draft) -> tuple[SpellChoice, ...] | None:
    """The new CR's spells: those it had that still fit, and then others of the same schools."""
    before, after, chosen = magic.allowance(old), magic.allowance(new), old.recipe.spells
    if chosen is None or before == after or not after:
        return chosen if after or not before else None
    catalogue, style = old.content[SPELLS], magic.casting(old)
    tiers, now = {tier.level: tier for tier in before}, {tier.rank: tier.level for tier in after}
    used: Counter[str] = Counter()
    kept, staying = [], []
    for choice in chosen:
        level = magic.level_of(old, choice)
        tier = tiers.get(level)
        if tier is None or normalize(choice.uses) not in ("", tier.uses(style)):
            staying.append(choice)
            continue
        used[tier.rank] += 1
        spell, target = catalogue.get(choice.name), now.get(tier.rank, level)
        if spell is None or target in spell.levels(magic.spell_list(old)):
            level = target  # a spell of several levels, or the GM's own, rises with its tier
        kept.append(replace(choice, level=level, uses=""))
    short = {tier.rank: tier.spells - used[tier.rank] for tier in before}
    wanted = [t._replace(spells=max(t.spells - short.get(t.rank, 0), 0)) for t in after]
    schools = {catalogue[each.name].school for each in kept if each.name in catalogue}
    others = (each for each in catalogue if all(each.name != s.name for s in staying))
    order = sorted(others, key=lambda spell: (not spell.staple, spell.school not in schools))
    filled = magic.fill_spells(new, wanted, order, kept)
    heading = kept[0].heading if kept else ""
    had = {each.name for each in kept}
    return (*[s if s.name in had else replace(s, heading=heading) for s in filled], *staying)
