"""From combatants to the engine's rows. The time that it takes grows with each one's own size."""

from collections.abc import Container, Iterable, Iterator
from copy import copy
from typing import Any, NamedTuple

from foewright.core.combat.actions import TOUCH, Action, Effect, Resource
from foewright.core.combat.combatant import Combatant
from foewright.core.combat.conditions import Condition
from foewright.core.combat.fighter import ABSENT, NEITHER, NONE, PARTY, Fighter
from foewright.core.combat.members import FightOptions
from foewright.core.combat.protections import Protection
from foewright.core.combat.protocol import SomeCombat
from foewright.core.content import Content
from foewright.core.words import normalize
from foewright.engine import codes, rows
from foewright.engine.action_rows import action_row, effect_row, parts_of
from foewright.engine.condition_rows import condition_row
from foewright.engine.rows import Battle, Cell, CostRow, ProtectionRow, ResourceRow, Side

#: How far behind the front rank the back rank stands, in feet (house ruling).
BACK_RANK = 15
#: The engine's own tables have no end, so fighters and sides are simply numbered far apart.
FAR_APART = 1 << 20
_WHO_FIRST = {"party": PARTY, "foes": 1, "coin": codes.BY_COIN, "rules": codes.BY_RULES}
_TARGETING = {"random": codes.RANDOM, "focus": codes.FOCUS, "weakest": codes.WEAKEST}


class Kind(NamedTuple):
    """A combatant that has its rows. Each of its fighters is a copy of `fighter`."""

    combatant: Combatant[Fighter]
    fighter: Fighter
    resources: tuple[Resource, ...]
    summons: tuple["Kind", ...]


class Layout:
    """The tables that all the fighters of a fight share. Combatants can be added at any time.

    `actions`, `effects` and `conditions` are the records that the rows of the same number were
    made from. If `wanted_tags` is given, any other tag gets no bit, since nothing asks about it.
    """

    def __init__(
        self,
        combat: SomeCombat,
        options: FightOptions,
        rule_conditions: Iterable[Condition],
        wanted_tags: Container[str] | None = None,
    ) -> None:
        self.combat, self.options = combat, options
        self.actions: list[Action] = []
        self.effects: list[Effect] = []
        self.conditions: list[Condition] = []
        self.bits = {name: 1 << n for n, name in enumerate((*codes.ENGINE_TAGS, *combat.tags))}
        self.kinds = 0
        #: What a driver has worked out about a kind and wants to keep, by the kind's number.
        self.notes: dict[int, Any] = {}
        self._wanted_tags = wanted_tags
        self._numbers: dict[Condition, int] = {}
        self._worsenings: dict[str, Condition] = {}
        self._tables: dict[str, Any] = {
            name: [] for name in ("actions", "effects", "conditions", "protections", "costs")
        }
        self._tables["chart"] = [Cell(value=each) for each in combat.chart()]
        listed = list(rule_conditions)
        self._worsenings |= {normalize(each.name): each for each in listed}
        self._add_conditions(listed)

    def tags(self, names: Iterable[str]) -> int:
        mask = 0
        for name in map(normalize, names):
            if name not in self.bits and (self._wanted_tags is None or name in self._wanted_tags):
                self.bits[name] = 1 << len(self.bits)
            mask |= self.bits.get(name, 0)
        return mask

    def condition(self, condition: Condition, worsenings: Iterable[Condition] = ()) -> int:
        """The number of a condition's row. `worsenings` are those that it may turn into."""
        self._worsenings |= {normalize(each.name): each for each in worsenings}
        if condition not in self._numbers:
            self._add_conditions([condition])
        return self._numbers[condition]

    def track_of(self, number: int) -> Iterator[Condition]:
        """A condition, and then each that it can worsen to."""
        while number != NONE:
            yield self.conditions[number]
            number = self._tables["conditions"][number].worsens_to

    def add(self, combatant: Combatant[Fighter]) -> Kind:
        self._worsenings |= {normalize(each.name): each for each in combatant.worsenings}
        me = copy(combatant.fighter)
        me.kind, self.kinds = self.kinds, self.kinds + 1
        me.traits = me.tags = self.tags(combatant.traits)
        me.first_protection, me.last_protection = self._protections(combatant.protections)
        resources = tuple(combatant.all_resources())
        me.resources = len(resources)
        own = [self.condition(each) for each in combatant.conditions]
        me.first_own_condition, me.last_own_condition = self._cells(own)
        me.first_cell = self._cells(list(combatant.chart))[0]
        self._add_actions(combatant, me, resources)
        summons = tuple(self.add(each.combatant) for each in combatant.summons)
        return Kind(combatant, me, resources, summons)

    def add_action(self, action: Action, kind: Kind | None = None, summoning: int = 0) -> int:
        """The number of a new action's row. `summoning` numbers the first of its summonings."""
        resources = [normalize(each.name) for each in kind.resources] if kind else []
        costs, effects = self._tables["costs"], self._tables["effects"]
        first_cost, first = len(costs), len(effects)
        spent = {**action.costs, **({action.name: 1} if action.uses or action.recharge else {})}
        for name, amount in spent.items():
            costs.append(CostRow(resource=resources.index(normalize(name)), amount=amount))
        summonings = {
            id(e): n for n, e in enumerate((e for e in action.effects if e.summon), summoning)
        }
        for part in parts_of(action):
            end = len(effects) + len(part)
            for effect in part:
                row = effect_row(action, effect, part, self.tags, self.combat.saves)
                row.id, row.next_part = len(effects), end
                row.summoning = summonings.get(id(effect), NONE)
                if effect.condition:
                    row.condition = self.condition(effect.condition)
                if effect.special:
                    row.special = self.combat.specials.index(effect.special)
                if effect.restore:
                    row.restore = resources.index(normalize(effect.restore))
                details = [effect.details.get(name, 0) for name in self.combat.details]
                row.first_detail = self._cells(details)[0]
                effects.append(row)
                self.effects.append(effect)
        made = action_row(action, effects[first:], self.tags)
        made.first_cost, made.last_cost = first_cost, len(costs)
        self._tables["actions"].append(made)
        self.actions.append(action)
        return len(self.actions) - 1

    def battle(self, distance: int) -> Battle:
        """A fight with nobody in it yet. A `distance` of 0 puts all in reach of all."""
        combat, options = self.combat, self.options
        party = Side(first=0, targeted=_TARGETING[options.targeting])
        foes = Side(
            first=FAR_APART,
            targeted=_TARGETING[options.party_targeting or options.targeting],
            checks_morale=combat.checks_morale(options),
        )
        return Battle(
            **self._tables,
            sides=[party, foes],
            max_rounds=options.max_rounds,
            max_attackers=options.max_attackers or 0,
            who_first=_WHO_FIRST[options.initiative],
            ambush=_WHO_FIRST.get(options.ambush or "", NEITHER),
            surprise=combat.surprise(options),
            area_share=options.area_share,
            conserve=options.conserve,
            positions=distance > 0,
            distance=distance,
            morale_dice=combat.morale_dice,
            initiative_sides=combat.initiative.sides,
            by_side=combat.initiative.by_side,
            each_round=combat.initiative.each_round,
            low_first=combat.initiative.low_first,
            party_takes_ties=combat.initiative.party_takes_ties,
            adds_delays=combat.adds_delays(options),
        )

    def _add_actions(self, combatant: Combatant[Fighter], me: Fighter, resources: Any) -> None:
        kind = Kind(combatant, me, resources, ())
        priorities: dict[str, tuple[int, str]] = {}
        for place, each in enumerate(combatant.priorities):
            priorities.setdefault(
                normalize(each.use), (len(combatant.priorities) - place, each.when)
            )
        numbered, summoning = [], 0
        for action in combatant.actions:
            numbered.append((action, summoning))
            summoning += sum(1 for each in action.effects if each.summon)
        me.first_action = me.first_triggered = len(self.actions)
        best = -1.0
        for action, summoning in sorted(numbered, key=lambda each: each[0].trigger is not None):
            if not action.effects:
                continue
            row = self._tables["actions"][self.add_action(action, kind, summoning)]
            row.priority, when = priorities.get(normalize(action.name), (0, "always"))
            row.situation = codes.SITUATIONS.index(when)
            if action.trigger:
                me.triggers |= 1 << row.trigger
                continue
            me.first_triggered += 1
            if row.who != codes.ENEMY or when == "never":
                continue
            effects = self._tables["effects"][row.first_effect : row.last_effect]
            damage = sum(each.mean for each in effects if each.when <= codes.ON_HIT)
            damage *= _share(row)
            me.threat = max(me.threat, self.combat.harm_per_damage * damage)
            # It likes to stand where its most harmful action can reach.
            if damage / _attacks_apart(row) > best:
                best, me.preferred_range = damage / _attacks_apart(row), _comfortable_range(row)
                me.prefers_melee = row.melee
            me.keeps_aloft |= (
                me.flies and not (row.melee or row.limited) and row.range < codes.ENDLESS
            )
        me.last_action = len(self.actions)
        me.threat = max(me.threat, 1.0)
        me.preferred_range = me.preferred_range or codes.ENDLESS

    def _add_conditions(self, conditions: list[Condition]) -> None:
        table = self._tables["conditions"]
        first = len(table)
        for condition in conditions:
            self._numbers[condition] = len(table)
            row = condition_row(condition, self.tags, self.combat)
            row.first_protection, row.last_protection = self._protections(condition.protections)
            table.append(row)
            self.conditions.append(condition)
        for number, condition in enumerate(conditions, first):
            if worse := self._worsenings.get(normalize(condition.worsens_to)):
                later = self.condition(worse)
                if not self._leads_to(later, number):  # a track that went round would never end
                    table[number].worsens_to = later
                    table[number].burden = max(table[number].burden, table[later].burden / 2)

    def _leads_to(self, number: int, other: int) -> bool:
        while number not in (NONE, other):
            number = self._tables["conditions"][number].worsens_to
        return number == other

    def _protections(self, protections: Iterable[Protection]) -> tuple[int, int]:
        table = self._tables["protections"]
        first = len(table)
        for each in protections:
            against, unless = self.tags(each.against), self.tags(each.unless)
            row = ProtectionRow(
                against=against, unless=unless, percent=each.percent, less=each.less, save=each.save
            )
            # Kept even if it meets nothing, so that choices are the same as at the table.
            table.append(row)
        return first, len(table)

    def _cells(self, values: list[int]) -> tuple[int, int]:
        chart = self._tables["chart"]
        chart += [Cell(value=each) for each in values]
        return len(chart) - len(values), len(chart)


def _share(action: rows.ActionRow) -> float:
    """A limited action is not there for every round, and a repeatable one is used about twice."""
    if action.timing == codes.REPEATABLE:
        return 2.0
    return 0.5 if action.limited else 1.0


def _attacks_apart(action: rows.ActionRow) -> float:
    """Several attacks in a full action are usually made at a penalty."""
    return 1.5 if action.timing == codes.FULL and action.attacks > 1 else 1.0


def _comfortable_range(action: rows.ActionRow) -> int:
    return max(TOUCH, min(action.range, 2 * action.increment or codes.ENDLESS))


def rule_conditions(combat: SomeCombat, content: Content) -> list[Condition]:
    """The conditions that a game's rules impose by number, in that order."""
    return [content[combat.conditions][name] for name in combat.rule_conditions]


def place(
    battle: Battle, kind: Kind, side: int, summoner: int = NONE, summoning: int = 0
) -> Fighter:
    """Add a fighter of a kind to a battle. It is neither fresh nor listed yet."""
    who = copy(kind.fighter)
    who.id, who.side, who.summoner, who.summoning = battle.size, side, summoner, summoning
    who.first_condition, who.first_resource = who.id * FAR_APART, len(battle.resources)
    stands = kind.combatant.stands
    is_back = stands == "back" or (
        not stands and 2 * BACK_RANK <= who.preferred_range < codes.ENDLESS
    )
    behind = BACK_RANK if is_back else 0
    if battle.positions:
        who.start = -behind if side == PARTY else battle.distance + behind
    if summoner != NONE:
        who.status = ABSENT
    for each in kind.resources:
        battle.resources.append(
            ResourceRow(
                most=each.most,
                each_turn=each.refills == "turn",
                recharges=each.recharge is not None,
                recharge=each.recharge or rows.NO_DICE,
                left=each.most,
            )
        )
    battle.has_auras |= bool(who.triggers >> codes.ENEMY_TURN & 1)
    battle.fighters.append(who)
    battle.size += 1
    return who


def count_sides(battle: Battle, members: Iterable[Fighter]) -> None:
    """Give each side its size, and a leader if one member has a higher level than all the rest."""
    members = [each for each in members if each.summoner == NONE]
    for number, side in enumerate(battle.sides):
        own = [each for each in members if each.side == number]
        top = max((each.level for each in own), default=0)
        highest = [each.id for each in own if each.level == top]
        side.size, side.leader = len(own), highest[0] if len(highest) == 1 else NONE
