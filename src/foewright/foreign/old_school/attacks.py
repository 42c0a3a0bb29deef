"""Old-school attacks: `2 × claw (1d4)`, `2 claws` with `1d4 claw`, or `3` with `1-4/1-4/2-8`."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from foewright.core import limits
from foewright.core.dice import Dice
from foewright.core.reading.brackets import outside_brackets, split_items
from foewright.foreign.vocabulary import singular

_DICE = re.compile(
    r"(?<![\w+-])(?:[0-9]{0,2}d[0-9]{1,3}(?: ?[-+] ?[0-9]{1,2}(?![0-9d]))?|[0-9]{1,2}-[0-9]{1,3}"
    r"|(?<!weapon [-+])[0-9]{1,2}(?= ?(?:hp|points?|pts?)\b|$| ?[+(]))",
)
_COUNT = re.compile(r"(?:([0-9]{1,2})(?:(?:-| to |d)[0-9]{1,2})? ?(?:[×x](?![a-z]{2})|(?= |$)))? ?")
_TIMES = re.compile(r"[×x] ?([0-9]{1,2})\b")
_OR = re.compile(r",? or (?=[0-9\[])|(?<=\0),? or |; ")
_ANY_OR = re.compile(r",? or |; ")
_AND = re.compile(r", ?(?:and )?| and | ?[/+] ?(?=[0-9])|(?<=\0) ?[/+&]? ?(?=[0-9a-z])")
_DAMAGE_BREAK = re.compile(r" ?[,/] ?| and ")
_BY_WEAPON = re.compile(r"\b(?:or )?(?:by|as|per) weapon(?: type)?(?: ?[-+] ?[0-9])?")
#: Labyrinth Lord's `3 (2 claws, bite)`, and the `, poison` after its damage.
_COUNTED = re.compile(r"([0-9]{1,2}) \(([a-z0-9 ,/]+)\)")
_LAST_EFFECT = re.compile(r"(?<=[0-9]), (?=[a-z ]+$)")
_UNITS = re.compile(r"\b(?:hp|points?|each)\b")


class OldSchoolAttack(NamedTuple):
    """An attack as printed. `effect` is what stands beside its dice, such as `poison`."""

    count: int  # type: ignore[assignment]
    name: str
    damage: Dice | None
    effect: str
    routine: int


def attacks_of(attacks: str, damage: str) -> list[OldSchoolAttack]:
    """The attacks of all its routines. `damage` is empty unless it has a label of its own."""
    attacks, damage = attacks.lower().removeprefix("att "), damage.lower()
    if attacks in ("none", "nil", "0", "-", "—") or not (attacks or damage):
        return []
    if damage and (counted := _COUNTED.fullmatch(attacks)):
        attacks = _spelled_out(int(counted[1]), counted[2])
        damage = _LAST_EFFECT.sub(" + ", damage)
    choices = split_items(attacks or "1", _ANY_OR if damage else _OR)
    listed = [
        _attack(item, routine)
        for routine, choice in enumerate(choices, 1)
        for item in _items(choice)
    ]
    if not damage:
        return listed
    if not any(each.name for each in listed):
        return list(_unnamed(listed[0].count if listed else 1, damage))
    return list(_with_damage(listed, damage))


def _spelled_out(count: int, names: str) -> str:
    """3 and `claw/claw/bite` give `2 claw, 1 bite`. Names that do not add up to it are dropped."""
    blows: Counter[str] = Counter()
    for each in (_attack(item.strip(), 1) for item in re.split("[,/]", names)):
        blows[each.name] += each.count
    if len(blows) == 1:
        blows = Counter(dict.fromkeys(blows, count))
    if blows.total() != count:
        return str(count)
    return ", ".join(f"{number} {name}" for name, number in blows.items())


def _items(choice: str) -> list[str]:
    if choice.startswith("[") and choice.endswith("]"):
        choice = choice[1:-1]
    return split_items(choice, _AND)


def _attack(item: str, routine: int) -> OldSchoolAttack:
    count = _COUNT.match(item)
    assert count  # the pattern matches the empty text
    name, bracket, detail = item[count.end() :].partition("(")
    if not bracket and (dice := _DICE.search(item)) and "d" in dice[0]:
        name, detail = item[: dice.start()].removeprefix(count[0]), item[dice.start() :]
    damage, effect = _damage(detail.rstrip(") "))
    times = _TIMES.search(name)
    number = int(times[1] if times else count[1] or 1)
    name = _TIMES.sub("", name).strip(" .")
    return OldSchoolAttack(min(max(number, 1), limits.ATTACKS), name, damage, effect, routine)


def _damage(text: str) -> tuple[Dice | None, str]:
    """`1d4 + poison` gives the dice and `poison`."""
    dice = _DICE.search(text)
    rest = text[: dice.start()] + text[dice.end() :] if dice else text
    words = " ".join(re.sub(r"[+()]", " ", _UNITS.sub("", _BY_WEAPON.sub("", rest))).split())
    words = re.sub(r"^(?:plus|and|or)\b ?| or$", "", words.strip(" ,;."))
    return Dice.parse(dice[0]) if dice else None, words


def _unnamed(count: int, damage: str) -> Iterator[OldSchoolAttack]:
    """Attacks that are only counted. Equal dice in a row are one kind of attack."""
    for routine, choice in enumerate(split_items(damage, re.compile(r" or (?=[0-9])")), 1):
        items = split_items(choice, _DAMAGE_BREAK)
        attacks: list[OldSchoolAttack] = []
        for item in items:
            times = _TIMES.search(item)
            dice, effect = _damage(_TIMES.sub("", item).strip())
            number = max(1, int(times[1])) if times else 1
            if len(items) == 1 and routine == 1 and not times:
                number = count
            if attacks and (attacks[-1].damage, attacks[-1].effect) == (dice, effect):
                number += attacks.pop().count
            attacks.append(OldSchoolAttack(min(number, limits.ATTACKS), "", dice, effect, routine))
        yield from attacks


def _with_damage(attacks: list[OldSchoolAttack], damage: str) -> Iterator[OldSchoolAttack]:
    """Give each attack the damage that names it, or else the one in the same place."""
    items = split_items(_BY_WEAPON.sub("", damage), re.compile(rf"{_DAMAGE_BREAK.pattern}| or |; "))
    if not items:
        yield from attacks
        return
    one_for_each_blow = len(items) == sum(each.count for each in attacks)
    place = 0
    for attack in attacks:
        word = re.compile(rf"\b{re.escape(singular(attack.name))}(?:e?s)?\b")
        named = (each for each in items if attack.name and word.search(outside_brackets(each)))
        item = next(named, items[min(place, len(items) - 1)])
        dice, effect = _damage(word.sub("", item).strip())
        if place >= len(items) and not word.search(item) and len(items) > 1:
            dice, effect = None, ""
        yield attack._replace(damage=attack.damage or dice, effect=attack.effect or effect)
        place += attack.count if one_for_each_blow else 1
