"""Rolls a new monster from a concept. The rules only rate monsters, so all of this is our own."""

from bisect import bisect
from dataclasses import replace
from itertools import groupby
from random import Random
from typing import Any

from foewright.concepts.catalogues import BodyAttack, ConceptBody, Trick
from foewright.concepts.profiles import profile_of as profile_of
from foewright.concepts.rolling import BodyTest, Concept, roll_concept
from foewright.concepts.steering import Wishes, rating_among, read_wishes
from foewright.concepts.telling import told
from foewright.concepts.threats import balanced as balanced
from foewright.concepts.tricks import is_played_anywhere, with_tricks
from foewright.core.chance import one_of
from foewright.core.combat.actions import Action
from foewright.core.content import Content
from foewright.core.conversion.drafting import Drafter as Drafter
from foewright.core.conversion.drafting import (
    between,
    points_of,
)
from foewright.core.conversion.drafting import dice_for as dice_for
from foewright.core.conversion.meanings import SIZES, BodySize, MovementMode
from foewright.core.conversion.old_school import feet_for
from foewright.core.conversion.profile import Profile
from foewright.core.conversion.profile import ProfileAttack as ProfileAttack
from foewright.core.dice import Dice as Dice
from foewright.core.shapes import Json
from foewright.rulesets.adnd2e import RULESET
from foewright.rulesets.adnd2e.build import build
from foewright.rulesets.adnd2e.build.defenses import dexterity_from
from foewright.rulesets.adnd2e.catalogues import BODIES, FORMS, BodyType
from foewright.rulesets.adnd2e.convert import DIALECT as DIALECT
from foewright.rulesets.adnd2e.convert import attack_data as attack_data
from foewright.rulesets.adnd2e.convert import (
    movement_text,
    take_trait,
    usual_ac,
)
from foewright.rulesets.adnd2e.convert import usual_damage as usual_damage
from foewright.rulesets.adnd2e.creature import Adnd2eCreature
from foewright.rulesets.adnd2e.generate.characters import roll_character
from foewright.rulesets.adnd2e.generate.damage import MonsterDrafter
from foewright.rulesets.adnd2e.generate.ecology import ecology_of
from foewright.rulesets.adnd2e.generate.fitting import fitted
from foewright.rulesets.adnd2e.generate.kinds import (
    defenses_of,
    hit_dice_span,
    mind_of,
    with_known_trick,
)
from foewright.rulesets.adnd2e.notation import figures
from foewright.rulesets.adnd2e.notation.figures import NamedNumbers
from foewright.rulesets.adnd2e.notation.hit_dice import AVERAGE_DIE as AVERAGE_DIE
from foewright.rulesets.adnd2e.notation.hit_dice import (
    HitDice,
    hit_dice,
)
from foewright.rulesets.adnd2e.options import GeneratorOptions
from foewright.rulesets.adnd2e.recipe import Adnd2eRecipe
from foewright.rulesets.adnd2e.tables.casting import UNDEAD, turning_rank
from foewright.rulesets.adnd2e.tables.terms import Nature

_NATURES = {"undead": Nature.UNDEAD, "construct": Nature.GOLEM}
_MODES: dict[str, MovementMode] = {"land": "walk", "fly": "fly", "swim": "swim", "climb": "climb"}
_ANSWERS = ("hit", "hit in melee", "missed")
#: Against the usual for its Hit Dice: how much better, and how much worse, its AC may be.
_BETTER_AC, _WORSE_AC = 4, 2
_WORST_AC, _BEST_OOZE_AC = 7, 4
#: Where damage alone cannot suit it to its Hit Dice, it has a low or a high roll for hit points.
#: These are the profile's `damage` at each step, and the hit points of a die between them.
_HP_STEPS, _HP_A_DIE = (0.6, 1.2, 1.5), (4, None, 5, 5.5)
#: From size T to G, the maneuverability class of a flier.
_MANEUVERABILITY = "BBCCDE"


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
    # Several attacks, of even the least dice, would be too much.
    if dice.rank < 3 and options.attacks is None:
        concept = concept._replace(body=replace(concept.body, attacks=concept.body.attacks[:1]))
    concept = with_known_trick(concept._replace(power=max(0.25, dice.rank)), content)
    concept = with_tricks(concept, rng, content, _plays)

    def made(concept: Concept, profile: Profile) -> Adnd2eCreature:
        recipe = _recipe(options, concept, profile, body_type, content)
        return build(replace(recipe, hit_dice=dice), content)

    concept, monster, _ = fitted(concept, made)
    recipe = replace(told(concept, monster, options.name, rng), **ecology_of(concept, rng))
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
    if power:
        fits.append(lambda body: hit_dice_span(body)[0] <= power <= hit_dice_span(body)[1])
    concept = roll_concept(wishes, rng, content, power=power, fits=fits)
    body = concept.body
    fewest, most = hit_dice_span(body)
    concept = concept._replace(power=power or max(fewest, min(concept.power, most)))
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


def _recipe(
    options: GeneratorOptions,
    concept: Concept,
    profile: Profile,
    body_type: BodyType | None,
    content: Content,
) -> Adnd2eRecipe:
    body_type = body_type or _type_of(concept, content)
    draft = MonsterDrafter(profile, body_type, content)
    movement = options.movement or _movement(profile)
    nature = _NATURES.get(profile.kind)
    data: Json = {
        "hit_dice": 1,
        "size": profile.size[0].upper(),
        "body": body_type.name,
        "nature": nature if nature is not body_type.nature else None,
        "ac": _armor_class(profile, movement),
        "hp_per_die": _HP_A_DIE[bisect(_HP_STEPS, profile.damage)],
        "attacks": [draft.attack_data(each) for each in draft.attacks if not each.range],
        "specials": [],
        **mind_of(concept, profile),
    }
    for trait in profile.traits:
        if trait.means not in ("immunity", "mindless"):
            take_trait(draft, trait, data)
    data["specials"] = [*map(draft.with_usual_numbers, data["specials"]), *defenses_of(concept)]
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


def _movement(profile: Profile) -> NamedNumbers:
    class_ = _MANEUVERABILITY[SIZES.index(profile.size)]
    rates = movement_text(profile).split(", ")
    return figures.movement(", ".join(f"{e} ({class_})" if "Fl" in e else e for e in rates))


def _listed(actions: tuple[Action, ...]) -> dict[str, Any]:
    """Its own actions as special attacks and defenses, so that they count toward its XP."""

    def is_a_defense(action: Action) -> bool:
        spurs = any(each.condition and each.condition.attack > 0 for each in action.effects)
        return action.trigger in _ANSWERS or (action.target.who != "enemy" and not spurs)

    defenses = tuple(each.name for each in actions if is_a_defense(each))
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


def _armor_class(profile: Profile, movement: NamedNumbers) -> int:
    """It is never worse than the AC from speed alone."""
    rates = (each for each in movement.figures if each.name in ("land", "fly", "swim"))
    by_speed = 10 + min((dexterity_from(each.name, each.value) for each in rates), default=0)
    points = points_of(profile.defense * profile.toughness, _BETTER_AC)
    worst = 0 if profile.kind == "dragon" else _WORSE_AC
    best = _BEST_OOZE_AC if profile.kind == "ooze" else -10
    return between(best, usual_ac(profile.power) - max(points, -worst), min(_WORST_AC, by_speed))
