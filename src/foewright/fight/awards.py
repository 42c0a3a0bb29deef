"""What a fight has won."""

from contextlib import suppress
from typing import Any

from foewright.core.combat.fighter import (
    DEAD,
    FLED,
    FOES,
    LEFT,
    NONE,
    PARTY,
    STATUSES,
    UP,
    WITHDREW,
    Fighter,
)
from foewright.core.combat.members import Member
from foewright.core.combat.tracker import Survivor, Winnings
from foewright.core.errors import InputError
from foewright.core.procedure import Report
from foewright.core.shapes import Json
from foewright.core.sheet import Paragraph, Table, line, section, sheet
from foewright.core.words import DASH, counted, format_number
from foewright.fight.board import Board


def awards(board: Board, more_xp: int, treasure: int) -> Report:
    """House ruling: a foe that fled or surrendered is worth as much as one that fell."""
    present = [e for e in board.battle.fighters if e.status != LEFT and e.summoner == NONE]
    members = {each.id: board.copies.member(board.saved[each.id]) for each in present}
    beaten = [each for each in present if each.side == FOES and not each.listed]
    foes: list[Json] = [
        {
            "name": board.names[who.id],
            "status": _fate(board, who),
            "xp": _xp(board, members[who.id]),
        }
        for who in beaten
    ]
    known = [each for each in (*(foe["xp"] for foe in foes), more_xp or None) if each is not None]
    xp = sum(known) if known else None
    party = [
        Survivor(board.names[each.id], members[each.id], each.status == DEAD)
        for each in present
        if each.side == PARTY
    ]
    shares = board.rules.awards(Winnings(party, xp, treasure))
    rows = [
        (e["name"], e["status"], DASH if e["xp"] is None else format_number(e["xp"])) for e in foes
    ]
    if more_xp:
        rows.append(("Further XP", "", format_number(more_xp)))
    looted = (members[who.id].creature for who in beaten if who.status not in (FLED, WITHDREW))
    loot = {each.name: each.recipe.loot for each in looted if each and each.recipe.loot}
    rounds = counted(board.battle.round, "round")
    page = sheet(
        "Awards",
        "" if xp is None else f"{format_number(xp)} XP",
        section("", line(("", f"{counted(len(beaten), 'foe')} beaten in {rounds}."))),
        section("Foes", Table(("Who", "Fate", "XP"), tuple(rows), "llr") if rows else None),
        *shares.sheet.sections,
        section("Loot", *(Paragraph(text, f"{name}:") for name, text in loot.items())),
    )
    data = {"xp": xp, "treasure": treasure, "beaten": foes, "loot": loot, **shares.data}
    return Report(page._replace(accent=board.copies.ruleset.accent), data)


def _fate(board: Board, who: Fighter) -> str:
    """Its status, or the condition that has put it out of the fight, such as `petrified`."""
    conditions = (board.layout.conditions[each.condition] for each in board.conditions_of(who))
    return (
        STATUSES[who.status] if who.status != UP else next(c.name for c in conditions if c.defeats)
    )


def _xp(board: Board, member: Member[Any]) -> int | None:
    """Nothing is known of one that was given no level."""
    with suppress(InputError):
        return board.combat.xp(member)
    return None
