"""A condition as a row, with a guess at how much it matters, by which creatures choose."""

from collections.abc import Callable, Iterable

from foewright.core.combat.conditions import Condition
from foewright.core.combat.fighter import NONE
from foewright.core.combat.protocol import SomeCombat
from foewright.core.errors import InputError
from foewright.core.words import normalize, unknown
from foewright.engine import codes, rows
from foewright.engine.rows import ConditionRow

_FLAGS = {
    "attacks": codes.NO_ATTACKS,
    "spells": codes.NO_SPELLS,
    "full actions": codes.NO_FULL_ACTIONS,
    "reactions": codes.NO_REACTIONS,
    "moving": codes.NO_MOVING,
    "damage": codes.ENDS_ON_DAMAGE,
    "healing": codes.ENDS_ON_HEALING,
    "attacking": codes.ENDS_ON_ATTACKING,
    "save": codes.ENDS_ON_SAVE,
    "source": codes.ENDS_WITH_SOURCE,
    "last ally": codes.ENDS_WITH_LAST_ALLY,
}
_AGAIN = {"longer": codes.LONGER, "adds": codes.ADDS, "stacks": codes.STACKS}
#: House ruling: the share of a round's worth that each thing forbidden costs a creature.
_FORBIDDING = {
    "attacks": 0.9,
    "spells": 0.3,
    "full actions": 0.25,
    "reactions": 0.02,
    "moving": 0.1,
}
#: A point on a d20 changes a chance of about a half by a tenth of itself.
_A_POINT = 0.09


def condition_row(
    condition: Condition, tags: Callable[[Iterable[str]], int], combat: SomeCombat
) -> ConditionRow:
    flags = sum({_FLAGS[each] for each in (*condition.forbids, *condition.ends_on)})
    for flag, is_set in (
        (codes.HELPLESS, condition.helpless),
        (codes.MOBILE, condition.mobile),
        (codes.INSIDE, condition.inside),
        (codes.FLEES, condition.flees),
        (codes.DEFEATED, condition.defeats),
        (codes.KILLS, condition.kills),
        (codes.PROTECTS, condition.protections),
    ):
        flags |= flag if is_set else 0
    saves = [_place("save", name, combat.saves) for name in condition.only_saves]
    return ConditionRow(
        attack=condition.attack,
        melee_attack=condition.melee_attack,
        damage=condition.damage,
        melee_ac=condition.ac + condition.melee_ac,
        ranged_ac=condition.ac + condition.ranged_ac,
        saves=condition.saves,
        saves_mask=sum({1 << each for each in saves}) or -1,
        speed=condition.speed,
        misses=condition.misses,
        concealed=condition.concealed,
        extra_attacks=condition.extra_attacks,
        loses_turn=condition.loses_turn,
        betrays=condition.betrays,
        flags=flags,
        tags=tags((condition.name, *condition.tags)),
        damage_tags=tags(condition.damage_tags) | codes.DAMAGE_TAG * bool(condition.damage_tags),
        ongoing=condition.ongoing or rows.NO_DICE,
        mean_ongoing=max(0.0, float(condition.ongoing.mean)) if condition.ongoing else 0.0,
        every=condition.every,
        heals=condition.heals,
        first_protection=0,
        last_protection=0,
        again=_AGAIN[condition.again],
        worsens_to=NONE,
        special=_place("special", condition.special, combat.specials)
        if condition.special
        else NONE,
        burden=burden(condition),
    )


def burden(condition: Condition) -> float:
    """The share of a round's worth that its bearer loses, or gains if this is below 0."""
    if condition.kills or condition.defeats or condition.flees:
        return 1.0 + condition.betrays / 100
    defense = condition.ac + (condition.melee_ac + condition.ranged_ac) / 2
    points = condition.attack + condition.melee_attack / 2 + defense
    points += condition.damage / 2 + condition.saves / 4
    lost = (condition.loses_turn + condition.misses) / 100
    lost += sum(_FORBIDDING[each] for each in condition.forbids)
    gained = condition.concealed / 100 + 0.6 * condition.extra_attacks
    gained += 0.1 * len(condition.protections) + (condition.speed - 100) / 1_000
    helpless = 0.5 if condition.helpless else 0.0
    return min(1.0, lost) + helpless + condition.betrays / 50 - gained - _A_POINT * points


def _place(noun: str, name: str, names: Iterable[str]) -> int:
    names = list(names)
    if normalize(name) not in map(normalize, names):
        raise InputError(unknown(noun, name, names))
    return [normalize(each) for each in names].index(normalize(name))
