"""A random creature that a GM can use as it stands. Every roll is written into the recipe."""

from dataclasses import replace
from random import Random

from foewright.concepts.catalogues import Theme
from foewright.concepts.telling import told
from foewright.core.chance import chance, one_of
from foewright.core.content import Content
from foewright.core.creature import Creature
from foewright.rulesets.starfinder.build import build, outline
from foewright.rulesets.starfinder.build.draft import Draft
from foewright.rulesets.starfinder.build.magic import allowance, fill_spells
from foewright.rulesets.starfinder.catalogues.spells import SPELLS, SpellChoice
from foewright.rulesets.starfinder.generate import flavor, remarks
from foewright.rulesets.starfinder.generate.abilities import roll_abilities
from foewright.rulesets.starfinder.generate.chassis import Chassis, roll_chassis
from foewright.rulesets.starfinder.generate.equipment import roll_attacks
from foewright.rulesets.starfinder.generate.picks import roll_picks, roll_specialties
from foewright.rulesets.starfinder.generate.statistics import roll_modifiers, roll_skills
from foewright.rulesets.starfinder.options import GeneratorOptions
from foewright.rulesets.starfinder.recipe import StarfinderRecipe
from foewright.rulesets.starfinder.tables.terms import ALIGNMENTS, SAVES, whole_cr

#: The CR at which a body reaches its largest size.
_FULL_GROWN = 18


def generate(options: GeneratorOptions, rng: Random, content: Content) -> StarfinderRecipe:
    chassis = roll_chassis(options, rng, content)
    recipe = _grafted(options, chassis, rng, content)
    outlined = outline(roll_attacks(recipe, options, chassis, rng, content), content)
    recipe = roll_modifiers(outlined, options, chassis, rng)
    recipe = replace(recipe, picks=roll_picks(outlined, rng))
    outlined = outline(recipe, content)
    concept = flavor.as_built(chassis.concept, outlined.draft)
    if options.abilities is None:
        chassis = chassis._replace(concept=concept)
        recipe, concept = roll_abilities(outlined, chassis, options.attacks is None, rng)
    draft = outline(recipe, content).draft
    skills = roll_skills(draft, chassis, rng)
    recipe = replace(
        recipe,
        alignment=options.alignment or _alignment(draft, chassis, rng),
        languages=flavor.languages(draft, chassis),
        master_skills=tuple(sorted(skills["master"])),
        good_skills=tuple(sorted(skills["good"])),
        spells=_spells(draft, concept.theme, rng) if options.spells is None else options.spells,
        environment=flavor.environment(chassis),
        organization=flavor.organization(draft, chassis, rng),
    )
    name = options.name or flavor.name(draft, chassis._replace(concept=concept), rng)
    creature, has_gear = build(recipe, content), bool(recipe.armor)
    unlisted = _unlisted(creature) if chassis.class_ else set()
    return told(
        concept,
        creature,
        name,
        rng,
        names_weapons=not (has_gear or any(each.weapon for each in creature.strikes)),
        unlisted=unlisted,
        has_notes=True,
        looks=remarks.looks(draft),
        habits=remarks.habits(draft, creature.all_actions()),
    )


def _unlisted(creature: Creature[StarfinderRecipe]) -> set[str]:
    """Uses of class features that the block does not name, such as a spell with a magic hack."""
    block = str(creature).lower()
    limited = (each.name for each in creature.all_actions() if each.is_limited)
    return {name for name in limited if name.partition(" (")[0].lower() not in block}


def _grafted(
    options: GeneratorOptions, chassis: Chassis, rng: Random, content: Content
) -> StarfinderRecipe:
    """Steps 1-5: the chassis as a recipe, with its class's choices and its body's traits."""
    class_, body, level = chassis.class_, chassis.body, whole_cr(chassis.cr)
    specialty = options.specialty or ()
    if class_:
        styles = roll_specialties(class_, level, rng, content)
        wanted = options.focus or chassis.focus
        styles.sort(key=lambda each: bool(wanted and each.focus and each.focus != wanted))
        others = [each.name for each in styles]
        # A drone is a second creature, which a random one cannot bring along.
        names = dict.fromkeys((*specialty, *(name for name in others if name != "drone")))
        specialty = tuple(names)[: 2 if level >= (class_.second_specialty or level + 1) else 1]
    chooses_save = not class_ and "one save" in chassis.type.adjustments
    traits = list(body.abilities if body else ())
    if class_ or chassis.array == "spellcaster":
        traits = [pick for pick in traits if pick.name != "mindless"]
    return StarfinderRecipe(
        cr=chassis.cr,
        array=chassis.array,
        type=chassis.type.name,
        subtypes=chassis.subtypes,
        race=chassis.race,
        class_=class_.name if class_ else None,
        specialty=specialty,
        picks=() if class_ else None,
        templates=tuple([each.name for each in chassis.templates]),
        save_bonus=one_of(rng, SAVES) if chooses_save else None,
        size=options.size or _size(chassis, rng),
        shape=body.shape if body else None,
        speed=body.speed if body else None,
        speeds=body.speeds if body else {},
        flight=body.flight if body else "",
        abilities=tuple(traits) if options.abilities is None else options.abilities,
        master_skills=options.master_skills,
        good_skills=options.good_skills,
    )


def _size(chassis: Chassis, rng: Random) -> str | None:
    if "swarm" in chassis.subtypes and not (chassis.body and "swarm" in chassis.body.subtypes):
        return None
    if chassis.body is None or not chassis.body.sizes:
        return "Large" if "giant" in chassis.subtypes else None
    sizes = chassis.body.sizes
    growth = (whole_cr(chassis.cr) / _FULL_GROWN) ** 0.7 * (len(sizes) - 1) + rng.random()
    return sizes[min(int(growth), len(sizes) - 1)]


def _alignment(draft: Draft, chassis: Chassis, rng: Random) -> str | None:
    if any(graft.leans for graft in draft.grafts.all) or "aeon" in chassis.subtypes:
        return None
    if chassis.type.name == "undead":
        return "NE" if draft.bestial else one_of(rng, ("LE", "NE", "CE"))
    if (
        draft.bestial
        or not chassis.concept.body.thinks
        or chassis.type.name in ("construct", "plant")
        or draft.has("elemental immunities")
    ):
        return "N"
    if usual := chassis.concept.body.alignment:
        initials = "".join(word[0] for word in usual.upper().split())
        return initials if initials in ALIGNMENTS else None
    # The tactics of the other roles may abandon or betray.
    good_chance = 0.5 if chassis.concept.role.name == "guardian" and not chassis.body else 0
    return one_of(rng, [each for each in ALIGNMENTS if "G" not in each or chance(rng, good_chance)])


def _spells(draft: Draft, theme: Theme, rng: Random) -> tuple[SpellChoice, ...] | None:
    """Random spells, favoring those of its theme, those that matter in a fight, and one school."""
    if not (tiers := allowance(draft)):
        return None
    spells = list(draft.content[SPELLS])
    school = one_of(rng, (each.school for each in spells if each.staple))
    order = sorted(
        spells, key=lambda each: rng.random() - 0.7 * each.staple - 0.25 * (each.school == school)
    )
    order.sort(key=lambda each: (each.in_part, not theme.favors(each.name)))
    return tuple(fill_spells(draft, tiers, order))
