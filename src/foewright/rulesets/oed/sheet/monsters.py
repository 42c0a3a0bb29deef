"""A monster in one line, and as a full sheet."""

from foewright.core.sheet import (
    Line,
    Paragraph,
    Rich,
    Sheet,
    Span,
    joined,
    line,
    plain,
    section,
    sheet,
)
from foewright.core.vitals import Vitals
from foewright.rulesets.oed.combat.abilities import ability_text, body_of
from foewright.rulesets.oed.creature.monster import MonsterAttack, OedMonster
from foewright.rulesets.oed.tables import FEET_AN_INCH, SAVES


def monster_line(monster: OedMonster) -> str:
    numbers = ", ".join(f"{label} {plain(value)}" for label, value in _numbers(monster))
    parts = [f"{monster.name}: {numbers}"]
    if special := _special(monster):
        parts.append(f"SA {special}")
    if monster.stats["ehd"].value is not None:
        parts.append(f"EHD {monster.stats['ehd'].text}")
    parts += [f"Kind: {monster.kind}", monster.recipe.alignment.title()]
    if monster.recipe.memorized:
        parts.append(f"Spells: {', '.join(monster.recipe.memorized)}")
    return "; ".join(parts) + "."


def monster_block(monster: OedMonster) -> Sheet:
    recipe, stats, body = monster.recipe, monster.stats, body_of(monster)
    ehd = stats["ehd"].span if stats["ehd"].value is not None else None
    saves = joined((f"{name} ", stats[f"save_{name}"].span) for name in SAVES)
    spells = ", ".join(spell.name for spell in monster.memorized)
    return sheet(
        monster.name,
        f"HD {monster.rating}",
        section(
            "",
            line(
                ("", monster.kind.title()),
                ("", recipe.alignment.title()),
                ("XP", stats["xp"].span),
                ("EHD", ehd),
            ),
            line(
                *_numbers(monster),
                ("Attack bonus", stats["attack"].span),
                ("Morale", stats["morale"].span),
                between=", ",
            ),
            _labelled("Saves", saves),
            _labelled("Special", _special(monster)),
            _labelled("Spells", Span(spells, italic=True) if spells else ""),
            _labelled("Number appearing", str(recipe.number_appearing or "")),
            _labelled("In lair", f"{recipe.lair}%" if recipe.lair else ""),
            _labelled("Treasure type", recipe.treasure),
            _labelled("Environment", recipe.environment or ""),
            _labelled("Source", recipe.source),
        ),
        section(
            "Abilities",
            *[Paragraph(ability_text(each, body), f"{each}.") for each in monster.specials],
        ),
        section(
            "Character",
            _labelled("Personality", recipe.personality),
            _labelled("Secret", recipe.secret),
        ),
    )


def monster_vitals(monster: OedMonster) -> Vitals:
    return Vitals(
        kind=f"{monster.kind.title()}, {monster.recipe.alignment.title()}",
        hp=monster["hp"],
        ac=monster["ac"],
        ac_note="descending",
        hit_dice=str(monster.hp_dice) if monster.hp_dice == monster.hit_dice.dice else "",
        speed=f"{monster['move'] * FEET_AN_INCH} ft.",
        caveats=("Armor class is descending: a hit is d20 + bonus + AC, 20 or more.",),
    )


def _labelled(label: str, value: Rich) -> Line:
    return line((label, value), after_label=": ")


def _special(monster: OedMonster) -> str:
    return ", ".join(map(str, monster.specials))


def _numbers(monster: OedMonster) -> list[tuple[str, Rich]]:
    stats, routine = monster.stats, monster.routine
    numbers: list[tuple[str, Rich]] = [
        ("AC", stats["ac"].span),
        ("MV", stats["move"].span),
        ("HD", monster.rating),
        ("hp", stats["hp"].span),
    ]
    if [each.name for each in routine] == ["attack"]:
        return [*numbers, ("Atk", str(routine[0].times)), ("Dam", _damage(routine[0]))]
    named = ((f"{each.times} {each.name} (", _damage(each), ")") for each in routine)
    return [*numbers, ("Atk", joined(named, " and "))]


def _damage(attack: MonsterAttack) -> Span:
    return Span(str(attack.damage), attack.key)
