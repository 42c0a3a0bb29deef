"""Makes the simplest recipe that builds to exactly the numbers that a block prints."""

import re
from dataclasses import replace

from foewright.concepts.catalogues import TRICKS
from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.reading.fit import adjusted_to
from foewright.core.words import listed, normalize
from foewright.rulesets.starfinder import RULESET
from foewright.rulesets.starfinder.build import outline
from foewright.rulesets.starfinder.catalogues.equipment import ARMOR
from foewright.rulesets.starfinder.creature import StarfinderCreature
from foewright.rulesets.starfinder.reader.fit import attacks, body, defenses, magic
from foewright.rulesets.starfinder.reader.fit.abilities import AbilityFit
from foewright.rulesets.starfinder.reader.fit.actions import with_actions, with_own_actions
from foewright.rulesets.starfinder.reader.fit.allowance import with_species_traits
from foewright.rulesets.starfinder.reader.fit.identity import identified
from foewright.rulesets.starfinder.reader.fit.skills import with_skills
from foewright.rulesets.starfinder.reader.fit.training import with_training
from foewright.rulesets.starfinder.reader.printed import PrintedBlock
from foewright.rulesets.starfinder.recipe import StarfinderRecipe
from foewright.rulesets.starfinder.tables.terms import SAVES, SCORES

_EXPECTED = {"init": "Init", "perception": "Perception", "hp": "HP", "eac": "EAC", "kac": "KAC"}
_EXPECTED |= {name: name.title() for name in (*SAVES, *SCORES)}
#: The longest list that a recipe can hold.
_MOST_ENTRIES = 200
_DC_KEY = re.compile(r"_dc(?:_[0-9]+)?$")
_RANGE = re.compile(r"(?<=[0-9])-(?=[0-9])")


def fit_recipe(block: PrintedBlock, content: Content) -> StarfinderRecipe:
    """The block's recipe. Guesses and unread text are added to the block along the way."""
    _check_size(block)
    recipe = with_training(identified(block, content), block, content)
    recipe = replace(recipe, array=defenses.array_of(recipe, block, content))
    abilities = AbilityFit(recipe, block, content)
    recipe = attacks.with_attacks(abilities.recipe(), block, content)
    recipe = defenses.with_defenses(body.with_modifiers(recipe, block, content), block, content)
    draft = outline(recipe, content).draft
    recipe = with_skills(body.with_body(recipe, block, draft), block, draft)
    recipe = _with_notes(magic.with_spells(recipe, block, draft), block, content)
    recipe = with_species_traits(recipe, block, draft)
    built = RULESET.build(recipe, content)
    recipe = attacks.corrected(recipe, block, built, draft)
    built = _rebuilt(built, recipe)
    linked = attacks.numbers(block, built) | abilities.numbers(built)
    numbers = {**block.numbers, **linked, **_ability_dc(linked, built)}
    if missing := [label for n, label in _EXPECTED.items() if n not in (*numbers, *block.lacks)]:
        block.guesses.append(f"It gives no {listed(missing, 'or')}, so the rules' are used.")
    as_printed = built
    if any(name not in built.stats or built.stats[name].value != n for name, n in numbers.items()):
        as_printed = RULESET.build(replace(recipe, adjust={}, set_=numbers), content)
        recipe = adjusted_to(recipe, numbers, as_printed)
    if any(each.name in content[TRICKS] for each in block.abilities):
        from foewright.rulesets.starfinder.reader.fit.rolled import with_rolled_tricks

        recipe = with_rolled_tricks(_rebuilt(built, recipe))
        as_printed = _rebuilt(built, recipe) if built.written else as_printed
    if built.written:
        recipe = with_actions(recipe, as_printed, block)
    if block.actions:
        recipe = with_own_actions(recipe, block, built)
    # A misprinted XP goes under `set`, since an `adjust` would follow it to another CR.
    misprinted = block.header.xp is not None and block.header.xp != built["xp"]
    return replace(
        recipe,
        set_={**recipe.set_, **({"xp": block.header.xp or 0} if misprinted else {})},
        remarks=block.remarks | attacks.remarks(block, built),
        unread=tuple([each.text for each in sorted(block.unread)]),
    )


def _rebuilt(creature: StarfinderCreature, recipe: StarfinderRecipe) -> StarfinderCreature:
    return creature if recipe == creature.recipe else RULESET.build(recipe, creature.content)


def _ability_dc(printed: dict[str, int], built: StarfinderCreature) -> dict[str, int]:
    """If several DCs are all off by the same amount, adjust the ability DC once instead."""
    offs = [value - built[name] for name, value in printed.items() if _DC_KEY.search(name)]
    shared = len(offs) > 1 and len({*offs}) == 1
    return {"ability_dc": built["ability_dc"] + offs[0]} if shared else {}


def _check_size(block: PrintedBlock) -> None:
    spells = sum(len(each.spells) + 1 for each in block.spell_lists)
    lengths = (*map(len, block.phrases.values()), *map(len, block.attacks.values()))
    if max(spells, len(block.skills), len(block.abilities), *lengths) > _MOST_ENTRIES:
        raise InputError(f"a list in a stat block is limited to {_MOST_ENTRIES} entries")


def _with_notes(
    recipe: StarfinderRecipe, block: PrintedBlock, content: Content
) -> StarfinderRecipe:
    gear, texts = block.phrases["gear"], block.texts
    worn = (content[ARMOR].get(item.partition(" (")[0]) for item in gear)
    armor = next(
        (each.name for each in worn if each and normalize(each.name) in normalize(" ".join(gear))),
        "",
    )
    return replace(
        recipe,
        armor=armor or ("none" if recipe.class_ or recipe.type == "humanoid" else ""),
        gear=tuple(gear),
        augmentations=tuple(block.phrases["augmentations"]),
        environment=texts.get("environment", ""),
        organization=_RANGE.sub("–", texts.get("organization", "")),
        description=texts.get("description", ""),
        tactics=texts.get("tactics", ""),
        loot=texts.get("loot", ""),
    )
