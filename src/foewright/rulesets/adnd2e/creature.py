"""A built monster: all that its stat block, a critical hit or a fight needs."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from foewright.core.creature import Creature
from foewright.core.dice import Dice
from foewright.rulesets.adnd2e.catalogues import Body, Relocation
from foewright.rulesets.adnd2e.notation.hit_dice import HitDice
from foewright.rulesets.adnd2e.recipe import Adnd2eRecipe
from foewright.rulesets.adnd2e.tables.terms import DamageType, Feature, Nature, Size

_GEAR = ("armored", "helm", "shield")
_CONDITIONS = {
    Feature.PREHENSILE_TAIL: "prehensile",
    Feature.MOVES_BY_TAIL: "tail_mover",
    Feature.NORMAL_ANIMAL: "normal_animal",
}


class Strike(NamedTuple):
    """An attack, rated for critical hits. Its statistics are `{key}_attack` and `{key}_damage`.

    It turns to its `other_type` against a target that is immune to its `type`.
    """

    name: str
    key: str
    form: str
    count: int  # type: ignore[assignment]
    damage: Dice
    bonus: int
    size: Size
    type: DamageType
    other_type: DamageType | None
    routine: int
    note: str

    @property
    def letters(self) -> str:
        """`P/S`, as the table of attack forms prints it."""
        return "/".join(sorted(each.letter for each in (self.type, self.other_type) if each))


class ArmorPart(NamedTuple):
    """A part with an Armor Class of its own. The keys of its statistics end in `suffix`."""

    name: str
    suffix: str


@dataclass(frozen=True, kw_only=True)
class Anatomy:
    """A creature as a critical hit meets it.

    `known` answers the charts' conditions (`armored`, `helm`, `shield`, `wing`, `prehensile`,
    `tail_mover`, `normal_animal`) where it can. `relocations` come before those of the body.
    """

    size: Size
    body: Body
    nature: Nature
    features: frozenset[Feature]
    known: Mapping[str, bool]
    relocations: tuple[Relocation, ...] = ()


def anatomy_of(
    body: Body,
    size: Size,
    nature: Nature | None = None,
    features: Iterable[Feature] = (),
    told: Mapping[str, bool | None] | None = None,
    relocations: tuple[Relocation, ...] = (),
) -> Anatomy:
    """Conditions are settled by the body type, then by what the GM `told`, then by features."""
    all_features = frozenset((*features, *body.features))
    if all_features & {Feature.TAILED, Feature.PREHENSILE_TAIL}:
        all_features -= {Feature.TAILLESS}
    known = {} if body.equipped or body.vague else dict.fromkeys(_GEAR, False)
    if not body.vague:
        known["tail_mover"] = False
    known |= {name: value for name, value in (told or {}).items() if value is not None}
    known |= {name: True for feature, name in _CONDITIONS.items() if feature in all_features}
    return Anatomy(
        size=size,
        body=body,
        nature=nature or body.nature,
        features=all_features,
        known=known,
        relocations=relocations,
    )


@dataclass(frozen=True, kw_only=True, repr=False)
class Adnd2eCreature(Creature[Adnd2eRecipe]):
    """`regeneration` is hit points a round; `hit_only_by` the least magical plus that hurts."""

    hit_dice: HitDice
    anatomy: Anatomy
    strikes: tuple[Strike, ...]
    armor_parts: tuple[ArmorPart, ...]
    regeneration: int
    hit_only_by: int
    immune_to: frozenset[DamageType]

    @property
    def size(self) -> Size:
        return self.anatomy.size

    @property
    def routines(self) -> list[tuple[Strike, ...]]:
        """The sets of attacks that it chooses from in a round, the usual one first."""
        numbers = sorted({strike.routine for strike in self.strikes})
        return [tuple(s for s in self.strikes if s.routine == number) for number in numbers]
