"""Reads what other programs export: Foundry's sfrpg actors and Hephaistos's characters."""

from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.reading.json_node import Node
from foewright.core.reading.reader import ReadExport
from foewright.core.words import quoted
from foewright.rulesets.starfinder.reader.exports import foundry_character, foundry_npc, hephaistos
from foewright.rulesets.starfinder.reader.exports.foundry_actor import system_of

_OTHER_ACTORS = ("starship", "vehicle", "hazard", "mech")


def read_export(data: Node, content: Content) -> ReadExport | None:
    """None if it is from neither program. Raises `InputError`."""
    kind = data["type"].text
    if kind == "character" and data["vitals"]:
        return hephaistos.read(data, content)
    system, system_id = system_of(data), data["_stats.systemId"].text
    if not system or system_id not in ("", "sfrpg"):
        return None
    if kind in ("npc", "npc2") and system["attributes.eac"]:
        return foundry_npc.read(data, content)
    if kind == "drone" or (kind == "character" and (system_id or system["attributes.sp"])):
        return foundry_character.read(data, content)
    if kind in _OTHER_ACTORS:
        raise InputError(f"{quoted(data['name'].text)} is a {kind}, not a character, drone or NPC")
    return None
