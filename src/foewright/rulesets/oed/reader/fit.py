"""The plainest recipe that builds to a pasted NPC's numbers."""

import re
from dataclasses import replace
from typing import Any

from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.reading.fit import with_printed_numbers
from foewright.core.reading.lines import PastedLine
from foewright.core.shapes import load
from foewright.core.words import listed
from foewright.rulesets.oed import RULESET
from foewright.rulesets.oed.catalogues import FEATS
from foewright.rulesets.oed.reader.blocks import CLASS_LEVEL, CLASS_WORDS
from foewright.rulesets.oed.reader.printed import PrintedBlock
from foewright.rulesets.oed.recipe import OedRecipe
from foewright.rulesets.oed.tables import ABILITIES, AVERAGE_SCORE, CLASSES, FOLK_DIE, modifier

_JOINED = dict.fromkeys(("trade", "personality", "next_of_kin", "secret"), ", ") | dict.fromkeys(
    ("description", "tactics", "loot"), "\n"
)


def fitted(notes: PrintedBlock, content: Content) -> OedRecipe:
    printed = notes.printed
    recipe = load(OedRecipe, _fields(notes), content)
    feats = [content[FEATS][pick.name] for pick in recipe.feats]
    scores = {ability: printed[ability] for ability in ABILITIES if ability in printed}
    if "str" in scores:
        scores["str"] -= sum(feat.strength for feat in feats)
    recipe = replace(recipe, scores={name: min(max(n, 1), 30) for name, n in scores.items()})
    if missing := [ability.title() for ability in ABILITIES if ability not in scores]:
        notes.guesses.append(f"No score is given for {listed(missing)}: {AVERAGE_SCORE} stands in.")
    if "hp" in printed:
        hardy = sum(f.hp_a_level for f in feats) * recipe.levels().get("fighter", recipe.level)
        recipe = _with_hit_rolls(recipe, printed["hp"] - hardy)

    first = notes.entry.first
    if (dice := printed.pop("hd", None)) not in (None, recipe.level, recipe.level or 1):
        notes.unread.append(PastedLine(first, f"HD {dice}"))
    stats = RULESET.build(recipe, content).stats
    for stat in [stat for stat in printed if stat not in stats]:
        notes.unread.append(PastedLine(first, f"{stat} {printed.pop(stat)}"))
    earned: dict[str, Any] = {
        stat: printed[stat]
        for stat in ("xp", "second_xp")
        if stat in printed and (stats[stat].value or 0) < printed[stat] <= 10**9
    }
    recipe = with_printed_numbers(
        replace(recipe, **earned), printed, lambda each: RULESET.build(each, content)
    )
    if notes.unread:
        # A line that its own sheet prints word for word, such as racial traits, is no loss.
        implied = set(str(RULESET.build(recipe, content)).splitlines())
        notes.unread = [line for line in notes.unread if line.text not in implied]
    return replace(recipe, unread=tuple(line.text for line in notes.unread))


def _fields(notes: PrintedBlock) -> dict[str, Any]:
    entry, fields = notes.entry, dict(notes.fields)
    fields |= {name: mark.join(fields[name]) for name, mark in _JOINED.items() if name in fields}
    fields |= {"name": entry.name or "Unnamed", "race": entry.race or "human", "level": 0}
    doubts = (
        (not entry.name, "No name is given."),
        (entry.doubt, "The name is taken to begin on the line before."),
        (not entry.race, "No race is given: human stands in."),
        ("alignment" not in fields, "No alignment is given: neutral stands in."),
    )
    notes.guesses += [guess for doubtful, guess in doubts if doubtful]

    found = re.findall(CLASS_LEVEL, entry.classes.lower())
    classes = sorted(((CLASS_WORDS[word], int(n)) for word, n in found), key=lambda c: -c[1])
    if len(classes) > 2:
        raise InputError.at("class", "an NPC can have two classes at most")
    for prefix, (name, level) in zip(("", "second_"), classes, strict=False):
        fields |= {prefix + "class": name, prefix + "level": level}

    weapons = fields.get("weapons", [])
    for name, plus in reversed(notes.wielded.items()):
        if name in weapons:
            weapons.remove(name)
        elif plus:
            fields["magic_items"] = [*fields.get("magic_items", ()), {"name": name, "plus": plus}]
        weapons.insert(0, name)
    return fields | {"weapons": weapons}


def _with_hit_rolls(recipe: OedRecipe, hp: int) -> OedRecipe:
    """Dice as even as can be that come to `hp`, or as near it as each class's dice can."""
    con = modifier(recipe.scores.get("con", AVERAGE_SCORE))
    by_class: list[tuple[int, ...]] = [(min(max(hp - con, 1), FOLK_DIE),), ()]
    for place, (name, level) in enumerate(recipe.levels().items()):
        class_ = CLASSES[name]
        dice = min(level, class_.name_level)
        pips = hp - con * dice - (level - dice) * class_.hp_after
        each, odd = divmod(min(max(pips, dice), dice * class_.hit_die), dice)
        by_class[place] = (each + 1,) * odd + (each,) * (dice - odd)
    return replace(recipe, hit_rolls=by_class[0], second_hit_rolls=by_class[1])
