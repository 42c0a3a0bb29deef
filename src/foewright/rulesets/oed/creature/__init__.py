"""A built NPC."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple, Self

from foewright.core.content import Content
from foewright.core.creature import Creature
from foewright.core.dice import Dice
from foewright.rulesets.oed.catalogues import Feat, Spell, Weapon
from foewright.rulesets.oed.creature.equipment import Inventory
from foewright.rulesets.oed.recipe import OedRecipe
from foewright.rulesets.oed.tables import ABILITIES, CharacterRace


class Strike(NamedTuple):
    """An attack with one weapon. Its statistics are `<key>_attack` and `<key>_damage`."""

    name: str
    key: str
    bonus: int
    damage: Dice
    weapon: Weapon
    plus: int

    @property
    def missile(self) -> bool:
        return self.weapon.type == "missile"


class NpcOutline(NamedTuple):
    """What a roster prints of an NPC, besides its recipe. `scores` are in the usual order."""

    level: int
    levels: Mapping[str, int]
    kit: Inventory
    feats: tuple[tuple[str, Feat], ...]
    scores: tuple[int, ...]
    hp: int
    ac: int
    move: int
    attack: int
    strikes: tuple[Strike, ...]


class OedCreature(Creature[OedRecipe]):
    """A built NPC.

    `levels` maps each class to its level, highest first, and is empty for normal folk. The first of
    `strikes` is the usual attack. `feats` pairs each feat's printed name with the feat.
    """

    race: CharacterRace
    levels: Mapping[str, int]
    kit: Inventory
    strikes: tuple[Strike, ...]
    feats: tuple[tuple[str, Feat], ...]
    spellbook: tuple[Spell, ...]
    memorized: tuple[Spell, ...]

    @property
    def outline(self) -> NpcOutline:
        scores = tuple(self[each] for each in ABILITIES)
        numbers = self["hp"], self["ac"], self["move"], self["attack"]
        return NpcOutline(
            self["level"], self.levels, self.kit, self.feats, scores, *numbers, self.strikes
        )

    def for_players(self, content: Content) -> Self:
        """Rebuild the NPC with its public alignment and no secret, so that nothing can leak."""
        claimed = replace(
            self.recipe,
            alignment=self.recipe.claimed_alignment,
            public_alignment=None,
            secret="",
            surplus=None,
        )
        honest: Self = self.ruleset.build(claimed, content)
        return Creature.for_players(honest, content)
