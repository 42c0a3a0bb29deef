"""What players expect of a monster that they know by name. These are house rulings."""

from collections.abc import Iterator
from math import inf

from foewright.concepts.catalogues import TRICKS, ConceptBody
from foewright.concepts.rolling import Concept
from foewright.core.content import Content
from foewright.core.conversion.profile import Profile
from foewright.core.shapes import Json
from foewright.rulesets.adnd2e.convert import DIALECT

#: By body: the fewest and the most Hit Dice that it is rolled with.
_FEWEST_DICE = {
    "horse": 2, "bull": 2, "boar": 2, "crocodile": 2, "cat": 3, "bear": 3, "centaur": 3, "ogre": 4,
    "werewolf": 4, "wight": 4, "fiend": 4, "wraith": 5, "minotaur": 5, "hag": 5, "griffon": 5,
    "elemental": 4, "automaton": 4,
    "troll": 6, "wyvern": 6, "dragon": 6, "golem": 6, "tree": 6, "vampire": 8, "giant": 8,
}  # fmt: skip
_MOST_DICE = {
    "goblin": 3, "sprite": 4, "orc": 5, "zombie": 6, "ghoul": 6, "lizardfolk": 8, "harpy": 8,
    "centaur": 8, "werewolf": 9, "ogre": 10, "siren": 10, "wight": 10, "wraith": 11, "hag": 12,
    "minotaur": 12, "vampire": 14,
}  # fmt: skip
#: By body, the trick that it is known for.
_KNOWN_FOR = dict.fromkeys(("scorpion", "wasp", "wyvern", "spider"), "venom")
_KNOWN_FOR |= dict.fromkeys(("wight", "wraith"), "sapping touch")
_KNOWN_FOR |= {"ghoul": "numbing touch", "harpy": "luring song", "siren": "luring song"}
_ALIGNMENTS = dict.fromkeys(("ogre", "troll", "harpy", "hag", "minotaur"), "chaotic evil")
#: From these Hit Dice on, the party that meets it can be expected to have magic weapons.
_WARDED_FROM = 5
#: By role, its morale before Hit Dice add to it. Any other role has that of the tables.
_MORALES = {"minion": 9, "skirmisher": 10, "shooter": 10, "ambusher": 10, "guardian": 13}
_FEARLESS = 20


def hit_dice_span(body: ConceptBody) -> tuple[float, float]:
    return _FEWEST_DICE.get(body.name, 0), _MOST_DICE.get(body.name, inf)


def with_known_trick(concept: Concept, content: Content) -> Concept:
    """It comes after any trick that the GM asked for."""
    if not (name := _KNOWN_FOR.get(concept.body.name)):
        return concept
    tricks = (*concept.wishes.tricks, content[TRICKS][name])
    return concept._replace(wishes=concept.wishes._replace(tricks=tricks))


def mind_of(concept: Concept, profile: Profile) -> Json:
    """Its Intelligence, its alignment, and a morale that agrees with its tactics."""
    body, morale = concept.body, _MORALES.get(concept.role.name)
    morale = morale and morale + min(int(concept.power // 4), 4)
    alignment = "neutral" if body.is_mindless else _ALIGNMENTS.get(body.name, profile.alignment)
    return {
        "intelligence": str(profile.intelligence),
        "alignment": alignment.capitalize(),
        "morale": _FEARLESS if body.is_mindless or body.kind == "construct" else morale,
    }


def defenses_of(concept: Concept) -> Iterator[Json]:
    """All its immunities as one, and the weapons that it takes to hurt it."""
    body, against = concept.body, list[str]()
    if body.kind in ("undead", "construct") or any(e.means == "mindless" for e in concept.tricks):
        against += ("sleep", "charm", "hold", "fear")
    for trick in (each for each in concept.tricks if each.means == "immunity"):
        against += DIALECT.own_tags(trick.tags)
    if against:
        yield {"name": "immunity", "against": list(dict.fromkeys(against))}
    is_unearthly = body.kind in ("outsider", "elemental") or body.name in ("vampire", "golem")
    if body.name in ("werewolf", "wraith", "wight"):
        yield {"name": "magic to hit", "unless": ["silver"]}
    elif is_unearthly and concept.power >= _WARDED_FROM:
        yield {"name": "magic to hit"}
