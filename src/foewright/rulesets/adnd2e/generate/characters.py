"""Rolls a character of a class. These tables are our own."""

from dataclasses import replace
from random import Random
from typing import Any

from foewright.core.chance import one_of
from foewright.core.content import Content
from foewright.core.dice import Dice, die
from foewright.rulesets.adnd2e.build.characters import armor_of, weapons_of
from foewright.rulesets.adnd2e.notation import printed
from foewright.rulesets.adnd2e.notation.hit_dice import hit_dice
from foewright.rulesets.adnd2e.options import GeneratorOptions
from foewright.rulesets.adnd2e.recipe import Adnd2eRecipe
from foewright.rulesets.adnd2e.tables.classes import CLASSES, GROUP_DICE

_NAMES = (
    *("Aldric", "Berrin", "Corvane", "Dessa", "Edwina", "Falk", "Gisla", "Hadrik", "Ilsabet"),
    *("Joren", "Kestrel", "Lisander", "Maren", "Noll", "Odile", "Perrin", "Rusk", "Sabeth"),
)
_BYNAMES = ("the Gray", "Blackhand", "of the Ford", "Crowfoot", "the Younger", "Thorne", "Ashby")
_MELEE_WEAPONS = {
    "fighter": ("long sword", "long sword", "battle axe", "broad sword", "morning star", "spear"),
    "cleric": ("mace", "flail", "warhammer", "morning star"),
    "druid": ("scimitar", "spear", "club"),
    "mage": ("quarterstaff", "dagger"),
    "thief": ("short sword", "long sword"),
}
_ALIGNMENTS = {
    "paladin": ("Lawful good",),
    "ranger": ("Lawful good", "Neutral good", "Chaotic good"),
    "druid": ("Neutral",),
    "bard": ("Neutral", "Chaotic neutral", "Neutral evil"),
}
_ANY_ALIGNMENT = ("Neutral", "Chaotic neutral", "Lawful evil", "Neutral evil", "Chaotic evil")
_SCORES = ("strength", "dexterity", "constitution", "wisdom", "intelligence")


def roll_character(options: GeneratorOptions, rng: Random, content: Content) -> Adnd2eRecipe:
    """Its spells are left to its class, so that they follow a change of level."""
    assert options.class_
    name, usual = options.class_, CLASSES[options.class_]
    level = options.hit_dice or hit_dice(str(die(rng, 9)))
    scores: dict[str, Any] = {each: Dice.of(3, 6).roll(rng).total for each in _SCORES}
    prime = "intelligence" if name == "mage" else usual.prime
    scores[prime] = max(scores[prime], 13 + die(rng, 4))
    if usual.group == "warrior" and scores["strength"] == 18:
        scores["exceptional_strength"] = die(rng, 100)
    rolled = printed.INTELLIGENCE.parse(str(scores["intelligence"]))
    scores["intelligence"] = options.intelligence or rolled
    sides, last, _ = GROUP_DICE[usual.group]
    dice = Dice.of(max(1, min(level.count, last)), sides)
    keys = ("size", "body", "nature", "ac", "movement", "attacks")
    recipe = Adnd2eRecipe(
        name=options.name or f"{one_of(rng, _NAMES)} {one_of(rng, _BYNAMES)}",
        class_=name,
        hit_dice=level,
        hp_per_die=round(dice.roll(rng).total / dice.pools[0].count, 3),
        alignment=options.alignment or one_of(rng, _ALIGNMENTS.get(name, _ANY_ALIGNMENT)),
        **scores | {key: value for key in keys if (value := getattr(options, key))},
    )
    armor, shield = armor_of(recipe)
    weapons = list(weapons_of(recipe))
    if weapons:
        plus = min(3, (level.count + die(rng, 6) - 1) // 6)
        weapon = one_of(rng, _MELEE_WEAPONS.get(name, usual.weapons))
        weapons[0] = replace(weapons[0], name=weapon, plus=plus)
    specialty = weapons[0].name if weapons and name == "fighter" else None
    return replace(
        recipe,
        armor=armor or None,
        shield=shield or None,
        weapons=tuple(weapons),
        specialty=specialty,
    )
