"""A random creature's concept, and the form that gives its attributes and traits."""

from collections.abc import Callable, Iterator
from random import Random

from foewright.concepts.catalogues import BODIES, BodyAttack, ConceptBody
from foewright.concepts.rolling import BodyTest, Concept, narrowed, roll_concept
from foewright.concepts.steering import Wishes, hinted
from foewright.core.chance import chance, one_of
from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.shapes import Pick
from foewright.core.words import normalize, unknown
from foewright.rulesets.unbound.build.draft import Draft, creature_type
from foewright.rulesets.unbound.build.traits import take_traits
from foewright.rulesets.unbound.options import FORMS, Form, GeneratorOptions
from foewright.rulesets.unbound.recipe import AttackRecipe, UnboundRecipe
from foewright.rulesets.unbound.tables import CASTING_ROLES, Role

#: The d20 of that size, for Vitality and for damage, is too much for any lower level.
_GARGANTUAN_FROM = 16


def concept_and_form(
    options: GeneratorOptions, role: Role | None, wishes: Wishes, rng: Random, content: Content
) -> tuple[Concept, Form]:
    forms = content[FORMS].entries
    if options.form:
        forms, wishes = _asked_for(options.form, wishes, content)
    elif options.type and (word := hinted(options.type, content)).body:
        wishes = wishes._replace(body=word.body, noun=word.noun)
    if wishes.body and not options.form:
        forms = tuple(each for each in forms if wishes.body.name in each.concepts) or forms
    forms = tuple(narrowed(forms, *_form_filters(options, role, content)))
    own = [each for each in forms if not each.concepts]
    named = [each for each in own if each.noun_in(options.name)]
    is_open = not (wishes.is_for_a_monster or wishes.is_for_a_person) or len(own) == len(forms)
    if named or (own and is_open and chance(rng, len(own) / len(forms))):
        forms = (one_of(rng, named or own),)
        wishes = wishes._replace(body=_body_of(forms[0]), noun=forms[0].noun_in(options.form) or "")
    names = {name for each in forms for name in each.concepts}
    fits: list[BodyTest] = [lambda body: body.name in names]
    if options.size:
        wishes = wishes._replace(size=options.size.value)
    power = None if options.level is None else max(0.5, options.level)
    concept = roll_concept(wishes, rng, content, power=power, fits=fits)
    is_early = concept.size == "gargantuan" and concept.power < _GARGANTUAN_FROM
    if is_early and not wishes.size and "huge" in concept.body.sizes:
        concept = concept._replace(size="huge")
    of_body = (f for f in (*forms, *content[FORMS]) if concept.body.name in f.concepts)
    plain = Form(name=concept.body.name, type="Monster")
    return concept, next(of_body, forms[0] if len(forms) == 1 else plain)


def _asked_for(word: str, wishes: Wishes, content: Content) -> tuple[tuple[Form, ...], Wishes]:
    """The forms that a word such as Canine or wolf names, and the body that it asks for."""
    forms, hint = content[FORMS], hinted(word, content)
    own = tuple(each for each in forms if not each.concepts and each.noun_in(word))
    if own or word in forms:
        return own or (forms[word],), wishes._replace(body=None, noun="")
    if not hint.body:
        names = (*(each.name for each in forms), *(n for b in content[BODIES] for n in b.nouns))
        raise InputError.at("form", unknown("form", word, names))
    called = tuple(each for each in forms if hint.body.name in each.concepts)
    return called or forms.entries, wishes._replace(body=hint.body, noun=hint.noun)


def _body_of(form: Form) -> ConceptBody:
    """A body for a homebrew form that names none."""
    return ConceptBody(
        name=form.name,
        person=bool(form.role),
        nouns=form.nouns,
        sizes=tuple(each.value for each in form.sizes),
        attacks=tuple(BodyAttack(name=each.name) for each in form.attacks),
        habits=(form.summary,) if form.summary else (),
    )


def _form_filters(
    options: GeneratorOptions, role: Role | None, content: Content
) -> Iterator[Callable[[Form], object]]:
    """Tests of whether a form fits the options, the most important first."""
    if options.type:
        wanted = creature_type(options.type, content)
        yield lambda form: normalize(form.type) == normalize(options.type or "")
        yield lambda form: form.noun_in(options.type)
        yield lambda form: creature_type(form.type, content) is wanted
        yield lambda form: creature_type(form.type, content).humanoid == wanted.humanoid
    if role:
        yield lambda form: form.role == role
    if options.caster is not None:
        yield lambda form: bool(form.caster or form.role in CASTING_ROLES) == options.caster
    if options.armor or options.shield:
        yield lambda form: form.armor
    if options.gait:
        yield lambda form: (form.gait or creature_type(form.type, content).gait) == options.gait
    if options.modes is not None:
        yield lambda form: set(form.modes) == set(options.modes or ())
    if names := {pick.name for pick in options.traits or ()}:
        yield lambda form: not count_findings(base_recipe(form, options.traits or ()), content)
        yield lambda form: names <= {pick.name for pick in form.traits + form.maybe}
    if options.variants:
        yield lambda form: set(options.variants or ()) <= set(form.variants)


def base_recipe(form: Form, traits: tuple[Pick, ...]) -> UnboundRecipe:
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
        attacks=form.weapons[:1] + form.attacks or (AttackRecipe(name="bite"),),
        actions=form.actions,
    )


def count_findings(recipe: UnboundRecipe, content: Content) -> int:
    """How many warnings and notes the recipe's traits and variants cause."""
    draft = Draft(recipe, content)
    take_traits(draft)
    return len(draft.findings)
