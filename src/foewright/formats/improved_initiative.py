"""A file of creatures that the Improved Initiative tracker adds to its library."""

from collections import Counter
from collections.abc import Iterable, Iterator
from hashlib import sha256
from typing import Any

from foewright.core.creature import Creature
from foewright.core.shapes import Json
from foewright.core.vitals import Vitals
from foewright.core.words import printable, without_tags
from foewright.formats import Exported
from foewright.formats.data import json_text
from foewright.formats.markdown import COMMON
from foewright.formats.trackers import NamedText, actions, caveats, traits

_VERSION = "3.11.8"
_ABILITIES = ("Str", "Dex", "Con", "Int", "Wis", "Cha")
_AVERAGE_SCORE = 10
# The tracker offers to roll dice only in a paragraph of plain text, so each line is a paragraph.
_MARKDOWN = COMMON._replace(line_break="\n\n")
_UNUSED_LISTS = (
    *("DamageVulnerabilities", "DamageResistances", "DamageImmunities", "ConditionImmunities"),
    *("Saves", "Skills", "Senses", "Languages", "Reactions", "LegendaryActions"),
)
_NOTES = (
    "In the tracker's settings use Import, not Replace, which empties its library first.",
    "The tracker works out ability modifiers and a proficiency bonus as 5e does; "
    "the game's own numbers are in the traits.",
)


def library(creatures: Iterable[Creature[Any]]) -> Exported:
    blocks, notes = [], dict.fromkeys(_NOTES)
    for creature in creatures:
        vitals = creature.ruleset.vitals(creature)
        blocks.append(_stat_block(creature, vitals))
        notes |= caveats(creature, vitals)
    ids = list(_ids(blocks))
    keyed = {f"Creatures.{id}": {"Id": id, **block} for id, block in zip(ids, blocks, strict=True)}
    return Exported(json_text({"Creatures": ids, **keyed}) + "\n", tuple(notes))


def _ids(blocks: list[Json]) -> Iterator[str]:
    """An import replaces the creature with the same id, so the id is a hash of the whole block.

    A name would not do: two different guards may be exported on different days.
    """
    seen = Counter[str]()
    for block in blocks:
        id = "foewright-" + sha256(json_text(block, indent=None).encode()).hexdigest()[:16]
        seen[id] += 1
        yield id if seen[id] == 1 else f"{id}-{seen[id]}"


def _stat_block(creature: Creature[Any], vitals: Vitals) -> Json:
    scores = {name: vitals.scores.get(name.lower(), _AVERAGE_SCORE) for name in _ABILITIES}
    return {
        "Version": _VERSION,
        # The tracker's event log shows a name as HTML, and its other views show it as text.
        "Name": without_tags(creature.name),
        "Path": creature.ruleset.title,
        "Source": "foewright",
        "Type": printable(vitals.kind),
        # The tracker rolls these notes for hit points, so they must be dice or empty.
        "HP": {"Value": vitals.hp, "Notes": _bracketed(vitals.hit_dice)},
        "AC": {"Value": vitals.ac, "Notes": _bracketed(vitals.ac_note)},
        "Speed": [printable(vitals.speed)] if vitals.speed else [],
        "Abilities": scores,
        # The tracker adds its own modifier for Dexterity to this.
        "InitiativeModifier": vitals.initiative - (scores["Dex"] - _AVERAGE_SCORE) // 2,
        "Challenge": creature.rating,
        "Traits": list(map(_power, traits(creature.sheet()))),
        "Actions": list(map(_power, actions(creature))),
        **{name: [] for name in _UNUSED_LISTS},
        "Description": "",
        "Player": "",
        "ImageURL": "",
    }


def _bracketed(note: str) -> str:
    return f"({_MARKDOWN.text(note)})" if note else ""


def _power(trait: NamedText) -> Json:
    return {"Name": printable(trait.name), "Content": _MARKDOWN.prose(_MARKDOWN.text(trait.text))}
