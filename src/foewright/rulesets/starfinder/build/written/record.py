"""What the clauses of an ability say, and the functions that record each kind of clause."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from foewright.core.combat.protections import Protection
from foewright.core.dice import Dice
from foewright.rulesets.starfinder.build.written.vocabulary import (
    CONDITIONS,
    COUNTS,
    SAVES,
    THREAT,
    THREATS,
    TYPES,
    VICTIM,
)
from foewright.rulesets.starfinder.catalogues.conditions import score_damage

#: An action has only one of each of these.
_ONE = {"save", "area", "radius", "within", "trigger", "casts", "maneuver"}
#: What a creature `can't be`, with the tag that it is then immune to.
FATES = {
    **{name: name for name in ("grappled", "pinned", "swallowed", "flanked", "disarmed")},
    **{name: name for name in ("bull rushed", "repositioned")},
    "tripped": "prone",
}
_TAGS = ("mind-affecting", "fear", "poison", "disease", "pain", "force", "visual", "death")
#: It has one group for each condition, in their order.
_ANY_CONDITION = re.compile("|".join(rf"\b({n}|{others})\b" for n, others in CONDITIONS.items()))
_ROUNDS_IN = {"round": 1, "minute": 10, "hour": 600}


@dataclass
class Facts:
    """What the clauses say. `values` has what an ability has one of, such as its `timing`."""

    values: dict[str, Any] = field(default_factory=dict)
    #: Each is the fields of one `Effect`.
    outcomes: list[dict[str, Any]] = field(default_factory=list)
    protections: list[dict[str, Any]] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    #: The amounts of `catalogues.abilities.FIGHT_RULES`, by name.
    rules: dict[str, int] = field(default_factory=dict)
    #: Whether it has a rule for a setting that a fight lacks, such as zero gravity.
    elsewhere: bool = False
    #: Where the sentence starts in its paragraph.
    offset: int = 0

    def __bool__(self) -> bool:
        return bool(self.values or self.outcomes or self.protections or self.tags or self.rules)

    def say(self, **values: Any) -> None:
        """The first value stands. Two saves or two areas are more than one action can have."""
        values = {name: value for name, value in values.items() if value is not None}
        if any(
            self.values.get(name, values[name]) != values[name] for name in values.keys() & _ONE
        ):
            values["conflict"] = True
        self.values = values | self.values

    def absorb(self, other: "Facts") -> None:
        self.say(**other.values)
        self.outcomes += other.outcomes
        self.protections += other.protections
        self.tags += other.tags
        self.rules |= other.rules


Taker = Callable[[Facts, re.Match[str]], None]


def _number(words: str | None) -> int | None:
    return None if words is None else COUNTS.get(words) or int(words)


def _rounds(match: re.Match[str]) -> Dice | None:
    found = match.groupdict()
    if found.get("turn") or found.get("inside"):
        return Dice(bonus=1)
    if not found.get("time"):
        return None
    dice = Dice(bonus=1) if found["time"] in ("one", "a", "an") else Dice.parse(found["time"])
    each = _ROUNDS_IN[found["unit"]]
    return dice if each == 1 else Dice(bonus=round(dice.mean * each))


def said(**fixed: Any) -> Taker:
    """Record these values, and each named group of the match, as a number if it is one."""

    def take(facts: Facts, match: re.Match[str]) -> None:
        found = {name: words for name, words in match.groupdict().items() if words}
        numbers = {n: _number(w) for n, w in found.items() if w.isdecimal() or w in COUNTS}
        facts.say(**(found | numbers | fixed))

    return take


def recharge(facts: Facts, match: re.Match[str]) -> None:
    facts.say(recharge=_rounds(match) or Dice(bonus=_ROUNDS_IN[match["unit"]]))


def duration(facts: Facts, match: re.Match[str]) -> None:
    """How long its conditions last, where that is not said beside them."""
    facts.say(rounds=_rounds(match))


def save(facts: Facts, match: re.Match[str]) -> None:
    found = match.groupdict()
    facts.say(
        save=SAVES[found["save"][0]] if found.get("save") else None,
        dc=_number(found.get("dc") or found.get("later_dc")),
    )


def must(facts: Facts, match: re.Match[str]) -> None:
    facts.say(must=facts.offset + match.start())


def damage(facts: Facts, match: re.Match[str]) -> None:
    words = re.findall(r"\w+", match["types"] or "")
    types = [TYPES[each] for each in words if each in TYPES]
    if match.groupdict().get("plus_cr"):
        facts.say(plus_cr=True)
    kinds = {"tags": tuple(types[:1]), "half_as": tuple(types[1:2])}
    facts.outcomes.append(
        {"damage": Dice.parse(match["dice"]), **kinds, "at": facts.offset + match.start()}
    )


def _conditions_in(words: str) -> list[str]:
    found = {match.lastindex for match in _ANY_CONDITION.finditer(words)}
    return [name for group, name in enumerate(CONDITIONS, 1) if group in found]


def conditions(facts: Facts, match: re.Match[str]) -> None:
    for name in _conditions_in(match[0]):
        ongoing = match["ongoing"] if name in ("bleeding", "burning") else None
        outcome = {"condition": name, "rounds": _rounds(match)}
        facts.outcomes.append(outcome | {"ongoing": Dice.parse(ongoing) if ongoing else None})


def shortened(facts: Facts, match: re.Match[str]) -> None:
    """What a successful save leaves of a condition."""
    for name in _conditions_in(match["condition"] or match["instead"]):
        facts.outcomes.append({"condition": name, "rounds": _rounds(match), "when": "saved"})


def maneuver(facts: Facts, match: re.Match[str]) -> None:
    found = match.groupdict()
    facts.say(maneuver=match["maneuver"], maneuver_bonus=int(found.get("amount") or 0))


def modifier(facts: Facts, match: re.Match[str]) -> None:
    amount, what = int(match["amount"]), match["what"]
    words = {"attack": "attack", "damage": "damage", "saves": "saves", "ac": r"\b[ek]?ac\b|armor"}
    if "melee attack" in what:
        words["melee_attack"] = words.pop("attack")
    numbers: dict[str, Any] = {n: amount for n, each in words.items() if re.search(each, what)}
    if match["threats"]:
        against = Protection(against=_threats(match["threats"]), save=amount)
        numbers["protections"] = (against,)
    if numbers:
        facts.outcomes.append({"modifiers": numbers, "rounds": _rounds(match)})


def armor(facts: Facts, match: re.Match[str]) -> None:
    amount = int(match["amount"])
    numbers = {"ac": max(1, amount // 2) if match["one_foe"] else amount}
    facts.outcomes.append({"modifiers": numbers, "rounds": _rounds(match)})
    if not re.search(rf"\b(?:{VICTIM}|ally)'s", match[0]):
        facts.say(own=True)


def teleport(facts: Facts, match: re.Match[str]) -> None:
    """House ruling: as with dimension door, a short teleport is used to escape a hold."""
    facts.outcomes.append({"remove": ("grappled", "pinned", "entangled", "swallowed")})
    facts.say(own=True)


def outcome(name: str, sign: int = 0) -> Taker:
    def take(facts: Facts, match: re.Match[str]) -> None:
        value = sign * int(match["amount"]) if sign else Dice.parse(match["amount"])
        facts.outcomes.append({name: value})

    return take


def _threats(listing: str) -> tuple[str, ...]:
    """`mind-affecting spells and abilities` are not all spells."""
    words = re.findall(rf"\b(?:{THREAT})\b", listing.replace(" spells and abilities", ""))
    return tuple(dict.fromkeys(tag for each in words for tag in THREATS[each]))


def reduction(facts: Facts, match: re.Match[str]) -> None:
    """DR that lasts for a time."""
    ways = tuple(re.findall(r"[a-z]+(?: iron)?", match["bypass"].replace(" or ", ",")))
    protection = Protection(against=("kinetic",), unless=ways, less=int(match["amount"]))
    facts.outcomes.append({"modifiers": {"protections": (protection,)}, "rounds": _rounds(match)})


def protection(name: str = "", **fixed: int) -> Taker:
    def take(facts: Facts, match: re.Match[str]) -> None:
        amounts = {name: int(match[name])} if name else fixed
        facts.protections.append({"against": _threats(match["threats"]), **amounts})

    return take


def never(facts: Facts, match: re.Match[str]) -> None:
    against = [tag for words, tag in FATES.items() if words in match["fates"]]
    facts.protections.append({"against": (*against, *_conditions_in(match["fates"]))})


def lasting(**modifiers: Any) -> Taker:
    def take(facts: Facts, match: re.Match[str]) -> None:
        facts.outcomes.append({"modifiers": modifiers, "rounds": _rounds(match)})

    return take


def unseen(name: str) -> Taker:
    def take(facts: Facts, match: re.Match[str]) -> None:
        facts.outcomes.append({"condition": name, "rounds": _rounds(match)})
        facts.say(own=True)

    return take


def ability_damage(facts: Facts, match: re.Match[str]) -> None:
    effect = score_damage(Dice.parse(match["amount"]), match["score"], match["kind"])
    parts = ("condition", "special", "amount", "tags")
    facts.outcomes.append({name: getattr(effect, name) for name in parts})


def negative_levels(facts: Facts, match: re.Match[str]) -> None:
    levels = 1 if match["amount"] == "a" else _number(match["amount"])
    facts.outcomes.append(
        {"special": "negative levels", "amount": levels, "worth": 10, "tags": ("negative level",)}
    )


def fixed(**fields: Any) -> Taker:
    """Record an outcome that is the same however it is worded."""

    def take(facts: Facts, match: re.Match[str]) -> None:
        facts.outcomes.append(dict(fields))

    return take


def rule(name: str, usual: int = 1, share: int = 1) -> Taker:
    def take(facts: Facts, match: re.Match[str]) -> None:
        facts.rules[name] = (_number(match.groupdict().get("amount")) or usual) // share

    return take


def penalty(name: str, usual: int) -> Taker:
    """A penalty that takes the place of the usual one, as a rule whose amount is the gain."""

    def take(facts: Facts, match: re.Match[str]) -> None:
        if gain := usual - int(match["amount"]):
            facts.rules[name] = gain

    return take


def worsening(facts: Facts, match: re.Match[str]) -> None:
    facts.say(worsens=(_conditions_in(match["first"])[0], _conditions_in(match["next"])[0]))


def rerolls(facts: Facts, match: re.Match[str]) -> None:
    kind = SAVES[match["save"][0]] if match["save"] else "save"
    rule(f"{kind} rerolls")(facts, match)
    if match["bonus"]:
        facts.rules["reroll bonus"] = int(match["bonus"])


def elsewhere(facts: Facts, match: re.Match[str]) -> None:
    facts.elsewhere = True


def descriptors(facts: Facts, match: re.Match[str]) -> None:
    words = re.findall(r"[\w-]+", match[0].replace("mindaffecting", "mind-affecting"))
    facts.tags += [each for each in words if each in _TAGS]


def nothing(facts: Facts, match: re.Match[str]) -> None:
    """For words that change nothing in a fight against a party of characters."""
