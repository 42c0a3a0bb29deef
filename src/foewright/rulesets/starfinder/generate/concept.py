"""What sort of creature to make, rolled before the nine steps.

Each roll respects the earlier rolls and all that the GM asked for.
"""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from foewright.core.chance import chance, one_of, weighted
from foewright.core.content import Content
from foewright.core.words import normalize
from foewright.rulesets.starfinder.catalogues.abilities import ABILITIES
from foewright.rulesets.starfinder.catalogues.bodies import BODIES, HABITATS, BodyPlan, Habitat
from foewright.rulesets.starfinder.catalogues.classes import CLASSES, SPECIALTIES, ClassGraft
from foewright.rulesets.starfinder.catalogues.grafts import (
    RACES,
    SUBTYPES,
    TEMPLATES,
    TYPES,
    CreatureType,
    Template,
)
from foewright.rulesets.starfinder.options import GeneratorOptions
from foewright.rulesets.starfinder.tables.terms import (
    CRS,
    SIZES,
    ArrayName,
    at_cr,
    cr_number,
    whole_cr,
)

#: Types whose creatures have too little mind for a class or for spells.
_BEASTS = ("animal", "ooze", "vermin")
#: Subtypes that only a body made for them can have.
_BODY_SUBTYPES = frozenset(("aquatic", "swarm", "incorporeal", "protean"))
#: The weight of each CR in a roll, from these CRs on.
_CR_ODDS = {0: 4, 11: 2, 21: 1}
_ARRAY_ODDS: dict[ArrayName, int] = {"combatant": 3, "expert": 2, "spellcaster": 2}
#: The simple templates that a random creature of these types may have.
_VARIANTS = ("cybernetic", "phrenic", "two-headed", "umbral")
_VARIED_TYPES = ("animal", "magical beast", "monstrous humanoid")


class Concept(NamedTuple):
    """What the creature is. A humanoid has no `body`, since its race says how it looks."""

    cr: str
    type: CreatureType
    array: ArrayName
    class_: ClassGraft | None
    race: str | None
    subtypes: tuple[str, ...]
    templates: tuple[Template, ...]
    body: BodyPlan | None
    habitat: Habitat
    energy: str

    @property
    def learned(self) -> bool:
        """Whether it can have trained skills: it is a humanoid, a caster or a thinking monster."""
        body, type_ = self.body, self.type.name
        if body is None or body.armed or self.array == "spellcaster" or type_ == "dragon":
            return True
        return body.subtle and type_ not in (*_BEASTS, "magical beast", "plant", "construct")


def roll_concept(options: GeneratorOptions, rng: Random, content: Content) -> Concept:
    templates = tuple([content[TEMPLATES][name] for name in options.templates or ()])
    implied = content[SPECIALTIES][options.specialty[0]].class_ if options.specialty else None
    class_ = content[CLASSES][name] if (name := options.class_ or implied) else None
    cr = options.cr or _cr(options, templates, rng, content)
    type_ = content[TYPES][options.type or _type(options, templates, class_, rng, content)]
    array = options.array or (class_.array if class_ else _array(options, type_, templates, rng))
    # A class leaves little room for special abilities, and brings its own attacks.
    attacks_open = options.abilities is None and options.attacks is None
    if class_ is None and type_.uses_gear and attacks_open and chance(rng, 0.75):
        class_ = one_of(rng, (each for each in content[CLASSES] if each.array == array))
    if options.templates is None and not (type_.uses_gear or options.subtypes or options.attacks):
        templates = _templates(type_, array, cr, rng, content)
    wanted = {*(options.subtypes or ()), *(name for each in templates for name in each.subtypes)}
    needs_mind = bool(class_ or options.spells) or array != "combatant"
    body = None
    if not type_.uses_gear:
        body = _body(options, type_, templates, needs_mind, bool(class_), rng, content)
    race, subtypes = _race_and_subtypes(options, type_, body, templates, rng, content)
    habitat = _habitat(type_.name, wanted | {*subtypes}, rng, content)
    breaths = [p.given["damage"][0] for t in templates for p in t.abilities if "damage" in p.given]
    innate = [each for each in ("fire", "cold") if each in (*wanted, *subtypes)]
    energy = (*breaths, *innate, habitat.energy)[0]
    return Concept(cr, type_, array, class_, race, subtypes, templates, body, habitat, energy)


def _cr(
    options: GeneratorOptions, templates: tuple[Template, ...], rng: Random, content: Content
) -> str:
    """Roll a CR. Low ones are likelier, because they are played more."""
    asked = filter(None, (content[ABILITIES].get(pick.name) for pick in options.abilities or ()))
    floor = max([0, *(cr_number(t.min_cr) for t in templates), *(a.min_cr for a in asked)])
    odds = {cr: at_cr(_CR_ODDS, whole_cr(cr)) or 1 for cr in CRS}
    return weighted(rng, {cr: n for cr, n in odds.items() if cr_number(cr) >= min(floor, 25)})


def _type(
    options: GeneratorOptions,
    templates: tuple[Template, ...],
    class_: ClassGraft | None,
    rng: Random,
    content: Content,
) -> str:
    if needed := next((each.needs_type for each in templates if each.needs_type), None):
        return needed
    asked = options.subtypes or ()
    peoples = {normalize(name) for race in content[RACES] for name in (race.name, race.subtype)}
    if options.race or any(normalize(name) in (*peoples, "giant") for name in asked):
        return "humanoid"
    types = [each.name for each in content[TYPES]]
    for name in asked:
        subtype = content[SUBTYPES].get(name)
        needing = [each.name for each in content[TYPES] if name in each.needs_subtype]
        suited = needing or (subtype.of_types if subtype else ())
        types = [each for each in types if each in suited] or types
    if class_ and "humanoid" in types:
        return "humanoid"
    if class_ or options.spells or options.array == "spellcaster":
        types = [each for each in types if each not in _BEASTS] or types
    return weighted(rng, {name: 5 if name == "humanoid" else 1 for name in types})


def _array(
    options: GeneratorOptions, type_: CreatureType, templates: tuple[Template, ...], rng: Random
) -> ArrayName:
    if needed := next((each.needs_array for each in templates if each.needs_array), None):
        return needed
    if options.spells:
        return "spellcaster"
    if type_.name in _BEASTS or "swarm" in (options.subtypes or ()):
        return "expert" if type_.name == "animal" and chance(rng, 0.2) else "combatant"
    return weighted(rng, _ARRAY_ODDS if type_.uses_gear else _ARRAY_ODDS | {"combatant": 6})


def _templates(
    type_: CreatureType, array: str, cr: str, rng: Random, content: Content
) -> tuple[Template, ...]:
    fitting = [
        each
        for each in content[TEMPLATES]
        if cr_number(each.min_cr) <= cr_number(cr) and each.needs_array in (None, array)
    ]
    brutish = {name for body in content[BODIES] if not body.subtle for name in body.templates}
    own = [each for each in fitting if each.needs_type == type_.name]
    own = [each for each in own if array == "combatant" or each.name not in brutish]
    variants = [each for each in fitting if each.name in _VARIANTS and type_.name in _VARIED_TYPES]
    if own and chance(rng, 0.5 if type_.name == "dragon" else 0.25):
        return (one_of(rng, own),)
    return (one_of(rng, variants),) if variants and chance(rng, 0.12) else ()


def _body(
    options: GeneratorOptions,
    type_: CreatureType,
    templates: tuple[Template, ...],
    needs_mind: bool,
    needs_hands: bool,
    rng: Random,
    content: Content,
) -> BodyPlan | None:
    """Roll a body of the type. Each filter applies only if it leaves at least one body."""
    bodies = [each for each in content[BODIES] if type_.name in each.types]
    names = {each.name for each in templates}
    bodies = [b for b in bodies if names & {*b.templates}] or [b for b in bodies if not b.templates]
    if not bodies:
        return None
    asked = {*(options.subtypes or ())}
    fixed = options.subtypes is not None or bool(templates)
    filters: tuple[Callable[[BodyPlan], bool], ...] = (
        lambda body: not fixed or _BODY_SUBTYPES & {*body.subtypes} == _BODY_SUBTYPES & asked,
        lambda body: not fixed or not _BODY_SUBTYPES & {*body.subtypes} - asked,
        lambda body: not (made := asked & {*type_.needs_subtype}) or made <= {*body.subtypes},
        lambda body: "elemental" not in asked or not body.armed,
        lambda body: "swarm" not in body.subtypes or SIZES[options.size or "Tiny"] <= SIZES["Tiny"],
        lambda body: not needs_mind or body.subtle,
        lambda body: not needs_hands or body.armed,
        lambda body: not options.size or options.size in body.sizes,
    )
    for fits in filters:
        bodies = [each for each in bodies if fits(each)] or bodies
    return one_of(rng, bodies)


def _race_and_subtypes(
    options: GeneratorOptions,
    type_: CreatureType,
    body: BodyPlan | None,
    templates: tuple[Template, ...],
    rng: Random,
    content: Content,
) -> tuple[str | None, tuple[str, ...]]:
    """Its race and its subtypes."""
    subtypes = options.subtypes
    if "any" in type_.needs_subtype:
        asked = set(subtypes or ())
        races = [r.name for r in content[RACES] if {r.name, r.subtype} & asked]
        if not races and "giant" not in asked and all(name in content[SUBTYPES] for name in asked):
            races = [*(each.name for each in content[RACES]), *["human"] * 3]
        return options.race or (one_of(rng, races) if races else None), subtypes or ()
    if subtypes is None:
        subtypes = body.subtypes if body else ()
        suited = [s.name for s in content[SUBTYPES] if type_.name in s.of_types]
        suited = [name for name in suited if name not in (*_BODY_SUBTYPES, "elemental")]
        odds = 0.9 if type_.name == "outsider" else 0.3
        if suited and not subtypes and not templates and chance(rng, odds):
            subtypes = (one_of(rng, suited),)
        if type_.name == "outsider":
            subtypes = (*subtypes, "extraplanar")
    if type_.needs_subtype and not {*subtypes} & {*type_.needs_subtype}:
        made = [name for name in type_.needs_subtype if body and name in body.subtypes]
        subtypes = (*subtypes, one_of(rng, made or type_.needs_subtype))
    return options.race, subtypes


def _habitat(type_: str, subtypes: set[str], rng: Random, content: Content) -> Habitat:
    habitats = [each for each in content[HABITATS] if each.submerged == ("aquatic" in subtypes)]
    habitats = [each for each in habitats if not each.types or type_ in each.types]
    native = [each for each in content[HABITATS] if subtypes & {*each.subtypes}]
    return one_of(rng, [each for each in native if each in habitats] or habitats)
