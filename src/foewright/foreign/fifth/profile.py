"""A 5e stat block as a profile: its power, and how it differs from a plain creature of its CR."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from foewright.core import limits
from foewright.core.conversion.meanings import (
    POINT_OF_A_D20,
    SIZES,
    CombatRole,
    CreatureKind,
    MovementMode,
)
from foewright.core.conversion.profile import Profile, ProfileTrait
from foewright.core.errors import InputError
from foewright.core.reading.brackets import outside_brackets, split_items
from foewright.core.recipe import Recipe
from foewright.foreign.block import ForeignBlock, ratio
from foewright.foreign.fifth.abilities import riders_of, trait_of
from foewright.foreign.fifth.attacks import FifthAttack, attack_of, routines
from foewright.foreign.fifth.blocks import FifthBlock, FifthEntry
from foewright.foreign.fifth.defenses import defenses_of
from foewright.foreign.fifth.legendary import SECTION, legendary_traits
from foewright.foreign.fifth.people import class_of, gear_of
from foewright.foreign.fifth.spells import spells_in

GAME = "D&D 5e"
_KINDS: dict[str, CreatureKind] = {
    "aberration": "aberration",
    "beast": "animal",
    "celestial": "outsider",
    "construct": "construct",
    "dragon": "dragon",
    "elemental": "elemental",
    "fey": "fey",
    "fiend": "outsider",
    "giant": "giant",
    "humanoid": "humanoid",
    "monstrosity": "monster",
    "ooze": "ooze",
    "plant": "plant",
    "undead": "undead",
}
_TYPE = re.compile(rf"\b(?:{'|'.join(_KINDS)})")
_MODES: tuple[MovementMode, ...] = ("fly", "swim", "climb", "burrow")
_NUMBER = re.compile(r"[0-9]{1,4}\b")
_CHALLENGE = re.compile(r"([0-9]{1,2}(?:\.[0-9]{1,3})?)(?: ?/ ?([248]))?(?![0-9])")
#: A score, and not the signed modifier or save beside it.
_SCORE = re.compile(r"(?<![-+0-9(])[0-9]{1,2}\b")
_ABILITIES = ("str", "dex", "con", "int", "wis", "cha")
_LABELLED_SCORE = re.compile(rf"({'|'.join(_ABILITIES)}):? ([0-9]{{1,2}})\b")
#: Values that no game of ours takes as they are, with the label that each is kept under.
_KEPT_AS_TEXT = {
    "challenge": "CR",
    "ac": "AC",
    "hp": "HP",
    "speed": "Speed",
    "initiative": "Initiative",
    "saving throws": "Saves",
    "skills": "Skills",
    "senses": "Senses",
}
_PLAYED_SECTIONS = ("traits", "actions", "bonus actions", "reactions")
_ALSO_USES = r"(?:can (?:also )?use|and (?:it )?uses|can, uses) (?:its )?"
_MORE_THAN_COUNTS = re.compile(r"\. |\b(?:uses?|casts?|if|as many)\b")
#: CR 0 counts as this, half of the next rating up.
_LEAST_CR = 1 / 16


class FifthNumbers(NamedTuple):
    """What a block prints. `cr` is None if it has none."""

    cr: float | None
    ac: int
    hp: int
    size: str
    type: str
    attacks: tuple[FifthAttack, ...]


def power_of(cr: float) -> float:
    """Equivalent Hit Dice for a CR. `docs/foreign.md` says where the curve comes from."""
    return round(3.86 * float(max(cr, _LEAST_CR) ** 0.6), 2)


def numbers_of(block: FifthBlock) -> FifthNumbers:
    ac, hp = (_NUMBER.match(block.values.get(key, "")) for key in ("ac", "hp"))
    if not (ac and hp):
        raise InputError("a 5e stat block needs numbers for its Armor Class and Hit Points")
    if len(block.entries) > limits.ACTIONS:
        raise InputError(f"a stat block is limited to {limits.ACTIONS} traits and actions")
    cr = _CHALLENGE.match(block.values.get("challenge", ""))
    line = block.values["type"].lower()
    kind = _TYPE.search(line)
    # A homemade block may have no heading over its actions.
    headed = any(each.section == "actions" for each in block.entries)
    section = "actions" if headed else "traits"
    attacks = (attack_of(each) for each in block.entries if each.section == section)
    return FifthNumbers(
        cr=float(cr[1]) / int(cr[2] or 1) if cr else None,
        ac=int(ac[0]),
        hp=int(hp[0]),
        size=next((size for size in SIZES if line.startswith(size)), ""),
        type=kind[0] if kind else "",
        attacks=tuple(filter(None, attacks)),
    )


def read_fifth(block: FifthBlock) -> ForeignBlock:
    numbers, values, guesses = numbers_of(block), block.values, []
    if (cr := numbers.cr) is None:
        cr = min(30, numbers.hp / 15 - 1) if numbers.hp >= 30 else (numbers.hp / 30) ** (5 / 3)
        guesses.append(f"it has no challenge rating, so its hit points make it CR {cr:.2g}")
    if not (numbers.size and numbers.type):
        guesses.append("its size or type is missing; a medium size and a monster are assumed")
    multiattack = next((e.text for e in block.entries if e.name.lower() == "multiattack"), "")
    traits_text = " ".join(each.text for each in block.entries if each.section == "traits")
    attacks = routines(numbers.attacks, multiattack, traits_text)
    if "attacks" in multiattack and sum(each.count for each in attacks if each.routine == 1) < 2:
        guesses.append("its Multiattack is not understood, so it makes one attack a round")
    traits = (*_traits(block.entries, numbers.attacks, multiattack), *defenses_of(values))
    scores = _scores(values.get("scores", ""))
    kept = [values["type"], ", ".join(f"{name.capitalize()} {n}" for name, n in scores.items())]
    kept += (f"{label} {values[key]}" for key, label in _KEPT_AS_TEXT.items() if key in values)
    role = _role(block.entries, scores, numbers.type)
    profile = Profile(
        name=block.name or Recipe.name,
        power=power_of(cr),
        size=next((size for size in SIZES if size == numbers.size), "medium"),
        kind=_KINDS.get(numbers.type, "monster"),
        role=role,
        class_=class_of(values["type"], cr, role, block.entries),
        gear=gear_of(values),
        speeds=_speeds(values.get("speed", "30")),
        senses=tuple(e.lower() for e in _items(values, "senses") if "passive" not in e.lower()),
        attacks=attacks,
        traits=traits,
        intelligence=scores.get("int"),
        alignment=_alignment(values["type"]),
        languages=_items(values, "languages"),
        description=values.get("description", ""),
        unread=(f"In {GAME}: {'; '.join(filter(None, kept))}", *_wordings(block.entries)),
    )
    profile = _against_plain(profile, numbers, max(cr, _LEAST_CR))
    return ForeignBlock(GAME, block.first, block.last, profile, tuple(block.unread), tuple(guesses))


def _against_plain(profile: Profile, numbers: FifthNumbers, cr: float) -> Profile:
    """The plain creature's numbers are round curves through the middle of published monsters."""
    hp = 15 * (cr + 1) if cr >= 1 else 30 * cr**0.6
    damage = 10 * cr ** (0.65 if cr >= 1 else 0.4)
    ac, bonus = 12.5 + cr / 3, 3.5 + cr / 2
    own_bonus = max((each.bonus for each in numbers.attacks), default=bonus)
    return replace(
        profile,
        toughness=ratio(numbers.hp, hp),
        defense=ratio(POINT_OF_A_D20 ** (min(numbers.ac, 50) - ac)),
        accuracy=ratio(POINT_OF_A_D20 ** (own_bonus - bonus)),
        damage=ratio(profile.round_damage, damage),
    )


def _traits(
    entries: Sequence[FifthEntry], attacks: Sequence[FifthAttack], multiattack: str
) -> Iterator[ProfileTrait]:
    rolled = {each.entry: each for each in attacks}
    spells: dict[str, ProfileTrait] = {}
    unplayed: dict[str, list[str]] = {}
    shared_limit = ""
    for entry in (each for each in entries if each.section != SECTION):
        if entry.section not in _PLAYED_SECTIONS:
            unplayed.setdefault(entry.section, []).append(entry.printed)
        elif entry in rolled:
            yield from riders_of(rolled[entry])
        elif "one of the following breath" in entry.text:
            shared_limit = entry.detail
        elif entry.text == multiattack and attacks:
            continue
        elif names := spells_in(entry):
            spells |= {name: ProfileTrait(name=name, means="spells") for name in names}
        else:
            if entry.name.endswith("Breath") and not entry.detail:
                entry = entry._replace(detail=shared_limit)
            yield _beside_attacks(trait_of(entry), multiattack)
    yield from spells.values()
    yield from legendary_traits(entries, attacks)
    for section, texts in unplayed.items():
        yield ProfileTrait(name=section.capitalize(), text=" ".join(texts))


def _beside_attacks(trait: ProfileTrait, multiattack: str) -> ProfileTrait:
    """An action that its Multiattack uses as well as its attacks takes no turn of its own."""
    is_used = re.search(_ALSO_USES + re.escape(trait.name.lower()), multiattack.lower())
    if not (is_used and trait.action and trait.action.timing == "standard"):
        return trait
    return replace(trait, action=replace(trait.action, timing="extra"))


def _wordings(entries: Sequence[FifthEntry]) -> Iterator[str]:
    """A list of spells, and a Multiattack that does more than count, say more than is played."""
    for entry in (each for each in entries if each.section in _PLAYED_SECTIONS):
        is_multiattack = entry.name.lower() == "multiattack"
        if _MORE_THAN_COUNTS.search(entry.text) if is_multiattack else spells_in(entry):
            title = f"{entry.name} ({entry.detail})" if entry.detail else entry.name
            yield f"{title}, as printed: {entry.text}"


def _scores(text: str) -> dict[str, int]:
    """Each score follows its name, or else all six stand in a row under their names."""
    if labelled := _LABELLED_SCORE.findall(text.lower()):
        named = {name: int(score) for name, score in labelled}
        if len(named) > 1:
            return named
    scores = _SCORE.findall(text)
    return dict(zip(_ABILITIES, map(int, scores), strict=True)) if len(scores) == 6 else {}


def _role(entries: Sequence[FifthEntry], scores: dict[str, int], kind: str) -> CombatRole:
    """A person who has spells, and a better mind than body, is a caster."""
    mind = max(scores.get(name, 0) for name in ("int", "wis", "cha"))
    body = max(scores.get(name, 0) for name in ("str", "dex"))
    casts = any(each.name.lower() == "spellcasting" for each in entries)
    return "caster" if casts and mind >= body and kind in ("humanoid", "undead") else "fighter"


def _speeds(text: str) -> dict[MovementMode, int]:
    speeds: dict[MovementMode, int] = {}
    for item in split_items(outside_brackets(text.lower())):
        if (feet := _NUMBER.search(item)) and "crawl" not in item:
            modes: list[MovementMode] = [mode for mode in _MODES if mode in item] or ["walk"]
            if int(feet[0]) or modes == ["walk"]:
                speeds.setdefault(modes[0], int(feet[0]))
    return speeds or {"walk": 30}


def _items(values: dict[str, str], key: str) -> tuple[str, ...]:
    items = split_items(values.get(key, "").replace(";", ","))
    return tuple(each for each in items if each.lower() not in ("-", "--", "—", "none"))


def _alignment(type_line: str) -> str:
    words = " ".join(split_items(type_line.lower())[1:]).removeprefix("typically ")
    return "" if words.startswith(("any", "unaligned")) else words
