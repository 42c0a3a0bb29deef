"""An sfrpg actor's items, and its modifiers as that system counts and stacks them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from foewright.core import limits
from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.reading.json_node import Node
from foewright.core.words import quoted
from foewright.rulesets.starfinder.reader.exports.formulas import evaluate
from foewright.rulesets.starfinder.tables.terms import DAMAGE_LETTERS

#: Of each of these types of bonus only the highest counts. All others add up.
_NOT_STACKING = (
    *("ability", "armor", "base", "divine", "enhancement", "insight", "luck", "morale"),
    *("racial", "resistance", "weapon-specialization"),
)
_HOLDERS = {"upgrade": "equipment", "fusion": "weapon", "weaponAccessory": "weapon"}
#: A reference under one of these is 0 if the actor lacks it, as a class that it has no levels in.
_OPTIONAL = ("classes.", "resources.", "item.")


def system_of(document: Node) -> Node:
    """Its game data, which was under `data` before Foundry 10."""
    return document["system"] or document["data"]


class OwnedItem(NamedTuple):
    id: str
    name: str
    kind: str
    system: Node

    def has(self, quality: str) -> bool:
        """A weapon property is `{value: true}`, and was once a bare `true`."""
        found = self.system["properties"][quality]
        return bool(found["value"] if isinstance(found.raw, dict) else found)


class Modifier(NamedTuple):
    """`item` is what gives it, or None if it is on the actor."""

    data: Node
    item: OwnedItem | None

    @property
    def effect(self) -> str:
        return self.data["effectType"].text

    @property
    def affects(self) -> str:
        return self.data["valueAffected"].text

    @property
    def name(self) -> str:
        return self.data["name"].text or (self.item.name if self.item else "A modifier")


class Actor:
    """`known` has the numbers worked out so far, by the paths that formulas name them by."""

    def __init__(self, document: Node) -> None:
        if len(document["items"]) > limits.ITEMS_IN_ACTOR:
            raise InputError(f"an actor is limited to {limits.ITEMS_IN_ACTOR:,} items")
        self.name, self.system = document["name"].text or "Unnamed", system_of(document)
        self.items = [
            OwnedItem(
                each["_id"].text, each["name"].text or "Unnamed", each["type"].text, system_of(each)
            )
            for each in document["items"]
        ]
        self.known: dict[str, float] = {}
        self._letters_read = 0
        self.unread: list[str] = []
        self.guesses: list[str] = []
        self._containers = {
            inner["id"].text: item
            for item in self.items
            for inner in item.system["container.contents"]
        }
        lists: list[tuple[Node, OwnedItem | None]] = [(self.system["modifiers"], None)]
        lists += (
            (item.system["modifiers"], item) for item in filter(self._is_in_force, self.items)
        )
        if sum(len(stored) for stored, _ in lists) > limits.MODIFIERS_IN_ACTOR:
            raise InputError(f"an actor is limited to {limits.MODIFIERS_IN_ACTOR:,} modifiers")
        modifiers = [Modifier(each, item) for stored, item in lists for each in stored]
        self.enabled = [each for each in modifiers if each.data["enabled"]]
        #: The others are situational: the player ticks them for one roll.
        self.constant = [m for m in self.enabled if m.data["modifierType"].text == "constant"]

    def of_kind(self, *kinds: str) -> list[OwnedItem]:
        return [each for each in self.items if each.kind in kinds]

    def container_of(self, item: OwnedItem | None) -> OwnedItem | None:
        return self._containers.get(item.id) if item and item.id else None

    def _is_in_force(self, item: OwnedItem) -> bool:
        system = item.system
        if item.kind in _HOLDERS:
            holder = self.container_of(item)
            return bool(holder and holder.kind == _HOLDERS[item.kind] and holder.system["equipped"])
        if item.kind == "feat":
            return not system["activation.type"] or bool(system["isActive"])
        if item.kind == "actorResource":
            return bool(system["enabled"])
        if item.kind in ("equipment", "shield", "weapon") or system["equippable"]:
            return bool(system["equipped"])
        return True

    def dice(self, formula: Node, what: str, item: OwnedItem | None = None) -> Dice | None:
        """What a formula comes to. One that cannot be read is noted, and gives None."""
        if not formula.text:
            return None
        self._letters_read += len(formula.text)
        if self._letters_read > limits.FORMULA_WORK:
            cause = f"an actor's formulas are limited to {limits.FORMULA_WORK:,} characters in use"
            raise InputError(cause)
        try:
            return evaluate(formula.text, lambda path: self._value(path, item))
        except InputError as error:
            self.unread.append(f"{what}: the formula {quoted(formula.text)}: {error}")
            return None

    def _value(self, path: str, item: OwnedItem | None) -> float | None:
        path = path.removeprefix("owner.")
        if path in self.known:
            return self.known[path]
        if item and path.startswith("item.properties."):
            return item.has(path.split(".")[2])
        is_items = item and path.startswith("item.")
        stored = item.system[path[5:]] if item and is_items else self.system[path]
        if stored.number is None and path.startswith(_OPTIONAL):
            return 0
        return stored.number

    def amount(self, modifier: Modifier, item: OwnedItem | None = None) -> Dice:
        return self.dice(modifier.data["modifier"], modifier.name, item) or Dice()

    def stacked(self, modifiers: Iterable[Modifier], item: OwnedItem | None = None) -> Dice:
        """The modifiers' total, for a roll with `item` if they are to an attack or its damage."""
        counted, highest = [], dict[str, Dice]()
        for modifier in modifiers:
            kind, amount = modifier.data["type"].text, self.amount(modifier, item)
            if kind not in _NOT_STACKING:
                counted.append(amount)
            elif kind not in highest or amount.mean > highest[kind].mean:
                highest[kind] = amount
        return added([*counted, *highest.values()])

    def having(self, effect: str, *affected: str) -> list[Modifier]:
        found = (each for each in self.constant if each.effect == effect)
        return [each for each in found if not affected or each.affects in affected]

    def bonus(self, effect: str, *affected: str) -> int:
        return self.stacked(self.having(effect, *affected)).bonus

    def damage_reductions(self) -> Iterator[tuple[int, str]]:
        """Each amount, and what bypasses it, as in `good and magic`."""
        for modifier in self.having("damage-reduction"):
            bypass = _affected(modifier).replace("&&", " and ").replace("||", " or ")
            bypass = " ".join(bypass.replace("coldiron", "cold iron").split()).strip("-—")
            if (amount := self.amount(modifier).bonus) > 0:
                yield amount, bypass

    def resistances(self) -> dict[str, int]:
        found: dict[str, int] = {}
        for modifier in self.having("energy-resistance"):
            energy, amount = _affected(modifier), self.amount(modifier).bonus
            if energy and amount > found.get(energy, 0):
                found[energy] = amount
        return found


def _affected(modifier: Modifier) -> str:
    if modifier.affects == "custom":
        return modifier.data["customValue"].text.lower()
    return modifier.affects


def added(amounts: Iterable[Dice]) -> Dice:
    amounts = list(amounts)
    pools = tuple(pool for each in amounts for pool in each.pools)
    return Dice(pools, sum(each.bonus for each in amounts))


def damage_types(part: Node) -> list[str]:
    return [name for name, is_on in part["types"].pairs() if is_on and name in DAMAGE_LETTERS]


def damage_parts(item: OwnedItem) -> list[Node]:
    """The primary part comes first. An old export has each as a list of formula and type."""
    stored = (
        Node({"formula": each.raw[0], "types": {str(each.raw[-1]): True}})
        if isinstance(each.raw, list) and each
        else each
        for each in item.system["damage.parts"]
    )
    parts = (each for each in stored if each["formula"].text)
    return sorted(parts, key=lambda each: not each["isPrimarySection"])
