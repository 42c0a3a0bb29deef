"""Random creatures: a concept, with the attributes and traits of the form that has its body."""

from dataclasses import replace
from random import Random

from foewright.concepts.catalogues import BodyAttack, ConceptBody
from foewright.concepts.rolling import Concept
from foewright.concepts.steering import rating_among, read_wishes
from foewright.concepts.telling import told
from foewright.concepts.tricks import with_tricks
from foewright.core.chance import one_of
from foewright.core.content import Content
from foewright.core.conversion.usual import damage_type_of
from foewright.core.dice import Dice, die
from foewright.core.shapes import Pick, Validation
from foewright.core.words import normalize, slug
from foewright.rulesets.unbound import RULESET
from foewright.rulesets.unbound.build.draft import Draft, creature_type
from foewright.rulesets.unbound.build.traits import take_traits
from foewright.rulesets.unbound.catalogues import VARIANTS, WEAPONS
from foewright.rulesets.unbound.generate.balance import (
    THICK_HIDES,
    balanced,
    least_armor,
    usual_range,
)
from foewright.rulesets.unbound.generate.forms import base_recipe, concept_and_form, count_findings
from foewright.rulesets.unbound.generate.tricks import TRAIT_FOR, plays, with_concept
from foewright.rulesets.unbound.options import Form, GeneratorOptions
from foewright.rulesets.unbound.recipe import AttackRecipe, UnboundRecipe
from foewright.rulesets.unbound.tables import (
    GAIT_NEEDS,
    ROLE,
    USUAL_ATTRIBUTES,
    Attribute,
    Gait,
    Mode,
    Role,
    Size,
)

_LEVELS_PER_POINT = 3
#: The options that are keys of the recipe, and are kept as they are given.
_KEPT = (
    *("level", "size", "type", "caster", "variants", "skills", "armor", "shield"),
    *("health_boost", "gait", "modes", "traits", "attacks"),
)
#: With less, a hit could deal nothing, or its Action Points could not pay for a trick.
_LEAST = {Attribute.STR: 0, Attribute.DEX: 0, Attribute.AGL: -1}
#: The kinds of body that are a type of their own.
_TYPES = ("undead", "construct", "dragon", "giant", "fey", "plant", "ooze", "elemental")
#: In feet: a body that walks no faster is at home elsewhere, and one this fast has four legs.
_A_WADDLE, _A_GALLOP = 15, 50
#: What a shooter carries in place of a heavier weapon.
_SIDEARM = AttackRecipe(name="shortsword")
#: House ruling: the reach of the largest creatures, in feet.
_REACH = {Size.HUGE: 10, Size.GARGANTUAN: 15}


def generate(options: GeneratorOptions, rng: Random, content: Content) -> UnboundRecipe:
    role = _humanoid_role(options.role, content)
    wishes = read_wishes(replace(options, role=None) if role else options, options.name, content)
    if options.level is None and (rating := rating_among(options, RULESET.ratings, rng)):
        options = replace(options, level=int(rating))
    concept, form = concept_and_form(options, role, wishes, rng, content)
    given = {key: value for key in _KEPT if (value := getattr(options, key)) is not None}
    # `--type goblin` names a kind of humanoid, and becomes "Humanoid (goblin)".
    if form.role and normalize(options.type or "") == normalize(concept.noun):
        given["type"] = f"{form.type} ({options.type})"
    recipe = replace(_from_form(form, concept, options, rng, content), **given)
    humanoid = creature_type(recipe.type, content).humanoid
    attributes = _attributes(form, concept, recipe, options.traits or (), rng, content)
    attributes.update(options.attributes or {})
    recipe = replace(
        recipe,
        role=role or (recipe.role if humanoid else None),
        attributes={each: value for each, value in attributes.items() if value},
    )
    if options.attacks is None:
        recipe = replace(
            recipe, attacks=tuple(_with_best_attribute(a, recipe, content) for a in recipe.attacks)
        )
    if options.variants is None and count_findings(replace(recipe, traits=()), content):
        recipe = replace(recipe, variants=())
    concept = _with_tricks(concept, recipe, options, rng, content)
    hit = (recipe.size.die + 1) / 2 + attributes[Attribute.STR]
    recipe = with_concept(recipe, concept, max(2, hit), content)
    if options.attacks is not None:
        recipe = replace(recipe, attacks=options.attacks)
    if options.traits is None:
        recipe = replace(recipe, traits=_useful_traits(recipe, content))
    names = {each.name for each in recipe.traits}
    if options.armor is None and names.isdisjoint(THICK_HIDES):
        recipe = replace(recipe, armor=max(recipe.armor, least_armor(recipe.size)))
    kept = [t for t in concept.tricks if t.means not in TRAIT_FOR or TRAIT_FOR[t.means] in names]
    fixed = {*given, *(options.attributes or ()), *(["str"] if concept.body.caster else [])}
    concept = concept._replace(tricks=tuple(kept))
    recipe = told(concept, balanced(recipe, form, concept, fixed, content), options.name, rng)
    # Health alone is only the last few points that it has.
    return replace(recipe, tactics=recipe.tactics.replace(" health", " Vitality and Health"))


def _humanoid_role(word: str | None, content: Content) -> Role | None:
    """The game's own role that the option names, if it names one."""
    validation = Validation(content)
    role = validation.value(ROLE, word, ()) if word else None
    return None if validation.problems else role


def _with_tricks(
    concept: Concept,
    recipe: UnboundRecipe,
    options: GeneratorOptions,
    rng: Random,
    content: Content,
) -> Concept:
    """Tricks for the attacks that it has. Traits and attacks that were given are not added to."""
    own = recipe.attacks if options.attacks is None else ()
    attacks = (BodyAttack(name=each.name, range=_range_of(each, content)) for each in own)
    body = replace(concept.body, attacks=tuple(attacks))
    concept = concept._replace(body=body, power=max(0.5, recipe.level))
    is_closed = options.traits is not None
    return with_tricks(
        concept,
        rng,
        content,
        lambda each: plays(each) and not (is_closed and each.means in TRAIT_FOR),
        most_riders=1,  # an attack's line has room for one defense roll
    )


def _range_of(attack: AttackRecipe, content: Content) -> int | None:
    weapon = content[WEAPONS].get(attack.weapon or attack.name)
    return attack.range or (weapon.range if weapon else None)


def _type_of(attack: BodyAttack) -> str:
    return attack.type or damage_type_of(attack.name)


def _from_form(
    form: Form, concept: Concept, options: GeneratorOptions, rng: Random, content: Content
) -> UnboundRecipe:
    level = round(concept.power) if options.level is None else options.level
    size, gait, modes = Size(concept.size), form.gait, form.modes
    if form.concepts:
        gait, modes = gait or _gait_of(concept.body), modes or _modes_of(concept.body, form)
    if options.gait in GAIT_NEEDS and GAIT_NEEDS[options.gait] not in modes:
        modes += (GAIT_NEEDS[options.gait],)
    if options.modes is not None and not set(modes) <= set(options.modes):
        gait = None  # the options took away a mode that the form's gait relies on
    weapons = form.weapons
    if concept.role.shoots and weapons:
        weapons = tuple(each for each in weapons if _range_of(each, content)) or (_SIDEARM,)
    attacks = ((one_of(rng, weapons),) if weapons else ()) + form.attacks
    natural = (
        AttackRecipe(name=e.name, type="" if e.name in content[WEAPONS] else _type_of(e))
        for e in concept.body.attacks
    )
    return replace(
        base_recipe(form, form.traits + tuple(pick for pick in form.maybe if die(rng, 5) <= 2)),
        level=level,
        size=size,
        type=concept.body.kind.title() if concept.body.kind in _TYPES else form.type,
        variants=(one_of(rng, form.variants),) if form.variants and die(rng, 6) == 1 else (),
        armor=one_of(rng, form.armor or (0,)),
        shield=one_of(rng, form.shield or (0,)),
        health_boost=one_of(rng, form.health_boost or (0,)) if level else 0,
        gait=gait,
        modes=modes,
        attacks=tuple(_for_size(each, size, form, content) for each in attacks or natural),
    )


def _gait_of(body: ConceptBody) -> Gait | None:
    """For a form that several bodies share."""
    walk = body.speeds.get("walk", 0)
    if walk <= _A_WADDLE:
        return next((gait for gait, mode in GAIT_NEEDS.items() if mode in body.speeds), None)
    return Gait.BEAST if walk >= _A_GALLOP else None


def _modes_of(body: ConceptBody, form: Form) -> tuple[Mode, ...]:
    """It climbs by a trait, if its form has one for that."""
    climbs = any("Climb" in each.name for each in form.traits + form.maybe)
    return tuple(e for e in Mode if e in body.speeds and not (climbs and e is Mode.CLIMB))


def _for_size(attack: AttackRecipe, size: Size, form: Form, content: Content) -> AttackRecipe:
    """Only a humanoid's damage is that of its weapon. A giant's club has the die of its size."""
    weapon, die = content[WEAPONS].get(attack.name), Dice.of(1, size.die)
    if weapon and weapon.damage and weapon.damage.mean < die.mean and not form.role:
        attack = replace(attack, damage=attack.damage or die)
    if _range_of(attack, content):
        return attack
    return replace(attack, reach=attack.reach or _REACH.get(size))


def _attributes(
    form: Form,
    concept: Concept,
    recipe: UnboundRecipe,
    asked: tuple[Pick, ...],
    rng: Random,
    content: Content,
) -> dict[Attribute, int]:
    """The form's attributes, varied a little.

    Larger creatures are stronger and less agile. Every third level adds a point to one of the
    form's four best attributes.
    """
    scores = {each: form.attributes.get(each, 0) + one_of(rng, (-1, 0, 0, 1)) for each in Attribute}
    scores[Attribute.STR] += recipe.size.steps
    scores[Attribute.END] += int(recipe.size.steps / 2)
    scores[Attribute.AGL] -= int(recipe.size.steps / 2)
    best = sorted(Attribute, key=lambda each: -form.attributes.get(each, 0))[:4]
    for _ in range(recipe.level // _LEVELS_PER_POINT):
        scores[one_of(rng, best)] += 1
    if concept.body.thinks and not (form.role or concept.body.person):
        mind = (concept.body.mind - 10) // 2
        scores |= {each: max(scores[each], mind) for each in (Attribute.CUN, Attribute.WIL)}
        scores[Attribute.INT] = mind
    for each in (Attribute.STR, Attribute.END, Attribute.DEX):
        usual = usual_range(each, form, recipe)
        scores[each] = min(max(scores[each], usual[0]), usual[-1])
    # An attribute that a requested trait adds must be positive, or the trait would be a penalty.
    relied_on = {
        taken.arguments.get(slug(bonus.chosen)) or bonus.of
        for taken in take_traits(Draft(replace(recipe, traits=asked), content))
        for bonus in taken.trait.adds
    }
    for each in Attribute:
        change = sum(content[VARIANTS][name].attributes.get(each, 0) for name in recipe.variants)
        is_strength = form.attributes.get(each, 0) > 0 and recipe.size.steps >= 0
        low = 1 if is_strength or each in relied_on else min(USUAL_ATTRIBUTES)
        low = max(low, _LEAST.get(each, low))
        high = max(USUAL_ATTRIBUTES)
        scores[each] = min(max(scores[each], low - min(change, 0)), high - max(change, 0))
    return scores


def _with_best_attribute(
    attack: AttackRecipe, recipe: UnboundRecipe, content: Content
) -> AttackRecipe:
    """Make a melee attack use Strength if that is higher than the creature's Dexterity."""
    weapon = content[WEAPONS].get(attack.weapon or attack.name)
    if attack.attribute or attack.range or (weapon and (weapon.range or weapon.attribute)):
        return attack
    strong = recipe.attributes.get(Attribute.STR, 0) > recipe.attributes.get(Attribute.DEX, 0)
    return replace(attack, attribute=Attribute.STR) if strong else attack


def _useful_traits(recipe: UnboundRecipe, content: Content) -> tuple[Pick, ...]:
    """The recipe's traits, without those that would lower a number or do nothing."""
    if not count_findings(recipe, content):
        return recipe.traits
    allowed = count_findings(replace(recipe, traits=()), content)
    kept: tuple[Pick, ...] = ()
    for pick in recipe.traits:
        if count_findings(replace(recipe, traits=(*kept, pick)), content) <= allowed:
            kept += (pick,)
    return kept
