"""Steps 2-5: which grafts a recipe has, once its defaults are filled in."""

from typing import NamedTuple

from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.words import normalize, quoted
from foewright.rulesets.starfinder.catalogues.classes import (
    CLASSES,
    SPECIALTIES,
    ClassGraft,
    Specialty,
)
from foewright.rulesets.starfinder.catalogues.grafts import (
    RACES,
    SUBTYPES,
    TEMPLATES,
    TYPES,
    AdjustingGraft,
    CreatureType,
    Graft,
    Race,
    Subtype,
    Template,
)
from foewright.rulesets.starfinder.recipe import StarfinderRecipe
from foewright.rulesets.starfinder.tables.terms import SIZES, whole_cr

_NOUNS = {CreatureType: "type", Subtype: "subtype", Race: "race", ClassGraft: "class"}


class Grafts(NamedTuple):
    """A creature's grafts. `adjusting` is the type or class whose adjustments apply, if any."""

    type: CreatureType
    subtypes: tuple[Subtype, ...]
    race: Race | None
    class_: ClassGraft | None
    specialties: tuple[Specialty, ...]
    templates: tuple[Template, ...]
    adjusting: AdjustingGraft | None
    array: str
    size: str

    @property
    def all(self) -> list[Graft]:
        """The grafts in step order. A second specialty gives only its powers, so it is left out."""
        grafts = (self.type, *self.subtypes, self.race, self.class_, *self.specialties[:1])
        return [*filter(None, grafts), *self.templates]

    @property
    def own_melee(self) -> str:
        """The attack that takes the place of its class's melee weapon, such as a solar weapon."""
        return next(
            (each.melee for each in (*self.specialties, self.class_) if each and each.melee), ""
        )


def source_of(graft: Graft) -> str:
    """A graft's name in an explanation, such as `Vesk race`."""
    noun = "template" if isinstance(graft, Template) else _NOUNS.get(type(graft), "")
    return f"{graft.name.capitalize()} {noun}".strip()


def grafts_of(recipe: StarfinderRecipe, content: Content) -> Grafts:
    templates = tuple([content[TEMPLATES][name] for name in dict.fromkeys(recipe.templates)])
    implied = next((each.needs_type for each in templates if each.needs_type), None)
    type_ = content[TYPES][recipe.type or implied or "humanoid"]
    race = _race(recipe, type_, content)
    class_ = content[CLASSES][recipe.class_] if recipe.class_ else None
    if recipe.adjustments == "class" and not class_:
        raise InputError.at("adjustments", "it has no class whose adjustments it could take")
    choices = {"class": class_, "type": type_, "none": None, None: class_ or type_}
    sizes = list(SIZES)
    subtypes = _subtypes(recipe, race, templates, content)
    usual = race.size if race else "Medium"
    if any(each.space for each in subtypes):  # a swarm
        usual = "Tiny"
    step = sizes.index(recipe.size or usual) + sum(each.size_steps for each in templates)
    usual_array = next((each.needs_array for each in templates if each.needs_array), "combatant")
    return Grafts(
        type_,
        subtypes,
        race,
        class_,
        _specialties(recipe, class_, content),
        templates,
        choices[recipe.adjustments],
        recipe.array or (class_.array if class_ else usual_array),
        sizes[min(max(step, 0), len(sizes) - 1)],
    )


def _race(recipe: StarfinderRecipe, type_: CreatureType, content: Content) -> Race | None:
    races = content[RACES]
    if recipe.race:
        label = recipe.race.lower()
        return None if normalize(label) == "none" else races.get(label) or Race(name=label)
    if type_.name != "humanoid":
        return None
    if not recipe.subtypes:
        return races.get(recipe.species) or (None if recipe.type else races["human"])
    return next((races[name] for name in recipe.subtypes if name in races), None)


def _subtypes(
    recipe: StarfinderRecipe, race: Race | None, templates: tuple[Template, ...], content: Content
) -> tuple[Subtype, ...]:
    known = content[SUBTYPES]
    # `subtypes: [drow]` names a race, and stands for that race's subtype.
    names = [
        n
        for n in recipe.subtypes
        if n in known or not race or normalize(n) not in map(normalize, (race.name, *race.aliases))
    ]
    if race and (race.name in content[RACES] or not names):
        names.append(race.subtype or race.name)
    dropped = set(map(normalize, recipe.without))
    names += [
        name for each in templates for name in each.subtypes if normalize(name) not in dropped
    ]
    found = {normalize(name): known.get(name) or Subtype(name=name) for name in names}
    return tuple([found[name] for name in sorted(found)])


def specialties_of(class_: ClassGraft, content: Content) -> list[Specialty]:
    return [
        each for each in content[SPECIALTIES] if normalize(each.class_) == normalize(class_.name)
    ]


def _specialties(
    recipe: StarfinderRecipe, class_: ClassGraft | None, content: Content
) -> tuple[Specialty, ...]:
    chosen = [content[SPECIALTIES][name] for name in dict.fromkeys(recipe.specialty)]
    for position, each in enumerate(chosen):
        if not class_ or normalize(each.class_) != normalize(class_.name):
            cause = f"{quoted(each.name)} needs 'class: {each.class_}'"
            raise InputError.at(("specialty", position), cause)
    if not class_:
        return ()
    if len(chosen) > 1 and class_.second_specialty is None:
        raise InputError.at("specialty", f"the {class_.name} class has only one specialty")
    if normalize(class_.specialty_shows) in map(normalize, recipe.without):
        return tuple(chosen)
    if not chosen and class_.specialty:
        chosen.append(content[SPECIALTIES][class_.specialty])
    if class_.second_specialty is None or whole_cr(recipe.cr) < class_.second_specialty:
        return tuple(chosen[:1])
    others = [each for each in specialties_of(class_, content) if each not in chosen]
    return (*chosen, *others)[:2]
