"""Original Edition Delta at the table: morale, death saves, shares and bequests."""

from dataclasses import replace
from random import Random
from types import MappingProxyType

from foewright.core.combat.actions import Effect
from foewright.core.combat.fighter import Losses
from foewright.core.combat.members import Member
from foewright.core.combat.tracker import Survivor, TrackerRules, Winnings
from foewright.core.content import Content
from foewright.core.dice import die
from foewright.core.procedure import Report
from foewright.core.sheet import Paragraph, Table, section, sheet
from foewright.core.words import format_number, signed
from foewright.rulesets.oed.combat.encounters import COMBAT
from foewright.rulesets.oed.combat.fighter import TARGET, OedFighter
from foewright.rulesets.oed.combat.morale import MORALE, table_row
from foewright.rulesets.oed.combat.numbers import OedFightOptions, OedNumbers
from foewright.rulesets.oed.combat.rules import dragon_bonus
from foewright.rulesets.oed.combat.shares import HALVES, Bequest, bequest, split
from foewright.rulesets.oed.combat.specials import LOSES_STRENGTH
from foewright.rulesets.oed.creature import OedCreature
from foewright.rulesets.oed.tables import CLASSES, FOLK_DIE

_THE_DEAD = "The dead earn no XP, and their silver goes to their heirs (house ruling)."


class OedTracker(TrackerRules[OedNumbers, OedFightOptions, OedFighter]):
    combat = COMBAT
    defense = MappingProxyType({"ac": 9, "hp": 1})
    offense = MappingProxyType({"attack": 0, "damage": 0})
    other_dice = ("helmet", "save")
    coin = "silver"

    def copy(
        self, member: Member[OedNumbers], options: OedFightOptions, content: Content, rng: Random
    ) -> Member[OedNumbers]:
        from foewright.rulesets.oed.generate.rolls import starting_hit_rolls

        npc = member.creature
        if not isinstance(npc, OedCreature):
            return member
        by_class = [starting_hit_rolls(rng, CLASSES[name], n) for name, n in npc.levels.items()]
        if npc.recipe.graduated or not by_class:
            folk = die(rng, FOLK_DIE)
            by_class = [(folk, *rolls[1:]) for rolls in by_class] or [(folk,)]
        first, second = (*by_class, ())[:2]
        recipe = replace(npc.recipe, hit_rolls=first, second_hit_rolls=second)
        return replace(member, creature=npc.ruleset.build(recipe, content))

    def attack_bonus(self, fighter: OedFighter) -> int:
        return dragon_bonus(fighter)

    def read_out(
        self, effect: Effect, face: int, bonus: int, options: OedFightOptions
    ) -> tuple[str, int]:
        if face == 20 and options.criticals:
            return "a critical hit, unless a helmet stops it (natural 20)", 2
        return f"hits AC {TARGET - face - bonus} or worse (natural {face})", 1

    def note(self, name: str, code: int, number: int) -> str:
        if code == LOSES_STRENGTH:
            return f"{name}'s Strength falls to {number}."
        return f"{name}'s weapon is ruined."

    def due_rule(self, name: str, rule: int) -> tuple[str, str]:
        return f"{name} is at 0 hp, and saves against death.", "1d20"

    def morale(self, leader: OedFighter, losses: Losses, roll: int, modifier: int) -> str:
        bonus = leader.morale + modifier
        return f"{roll}{signed(bonus)} is {roll + bonus}, {MORALE[table_row(roll + bonus)].lower()}"

    def awards(self, winnings: Winnings) -> Report:
        """A player's character takes a full share, and an NPC the share it was hired at."""
        party = winnings.party
        shares = [_share(each) for each in party]
        halves = [HALVES[share] for share in shares]
        living = [0 if who.is_dead else n for who, n in zip(party, halves, strict=True)]
        silver, xp = _parts(winnings.treasure, halves), _parts(winnings.xp or 0, living)
        takers = list(zip(party, shares, xp, silver, strict=True))
        rows = tuple(
            (who.name, share, format_number(x), format_number(sp)) for who, share, x, sp in takers
        )
        bequests = {
            who.name: bequest(who.member.creature, owed)
            for who, _, _, owed in takers
            if who.is_dead and isinstance(who.member.creature, OedCreature)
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


def _share(who: Survivor) -> str:
    return who.member.creature.recipe.share if who.member.creature else "full"


def _parts(amount: int, halves: list[int]) -> list[int]:
    return split(amount, halves) if any(halves) else halves


TRACKER = OedTracker()
