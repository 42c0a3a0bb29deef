"""A random creature that a GM can use as it stands. Every roll is written into the recipe."""

from dataclasses import replace
from random import Random

from foewright.core.chance import chance, one_of
from foewright.core.content import Content
from foewright.rulesets.starfinder.build import outline
from foewright.rulesets.starfinder.build.draft import Draft
from foewright.rulesets.starfinder.build.magic import allowance, fill_spells
from foewright.rulesets.starfinder.catalogues.spells import SPELLS, SpellChoice
from foewright.rulesets.starfinder.generate import flavor
from foewright.rulesets.starfinder.generate.abilities import roll_abilities
from foewright.rulesets.starfinder.generate.concept import Concept, roll_concept
from foewright.rulesets.starfinder.generate.equipment import roll_attacks
from foewright.rulesets.starfinder.generate.picks import roll_picks, roll_specialties
from foewright.rulesets.starfinder.generate.statistics import roll_modifiers, roll_skills
from foewright.rulesets.starfinder.options import GeneratorOptions
from foewright.rulesets.starfinder.recipe import StarfinderRecipe
from foewright.rulesets.starfinder.tables.terms import ALIGNMENTS, SAVES, whole_cr

#: The CR at which a body reaches its largest size.
_FULL_GROWN = 18


def generate(options: GeneratorOptions, rng: Random, content: Content) -> StarfinderRecipe:
    concept = roll_concept(options, rng, content)
    recipe = _grafted(options, concept, rng, content)
    outlined = outline(roll_attacks(recipe, options, concept, rng, content), content)
    recipe = roll_modifiers(outlined, options, concept, rng)
    recipe = replace(recipe, picks=roll_picks(outlined, rng))
    if options.abilities is None:
        recipe = roll_abilities(outline(recipe, content), concept, options.attacks is None, rng)
    draft, attacks, focus = outline(recipe, content)
    skills = roll_skills(draft, concept, rng)
    name = options.name or flavor.name(draft, concept, rng)
    subject = name if concept.type.uses_gear else "It"
    return replace(
        recipe,
        name=name,
        alignment=options.alignment or _alignment(draft, concept, rng),
        languages=flavor.languages(draft, concept),
        master_skills=tuple(sorted(skills["master"])),
        good_skills=tuple(sorted(skills["good"])),
        spells=_spells(draft, rng) if options.spells is None else options.spells,
        description=flavor.description(concept, rng),
        tactics=flavor.tactics(subject, draft, concept, attacks, focus, rng),
        environment=flavor.environment(concept),
        organization=flavor.organization(draft, concept, rng),
    )


def _grafted(
    options: GeneratorOptions, concept: Concept, rng: Random, content: Content
) -> StarfinderRecipe:
    """Steps 1-5: the concept as a recipe, with its class's choices and its body's traits."""
    class_, body, level = concept.class_, concept.body, whole_cr(concept.cr)
    specialty = options.specialty or ()
    if class_:
        others = [each.name for each in roll_specialties(class_, level, rng, content)]
        # A drone is a second creature, which a random one cannot bring along.
        names = dict.fromkeys((*specialty, *(name for name in others if name != "drone")))
        specialty = tuple(names)[: 2 if level >= (class_.second_specialty or level + 1) else 1]
    chooses_save = not class_ and "one save" in concept.type.adjustments
    traits = list(body.abilities if body else ())
    if class_ or concept.array == "spellcaster":
        traits = [pick for pick in traits if pick.name != "mindless"]
    return StarfinderRecipe(
        cr=concept.cr,
        array=concept.array,
        type=concept.type.name,
        subtypes=concept.subtypes,
        race=concept.race,
        class_=class_.name if class_ else None,
        specialty=specialty,
        picks=() if class_ else None,
        templates=tuple([each.name for each in concept.templates]),
        save_bonus=one_of(rng, SAVES) if chooses_save else None,
        size=options.size or _size(concept, rng),
        shape=body.shape if body else None,
        speed=body.speed if body else None,
        speeds=body.speeds if body else {},
        flight=body.flight if body else "",
        abilities=tuple(traits) if options.abilities is None else options.abilities,
        master_skills=options.master_skills,
        good_skills=options.good_skills,
    )


def _size(concept: Concept, rng: Random) -> str | None:
    if "swarm" in concept.subtypes and not (concept.body and "swarm" in concept.body.subtypes):
        return None
    if concept.body is None or not concept.body.sizes:
        return "Large" if "giant" in concept.subtypes else None
    sizes = concept.body.sizes
    growth = (whole_cr(concept.cr) / _FULL_GROWN) ** 0.7 * (len(sizes) - 1) + rng.random()
    return sizes[min(int(growth), len(sizes) - 1)]


def _alignment(draft: Draft, concept: Concept, rng: Random) -> str | None:
    if any(graft.leans for graft in draft.grafts.all) or "aeon" in concept.subtypes:
        return None
    if concept.type.name == "undead":
        return "NE" if draft.bestial else one_of(rng, ("LE", "NE", "CE"))
    if (
        draft.bestial
        or concept.type.name in ("construct", "plant")
        or draft.has("elemental immunities")
    ):
        return "N"
    good_chance = 0.1 if concept.body else 0.4
    return one_of(rng, [each for each in ALIGNMENTS if "G" not in each or chance(rng, good_chance)])


def _spells(draft: Draft, rng: Random) -> tuple[SpellChoice, ...] | None:
    """Random spells, favoring those that matter in a fight and those of one school."""
    if not (tiers := allowance(draft)):
        return None
    spells = list(draft.content[SPELLS])
    school = one_of(rng, (each.school for each in spells if each.staple))
    order = sorted(
        spells, key=lambda each: rng.random() - 0.7 * each.staple - 0.25 * (each.school == school)
    )
    order.sort(key=lambda each: each.in_part)
    return tuple(fill_spells(draft, tiers, order))
