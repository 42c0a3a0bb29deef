"""Rolls a new monster from a concept. The rules only rate monsters, so all of this is our own."""

from dataclasses import replace
from functools import partial
from itertools import groupby
from random import Random
from typing import Any

from foewright.concepts.catalogues import BodyAttack, ConceptBody, Trick
from foewright.concepts.profiles import profile_of
from foewright.concepts.rolling import BodyTest, Concept, roll_concept
from foewright.concepts.steering import Wishes, rating_among, read_wishes
from foewright.concepts.telling import told
from foewright.concepts.threats import balanced
from foewright.concepts.tricks import is_played_anywhere, with_tricks
from foewright.core.chance import one_of
from foewright.core.combat.actions import Action
from foewright.core.content import Content
from foewright.core.conversion.drafting import Drafter, between, dice_for, points_of
from foewright.core.conversion.meanings import SIZES, BodySize, MovementMode
from foewright.core.conversion.old_school import feet_for
from foewright.core.conversion.profile import Profile, ProfileAttack
from foewright.core.dice import Dice
from foewright.core.shapes import Json
from foewright.rulesets.adnd2e import RULESET
from foewright.rulesets.adnd2e.build import build
from foewright.rulesets.adnd2e.build.defenses import dexterity_from
from foewright.rulesets.adnd2e.catalogues import BODIES, FORMS, BodyType
from foewright.rulesets.adnd2e.convert import (
    DIALECT,
    attack_data,
    movement_text,
    take_trait,
    usual_ac,
    usual_damage,
)
from foewright.rulesets.adnd2e.creature import Adnd2eCreature
from foewright.rulesets.adnd2e.generate.characters import roll_character
from foewright.rulesets.adnd2e.generate.danger import WORTH, excess
from foewright.rulesets.adnd2e.generate.ecology import ecology_of
from foewright.rulesets.adnd2e.notation import figures
from foewright.rulesets.adnd2e.notation.figures import NamedNumbers
from foewright.rulesets.adnd2e.notation.hit_dice import AVERAGE_DIE, HitDice, hit_dice
from foewright.rulesets.adnd2e.options import GeneratorOptions
from foewright.rulesets.adnd2e.recipe import Adnd2eRecipe
from foewright.rulesets.adnd2e.tables.casting import UNDEAD, turning_rank
from foewright.rulesets.adnd2e.tables.terms import Nature

_NATURES = {"undead": Nature.UNDEAD, "construct": Nature.GOLEM}
_MODES: dict[str, MovementMode] = {"land": "walk", "fly": "fly", "swim": "swim", "climb": "climb"}
_ANSWERS = ("hit", "hit in melee", "missed")
#: The share of its damage that a monster starts without, for each point of its tricks' worth.
_PRICE = 0.1
_LEAST_HP_A_DIE = 3


def generate(options: GeneratorOptions, rng: Random, content: Content) -> Adnd2eRecipe:
    body_type = content[BODIES].get(options.body or "")
    steering = replace(options, body=None) if body_type else options
    wishes = read_wishes(steering, options.name, content)
    if not options.hit_dice and (rating := rating_among(options, RULESET.ratings, rng)):
        options = replace(options, hit_dice=hit_dice(rating))
    if options.class_ or wishes.is_for_a_person:
        options = replace(options, body=body_type.name if body_type else None)
        return roll_character(options, wishes, rng, content)
    concept = _concept(options, wishes, body_type, rng, content)
    dice = options.hit_dice or _hit_dice(concept.power, rng)
    if (
        dice.rank < 3 and options.attacks is None
    ):  # several of even the least dice would be too much
        concept = concept._replace(body=replace(concept.body, attacks=concept.body.attacks[:1]))
    concept = with_tricks(concept._replace(power=max(0.25, dice.rank)), rng, content, _plays)
    ecology = ecology_of(concept, rng)

    def made(profile: Profile) -> Adnd2eCreature:
        recipe = _recipe(options, concept, profile, body_type, content)
        return build(replace(recipe, hit_dice=dice, **ecology), content)

    monster = balanced(profile_of(concept, _PRICE), made, partial(excess, concept), WORTH)
    recipe = told(concept, monster, options.name, rng)
    return _hard_to_turn(recipe) if concept.body.kind == "undead" else recipe


def _hard_to_turn(recipe: Adnd2eRecipe) -> Adnd2eRecipe:
    """A skeleton of 9 Hit Dice is turned by its dice, and not as the skeleton in its name."""
    dice = recipe.hit_dice.count
    by_name, by_dice = (turning_rank(None, name, dice) for name in (recipe.name, ""))
    return replace(recipe, turned_as=UNDEAD[by_dice - 1]) if by_name < by_dice else recipe


def _plays(trick: Trick) -> bool:
    if trick.means == "vulnerability" and "sonic" in trick.tags:  # nothing here deals that
        return False
    return is_played_anywhere(trick) or trick.means in ("camouflage", "incorporeal")


def _hit_dice(power: float, rng: Random) -> HitDice:
    if power < 0.75:
        return hit_dice("1/2")
    bonus = one_of(rng, ("", "", "", "+1", "+2")) if power >= 4 else ""
    return hit_dice(f"{round(power)}{bonus}")


def _concept(
    options: GeneratorOptions,
    wishes: Wishes,
    body_type: BodyType | None,
    rng: Random,
    content: Content,
) -> Concept:
    """A concept that suits the options, with the attacks and the movement that they give."""
    fits: list[BodyTest] = [lambda body: not body.person]
    if body_type and not body_type.vague:
        fits.append(lambda body: body.name in body_type.concepts)
        if not body_type.concepts:
            wishes = wishes._replace(body=_body_of(body_type, rng), noun="")
    elif body_type:
        kinds = (body_type.name, "giant" if body_type.equipped else "")
        fits.append(lambda body: body.kind in kinds)
    if options.nature:
        nature = Nature.UNDEAD if options.nature is Nature.INCORPOREAL else options.nature
        fits.append(lambda body: _NATURES.get(body.kind, Nature.LIVING) is nature)
    speeds = _speeds(options.movement) if options.movement else None
    if speeds:
        fits.append(lambda body: body.speeds.keys() == speeds.keys())
    attacks = tuple(
        BodyAttack(name=each.name or each.form, count=each.count) for each in options.attacks or ()
    )
    if attacks:
        fits.append(lambda body: any(each.name == attacks[0].name for each in body.attacks))
    if options.size:
        wishes = wishes._replace(size=SIZES[options.size.size.step])
    power = max(0.25, options.hit_dice.rank) if options.hit_dice else None
    concept = roll_concept(wishes, rng, content, power=power, fits=fits)
    body = concept.body
    if not options.size:
        concept = concept._replace(
            size=_size_within(body_type or _type_of(concept, content), concept)
        )
    attacks = body.attacks if options.attacks is None else attacks
    return concept._replace(body=replace(body, attacks=attacks, speeds=speeds or body.speeds))


def _size_within(body_type: BodyType, concept: Concept) -> BodySize:
    """The nearest size that its type for critical hits comes in."""
    sizes = [SIZES[each.step] for each in body_type.sizes] or [concept.size]
    return min(sizes, key=lambda each: abs(SIZES.index(each) - SIZES.index(concept.size)))


def _speeds(movement: NamedNumbers) -> dict[MovementMode, int]:
    rates = (each for each in movement.figures if each.name in _MODES)
    return {_MODES[each.name]: feet_for(each.value) for each in rates}


def _body_of(body_type: BodyType, rng: Random) -> ConceptBody:
    """A body for a type that names none, as a homebrew one may not."""
    forms = one_of(rng, body_type.routines or ("bite",)).split("/")
    return ConceptBody(
        name=body_type.name,
        nouns=body_type.nouns,
        sizes=tuple(SIZES[each.step] for each in body_type.sizes),
        speeds=_speeds(one_of(rng, body_type.movements or (figures.movement("12"),))),
        attacks=tuple(BodyAttack(name=form, count=len(list(run))) for form, run in groupby(forms)),
    )


class _MonsterDrafter(Drafter):
    def attack_dice(self, attack: ProfileAttack) -> Dice:
        """Whatever its tricks cost, it deals more than a point a round for each Hit Die."""
        dice = super().attack_dice(attack)
        if attack.range or not attack.damage:
            return dice
        a_round = sum(e.count * e.damage.mean for e in self.main_routine() if e.damage)
        least = self.profile.power * attack.damage.mean / a_round
        return dice if dice.mean > least else dice_for(least + 1.1)


def _recipe(
    options: GeneratorOptions,
    concept: Concept,
    profile: Profile,
    body_type: BodyType | None,
    content: Content,
) -> Adnd2eRecipe:
    damage = usual_damage(profile.power) * profile.damage
    # With a `damage` of 1, saves against it are unmodified.
    draft = _MonsterDrafter(replace(profile, damage=1), DIALECT, content, damage)
    movement = options.movement or figures.movement(movement_text(profile))
    body_type = body_type or _type_of(concept, content)
    nature = _NATURES.get(profile.kind)
    data: Json = {
        "hit_dice": 1,
        "size": profile.size[0].upper(),
        "body": body_type.name,
        "nature": nature if nature is not body_type.nature else None,
        "ac": _armor_class(concept, movement),
        "hp_per_die": _hp_per_die(concept, profile),
        "attacks": [attack_data(draft, each) for each in draft.attacks if not each.range],
        "specials": [],
        "intelligence": str(profile.intelligence),
        "alignment": profile.alignment.capitalize(),
    }
    for trait in profile.traits:
        take_trait(draft, trait, data)
    for attack in draft.attacks:
        if attack.range:
            draft.add_attacks([attack])
    recipe = draft.converted(Adnd2eRecipe, data).recipe
    attacks = recipe.attacks
    if options.attacks is not None:
        attacks = tuple(
            replace(given, damage=given.damage or content[FORMS][given.form].damage or own.damage)
            for given, own in zip(options.attacks, attacks, strict=False)
        )
    keys = ("size", "nature", "ac", "intelligence", "alignment")
    given = {key: value for key in keys if (value := getattr(options, key))}
    return replace(recipe, movement=movement, attacks=attacks, **_listed(recipe.actions), **given)


def _listed(actions: tuple[Action, ...]) -> dict[str, Any]:
    """Its own actions as special attacks and defenses, so that they count toward its XP."""
    defenses = tuple(e.name for e in actions if e.target.who != "enemy" or e.trigger in _ANSWERS)
    attacks = tuple(each.name for each in actions if each.name not in defenses)
    return {"special_attacks": attacks, "special_defenses": defenses}


def _type_of(concept: Concept, content: Content) -> BodyType:
    """What is shaped like a human has the type human, ogre or giant, by its size."""
    types = content[BODIES]
    own = next((each for each in types if concept.body.name in each.concepts), types["monster"])
    if own.name not in ("human", "ogre", "giant"):
        return own
    return types[
        {"large": "ogre", "huge": "giant", "gargantuan": "giant"}.get(concept.size, "human")
    ]


def _hp_per_die(concept: Concept, profile: Profile) -> float | None:
    """A monster pays for its tricks with a low roll for hit points, of at least 3 a die."""
    role = concept.role
    share = profile.defense * profile.toughness / (role.defense * role.toughness)
    per_die = max(_LEAST_HP_A_DIE, round(2 * AVERAGE_DIE * share) / 2)
    return per_die if per_die < AVERAGE_DIE else None


def _armor_class(concept: Concept, movement: NamedNumbers) -> int:
    """Its role sets its armor, whatever its tricks cost.

    Its AC is never worse than the AC from speed alone.
    """
    rates = (each for each in movement.figures if each.name in ("land", "fly", "swim"))
    by_speed = 10 + min((dexterity_from(each.name, each.value) for each in rates), default=0)
    ac = usual_ac(concept.power) - points_of(concept.role.defense * concept.role.toughness, 4)
    return between(-10, ac, by_speed)
