"""What a fight has won."""

from contextlib import suppress

from foewright.core.combat.rows import FOES, PARTY
from foewright.core.combat.tracker import Participant, Winnings
from foewright.core.errors import InputError
from foewright.core.procedure import Report
from foewright.core.sheet import Paragraph, Table, line, section, sheet
from foewright.core.words import DASH, counted, format_number
from foewright.fight.combatants import CombatantCache
from foewright.fight.context import status_of


def awards(
    cast: CombatantCache, figures: list[Participant], rounds: int, more_xp: int, treasure: int
) -> Report:
    """House ruling: a foe that fled or surrendered is worth as much as one that fell."""
    present = [each for each in figures if each.away != "left"]
    beaten = [each for each in present if each.side == FOES and not each.standing]
    worth = [_xp(cast, each) for each in beaten]
    known = [each for each in (*worth, more_xp or None) if each is not None]
    xp = sum(known) if known else None
    shares = cast.play.awards(Winnings([p for p in present if p.side == PARTY], xp, treasure))
    pairs = list(zip(beaten, worth, strict=True))
    rows = [(who.name, status_of(who), DASH if n is None else format_number(n)) for who, n in pairs]
    rows += [("Further XP", "", format_number(more_xp))] if more_xp else []
    loot = {
        who.member.creature.name: who.member.creature.recipe.loot
        for who in beaten
        if who.member.creature and who.member.creature.recipe.loot and who.away != "fled"
    }
    page = sheet(
        "Awards",
        "" if xp is None else f"{format_number(xp)} XP",
        section(
            "", line(("", f"{counted(len(beaten), 'foe')} beaten in {counted(rounds, 'round')}."))
        ),
        section("Foes", Table(("Who", "Fate", "XP"), tuple(rows), "llr") if rows else None),
        *shares.sheet.sections,
        section("Loot", *(Paragraph(text, f"{name}:") for name, text in loot.items())),
    )
    foes = [{"name": who.name, "status": status_of(who), "xp": n} for who, n in pairs]
    data = {"xp": xp, "treasure": treasure, "beaten": foes, "loot": loot, **shares.data}
    return Report(page._replace(accent=cast.ruleset.accent), data)


def _xp(cast: CombatantCache, who: Participant) -> int | None:
    """Nothing is known of one that was given no level."""
    with suppress(InputError):
        return cast.combat.xp(who.member)
    return None
