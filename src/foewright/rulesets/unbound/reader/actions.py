"""Reads the sentences of attacks, actions and traits."""

from collections.abc import Sequence
from typing import NamedTuple

from foewright.core.dice import Dice
from foewright.core.shapes import Json
from foewright.core.words import normalize, slug
from foewright.rulesets.unbound.catalogues import Trait
from foewright.rulesets.unbound.creature import average
from foewright.rulesets.unbound.reader.labels import ATTACK, COST, pattern
from foewright.rulesets.unbound.tables import Attribute

_DICE = r"[1-9][0-9]{0,3}d[1-9][0-9]{0,3}(?:k[hl][0-9]{1,4})?(?:x[0-9]{1,4})?"
_SUM = rf"-?{_DICE}(?:~[+-]~{_DICE}){{0,5}}(?:~[+-]~[0-9]{{1,9}})?"
_SHORT_RANGE = 30
_COST_IN_NAME = pattern(rf"~\({COST}\)$")
_COST = pattern(rf"{COST}[:.,]?~")
_ATTACK = pattern(
    rf"{ATTACK}(?: \((?P<cost>[0-9]{{1,4}}) ap(?:, (?P<frenzy>[0-9]{{1,4}}) in a frenzy)?\))?:?~"
    r"(?P<bonus>[+-]?[0-9]{1,6}) to hit"
    r"(?:,? (?P<measure>reach|range) (?P<feet>[0-9]{1,5})(?:/(?P<far>[0-9]{1,5}))?"
    r"~(?:ft\b\.?|feet))?"
    r"(?:,? one (?:target|creature)(?=\.))?[.,]?~"
)
_DAMAGE = pattern(
    rf"hit:~(?:(?P<average>[0-9]{{1,9}})~\((?P<dice>{_SUM})\)|(?P<plain>{_SUM}|-?[0-9]{{1,9}}))"
    r" (?:(?P<type>[^.0-9]{1,40}?) )?damage\b[.,]?~"
)
_HIT = pattern(r"\bhit:~")
_RESISTED = pattern(r"resisted by a target (-?[0-9]{1,6}) (?:([^.]{1,80}) )?defense roll\.$")
_PARAMETERS = {
    "target": pattern(r"\btarget (-?[0-9]{1,3})\b"),
    "damage": pattern(rf"\b({_SUM})"),
    "type": pattern(r"[0-9)] ([a-z]{1,20}) damage"),
    "duration": pattern(r"\b((?:[0-9]{1,6}|an?|one) (?:round|minute|hour|day)s?)\b"),
}


class PrintedAction(NamedTuple):
    """An attack or action: its recipe `fields`, and its printed `numbers`, such as `cost`."""

    fields: Json
    numbers: dict[str, int]
    remarks: tuple[str, ...] = ()


def read_action(name: str, text: str) -> PrintedAction:
    name, cost, text = _split_cost(name, text)
    return _with_effect(PrintedAction({"name": name, "cost": cost}, {}), text)


def read_attack(name: str, text: str) -> PrintedAction | None:
    name, cost, text = _split_cost(name, text)
    if not (attack := _ATTACK.match(text)):
        return None
    cost = int(attack["cost"]) if attack["cost"] else cost
    fields: Json = {"name": name.lower(), "damage": "0"}
    numbers = {"attack": int(attack["bonus"])} | ({} if cost is None else {"cost": cost})
    if attack["frenzy"]:
        numbers["cost_frenzied"] = int(attack["frenzy"])
    if attack["measure"]:
        fields[attack["measure"].lower()] = int(attack["feet"])
    remarks = []
    if attack[1].lower() == "ranged" and "range" not in fields:
        fields["range"] = _SHORT_RANGE
        remarks.append(f"{name} is ranged but prints no range; took {_SHORT_RANGE} ft.")
    if "spell" in attack[0].lower():
        remarks.append(f"{name} is a spell attack, and is shown as a weapon attack")
    far = f"Long range {attack['far']} ft." if attack["far"] else ""
    before, hit, after = _split_at_hit(text[attack.end() :])
    if damage := _DAMAGE.match(hit + after):
        dice = Dice.parse(damage["dice"] or damage["plain"])
        fields |= {
            "damage": str(Dice(dice.pools, 0 if dice.pools else dice.bonus or 1)),
            "type": damage["type"],
        }
        numbers["damage"] = dice.bonus
        if damage["average"] and int(damage["average"]) != average(dice):
            remarks.append(
                f"{name} prints {damage['average']} as the average of {dice}; kept the dice"
            )
        after = (hit + after)[damage.end() :]
    elif _PARAMETERS["damage"].search(after):
        remarks.append(f"the damage of {name} could not be read, and is kept as text")
    return _with_effect(
        PrintedAction(fields, numbers, tuple(remarks)), " ".join(filter(None, (after, before, far)))
    )


def _split_at_hit(text: str) -> tuple[str, str, str]:
    hit = _HIT.search(text)
    return (text[: hit.start()].strip(), hit[0], text[hit.end() :]) if hit else (text, "", "")


def _split_cost(name: str, text: str) -> tuple[str, int | None, str]:
    """`Bite (3 AP).` or `Bite. 3 Action Points:`, as a name, a cost and the rest."""
    if cost := _COST_IN_NAME.search(name):
        return name[: cost.start()], int(cost[1]), text
    if cost := _COST.match(text):
        return name, int(cost[1]), text[cost.end() :]
    return name, None, text


def _with_effect(entry: PrintedAction, text: str) -> PrintedAction:
    if resisted := _RESISTED.search(text):
        text = text[: resisted.start()]
        entry.fields.update(defense=resisted[2], target_attribute=None if resisted[2] else "str")
        entry.numbers["target"] = int(resisted[1])
    entry.fields["text"] = text.strip()
    return entry


def trait_arguments(trait: Trait, text: str, attacks: Sequence[str]) -> Json:
    """The values of a known trait's parameters, taken from its pasted wording."""
    words, given = normalize(text), {}
    for parameter in trait.parameters:
        name = slug(parameter.name)
        if name in _PARAMETERS:
            found = [match[1] for match in _PARAMETERS[name].finditer(text)]
        elif name == "attack":
            found = [each for each in attacks if normalize(each) in words]
        else:
            labels = {
                c: Attribute(c).label if c in tuple(Attribute) else c for c in parameter.choices
            }
            found = [choice for choice, label in labels.items() if normalize(label) in words]
        if found:
            given[name] = found[0]
    return given
