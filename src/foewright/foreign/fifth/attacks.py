"""A 5e creature's attack rolls, and the routines that its Multiattack makes of them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from foewright.core.conversion.meanings import ENERGIES, PHYSICAL
from foewright.core.conversion.profile import ProfileAttack
from foewright.core.dice import Dice
from foewright.foreign.fifth.blocks import FifthEntry
from foewright.foreign.vocabulary import COUNTS, singular, tags_in

#: `13 (2d8 + 4) slashing damage`, `2d8 + 4 slashing damage` or `1 slashing damage`.
_DICE = r"[0-9]{1,3}d[0-9]{1,3}(?: ?[-+] ?[0-9]{1,3}(?:d[0-9]{1,3})?){0,3}"
DAMAGE = re.compile(
    rf"\b(?:[0-9]{{1,4}} ?\( ?(?P<dice>{_DICE}) ?\)|(?P<bare>{_DICE}|[0-9]{{1,4}}))"
    r" (?:(?P<type>[a-z]{3,12})(?:,? (?:or )?[a-z]{3,12}){0,4}? )??damage",
    re.IGNORECASE,
)
_ROLL = re.compile(
    r"(?P<kind>Melee or Ranged|Melee|Ranged)(?: Weapon| Spell)? Attack(?: Roll)?[:.]? ?"
    r"(?P<bonus>[-+] ?[0-9]{1,2})",
    re.IGNORECASE,
)
_HIT = re.compile(r"\bHit[:.] ?(?![Rr]each)")
_REACH = re.compile(r"reach ([0-9]{1,3})", re.IGNORECASE)
_RANGE = re.compile(r"ranged? ([0-9]{1,4})", re.IGNORECASE)
_COUNT = re.compile(rf"\b({'|'.join(COUNTS)}|[1-9])\b")
#: Where the first choice of a Multiattack ends.
_OTHER_CHOICE = re.compile(rf"\. (?!if that)|,? or (?:it )?(?:makes|uses|{'|'.join(COUNTS)})\b")
_BEFORE_NAME = re.compile(
    r" (?:(?:melee |ranged )?attacks? )?(?:(?:with|to) )?(?:(?:its|his|her|their|an?) )?"
)
_HEADS = re.compile(rf"\bhas ({'|'.join(COUNTS)}) heads")
#: The range of a ranged attack that states none, in feet.
_USUAL_RANGE = 60


class FifthAttack(NamedTuple):
    """An attack roll as printed. `rider` is the text that follows its damage."""

    entry: FifthEntry
    bonus: int
    damage: Dice | None
    type: str
    reach: int
    range: int | None
    rider: str
    #: The range of a melee weapon that may be thrown.
    thrown: int | None = None

    @property
    def name(self) -> str:
        return singular(self.entry.name)

    @property
    def mean(self) -> float:
        return self.damage.mean if self.damage else 0


def dice_of(damage: re.Match[str]) -> Dice:
    return Dice.parse(damage["dice"] or damage["bare"])


def attack_of(entry: FifthEntry) -> FifthAttack | None:
    if not (roll := _ROLL.search(entry.text)):
        return None
    hit = _HIT.search(entry.text, roll.end())
    outcome = entry.text[hit.end() if hit else roll.end() :]
    damage = DAMAGE.match(outcome) if hit else DAMAGE.search(outcome)
    reach, far = _REACH.search(entry.text), _RANGE.search(entry.text)
    distance = int(far[1]) if far else _USUAL_RANGE
    types = tags_in(damage["type"] or "") if damage else ()
    return FifthAttack(
        entry,
        bonus=int(roll["bonus"].replace(" ", "")),
        damage=dice_of(damage) if damage else None,
        type=next((each for each in types if each in PHYSICAL + ENERGIES), ""),
        reach=max(5, int(reach[1])) if reach else 5,
        range=distance if roll["kind"].lower() == "ranged" else None,
        rider=outcome[damage.end() if damage else 0 :].lstrip(" ,."),
        thrown=distance if " or " in roll["kind"].lower() else None,
    )


def routines(
    attacks: Sequence[FifthAttack], multiattack: str, traits: str
) -> tuple[ProfileAttack, ...]:
    """Multiattack's first choice is routine 1, and each attack outside it is a routine alone."""
    by_name = {each.name: _as_used(each, attacks) for each in reversed(attacks)}
    ranked = sorted(by_name.values(), key=lambda each: (each.range is not None, -each.mean))
    words = "".join(multiattack.lower().partition("make")[1:])
    choice = _OTHER_CHOICE.split(words, maxsplit=1)[0]
    together, alone = _counted(choice, by_name), _counted(words, by_name)
    number = _COUNT.search(choice) or ("heads" in choice and _HEADS.search(traits))
    if number and not together:
        named = [each for each in ranked if each.name in choice]
        fitting = [each for each in ranked if "melee" not in choice or each.range is None]
        chosen = {each.name: _number(number[1]) for each in named or fitting}
        alone |= chosen
        ranked.sort(key=lambda each: each.name not in chosen)
    groups = [together] if together else []
    groups += [{each.name: alone.get(each.name, 1)} for each in ranked if each.name not in together]
    return tuple(
        _profile_attack(by_name[name], count, routine)
        for routine, group in enumerate(groups, 1)
        for name, count in sorted(group.items(), key=lambda pair: -by_name[pair[0]].mean)
    )


def _as_used(attack: FifthAttack, attacks: Sequence[FifthAttack]) -> FifthAttack:
    """A weapon that may be thrown is, by one who has as good a weapon to keep in hand."""
    in_hand = (each.mean for each in attacks if not (each.range or each.thrown))
    if attack.thrown and max(in_hand, default=0) >= attack.mean > 0:
        return attack._replace(range=attack.thrown)
    return attack


def _counted(text: str, attacks: dict[str, FifthAttack]) -> dict[str, int]:
    """The attacks that have their own number, as in `two Claw attacks` or `one with its bite`."""
    counts: dict[str, int] = {}
    # A Tail Stinger may be called just a stinger.
    known = {name.split()[-1]: name for name in attacks if " " in name} | {n: n for n in attacks}
    parts = _COUNT.split(text)
    for number, phrase in zip(parts[1::2], parts[2::2], strict=True):
        lead = _BEFORE_NAME.match(phrase)
        words = re.findall(r"[\w'-]+", phrase[lead.end() if lead else 0 :][:80])
        names = (singular(" ".join(words[:length])) for length in (4, 3, 2, 1))
        if name := next((each for each in names if each in known), None):
            counts.setdefault(known[name], _number(number))
    return counts


def _number(word: str) -> int:
    return COUNTS.get(word) or int(word)


def _profile_attack(attack: FifthAttack, count: int, routine: int) -> ProfileAttack:
    return ProfileAttack(
        name=attack.name,
        damage=attack.damage,
        type=attack.type,
        count=count,
        routine=routine,
        reach=attack.reach,
        range=attack.range,
    )
