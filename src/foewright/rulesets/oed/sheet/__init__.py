"""An NPC as a full sheet."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from operator import attrgetter

from foewright.core.sheet import (
    Entry,
    Line,
    Paragraph,
    Rich,
    Sheet,
    Span,
    joined,
    line,
    section,
    sheet,
)
from foewright.core.vitals import Vitals
from foewright.core.words import format_number, ordinal, signed
from foewright.rulesets.oed.catalogues import MAGIC_ITEMS, Spell
from foewright.rulesets.oed.creature import OedCreature, Strike
from foewright.rulesets.oed.creature.equipment import in_stone
from foewright.rulesets.oed.creature.monster import OedMonster
from foewright.rulesets.oed.sheet.monsters import monster_block, monster_line, monster_vitals
from foewright.rulesets.oed.sheet.roster import alignment_text, floor_text, npc_kind, npc_line
from foewright.rulesets.oed.tables import (
    ABILITIES,
    FEET_AN_INCH,
    SAVES,
    modifier,
    spells_per_day,
)

_WEAPON_TYPES = {
    "sword": "drawn and used in one round",
    "spear": "reaches from the second rank",
    "axe": "+2 against chain or better",
    "club": "+4 against plate",
}
_CRAFTS = (
    (12, "any magic item"),
    (8, "potions, scrolls, wands, staves and weapons"),
    (4, "potions and scrolls"),
)
_SAVES = {kind: f"save_{kind}" for kind in (*SAVES, "mental")}
_LEVEL = attrgetter("level")


def race_and_class(npc: OedCreature) -> str:
    return npc_kind(npc.race.name, *npc.levels.items())


def roster_line(npc: OedCreature | OedMonster) -> str:
    return monster_line(npc) if isinstance(npc, OedMonster) else npc_line(npc.recipe, npc.outline)


def stat_block(npc: OedCreature | OedMonster) -> Sheet:
    if isinstance(npc, OedMonster):
        return monster_block(npc)
    recipe, stats, kit = npc.recipe, npc.stats, npc.kit
    xp = [stats[key].span for key in ("xp", "second_xp") if key in stats]
    return sheet(
        npc.name,
        f"Level {npc.rating}",
        section(
            "",
            line(
                ("", race_and_class(npc)), ("", alignment_text(npc.recipe)), ("XP", joined(xp, "/"))
            ),
            line(
                ("AC", stats["ac"].span),
                ("MV", stats["move"].span),
                ("HD", str(npc.rank or 1)),
                ("hp", stats["hp"].span),
                ("Attack bonus", stats["attack"].span),
                ("Morale", stats["morale"].span),
                between=", ",
            ),
            Line(tuple([_score(each, npc[each]) for each in ABILITIES]), ", "),
            _saves(*[npc[stat] for stat in _SAVES.values()]),
        ),
        section("Attacks", *[_strike(npc, strike) for strike in npc.strikes]),
        section("Abilities", *_abilities(npc)),
        section("Spells", *_spells(npc)),
        section(
            "Equipment",
            _labelled("Gear", ", ".join(kit.arms())),
            _labelled("Pack", ", ".join(recipe.gear)),
            _labelled("Magic", ", ".join(map(str, kit.magic))),
            *_magic_items(npc),
            line(
                ("Purse", f"{format_number(recipe.silver)} sp" if recipe.silver else None),
                ("Load", f"{in_stone(kit.load)} stone"),
                after_label=": ",
            ),
        ),
        section(
            "Character",
            _labelled("Trade", recipe.trade),
            _labelled("Personality", recipe.personality),
            _labelled("Next of kin", recipe.next_of_kin),
            _labelled("Treasure share", recipe.share),
            _labelled("Secret", recipe.secret),
        ),
    )


def vitals(npc: OedCreature | OedMonster) -> Vitals:
    if isinstance(npc, OedMonster):
        return monster_vitals(npc)
    return Vitals(
        kind=f"{race_and_class(npc)}, {alignment_text(npc.recipe)}",
        hp=npc["hp"],
        ac=npc["ac"],
        ac_note="descending",
        speed=f"{npc['move'] * FEET_AN_INCH} ft.",
        scores={ability: npc[ability] for ability in ABILITIES},
        caveats=("Armor class is descending: a hit is d20 + bonus + AC, 20 or more.",),
    )


def _labelled(label: str, value: Rich) -> Line | None:
    return Line((Entry(label, value),), "; ", ": ") if value else None


@lru_cache(maxsize=256)
def _score(ability: str, score: int) -> Entry:
    shown, bonus = Span(format_number(score), ability), modifier(score)
    return Entry(ability.title(), (shown, f" ({signed(bonus)})") if bonus else shown)


@lru_cache(maxsize=1024)
def _saves(*bonuses: int) -> Line | None:
    parts: list[Rich] = []
    for (kind, stat), bonus in zip(_SAVES.items(), bonuses, strict=True):
        parts += (f"{', ' if parts else ''}{kind} ", Span(signed(bonus), stat))
    return _labelled("Saves", tuple(parts))


def _strike(npc: OedCreature, strike: Strike) -> Line | None:
    weapon = strike.weapon
    reach = f"{'range' if strike.missile else 'thrown'} {weapon.range} ft" if weapon.range else ""
    pace = "every second round" if weapon.slow else ""
    notes = ", ".join(filter(None, (reach, pace, _WEAPON_TYPES.get(weapon.type), weapon.summary)))
    numbers = (
        f"{weapon.name} ",
        npc.stats[strike.key + "_attack"].span,
        " (",
        Span(str(strike.damage), strike.key + "_damage"),
        floor_text(strike),
        f"), {notes}" if notes else ")",
    )
    return _labelled("Missile" if strike.missile else "Melee", numbers)


def _abilities(npc: OedCreature) -> Iterable[Line | Paragraph | None]:
    stats, levels = npc.stats, npc.levels
    yield _labelled(f"{npc.race.name.title()} traits", ", ".join(npc.race.traits))
    if level := levels.get("fighter"):
        sweep = f"attacks up to {level} foes of 1 HD a round in melee, " if level > 1 else ""
        yield _labelled("Fighter skills", sweep + "swims at +2 in 6")
    if "thief" in levels:
        skills = (
            stats["thief_skills"].span,
            " to hide, move silently, open locks, pick pockets and remove traps, backstab ×",
            stats["backstab"].span,
            ", climbs and listens ",
            stats["climb"].span,
            " in 6, swims at +2 in 6",
        )
        yield _labelled("Thief skills", skills)
    crafts = (craft for level, craft in _CRAFTS if levels.get("wizard", 0) >= level)
    yield _labelled("Can make", next(crafts, ""))
    yield _labelled("Feats", ", ".join([name for name, _ in npc.feats]))
    for _, feat in npc.feats:
        yield Paragraph(feat.summary, feat.name + ".")


def _magic_items(npc: OedCreature) -> Iterable[Paragraph]:
    """What each does, and each of its further powers. A wand's spells are in the rule book."""
    for item in npc.kit.magic:
        powers = map(npc.content[MAGIC_ITEMS].get, dict.fromkeys(item.powers))
        for entry in filter(None, (item.entry, *powers)):
            yield Paragraph(entry.summary, entry.name.capitalize() + ".")


def _spells(npc: OedCreature) -> Iterable[Line | None]:
    if not (npc.memorized or npc.spellbook or "wizard" in npc.levels):
        return
    yield _labelled("Spells a day", "/".join(map(str, spells_per_day(npc.levels.get("wizard", 0)))))
    yield _labelled("Memorized", _spell_names(npc.memorized))
    for level, known in groupby(sorted(npc.spellbook, key=_LEVEL), _LEVEL):
        yield _labelled(f"Spellbook, {ordinal(level)}", _spell_names(known))


def _spell_names(spells: Iterable[Spell]) -> Rich:
    names = [name for _, name in sorted([(spell.level, spell.name) for spell in spells])]
    return Span(", ".join(names), italic=True) if names else ""
