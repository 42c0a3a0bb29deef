"""For rescaling: `adjust`, `set` and `remarks` on the creature at its new CR."""

from collections.abc import Mapping
from dataclasses import replace
from math import ceil, floor
from typing import TypeVar

from foewright.core.words import signed
from foewright.rulesets.starfinder.build.draft import GROUPS
from foewright.rulesets.starfinder.creature import StarfinderCreature
from foewright.rulesets.starfinder.recipe import StarfinderRecipe
from foewright.rulesets.starfinder.tables.terms import SCORES, stat_key

V = TypeVar("V")
#: The statistics that shrink to a few points at a low CR, besides damage bonuses.
_SHRINKING = ("hp", *SCORES)


def with_overrides(
    before: StarfinderCreature, after: StarfinderCreature
) -> tuple[StarfinderRecipe, list[str]]:
    """The recipe of `after`, which has no overrides yet, with those of `before`; and remarks."""
    recipe, renamed, remarks = before.recipe, _renamed(before, after), []

    def carried(values: Mapping[str, V], what: str) -> dict[str, V]:
        kept = {}
        for name, value in values.items():
            key = before.outdated_keys.get(stat_key(name), name)
            now = renamed.get(stat_key(key), key)
            stat = after.stats.get(stat_key(now))
            needs_value = what == "adjust" and stat_key(now) not in recipe.set_
            if name not in GROUPS and (stat is None or (needs_value and stat.value is None)):
                remarks.append(
                    f"'{what}: {name}' is left out: it has no such number at CR {after.rating}."
                )
            else:
                kept[now] = value
        return kept

    adjust, old_keys = {}, {now: old for old, now in renamed.items()}
    for name, amount in carried(recipe.adjust, "adjust").items():
        limited = _limited(amount, old_keys.get(name, name), name, before, after)
        if limited != amount:
            remarks.append(
                f"'adjust: {name}' is cut from {signed(amount)} to {signed(limited)}, in "
                f"proportion to CR {after.rating}."
            )
        if limited or not amount:
            adjust[name] = limited
    set_, notes = carried(recipe.set_, "set"), carried(recipe.remarks, "remarks")
    return replace(after.recipe, adjust=adjust, set_=set_, remarks=notes), remarks


def _limited(
    amount: float, old_key: str, new_key: str, before: StarfinderCreature, after: StarfinderCreature
) -> float:
    """An adjustment, cut where it would swamp the smaller number of a lower CR.

    A penalty may take half of the number and a bonus may double it, or as large a share as they
    took before. So `hp: -110` on 415 HP is -10 on 20 HP, and damage never falls to 1d4-3.
    """
    if new_key in ("damage", "melee_damage", "ranged_damage"):  # judged by the first such attack
        kind = new_key.removesuffix("damage").removesuffix("_")
        pairs = zip(before.strikes, after.strikes, strict=False)
        keys = ((a.damage_key, b.damage_key) for a, b in pairs if a.damage and kind in ("", a.kind))
        old_key, new_key = next(keys, ("", ""))
        already = amount
    else:
        already = 0
    damage = "_damage" in new_key
    if (
        not (damage or new_key in _SHRINKING)
        or old_key not in before.stats
        or after.rank > before.rank
    ):
        return amount
    old = (before.stats[old_key].by_rules or 0) - already
    new = max(after.stats[new_key].by_rules or 0, 0)
    if old <= new:
        return amount
    share = abs(amount) / old
    if amount < 0:
        most = floor(new * min(max(share, 0.5), 1))
        return max(amount, -min(most, new - 1) if new_key == "hp" else -most)
    if new_key in SCORES:
        return amount
    return min(amount, max(ceil(new * max(share, 1)), 2))


def _renamed(before: StarfinderCreature, after: StarfinderCreature) -> dict[str, str]:
    """The new key, by old key, of each attack's statistics, which are named after its weapon."""
    keys = {}
    for old, new in (
        *zip(before.strikes, after.strikes, strict=False),
        *zip(before.multiattack, after.multiattack, strict=False),
    ):
        if old.name != new.name or old.weapon:
            keys[old.bonus_key], keys[old.damage_key] = new.bonus_key, new.damage_key
            for ending in ("dc", "multiattack_dc"):
                keys[f"{stat_key(old.name)}_{ending}"] = f"{stat_key(new.name)}_{ending}"
    keys.pop("", None)
    return keys
