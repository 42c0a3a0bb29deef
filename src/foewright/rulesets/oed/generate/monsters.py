"""Inventing a monster. The rules have no tables for this, so all of it is a house ruling."""

from dataclasses import replace
from random import Random

from foewright.concepts.catalogues import Trick
from foewright.concepts.profiles import profile_of
from foewright.concepts.rolling import BodyTest, Concept, roll_concept
from foewright.concepts.steering import Wishes
from foewright.concepts.telling import told
from foewright.concepts.tricks import is_played_anywhere, with_tricks
from foewright.core.chance import one_of
from foewright.core.content import Content
from foewright.core.conversion.meanings import Meaning
from foewright.core.dice import Dice
from foewright.rulesets.oed.build import build
from foewright.rulesets.oed.convert import NEAREST_KINDS, PROFILE_KINDS, from_profile
from foewright.rulesets.oed.notation import HitDice
from foewright.rulesets.oed.options import GeneratorOptions
from foewright.rulesets.oed.recipe import OedRecipe

#: The share of its damage that a monster gives up for each point of its tricks' worth.
_PRICE = 0.07
#: What it starts from, against a published monster, which has abilities of its own.
_UNPRICED = 1.15
#: The game's own abilities with these meanings end a fight at one roll, or have fixed dice. The
#: usual effect of the meaning is played in their place, so that Hit Dice tell the danger.
_MILDER: tuple[Meaning, ...] = (
    "poison",
    "paralysis",
    "extra damage",
    "weakness",
    "swallow",
    "rend",
    "explosion",
)
_OWN: tuple[Meaning, ...] = ("camouflage", "light sensitivity", "incorporeal")
_TREASURE = {"dragon": "H", "giant": "E", "undead": "BDE", "humanoid": "CD", "fey": "BE"}


def generate_monster(
    options: GeneratorOptions, wishes: Wishes, rng: Random, content: Content
) -> OedRecipe:
    hit_dice, kind = options.hit_dice, options.kind
    fits: list[BodyTest] = [lambda body: body.person == (kind == "men")]
    if kind:
        fits.append(lambda b: kind == NEAREST_KINDS.get(b.kind) or b.kind == PROFILE_KINDS[kind])
    power = None if hit_dice is None else 0.5 if hit_dice.fraction else max(1, hit_dice.number)
    concept = roll_concept(wishes, rng, content, power=power, fits=fits)
    hit_dice = hit_dice or HitDice(max(1, round(concept.power)))
    # A monster of this game has one kind of attack.
    melee = [each for each in concept.body.attacks if not each.range]
    attacks = tuple(each for each in concept.body.attacks if each not in melee[1:])
    concept = concept._replace(
        power=power or hit_dice.number, body=replace(concept.body, attacks=attacks)
    )
    concept = with_tricks(concept, rng, content, _plays, most_riders=1)
    profile = profile_of(concept, _PRICE, unruled=_MILDER)
    # Its Hit Dice fix its hit points, so the toughness that it gives up comes off its armor.
    defense = profile.defense * profile.toughness * _UNPRICED
    profile = replace(profile, defense=defense, damage=profile.damage * _UNPRICED)
    recipe = from_profile(profile, content).recipe
    recipe = replace(
        recipe,
        hit_dice=hit_dice,
        ehd=None,
        kind=kind or ("men" if concept.body.person else recipe.kind),
        alignment=options.alignment or recipe.alignment,
        number_appearing=_number_appearing(concept),
        treasure=_treasure(concept, rng),
        personality=options.personality or "",
    )
    return told(concept, build(recipe, content), options.name, rng)


def _plays(trick: Trick) -> bool:
    return is_played_anywhere(trick) or trick.means in _OWN


def _number_appearing(concept: Concept) -> Dice:
    if concept.role.titles or concept.power > 10:
        return Dice(bonus=1)
    if concept.power <= 2:
        return Dice.of(4 - max(1, int(concept.power)), 6)
    return Dice.of(1, 6 if concept.power <= 6 else 4)


def _treasure(concept: Concept, rng: Random) -> str:
    body = concept.body
    if body.person:
        return "A"
    return one_of(rng, _TREASURE.get(body.kind, "BCD")) if body.thinks else ""
