"""A built monster, with all that its stat block, a critical hit or a fight needs."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple, Self

from foewright.core.combat.actions import Action, Effect
from foewright.core.combat.protections import Protection
from foewright.core.combat.shapes import resolved
from foewright.core.content import Content
from foewright.core.creature import Creature
from foewright.core.dice import Dice
from foewright.core.frozen import Frozen
from foewright.rulesets.adnd2e.catalogues import BodyType, Relocation, SpecialKind, Spell, Weapon
from foewright.rulesets.adnd2e.notation.hit_dice import HitDice
from foewright.rulesets.adnd2e.recipe import Adnd2eRecipe
from foewright.rulesets.adnd2e.recipe.parts import SpecialRecipe
from foewright.rulesets.adnd2e.tables.terms import BodyFeature, DamageType, Nature, Size

#: For each morale score on 2d6, from 2 to 12, the score on 2d10 with the nearest chance to hold.
_ON_2D10 = (3, 5, 6, 8, 10, 11, 13, 15, 16, 18, 20)
_GEAR = ("armored", "helm", "shield")
_CONDITIONS = {
    BodyFeature.PREHENSILE_TAIL: "prehensile",
    BodyFeature.MOVES_BY_TAIL: "tail_mover",
    BodyFeature.NORMAL_ANIMAL: "normal_animal",
}


class Strike(NamedTuple):
    """One of a monster's attacks, with the size and damage type that critical hits use.

    Its statistics are `{key}_attack` and `{key}_damage`. It deals `other_type` damage to a target
    that is immune to `type`: a bite pierces what it cannot slash. If `halves` is given, it makes
    that many attacks in two rounds.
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
    halves: int = 0
    weapon: Weapon | None = None
    plus: int = 0
    silver: bool = False
    off_hand: bool = False

    @property
    def in_two_rounds(self) -> int:
        return self.halves or 2 * self.count

    @property
    def against_large(self) -> Dice | None:
        """Its damage against size L and up, if that is another."""
        weapon = self.weapon
        if weapon is None or weapon.large in (None, weapon.damage) or not weapon.large:
            return None
        return weapon.large.plus(self.damage.bonus - weapon.damage.bonus)

    @property
    def letters(self) -> str:
        """The damage types as the table of attack forms prints them, such as `P/S`."""
        return "/".join(sorted(each.letter for each in (self.type, self.other_type) if each))


class MonsterPower(NamedTuple):
    """A special attack or defense with its numbers. `on_hit` follows a hit by any of `strikes`."""

    given: SpecialRecipe
    kind: SpecialKind
    is_guess: bool
    strikes: tuple[Strike, ...]
    on_hit: tuple[Effect, ...]
    actions: tuple[Action, ...]
    protections: tuple[Protection, ...]

    @property
    def regeneration(self) -> int:
        return (self.given.amount or self.kind.regenerates) if self.kind.regenerates else 0


class ReadySpell(NamedTuple):
    """A spell of that `level` which it can cast `number` times."""

    spell: Spell
    level: int
    number: int
    casting_time: int
    actions: tuple[Action, ...]


class ArmorPart(NamedTuple):
    """A part with an Armor Class of its own. The keys of its statistics end in `suffix`."""

    name: str
    suffix: str


class Anatomy(Frozen):
    """The facts about a target that decide what a critical hit does to it.

    Some chart results have a condition, such as "if wearing no helm". `known` has the answer to
    each condition that is known: `armored`, `helm`, `shield`, `wing`, `prehensile`, `tail_mover`
    and `normal_animal`. The creature's own `relocations` are tried before those of its body type.
    """

    size: Size
    body: BodyType
    nature: Nature
    features: frozenset[BodyFeature]
    known: Mapping[str, bool]
    relocations: tuple[Relocation, ...] = ()

    def __hash__(self) -> int:
        return hash((self.body.name, self.nature, self.features, frozenset(self.known.items())))


def anatomy_of(
    body: BodyType,
    size: Size,
    nature: Nature | None = None,
    features: Iterable[BodyFeature] = (),
    given: Mapping[str, bool | None] | None = None,
    relocations: tuple[Relocation, ...] = (),
) -> Anatomy:
    """The anatomy of a creature with this body type.

    The body type gives the first answers to the chart's conditions. Those `given` by the GM replace
    them, and the creature's features replace both.
    """
    all_features = frozenset((*features, *body.features))
    if all_features & {BodyFeature.TAILED, BodyFeature.PREHENSILE_TAIL}:
        all_features -= {BodyFeature.TAILLESS}
    known = {} if body.equipped or body.vague else dict.fromkeys(_GEAR, False)
    if not body.vague:
        known["tail_mover"] = False
    known |= {name: value for name, value in (given or {}).items() if value is not None}
    known |= {name: True for feature, name in _CONDITIONS.items() if feature in all_features}
    return Anatomy(
        size=size,
        body=body,
        nature=nature or body.nature,
        features=all_features,
        known=known,
        relocations=relocations,
    )


class Adnd2eCreature(Creature[Adnd2eRecipe]):
    """A built monster or character.

    `special_attacks` and `special_defenses` are the phrases that it prints, and `unplayed` those
    that give no `MonsterPower`.
    """

    hit_dice: HitDice
    anatomy: Anatomy
    strikes: tuple[Strike, ...]
    armor_parts: tuple[ArmorPart, ...]
    powers: tuple[MonsterPower, ...]
    spells: tuple[ReadySpell, ...]
    special_attacks: tuple[str, ...]
    special_defenses: tuple[str, ...]
    unplayed: tuple[str, ...]

    @property
    def regeneration(self) -> int:
        """The hit points that it regains each round."""
        return max((each.regeneration for each in self.powers), default=0)

    @property
    def size(self) -> Size:
        return self.anatomy.size

    @property
    def morale_on_2d10(self) -> int:
        """Its morale on AD&D's scale, even if the recipe gives a score for 2d6."""
        if self.recipe.morale_dice == "2d10":
            return self["morale"]
        return _ON_2D10[max(2, min(self["morale"], 12)) - 2]

    @property
    def morale_on_2d6(self) -> int:
        """The score on 2d6 that stands for the nearest one on 2d10."""
        gaps = [abs(each - self.morale_on_2d10) for each in _ON_2D10]
        return 2 + gaps.index(min(gaps))

    def spelled_out(self, effect: Effect) -> Effect:
        """AD&D has no list of conditions to look one up in, so the block says what each does."""
        if effect.condition:
            effect = replace(effect, condition=resolved(effect.condition, self.game_conditions()))
        effect = super().spelled_out(effect)
        if effect.condition and effect.rounds:  # one who is charmed for a round is not yet beaten
            return replace(effect, condition=replace(effect.condition, defeats=False))
        return effect

    def for_players(self, content: Content) -> Self:
        recipe = replace(self.recipe, treasure="", guessed=())
        return Creature.for_players(replace(self, recipe=recipe), content)

    @property
    def routines(self) -> list[tuple[Strike, ...]]:
        """The sets of attacks that it chooses from in a round, the usual one first."""
        numbers = sorted({strike.routine for strike in self.strikes})
        return [tuple(s for s in self.strikes if s.routine == number) for number in numbers]
