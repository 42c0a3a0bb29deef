"""What sort of creature to make, rolled before the nine steps.

Each roll respects the earlier rolls and all that the GM asked for.
"""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from foewright.concepts.catalogues import ROLES, THEMES, ConceptBody
from foewright.concepts.rolling import BodyTest, Concept, narrowed, roll_concept, roll_person
from foewright.concepts.steering import Wishes, rating_among, read_wishes
from foewright.core.chance import chance, one_of, weighted
from foewright.core.content import Content
from foewright.core.conversion.meanings import SIZES as PROFILE_SIZES
from foewright.core.words import normalize
from foewright.rulesets.starfinder.catalogues.abilities import ABILITIES
from foewright.rulesets.starfinder.catalogues.bodies import BODIES, BodyPlan
from foewright.rulesets.starfinder.catalogues.classes import CLASSES, SPECIALTIES, ClassGraft
from foewright.rulesets.starfinder.catalogues.grafts import (
    RACES,
    SUBTYPES,
    TEMPLATES,
    TYPES,
    CreatureType,
    Template,
)
from foewright.rulesets.starfinder.generate.bodies import (
    body_of,
    plan_of,
    subtypes_of,
    types_of,
    with_own_habitats,
)
from foewright.rulesets.starfinder.options import GeneratorOptions
from foewright.rulesets.starfinder.tables.terms import (
    CRS,
    SIZES,
    ArrayName,
    AttackKind,
    at_cr,
    cr_number,
    whole_cr,
)

#: Types whose creatures have too little mind for a class or for spells.
_BEASTS = ("animal", "ooze", "vermin")
_CASTING_TYPES = ("aberration", "fey", "monstrous humanoid", "outsider", "undead")
#: Subtypes that only a body made for them can have.
_BODY_SUBTYPES = frozenset(("aquatic", "swarm", "incorporeal"))
#: The theme that each of these subtypes, or the breath of a dragon graft, calls for.
_THEMES = {"fire": "fire", "cold": "frost", "air": "storm", "earth": "stone", "water": "tide"}
_THEMES |= {"acid": "acid", "electricity": "storm"}
_FIENDS = ("daemon", "demon", "devil")
#: The callings that suit each class, and each array where there is no class.
_CALLINGS = {
    "soldier": ("soldier", "raider", "archer"),
    "operative": ("thief", "archer"),
    "mystic": ("priest", "cultist"),
    "technomancer": ("mage",),
    "combatant": ("soldier", "raider"),
    "expert": ("thief", "archer", "commoner"),
    "spellcaster": ("mage", "cultist"),
}
#: A creature has the size of one with this many Hit Dice for each CR, so Huge ones begin at CR 10.
_BULK_A_CR = 0.75
#: The weight of each CR in a roll, from these CRs on.
_CR_ODDS = {0: 10, 7: 6, 11: 2, 16: 1}
#: The types that have many bodies are rolled more often.
_TYPE_ODDS = {"humanoid": 10, "animal": 5, "vermin": 2, "undead": 2, "construct": 2}
#: A dragon's looks and habits are those of a terror, so none is rolled below this CR.
_DRAGONS_FROM = 5
#: Nor is a monster that casts spells below this one, since such bodies are all of some power.
_CASTERS_FROM = 4
_ARRAY_ODDS: dict[ArrayName, int] = {"combatant": 3, "expert": 2, "spellcaster": 2}
#: The simple templates that a random creature of these types may have.
_VARIANTS = ("cybernetic", "phrenic", "two-headed", "umbral")
_VARIED_TYPES = ("animal", "magical beast", "monstrous humanoid")


class Chassis(NamedTuple):
    """What the creature is. A humanoid has no `body`, since its race gives it one."""

    cr: str
    type: CreatureType
    array: ArrayName
    class_: ClassGraft | None
    race: str | None
    subtypes: tuple[str, ...]
    templates: tuple[Template, ...]
    body: BodyPlan | None
    concept: Concept
    #: The energy of its theme, or empty.
    energy: str

    @property
    def focus(self) -> AttackKind | None:
        """The kind of attack that its role calls for, if either."""
        role = self.concept.role
        return "ranged" if role.shoots else "melee" if role.closes else None

    @property
    def learned(self) -> bool:
        """Whether it can have trained skills: it is a humanoid, a caster or a thinking monster."""
        body, type_ = self.body, self.type.name
        if body is None or body.armed or self.array == "spellcaster" or type_ == "dragon":
            return True
        return body.subtle and type_ not in (*_BEASTS, "magical beast", "plant", "construct")


def roll_chassis(options: GeneratorOptions, rng: Random, content: Content) -> Chassis:
    templates = tuple([content[TEMPLATES][name] for name in options.templates or ()])
    implied = content[SPECIALTIES][options.specialty[0]].class_ if options.specialty else None
    class_ = content[CLASSES][name] if (name := options.class_ or implied) else None
    homes = with_own_habitats(content)
    wishes = read_wishes(options, options.name, homes)
    cr = options.cr or rating_among(options, CRS, rng) or _cr(options, templates, rng, content)
    type_name = options.type or _type(options, wishes, templates, class_, cr, rng, content)
    type_ = content[TYPES][type_name]
    is_steered = wishes.is_for_a_monster or bool(wishes.role)
    array = options.array or (
        class_.array if class_ else _array(options, wishes, type_, templates, cr, rng)
    )
    # A class leaves little room for special abilities, and brings its own attacks.
    attacks_open = options.abilities is None and options.attacks is None
    if class_ is None and type_.uses_gear and attacks_open:
        classes = [each for each in content[CLASSES] if each.array == array]
        calling = wishes.body.name if wishes.body else ""
        shoots = wishes.role and wishes.role.shoots
        fitting = narrowed(
            classes,
            lambda each: calling in _CALLINGS.get(each.name, ()),
            lambda each: not shoots or "ranged" in each.kits,
        )
        class_ = one_of(rng, fitting)
    is_open = not (type_.uses_gear or options.subtypes or options.attacks or is_steered)
    if options.templates is None and is_open:
        templates = _templates(type_, array, cr, rng, content)
    wanted = [*(options.subtypes or ()), *(name for each in templates for name in each.subtypes)]
    breaths = [p.given["damage"][0] for t in templates for p in t.abilities if "damage" in p.given]
    if theme := next(filter(None, map(_THEMES.get, (*breaths, *wanted))), None):
        wishes = wishes._replace(theme=wishes.theme or content[THEMES][theme])
    power, body = cr_number(cr) * _BULK_A_CR, None
    if type_.uses_gear:
        callings = _CALLINGS.get(class_.name if class_ else "") or _CALLINGS[array]
        concept = roll_person(wishes, callings, rng, homes, power=power, setting="space")
    else:
        needs_mind = bool(class_ or options.spells) or array == "spellcaster"
        body = _own_plan(type_, templates, wishes, rng, content)
        if body:
            wishes = wishes._replace(body=body_of(body, content), noun=body.name)
        if options.size and options.size.lower() in PROFILE_SIZES:
            wishes = wishes._replace(size=PROFILE_SIZES[PROFILE_SIZES.index(options.size.lower())])
        fits = _body_tests(options, type_, templates, needs_mind, bool(class_))
        concept = roll_concept(wishes, rng, homes, power=power, setting="space", fits=fits)
        body = body or plan_of(concept)
        body = replace(body, armed=body.armed or bool(class_ and concept.body.armed))
        # What no weapon fully hurts is too much for its CR with a combatant's numbers.
        is_open = not (options.array or class_ or templates)
        if "incorporeal" in body.subtypes and array == "combatant" and is_open:
            array = "expert"
        is_magical = concept.theme.marks or any(each.magical for each in wishes.tricks)
        if type_.name == "animal" and is_magical and not (options.type or templates):
            type_ = content[TYPES]["magical beast"]
    concept = concept._replace(power=cr_number(cr))
    if not wishes.role:
        concept = _with_a_fitting_role(concept, array, class_, rng, content)
    if body and array == "spellcaster":  # it keeps its distance, whatever its role
        concept = concept._replace(role=replace(concept.role, shoots=True))
    race, subtypes = _race_and_subtypes(options, type_, body, templates, rng, content)
    energy = (*breaths, concept.theme.energy)[0]
    return Chassis(cr, type_, array, class_, race, subtypes, templates, body, concept, energy)


def _with_a_fitting_role(
    concept: Concept, array: ArrayName, class_: ClassGraft | None, rng: Random, content: Content
) -> Concept:
    """A caster is no bruiser, and a class whose kit is for melee makes no shooter."""
    kinds = {*class_.kits} if class_ and class_.kits else {"melee", "ranged"}
    closes = "melee" in kinds and array == "combatant"
    if (concept.role.closes and not closes) or (concept.role.shoots and "ranged" not in kinds):
        roles = narrowed(
            content[ROLES].entries,
            lambda each: not (each.closes or each.shoots or each.titles or each.extra_tricks < 0),
            lambda each: each.name in concept.body.roles,
        )
        return concept._replace(role=one_of(rng, roles))
    return concept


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
    wishes: Wishes,
    templates: tuple[Template, ...],
    class_: ClassGraft | None,
    cr: str,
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
    if wishes.is_for_a_monster or wishes.is_for_a_person:
        # A person's class stands in for tricks, so a trick that is asked for needs a monster.
        needs_tricks = wishes.tricks and not wishes.is_for_a_person
        fits = [lambda body: not (needs_tricks and content[TYPES][types_of(body)[0]].uses_gear)]
        body = roll_concept(wishes, rng, content, setting="space", fits=fits).body
        types = [types_of(body)[0]] if wishes.body or not (class_ or asked) else types
    for name in asked:
        subtype = content[SUBTYPES].get(name)
        needing = [each.name for each in content[TYPES] if name in each.needs_subtype]
        suited = needing or (subtype.of_types if subtype else ())
        types = [each for each in types if each in suited] or types
    if class_ and "humanoid" in types:
        return "humanoid"
    if class_ or options.spells or options.array == "spellcaster":
        types = [each for each in types if each not in _BEASTS] or types
    if cr_number(cr) < _DRAGONS_FROM:
        types = [each for each in types if each != "dragon"] or types
    return weighted(rng, {name: _TYPE_ODDS.get(name, 1) for name in types})


def _array(
    options: GeneratorOptions,
    wishes: Wishes,
    type_: CreatureType,
    templates: tuple[Template, ...],
    cr: str,
    rng: Random,
) -> ArrayName:
    if needed := next((each.needs_array for each in templates if each.needs_array), None):
        return needed
    if options.spells:
        return "spellcaster"
    if type_.uses_gear:
        calling = wishes.body.name if wishes.body else ""
        arrays = narrowed(list(_ARRAY_ODDS), lambda each: calling in _CALLINGS[each])
        return (
            "spellcaster"
            if calling == "priest"
            else weighted(rng, {a: _ARRAY_ODDS[a] for a in arrays})
        )
    may_cast = type_.name in _CASTING_TYPES and not (wishes.is_for_a_monster or wishes.role)
    may_cast = may_cast and cr_number(cr) >= _CASTERS_FROM
    return "spellcaster" if may_cast and not options.subtypes and chance(rng, 0.25) else "combatant"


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
    return (one_of(rng, variants),) if variants and chance(rng, 0.06) else ()


def _own_plan(
    type_: CreatureType,
    templates: tuple[Template, ...],
    wishes: Wishes,
    rng: Random,
    content: Content,
) -> BodyPlan | None:
    """The body of one of its templates or, half of the time, a homebrew body of its type."""
    plans = [each for each in content[BODIES] if type_.name in each.types]
    names = {each.name for each in templates}
    if of_templates := [each for each in plans if names & {*each.templates}]:
        return one_of(rng, of_templates)
    own = [each for each in plans if not each.templates]
    return one_of(rng, own) if own and not wishes.body and chance(rng, 0.5) else None


def _body_tests(
    options: GeneratorOptions,
    type_: CreatureType,
    templates: tuple[Template, ...],
    needs_mind: bool,
    needs_hands: bool,
) -> Iterator[BodyTest]:
    """Tests of whether a body fits the options, the most important first."""
    asked = {*(options.subtypes or ())}

    def own(body: ConceptBody) -> set[str]:
        return {*subtypes_of(body)}

    yield lambda body: type_.name in types_of(body)
    yield lambda body: not body.person
    if options.subtypes is not None or templates:
        yield lambda body: _BODY_SUBTYPES & own(body) == _BODY_SUBTYPES & asked
        yield lambda body: not _BODY_SUBTYPES & own(body) - asked
        yield lambda body: asked & {*type_.needs_subtype} <= own(body)
        yield lambda body: ("elemental" in asked) == (body.kind == "elemental")
    if templates:  # one may take from its land speed
        yield lambda body: body.speeds.get("walk", 0) >= 15
    if "aquatic" in asked:
        yield lambda body: "swim" in body.speeds
    if SIZES[options.size or "Tiny"] > SIZES["Tiny"]:
        yield lambda body: "swarm" not in own(body)
    if needs_mind or options.array == "expert":
        yield lambda body: body.thinks
    if needs_hands:
        yield lambda body: body.armed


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
        suited = [name for name in suited if name in _FIENDS]
        if suited and body and body.name == "fiend" and not templates:
            subtypes = (one_of(rng, suited),)
        if type_.name == "outsider":
            subtypes = (*subtypes, "extraplanar")
    had = {*subtypes, *(name for each in templates for name in each.subtypes)}
    if type_.needs_subtype and not had & {*type_.needs_subtype}:
        made = [name for name in type_.needs_subtype if body and name in body.subtypes]
        subtypes = (*subtypes, one_of(rng, made or type_.needs_subtype))
    return options.race, subtypes
