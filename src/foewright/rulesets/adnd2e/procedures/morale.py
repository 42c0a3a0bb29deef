"""The morale check."""

from typing import Annotated

from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.frozen import Frozen
from foewright.core.odds import Odds
from foewright.core.procedure import CreatureOf, Procedure, Report
from foewright.core.roller import Roller
from foewright.core.shapes import Choice, FieldInfo, Integer, ListOf
from foewright.core.sheet import Paragraph, Table, section, sheet
from foewright.core.words import percent, signed
from foewright.rulesets.adnd2e.creature import Adnd2eCreature

SITUATIONS = {
    "cannot hurt foe": -8,
    "abandoned": -6,
    "half lost": -4,
    "outnumbered": -4,
    "strongest ally dead": -4,
    "ill-treated": -4,
    "quarter lost": -2,
    "surprised": -2,
    "enemy magic": -2,
    "no foe slain": -2,
    "extra check": -1,
    "leader of another alignment": -1,
    "good ground": 1,
    "outnumbering": 2,
    "friendly magic": 2,
    "favored": 2,
    "at home": 3,
    "hated foe": 4,
}
_RESULTS = {
    "holds": "It fights on.",
    "withdraws": "It fails narrowly, and withdraws in good order.",
    "flees": "It breaks and runs.",
}


class MoraleCheckInput(Frozen):
    creature: Annotated[
        Adnd2eCreature | None, CreatureOf("adnd2e"), FieldInfo("Who checks", positional=True)
    ] = None
    rating: Annotated[int | None, Integer(0, 30), FieldInfo("A morale rating, for no creature")] = (
        None
    )
    situation: Annotated[
        tuple[str, ...], ListOf(Choice(SITUATIONS)), FieldInfo("What bears on its nerve")
    ] = ()
    modifier: Annotated[int, Integer(-20, 20), FieldInfo("Anything else, added to the rating")] = 0
    roll: Annotated[int | None, Integer(2, 20), FieldInfo("Your own 2d10")] = None


def check_morale(check: MoraleCheckInput, roller: Roller, content: Content) -> Report:
    """A monster holds if 2d10 is at most its rating. If it fails by 1 or 2 it withdraws."""
    rating = check.rating
    if rating is None and check.creature:
        rating = check.creature.morale_on_2d10
    if rating is None:
        raise InputError.at("rating", "give a creature or a morale rating")
    terms = [(each, SITUATIONS[each]) for each in check.situation]
    if check.modifier:
        terms.append(("other", check.modifier))
    needed = rating + sum(value for _, value in terms)
    over = roller.roll("Morale", "2d10", check.roll, "roll") - needed
    if over <= 0:
        result = "holds"
    elif over <= 2:
        result = "withdraws"
    else:
        result = "flees"
    chance = float(Odds.of("2d10").chance(lambda total: total <= needed))
    rows = (("rating", str(rating)), *((name, signed(value)) for name, value in terms))
    page = sheet(
        f"Morale: {check.creature.name}" if check.creature else "Morale",
        f"({result})",
        section(
            "",
            Paragraph(
                f"{_RESULTS[result]} It needed {needed} or less, a {percent(chance)} chance."
            ),
            Table(("", ""), rows, "lr") if terms else None,
        ),
    )
    return Report(page, {"result": result, "needed": needed, "chance": chance})


MORALE = Procedure("morale", "Check whether a monster fights on", MoraleCheckInput, check_morale)
