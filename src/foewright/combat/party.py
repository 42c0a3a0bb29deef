"""How a party is faring after its fights, and its rests."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from foewright.combat.encounter import Encounter
from foewright.core.combat.combatant import Combatant
from foewright.core.combat.fighter import DEAD, PARTY, STATUSES, UP, Fighter
from foewright.core.combat.members import Member, Numbers
from foewright.core.combat.wear import Wear
from foewright.core.content import BUILT_IN, Content
from foewright.core.errors import InputError
from foewright.core.procedure import Report
from foewright.core.shapes import Json
from foewright.core.sheet import Table, section, sheet
from foewright.core.words import DASH, format_number, normalize
from foewright.files.party_log import Faring, character_key, member_key


class Companion(NamedTuple):
    """One person of a party: a member with a count of three is three of these.

    `key` finds it in the party log. It is empty if neither it nor its party is saved.
    """

    name: str
    key: str
    member: Member[Numbers]
    faring: Faring


def companions(encounter: Encounter) -> list[list[Companion]]:
    """Those of each member of the party, in the members' order."""
    seen, found = Counter[str](), []
    for member in encounter.party:
        own = []
        for number in range(1, member.count + 1):
            key = ""
            if member.character_id:
                key = character_key(member.character_id)
            elif encounter.party_name:
                seen[stem := normalize(member.name)] += 1
                key = member_key(encounter.party_name, stem, seen[stem])
            name = f"{member.name} {number}" if member.count > 1 else member.name
            own.append(Companion(name, key, member, encounter.farings.get(key, Faring())))
        found.append(own)
    return found


def everyone(encounter: Encounter) -> list[Companion]:
    return [each for own in companions(encounter) for each in own]


def starting_wear(wear: Wear, combatant: Combatant[Fighter]) -> Wear:
    """Hit points that are dice stay as they were rolled. Any others are the member's of today."""
    full = combatant.tracks[-1].full if combatant.tracks else None
    return wear if full is None or full.pools else replace(wear, full=full.bonus)


def combatant_of(
    member: Member[Numbers], party: Encounter, content: Content
) -> Combatant[Fighter] | None:
    """None for a character whose player keeps its numbers, such as one with only a name."""
    if not (member.creature or member.is_typical_in_party) and member.numbers.missing():
        return None
    return party.combat.combatant(member, PARTY, party.options, content)


def wear_words(wear: Wear, combatant: Combatant[Fighter] | None) -> Iterator[str]:
    """Such as `HP 7 of 12`, `Resolve Points 2 of 4` and `lost eye`. A fresh member has none."""
    if wear.status != UP:
        yield STATUSES[wear.status]
    if wear.status == DEAD:
        return
    if combatant:
        wear = starting_wear(wear, combatant)
        *reserve, last = combatant.tracks
        if reserve and reserve[0].full and wear.reserve_lost:
            most = reserve[0].full.bonus
            yield f"{reserve[0].label} {max(0, most - wear.reserve_lost)} of {most}"
        if wear.lost and last.full is None:
            yield f"{last.label} {wear.lost}"
        elif wear.lost:
            left = max(1, wear.full - wear.lost) if wear.status == UP else wear.full - wear.lost
            yield f"{last.label} {left} of {wear.full}"
    resources = {each.name: each.most for each in combatant.all_resources()} if combatant else {}
    for name, used in wear.spent.items():
        if name in resources:
            yield f"{name} {max(0, resources[name] - used)} of {resources[name]}"
        elif not combatant:
            yield f"{used} {name} spent"
    for name, stacks in wear.injuries.items():
        yield f"{name} ×{stacks}" if stacks > 1 else name


def party_report(party: Encounter, content: Content = BUILT_IN) -> Report:
    """Each member's wounds, what it has spent, and the XP and treasure carried over to it."""
    party.check_nothing_missing()
    if not party.party:
        raise party.locate(InputError.at("party", "there is nobody in the party"))
    members = [
        _member_data(each, combatant_of(each.member, party, content)) for each in everyone(party)
    ]
    rows = tuple(
        (each["name"], each["state"], _figure(each["xp"]), _figure(each["treasure"]))
        for each in members
    )
    table = Table(("Who", "State", "XP", "Treasure"), rows, "llrr")
    page = sheet(party.title, "", section("", table))._replace(accent=party.ruleset.accent)
    return Report(page, {"ruleset": party.ruleset.id, "name": party.title, "members": members})


def _member_data(who: Companion, combatant: Combatant[Fighter] | None) -> Json:
    wear = who.faring.wear
    return {
        "name": who.name,
        "status": STATUSES[wear.status],
        "state": "; ".join(wear_words(wear, combatant)) or "fresh",
        "lost": wear.lost,
        "reserve_lost": wear.reserve_lost,
        "spent": dict(wear.spent),
        "injuries": dict(wear.injuries),
        "xp": who.faring.xp,
        "treasure": who.faring.treasure,
    }


def _figure(amount: int) -> str:
    return format_number(amount) if amount else DASH


def worn(encounter: Encounter) -> Sequence[Companion]:
    """Those who do not start the encounter fresh."""
    if encounter.options.fresh or not encounter.farings:
        return ()
    return [each for each in everyone(encounter) if not each.faring.wear.is_fresh]
