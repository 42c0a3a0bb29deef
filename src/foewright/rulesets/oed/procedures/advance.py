"""Awarding XP: graduation from level 0, and the levels after it."""

from dataclasses import replace
from typing import Annotated

from foewright.core import limits
from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.frozen import Frozen
from foewright.core.procedure import Procedure, Report
from foewright.core.roller import Roller
from foewright.core.shapes import Choice, FieldInfo, Integer, ListOf
from foewright.core.sheet import Paragraph, Table, section, sheet
from foewright.core.words import format_number, listed
from foewright.rulesets.oed import RULESET
from foewright.rulesets.oed.build import build_npc
from foewright.rulesets.oed.build.hit_points import complete_hit_rolls
from foewright.rulesets.oed.catalogues import FEATS, WEAPONS
from foewright.rulesets.oed.creature import OedCreature
from foewright.rulesets.oed.creature.equipment import may_use
from foewright.rulesets.oed.generate import spellbooks
from foewright.rulesets.oed.generate.magic_items import as_owned
from foewright.rulesets.oed.generate.rolls import pick_of
from foewright.rulesets.oed.procedures.common import NPC, EnteredRolls, fact
from foewright.rulesets.oed.recipe import CLASS, OedRecipe, Surplus
from foewright.rulesets.oed.rescale import set_aside_overrides
from foewright.rulesets.oed.sheet import race_and_class
from foewright.rulesets.oed.tables import CLASSES, LEVELS_PER_FEAT, RACES

_DEEDS = {class_.deed: name for name, class_ in CLASSES.items()}
_MAX_XP = 100_000_000


class AdvanceInput(Frozen):
    npc: Annotated[OedCreature, NPC, FieldInfo("Who earned it", label="NPC", positional=True)]
    xp: Annotated[int, Integer(0, _MAX_XP), FieldInfo("XP to add", label="XP")] = 0
    deed: Annotated[
        str | None,
        Choice(_DEEDS, {name: deed for deed, name in _DEEDS.items()}),
        FieldInfo("What normal folk did to become a fighter, thief or wizard"),
    ] = None
    class_: Annotated[
        str | None,
        CLASS,
        FieldInfo("Which of two classes gets the XP, or the class that normal folk enter"),
    ] = None
    hit_rolls: Annotated[
        tuple[int, ...], ListOf(Integer(1, 8)), FieldInfo("Your own hit die for each new level")
    ] = ()
    feat_rolls: Annotated[
        tuple[int, ...], ListOf(Integer(1, 1000)), FieldInfo("Your own d12 for each new feat")
    ] = ()


def advance(award: AdvanceInput, roller: Roller, content: Content) -> Report:
    before = award.npc
    recipe, news = _without_surplus(before.recipe, content), list[str]()
    highest = next(iter(recipe.levels()), "")
    hit_dice = EnteredRolls(roller, "hit_rolls", award.hit_rolls)
    feat_dice = EnteredRolls(roller, "feat_rolls", award.feat_rolls)
    if recipe.level and award.deed:
        raise InputError.at("deed", f"{recipe.name} already has a class")
    if recipe.level:
        recipe = _with_first(recipe, award.class_)
    xp = (
        CLASSES[recipe.class_ or "fighter"].xp_for(recipe.level) if recipe.xp is None else recipe.xp
    )
    recipe = replace(recipe, xp=xp + award.xp)
    if not recipe.level:
        recipe = _graduated(recipe, award, news, content)
    if recipe.level:
        recipe = _leveled(recipe, hit_dice, news)
        if recipe.second_class == highest and recipe.second_level >= recipe.level:
            recipe = _with_first(recipe, recipe.second_class)  # the highest class stands first
        recipe = _with_feats(recipe, before.recipe, feat_dice, news, content)
        recipe = _with_spells(recipe, before, roller, news, content)
    hit_dice.close()
    feat_dice.close()
    recipe = set_aside_overrides(recipe, content)  # a new class may have packed a weapon away
    return _report(before, build_npc(recipe, content), award.xp, news)


def _without_surplus(recipe: OedRecipe, content: Content) -> OedRecipe:
    """Drop the rolls kept for higher levels.

    Generation re-rolls low hit dice and grants magic items, and levels earned in play do neither.
    """
    first, second = complete_hit_rolls(recipe)
    surplus = recipe.surplus or Surplus()
    return replace(
        recipe,
        class_=next(iter(recipe.levels()), recipe.class_),
        hit_rolls=first[: recipe.level or 1],
        second_hit_rolls=second[: recipe.second_level],
        magic_items=as_owned(recipe.magic_items, recipe.level, content),
        surplus=Surplus(adjust=surplus.adjust, set_=surplus.set_)
        if surplus.adjust or surplus.set_
        else None,
    )


def _with_first(recipe: OedRecipe, name: str | None) -> OedRecipe:
    """Swap the two classes if needed, so that `name` is the one in `class_`."""
    if name in (None, recipe.class_):
        return recipe
    if name != recipe.second_class:
        raise InputError.at("class", f"{recipe.name} is not a {name}")
    return replace(
        recipe,
        class_=recipe.second_class,
        level=recipe.second_level,
        xp=recipe.second_xp,
        hit_rolls=recipe.second_hit_rolls,
        second_class=recipe.class_,
        second_level=recipe.level,
        second_xp=recipe.xp,
        second_hit_rolls=recipe.hit_rolls,
    )


def _graduated(
    recipe: OedRecipe, award: AdvanceInput, news: list[str], content: Content
) -> OedRecipe:
    race = RACES[recipe.race]
    if (short := -(recipe.xp or 0)) > 0:
        news.append(
            f"Needs {format_number(short)} more XP, and a qualifying deed, to enter a class."
        )
        return recipe
    name = _DEEDS[award.deed] if award.deed else award.class_
    if name is None:
        news.append(f"Can enter a class after a deed: {listed(list(_DEEDS), 'or')}.")
        return recipe
    if cause := race.restriction(name, 1, recipe.optional_wizards):
        raise InputError.at("deed", cause)
    second = award.class_ if award.class_ != name else None
    if race.name == "elf":
        second = second or ("fighter" if name == "wizard" else "wizard")
    if second and not (race.name == "elf" and "wizard" in (name, second)):
        raise InputError.at("class", f"that deed makes a {name}, not a {second}")
    classes = [name, second] if second else [name]
    news.append(f"Becomes a {listed(classes)}, by {CLASSES[name].deed}.")
    barred = [each for each in recipe.weapons if not may_use(content[WEAPONS][each], race, classes)]
    if barred:
        news.append(f"Packs away the {listed(barred)}, which the class cannot use.")
    return replace(
        recipe,
        class_=name,
        level=1,
        graduated=True,
        second_class=second,
        second_level=1,
        second_hit_rolls=recipe.hit_rolls if second else (),
        weapons=tuple(each for each in recipe.weapons if each not in barred),
        gear=(*recipe.gear, *barred),
    )


def _leveled(recipe: OedRecipe, dice: EnteredRolls, news: list[str]) -> OedRecipe:
    """Raise the first class to the level that its XP has earned. Low hit dice are not re-rolled."""
    class_, race = CLASSES[recipe.class_ or "fighter"], RACES[recipe.race]
    limit = race.limit(class_.name, recipe.optional_wizards)
    level, rolls, xp = recipe.level, recipe.hit_rolls, recipe.xp or 0
    while level < limit and xp >= class_.xp_for(level + 1):
        level += 1
        if level <= class_.name_level:
            rolls += (dice.roll(f"Hit die for level {level}", f"1d{class_.hit_die}"),)
    if level >= limits.LEVEL:
        news.append(f"foewright goes no higher than level {limits.LEVEL}.")
    elif cause := race.restriction(class_.name, level + 1, recipe.optional_wizards):
        news.append(f"{cause.capitalize()}.")
    else:
        short = format_number(class_.xp_for(level + 1) - xp)
        news.append(f"Needs {short} more XP for {class_.name} level {level + 1}.")
    return replace(recipe, level=level, hit_rolls=rolls)


def _with_feats(
    recipe: OedRecipe, before: OedRecipe, dice: EnteredRolls, news: list[str], content: Content
) -> OedRecipe:
    had, has = (each.levels().get("fighter", 0) // LEVELS_PER_FEAT for each in (before, recipe))
    table, feats = content[FEATS].entries, list(recipe.feats)
    wanted = min(len(feats) + has - had, len(table))
    while len(feats) < wanted:
        feat = table[dice.roll("Feat", f"1d{len(table)}") - 1]
        if all(pick.name != feat.name for pick in feats):
            feats.append(pick_of(feat, recipe.weapons))
            news.append(f"Gains the feat {feat.name}.")
    return replace(recipe, feats=tuple(feats))


def _with_spells(
    recipe: OedRecipe, before: OedCreature, roller: Roller, news: list[str], content: Content
) -> OedRecipe:
    level = recipe.levels().get("wizard", 0)
    if level <= before.recipe.levels().get("wizard", 0):
        return recipe
    known = spellbooks.by_level((*recipe.spellbook, *recipe.memorized), content)
    sizes = spellbooks.book_sizes(level, before["int"], content)
    book = spellbooks.filled(roller.rng, known, sizes, content)
    had = set(spellbooks.flat(known))
    if learned := [name for name in spellbooks.flat(book) if name not in had]:
        news.append(f"Learns {listed(learned)} (house ruling: the book fills by Intelligence).")
    memorized = spellbooks.memorized_spells(book, level, recipe.memorized)
    return replace(recipe, spellbook=spellbooks.flat(book), memorized=memorized)


def _report(before: OedCreature, after: OedCreature, xp: int, news: list[str]) -> Report:
    rows = tuple(
        (stat.label, before.stats[key].text if key in before.stats else "", stat.text)
        for key, stat in after.stats.items()
        if key not in before.stats or before.stats[key].value != stat.value
    )
    recipe = RULESET.recipe_data(after.recipe)
    warnings = [finding.message for finding in after.findings if finding.level == "warning"]
    return Report(
        sheet(
            after.name,
            race_and_class(after),
            section(
                "", fact("Awarded", f"{format_number(xp)} XP"), *map(Paragraph, news + warnings)
            ),
            section("Changes", Table(("", "Was", "Now"), rows, "lrr") if rows else None),
        ),
        {
            "name": after.name,
            "level": after["level"],
            "levels": dict(after.levels),
            "xp": after["xp"],
            "hp": after["hp"],
            "news": news,
            "recipe": recipe,
        },
        (after,),
    )


ADVANCE = Procedure(
    "advance",
    "Award XP, and gain any levels that it earns",
    AdvanceInput,
    advance,
    makes_creatures=True,
)
