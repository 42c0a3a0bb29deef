"""What a game declares for a fight at the table, beyond the rules that the simulator shares."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from foewright.core.combat.dice import DiceSource, RollPurpose
from foewright.core.combat.members import Member
from foewright.core.combat.protocol import Combat, Routine, Track
from foewright.core.combat.rows import DEAD, FOES, UP, Losses, MoraleResult, Outcome, Scene
from foewright.core.content import Content
from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.procedure import Report
from foewright.core.roller import Roller
from foewright.core.ruleset import Ruleset
from foewright.core.shapes import load
from foewright.core.sheet import Paragraph, Table, section, sheet
from foewright.core.words import format_number


class Condition(NamedTuple):
    """Something that a combatant has been under `since` a round.

    It ends in the round `until`, `at` the start or end of the turn of `whose`, if it has those.
    It adds `attack` to attack rolls, deals `damage` each turn, and may be one that `disables`.
    """

    name: str
    note: str = ""
    since: int = 0
    until: int | None = None
    whose: int | None = None
    at: str = "start"
    attack: int = 0
    damage: str = ""
    disables: bool = False


class Prompt(NamedTuple):
    """A rule that is due. With `dice` it waits for them; without, it tells what has been done."""

    text: str
    rule: str = ""
    who: int | None = None
    dice: str = ""
    facts: tuple[int, ...] = ()


class Counter(NamedTuple):
    """Something to spend, kept in the body's `field` if the combat rules spend it too.

    `prices` are the things, other than attacks, that cost a known amount of it.
    """

    name: str
    most: int
    field: str = ""
    prices: tuple[tuple[str, int], ...] = ()


@dataclass(kw_only=True, slots=True)
class Participant:
    """A combatant while an action is worked out. `fresh` is its `body` before any harm.

    One given by little more than a name has no `combatant`, and a game is never asked about it.
    `away` is empty, `fled`, `surrendered` or `left`. `acted` is the last round it had a turn in.
    """

    id: int
    name: str
    side: int
    kind: str
    member: Member[Any]
    combatant: Any
    hit_points: int
    fresh: Any
    body: Any
    initiative: int | None = None
    acted: int = 0
    away: str = ""
    conditions: list[Condition] = field(default_factory=list)
    spent: dict[str, int] = field(default_factory=dict)

    @property
    def standing(self) -> bool:
        return self.body.status == UP and not self.away

    @property
    def tracks(self) -> Sequence[Track]:
        return self.combatant.tracks if self.combatant else ()


class TypedDice(Roller):
    """Rolls what was not `typed`, where totals are listed under the first word of their label."""

    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self.typed: defaultdict[str, list[int]] = defaultdict(list)

    def roll(self, label: str, dice: Dice | str, typed: int | None = None, field: str = "") -> int:
        waiting = self.typed[label.split()[0].casefold()]
        try:
            return super().roll(label, dice, waiting.pop(0) if waiting and typed is None else typed)
        except InputError as error:
            raise InputError(f"{label.lower()}: {error}") from None


class RuleContext:
    """What a game's rule may use and say during one action. It is a `DiceSource` too."""

    def __init__(self, options: Any, content: Content, rng: Random, round_: int) -> None:
        self.options = options
        self.content = content
        self.dice = TypedDice(rng)
        self.round = round_
        self.turn: int | None = None
        self.lines: list[str] = []
        self.prompts: list[Prompt] = []
        #: The whole of a hit's damage as a player gave it, which no critical hit adds to.
        self.told_damage: int | None = None

    def roll(self, dice: Dice, purpose: RollPurpose) -> int:
        if purpose == RollPurpose.DAMAGE and self.told_damage is not None:
            told, self.told_damage = self.told_damage, 0
            return told and self.dice.roll("Damage", Dice(bonus=told), told)
        return self.dice.roll(purpose.label, dice) if dice.pools else dice.bonus

    def say(self, text: str) -> None:
        self.lines.append(text)

    def remind(self, text: str) -> None:
        """Say it, and keep it before the GM until the next turn."""
        self.say(text)
        self.prompts.append(Prompt(text))


class Winnings(NamedTuple):
    """What a fight has won. `xp` is `None` if nothing gives any."""

    party: Sequence[Participant]
    xp: int | None
    treasure: int


class TrackerRules:
    """A game's fights at the table. What it does not override is done by its `combat` alone."""

    combat: Combat[Any, Any, Any]
    attack_die = 20
    #: Numbers that make a member complete, and those of them that describe only its attack.
    defence: Mapping[str, int]
    offence: Mapping[str, int]
    #: The further keys of a member's numbers that describe its weapon.
    qualities: tuple[str, ...] = ()
    #: The rolls besides attack and damage that an attack may need, which a player may make.
    other_dice: tuple[str, ...] = ()
    #: Conditions to offer by name.
    conditions: tuple[str, ...] = ()
    morale_dice = ""
    #: Whether a critical hit does something besides damage, which `injure` then rolls.
    injures = False
    #: Whether damage to an area meets other defences than a shot does, as `spread` then marks.
    spreads = False
    coin = "treasure"

    def copy(self, member: Member[Any], content: Content, now: RuleContext) -> Member[Any]:
        """One of several of a kind, where `Rules.enter` is not what rolls its hit points."""
        return member

    def enter(self, body: Any, cup: DiceSource) -> None:
        self.combat.rules.enter(body, cup)

    def routines(self, who: Participant, options: Any) -> Sequence[Routine[Any]]:
        routines: Sequence[Routine[Any]] = who.combatant.routines
        return routines

    def areas(self, who: Participant) -> Sequence[Any]:
        """Its weapons that strike all in an area."""
        return (who.combatant.area,) if who.combatant.area else ()

    def counters(self, who: Participant) -> Iterator[Counter]:
        return iter(())

    def states(self, who: Participant) -> Iterator[str]:
        """Words for what its numbers have come to, such as Bloodied."""
        return iter(())

    def conditions_for(self, who: Participant) -> Sequence[str]:
        """Conditions that only this one can have."""
        return ()

    def improvised(self, using: Mapping[str, Any], now: RuleContext) -> Any:
        """A weapon from the keys of `offence` and `qualities`, as they would be typed."""
        numbers = load(self.combat.numbers_type, {**self.defence, **self.offence, **using})
        wielder = self.combat.combatant(Member(numbers), FOES, now.options, now.content)
        return wielder.routines[0].weapons[0]

    def spread(self, weapon: Any) -> Any:
        """The same weapon, striking an area."""
        return weapon

    def hindrance(self, me: Participant, weapon: Any, blow: Any, foe: Participant) -> str:
        """Why the attack cannot be made now, to follow the attacker's name."""
        return ""

    def read_out(self, weapon: Any, face: int) -> str:
        """An attack roll as it is told to a player who keeps the target's numbers."""
        return f"{face + weapon.bonus} to hit (natural {face})"

    def pay(self, me: Participant, weapon: Any) -> None:
        """Spend what an attack costs that was only read out."""

    def protection(self, blow: Any, foe: Participant) -> str:
        """What stands between this blow's damage and the target, in a few words."""
        return ""

    def strike(
        self,
        me: Participant,
        weapon: Any,
        blow: Any,
        foe: Participant,
        scene: Scene,
        now: RuleContext,
    ) -> Outcome:
        return self.combat.rules.strike(me.body, blow, foe.body, scene, now)

    def unleash(self, me: Participant, weapon: Any, blow: Any, now: RuleContext) -> int:
        """Use one of its `areas`, and give the damage."""
        assert self.combat.rules.area
        damage: int = self.combat.rules.area.unleash(me.body, blow, now)
        return damage

    def harm(self, weapon: Any, blow: Any, foe: Participant, damage: int, now: RuleContext) -> None:
        self.combat.rules.harm(blow, foe.body, damage, now)

    def injure(self, weapon: Any, foe: Participant, now: RuleContext) -> None:
        """What else a critical hit does, when the players have rolled its damage."""

    def undefended(self, blow: Any, who: Participant, amount: int) -> tuple[Any, int]:
        """The blow and the damage that cost it just this `amount`."""
        return blow, amount

    def lose(self, who: Participant, amount: int, now: RuleContext) -> None:
        """Harm that no defence lessens."""
        blow = self.combat.aim(self.improvised({}, now), who.combatant, now.options)
        blow, damage = self.undefended(blow, who, amount)
        self.combat.rules.harm(blow, who.body, damage, now)

    def healed(self, who: Participant, amount: int, now: RuleContext) -> None:
        """What else follows from this much healing, once its tracks are restored."""

    def begin_turn(self, who: Participant, now: RuleContext) -> None:
        """For one that is down, too, as its place in the order comes by."""
        if who.standing:
            self.combat.rules.begin_turn(who.body, now)

    def loss(self, prompt: Prompt, who: Participant, roll: int | None, now: RuleContext) -> int:
        """What it loses to a prompt of the game's own making, such as bleeding."""
        raise NotImplementedError

    def fearless(self, who: Participant) -> bool:
        return False

    def morale(
        self, leader: Participant, losses: Losses, roll: int, modifier: int
    ) -> tuple[MoraleResult, str, str]:
        """The result for a total of `morale_dice`, its working, and how they go if they break."""
        raise NotImplementedError

    def awards(self, spoils: Winnings) -> Report:
        """House ruling: equal shares for the living, rounded down."""
        takers = [each.name for each in spoils.party if each.body.status != DEAD]
        xp, coins = ((amount or 0) // max(1, len(takers)) for amount in spoils[1:])
        won = {
            what: format_number(n) for what, n in (("XP", xp), (self.coin.capitalize(), coins)) if n
        }
        rows = tuple((name, *won.values()) for name in takers if won)
        table = Table(("Who", *won), rows, "l" + "r" * len(won))
        rule = Paragraph("The living share equally, rounded down (house ruling).")
        shares = [{"name": name, "xp": xp, "treasure": coins} for name in takers]
        blocks = (table, rule) if rows else ()
        return Report(sheet("", "", section("Shares", *blocks)), {"shares": shares})


def tracker_rules_of(ruleset: Ruleset[Any, Any]) -> TrackerRules | None:
    module = ruleset.optional_module("combat.tracker")
    return module.TRACKER if module else None
