"""Conditions, helpful and harmful: their numbers, what they forbid and what ends them."""

from typing import Annotated, ClassVar, Literal

from foewright.core.combat.protections import Protection, Tags
from foewright.core.dice import Dice
from foewright.core.entries import CatalogueEntry
from foewright.core.shapes import FieldInfo, Integer, advanced

Percent = Annotated[int, Integer(0, 100)]
Forbidden = Literal["attacks", "spells", "full actions", "reactions", "moving"]
Ending = Literal["damage", "healing", "attacking", "save", "source", "last ally"]


class Condition(CatalogueEntry):
    """A higher number is better for the bearer, even in a game where a low AC is good.

    An effect names a condition of the game's list (`shaken`), changes one
    (`{name: shaken, attack: -4}`) or defines its own (`{name: blessed, attack: +1}`).
    """

    shorthand: ClassVar[str] = "name"

    attack: Annotated[int, FieldInfo("Added to its attack rolls")] = 0
    ac: Annotated[int, FieldInfo("How much harder it is to hit", "AC")] = 0
    saves: Annotated[int, FieldInfo("Added to its saves")] = 0
    damage: Annotated[int, FieldInfo("Added to the damage of its attacks")] = 0
    loses_turn: Annotated[Percent, FieldInfo("The percent of turns in which it cannot act")] = 0
    forbids: Annotated[tuple[Forbidden, ...], FieldInfo("What it cannot use")] = ()
    ends_on: Annotated[
        tuple[Ending, ...],
        FieldInfo(
            "What ends it early: a 'save' each turn; the fall of its 'source' or 'last ally'"
        ),
    ] = ()
    ongoing: Annotated[Dice | None, FieldInfo("Damage at the start of each of its turns")] = None
    damage_tags: Annotated[Tags, advanced("That damage's tags; with none, nothing lessens it")] = ()
    tags: Annotated[Tags, FieldInfo("What it counts as, for immunities: fear, poison")] = ()
    heals: Annotated[int, Integer(0, 1_000), advanced("Healed at the start of each turn")] = 0
    every: Annotated[int, Integer(1, 1_000), advanced("Rounds between two ongoing damages")] = 1
    melee_attack: Annotated[int, advanced("Added to its melee attacks as well")] = 0
    melee_ac: Annotated[int, advanced("Added to its AC against melee", "Melee AC")] = 0
    ranged_ac: Annotated[int, advanced("Added to its AC against shots", "Ranged AC")] = 0
    only_saves: Annotated[Tags, advanced("The saves that 'saves' changes, if not all")] = ()
    speed: Annotated[int, Integer(0, 1_000), advanced("The percent of its speed that it has")] = 100
    misses: Annotated[Percent, advanced("The percent of its attacks that miss outright")] = 0
    concealed: Annotated[Percent, advanced("The percent of attacks on it that miss outright")] = 0
    extra_attacks: Annotated[int, Integer(0, 10), advanced("Added to each attack action")] = 0
    betrays: Annotated[
        Percent, advanced("The percent of turns in which it fights its own side")
    ] = 0
    mobile: Annotated[bool, advanced("It may move as well as take a full action")] = False
    inside: Annotated[bool, advanced("It can reach only its source, and none can reach it")] = False
    helpless: Annotated[bool, advanced("The game's rule for a helpless target applies")] = False
    flees: Annotated[bool, advanced("It spends its turns running away")] = False
    defeats: Annotated[bool, advanced("While this lasts it counts as beaten")] = False
    kills: Annotated[bool, advanced("It dies, as at the end of a poison's track")] = False
    protections: Annotated[tuple[Protection, ...], advanced("Immunities and the like")] = ()
    again: Annotated[
        Literal["longer", "adds", "stacks"],
        advanced("A second dose: the longer lasts, the durations add, or the numbers add"),
    ] = "longer"
    worsens_to: Annotated[str, advanced("What a second dose, or a failed save, turns it into")] = ""
    special: Annotated[str, advanced("A rule of the game's own that runs at each turn's start")] = (
        ""
    )
