"""Attacks typed as they are printed: `claw +14 (1d6+10 S plus grab) or spit +11 (1d8+5 A)`."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from foewright.core.reading.brackets import split_items
from foewright.core.words import normalize
from foewright.rulesets.starfinder.catalogues.equipment import (
    NATURAL_ATTACKS,
    WEAPONS,
    weapons_called,
    weapons_like,
)
from foewright.rulesets.starfinder.notation import PRINTED_ATTACK, listed_items, plain_text
from foewright.rulesets.starfinder.notation.entries import Entries
from foewright.rulesets.starfinder.tables.terms import stat_key

_OR = re.compile(r" or (?!(?:[BPSACEF]|So)\b)")
_BONUS = re.compile(r"[-+]?[0-9]{1,3}")
_PLAIN = re.compile(r"(?: plus (?P<plus>[^;,\[\]]+))?(?:; critical (?P<critical>[^;\[\]]+))?")


def read(entries: Entries, name: str, value: Any) -> None:
    routine = name == "multiattack"
    choices = []
    for item in listed_items(value):
        for choice in _choices(entries, item, routine):
            if name in ("melee", "ranged") and isinstance(choice, str | Mapping):
                choice = {"kind": name, **_spelled_out(choice)}
            choices.append(choice)
    if name in ("melee", "ranged"):
        entries.replace(None)
        entries.add("attacks", choices)
    else:
        entries.replace(choices)


def _spelled_out(choice: str | Mapping[Any, Any]) -> Mapping[Any, Any]:
    if isinstance(choice, str):
        return dict(zip(("name", "plus"), choice.split(" plus ", 1), strict=False))
    return choice


def _choices(entries: Entries, item: Any, routine: bool) -> Iterator[Any]:
    if isinstance(item, Mapping):
        bonus = plain_text(item.get("bonus"))
        rolled = normalize(bonus) != "none" or "bonus" not in item
        key = _bonus_key(entries, str(item.get("name")), routine) if rolled else ""
        if _BONUS.fullmatch(bonus):
            entries.add("set", {key: int(bonus)})
            item = {name: value for name, value in item.items() if name != "bonus"}
        yield item
    elif isinstance(item, str):
        for position, phrase in enumerate(split_items(plain_text(item), _OR)):
            choice = _printed(entries, phrase, routine) if PRINTED_ATTACK.search(phrase) else None
            if choice is None:
                _bonus_key(entries, phrase.partition(" plus ")[0], routine)
            if routine and position:
                yield {**_spelled_out(choice or phrase), "instead": True}
            else:
                yield choice or (phrase if " or " in item else item)
    else:
        yield item


def _bonus_key(entries: Entries, name: str, routine: bool) -> str:
    name = re.sub(r"^[1-9][0-9]? ", "", name)
    if routine:
        name = _single_name(entries, name)
    return entries.numbered(f"{stat_key(name)}_{'multiattack' if routine else 'attack'}")


def _single_name(entries: Entries, name: str) -> str:
    """`claws` in a multiattack are the single attack `claw`, if there is one."""
    singulars = (name.removesuffix("es"), name.removesuffix("s"), name.replace("hooves", "hoof"))
    return next((each for each in singulars if entries.knows(f"{stat_key(each)}_attack")), name)


def _printed(entries: Entries, phrase: str, routine: bool) -> dict[str, Any] | None:
    from foewright.rulesets.starfinder.reader.attacks import attacks
    from foewright.rulesets.starfinder.reader.fit.forms import first_dc, with_dc_placeholder

    found, unread = attacks(phrase)
    if unread or len(found) != 1:
        return None
    (attack,) = found
    name = _single_name(entries, attack.name) if routine else attack.name
    choice: dict[str, Any] = {"name": name, "count": attack.times, **_weapon(entries, name)}
    if attack.bonus is None:
        natural = entries.content[NATURAL_ATTACKS].get(name)
        # `bite (2d6+4 P)` leaves the bonus to the rules; only a swarm's attack has none.
        choice |= {} if natural or attack.damage else {"bonus": "none"}
        _bonus_key(entries, name, routine)
    else:
        key = _bonus_key(entries, name, routine)
        entries.add("set", {key: attack.bonus})
        entries.add("remarks", {key: attack.remark} if attack.remark else {})
        if routine:
            entries.put("further_penalty", 0)
    effect, damage = attack.effect, attack.damage
    if damage:
        choice |= {"damage": str(damage.dice), "type": damage.types or None}
        choice |= {"either": damage.either}
        if not damage.span[0] and (plain := _PLAIN.fullmatch(effect, damage.span[1])):
            usual = "none" if "weapon" in choice and choice["weapon"] != "none" else None
            return choice | {"plus": plain["plus"], "critical": plain["critical"] or usual}
        effect = effect[: damage.span[0]] + "{damage}" + effect[damage.span[1] :]
    if (dc := first_dc(effect)) is not None:
        stem = stat_key(name) + ("_multiattack" if routine else "")
        entries.add("set", {entries.numbered(f"{stem}_dc"): dc})
    riders = {part: _part(part, effect) for part in ("plus", "critical")}
    return choice | riders | {"effect": with_dc_placeholder(effect, dc)}


def _part(word: str, effect: str) -> str | None:
    match = re.search(rf"\b{word} ([^;,\[\]]+)", effect)
    return match[1].strip() if match else None


def _weapon(entries: Entries, name: str) -> dict[str, str]:
    """What a printed name says of its attack. The name is kept, since its numbers go by it."""
    content = entries.content
    if name in content[NATURAL_ATTACKS]:
        return {}
    if weapon := content[WEAPONS].get(name):
        return {"weapon": weapon.name}
    words = name.split()[-4:]
    endings = (" ".join(words[start:]) for start in range(len(words)))
    for ending in endings:
        if ending in content[NATURAL_ATTACKS]:
            break
        if like := weapons_like(ending, content) or weapons_called(ending, content):
            return {"weapon": ending} if weapons_like(name, content) else {"kind": like[0].kind}
    return {}
