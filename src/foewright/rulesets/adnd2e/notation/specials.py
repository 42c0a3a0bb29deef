"""A special attack or defense in words, such as `poison (bite; class E)`, read and written."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from foewright.core.content import Content
from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.reading.brackets import ROUND_BRACKETS, outside_brackets
from foewright.core.shapes import load
from foewright.core.words import listed, normalize, signed
from foewright.rulesets.adnd2e.catalogues import SPECIALS, SPELLS, SpecialKind
from foewright.rulesets.adnd2e.recipe.parts import SpecialRecipe
from foewright.rulesets.adnd2e.tables.effects import ENERGY_TYPES, ENERGY_WORDS

_DICE = r"(?<![\w+/-])(?:[0-9]{0,3}d[0-9]{1,3}(?:[+-][0-9]{1,3})?|[0-9]{1,3}-[0-9]{1,3})(?![\w'-])"
_AMOUNT = rf"{_DICE}|(?<![\w+/-])[0-9]{{1,3}}"
_NUMBERS = {"a": "1", "one": "1", "once": "1", "two": "2", "twice": "2", "second": "2"}
_NUMBERS |= {"other": "2", "three": "3", "thrice": "3", "third": "3", "four": "4", "fourth": "4"}
_A_NUMBER = rf"{_AMOUNT}|\b(?:{'|'.join(_NUMBERS)})"
#: Each pattern's first group is the value. They are tried in order, and what one matches is cut.
_FIGURES = {
    "recharge": rf"every ({_A_NUMBER})(?:nd|rd|th)? rounds?",
    "uses": rf"({_A_NUMBER})(?: ?x| times)?(?: ?/ ?| a | per | each )(?:day|fight)",
    "rounds": rf"(?<!hp )(?<!points )(?<!damage )(?<!\d )({_A_NUMBER}) (rounds?|turns?)\b",
    "range": r"([0-9]{1,4})(?:[- ]?(?:foot|feet|ft)\b|')",
    "chance": r"([0-9]{1,3})%",
    "save_bonus": r"(?:(?=[+-][0-9]{1,2} (?:to |on )?sav)"
    r"|saves?(?: (?:vs|against)\.? \w+)? (?:at )?)([+-][0-9]{1,2})\b",
    "class": r"\b(?:class|type) ([a-p])\b",
    "damage": rf"({_DICE}|\b[0-9]{{1,3}}(?= (?:points of )?damage))",
    "area": r"\b(cone|line|cloud)\b",
}
#: Words that name a kind and mean something else: `never surprised`, `50% magic resistance`.
_MEANS_OTHERWISE = re.compile(
    r"\bsurprised\b|\bmagic resist|% .*\b(?:magic|resist)|\bsaves? bonus|^saves? (?:at|as)\b"
    r"|\b(?:detect|see|sense)s? invisib|\bspell immunit|\b(?:some|certain) spells"
    r"|\b(?:sleep|slow|water) (?:gas )?breath|\bbreathes? (?:water|air)"
    r"|\bhalf .*\b(?:normal|magical) weapons"
)
#: `Immune to normal weapons` and `needs a +2 weapon` both say what it takes to hit.
NEEDS_MAGIC = re.compile(
    r"(?:normal|non-?magical) weapons|\+[1-9] weapons?\b|\bweapons .*\+[1-9]", re.IGNORECASE
)
_SLOWLY = re.compile(r"(?:/ ?|\b(?:a|an|per|each|every) )(?:turn|hour|day)\b")
_LEVELS = re.compile(r" (?:[1-9]|a|one|two) (?=level)")
_MIND = ("sleep", "charm", "hold", "fear")
_LONGEST_WHOLE_WORD = 4
_PER_DICE = re.compile(r"1d6 for each 2 hd")
_ENERGIES = {each: each for each in ENERGY_TYPES if each != "magic"} | ENERGY_WORDS
_ENERGIES |= {"heat": "fire", "burn": "fire", "chill": "cold", "electric": "lightning"}
_ENERGIES |= {"shock": "lightning", "flam": "fire", "fiery": "fire"}
#: What a defense can be against, by the start of a word.
_AGAINST = _ENERGIES | {
    **{each: each for each in ("poison", "sleep", "charm", "hold", "fear", "death", "polymorph")},
    **{each: each for each in ("slashing", "piercing", "bludgeoning", "spell", "magic missile")},
    "edged": "slashing",
    "blunt": "bludgeoning",
    "paraly": "paralysis",
    "drain": "drain",
    "petrif": "petrification",
    "magic": "spell",
}
_ROUNDS_A_TURN = 10


def read_special(
    phrase: str, is_defense: bool, attacks: Iterable[str], content: Content
) -> SpecialRecipe | None:
    """What the words say, or `None`. `attacks` are the names that it may be made with."""
    kind = _kind(outside_brackets(phrase, ROUND_BRACKETS).replace("\0", " "), is_defense, content)
    text = phrase.lower()
    if kind is None or _MEANS_OTHERWISE.search(text.partition("(")[0]):
        return None
    if kind.name in ("energy", "missiles") and _names_a_spell(text, content):
        return None
    found = _defense(kind, text) if kind.is_defense else _attack(kind, text, attacks)
    try:
        return (
            load(SpecialRecipe, {"name": kind.name} | found, content) if found is not None else None
        )
    except InputError:
        return None


def _kind(words: str, is_defense: bool, content: Content) -> SpecialKind | None:
    spaced = _LEVELS.sub(" ", f" {normalize(words)}")
    named = (
        kind
        for kind in content[SPECIALS]
        if (kind.is_defense or not is_defense)
        and any(_has_word(spaced, normalize(name)) for name in (kind.name, *kind.aliases))
    )
    # In a single list of both, `immune to poison` is still a defense.
    kinds = sorted(named, key=lambda kind: not kind.is_defense)
    exact = content[SPECIALS].get(words)
    if is_defense and not kinds and NEEDS_MAGIC.search(words):
        return content[SPECIALS]["magic to hit"]
    return exact if exact in kinds else next(iter(kinds), None)


def _has_word(words: str, name: str) -> bool:
    if f" {name}" not in words or len(name) > _LONGEST_WHOLE_WORD:
        return f" {name}" in words
    return bool(re.search(rf" {re.escape(name)}(?:s|ic|[a-z]?ing)?\b", words))


def _names_a_spell(text: str, content: Content) -> bool:
    """`Lightning bolt` is cast, and is no lightning that comes with each hit."""
    return any(text.startswith(each.name.lower()) for each in content[SPELLS])


def _attack(kind: SpecialKind, text: str, attacks: Iterable[str]) -> dict[str, Any] | None:
    found: dict[str, Any] = {}
    if kind.name == "poison" and "damage again" in text:
        found["name"] = "weak poison"
    if kind.name == "energy drain" and (levels := re.search(r"\b([1-9]|two)\b(?![-d])", text)):
        found["amount"] = _NUMBERS.get(levels[1], levels[1])
    if "once a turn" in text:
        found["recharge"], text = _ROUNDS_A_TURN, text.replace("once a turn", "")
    rest = _PER_DICE.sub("", text)
    for key, pattern in _FIGURES.items():
        if match := re.search(pattern, rest):
            found[key], rest = _NUMBERS.get(match[1], match[1]), rest.replace(match[0], " ", 1)
            if key == "rounds" and match[2].startswith("turn"):
                found[key] = _in_rounds(found[key])
    if "half" in rest and "damage" in found and kind.name == "poison":
        found["half"] = True
    if kind.name in ("breath weapon", "energy", "missiles"):
        found["type"] = next(_tags(rest, _ENERGIES), None)
    for name in ("gaze", "breath", *attacks):
        if re.search(rf"\b{re.escape(name.lower())}", text) and name not in kind.name:
            return found | {"with": name}
    return found


def _in_rounds(turns: str) -> str:
    try:
        return str(round(Dice.parse(turns).mean * _ROUNDS_A_TURN))
    except InputError:
        return turns


def _defense(kind: SpecialKind, text: str) -> dict[str, Any] | None:
    if kind.regenerates:
        if _SLOWLY.search(text):
            return None
        points = re.search(r"(?<!after )\b[0-9]{1,3}", text)
        after = re.search(r"after ([0-9]{1,2}) rounds?", text)
        return {"amount": points and points[0], "rounds": after and after[1]}
    against = tags_in(NEEDS_MAGIC.sub("", text))
    is_only_weapons = kind.name == "immunity" and NEEDS_MAGIC.search(text) and not against
    if kind.name == "magic to hit" or is_only_weapons:
        plus = re.search(r"\+([1-9])", text)
        silver = ["silver"] if "silver" in text else []
        return {"name": "magic to hit", "amount": plus and plus[1], "unless": silver}
    if not kind.protections:
        return {}
    return {"against": against} if against else None


def tags_in(text: str) -> list[str]:
    """What a defense is against: `sleep` and `charm` in `immune to sleep and charm spells`."""
    text = re.sub(r"\b(?:mind|mental)\b", " ".join(_MIND), text.lower())
    tags = list(dict.fromkeys(_tags(text, _AGAINST)))
    return [each for each in tags if each != "spell"] or tags


def _tags(text: str, words: dict[str, str]) -> Iterator[str]:
    return (words[each] for each in re.findall(rf"\b({'|'.join(words)})", text))


def name_of(special: SpecialRecipe) -> str:
    """Energy that comes with a hit is called by its type."""
    is_typed = special.name == "energy" and special.type in ("fire", "cold", "acid", "lightning")
    return f"{special.type} damage" if is_typed else special.name


def written(special: SpecialRecipe) -> str:
    """The phrase that `read_special` reads back."""
    if special.name == "magic to hit":
        silver = "silver or " if "silver" in special.unless else ""
        return f"{silver}+{special.amount or 1} weapon to hit"
    if special.against:
        lead = {"immunity": "immune to", "resistance": "half damage from"}.get(special.name)
        against = special.against
        if against[: len(_MIND)] == _MIND:
            against = ("mind-affecting spells", *against[len(_MIND) :])
        return f"{lead or f'{special.name} to'} {listed(against)}"
    name, is_regeneration = name_of(special), special.name == "regeneration"
    details = (
        special.with_,
        special.class_ and f"class {special.class_}",
        special.damage and f"{special.damage}{' damage' if name == special.name else ''}",
        name == special.name and special.type,
        special.half and "save for half",
        special.save_bonus and f"save at {signed(special.save_bonus)}",
        special.rounds and f"{'after ' if is_regeneration else ''}{special.rounds} rounds",
        special.range and f"{special.range} feet",
        special.area,
        special.chance and f"{special.chance}%",
        special.uses and f"{special.uses}/day",
        special.recharge and f"every {special.recharge} rounds",
    )
    name = f"{name} {special.amount}" if special.amount else name
    return f"{name} ({'; '.join(map(str, filter(None, details)))})" if any(details) else name
