"""Spells known and spell-like abilities, with the base DC that most of their DCs agree on."""

import re
from collections import Counter
from dataclasses import replace

from foewright.core.shapes import Pick
from foewright.core.words import normalize, ordinal, quoted
from foewright.rulesets.starfinder.build import magic
from foewright.rulesets.starfinder.build.draft import Draft
from foewright.rulesets.starfinder.catalogues.spells import SPELLS, SpellChoice, spell_named
from foewright.rulesets.starfinder.reader.printed import PrintedBlock
from foewright.rulesets.starfinder.reader.spells import CASTER_LEVEL, PrintedSpell, SpellList
from foewright.rulesets.starfinder.recipe import StarfinderRecipe
from foewright.rulesets.starfinder.tables.arrays import spell_tiers

_LEVEL_NOTE = re.compile(r"\b([0-9])(?:st|nd|rd|th)?[ -]level\b", re.IGNORECASE)
_BONUS = re.compile(r"\b(melee|ranged) ([+-][0-9]{1,3})\b", re.IGNORECASE)
_TOP_LEVEL = 9


def with_spells(recipe: StarfinderRecipe, block: PrintedBlock, draft: Draft) -> StarfinderRecipe:
    """Add the spells. If a spellcaster lists only spell-like abilities, they are its spells."""
    printed = [(each, spell) for each in block.spell_lists for spell in each.spells]
    base = _base_dc([spell for _, spell in printed], draft)
    if base != draft.row().spell_dc:
        block.numbers["spell_dc"] = base
    found = (CASTER_LEVEL.search(each.detail) for each, _ in printed)
    shares = Counter(int(match[1]) for match in found if match)
    if levels := sorted(shares, key=lambda level: (-shares[level], -level)):
        block.numbers["caster_level"] = levels[0]
    for spell_list, _ in printed:
        for kind, bonus in _BONUS.findall(spell_list.detail):
            block.numbers.setdefault(f"spell_{kind.lower()}", int(bonus))
    known, innate = list[SpellChoice](), list[SpellChoice]()
    for spell_list, spell in printed:
        choice = _choice(spell, base, draft)
        if normalize(choice.name) != normalize(spell.name):
            block.guesses.append(f"{quoted(spell.name)} was read as the spell {choice.name}.")
        choice = replace(choice, heading=_heading(spell_list, spell, block, draft))
        (innate if spell.level is None else known).append(choice)
    caster = bool(magic.allowance(draft))
    style = "spellcaster" if known else "spell-like"
    if caster and not known and not magic.spell_list(draft):
        known, innate = innate, []
    racial = [spell.name for graft in draft.grafts.all for spell in graft.spells]
    return replace(
        recipe,
        casting="spellcaster" if known and style != magic.casting(draft) else None,
        spells=tuple(known) if known or caster else None,
        innate_spells=tuple(innate),
        without=(*recipe.without, *racial),
        abilities=(*recipe.abilities, *([Pick("secondary magic")] if known and not caster else [])),
    )


def _stated_level(spell: PrintedSpell) -> int | None:
    noted = _LEVEL_NOTE.search(spell.note)
    return spell.level if spell.level is not None or not noted else int(noted[1])


def _level(spell: PrintedSpell, draft: Draft) -> int | None:
    """The spell's level as printed, or else as the catalogue has it."""
    level, entry = _stated_level(spell), spell_named(spell.name, draft.content[SPELLS])[0]
    if level is None and entry and entry.levels():
        return magic.level_of(draft, SpellChoice(name=spell.name))
    return level


def _base_dc(spells: list[PrintedSpell], draft: Draft) -> int:
    levels = [(spell.dc, _level(spell, draft)) for spell in spells]
    bases = Counter(dc - level for dc, level in levels if dc is not None and level is not None)
    usual = draft.row().spell_dc
    return max([usual, *bases], key=bases.__getitem__)


def _choice(spell: PrintedSpell, base: int, draft: Draft) -> SpellChoice:
    entry, numbered = spell_named(spell.name, draft.content[SPELLS])
    level, note = _level(spell, draft), spell.note
    if level is None:
        level = min(max((spell.dc or base) - base, 0), _TOP_LEVEL)
    regular = spell.dc == base + level
    if spell.dc is not None and not regular:
        note = ", ".join(filter(None, (note, f"DC {spell.dc}")))
    evident = bool(entry and entry.levels()) and level == _level(
        spell._replace(level=None, note=""), draft
    )
    several = bool(entry and len(entry.levels()) > 1)
    noted = several and spell.level is None and note == f"{ordinal(level)} level"
    tiers = spell_tiers(draft.recipe.cr)
    tier = next((each for each in tiers if each.level <= level), tiers[-1])
    usual = tier.uses("spell-like" if spell.level is None else "spellcaster")
    return SpellChoice(
        name=entry.name if entry and not numbered else spell.name,
        level=None if evident and not noted else level,
        uses="" if spell.uses == usual and spell.level is not None else spell.uses,
        dc=None if regular == (entry is None or entry.save) else regular,
        note="" if noted else note,
    )


def _heading(spells: SpellList, spell: PrintedSpell, block: PrintedBlock, draft: Draft) -> str:
    """The heading of the spell's list, or nothing if the usual heading would say the same."""
    usual = magic.INNATE if spell.level is None else f"{magic.spell_list(draft)} Spells Known"
    detail = CASTER_LEVEL.sub(
        lambda m: "{cl}" if int(m[1]) == block.numbers["caster_level"] else m[0], spells.detail
    )
    for kind, bonus in _BONUS.findall(detail):
        if int(bonus) == block.numbers[f"spell_{kind.lower()}"]:
            detail = detail.replace(f"{kind} {bonus}", f"{kind} {{{kind.lower()}}}")
    entries = (spell_named(each.name, draft.content[SPELLS])[0] for each in spells.spells)
    if detail.lower() not in ("", "cl {cl}", magic.usual_detail(entries).lower()):
        return f"{spells.title} ({detail})"
    return "" if normalize(spells.title) == normalize(usual) else spells.title
