"""Original Edition Delta at the table: missiles, spells, morale, shares and bequests."""

from collections import Counter as Tally
from collections.abc import Iterator, Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import Any

from foewright.core.combat.members import Member
from foewright.core.combat.protocol import Routine
from foewright.core.combat.rows import DEAD, Losses, MoraleResult
from foewright.core.combat.tracker import Counter, Participant, RuleContext, TrackerRules, Winnings
from foewright.core.content import Content
from foewright.core.dice import die
from foewright.core.procedure import Report
from foewright.core.sheet import Paragraph, Table, section, sheet
from foewright.core.words import format_number, signed
from foewright.rulesets.oed.combat.combatants import from_npc
from foewright.rulesets.oed.combat.encounters import COMBAT
from foewright.rulesets.oed.combat.morale import MORALE, SURRENDER, table_row
from foewright.rulesets.oed.combat.rules import TARGET, nerve
from foewright.rulesets.oed.combat.shares import HALVES, Bequest, bequest, split
from foewright.rulesets.oed.creature import OedCreature
from foewright.rulesets.oed.generate.rolls import starting_hit_rolls
from foewright.rulesets.oed.tables import CLASSES, FOLK_DIE

_THE_DEAD = "The dead earn no XP, and their silver goes to their heirs (house ruling)."


class OedTracker(TrackerRules):
    combat = COMBAT
    defence = MappingProxyType({"ac": 9, "hp": 1})
    offence = MappingProxyType({"attack": 0, "damage": 0})
    other_dice = ("helmet", "save")
    conditions = ("asleep", "charmed", "held", "invisible", "webbed", "blinded", "poisoned")
    morale_dice = "2d6"
    coin = "silver"

    def copy(self, member: Member[Any], content: Content, now: RuleContext) -> Member[Any]:
        npc, rng = member.creature, now.dice.rng
        if not isinstance(npc, OedCreature):
            return member
        by_class = [starting_hit_rolls(rng, CLASSES[name], n) for name, n in npc.levels.items()]
        if npc.recipe.graduated or not by_class:
            folk = die(rng, FOLK_DIE)
            by_class = [(folk, *rolls[1:]) for rolls in by_class] or [(folk,)]
        first, second = (*by_class, ())[:2]
        recipe = replace(npc.recipe, hit_rolls=first, second_hit_rolls=second)
        return replace(member, creature=npc.ruleset.build(recipe, content))

    def routines(self, who: Participant, options: Any) -> Sequence[Routine[Any]]:
        """Its missiles too, which a simulation leaves aside."""
        npc = who.member.creature
        if not isinstance(npc, OedCreature) or all(strike.missile for strike in npc.strikes):
            return super().routines(who, options)
        archer = replace(npc, strikes=tuple(strike for strike in npc.strikes if strike.missile))
        return (*who.combatant.routines, *from_npc(archer, False, options).routines)

    def counters(self, who: Participant) -> Iterator[Counter]:
        if isinstance(npc := who.member.creature, OedCreature):
            for name, times in Tally(spell.name for spell in npc.memorized).items():
                yield Counter(name, times)

    def read_out(self, weapon: Any, face: int) -> str:
        return f"hits AC {TARGET - face - weapon.bonus} or worse (natural {face})"

    def fearless(self, who: Participant) -> bool:
        return bool(who.body.fearless)

    def morale(
        self, leader: Participant, losses: Losses, roll: int, modifier: int
    ) -> tuple[MoraleResult, str, str]:
        bonus = leader.body.morale + modifier
        row = table_row(roll + bonus)
        working = f"{roll}{signed(bonus)} is {roll + bonus}, {MORALE[row].lower()}"
        return nerve(roll, bonus), working, "surrendered" if row == SURRENDER else "fled"

    def awards(self, spoils: Winnings) -> Report:
        """A player's character takes a full share, and an NPC the share it was hired at."""
        party = spoils.party
        shares = [_share(each) for each in party]
        halves = [HALVES[share] for share in shares]
        living = [n * (who.body.status != DEAD) for who, n in zip(party, halves, strict=True)]
        silver, xp = _parts(spoils.treasure, halves), _parts(spoils.xp or 0, living)
        takers = list(zip(party, shares, xp, silver, strict=True))
        rows = tuple(
            (who.name, share, format_number(x), format_number(sp)) for who, share, x, sp in takers
        )
        bequests = {
            who.name: bequest(who.member.creature, owed)
            for who, _, _, owed in takers
            if who.body.status == DEAD and isinstance(who.member.creature, OedCreature)
        }
        wills = (Paragraph(_will(left), name) for name, left in bequests.items())
        table = Table(("Who", "Share", "XP", "Silver"), rows, "llrr") if rows else None
        rule = Paragraph(_THE_DEAD if living != halves else "")
        data = {
            "shares": [
                {"name": who.name, "share": share, "xp": x, "treasure": sp}
                for who, share, x, sp in takers
            ],
            "bequests": [{"name": name, **left._asdict()} for name, left in bequests.items()],
        }
        return Report(
            sheet("", "", section("Shares", table, rule), section("Bequests", *wills)), data
        )


def _will(left: Bequest) -> str:
    things = "; ".join([f"{format_number(left.silver)} sp", *left.belongings]).rstrip(".")
    return f"leaves to {left.heir or 'a next of kin who is not recorded'}: {things}."


def _share(who: Participant) -> str:
    return who.member.creature.recipe.share if who.member.creature else "full"


def _parts(amount: int, halves: list[int]) -> list[int]:
    return split(amount, halves) if any(halves) else halves


TRACKER = OedTracker()
