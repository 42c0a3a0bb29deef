"""Makes the simplest recipe that gives a block's numbers, with `adjust` for any left over."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import product
from typing import Any

from foewright.core.content import Content
from foewright.core.reading.fit import with_printed_numbers
from foewright.core.shapes import Pick, load
from foewright.core.sheet import plain
from foewright.core.words import listed, normalize, slug
from foewright.rulesets.unbound.build.draft import creature_type
from foewright.rulesets.unbound.build.skills import is_armor_skill
from foewright.rulesets.unbound.catalogues import TRAITS, VARIANTS
from foewright.rulesets.unbound.creature import CreatureAction, UnboundCreature
from foewright.rulesets.unbound.reader.printed import PrintedBlock
from foewright.rulesets.unbound.recipe import UNTRAINED, UnboundRecipe
from foewright.rulesets.unbound.tables import (
    GAIT_NEEDS,
    ROLE_DIE,
    SPEEDS,
    Attribute,
    Gait,
    Mode,
    Role,
    Size,
)

Build = Callable[[UnboundRecipe], UnboundCreature]
Change = dict[str, Any]


def fit_recipe(printed: PrintedBlock, build: Build) -> UnboundRecipe:
    recipe = _as_printed(printed)
    creature = build(recipe)
    numbers = dict(printed.numbers)
    for action, given in zip(_actions(creature), _printed_action_numbers(printed), strict=True):
        stats = {f"{action.key}_{suffix}": value for suffix, value in given.items()}
        numbers |= {stat: value for stat, value in stats.items() if stat in creature.stats}

    fit = _Fit(_equipped(creature, numbers), numbers, build)
    fit.choose(["health"], ({"health_boost": boost} for boost in (1, 2, 3)))
    fit.choose(["health", "vitality"], _with_true_vitality(fit.recipe))
    fit.choose(["action_points", "target_number"], _casting(fit.recipe))
    fit.choose(["target_number"], ({"target_attribute": each} for each in Attribute))
    fit.choose(["movement", *SPEEDS], _ways_of_moving(fit.creature, numbers))
    recipe = _without_our_wording(
        _with_action_choices(fit.creature, numbers, fit.recipe), printed.content, build
    )

    printed.guesses += _guesses(printed, recipe, fit.creature)
    return with_printed_numbers(recipe, numbers, build)


class _Fit:
    """The best recipe so far, and its creature when built with the printed numbers set."""

    def __init__(self, recipe: UnboundRecipe, numbers: dict[str, int], build: Build) -> None:
        self._numbers = numbers
        self._build = build
        self.recipe = recipe
        self.creature = build(replace(recipe, set_=numbers))

    def choose(self, stats: list[str], changes: Iterable[Change]) -> None:
        """Adopt the change that explains most of these statistics, or the first of equally good
        ones.
        """
        start, misses = self.recipe, self._misses(self.creature, stats)
        if not misses:
            return
        for change in changes:
            recipe = replace(start, **change)
            creature = self._build(replace(recipe, set_=self._numbers))
            if (left := self._misses(creature, stats)) < misses:
                self.recipe, self.creature, misses = recipe, creature, left
                if not left:
                    return

    def _misses(self, creature: UnboundCreature, stats: list[str]) -> int:
        printed = self._numbers
        return sum(creature.stats[s].by_rules != printed[s] for s in stats if s in printed)


def _as_printed(printed: PrintedBlock) -> UnboundRecipe:
    """The choices that can be read off the block, with the effects of its variants undone."""
    numbers, fields = printed.numbers, dict(printed.fields)
    variants = [printed.content[VARIANTS][name] for name in fields.get("variants", ())]
    scores = {a: numbers[a] - sum(v.attributes.get(a, 0) for v in variants) for a in Attribute}
    fields["attributes"] = {attribute: score for attribute, score in scores.items() if score}
    fields["size"] = Size(fields["size"]).grown(-sum(each.size for each in variants))
    fields["modes"] = [speed for speed in SPEEDS if speed in numbers]
    fields["health_pool"] = max(0, numbers.get("health_pool", 0))
    fields["vitality_in_health"] = numbers.get("vitality") == 0 and "total_health" not in numbers
    if printed.vitality_dice and creature_type(fields["type"], printed.content).humanoid:
        roles = (role for role in Role if ROLE_DIE[role] == printed.vitality_dice.pools[0].sides)
        fields["role"] = fields.get("role") or next(roles, None)
    fields |= {
        kind: [entry.fields for entry in entries] for kind, entries in printed.entries.items()
    }
    return load(UnboundRecipe, fields, printed.content)


def _actions(creature: UnboundCreature) -> list[CreatureAction]:
    return [*(each.action for each in creature.strikes), *creature.actions, *creature.reactions]


def _printed_action_numbers(printed: PrintedBlock) -> list[dict[str, int]]:
    return [entry.numbers for entries in printed.entries.values() for entry in entries]


def _equipped(bare: UnboundCreature, numbers: dict[str, int]) -> UnboundRecipe:
    """Add worn armor and a shield for what traits do not give. An Unarmored creature wears none."""
    recipe, skills = bare.recipe, dict(bare.recipe.skills)

    def worn(stat: str, printed: int | None) -> int:
        from_traits = sum(step.value for step in bare.stats[stat].steps if not step.house_ruling)
        return min(max(0, int(printed - from_traits)), 100) if printed else 0

    skilled = any(map(is_armor_skill, skills))
    armor = worn("armor", numbers.get("armor")) if skilled or "unarmored" not in skills else 0
    if armor and not skilled:
        skills["armor"] = UNTRAINED
    elif not armor:
        skills.setdefault("unarmored", UNTRAINED)
    by_block = numbers.get("block", bare["block"]) - bare["block"] + bare["shield"]
    shield = worn("shield", numbers.get("shield", by_block))
    return replace(recipe, armor=armor, shield=shield, skills=skills)


def _with_true_vitality(recipe: UnboundRecipe) -> Iterator[Change]:
    """Try reading `Vitality: 0` as a true 0, not as Vitality counted in Health."""
    if recipe.vitality_in_health:
        for boost in range(4):
            yield {"vitality_in_health": False, "health_boost": boost}


def _casting(recipe: UnboundRecipe) -> Iterator[Change]:
    for dice, caster in product((None, *range(2, 7)), (recipe.caster, True, False)):
        if (dice, caster) != (None, recipe.caster):
            yield {"ap_dice": dice, "caster": caster}


def _ways_of_moving(creature: UnboundCreature, numbers: dict[str, int]) -> Iterator[Change]:
    listed_modes = creature.recipe.modes
    copied = {each.trait.copies_movement for each in creature.features}
    own = tuple(mode for mode in listed_modes if mode not in copied)
    gliding = tuple(Mode.GLIDE if mode is Mode.FLY else mode for mode in own)
    gaits = [None, *(each for each in Gait if GAIT_NEEDS.get(each, "movement") in numbers)]
    for modes, sized, gait in product(
        dict.fromkeys((own, listed_modes, gliding)), (True, False), gaits
    ):
        yield {"modes": modes, "size_affects_speeds": sized, "gait": gait}


def _with_action_choices(
    creature: UnboundCreature, numbers: dict[str, int], recipe: UnboundRecipe
) -> UnboundRecipe:
    """Choose the attribute and cost that give each attack and action its printed numbers."""

    def attribute(stat: str, chosen: Attribute | None) -> Attribute | None:
        if stat not in numbers or not (gap := numbers[stat] - (creature.stats[stat].by_rules or 0)):
            return chosen
        used = next(
            each
            for each in Attribute
            if any(s.label == each.label for s in creature.stats[stat].steps)
        )
        fitting = (each for each in Attribute if creature[each] == creature[used] + gap)
        return next(fitting, chosen)

    def cost(stat: str) -> int | None:
        if stat not in numbers or not (gap := numbers[stat] - (creature.stats[stat].by_rules or 0)):
            return None
        return min(max(0, int(creature.stats[stat].steps[0].value + gap)), 100)

    keys = iter(each.key for each in _actions(creature))
    changes: Change = {}
    for kind in ("attacks", "actions", "reactions"):
        fitted_actions = []
        for entry, stem in zip(getattr(recipe, kind), keys, strict=False):
            change: Change = {
                "target_attribute": attribute(f"{stem}_target", entry.target_attribute)
            }
            if kind == "attacks":
                change |= {
                    "attribute": attribute(f"{stem}_attack", None),
                    "cost": cost(f"{stem}_cost"),
                }
            fitted_actions.append(replace(entry, **change))
        changes[kind] = tuple(fitted_actions)
    return replace(recipe, **changes)


def _without_our_wording(recipe: UnboundRecipe, content: Content, build: Build) -> UnboundRecipe:
    """Drop a trait's pasted wording if the trait would print the same words anyway."""
    pasted = [pick.given.get("text", "") for pick in recipe.traits]
    for keep_values in (True, False):
        plainer = tuple(_plainer(pick, keep_values, content) for pick in recipe.traits)
        wording = {
            normalize(plain(each.text)) for each in build(replace(recipe, traits=plainer)).features
        }
        traits = [
            bare if normalize(text) in wording else pick
            for pick, bare, text in zip(recipe.traits, plainer, pasted, strict=True)
        ]
        recipe = replace(recipe, traits=tuple(traits))
    return recipe


def _plainer(pick: Pick, keep_values: bool, content: Content) -> Pick:
    if (trait := content[TRAITS].get(pick.name)) is None:
        return pick
    kept = {slug(each.name) for each in trait.parameters if keep_values or each.required}
    return Pick(pick.name, {name: value for name, value in pick.given.items() if name in kept})


def _guesses(
    printed: PrintedBlock, recipe: UnboundRecipe, creature: UnboundCreature
) -> Iterator[str]:
    if recipe.vitality_in_health:
        yield "Vitality is printed as 0, so Health is taken to include it, as in the bestiary"
    if printed.vitality_dice not in (None, creature.vitality_dice):
        by_rules = f"the rules give {creature.vitality_dice}, which is what will be shown"
        yield f"its Vitality dice are printed as {printed.vitality_dice}; {by_rules}"
    wanted = (
        "armor",
        "passive_armor",
        "armored_defense",
        "health",
        "vitality",
        "action_points",
        "movement",
        "dodge",
    )
    if missing := [creature.stats[stat].label for stat in wanted if stat not in printed.numbers]:
        yield f"not printed, and so worked out by the rules: {listed(missing)}"
