"""From a recipe to a creature, in the order of the nine steps."""

from dataclasses import replace
from typing import NamedTuple

from foewright.core.content import Content
from foewright.core.creature import Finding
from foewright.core.words import normalize
from foewright.rulesets.starfinder import RULESET
from foewright.rulesets.starfinder.build import abilities, body, equipment, overrides, statistics
from foewright.rulesets.starfinder.build.attacks import AttackBuilder
from foewright.rulesets.starfinder.build.defenses import defenses
from foewright.rulesets.starfinder.build.draft import Draft
from foewright.rulesets.starfinder.build.features import features
from foewright.rulesets.starfinder.build.findings import final_check
from foewright.rulesets.starfinder.build.magic import enter_spells
from foewright.rulesets.starfinder.build.skills import enter_skills
from foewright.rulesets.starfinder.build.species import with_species_traits
from foewright.rulesets.starfinder.build.written import with_written
from foewright.rulesets.starfinder.creature import StarfinderCreature
from foewright.rulesets.starfinder.recipe import StarfinderRecipe
from foewright.rulesets.starfinder.tables.terms import AttackKind, cr_number, stat_key

#: The statistics that are listed first, as on the stat block.
_HEADLINE = ("xp", "init", "hp", "rp", "eac", "kac", "fort", "ref", "will")


class Outline(NamedTuple):
    """A creature built as far as its modifiers, which is enough to choose skills and spells."""

    draft: Draft
    attacks: list[equipment.PlannedAttack]
    focus: AttackKind


def outline(recipe: StarfinderRecipe, content: Content) -> Outline:
    draft = Draft(recipe, content)
    statistics.add_graft_bonuses(draft)
    abilities.gather(draft)
    attacks = equipment.single_attacks(draft)
    focus = recipe.focus or (attacks[0].kind if attacks else "melee")
    statistics.enter_modifiers(draft, focus)
    return Outline(draft, attacks, focus)


def build(recipe: StarfinderRecipe, content: Content) -> StarfinderCreature:
    draft, attacks, focus = outline(recipe, content)
    grafts = draft.grafts
    numbers = statistics.enter_statistics(draft)
    speeds = body.enter_speeds(draft)
    body.enter_space(draft)
    skills = enter_skills(draft)
    builder = AttackBuilder(draft, attacks, focus, numbers["ability_dc"])
    strikes = builder.single()
    multiattack = builder.multiattack(equipment.full_attack(draft, attacks))
    held = features(draft, numbers)
    protections, lines = defenses(draft, held)
    spells = enter_spells(draft, numbers["spell_dc"], strikes, focus)
    armor = equipment.armor_of(draft, attacks, focus)
    if keys := overrides.current_keys(recipe, draft.keys, attacks, content):
        creature = build(overrides.with_keys(recipe, keys), content)
        findings = _warnings_first([*overrides.findings(recipe, keys), *creature.findings])
        return replace(creature, recipe=recipe, findings=findings, outdated_keys=keys)
    stats = draft.ledger.close()
    final_check(draft, stats, strikes)
    alignment = body.alignment(draft)
    creature = StarfinderCreature(
        ruleset=RULESET,
        recipe=recipe,
        rating=recipe.cr,
        rank=cr_number(recipe.cr),
        stats={name: stats[name] for name in _HEADLINE} | stats,
        facts={
            "cr": recipe.cr,
            "array": grafts.array,
            "type": grafts.type.name,
            "size": grafts.size,
            "alignment": alignment,
        },
        attacks=(*(s.listed(False) for s in strikes), *(s.listed(True) for s in multiattack)),
        findings=_warnings_first(draft.findings),
        budgets=tuple(draft.budgets),
        array=grafts.array,
        type=grafts.type.name,
        subtypes=tuple([each.name for each in grafts.subtypes]),
        race=grafts.race.name if grafts.race else "",
        class_=grafts.class_.name if grafts.class_ else "",
        specialties=tuple([each.name for each in grafts.specialties]),
        species=_species(draft),
        alignment=alignment,
        size=grafts.size,
        features=held,
        lines={name: tuple(entries) for name, entries in lines.items() if entries},
        defenses=protections,
        speeds=speeds,
        flight=body.flight(draft) if "fly" in speeds else "",
        strikes=strikes,
        multiattack=multiattack,
        spells=spells,
        skills=skills,
        languages=body.languages(draft),
        armor=armor,
        gear=equipment.gear(draft, attacks, armor),
        content=content,
        remarks={stat_key(name): words for name, words in recipe.remarks.items()},
    )
    return with_species_traits(with_written(creature))


def _warnings_first(findings: list[Finding]) -> tuple[Finding, ...]:
    return tuple(sorted(dict.fromkeys(findings), key=lambda each: each.level != "warning"))


def _species(draft: Draft) -> str:
    """The line under XP, such as `Vesk soldier`.

    A race with no class is printed only if the subtypes do not already name it.
    """
    race, class_, typed = draft.grafts.race, draft.grafts.class_, draft.recipe.species
    if typed and not (race and typed == race.name):
        return "" if normalize(typed) == "none" else typed
    subtypes = [each.name for each in draft.grafts.subtypes]
    words = [race.name] if race and (class_ or race.name not in subtypes) else []
    return " ".join([*words, *([class_.name] if class_ else [])]).capitalize()
