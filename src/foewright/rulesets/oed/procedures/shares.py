"""Shares of treasure and XP, and the belongings of the dead."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated

from foewright.core import limits
from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.frozen import Frozen
from foewright.core.procedure import Procedure, Report
from foewright.core.roller import Roller
from foewright.core.shapes import Choice, FieldInfo, Integer, MapOf, Text
from foewright.core.sheet import Table, section, sheet
from foewright.core.words import format_number
from foewright.rulesets.oed.combat.shares import HALVES, bequest, split
from foewright.rulesets.oed.creature import OedCreature
from foewright.rulesets.oed.generate.people import person
from foewright.rulesets.oed.procedures.common import NPC, fact, sp

HeadCount = Annotated[int, Integer(0, limits.COMBATANTS)]


class SharesInput(Frozen):
    treasure: Annotated[int, Integer(0), FieldInfo("Silver pieces to divide", aliases=("sp",))] = 0
    xp: Annotated[int, Integer(0), FieldInfo("XP to divide", label="XP")] = 0
    full_shares: Annotated[
        HeadCount, FieldInfo("How many take a full share, as players do", aliases=("full",))
    ] = 0
    half_shares: Annotated[
        HeadCount, FieldInfo("How many take a half share, as hirelings do", aliases=("half",))
    ] = 0
    members: Annotated[
        Mapping[str, str],
        MapOf(Text(), Choice(HALVES), bare="full"),
        FieldInfo("Others by name, each with full, half or none"),
    ] = field(default_factory=dict)


def shares(inputs: SharesInput, roller: Roller, content: Content) -> Report:
    takers = list(inputs.members.items())
    takers += [(f"Member {n + 1}", "full") for n in range(inputs.full_shares)]
    takers += [(f"Hireling {n + 1}", "half") for n in range(inputs.half_shares)]
    halves = [HALVES[share] for _, share in takers]
    if not any(halves):
        raise InputError.at(
            "full_shares", "nobody takes a share; say how many full and half shares"
        )
    parts = list(zip(takers, split(inputs.treasure, halves), split(inputs.xp, halves), strict=True))
    rows = [
        (name, share, format_number(silver), format_number(xp))
        for (name, share), silver, xp in parts
    ]
    rows.append(
        (
            "Total",
            format_number(sum(halves) / 2),
            format_number(inputs.treasure),
            format_number(inputs.xp),
        )
    )
    return Report(
        sheet("Shares", "", section("", Table(("Who", "Share", "sp", "XP"), tuple(rows), "llrr"))),
        {
            "treasure": inputs.treasure,
            "xp": inputs.xp,
            "shares": [
                {"name": name, "share": share, "treasure": silver, "xp": xp}
                for (name, share), silver, xp in parts
            ],
        },
    )


class BequeathInput(Frozen):
    npc: Annotated[OedCreature, NPC, FieldInfo("Who died", label="NPC", positional=True)]
    owed: Annotated[int, Integer(0), FieldInfo("Silver still due to it, such as its share")] = 0


def bequeath(death: BequeathInput, roller: Roller, content: Content) -> Report:
    npc = death.npc
    left = bequest(npc, death.owed)
    heir = left.heir or person(roller.rng, npc.race.name, npc.name, {}, content).next_of_kin
    owed = f", counting the {sp(death.owed)} owed" if death.owed else ""
    return Report(
        sheet(
            f"Bequest of {npc.name}",
            "",
            section(
                "",
                fact("Heir", heir if left.heir else f"{heir} (rolled now, as none was recorded)"),
                fact("Belongings", ", ".join(left.belongings) or "none"),
                fact("Silver", sp(left.silver) + owed),
            ),
        ),
        {
            "name": npc.name,
            "heir": heir,
            "belongings": list(left.belongings),
            "silver": left.silver,
        },
    )


SHARES = Procedure("shares", "Split treasure and XP into full and half shares", SharesInput, shares)
BEQUEATH = Procedure(
    "bequeath", "List a dead NPC's belongings and its heir", BequeathInput, bequeath
)
