"""Resting a party, and undoing what was last done to it."""

from dataclasses import replace
from typing import Annotated

from foewright.combat.encounter import Encounter
from foewright.combat.party import Companion, combatant_of, everyone, party_report, starting_wear
from foewright.core.combat.wear import FRESH, Rest, resting_of
from foewright.core.errors import InputError
from foewright.core.frozen import Frozen
from foewright.core.procedure import Report
from foewright.core.shapes import FieldInfo, Integer, Json
from foewright.core.sheet import Paragraph, section
from foewright.core.words import normalize, quoted, unknown
from foewright.files.bestiary import Bestiary
from foewright.files.party_log import PartyEntry, PartyLog, change_between

Heals = Annotated[
    int | None, Integer(0, 1_000_000), FieldInfo("Hit points that it heals, if not by the rules")
]


class RestInput(Frozen):
    rest: Annotated[str, FieldInfo("One of the game's rests, or 'fresh' for whole again")] = "night"
    who: Annotated[tuple[str, ...], FieldInfo("Those who rest, if not all")] = ()
    heals: Heals = None


def rest_words(rest: Rest) -> str:
    return f"{rest.summary} (house ruling)." if rest.house_ruling else f"{rest.summary}."


def rest(
    party: Encounter,
    bestiary: Bestiary,
    kind: str = RestInput.rest,
    *,
    who: tuple[str, ...] = (),
    heals: int | None = None,
) -> Report:
    """Rest a party, and give its state afterwards. `fresh` also ends injuries and death."""
    resting, log = resting_of(party.ruleset), PartyLog(bestiary.home)
    taken = None if normalize(kind) == FRESH else resting.named(kind)
    if taken and heals is not None:
        taken = taken.healing(heals)
    with log.editing() as entries:
        changes: dict[str, Json] = {}
        for each in _resters(replace(party, farings=log.farings()), who):
            wear = each.faring.wear
            if wear.is_fresh:
                continue
            if taken is None:
                changes[each.key] = {"fresh": True}
                continue
            combatant = combatant_of(each.member, party, bestiary.content)
            if combatant:
                wear = starting_wear(wear, combatant)
            resources = combatant.all_resources() if combatant else each.member.numbers.resources
            if change := change_between(wear, resting.after(taken, wear, each.member, resources)):
                changes[each.key] = change
        told = rest_words(taken) if taken else "Made fresh."
        if changes:
            entries.append(PartyEntry(title=told, changes=changes))
    return _told(told if changes else f"{told} Nothing has changed.", party, bestiary)


def undo_last(party: Encounter, bestiary: Bestiary) -> Report:
    """Take back the last rest or fight that touched any of a party."""
    log, keys = PartyLog(bestiary.home), {each.key for each in everyone(party)}
    entries = [each for each in log.entries() if not each.undone and keys & each.changes.keys()]
    if not entries:
        raise InputError("there is nothing to undo")
    log.undo(entries[-1])
    return _told(f"Undone: {entries[-1].title}", party, bestiary)


def _resters(party: Encounter, names: tuple[str, ...]) -> list[Companion]:
    party.check_nothing_missing()
    saved = [each for each in everyone(party) if each.key]
    if not saved:
        raise InputError(f"{quoted(party.title)} has no saved party or characters to rest")
    known = {normalize(each.name) for each in saved}
    for name in names:
        if normalize(name) not in known:
            raise InputError.at("who", unknown("member", name, [each.name for each in saved]))
    wanted = set(map(normalize, names)) or known
    return [each for each in saved if normalize(each.name) in wanted]


def _told(news: str, party: Encounter, bestiary: Bestiary) -> Report:
    now = replace(party, farings=PartyLog(bestiary.home).farings())
    report = party_report(now, bestiary.content)
    sections = (section("", Paragraph(news)), *report.sheet.sections)
    return Report(report.sheet._replace(sections=sections), report.data | {"done": news})
