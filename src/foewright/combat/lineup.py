"""An encounter's members as combatants, ready to fight."""

from typing import Any

from foewright.combat.encounter import Encounter, combat_of
from foewright.core.combat.actions import Action
from foewright.core.combat.fighter import PARTY
from foewright.core.combat.members import FightOptions
from foewright.core.combat.tracker import tracker_rules_of
from foewright.core.content import BUILT_IN, Content
from foewright.core.errors import InputError, Problem
from foewright.core.ruleset import Ruleset
from foewright.engine.layout import rule_conditions
from foewright.simulation.lineup import Group, Lineup


def line_up(encounter: Encounter, content: Content = BUILT_IN) -> Lineup:
    """Raises `InputError` if a side is empty or a member lacks a number that it needs."""
    combat = encounter.combat
    problems: list[Problem] = []
    sides = []
    for side, (field, members) in enumerate((("party", encounter.party), ("foes", encounter.foes))):
        if not members:
            problems.append(Problem(f"a fight needs at least one member under '{field}'", (field,)))
        groups = []
        for place, member in enumerate(members):
            try:
                if not (side == PARTY and member.is_typical_in_party):
                    member.check_complete()
                combatant = combat.combatant(member, side, encounter.options, content)
            except InputError as error:
                problems += error.under(field, place).problems
            else:
                groups.append(Group(member.name, member.count, combatant))
        sides.append(tuple(groups))
    if not problems and not any(g.combatant.actions for groups in sides for g in groups):
        problems.append(Problem("nobody on either side has an attack that deals damage"))
    if problems:
        raise encounter.locate(InputError(*problems))
    return lineup_of(encounter.ruleset, encounter.options, tuple(sides), content)


def lineup_of(
    ruleset: Ruleset[Any, Any],
    options: FightOptions,
    sides: tuple[tuple[Group, ...], ...],
    content: Content,
) -> Lineup:
    combat, distance = combat_of(ruleset), options.distance
    if distance is None:
        actions = (a for groups in sides for group in groups for a in group.combatant.actions)
        distance = combat.opening_distance if any(map(_acts_at_range, actions)) else 0
    return Lineup(
        game=ruleset.id,
        combat=combat,
        words=tracker_rules_of(ruleset),
        options=options,
        rule_conditions=tuple(rule_conditions(combat, content)),
        distance=distance,
        sides=sides,
    )


def _acts_at_range(action: Action) -> bool:
    """An action with no stated range works at any distance, and so gives no reason to count it."""
    return action.target.who == "enemy" and not action.is_melee and bool(action.target.range)
