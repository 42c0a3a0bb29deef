"""A built Semiautomagic monster."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from foewright.core.combat.actions import Action
from foewright.core.combat.protections import Protection
from foewright.core.creature import Creature
from foewright.core.dice import Dice
from foewright.core.words import normalize
from foewright.rulesets.semiautomagic.creature.protection import (
    AttackProperties,
    Invulnerability,
    Vulnerability,
)
from foewright.rulesets.semiautomagic.creature.purchases import Purchase
from foewright.rulesets.semiautomagic.recipe import SemiautomagicRecipe
from foewright.rulesets.semiautomagic.tables import COUNTERED, SQUARE_METRES, canonical_term


class Strike(NamedTuple):
    """An attack with one weapon. Its statistics are `<key>_attack` and `<key>_damage`.

    `poison` describes the poison's effect, and is None if the weapon has no poison.
    """

    name: str
    key: str
    bonus: int
    defence_dc: int
    damage: Dice
    reach: str
    blow: AttackProperties
    poison: str | None


class SemiautomagicCreature(Creature[SemiautomagicRecipe]):
    """A built monster.

    `conditions` are what an attack must meet to overcome Invulnerable. `regeneration` is in wounds
    a round. `skills` maps each skill's name to its statistic's key, and `speeds` maps each movement
    mode to squares.
    """

    purchases: tuple[Purchase, ...]
    weapons: tuple[Strike, ...]
    skills: Mapping[str, str]
    speeds: Mapping[str, float]
    conditions: tuple[Invulnerability, ...]
    immunities: tuple[str, ...]
    vulnerabilities: tuple[Vulnerability, ...]
    regeneration: int

    @property
    def square_metres(self) -> float:
        return SQUARE_METRES[self["scale"]]

    @property
    def protections(self) -> list[Protection]:
        """Immune and Invulnerable as a fight has them. Any share of damage means Invulnerable."""
        immune = [
            Protection(against=(canonical_term(each),), unless=(COUNTERED["immune"],))
            for each in self.immunities
        ]
        invulnerable = [
            Protection(against=("damage",), unless=(each.tag, COUNTERED["invulnerable"]), takes=99)
            for each in self.conditions
        ]
        return immune + invulnerable

    @property
    def action_purchases(self) -> dict[str, Purchase]:
        """By the name of one of its own actions, the ability of that name that describes it."""
        described = {
            normalize(each.label): each
            for each in self.purchases
            if not (each.feature.rule or each.feature.actions or each.feature.parameters)
        }
        return {
            action.name: described[normalize(action.name)]
            for action in self.recipe.actions
            if normalize(action.name) in described and not action.note
        }

    def own_to_print(self) -> tuple[tuple[Action, ...], tuple[Protection, ...]]:
        """An ability's words are printed with its action, and its protections under Defence."""
        actions, _ = super().own_to_print()
        notes = {name: each.feature.summary for name, each in self.action_purchases.items()}
        return tuple(replace(e, note=notes.get(e.name, e.note)) for e in actions), ()

    def is_immune(self, blow: AttackProperties) -> bool:
        return any(canonical_term(each) in blow.tags for each in self.immunities)

    def resists(self, blow: AttackProperties) -> bool:
        """Whether Invulnerable weakens the attack, as it does unless every condition is met."""
        return not all(condition.is_met(blow) for condition in self.conditions)
