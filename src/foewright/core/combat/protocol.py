"""The class through which everything outside `rulesets/` budgets and runs a game's fights."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from types import ModuleType
from typing import Any, Generic, NamedTuple, TypeVar

from foewright.core.combat.actions import Action, Effect, Priority
from foewright.core.combat.combatant import Combatant, Summoning
from foewright.core.combat.conditions import Condition
from foewright.core.combat.fighter import FOES, Fighter
from foewright.core.combat.members import FightOptions, Member, Numbers
from foewright.core.combat.shapes import resolved
from foewright.core.content import Catalogue, Content, Index
from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.ruleset import Ruleset
from foewright.core.shapes import Json, load
from foewright.core.sheet import Section
from foewright.core.words import listed, normalize, quoted, unknown


class Initiative(NamedTuple):
    """A die of `sides`. Each creature rolls it once and adds its bonus, unless `by_side`."""

    sides: int
    by_side: bool = False
    each_round: bool = False
    low_first: bool = False
    party_takes_ties: bool = False


class Assumption(NamedTuple):
    """Something that a simulation takes for granted, and the option that changes it."""

    text: str
    option: str = ""
    house_ruling: bool = False


def ruling(text: str, option: str = "") -> Assumption:
    return Assumption(text, option, house_ruling=True)


class Estimate(NamedTuple):
    """What a game's own rule makes of an encounter: a few words, the working, the same as data."""

    verdict: str
    sections: tuple[Section, ...]
    data: Json
    #: The sides that the verdict gives a chance, if the rule is too rough to take on trust.
    has_a_chance: tuple[int, ...] = ()


N = TypeVar("N", bound=Numbers)
O = TypeVar("O", bound=FightOptions)  # noqa: E741
F = TypeVar("F", bound=Fighter)


class Combat(ABC, Generic[N, O, F]):
    """A game's fights."""

    numbers_type: type[N]
    options_type: type[O]
    fighter_type: type[F]
    #: The module whose functions replace those of `engine.hooks`.
    rules: ModuleType
    initiative: Initiative
    conditions: Catalogue[Condition]
    #: The engine hands the rules these by number, from 0: saving throws, the game's own rules
    #: that effects and conditions can name, and the conditions that its rules impose themselves.
    saves: Sequence[str] = ()
    specials: Sequence[str] = ()
    rule_conditions: Sequence[str] = ()
    #: The tags that the rules ask about, whose bits `engine.rows.game_tags` gives.
    tags: Sequence[str] = ()
    #: The keys of an effect's `details`, which the rules read with `engine.access.detail`.
    details: Sequence[str] = ()
    morale_dice = Dice()
    #: The usual distance between the sides as a fight starts, in feet.
    opening_distance = 60
    #: About how much `health` an attack takes for each point of its mean damage.
    harm_per_damage = 0.6
    #: What `health` counts, as a report calls it.
    harm_name = "damage"
    #: What it means here for a character to be `DEAD`, if `tells_deaths`.
    death_name = "dies"
    #: The difficulties that the game's own budget has names for, and the usual one.
    difficulties: Sequence[str] = ()
    usual_difficulty = ""
    #: What a GM must know before trusting a budget that is met.
    budget_caveat = ""

    @abstractmethod
    def by_rules(self, member: Member[N], side: int, options: O, content: Content) -> Combatant[F]:
        """A member whose numbers are complete, on the side `PARTY` or `FOES`.

        Its `actions` include the GM's own, with their blanks filled by `Action.filled`.
        """

    def filled_in(self, numbers: N, content: Content) -> N:
        """With a typical character's numbers for those that were left out, where it has any."""
        return numbers

    def with_weapons(
        self, member: Member[N], side: int, options: O, content: Content
    ) -> Combatant[F]:
        """`by_rules`, with an attack for each of the member's `weapons`.

        The first action that `by_rules` gives is the plain attack. If the member has no `damage`
        of its own, its weapons replace that.
        """
        numbers = member.numbers
        if not numbers.weapons:
            return self.by_rules(member, side, options, content)
        has_own = getattr(numbers, "damage", None) is not None
        usual = replace(numbers, weapons=()) if has_own else numbers.armed(numbers.weapons[0])
        combatant = self.by_rules(Member(usual), side, options, content)
        attacks = []
        for weapon in numbers.weapons:
            armed = numbers.armed(weapon)
            if (
                armed.missing() and not Member(armed).is_typical_in_party
            ):  # it hits as the first one does
                armed = usual.armed(weapon)
            armed_combatant = self.by_rules(Member(armed), side, options, content)
            attacks.append(weapon.named(armed_combatant.actions[0]))
        others = combatant.actions if has_own else combatant.actions[1:]
        return replace(combatant, actions=(*attacks, *others))

    def combatant(self, member: Member[N], side: int, options: O, content: Content) -> Combatant[F]:
        """`by_rules`, with what is the same in all games. Raises `InputError`."""
        numbers = member.numbers
        if remedies := [each.use() for each in numbers.consumables if each.heal]:
            member = Member(replace(numbers, actions=(*numbers.actions, *remedies)))
        combatant = self.with_weapons(member, side, options, content)
        supplies = (each.supply() for each in numbers.consumables)
        given = member.creature.recipe if member.creature else member.numbers
        index = content[self.conditions]
        actions = _named_apart([_with_conditions(each, index) for each in combatant.actions])
        effects = [effect for action in actions for effect in action.effects]
        conditions = tuple(resolved(each, index) for each in combatant.conditions)
        imposed = [*conditions, *(each.condition for each in effects if each.condition)]
        # One with only a range increment is no action, but the range of an attack.
        in_words = (e.name for e in given.actions if not (e.effects or e.target.increment))
        combatant = replace(
            combatant,
            actions=actions,
            conditions=conditions,
            protections=(*combatant.protections, *given.protections),
            resources=(*combatant.resources, *given.resources, *supplies),
            priorities=(*_in_play(given.priorities, member, actions), *combatant.priorities),
            stands=member.numbers.stands or combatant.stands,
            summons=tuple(self._summons(effects, side, options, content)),
            unmodelled=tuple(dict.fromkeys((*combatant.unmodelled, *in_words))),
            worsenings=tuple(worsenings_of(imposed, index)),
        )
        _check_names(combatant, member.name)
        return combatant

    @abstractmethod
    def assumptions(self, options: O) -> list[Assumption]: ...

    @abstractmethod
    def estimate(
        self, party: Sequence[Member[N]], foes: Sequence[Member[N]], options: O
    ) -> Estimate: ...

    def xp(self, member: Member[N]) -> int | None:
        """What one of them is worth, if the game gives XP by the creature."""
        return None

    def fill(
        self, party: Sequence[Member[N]], foes: Sequence[Member[N]], options: O, difficulty: str
    ) -> float:
        """How much of the budget for one of `difficulties` the foes take; 1 is all of it."""
        raise NotImplementedError

    def surprise(self, options: O) -> int:
        """Each side's chance in 6 of being surprised."""
        return 0

    def adds_delays(self, options: O) -> bool:
        """Whether each fighter acts at its side's initiative roll plus the rules' `delay`."""
        return False

    def tells_deaths(self, options: O) -> bool:
        """Whether the rules tell a dead character from one that is only down."""
        return False

    def checks_morale(self, options: O) -> bool:
        return False

    def needs_every_step(self, fighter: F, options: O) -> bool:
        """Whether the game's rules give a mere attacker more than attacks: a critical hit that
        imposes conditions, say, or a turn that matters while it is down."""
        return False

    def chart(self) -> Sequence[int]:
        """A table of the game's own, which its rules read with `engine.access.chart_at`."""
        return ()

    def _summons(
        self, effects: list[Effect], side: int, options: O, content: Content
    ) -> Iterator[Summoning]:
        for effect in effects:
            if effect.summon:
                yield self.summoning(effect, side, options, content)

    def summoning(self, effect: Effect, side: int, options: O, content: Content) -> Summoning:
        """What an effect's `summon` brings. Raises `InputError`."""
        member = Member(load(self.numbers_type, effect.summon, content))
        if missing := member.numbers.missing():
            raise InputError(f"{member.name} needs {listed(list(map(quoted, missing)))} to fight")
        combatant = self.combatant(member, side, options, content)
        if combatant.summons:
            raise InputError(f"{member.name} is summoned, so it cannot summon others")
        return Summoning(member.name, member.count, combatant)

    def check_summons(self, actions: Sequence[Action], content: Content) -> None:
        """Raises `InputError` if anything that a recipe's `actions` summon could not fight."""
        for place, action in enumerate(actions):
            for number, effect in enumerate(action.effects):
                try:
                    if effect.summon:
                        self.summoning(effect, FOES, self.options_type(), content)
                except InputError as error:
                    raise error.under("actions", place, "effects", number, "summon") from None


#: A game's fights, as the code that serves all games sees them.
SomeCombat = Combat[Numbers, FightOptions, Fighter]


def combat_of(ruleset: Ruleset[Any, Any]) -> SomeCombat:
    combat: SomeCombat = ruleset.module("combat.encounters").COMBAT
    return combat


def _with_conditions(action: Action, index: Index[Condition]) -> Action:
    if not any(each.condition for each in action.effects):
        return action
    effects = (
        replace(each, condition=resolved(each.condition, index)) if each.condition else each
        for each in action.effects
    )
    return replace(action, effects=tuple(effects))


def _named_apart(actions: list[Action]) -> tuple[Action, ...]:
    """A second action called `claw` becomes `claw 2`, so that each can be asked for."""
    named: dict[str, Action] = {}
    for action in actions:
        name, number = action.name, 1
        while normalize(name) in named:
            number += 1
            name = f"{action.name} {number}"
        named[normalize(name)] = action if number == 1 else replace(action, name=name)
    return tuple(named.values())


def worsenings_of(conditions: list[Condition], index: Index[Condition]) -> Iterator[Condition]:
    seen = set()
    for condition in conditions:
        while condition.worsens_to and normalize(condition.worsens_to) not in seen:
            seen.add(normalize(condition.worsens_to))
            condition = index[condition.worsens_to]
            yield condition


def _in_play(
    priorities: tuple[Priority, ...], member: Member[Numbers], actions: tuple[Action, ...]
) -> tuple[Priority, ...]:
    """Without a creature's priorities for actions that it lacks, or that this fight leaves out."""
    played = {normalize(each.name) for each in actions}
    return tuple(
        each for each in priorities if not member.creature or normalize(each.use) in played
    )


def _check_names(combatant: Combatant[Fighter], name: str) -> None:
    """A cost or a priority must name something that the combatant has."""
    resources = {normalize(each.name): each.name for each in combatant.all_resources()}
    for action in combatant.actions:
        for spent in (*action.costs, *(each.restore for each in action.effects if each.restore)):
            if normalize(spent) not in resources:
                cause = unknown("resource", spent, resources.values())
                raise InputError(f"{name}'s {quoted(action.name)}: {cause}")
    actions: Mapping[str, str] = {normalize(each.name): each.name for each in combatant.actions}
    for priority in combatant.priorities:
        if normalize(priority.use) not in actions:
            cause = unknown("action", priority.use, actions.values())
            raise InputError(f"{name}'s priorities: {cause}")
