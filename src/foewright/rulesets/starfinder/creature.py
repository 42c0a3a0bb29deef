"""A built Starfinder creature: all that its stat block prints and a fight needs."""

import re
from collections.abc import Mapping
from dataclasses import field
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from typing import TYPE_CHECKING, Any, NamedTuple

from foewright.core.combat.actions import Action
from foewright.core.combat.protections import Protection
from foewright.core.creature import Attack, Creature
from foewright.core.dice import Dice
from foewright.core.sheet import Rich
from foewright.core.words import DASH, normalize
from foewright.rulesets.starfinder.catalogues.abilities import Ability
from foewright.rulesets.starfinder.catalogues.equipment import Armor, Weapon
from foewright.rulesets.starfinder.catalogues.species import SpeciesTrait
from foewright.rulesets.starfinder.catalogues.spells import Spell
from foewright.rulesets.starfinder.recipe import StarfinderRecipe
from foewright.rulesets.starfinder.tables.tags import Bypass
from foewright.rulesets.starfinder.tables.terms import AttackKind, LineName

if TYPE_CHECKING:
    from foewright.rulesets.starfinder.build.phrases.reading import ReadPhrases


class Usage(NamedTuple):
    """What an ability's parameters say in words: how often, for how long, and how many it calls."""

    recharge: Dice | None = None
    daily_uses: int | None = None
    rounds: Dice | None = None
    summoned: int = 1


class Feature(NamedTuple):
    """An ability as one creature has it.

    `source` is the graft that gives it, and empty if the GM chose it. `shown` is what its `line`
    prints, within brackets after `group` if it has one; `text` is its paragraph, if any.
    `arguments` are its parameters with every default worked out.
    """

    name: str
    source: str
    line: LineName
    shown: Rich
    arguments: Mapping[str, Any]
    group: str = ""
    nature: str = "Ex"
    text: Rich = ""
    dc: int | None = None
    save: str = ""
    damage: Dice | None = None
    types: tuple[str, ...] = ()
    #: Its catalogue entry, which has what it does in a fight.
    entry: Ability = Ability(name="")
    usage: Usage = Usage()


class WrittenAbility(NamedTuple):
    """What fights make of an ability that the recipe describes, in data or in words.

    An `action` that `follows` some attacks has the effects of a hit by them. `unread` are the
    sentences whose rules were not understood, if the ability `was_read` from its words.
    """

    name: str
    in_fights: str
    action: Action | None = None
    follows: tuple[str, ...] = ()
    protections: tuple[Protection, ...] = ()
    unread: tuple[str, ...] = ()
    was_read: bool = False
    #: The names of `catalogues.abilities.FIGHT_RULES` that it switches on, with their amounts.
    fight_rules: tuple[tuple[str, int], ...] = ()
    #: The spell that it works as. With no `action`, a spell that helps is always on.
    casts: str = ""
    #: The rounds of that spell, if they are not its own.
    lasts: Dice | None = None


class Strike(NamedTuple):
    """A finished attack. With no `bonus` it needs no roll; an `area` one allows Reflex half.

    `bonus_key` and `damage_key` are the statistics of its attack bonus and its flat damage, and are
    empty where it has none. `against` is `eac` or `kac`. `shown` is what the stat block prints in
    brackets after the bonus.
    """

    name: str
    kind: AttackKind
    bonus: int | None
    damage: Dice | None
    types: tuple[str, ...]
    against: str
    bonus_key: str
    damage_key: str
    shown: Rich
    count: int = 1  # type: ignore[assignment]
    plus: str = ""
    critical: str = ""
    weapon: Weapon | None = None
    area: bool = False
    #: Which of a multiattack's alternatives it belongs to, from 0.
    routine: int = 0
    #: The DC of its explosion, of its critical effect or in its `effect`, if it prints one.
    dc: int | None = None
    #: The recipe's own `effect`, with its blanks.
    effect: str = ""

    def listed(self, multiattack: bool) -> Attack:
        details = {
            "kind": self.kind,
            "types": list(self.types),
            "against": self.against,
            "count": self.count,
            "multiattack": multiattack,
            "plus": self.plus,
            "critical": self.critical,
        }
        return Attack(self.name, self.bonus, str(self.damage or ""), details)


class KnownSpell(NamedTuple):
    """A spell that it casts. `slots` says that `uses` are shared by the spells of its level.

    `dc` is printed, and is None for a spell that allows no save. `entry` is None for a spell that
    is in no catalogue. `save_dc`, `caster_level` and `bonus` are the numbers to cast it with.
    """

    name: str
    level: int
    uses: str
    heading: str
    slots: bool
    dc: int | None
    dc_key: str
    note: str = ""
    entry: Spell | None = None
    save_dc: int = 0
    caster_level: int = 1
    bonus: int | None = None
    times_a_day: int = 0
    is_constant: bool = False

    def with_uses_read(self) -> "KnownSpell":
        """`3/day` is 3 times a day, and `1/week` is once. `at will` and `constant` are 0."""
        found = re.match(r"([0-9]{1,6}) ?(?:/|per |a )", self.uses.strip(), re.IGNORECASE)
        is_constant = normalize(self.uses) == "constant"
        return self._replace(times_a_day=int(found[1]) if found else 0, is_constant=is_constant)

    @property
    def line(self) -> str:
        """What it does at this level, for this caster."""
        return self.entry.line(self.level, self.caster_level) if self.entry else ""


class Defenses(NamedTuple):
    """A creature's defenses. `immunities` lists each part of a set like undead immunities."""

    dr: int
    dr_bypass: str
    dr_needs: Bypass
    resistances: Mapping[str, int]
    immunities: frozenset[str]
    vulnerabilities: frozenset[str]
    sr: int
    fast_healing: int
    regeneration: int
    regeneration_stopped_by: tuple[str, ...]


class StarfinderCreature(Creature[StarfinderRecipe]):
    """A built Starfinder creature.

    `lines` has the abilities that each line of the stat block lists, ready to print. `skills` gives
    the statistic key of each printed skill. `speeds` are by key: `speed`, `fly`, `swim`, `climb`,
    `burrow`.
    """

    array: str
    type: str
    subtypes: tuple[str, ...]
    race: str
    class_: str
    specialties: tuple[str, ...]
    species: str
    alignment: str
    size: str
    features: tuple[Feature, ...]
    lines: Mapping[str, tuple[Rich, ...]]
    defenses: Defenses
    speeds: Mapping[str, int]
    flight: str
    strikes: tuple[Strike, ...]
    multiattack: tuple[Strike, ...]
    spells: tuple[KnownSpell, ...]
    skills: Mapping[str, str]
    languages: tuple[str, ...]
    armor: Armor | None
    gear: tuple[str, ...]
    remarks: Mapping[str, str]
    written: tuple[WrittenAbility, ...] = ()
    #: The traits of its species that it names and does not explain, by the phrase that it prints.
    species_traits: Mapping[str, SpeciesTrait] = field(default_factory=dict)
    #: The current key, by old key, of each override whose attack changed; empty if it is gone.
    outdated_keys: Mapping[str, str] = field(default_factory=dict)

    def own_to_print(self) -> tuple[tuple[Action, ...], tuple[Protection, ...]]:
        """What stands for an ability's paragraph is not printed a second time."""
        recipe, filled = self.recipe, []
        marked = {each.name for each in self.features if each.arguments.get("in_fights")}
        if names := {each.name for each in recipe.actions} - marked:
            filled = [each for each in self.all_actions() if each.name in names]
        return tuple(filled), () if marked and recipe.imported else recipe.protections

    def comparable(self) -> dict[str, str]:
        entries = {}
        for strike in self.multiattack:
            entries[f"{strike.name.capitalize()} multiattack damage"] = str(strike.damage or DASH)
        for feature in self.features:
            feet = feature.arguments.get("range")
            entries[feature.name.capitalize()] = f"{feet} ft." if feet else "yes"
            if feature.damage:
                entries[f"{feature.name.capitalize()} damage"] = str(feature.damage)
        for spell in self.spells:
            entries[f"Spell: {spell.name}"] = f"level {spell.level}, {spell.uses}"
        return entries

    @property
    def routines(self) -> list[list[Strike]]:
        """The alternative routines of its multiattack. Most creatures have one or none."""
        return [list(each) for _, each in groupby(self.multiattack, attrgetter("routine"))]

    @cached_property
    def phrases(self) -> "ReadPhrases":
        """What its typed phrases mean. Printing it needs none of that, so they are read late."""
        from foewright.rulesets.starfinder.build.phrases.reading import read_phrases

        return read_phrases(self)

    def feature(self, name: str) -> Feature | None:
        """An ability by its name in the catalogue, if it has it."""
        return next((each for each in self.features if each.name == name), None)
