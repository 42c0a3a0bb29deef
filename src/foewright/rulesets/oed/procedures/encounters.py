"""Stocking a room, or rolling wanderers, by dungeon depth."""

from typing import Annotated, Any

from foewright.core.chance import one_of
from foewright.core.content import Content
from foewright.core.creature import Creature
from foewright.core.frozen import Frozen
from foewright.core.procedure import Procedure, Report
from foewright.core.roller import Roller
from foewright.core.shapes import Choice, FieldInfo, Integer, ListOf
from foewright.core.sheet import Paragraph, section, sheet
from foewright.core.words import format_number, normalize
from foewright.rulesets.oed import RULESET
from foewright.rulesets.oed.creature import OedCreature
from foewright.rulesets.oed.creature.monster import OedMonster, added
from foewright.rulesets.oed.notation import HitDice
from foewright.rulesets.oed.options import GeneratorOptions
from foewright.rulesets.oed.procedures.common import CREATURE, fact

RANKS = ("I", "II", "III", "IV", "V", "VI")
#: The least Equivalent Hit Dice of each rank, and the least depth of each row of `_RANK_DIE`.
_LEAST = (1, 2, 3, 5, 8, 11)
_RANK_DIE = (
    (0, 0, 0, 0, 1, 2),
    (0, 0, 1, 1, 2, 3),
    (0, 1, 2, 2, 3, 4),
    (1, 2, 3, 3, 4, 5),
    (2, 3, 4, 4, 5, 5),
    (3, 4, 5, 5, 5, 5),
)
#: The least that depth is above EHD, and how many then appear for each of the party.
_APPEARING = ((3, 2.75), (1, 1.75), (0, 1.0), (-2, 0.5))
_FEWEST_APPEARING = 0.25


class EncounterInput(Frozen):
    depth: Annotated[
        int, Integer(1, 100), FieldInfo("The dungeon level, or hexes from settled land")
    ] = 1
    party: Annotated[int, Integer(1, 100), FieldInfo("How many are in the party")] = 4
    wandering: Annotated[bool, FieldInfo("Wanderers are half as many as a room holds")] = False
    environment: Annotated[
        str, Choice(("dungeon", "wilderness", "underwater", "any")), FieldInfo("Where it is met")
    ] = "dungeon"
    monsters: Annotated[
        tuple[Creature[Any], ...],
        ListOf(CREATURE, most=1_000),
        FieldInfo("Those to choose from, if not your own and the stock", advanced=True),
    ] = ()
    stock: Annotated[
        bool | None, FieldInfo("Draw on the stock monsters; by default, if none of your own fits")
    ] = None
    roll: Annotated[int | None, Integer(1, 6), FieldInfo("Your own d6 for the rank")] = None


def encounter(inputs: EncounterInput, roller: Roller, content: Content) -> Report:
    rank = _RANK_DIE[_row(inputs.depth)][roller.roll("Threat rank", "1d6", inputs.roll, "roll") - 1]
    fitting = _fitting(inputs, rank)
    monster: OedCreature | OedMonster
    if fitting:
        monster = one_of(roller.rng, fitting)
    else:
        options = GeneratorOptions(hit_dice=HitDice(_LEAST[rank]))
        monster = RULESET.build(RULESET.generate(options, roller.rng, content), content)
    gap = inputs.depth - _ehd(monster)
    each = next((times for least, times in _APPEARING if gap >= least), _FEWEST_APPEARING)
    # House ruling: a half rounds up, and at least one appears.
    number = max(1, int(each * inputs.party / (2 if inputs.wandering else 1) + 0.5))
    working = f"{number}: {format_number(each)} for each of a party of {inputs.party}"
    new = f"No monster of rank {RANKS[rank]} is met here, so this one is new."
    unrated = "It has no EHD, so its Hit Dice stand in (house ruling)."
    return Report(
        sheet(
            f"{number} × {monster.name}",
            f"Depth {inputs.depth}",
            section(
                "",
                fact("Threat rank", RANKS[rank]),
                fact("Number", f"{working}, halved for wanderers" if inputs.wandering else working),
                Paragraph(RULESET.roster_line(monster)),
                Paragraph("" if fitting else new),
                Paragraph(unrated if monster.stats["ehd"].value is None else ""),
            ),
        ),
        {"rank": rank + 1, "monster": monster.name, "number": number, "new": not fitting},
        (monster,),
    )


def _fitting(inputs: EncounterInput, rank: int) -> list[OedMonster]:
    """The monsters of this rank that are met here. The GM's own replace their stock namesakes."""
    monsters = [
        each
        for each in inputs.monsters
        if isinstance(each, OedMonster)
        and _row(_ehd(each)) == rank
        and (inputs.environment == "any" or _is_met_in(inputs.environment, each))
    ]
    own = [each for each in monsters if not each.stock_id]
    if inputs.stock is False or (inputs.stock is None and own):
        return own
    own_names = {normalize(each.name) for each in inputs.monsters if not each.stock_id}
    return own + [m for m in monsters if m.stock_id and normalize(m.name) not in own_names]


def _is_met_in(environment: str, monster: OedMonster) -> bool:
    """One that lists no environment is met anywhere on land, and under water if it swims."""
    if monster.recipe.environment:
        return monster.recipe.environment == environment
    return environment != "underwater" or added(monster.specials, "swimming") > 0


def _row(number: int) -> int:
    return max(0, sum(number >= least for least in _LEAST) - 1)


def _ehd(monster: Creature[Any]) -> int:
    ehd = monster.stats["ehd"].value
    return max(1, round(monster.rank if ehd is None else ehd))


ENCOUNTER = Procedure(
    "encounter",
    "Stock a room, or roll wanderers, from your own or the stock monsters",
    EncounterInput,
    encounter,
    makes_creatures=True,
    draws_on="monsters",
)
