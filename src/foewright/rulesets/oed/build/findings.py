"""Warnings about an NPC that bends the rules, and its budgets of load, feats and spells."""

from collections.abc import Iterator, Mapping, Sequence

from foewright.core.creature import Budget, Finding, note, warning
from foewright.core.words import counted, listed, quoted
from foewright.rulesets.oed.catalogues import Spell
from foewright.rulesets.oed.creature.equipment import (
    Inventory,
    in_stone,
    may_use,
    needs_both_hands,
)
from foewright.rulesets.oed.recipe import OedRecipe
from foewright.rulesets.oed.tables import (
    BEST_SCORE,
    CLASSES,
    FOLK_DIE,
    FOLK_WEAPONS,
    LEVELS_PER_FEAT,
    RACES,
    STONE,
    spells_per_day,
)

_PRIME_NEEDED = 16
_WORN = dict.fromkeys(("leather", "chain", "plate"), "armor") | {
    "shield": "shield",
    "helmet": "helmet",
}


def review(
    recipe: OedRecipe,
    levels: Mapping[str, int],
    kit: Inventory,
    strength: int,
    hp: int,
    memorized: Sequence[Spell],
) -> tuple[tuple[Finding, ...], tuple[Budget, ...]]:
    findings = [
        *_race_and_class(recipe, levels),
        *_rolls(recipe, levels),
        *_arms(recipe, levels, kit),
    ]
    findings += _items_without_effect(recipe, kit)
    if "wizard" in levels and not memorized:
        findings.append(
            note("It casts nothing until you list spells under 'memorized'.", "memorized")
        )
    if hp < 1:
        findings.append(warning("With no hit points it is down before the fight starts.", "adjust"))
    most = 2 * strength
    carried = f"{in_stone(kit.load)} of {most} stone"
    budgets = [Budget("gear", carried, kit.load / STONE, most)]
    if kit.load > most * STONE:
        findings.append(warning(f"It carries {carried} and cannot move.", "gear"))

    taken, earned = len(recipe.feats), levels.get("fighter", 0) // LEVELS_PER_FEAT
    if taken or earned:
        budgets.append(Budget("feats", f"{taken} of {counted(earned, 'feat')}", taken, earned))
    if taken > earned:
        cause = f"It has {counted(taken, 'feat')}; a fighter earns one every fourth level."
        findings.append(warning(cause, "feats"))
    if taken > 1 and len({(feat.name, *feat.given.values()) for feat in recipe.feats}) < taken:
        findings.append(warning("It has the same feat twice.", "feats"))

    slots = spells_per_day(levels.get("wizard", 0))
    if slots or memorized:
        used, allowed = len(memorized), sum(slots)
        budgets.append(Budget("memorized", f"{used} of {counted(allowed, 'spell')}", used, allowed))
        findings += _spells(recipe, slots, memorized)
    return tuple(findings), tuple(budgets)


def _race_and_class(recipe: OedRecipe, levels: Mapping[str, int]) -> Iterator[Finding]:
    race = RACES[recipe.race]
    if levels and not recipe.class_:
        yield note("It has no class, so it is built as a fighter.", "class")
    for (name, level), field in zip(levels.items(), ("level", "second_level"), strict=False):
        if cause := race.restriction(name, level, recipe.optional_wizards):
            yield warning(f"{cause.capitalize()}.", field)
    if race.name == "elf":
        if levels and (len(levels) < 2 or "wizard" not in levels):
            yield warning("An elf is a wizard and one other class.", "second_class")
    elif len(levels) > 1 and recipe.second_class:
        prime = CLASSES[recipe.second_class].favored[0]
        if recipe.scores.get(prime, 0) < _PRIME_NEEDED:
            cause = f"Adding the {recipe.second_class} class takes {prime.title()} {_PRIME_NEEDED}."
            yield warning(cause, "second_class")


def _rolls(recipe: OedRecipe, levels: Mapping[str, int]) -> Iterator[Finding]:
    if max(recipe.scores.values(), default=0) > BEST_SCORE:
        yield warning(f"No score is above {BEST_SCORE} before feats.", "scores")
    if not levels and not recipe.class_ and max(recipe.hit_rolls, default=0) > FOLK_DIE:
        yield warning(f"Normal folk roll a d{FOLK_DIE} for hit points.", "hit_rolls")
    by_class = (("hit_rolls", recipe.hit_rolls), ("second_hit_rolls", recipe.second_hit_rolls))
    for (name, level), (field, rolls) in zip(levels.items(), by_class, strict=False):
        class_ = CLASSES[name]
        if max(rolls[recipe.graduated :], default=0) > class_.hit_die:
            yield warning(f"A {name} rolls a d{class_.hit_die} for hit points.", field)
        if (missing := min(level, class_.name_level) - len(rolls)) > 0:
            dice = counted(missing, f"{name} hit die", f"{name} hit dice")
            yield note(f"An average stands in for {dice}.", field)


def _arms(recipe: OedRecipe, levels: Mapping[str, int], kit: Inventory) -> Iterator[Finding]:
    race, armor = RACES[recipe.race], kit.armor
    if barred := [weapon.name for weapon, _ in kit.weapons if not may_use(weapon, race, levels)]:
        who = f"{race.name} {'/'.join(levels) or 'commoner'}"
        yield warning(f"No {who} can use the {listed(barred, 'or')}.", "weapons")
    hands_full = bool(kit.weapons) and needs_both_hands(kit.weapons[0][0], race)
    if kit.shield and hands_full:
        yield note(f"Its {kit.weapons[0][0].name} leaves no hand for the shield.", "shield")
    if not levels:
        if len({weapon.name for weapon, _ in kit.weapons}) > FOLK_WEAPONS:
            yield warning(f"Normal folk can use {FOLK_WEAPONS} weapons at most.", "weapons")
        return
    if levels.keys().isdisjoint(armor.users):
        yield warning(f"A {'/'.join(levels)} cannot wear {armor.name}.", "armor")
    elif "thief" in levels and "thief" not in armor.users:
        yield warning(f"Thief skills do not work in {armor.name}.", "armor")
    if "fighter" not in levels:
        if kit.shield:
            yield warning("Only a fighter can use a shield.", "shield")
    elif "wizard" in levels and (kit.shield or hands_full or not armor.casting):
        cause = "To cast, it needs a free hand, no shield, and armor no heavier than chain."
        yield warning(cause, "shield" if kit.shield else "weapons" if hands_full else "armor")


def _items_without_effect(recipe: OedRecipe, kit: Inventory) -> Iterator[Finding]:
    """Point out items that change no number, such as a shield that is listed under `gear`."""
    for item in kit.magic:
        if item.plus and not item.entry:
            cause = "is not a listed weapon, nor armor that it wears, so it changes no number"
            yield note(f"The magic item {quoted(item.name)} {cause}.", "magic_items")
    for name in recipe.gear:
        if (field := _WORN.get(name)) and getattr(recipe, field) in ("none", False):
            yield note(f"Its {name} is in its pack; to wear it, use the key '{field}'.", "gear")


def _spells(
    recipe: OedRecipe, slots: tuple[int, ...], memorized: Sequence[Spell]
) -> Iterator[Finding]:
    levels = [spell.level for spell in memorized]
    for level in sorted(set(levels)):
        allowed = slots[level - 1] if level <= len(slots) else 0
        if (used := levels.count(level)) > allowed:
            cause = f"It has {counted(used, 'spell')} of level {level} memorized"
            yield warning(f"{cause}, and room for {allowed}.", "memorized")
    names = set(recipe.memorized)
    if len(names) < len(memorized):
        yield warning("A wizard cannot memorize the same spell twice.", "memorized")
    if recipe.spellbook and (unknown := sorted(names.difference(recipe.spellbook))):
        yield warning(f"Its spellbook lacks {listed(unknown)}.", "memorized")
