"""Spells as items of the sfrpg system, with the rolls that casting each calls for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from foewright.core.content import Catalogue
from foewright.core.dice import Dice
from foewright.core.entries import CatalogueEntry, data_file
from foewright.core.shapes import DICE, Json
from foewright.rulesets.starfinder.catalogues.spells import SPELLS
from foewright.rulesets.starfinder.creature import KnownSpell, StarfinderCreature
from foewright.rulesets.starfinder.export.foundry import remarks
from foewright.rulesets.starfinder.export.foundry.terms import SCHOOLS, damage, item, save
from foewright.rulesets.starfinder.tables.terms import Split

_TOP_LEVEL = 6
_PER_DAY = re.compile(r"([0-9]{1,9}) ?/ ?day", re.IGNORECASE)


@dataclass(frozen=True, kw_only=True)
class SpellRolls(CatalogueEntry):
    """The rolls of one spell. `damage` has the dice for each spell level, starting with 1st."""

    attack: str = ""
    against: str = ""
    save: str = ""
    outcome: str = ""
    damage: Annotated[tuple[Dice, ...], Split(DICE, r"\S+", most=_TOP_LEVEL)] = ()
    type: tuple[str, ...] = ()


ROLLS = Catalogue(
    "spell rolls", "spell", SpellRolls, data_file(__file__, "spells.csv"), help="What a spell rolls"
)


def slots(creature: StarfinderCreature) -> Json:
    daily = {spell.level: _uses_per_day(spell) for spell in creature.spells if _takes_slot(spell)}
    return {
        f"spell{level}": dict.fromkeys(("value", "max"), daily.get(level, 0))
        for level in range(_TOP_LEVEL + 1)
    }


def spells(creature: StarfinderCreature) -> Iterator[Json]:
    for spell in creature.spells:
        entry = SPELLS.built_in.get(spell.name)
        system = {
            "level": min(spell.level, _TOP_LEVEL),
            "school": SCHOOLS.get(entry.school if entry else "", "uni"),
            **_preparation(spell),
            **_rolls(creature, spell),
        }
        dc = "" if spell.dc is None else f"DC {spell.dc}"
        about = "; ".join(filter(None, (spell.heading, spell.uses, spell.note, dc)))
        yield item("spell", spell.name, about, system)


def _uses_per_day(spell: KnownSpell) -> int:
    found = _PER_DAY.fullmatch(spell.uses)
    return int(found[1]) if found else 0


def _takes_slot(spell: KnownSpell) -> bool:
    return spell.slots and _uses_per_day(spell) > 0 and spell.level <= _TOP_LEVEL


def _preparation(spell: KnownSpell) -> Json:
    if _takes_slot(spell):
        return {"preparation": {"mode": ""}}
    if count := _uses_per_day(spell):
        uses = {"value": count, "max": str(count), "per": "day"}
        return {"preparation": {"mode": "innate"}, "uses": uses}
    return {"preparation": {"mode": "always"}}


def _rolls(creature: StarfinderCreature, spell: KnownSpell) -> Json:
    rolls = ROLLS.built_in.get(spell.name) or SpellRolls(name=spell.name)
    system: Json = {"actionType": "other"}
    if rolls.damage:
        dice = rolls.damage[min(max(spell.level, 1), len(rolls.damage)) - 1]
        system["damage"] = damage(dice, rolls.type)
    dc = remarks.dc_in(spell.note) if spell.dc is None else spell.dc
    if rolls.save and dc is not None:
        system |= {"actionType": "save", "save": save(rolls.save, dc, rolls.outcome)}
    if rolls.attack and (bonus := _attack_bonus(creature, spell, rolls.attack)) is not None:
        action = "msak" if rolls.attack == "melee" else "rsak"
        system |= {"actionType": action, "actionTarget": rolls.against, "attackBonus": bonus}
    return system


def _attack_bonus(creature: StarfinderCreature, spell: KnownSpell, kind: str) -> int | None:
    """The bonus in the spell's heading, or of its best attack of this kind, or of its worst."""
    if (printed := remarks.attack_bonus_in(spell.heading, kind)) is not None:
        return printed
    rolled = [(each.kind, each.bonus) for each in creature.strikes if each.bonus is not None]
    worst = min((bonus for _, bonus in rolled), default=None)
    return max((bonus for its_kind, bonus in rolled if its_kind == kind), default=worst)
