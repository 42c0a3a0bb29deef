"""Random creatures. Each starts from one form, such as fish or soldier, so its parts fit."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import fields, replace
from random import Random
from typing import TypeVar

from foewright.core.content import Content
from foewright.core.dice import die
from foewright.core.errors import InputError
from foewright.core.shapes import Pick
from foewright.core.words import normalize, slug, unknown
from foewright.rulesets.unbound.build.draft import Draft, creature_type
from foewright.rulesets.unbound.build.traits import take_traits
from foewright.rulesets.unbound.catalogues import VARIANTS, WEAPONS
from foewright.rulesets.unbound.options import FORMS, Form, GeneratorOptions
from foewright.rulesets.unbound.recipe import AttackRecipe, UnboundRecipe
from foewright.rulesets.unbound.tables import (
    CASTING_ROLES,
    GAIT_NEEDS,
    USUAL_ATTRIBUTES,
    Attribute,
    Gait,
    Size,
)

T = TypeVar("T")

_LEVELS = {
    Size.TINY: range(2),
    Size.SMALL: range(4),
    Size.MEDIUM: range(1, 6),
    Size.LARGE: range(2, 9),
    Size.HUGE: range(5, 13),
    Size.GARGANTUAN: range(9, 21),
}
_LEVELS_PER_POINT = 3
_LAND_WORDS = ("Ash", "Briar", "Cave", "Dusk", "Frost", "Gorge", "Marsh", "Moor", "Storm", "Thorn")
_WATER_WORDS = ("Brine", "Deep", "Kelp", "Reef", "River", "Silt", "Tide")
_NAME_STARTS = ("Bren", "Cor", "Dav", "Ed", "Hal", "Il", "Jor", "Kes", "Mar", "Nev", "Os", "Tam")
_NAME_ENDS = ("a", "an", "ard", "eth", "ia", "ic", "in", "is", "o", "on", "ra", "win", "yn")


def generate(options: GeneratorOptions, rng: Random, content: Content) -> UnboundRecipe:
    form = _form(options, rng, content)
    given = {f.name: v for f in fields(options) if (v := getattr(options, f.name)) is not None}
    given.pop("form", None)
    # `--type goblin` names a kind of humanoid, and becomes "Humanoid (goblin)".
    if form.role and normalize(options.type or "") in map(normalize, form.nouns):
        given["type"] = f"{form.type} ({options.type})"
    recipe = replace(_from_form(form, options, rng), **given)
    humanoid = creature_type(recipe.type, content).humanoid

    attributes = _attributes(form, recipe, options.traits or (), rng, content)
    attributes.update(options.attributes or {})
    recipe = replace(
        recipe,
        name=options.name or _name(form, options, recipe, humanoid, rng),
        role=recipe.role if humanoid else options.role,
        attributes={each: value for each, value in attributes.items() if value},
    )
    if options.attacks is None:
        recipe = replace(
            recipe, attacks=tuple(_with_best_attribute(a, recipe, content) for a in recipe.attacks)
        )
    if options.variants is None and _count_findings(replace(recipe, traits=()), content):
        recipe = replace(recipe, variants=())
    if options.traits is None:
        recipe = replace(recipe, traits=_useful_traits(recipe, content))
    return recipe


def _one(choices: Sequence[T], rng: Random) -> T:
    return choices[die(rng, len(choices)) - 1]


def _form(options: GeneratorOptions, rng: Random, content: Content) -> Form:
    forms = list(content[FORMS])
    if options.form:
        if options.form in content[FORMS]:
            return content[FORMS][options.form]
        if not (called := [form for form in forms if form.noun_in(options.form)]):
            names = dict.fromkeys(name for form in forms for name in (form.name, *form.nouns))
            raise InputError.at("form", unknown("form", options.form, names))
        forms = called
    for fits in _form_filters(options, content):
        forms = list(filter(fits, forms)) or forms
    return _one(forms, rng)


def _form_filters(options: GeneratorOptions, content: Content) -> Iterator[Callable[[Form], bool]]:
    """Tests of whether a form fits the options, most important first.

    The caller skips a test that no remaining form passes.
    """
    if options.type:
        wanted = creature_type(options.type, content)
        yield lambda form: normalize(form.type) == normalize(options.type or "")
        yield lambda form: bool(form.noun_in(options.type))
        yield lambda form: creature_type(form.type, content) is wanted
        yield lambda form: creature_type(form.type, content).humanoid == wanted.humanoid
    if options.role:
        yield lambda form: form.role == options.role
    if options.caster is not None:
        yield lambda form: bool(form.caster or form.role in CASTING_ROLES) == options.caster
    if options.armor or options.shield:
        yield lambda form: bool(form.armor)
    if options.gait:
        yield lambda form: (form.gait or creature_type(form.type, content).gait) == options.gait
    if options.modes is not None:
        yield lambda form: set(form.modes) == set(options.modes or ())
    if names := {pick.name for pick in options.traits or ()}:
        yield lambda form: not _count_findings(_base_recipe(form, options.traits or ()), content)
        yield lambda form: names <= {pick.name for pick in form.traits + form.maybe}
    if options.variants:
        yield lambda form: set(options.variants or ()) <= set(form.variants)
    if options.name:
        yield lambda form: bool(form.noun_in(options.name))
    if options.size:
        yield lambda form: options.size in form.sizes
    if options.level is not None:
        yield lambda form: bool(_sizes_at(form, options.level))


def _sizes_at(form: Form, level: int | None) -> list[Size]:
    return [size for size in form.sizes if level in _LEVELS[size]]


def _base_recipe(form: Form, traits: tuple[Pick, ...]) -> UnboundRecipe:
    """A recipe with what every creature of the form has, and these traits."""
    return UnboundRecipe(
        type=form.type,
        role=form.role,
        caster=form.caster,
        attributes=form.attributes,
        skills=form.skills,
        resistances=form.resistances,
        immunities=form.immunities,
        gait=form.gait,
        modes=form.modes,
        senses=form.senses,
        traits=traits,
        attacks=form.weapons[:1] + form.attacks,
        actions=form.actions,
    )


def _from_form(form: Form, options: GeneratorOptions, rng: Random) -> UnboundRecipe:
    sizes = _sizes_at(form, options.level) or form.sizes or (Size.MEDIUM,)
    size = options.size or _one(sizes, rng)
    level = _one(_LEVELS[size], rng) if options.level is None else options.level
    gait, modes = form.gait, form.modes
    if options.gait in GAIT_NEEDS and GAIT_NEEDS[options.gait] not in modes:
        modes += (GAIT_NEEDS[options.gait],)
    if options.modes is not None and not set(modes) <= set(options.modes):
        gait = None  # the options took away a mode that the form's gait relies on
    return replace(
        _base_recipe(form, form.traits + tuple(pick for pick in form.maybe if die(rng, 5) <= 2)),
        level=level,
        size=size,
        variants=(_one(form.variants, rng),) if form.variants and die(rng, 6) == 1 else (),
        armor=_one(form.armor or (0,), rng),
        shield=_one(form.shield or (0,), rng),
        health_boost=_one(form.health_boost or (0,), rng) if level else 0,
        gait=gait,
        modes=modes,
        attacks=((_one(form.weapons, rng),) if form.weapons else ()) + form.attacks,
    )


def _attributes(
    form: Form, recipe: UnboundRecipe, asked: tuple[Pick, ...], rng: Random, content: Content
) -> dict[Attribute, int]:
    """The form's attributes, varied a little.

    Larger creatures are stronger and less agile. Every third level adds a point to one of the
    form's four best attributes.
    """
    scores = {each: form.attributes.get(each, 0) + _one((-1, 0, 0, 1), rng) for each in Attribute}
    scores[Attribute.STR] += recipe.size.steps
    scores[Attribute.END] += int(recipe.size.steps / 2)
    scores[Attribute.AGL] -= int(recipe.size.steps / 2)
    best = sorted(Attribute, key=lambda each: -form.attributes.get(each, 0))[:4]
    for _ in range(recipe.level // _LEVELS_PER_POINT):
        scores[_one(best, rng)] += 1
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


def _count_findings(recipe: UnboundRecipe, content: Content) -> int:
    """How many warnings and notes the recipe's traits and variants cause."""
    draft = Draft(recipe, content)
    take_traits(draft)
    return len(draft.findings)


def _useful_traits(recipe: UnboundRecipe, content: Content) -> tuple[Pick, ...]:
    """The recipe's traits, without those that would lower a number or do nothing."""
    if not _count_findings(recipe, content):
        return recipe.traits
    allowed = _count_findings(replace(recipe, traits=()), content)
    kept: tuple[Pick, ...] = ()
    for pick in recipe.traits:
        if _count_findings(replace(recipe, traits=(*kept, pick)), content) <= allowed:
            kept += (pick,)
    return kept


def _name(
    form: Form, options: GeneratorOptions, recipe: UnboundRecipe, humanoid: bool, rng: Random
) -> str:
    asked = form.noun_in(options.type if options.form in (None, form.name) else options.form)
    noun = asked or _one(form.nouns or (form.name,), rng)
    if humanoid:
        return f"{_one(_NAME_STARTS, rng)}{_one(_NAME_ENDS, rng)} the {noun}"
    aquatic = recipe.gait in (Gait.NONE, Gait.SWIMMER)
    name = f"{_one(_WATER_WORDS if aquatic else _LAND_WORDS, rng)} {noun}"
    overgrown = Size.TINY in form.sizes and recipe.size.steps > 0
    return f"Giant {name}" if overgrown and form.type == "Beast" else name
