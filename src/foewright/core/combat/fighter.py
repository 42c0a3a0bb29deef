"""One creature in one fight: the record that the engine and a game's rules read and change.

Every field is an `int`, a `float`, a `bool` or `Dice`, so that a NumPy record can hold it.
"""

from typing import Annotated, NamedTuple

from foewright.core.frozen import Mutable

PARTY, FOES, NEITHER = 0, 1, 2
#: A fighter's `status`. `ABSENT` is for one that has not been summoned yet, or has vanished.
UP, DOWN, DEAD, FLED, SURRENDERED, WITHDREW, LEFT, ABSENT = range(8)
STATUSES = ("up", "down", "dead", "fled", "surrendered", "withdrew", "left", "absent")
#: Stands for a fighter, an action or a condition where there is none.
NONE = -1
#: Tags, as the bits of an integer. A compiled row makes as much room for it as its fight needs.
TagBits = Annotated[int, "tags"]


class Bookkeeping(Mutable):
    """The fields that the engine works out for itself. They are never saved with a fight."""

    id: int = 0
    side: int = PARTY
    #: The number of its combatant. Several wolves share one kind, and one set of action rows.
    kind: int = 0
    #: Its own tags, such as `undead`, as bits. `tags` has those of its conditions as well.
    traits: TagBits = 0
    tags: TagBits = 0
    #: It chooses among the actions from `first_action` to `first_triggered`; the rest, up to
    #: `last_action`, are reactions and auras. `triggers` has a bit for each of their triggers.
    first_action: int = 0
    first_triggered: int = 0
    last_action: int = 0
    triggers: int = 0
    first_protection: int = 0
    last_protection: int = 0
    first_resource: int = 0
    resources: int = 0
    #: The conditions that it begins with are named by this part of the chart.
    first_own_condition: int = 0
    last_own_condition: int = 0
    #: Where its combatant's own `chart` starts.
    first_cell: int = 0
    first_condition: int = 0
    conditions: int = 0
    #: About how much harm it does in a round, and from how far it likes to fight.
    threat: float = 0.0
    preferred_range: int = 0
    prefers_melee: bool = False
    #: Whether it flies and can fight from the air, out of a walker's reach.
    keeps_aloft: bool = False
    start: int = 0
    #: Its summoner's id, and which of that one's summonings brings it.
    summoner: int = NONE
    summoning: int = 0
    #: Whether it is among its side's targets.
    listed: bool = False
    #: No condition, on anyone, ends on its turn before this round.
    next_ending: int = 0
    #: Who acts after it and before it. The last of a round has `NONE` after it.
    later: int = NONE
    earlier: int = NONE
    initiative_total: int = 0
    has_initiative: bool = False
    # What its conditions add up to.
    attack_modifier: int = 0
    melee_modifier: int = 0
    damage_modifier: int = 0
    melee_ac_modifier: int = 0
    ranged_ac_modifier: int = 0
    speed_percent: int = 100
    misses: int = 0
    concealed: int = 0
    extra_attacks: int = 0
    loses_turn: int = 0
    betrays: int = 0
    flags: int = 0
    # Sums over all simulated fights.
    dealt: int = 0
    taken: int = 0
    dropped: int = 0


class Fighter(Bookkeeping):
    """Each game adds its own numbers in a subclass, such as its armor class and hit points."""

    #: Its level, CR or Hit Dice. The highest leads a side, and some effects have a limit.
    level: float = 0.0
    initiative: int = 0
    speed: int = 30
    flies: bool = False
    fearless: bool = False
    #: Spell resistance or magic resistance, in the game's own terms.
    magic_resistance: int = 0

    # What has happened to it in this fight.
    status: int = UP
    position: int = 0
    aloft: bool = False
    temporary_hp: int = 0
    #: What is left of its turn.
    may_act: bool = False
    may_move: bool = False
    may_extra: bool = False
    reacted: bool = False
    #: Whether it is fighting its own side this turn.
    turned: bool = False
    #: The last round in which it took damage, which spoils a spell in some games.
    hurt_in: int = 0
    #: The round in which a summoned creature vanishes.
    leaves_in: int = 0
    #: Breaks a tie in initiative.
    lot: int = 0
    #: Its place among its side's targets, and a count of attacks on it for `max_attackers`.
    slot: int = 0
    attacked: int = 0


class Losses(NamedTuple):
    """A side that began with `size` has just gone from `before` standing to `standing`."""

    size: int
    before: int
    standing: int
    leader_fell: bool
