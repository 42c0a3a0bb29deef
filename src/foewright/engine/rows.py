"""The records that the engine works on. `layout` fills them in from combatants.

A row names another by its place in that table, or by `NONE`.
"""

from collections import defaultdict
from dataclasses import field
from typing import Protocol

from foewright.core.combat.fighter import NEITHER, NONE, Fighter, Losses, TagBits
from foewright.core.dice import Dice
from foewright.core.frozen import Mutable
from foewright.engine.codes import ENDLESS, RANDOM, Due, Event
from foewright.engine.dice import DiceSource

NO_DICE = Dice()


class ActionRow(Mutable):
    first_effect: int
    last_effect: int
    first_cost: int
    last_cost: int
    timing: int
    trigger: int
    who: int
    #: How far away its target may be, in feet.
    range: int
    increment: int
    penalty: int
    area: int
    #: Whether it has several targets at once, and at most how many.
    many: bool
    most: int
    share: int
    #: The radius of a burst or an aura, or the length of a cone or a line.
    size: int
    spares_allies: bool
    counts_levels: bool
    levels: Dice
    mean_levels: float
    melee: bool
    charge: bool
    provokes: bool
    caster_level: int
    tags: TagBits
    requires: TagBits
    #: The bits of a fighter's `flags` that forbid it.
    forbidden_by: int
    #: How many attacks it makes. If `routine`, it does nothing else and spends nothing that lasts.
    attacks: int
    routine: bool
    limited: bool
    #: The condition that it is chiefly for, and which is not worth imposing twice.
    condition: int
    #: Its rank among its user's priorities, highest first, and when that applies.
    priority: int
    situation: int
    #: For `ceilings`: the most that it can score while each enemy has more health than it deals.
    ceiling: float = float("inf")
    most_damage: float = 0.0
    #: The greatest `most_damage` of the actions that are weighed after it.
    most_damage_later: float = 0.0
    #: In this one's place `choose` weighs the action so many rows on, to have the best first.
    stand_in: int = 0
    uses: int = 0


class EffectRow(Mutable):
    """An attack and its riders are a part of an action; the next part starts at `next_part`."""

    id: int
    next_part: int
    attack: int
    bonus: int
    damages: bool
    damage: Dice
    #: The least that a hit deals: 1, or 0 for an attack with no damage of its own.
    least: int
    mean: float
    lowest: float
    highest: float
    tags: TagBits
    #: If not 0, half of the damage has these tags instead.
    half_tags: TagBits
    when: int
    margin: int
    chance: int
    only: TagBits
    unless: TagBits
    up_to_level: float
    #: Bit 0 is set if it happens in even rounds, and bit 1 if in odd ones.
    rounds_mask: int
    #: Whether it is limited to some rounds or some levels.
    is_restricted: bool
    on_self: bool
    save: int
    dc: int
    save_bonus: int
    #: Whether a save counts against it, and the percent of its damage that is then left.
    uses_save: bool
    saved_percent: int
    heals: bool
    heal: Dice
    mean_heal: float
    heals_reserve: bool
    shields: bool
    temporary_hp: Dice
    condition: int
    timed: bool
    rounds: Dice
    mean_rounds: float
    ongoing: Dice
    mean_ongoing: float
    remove: TagBits
    push: int
    kills: bool
    summoning: int
    restore: int
    special: int
    amount: int
    worth: float
    first_detail: int
    #: The damage that was rolled once for all of an area's targets, or `NONE`.
    rolled: int = NONE


class ConditionRow(Mutable):
    attack: int
    melee_attack: int
    damage: int
    melee_ac: int
    ranged_ac: int
    saves: int
    #: A bit for each of the game's saves that `saves` is added to.
    saves_mask: int
    speed: int
    misses: int
    concealed: int
    extra_attacks: int
    loses_turn: int
    betrays: int
    flags: int
    #: Its tags, and one for its name.
    tags: TagBits
    #: The tags of its ongoing damage. If 0, that damage meets no defense.
    damage_tags: TagBits
    ongoing: Dice
    mean_ongoing: float
    every: int
    heals: int
    first_protection: int
    last_protection: int
    again: int
    worsens_to: int
    special: int
    #: The share of a round's worth that its bearer loses. It is below 0 for a blessing.
    burden: float


class ActiveCondition(Mutable):
    """A condition on a fighter. It ends in round `until`, as the turn of `whose` starts or ends."""

    condition: int = NONE
    since: int = 0
    until: int = ENDLESS
    whose: int = NONE
    at_end: bool = False
    stacks: int = 1
    source: int = NONE
    ongoing: Dice = NO_DICE
    mean_ongoing: float = 0.0
    save: int = NONE
    dc: int = 0
    #: The last round in which it took its turn's effect.
    ticked: int = 0


class ProtectionRow(Mutable):
    against: TagBits
    unless: TagBits
    percent: int
    less: int
    save: int


class CostRow(Mutable):
    """`resource` counts from its user's first."""

    resource: int
    amount: int


class ResourceRow(Mutable):
    """One fighter's. Once spent, one that `recharges` is full again after `wait` of its turns."""

    most: int
    each_turn: bool
    recharges: bool
    recharge: Dice
    left: int
    wait: int = 0
    #: Whether its owner shares it out among the fights of a day, and what it keeps for later ones.
    husbanded: bool = False
    kept: int = 0


class Side(Mutable):
    """Its targets are in the roster from `first`: the `open` ones, then the rest of the `listed`.

    A target is closed for the round once `max_attackers` have attacked it.
    """

    first: int = 0
    open: int = 0
    listed: int = 0
    #: Its members, and those still in the fight. Summoned creatures count in neither.
    size: int = 0
    standing: int = 0
    #: How the other side picks among them, and the one that it is focusing on.
    targeted: int = RANDOM
    marked: int = NONE
    checks_morale: bool = False
    #: Whether it has passed a check so well that it makes no more.
    steady: bool = False
    #: How many stood, and whether the `leader` did, when its losses were last looked at.
    counted: int = 0
    leader: int = NONE
    led: bool = False
    broke: bool = False


class Cell(Mutable):
    """One number of a list: a fighter's id, or a cell of a game's chart."""

    value: int = 0


class Waiting(Mutable):
    """An action that is about to be carried out."""

    who: int = NONE
    action: int = NONE
    target: int = NONE


class Forecast(Mutable):
    """What an action is expected to do to a kind of target. `key` says which pair this is for."""

    key: int = 0
    damage: float = 0.0
    control: float = 0.0
    #: The chance that it takes the target out of the fight, whatever its health.
    removal: float = 0.0


class Driver(Protocol):
    """What rolls the dice and hears the events of an uncompiled fight. `access` explains each."""

    @property
    def dice(self) -> DiceSource: ...

    def tell(self, event: Event, who: int, first: int, second: int) -> None: ...

    def tell_morale(self, leader: int, losses: Losses, roll: int, modifier: int) -> None: ...

    def waits(self, due: Due, who: int, first: int, second: int) -> bool: ...

    def read_out(self, me: int, action: int, effect: int, who: int) -> bool: ...


class Battle(Mutable):
    """A whole fight. Steps reach its tables through `access`; compiled, those are addresses."""

    fighters: list[Fighter] = field(default_factory=list)
    actions: list[ActionRow]
    effects: list[EffectRow]
    conditions: list[ConditionRow]
    protections: list[ProtectionRow]
    costs: list[CostRow]
    chart: list[Cell]
    resources: list[ResourceRow] = field(default_factory=list)
    sides: list[Side]
    carried: list[Cell] = field(default_factory=list)
    active: dict[int, ActiveCondition] = field(default_factory=lambda: defaultdict(ActiveCondition))
    roster: dict[int, Cell] = field(default_factory=lambda: defaultdict(Cell))
    targets: dict[int, Cell] = field(default_factory=lambda: defaultdict(Cell))
    stack: dict[int, Waiting] = field(default_factory=lambda: defaultdict(Waiting))
    forecasts: dict[int, Forecast] = field(default_factory=lambda: defaultdict(Forecast))
    driver: Driver = field(init=False)

    # The encounter's options, and the game's way of rolling initiative.
    max_rounds: int
    max_attackers: int
    who_first: int
    ambush: int
    surprise: int
    area_share: int
    conserve: int
    positions: bool
    distance: int
    morale_dice: Dice
    initiative_sides: int
    by_side: bool
    each_round: bool
    low_first: bool
    party_takes_ties: bool
    adds_delays: bool

    size: int = 0
    has_auras: bool = False
    has_ceilings: bool = False
    round: int = 1
    #: The last round ends before this fighter's turn, to look at a fight in progress.
    stop_before: int = NONE
    #: The count of attacks at which a target is closed in this round.
    most_attacked: int = 0
    #: The side that acts first, where sides take turns, and the one that loses the first round.
    first: int = NEITHER
    surprised: int = NEITHER
    #: Who acts first in a round, and whose turn it is.
    opener: int = NONE
    turn: int = NONE
    #: How many actions are on the `stack`, and how many fighters are in `targets`.
    waiting: int = 0
    target_count: int = 0
    #: Whether the GM named the `targets`, and what the GM adds to this action's attack rolls.
    named: bool = False
    modifier: int = 0
    #: Whether the action under way is a reaction, which sets off no other.
    reacting: bool = False
    #: By how much the last attack hit. A game's `strike` sets it.
    margin: int = 0
    #: For `choosing`: the best target of the action being weighed, the feet to the nearest enemy,
    #: and how far that lets the chooser walk.
    best_target: int = NONE
    nearest: int = 0
    advance: int = 0

    # For `wear`.
    #: How many fighters bring wounds from earlier fights, and where their cells start.
    carriers: int = 0
    first_carried: int = 0
    #: The conditions that outlast a fight are named by so many cells of the chart.
    first_injury: int = 0
    injuries: int = 0
    #: The party keeps resources for so many more fights, until fewer than `sparing` of it stand.
    fights_ahead: int = 0
    sparing: int = 0
    #: Whether it uses its cures once the fight is over.
    tends: bool = False
