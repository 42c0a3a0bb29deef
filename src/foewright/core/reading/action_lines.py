"""Reads an action back from the line that `core.combat.wording` prints for it.

What is read is printed again, and is taken only if the line is then the same. So an action with
a part that this does not know is left unread, and is never read wrongly.
"""

import re
from dataclasses import replace
from typing import Any

from foewright.core.combat.actions import TOUCH, Action, Effect, Target, Terms
from foewright.core.combat.conditions import Condition
from foewright.core.combat.wording import ENDINGS, TRIGGERS, action_line, with_ongoing_told
from foewright.core.content import Index
from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.reading.brackets import split_items

_LONGEST_LINE = 600
_DICE = r"[0-9]{1,3}(?:d[0-9]{1,3}(?:[+-][0-9]{1,3})?)?"
_FEET = r"([0-9]{1,4})[- ]ft\.?"
_SENTENCE_END = re.compile(r"(?<!\bft)\.(?: |$)")
_SEMICOLON = re.compile(r"; ")
_NEXT_EFFECT = re.compile(r" plus |, and (?=it |on itself)")
_NEXT_RESULT = re.compile(r",? and |, ")
_ITSELF = re.compile(r"it is |it gains |it |on itself, ")
_ATTACK = re.compile(
    r"(?:(?P<times>[2-9]) × )?(?P<name>.+?) (?P<bonus>[+-][0-9]{1,3})"
    r"(?: against (?P<against>\w+))? \((?P<results>.+)\)"
)
_SAVE = re.compile(r" \((?P<save>\w+) DC (?P<dc>[0-9]{1,3}) (?P<result>[a-z ]+)\)$")
_CONDITION = re.compile(
    rf"(?P<name>[^\[0-9]+?)(?: (?P<ongoing>{_DICE}))?(?: \[(?P<does>[^\]]+)\])?"
    rf"(?: for (?P<rounds>{_DICE}) rounds?)?(?: or (?P<until>until .+))?"
)
#: The numbers of a condition of the GM's own.
_MODIFIERS = {
    "attack": r"([+-][0-9]+) attacks",
    "damage": r"([+-][0-9]+) damage",
    "ac": r"([+-][0-9]+) AC",
    "saves": r"([+-][0-9]+) saves",
    "speed": r"([0-9]+)% speed",
    "concealed": r"([0-9]+)% of attacks on it miss",
}


def read_action(name: str, text: str, terms: Terms, known: Index[Condition]) -> Action | None:
    """`known` are the game's conditions. A sentence after the line is the action's note."""
    # A condition's summary, in square brackets, may have sentences of its own.
    line, *rest = split_items(text, _SENTENCE_END) or [""]
    if len(line) > _LONGEST_LINE:
        return None
    try:
        action = _action(name, line[:1].lower() + line[1:], terms, known)
    except InputError:
        return None
    told = replace(action, effects=tuple(map(with_ongoing_told, action.effects)))
    printed = {_plain(action_line(each, terms), known) for each in (action, told)}
    note = text[text.index(line) + len(line) :].removeprefix(".").strip() if rest else ""
    return replace(action, note=note) if _plain(line, known) in printed else None


def _plain(line: str, known: Index[Condition]) -> str:
    """In lower case, and without what a stat block adds about the game's own conditions."""
    for name in (each.name.lower() for each in known if f"{each.name.lower()} [" in line.lower()):
        line = re.sub(rf"(?i)({re.escape(name)}) \[[^\]]*\]", r"\1", line)
    return line.lower().rstrip(".")


def _action(name: str, line: str, terms: Terms, known: Index[Condition]) -> Action:
    keys: dict[str, Any] = {}
    target: dict[str, Any] = {}
    what = ""
    for part in split_items(line, _SEMICOLON):
        timing, whom = _timing(part, terms), _target(part)
        keys, target = keys | timing, target | whom
        what = what if timing or whom else part
    if _ITSELF.match(what) and not target:
        target, what = {"who": "self"}, _ITSELF.sub("", what, count=1)
    is_far = (target.get("range") or 0) > TOUCH
    effects = (_effect(each, is_far, known) for each in split_items(what, _NEXT_EFFECT))
    return Action(name=name, target=Target(**target), effects=tuple(effects), **keys)


def _timing(part: str, terms: Terms) -> dict[str, Any]:
    """What a part of the line says of when, and how often."""
    plain = {"full action": "full", "move action": "move", terms.extra: "extra"}
    triggers = {words: trigger for trigger, words in TRIGGERS.items()}
    if part in plain:
        return {"timing": plain[part]}
    if trigger := triggers.get(part.removeprefix("reaction ")):
        return {"timing": "automatic" if part in triggers else "reaction", "trigger": trigger}
    if part == "on its first turn":
        return {"timing": "automatic", "trigger": "turn start"}
    if part.startswith("as an enemy starts its turn"):
        return {"timing": "automatic", "trigger": "enemy turn"}
    if part.startswith("after moving"):
        return {"charge": True}
    if uses := re.fullmatch(r"([0-9]{1,3})/day", part):
        return {"uses": int(uses[1])}
    recharge = re.fullmatch(rf"every ({_DICE}) rounds?", part)
    return {"recharge": Dice.parse(recharge[1])} if recharge else {}


def _target(part: str) -> dict[str, Any]:
    feet = [int(each) for each in re.findall(_FEET, part)]
    count = re.search(r"up to ([0-9]{1,2}) (?:targets|adjacent)", part)
    most = {"count": int(count[1])} if count else {}
    if area := re.match(rf"{_FEET} (cone|line)\b", part):
        return {"area": area[2], "range": feet[0]} | most
    if re.match(rf"{_FEET} burst", part):
        return {"area": "burst", "radius": feet[0], "range": (*feet, None)[1]} | most
    if feet and (around := re.match(r"(all|enemies|allies) within", part)):
        who: dict[str, dict[str, Any]] = {
            "allies": {"who": "ally"},
            "enemies": {"spares_allies": True},
            "all": {},
        }
        return {"area": "around", "radius": feet[0], **who[around[1]]} | most
    if part.startswith("an ally"):
        return {"who": "ally", "range": (*feet, None)[0]}
    if feet and part.startswith(("range ", "as an enemy starts")):
        return {"range": feet[0]} | most
    return {"range": TOUCH} | most if part == "the attacker" or " adjacent foe" in part else {}


def _effect(text: str, is_far: bool, known: Index[Condition]) -> Effect:
    keys: dict[str, Any] = {"on_self": bool(_ITSELF.match(text))}
    text = _ITSELF.sub("", text, count=1) if keys["on_self"] else text
    if save := _SAVE.search(text):
        result = "half" if "half" in save["result"] else "full"
        keys |= {"save": save["save"].lower(), "dc": int(save["dc"])}
        keys |= {} if save["result"] == "negates" else {"on_save": result}
        text = text[: save.start()]
    if attack := _ATTACK.fullmatch(text):
        name, text = attack["name"], attack["results"]
        is_unnamed = name in ("melee", "ranged")
        keys["attack"] = name if is_unnamed else "ranged" if is_far else "melee"
        keys |= {"name": "" if is_unnamed else name, "times": int(attack["times"] or 1)}
        keys |= {"bonus": int(attack["bonus"]), "against": attack["against"] or ""}
    for result in split_items(text, _NEXT_RESULT):
        keys |= _result(result, known)
    return Effect(**keys)


def _result(text: str, known: Index[Condition]) -> dict[str, Any]:
    if damage := re.fullmatch(rf"({_DICE}) ([a-z]+)", text):
        tags = () if damage[2] == "damage" else (damage[2],)
        return {"damage": Dice.parse(damage[1]), "tags": tags}
    if healing := re.fullmatch(rf"heals ({_DICE})", text):
        return {"heal": Dice.parse(healing[1])}
    if push := re.fullmatch(rf"(pushed|pulled) {_FEET}", text):
        return {"push": int(push[2]) * (1 if push[1] == "pushed" else -1)}
    if not (found := _CONDITION.fullmatch(text)):
        return {}
    does = f"{found['does'] or ''} {found['until'] or ''}"
    each_turn = re.search(rf"({_DICE}) damage each turn", does)
    ongoing = found["ongoing"] or (each_turn and each_turn[1])
    if not (found["does"] or found["name"] in known):  # it may be a rule, such as `death`
        return {}
    return {
        "condition": _condition(found["name"], does, known),
        "rounds": Dice.parse(found["rounds"]) if found["rounds"] else None,
        "ongoing": Dice.parse(ongoing) if ongoing else None,
    }


def _condition(name: str, does: str, known: Index[Condition]) -> Condition:
    if name in known:
        return Condition(name=name)
    numbers = ((key, re.search(pattern, does)) for key, pattern in _MODIFIERS.items())
    keys: dict[str, Any] = {key: int(found[1]) for key, found in numbers if found}
    until = does.partition("until ")[2]
    keys["ends_on"] = tuple(ending for ending, words in ENDINGS.items() if words in until)
    return Condition(name=name, **keys)
