"""What spells, magic items and feats come to in a fight, as data."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from foewright.core.combat.actions import Action, Resource, Target
from foewright.core.combat.combatant import CONSUMABLE
from foewright.core.combat.protections import Protection
from foewright.core.content import Content
from foewright.rulesets.oed.catalogues import (
    MAGIC_ITEMS,
    POWERS,
    SPELLS,
    MagicItemEntry,
    Power,
    Spell,
)
from foewright.rulesets.oed.creature import OedCreature
from foewright.rulesets.oed.creature.equipment import OwnedMagicItem

#: House rulings: the level that an item casts at, and the charges of a wand that lists none.
ITEM_LEVEL = 6
USUAL_CHARGES = 10


@dataclass
class Magic:
    """Collects all that a creature has from its spells, items and feats."""

    content: Content
    actions: list[Action] = field(default_factory=list)
    protections: list[Protection] = field(default_factory=list)
    resources: list[Resource] = field(default_factory=list)
    unmodelled: list[str] = field(default_factory=list)
    #: Whether it has spells of its own.
    casts: bool = False

    def add_spells(self, spells: Sequence[Spell], level: int) -> None:
        """Each memorized spell is a resource, so that the tracker can count it off."""
        self.casts = bool(spells)
        for name, copies in Counter(spell.name for spell in spells).items():
            self.resources.append(Resource(name=name, most=copies))
            actions, unmodelled = _memorized(name, level, self.content)
            self.actions += actions
            self.unmodelled += unmodelled

    def add_power(self, entry: Power, level: int, uses: int = 0, is_known: bool = False) -> None:
        """A feat or an item. `is_known` says that the creature's numbers have its effect."""
        power = self._power(entry, is_known)
        self.protections += power.protections
        for action in power.actions:
            action = action.filled(entry.name, level=level)
            self.actions.append(replace(action, uses=uses) if uses else action)

    def add_item(self, item: OwnedMagicItem, level: int) -> None:
        entry = item.entry
        if entry and entry.kind not in ("wand", "scroll"):
            first = len(self.actions)
            self._add_entry(entry, max(1, item.doses) if entry.kind == "potion" else 0, level)
            if entry.kind == "potion":
                self.mark_consumable(first)
        elif not item.powers:
            self.unmodelled.append(str(item))
        is_wand = item.charges is not None or (entry is not None and entry.kind == "wand")
        charges = f"{item.name} charges"
        if is_wand:
            most = USUAL_CHARGES if item.charges is None else item.charges
            self._add_resource(charges, most)
        for name, copies in Counter(item.powers).items():
            if spell := self.content[SPELLS].get(name):
                spent = charges if is_wand else f"{item.name} of {spell.name}"
                if not is_wand:
                    self._add_resource(spent, copies)
                for action in self._cast(spell, max(ITEM_LEVEL, 2 * spell.level - 1)):
                    action = replace(action, name=f"{item.name} of {action.name}", costs={spent: 1})
                    self.actions.append(_from_wand(action) if is_wand else action)
            elif power := self.content[MAGIC_ITEMS].get(name):
                self._add_entry(power, copies, level)
            else:
                self.unmodelled.append(f"{item.name} ({name})")

    def mark_consumable(self, first: int) -> None:
        """The actions from the `first` on are potions, which no rest brings back."""
        self.actions[first:] = [
            replace(a, tags=(*a.tags, CONSUMABLE)) for a in self.actions[first:]
        ]

    def _add_resource(self, name: str, most: int) -> None:
        """Two wands of one name share their charges."""
        most += sum(each.most for each in self.resources if each.name == name)
        self.resources = [each for each in self.resources if each.name != name]
        self.resources.append(Resource(name=name, most=most, refills="never"))

    def _add_entry(self, entry: MagicItemEntry, uses: int, level: int) -> None:
        spell = self.content[SPELLS].get(entry.works_as) if entry.works_as else None
        if spell is None:
            self.add_power(entry, level, uses, is_known=bool(entry.ac or entry.saves))
            return
        for action in self._cast(spell, ITEM_LEVEL)[:1]:
            target = action.target if action.target.who == "enemy" else Target(who="self")
            self.actions.append(replace(action, name=entry.name, target=target, uses=uses or 1))

    def _power(self, entry: Power, is_known: bool = False) -> Power:
        """The entry if it has actions of its own, or else the built-in power of its name."""
        if entry.actions or entry.protections or entry.not_for_fights or is_known:
            return entry
        if (power := self.content[POWERS].get(entry.name)) is None:
            self.unmodelled.append(entry.name)
        return power or entry

    def _cast(self, spell: Spell, level: int) -> list[Action]:
        """Casting leaves no time to move."""
        power, level = self._power(spell), max(1, level)
        return [
            replace(
                action.filled(spell.name, level=level + power.level_bonus),
                timing="full" if action.timing == "standard" else action.timing,
                tags=(*action.tags, "magic"),
                caster_level=level,
            )
            for action in power.actions
        ]


@lru_cache(maxsize=1024)
def _memorized(name: str, level: int, content: Content) -> tuple[list[Action], list[str]]:
    """A spell's actions, and what fights leave out of it. Wizards of one level share them."""
    magic = Magic(content)
    cast = magic._cast(content[SPELLS][name], level)
    return [replace(e, costs={name: 1}, tags=(*e.tags, "spell")) for e in cast], magic.unmodelled


def _from_wand(action: Action) -> Action:
    effects = (replace(each, save="wands") if each.save else each for each in action.effects)
    return replace(action, effects=tuple(effects))


def magic_of(npc: OedCreature) -> Magic:
    magic, level = Magic(npc.content), npc["level"]
    magic.add_spells(npc.memorized, npc.levels.get("wizard", level))
    for item in npc.kit.magic:
        magic.add_item(item, level)
    for name, doses in Counter(npc.recipe.gear).items():
        if name in _BOUGHT_POTIONS:
            first = len(magic.actions)
            magic.add_power(npc.content[MAGIC_ITEMS][_BOUGHT_POTIONS[name]], level, doses)
            magic.mark_consumable(first)
    for _, feat in npc.feats:
        magic.add_power(feat, level, is_known=feat.has_numbers)
    return magic


_BOUGHT_POTIONS = {"healing potion": "potion of healing", "mithridate": "mithridate"}
