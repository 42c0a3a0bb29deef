"""Rolls a character of a class. These tables are our own."""

from dataclasses import replace
from random import Random
from typing import Any

from foewright.concepts.catalogues import ROLES
from foewright.concepts.rolling import roll_person
from foewright.concepts.steering import Wishes
from foewright.concepts.telling import told
from foewright.core.chance import one_of
from foewright.core.content import Content
from foewright.core.dice import Dice, die
from foewright.rulesets.adnd2e.build import build
from foewright.rulesets.adnd2e.build.characters import armor_of, weapons_of
from foewright.rulesets.adnd2e.catalogues import SPELLS
from foewright.rulesets.adnd2e.notation import printed
from foewright.rulesets.adnd2e.notation.hit_dice import HitDice, hit_dice
from foewright.rulesets.adnd2e.options import GeneratorOptions
from foewright.rulesets.adnd2e.recipe import Adnd2eRecipe
from foewright.rulesets.adnd2e.recipe.parts import WeaponRecipe
from foewright.rulesets.adnd2e.tables.classes import CLASSES, GROUP_DICE

#: The callings of each class. The first class that has a calling is the one that it is given.
_CALLINGS = {
    "fighter": ("soldier", "raider"),
    "ranger": ("archer",),
    "thief": ("thief",),
    "cleric": ("priest", "cultist"),
    "mage": ("mage", "cultist"),
    "paladin": ("soldier",),
    "druid": ("priest",),
    "bard": ("thief",),
}
_MELEE_WEAPONS = {
    "fighter": ("long sword", "long sword", "battle axe", "broad sword", "morning star", "spear"),
    "cleric": ("mace", "flail", "warhammer", "morning star"),
    "druid": ("scimitar", "spear", "club"),
    "mage": ("quarterstaff", "dagger"),
    "thief": ("short sword", "long sword"),
}
_MISSILES = {"warrior": "long bow", "rogue": "short bow", "priest": "sling"}
_ALIGNMENTS = {
    "paladin": ("Lawful good",),
    "ranger": ("Lawful good", "Neutral good", "Chaotic good"),
    "druid": ("Neutral",),
    "bard": ("Neutral", "Chaotic neutral", "Neutral evil"),
}
_ANY_ALIGNMENT = ("Neutral", "Chaotic neutral", "Lawful evil", "Neutral evil", "Chaotic evil")
#: The classes that a calling's nouns, such as sellsword or burglar, would not suggest.
_CALLED_BY_CLASS = ("paladin", "druid", "bard")
#: The scores that a class requires. No other is rolled below `_LEAST_SCORE`.
_REQUIRED = {
    "paladin": {"strength": 12, "constitution": 9, "wisdom": 13},
    "ranger": {"strength": 13, "dexterity": 13, "constitution": 14, "wisdom": 14},
    "cleric": {"strength": 10},  # to bear its armor (house ruling)
    "bard": {"dexterity": 12, "intelligence": 13},
}
_LEAST_SCORE = 8
_DRUID_SPELLS = (
    "entangle",
    "faerie fire",
    "produce flame",
    "summon insects",
    "produce fire",
    "fire storm",
)
_SCORES = ("strength", "dexterity", "constitution", "wisdom", "intelligence")


def roll_character(
    options: GeneratorOptions, wishes: Wishes, rng: Random, content: Content
) -> Adnd2eRecipe:
    callings = _CALLINGS.get(options.class_ or "", ())
    if options.class_ == "paladin":  # other roles flee, or sacrifice their followers
        wishes = wishes._replace(role=wishes.role or content[ROLES]["guardian"])
    if not options.hit_dice and options.class_:
        options = replace(options, hit_dice=hit_dice(str(die(rng, 9))))
    power = options.hit_dice.rank if options.hit_dice else None
    concept = roll_person(wishes, callings, rng, content, power=power)
    classes = (name for name, its in _CALLINGS.items() if concept.body.name in its)
    options = replace(options, class_=options.class_ or next(classes, "fighter"))
    if options.class_ in _CALLED_BY_CLASS and not wishes.noun:
        concept = concept._replace(noun=options.class_)
    level = options.hit_dice or hit_dice(str(max(1, round(concept.power))))
    recipe = _recipe(options, level, rng)
    shoots = concept.role.shoots or recipe.class_ == "ranger"
    if shoots and recipe.weapons and recipe.class_ != "mage":  # a mage has spells for that
        recipe = _with_missile(recipe)
    favored: tuple[str, ...] = _DRUID_SPELLS if recipe.class_ == "druid" else ()
    if wishes.theme and CLASSES[recipe.class_ or ""].slots:
        favored = (*(e.name for e in content[SPELLS] if wishes.theme.favors(e.name)), *favored)
    recipe = replace(recipe, favored_spells=tuple(dict.fromkeys(favored)))
    return told(concept, build(recipe, content), options.name, rng)


def _with_missile(recipe: Adnd2eRecipe) -> Adnd2eRecipe:
    """A shooter has the best that its class allows, and no shield if that is a bow."""
    group = CLASSES[recipe.class_ or ""].group
    missile = WeaponRecipe(name=_MISSILES[group])
    shield = None if missile.name.endswith("bow") else recipe.shield
    return replace(recipe, weapons=(*recipe.weapons, missile), shield=shield)


def _recipe(options: GeneratorOptions, level: HitDice, rng: Random) -> Adnd2eRecipe:
    """Its spells are left to its class, so that they follow a change of level."""
    assert options.class_
    name, usual = options.class_, CLASSES[options.class_]
    least = dict.fromkeys(_SCORES, _LEAST_SCORE) | _REQUIRED.get(name, {})
    scores: dict[str, Any] = {e: max(Dice.of(3, 6).roll(rng).total, least[e]) for e in _SCORES}
    prime = "intelligence" if name == "mage" else usual.prime
    scores[prime] = max(scores[prime], 13 + die(rng, 4))
    if usual.group in ("wizard", "priest"):  # the highest spells need the highest scores
        scores[prime] = max(scores[prime], min(18, 11 + level.count // 2))
    if usual.group == "warrior" and scores["strength"] == 18:
        scores["exceptional_strength"] = die(rng, 100)
    rolled = printed.INTELLIGENCE.parse(str(scores["intelligence"]))
    scores["intelligence"] = options.intelligence or rolled
    sides, last, _ = GROUP_DICE[usual.group]
    dice = Dice.of(max(1, min(level.count, last)), sides)
    keys = ("size", "body", "nature", "ac", "movement", "attacks")
    recipe = Adnd2eRecipe(
        class_=name,
        hit_dice=level,
        hp_per_die=round(max(dice.roll(rng).total, dice.mean) / dice.pools[0].count, 3),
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
