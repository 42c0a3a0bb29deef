"""What a game adds for a fight at the table: its words, and how it shares out what was won."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any, Generic, NamedTuple

from foewright.core.combat.actions import Effect
from foewright.core.combat.conditions import Condition
from foewright.core.combat.fighter import Fighter, Losses
from foewright.core.combat.members import FightOptions, Member, Numbers
from foewright.core.combat.protocol import Combat, F, N, O
from foewright.core.content import Content
from foewright.core.procedure import Report
from foewright.core.ruleset import Ruleset
from foewright.core.sheet import Paragraph, Table, section, sheet
from foewright.core.words import format_number


class Survivor(NamedTuple):
    """A member of the party as a fight ends."""

    name: str
    member: Member[Numbers]
    is_dead: bool


class Winnings(NamedTuple):
    """What a fight has won. `xp` is `None` if nothing gives any."""

    party: Sequence[Survivor]
    xp: int | None
    treasure: int


class TrackerRules(Generic[N, O, F]):
    """None of this changes a fight: the engine and the game's `combat/rules.py` do that."""

    combat: Combat[N, O, F]
    attack_die = 20
    save_die = 20
    #: Stand-ins that make a member's numbers complete: its defenses, and its attack.
    defense: Mapping[str, int]
    offense: Mapping[str, int]
    #: The further keys of a member's numbers that describe its weapon.
    qualities: tuple[str, ...] = ()
    #: The rolls besides attack and damage that the page offers a box for.
    other_dice: tuple[str, ...] = ()
    #: The `special` that rolls what else a critical hit does, once players have rolled its damage.
    critical_special = ""
    coin = "treasure"

    def copy(self, member: Member[N], options: O, content: Content, rng: Random) -> Member[N]:
        """One of several of a kind, where the rules' `enter` is not what rolls its hit points."""
        return member

    def states(self, fighter: F) -> Iterator[str]:
        """Words for what its numbers have come to, such as Bloodied."""
        return iter(())

    def conditions_for(self, member: Member[N]) -> Sequence[Condition]:
        """Conditions that only this one can have."""
        return ()

    def attack_bonus(self, fighter: F) -> int:
        """What the rules' `strike` adds for the attacker alone, which a roll read out needs too."""
        return 0

    def read_out(self, effect: Effect, face: int, bonus: int, options: O) -> tuple[str, int]:
        """An attack roll as it is told to a player who keeps the target's numbers, and how many
        times its damage is rolled if it hits."""
        return f"{face + bonus} to hit (natural {face})", 1

    def protection(self, fighter: F, percent: int, less: int) -> str:
        """What stood between some damage and the target, in a few words."""
        if not percent:
            return "immune"
        words = [f"takes {percent}%"] if percent != 100 else []
        if less:
            words.append(f"{less} resisted")
        return ", ".join(words)

    def note(self, name: str, code: int, number: int) -> str:
        """The words for an `Event.NOTE` that the game's rules tell about the fighter `name`."""
        raise NotImplementedError

    def due_rule(self, name: str, rule: int) -> tuple[str, str]:
        """The prompt for a rule of the game's own that waits for the GM, and its dice."""
        raise NotImplementedError

    def special_dice(self, condition: Condition) -> str:
        """The dice that a condition's `special` rolls each turn. With none, it does not wait."""
        return ""

    def morale(self, leader: F, losses: Losses, roll: int, modifier: int) -> str:
        """The working of a morale check."""
        raise NotImplementedError

    def awards(self, winnings: Winnings) -> Report:
        """House ruling: equal shares for the living, rounded down."""
        takers = [each.name for each in winnings.party if not each.is_dead]
        xp, coins = ((amount or 0) // max(1, len(takers)) for amount in winnings[1:])
        amounts = (("XP", xp), (self.coin.capitalize(), coins))
        won = {what: format_number(amount) for what, amount in amounts if amount}
        rows = tuple((name, *won.values()) for name in takers if won)
        table = Table(("Who", *won), rows, "l" + "r" * len(won))
        rule = Paragraph("The living share equally, rounded down (house ruling).")
        shares = [{"name": name, "xp": xp, "treasure": coins} for name in takers]
        blocks = (table, rule) if rows else ()
        return Report(sheet("", "", section("Shares", *blocks)), {"shares": shares})


#: A game's words, as the code that serves all games sees them.
SomeTracker = TrackerRules[Numbers, FightOptions, Fighter]


def tracker_rules_of(ruleset: Ruleset[Any, Any]) -> SomeTracker:
    rules: SomeTracker = ruleset.module("combat.tracker").TRACKER
    return rules
