"""The class and the gear that a 5e block implies."""

import re
from collections.abc import Mapping, Sequence

from foewright.core.conversion.meanings import CombatRole, ProfileClass
from foewright.core.reading.brackets import name_and_detail, split_items
from foewright.foreign.fifth.blocks import FifthEntry

#: House ruling: one of a lower CR is as good as a level 1 character, and needs no class.
_LEAST_CR = 0.5
#: A humanoid of one people, such as `humanoid (orc)`, is a monster.
_PERSON = re.compile(r"humanoid(?:,|$| \((?:any|human\)|cleric|druid|wizard))")
_SPELLS_OF = re.compile(r"\b(cleric|druid|wizard|paladin|ranger|bard) spells|(druid)craft")
_OF_A_THIEF = {"sneak attack", "cunning action", "evasion"}
_NO_GEAR = re.compile(r"natural|[0-9]| with | form")


def class_of(
    type_line: str, cr: float, role: CombatRole, entries: Sequence[FifthEntry]
) -> ProfileClass | None:
    if cr < _LEAST_CR or not _PERSON.search(type_line.lower()):
        return None
    if role != "caster":
        return "thief" if _OF_A_THIEF & {each.name.lower() for each in entries} else "fighter"
    casting = " ".join(each.text.lower() for each in entries if "casting" in each.name.lower())
    if named := _SPELLS_OF.search(casting):
        return named[1] or named[2]  # type: ignore[return-value]
    return "cleric" if "wisdom" in casting else "wizard"


def gear_of(values: Mapping[str, str]) -> tuple[str, ...]:
    """What it lists as Gear, or else the armor in the brackets of its Armor Class."""
    if listed := values.get("gear"):
        return tuple(split_items(listed.lower()))
    worn = split_items(name_and_detail(values.get("ac", "").lower())[1])
    return tuple(each for each in worn if not _NO_GEAR.search(each))
