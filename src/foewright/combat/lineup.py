"""An encounter's members as combatants, ready to fight."""

from typing import Any

from foewright.combat.encounter import Encounter
from foewright.combat.party import companions, starting_wear, worn
from foewright.core.combat.actions import Action
from foewright.core.combat.fighter import DOWN, PARTY, UP
from foewright.core.combat.members import FightOptions
from foewright.core.combat.protocol import combat_of
from foewright.core.combat.tracker import tracker_rules_of
from foewright.core.combat.wear import Wear, resting_of
from foewright.core.content import BUILT_IN, Content
from foewright.core.errors import InputError, Problem
from foewright.core.ruleset import Ruleset
from foewright.engine.layout import rule_conditions
from foewright.simulation.lineup import Group, Lineup


def line_up(encounter: Encounter, content: Content = BUILT_IN, for_day: bool = False) -> Lineup:
    """Raises `InputError` if a side is empty or a member lacks a number that it needs.

    The party starts as earlier fights left it, without its fallen. `for_day` keeps those who are
    only down, since a rest may get them up, and gives even a fresh party its `wear`.
    """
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
    if not (for_day or worn(encounter)):
        return lineup_of(encounter.ruleset, encounter.options, tuple(sides), content)
    sides[PARTY], wear = _worn_party(encounter, sides[PARTY], DOWN if for_day else UP)
    lineup = lineup_of(encounter.ruleset, encounter.options, tuple(sides), content)
    injuries = (content[combat.conditions][each] for each in resting_of(encounter.ruleset).injuries)
    return lineup._replace(wear=wear, injuries=tuple(injuries))


def _worn_party(
    encounter: Encounter, groups: tuple[Group, ...], worst: int
) -> tuple[tuple[Group, ...], tuple[Wear, ...]]:
    """The groups without those whose status is past `worst`, and the wear of each who is left."""
    kept, wears = [], []
    for group, own in zip(groups, companions(encounter), strict=True):
        found = [Wear() if encounter.options.fresh else each.faring.wear for each in own]
        fit = [starting_wear(each, group.combatant) for each in found if each.status <= worst]
        if fit:
            kept.append(group._replace(number=len(fit)))
            wears += fit
    if not any(each.status == UP for each in wears):
        cause = "nobody in the party is on their feet; rest them, or set the option 'fresh'"
        raise encounter.locate(InputError.at("party", cause))
    return tuple(kept), tuple(wears)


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
