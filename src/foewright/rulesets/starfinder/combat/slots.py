"""The spells of a member that is given by its numbers, cast as a player character casts them."""

from foewright.core.combat.members import or_default
from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.words import ordinal, quoted, unknown
from foewright.rulesets.starfinder.catalogues.spells import (
    SPELL_LISTS,
    SPELLS,
    Spell,
    SpellChoice,
    spell_named,
)
from foewright.rulesets.starfinder.combat.numbers import StarfinderNumbers
from foewright.rulesets.starfinder.combat.spells import Caster
from foewright.rulesets.starfinder.creature import KnownSpell

#: A casting class's spells a day at each of its 20 levels, from 1st-level spells up.
_SLOTS = (
    *("2", "2", "3", "32", "42", "43", "432", "442", "543", "5432"),
    *("5442", "5543", "55432", "55442", "55543", "555432", "555442", "555543", "555554", "555555"),
)
_BASE_DC = 10


def spells_a_day(caster_level: int, modifier: int) -> dict[int, int]:
    """By spell level. A modifier of at least that level adds a slot, and 4 or 8 more add others."""
    row = _SLOTS[min(caster_level, len(_SLOTS)) - 1]
    return {
        level: int(slots) + sum(modifier >= level + more for more in (0, 4, 8))
        for level, slots in enumerate(row, 1)
    }


def caster_by_numbers(numbers: StarfinderNumbers, hp: int, content: Content) -> Caster:
    if not numbers.spells:
        return Caster((), 0, hp)
    caster_level = numbers.caster_level or max(1, int(numbers.rating() or 0))
    if not (numbers.caster_level or numbers.rating()):
        raise InputError(
            f"{numbers.name or numbers.title()} has spells, so it needs a 'level' or a "
            "'caster_level'"
        )
    # House ruling: a typical caster's modifier is +4, and 1 more for every 5 levels.
    dc = or_default(numbers.spell_dc, _BASE_DC + 4 + caster_level // 5)
    slots = dict(enumerate(numbers.slots, 1)) or spells_a_day(caster_level, dc - _BASE_DC)
    known: dict[tuple[str, int], KnownSpell] = {}
    for choice in numbers.spells:
        entry, levels = _castable(choice, numbers, max(slots), content)
        name = entry.name if entry else choice.name
        for level in levels:
            if level and not (choice.uses or slots.get(level)):
                continue
            known[name, level] = KnownSpell(
                name,
                level,
                choice.uses or (f"{slots[level]}/day" if level else "at will"),
                heading="",
                slots=not choice.uses,
                dc=dc + level,
                dc_key="",
                entry=entry,
                save_dc=dc + level,
                caster_level=caster_level,
                bonus=or_default(numbers.spell_attack, numbers.attack or 0),
            ).with_uses_read()
    return Caster(tuple(known.values()), dc - _BASE_DC, hp)


def _castable(
    choice: SpellChoice, numbers: StarfinderNumbers, top: int, content: Content
) -> tuple[Spell | None, list[int]]:
    """The levels at which it casts a spell. Knowing one at a level gives the lower ones too."""
    entry, numbered = spell_named(choice.name, content[SPELLS])
    wanted = numbered if choice.level is None else choice.level
    class_list = numbers.class_ if numbers.class_ in SPELL_LISTS else ""
    levels = entry and (entry.levels(class_list or "") or entry.levels())
    who = numbers.name or numbers.title()
    if not levels and wanted is None:
        cause = unknown("spell", choice.name, (each.name for each in content[SPELLS]))
        raise InputError(f"{who}'s spells: {cause} (one of your own needs its 'level')")
    if wanted is None:
        assert levels
        wanted = max((each for each in levels if each <= top), default=levels[0])
    if choice.uses:
        return entry, [wanted]
    if wanted > top:
        raise InputError(
            f"{who} has no {ordinal(wanted)}-level slots for {quoted(choice.name)}; "
            "give it a higher level, its 'slots', or the spell's own 'uses'"
        )
    return entry, [wanted, *(each for each in reversed(levels or ()) if each < wanted)]
