"""Inventing a monster. The rules have no tables for this, so all of it is a house ruling."""

from dataclasses import replace
from functools import partial
from math import exp, log
from random import Random

from foewright.concepts.catalogues import Trick
from foewright.concepts.profiles import profile_of
from foewright.concepts.rolling import BodyTest, Concept, roll_concept
from foewright.concepts.steering import Wishes
from foewright.concepts.telling import told
from foewright.concepts.threats import Threat, balanced, threat_of
from foewright.concepts.tricks import is_played_anywhere, with_tricks
from foewright.core.chance import one_of
from foewright.core.combat.actions import Effect
from foewright.core.combat.conditions import Condition
from foewright.core.content import Content
from foewright.core.conversion.meanings import Meaning
from foewright.core.conversion.profile import Profile
from foewright.core.creature import Creature
from foewright.core.dice import Dice
from foewright.rulesets.oed.build import build
from foewright.rulesets.oed.catalogues import CONDITIONS
from foewright.rulesets.oed.convert import (
    NEAREST_KINDS,
    PROFILE_KINDS,
    from_profile,
    usual_ac,
    usual_damage,
)
from foewright.rulesets.oed.generate.bodies import suited_to, with_fitting_attacks
from foewright.rulesets.oed.notation import HitDice
from foewright.rulesets.oed.options import GeneratorOptions
from foewright.rulesets.oed.recipe import OedRecipe

#: What each part adds to the logarithm of its Equivalent Hit Dice + 1.
_WORTH = Threat(
    blow=0.52, blast=0.35, aura=0.28, bleeding=0.08, hindrance=0.085, rout=0.015,
    regeneration=0.22, incorporeal=0.42, displacement=0.14,
)  # fmt: skip
_A_POINT_OF_AC = 0.038
#: The same for a ward against the wizards' fire or cold, times the logarithm of its Hit Dice + 1.
_A_WARD = 0.024
#: Monsters of more Hit Dice are judged as if they had so many.
_MOST_MEASURED = 15
#: The game's own abilities with these meanings end a fight at one roll, or have fixed dice. The
#: usual effect of the meaning is played in their place, so that Hit Dice tell the danger.
_MILDER: tuple[Meaning, ...] = (
    "poison",
    "paralysis",
    "extra damage",
    "weakness",
    "rend",
    "blood drain",
    "explosion",
)
_OWN: tuple[Meaning, ...] = ("camouflage", "light sensitivity", "incorporeal")
_GULP = Effect(margin=4, save="reflex", condition=Condition(name="swallowed"), rounds=Dice(bonus=3))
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
    concept = with_fitting_attacks(concept._replace(power=power or hit_dice.number))
    concept = with_tricks(concept, rng, content, _plays, most_riders=1)
    profile = profile_of(_in_this_game(concept), 0, unruled=_MILDER)
    # Its Hit Dice fix its hit points, so the toughness of its role goes into its armor.
    profile = replace(profile, defense=profile.defense * profile.toughness)

    def made(profile: Profile) -> Creature[OedRecipe]:
        recipe = from_profile(suited_to(concept.body, profile), content).recipe
        own_kind = kind or ("men" if concept.body.person else recipe.kind)
        return build(replace(recipe, hit_dice=hit_dice, ehd=None, kind=own_kind), content)

    monster = balanced(profile, made, partial(_excess, concept), _WORTH)
    # Its body limits how far its damage can be turned, so it may be above or below its dice.
    ehd = (concept.power + 1) * exp(_excess(concept, monster)) - 1
    is_off = abs(ehd - max(1, concept.power)) >= 0.6 and ehd >= 1
    recipe = replace(
        monster.recipe,
        ehd=round(ehd) if is_off else None,
        alignment=options.alignment or monster.recipe.alignment,
        number_appearing=_number_appearing(concept),
        treasure=_treasure(concept, rng),
        personality=options.personality or "",
    )
    recipe = told(concept, build(recipe, content), options.name, rng)
    return replace(recipe, tactics=f"{recipe.tactics} {_followers(concept)}".strip())


def _in_this_game(concept: Concept) -> Concept:
    """It has a condition for the swallowed, and a rule for an insect that never flees."""
    tricks = [
        replace(each, means=None, on_hit=(_GULP,)) if each.means == "swallow" else each
        for each in concept.tricks
    ]
    if concept.body.kind == "vermin" and concept.body.is_mindless:
        tricks.append(Trick(name="fearlessness", means="fearless"))
    return concept._replace(tricks=tuple(tricks))


def _excess(concept: Concept, monster: Creature[OedRecipe]) -> float:
    """Against a monster with the usual armor and damage, which plays a little below its dice."""
    power, threat = concept.power, threat_of(monster, concept.tricks, CONDITIONS)
    dice = log(1 + min(power, _MOST_MEASURED))
    usual = 0.6 - 1.02 * dice + 0.31 * dice**2 - _WORTH.blow * log(usual_damage(power))
    wards = (each.tags for each in concept.tricks if each.means in ("resistance", "immunity"))
    usual += _A_WARD * dice * any("fire" in tags or "cold" in tags for tags in wards)
    # One failed save decides a fight against few characters, and hardly one against many.
    worth = _WORTH._replace(knockout=max(0, 1.18 - 0.43 * dice))
    return usual + threat.times(worth) + _A_POINT_OF_AC * (usual_ac(power) - monster["ac"])


def _plays(trick: Trick) -> bool:
    return is_played_anywhere(trick) or trick.means in _OWN


def _number_appearing(concept: Concept) -> Dice:
    is_alone = concept.role.titles or concept.power > 10
    return Dice(bonus=1) if is_alone else _band(concept.power)


def _band(hit_dice: float) -> Dice:
    if hit_dice <= 2:
        return Dice.of(4 - max(1, int(hit_dice)), 6)
    return Dice.of(1, 6 if hit_dice <= 6 else 4)


def _followers(concept: Concept) -> str:
    """A leader's tactics speak of them, so the block says who they are."""
    if not concept.role.titles:
        return ""
    hit_dice = max(1, int(concept.power) // 2)
    return (
        f"If no others serve it, its followers are {_band(hit_dice).plus(1)} of its own kind, "
        f"with {hit_dice} HD and only a plain attack for 1d6."
    )


def _treasure(concept: Concept, rng: Random) -> str:
    body = concept.body
    if body.person:
        return "A"
    return one_of(rng, _TREASURE.get(body.kind, "BCD")) if body.thinks else ""
