"""What the rules add to any action, whoever wrote it: its AC, its tags, a poison's first harm."""

from dataclasses import replace

from foewright.core.combat.actions import Action, Effect
from foewright.core.dice import Dice
from foewright.rulesets.starfinder.tables import tags
from foewright.rulesets.starfinder.tables.terms import DAMAGE_LETTERS, ENERGY, KINETIC, SCORES

POISONS = tuple(f"{score} poison" for score in SCORES.values())
_LIKE_BURNING = ("burning", "corroding", "frostbitten")


def completed(action: Action, users_tags: tuple[str, ...] = ()) -> Action:
    added = [*users_tags, tags.MAGIC] if tags.SPELL in action.tags else [*users_tags]
    if action.target.is_many and not action.target.area:
        added.append(tags.SEVERAL_TARGETS)
    effects = tuple(_with_exposure(_completed(each)) for each in action.effects)
    return replace(action, effects=effects, tags=tuple(dict.fromkeys((*action.tags, *added))))


def _completed(effect: Effect) -> Effect:
    """Damage of two types is half of each. DR comes off once, even if both halves are kinetic."""
    types = [each for each in effect.tags if each in DAMAGE_LETTERS]
    own, half = effect.tags, effect.half_as
    if len(types) > 1 and not half and not set(types) <= KINETIC.keys():
        others = tuple(each for each in own if each not in types)
        own, half = (types[0], *others), (types[-1], *others)
    own, half = _with_kind(own), _with_kind(half)
    against = effect.against.upper()
    if effect.attack in ("melee", "ranged") and not against:
        is_energy = {tags.ENERGY_TAG, "force"} & {*own} and tags.KINETIC_TAG not in (*own, *half)
        against = "EAC" if is_energy else "KAC"
    condition = effect.condition
    if condition and effect.ongoing and condition.name in _LIKE_BURNING:
        # Its own dice replace the usual 1d6, and add to those of another source.
        condition = replace(condition, ongoing=effect.ongoing)
    return replace(effect, tags=own, half_as=half, against=against, condition=condition)


def _with_kind(own: tuple[str, ...]) -> tuple[str, ...]:
    kinds = {tags.KINETIC_TAG: KINETIC, tags.ENERGY_TAG: ENERGY}
    added = [kind for kind, types in kinds.items() if types.keys() & own]
    return tuple(dict.fromkeys((*own, *added)))


def _with_exposure(effect: Effect) -> Effect:
    """Exposure to a poison costs its DC less 10 in Hit Points, whether or not the save succeeds."""
    is_poison = effect.condition and effect.condition.name in POISONS
    if is_poison and not effect.damage and (effect.dc or 0) > 10:
        harm = Dice(bonus=(effect.dc or 0) - 10)
        return replace(effect, damage=harm, on_save="full", tags=("poison", *effect.tags))
    return effect
