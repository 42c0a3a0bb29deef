"""Step 8: spells and spell-like abilities."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from foewright.core.errors import InputError, Path, Problem
from foewright.core.explained import Step
from foewright.core.words import counted, listed, normalize, ordinal, quoted, unknown
from foewright.rulesets.starfinder.build.draft import Draft, EnteredNumber
from foewright.rulesets.starfinder.catalogues.spells import SPELLS, Spell, SpellChoice, spell_named
from foewright.rulesets.starfinder.creature import KnownSpell, Strike
from foewright.rulesets.starfinder.tables.arrays import SpellTier, spell_tiers
from foewright.rulesets.starfinder.tables.terms import AttackKind

INNATE = "Spell-Like Abilities"
_RULE = "Step 8: spells"
_KINDS: tuple[AttackKind, ...] = ("melee", "ranged")


def spell_list(draft: Draft) -> str:
    return (draft.grafts.class_ and draft.grafts.class_.spell_list) or ""


def casting(draft: Draft) -> str:
    return draft.recipe.casting or ("spellcaster" if spell_list(draft) else "spell-like")


def usual_heading(draft: Draft, style: str) -> str:
    if style == "spellcaster":
        return f"{spell_list(draft).title()} Spells Known".strip()
    return INNATE


def allowance(draft: Draft) -> tuple[SpellTier, ...]:
    """The creature's lines of Table 7: all for a caster, some for Secondary Magic, else none."""
    tiers = spell_tiers(draft.recipe.cr)
    if draft.grafts.array == "spellcaster" or spell_list(draft):
        return tiers
    if (held := draft.has("secondary magic")) is None:
        return ()
    if held.arguments["spells"] == "once per day":
        return tiers[:1]
    return tuple([tier._replace(spells=1) for tier in tiers])


def connection_spell(draft: Draft, level: int) -> str | None:
    """The spell that a mystic's connection puts first at a level."""
    top = spell_tiers(draft.recipe.cr)[0].level
    for specialty in draft.grafts.specialties:
        replaced = level < top and specialty.lower_spells
        names = specialty.lower_spells if replaced else specialty.granted_spells
        if 1 <= level <= len(names):
            return names[level - 1]
    return None


def fill_spells(
    draft: Draft,
    tiers: Iterable[SpellTier],
    order: Sequence[Spell],
    kept: Sequence[SpellChoice] = (),
) -> list[SpellChoice]:
    """Fill each tier: the connection's spell first, then those `kept`, then from `order`."""
    spells, class_list = draft.content[SPELLS], spell_list(draft)
    filled: list[SpellChoice] = []
    taken = {each.name for graft in draft.grafts.all for each in graft.spells}
    old = {each.name: each for each in kept}
    for tier in tiers:
        names = (
            connection_spell(draft, tier.level),
            *(each.name for each in kept if each.level == tier.level),
            *(s.name for s in order if tier.level in s.levels(class_list) and s.name not in old),
        )
        for name in [n for n in dict.fromkeys(names) if n and n not in taken][: tier.spells]:
            taken.add(name)
            evident = name in spells and spells[name].levels() == (tier.level,)
            choice = old.get(name) or SpellChoice(name=name)
            filled.append(replace(choice, level=None if evident else tier.level))
    return filled


def usual_order(spells: Iterable[Spell]) -> list[Spell]:
    return sorted(spells, key=lambda spell: not spell.staple)


def level_of(draft: Draft, choice: SpellChoice, path: Path = ()) -> int:
    """A spell's level as the recipe gives it, or else its highest level that the CR reaches."""
    if choice.level is not None:
        return choice.level
    spells = draft.content[SPELLS]
    spell, numbered = spell_named(choice.name, spells)
    if numbered:
        return numbered
    levels = spell and (spell.levels(spell_list(draft)) or spell.levels())
    if not levels:
        cause = unknown("spell", choice.name, (each.name for each in spells))
        raise InputError.at(path, f"{cause} (one of your own needs its 'level')")
    top = spell_tiers(draft.recipe.cr)[0].level
    return max((level for level in levels if level <= top), default=levels[0])


def usual_detail(spells: Iterable[Spell | None]) -> str:
    """`CL {cl}; ranged {ranged}`: a list's brackets, with the bonuses that its spells need."""
    kinds = sorted({kind for each in spells if each and (kind := each.attack_kind())})
    bonuses = ", ".join(f"{kind} {{{kind}}}" for kind in kinds)
    return f"CL {{cl}}; {bonuses}" if bonuses else "CL {cl}"


def enter_spells(
    draft: Draft, base_dc: int, strikes: Sequence[Strike], focus: AttackKind
) -> tuple[KnownSpell, ...]:
    recipe, tiers, style = draft.recipe, allowance(draft), casting(draft)
    chosen = recipe.spells
    if chosen is None:
        chosen = (
            tuple(fill_spells(draft, tiers, usual_order(draft.content[SPELLS]))) if tiers else ()
        )
    racial = [
        s for g in draft.grafts.all for s in g.spells if normalize(s.name) not in draft.without
    ]
    by_table = list(_with_levels(draft, chosen, "spells"))
    innate = list(_with_levels(draft, (*recipe.innate_spells, *racial), "innate_spells"))
    _check(draft, by_table, tiers)
    if not (by_table or innate or any(held.line == "spell-like" for held in draft.held)):
        return ()
    by_cr = Step(f"CR {recipe.cr}", max(draft.level, 1), _RULE, house_ruling=draft.level == 0)
    caster_level = draft.number("caster_level", "Caster level", by_cr).value
    book = _SpellListBuilder(draft, base_dc, caster_level, strikes, focus)
    return (
        *(book.known(choice, level, style) for choice, level in by_table),
        *(book.known(choice, level, "spell-like") for choice, level in innate),
    )


def _with_levels(
    draft: Draft, choices: Iterable[SpellChoice], field: str
) -> Iterator[tuple[SpellChoice, int]]:
    problems: list[Problem] = []
    for position, choice in enumerate(choices):
        try:
            yield choice, level_of(draft, choice, (field, position))
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(*problems)


class _SpellListBuilder:
    """Enters each spell level's DC, and each attack bonus, when the first spell needs it."""

    def __init__(
        self,
        draft: Draft,
        base_dc: int,
        caster_level: int,
        strikes: Sequence[Strike],
        focus: AttackKind,
    ) -> None:
        self.draft = draft
        self.caster_level = caster_level
        self.strikes, self.focus = strikes, focus
        self.bonuses: dict[AttackKind, int] = {}
        self.base = Step("Base spell DC", base_dc, "Step 1: spell DC")
        self.tiers = spell_tiers(draft.recipe.cr)
        self.dcs: dict[str, EnteredNumber] = {}

    def known(self, choice: SpellChoice, level: int, style: str) -> KnownSpell:
        slots = style == "spellcaster"
        tier = next((each for each in self.tiers if each.level <= level), self.tiers[-1])
        spell, numbered = spell_named(choice.name, self.draft.content[SPELLS])
        for kind in _KINDS:
            if f"{{{kind}}}" in choice.heading:
                self._bonus(kind)
        bonus = None
        if spell and (needed := spell.attack_kind()):
            bonus = _typed(needed, choice.heading)
            bonus = self._bonus(needed) if bonus is None else bonus
        dc = self._dc(level, slots)
        saved = choice.dc if choice.dc is not None else spell is None or spell.save
        several = spell is not None and choice.level is not None and len(spell.levels()) > 1
        several = several and not numbered
        return KnownSpell(
            choice.name,
            level,
            choice.uses or tier.uses(style),
            choice.heading or usual_heading(self.draft, style),
            slots,
            dc.value if saved else None,
            dc.stat,
            choice.note or (f"{ordinal(level)} level" if several and not slots else ""),
            spell,
            _typed("DC", choice.note) or dc.value,
            _typed("CL", choice.heading) or self.caster_level,
            bonus,
        ).with_uses_read()

    def _bonus(self, kind: AttackKind) -> int:
        """Published casters use the bonus of their first weapon of the same kind."""
        if kind not in self.bonuses:
            row = self.draft.row("attacks")
            if kind == self.focus:
                step = Step("High attack bonus", row.high, "Step 1: attack bonuses")
            else:
                step = Step("Low attack bonus", row.low, "Step 1: attack bonuses")
            for strike in self.strikes:
                if strike.kind == kind and strike.bonus is not None:
                    step = Step(f"As its {strike.name}", strike.bonus, _RULE, house_ruling=True)
                    break
            label = f"{kind.capitalize()} spell attack"
            self.bonuses[kind] = self.draft.number(f"spell_{kind}", label, step, bonus=True).value
        return self.bonuses[kind]

    def _dc(self, level: int, slots: bool) -> EnteredNumber:
        # Spell Focus raises the DCs of spells known, and not those of spell-like abilities.
        apart = not slots and casting(self.draft) == "spellcaster"
        name = f"{'innate' if apart else 'spell'}_dc_{level}"
        if name not in self.dcs:
            label = f"Level {level} {'spell-like ability' if apart else 'spell'} DC"
            step, groups = Step("Spell level", level, _RULE), ["spells_known"] if slots else []
            self.dcs[name] = self.draft.number(name, label, self.base, step, groups=groups)
        return self.dcs[name]


def _typed(label: str, text: str) -> int | None:
    """A number that the recipe types for one spell or list: `DC 17`, `CL 3rd`, `ranged +8`."""
    found = text and re.search(rf"\b{label} ([+-]?[0-9]{{1,3}})(?![0-9])", text, re.IGNORECASE)
    return int(found[1]) if found else None


def _check(
    draft: Draft, spells: list[tuple[SpellChoice, int]], tiers: tuple[SpellTier, ...]
) -> None:
    if not tiers:
        if spells:
            draft.warn(
                "spells",
                "It has spells but no magic. Give it the spellcaster array or the secondary magic "
                "ability, or move them to 'innate_spells'.",
            )
        return
    allowed = {tier.level: tier.spells for tier in tiers}
    draft.budget("spells", "spells", len(spells), sum(allowed.values()))
    for level, used in Counter(level for _, level in spells).items():
        if used > allowed.get(level, 0):
            offer = listed([f"{count} of level {each}" for each, count in allowed.items()])
            has = f"It has {counted(used, 'spell')} of level {level}"
            draft.warn("spells", f"{has}, and Table 7 gives it {offer}. Drop or change some.")
    class_list = spell_list(draft)
    for choice, level in spells:
        spell = draft.content[SPELLS].get(choice.name)
        if spell and level not in spell.levels(class_list):
            granted = any(spell.name in each.granted_spells for each in draft.grafts.specialties)
            if not granted:
                kind = f"level {level} {class_list}".strip()
                draft.note("spells", f"{quoted(spell.name)} is not a {kind} spell.")
