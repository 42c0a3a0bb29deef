"""A recipe's abilities and drawbacks, each checked and priced."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from foewright.core.content import Content
from foewright.core.errors import InputError, Path, Problem
from foewright.core.explained import Step
from foewright.core.shapes import Pick
from foewright.core.words import normalize, quoted, unknown
from foewright.rulesets.semiautomagic.catalogues import (
    ABILITIES,
    CONDITIONS,
    DRAWBACKS,
    Ability,
    Drawback,
    Rule,
)
from foewright.rulesets.semiautomagic.creature.protection import (
    Invulnerability,
    Vulnerability,
    invulnerabilities_in,
    vulnerability_in,
)
from foewright.rulesets.semiautomagic.recipe import SemiautomagicRecipe
from foewright.rulesets.semiautomagic.tables import SCORES, canonical_term


class Purchase(NamedTuple):
    """An ability or drawback that a monster has, with its price in ranks.

    `subject` is the score, movement mode, weapon or damage type that it applies to. `working` is
    false while a Vulnerability counters it.
    """

    feature: Ability | Drawback
    path: Path
    arguments: Mapping[str, Any]
    ranks: int
    times: int = 1
    subject: str = ""
    condition: Invulnerability | None = None
    vulnerability: Vulnerability | None = None
    working: bool = True

    @property
    def is_ability(self) -> bool:
        return isinstance(self.feature, Ability)

    @property
    def identity(self) -> tuple[bool, str, str]:
        """A key that is equal for two purchases of the same thing, so that they can be merged."""
        return self.is_ability, normalize(self.feature.name), canonical_term(self.subject)

    @property
    def label(self) -> str:
        times = f" ×{self.times}" if self.times > 1 else ""
        return self.feature.name + times + (f" ({self.subject})" if self.subject else "")

    def step(self, each: float) -> Step:
        # House ruling: the rules do not say that several boosts or drains of one score stack.
        stacked = self.feature.score != 0 and self.times > 1
        house_ruling = self.feature.house_ruling or stacked
        return Step(self.label, each * self.times, self.feature.name, self.working, house_ruling)


def steps_for(purchases: Iterable[Purchase], number: str, subject: str | None = None) -> list[Step]:
    """A step for each purchase that changes `number`, a `MonsterFeature` field such as "will"."""
    return [
        each.step(change)
        for each in purchases
        if (change := getattr(each.feature, number)) and subject in (None, each.subject)
    ]


def with_rule(purchases: Iterable[Purchase], rule: Rule) -> list[Purchase]:
    return [each for each in purchases if each.feature.rule == rule]


def purchases_of(
    recipe: SemiautomagicRecipe, content: Content, countered: Collection[str] = ()
) -> tuple[Purchase, ...]:
    """Check and price the recipe's abilities and drawbacks, merging repeats.

    Abilities named in `countered` are marked as not working.
    """
    bought: list[Purchase] = []
    problems: list[Problem] = []
    for field, picks in (("abilities", recipe.abilities), ("drawbacks", recipe.drawbacks)):
        for position, pick in enumerate(picks):
            try:
                bought += purchases_for_pick(pick, (field, position), content)
            except InputError as error:
                problems += error.under(field, position, pick.name).problems
    if problems:
        raise InputError(*problems)
    bought += _implied_weapon_purchases(recipe, bought, content)
    weapons = [each.name for each in recipe.natural_weapons]
    weapons += (each.subject for each in with_rule(bought, "weapon"))
    spelt = {normalize(name): name for name in reversed(weapons)}
    stopped = set(map(normalize, countered))
    merged: dict[tuple[bool, str, str], Purchase] = {}
    for each in bought:
        try:
            each = with_subject(each, recipe, spelt)
        except InputError as error:
            problems += error.under(*each.path).problems
        identity = each.identity
        if earlier := merged.get(identity):
            if not each.feature.repeatable:
                problems.append(Problem(f"{each.label} can be taken only once", each.path))
            each = earlier._replace(
                times=earlier.times + each.times, ranks=earlier.ranks + each.ranks
            )
        if stopped and each.is_ability and normalize(each.feature.name) in stopped:
            each = each._replace(working=False)
        merged[identity] = each
    if problems := problems + list(conflicts(merged.values())):
        raise InputError(*problems)
    return tuple(merged.values())


def _feature(ability: bool, pick: Pick, content: Content) -> Ability | Drawback:
    """The catalogue entry for the pick, or a new entry for one that the GM made up."""
    known = content[ABILITIES].get(pick.name) if ability else content[DRAWBACKS].get(pick.name)
    if known:
        return known
    price = "cost" if ability else "reward"
    if (ranks := pick.given.get(price)) is None:
        raise InputError(f"one of your own needs its {price} in ranks")
    summary = pick.given.get("text", "")
    if ability:
        return Ability(name=pick.name, summary=summary, cost=ranks)
    return Drawback(name=pick.name, summary=summary, reward=ranks)


def purchases_for_pick(pick: Pick, path: Path, content: Content) -> list[Purchase]:
    """The purchases in one pick: `immune: [heat, cold]` is two.

    `path` is the pick's place in the recipe, and starts with "abilities" or "drawbacks".
    """
    feature = _feature(path[0] == "abilities", pick, content)
    arguments = pick.arguments(feature.parameters)
    price = feature.cost if isinstance(feature, Ability) else feature.reward
    times = arguments["times"] if feature.repeatable else 1
    one = Purchase(feature, path, arguments, price * times, times)
    match feature.rule:
        case "invulnerable":
            return [
                one._replace(
                    ranks=price * (2 if each.kind == "unique" else 1),
                    subject=each.what,
                    condition=each,
                )
                for each in invulnerabilities_in(arguments)
            ]
        case "vulnerability":
            weakness = vulnerability_in(arguments, content)
            return [
                one._replace(ranks=weakness.reward, subject=weakness.source, vulnerability=weakness)
            ]
        case "immune":
            return _for_each(one, "damage type", arguments["damage_type"])
        case "possession":
            return [one._replace(ranks=price * arguments["bonus"])]
        case "dominate" if arguments["cost"] is not None:
            return [one._replace(ranks=arguments["cost"])]
        case "poison" if arguments["condition"]:
            condition = content[CONDITIONS][arguments["condition"]]
            return [one._replace(arguments=arguments | {"condition": condition.name})]
        case "weapon":
            return [one._replace(subject=arguments["weapon"])]
    if feature.score:
        return _for_each(one, "score", [SCORES[name[:3]] for name in arguments["score"]])
    return [one]


def _for_each(one: Purchase, noun: str, subjects: Collection[str]) -> list[Purchase]:
    if not subjects:
        raise InputError(f"name at least one {noun}")
    return [one._replace(subject=subject) for subject in subjects]


def _implied_weapon_purchases(
    recipe: SemiautomagicRecipe, bought: list[Purchase], content: Content
) -> Iterator[Purchase]:
    """Charge an Additional Natural Weapon for each attack after the first that lacks one."""
    paid = {normalize(each.subject): each for each in with_rule(bought, "weapon")}
    first, *others = recipe.natural_weapons
    if twice := paid.get(normalize(first.name)):
        raise InputError.at(twice.path, f"{quoted(first.name)} is its first weapon, which is free")
    for position, weapon in enumerate(others, start=1):
        if normalize(weapon.name) not in paid:
            feature = content[ABILITIES]["Additional Natural Weapon"]
            defaults = Pick(feature.name).arguments(feature.parameters)
            yield Purchase(feature, ("attacks", position), defaults, feature.cost, 1, weapon.name)


def with_subject(
    purchase: Purchase, recipe: SemiautomagicRecipe, weapons: Mapping[str, str]
) -> Purchase:
    """Fill in the movement mode or natural weapon that the purchase applies to."""
    feature = purchase.feature
    if feature.speed:
        mode = purchase.arguments["mode"] or next(iter(recipe.base_speeds))
        if mode not in recipe.base_speeds:
            raise InputError(f"it has no {mode} speed; give it one, as in 'speeds: {{{mode}: 2}}'")
        return purchase._replace(subject=mode)
    if feature.damage_steps or feature.reach_steps or feature.rule == "poison":
        name = purchase.arguments["weapon"] or recipe.natural_weapons[0].name
        if normalize(name) not in weapons:
            raise InputError(unknown("natural weapon", name, weapons.values()))
        return purchase._replace(subject=weapons[normalize(name)])
    return purchase


def conflicts(purchases: Collection[Purchase]) -> Iterator[Problem]:
    """Problems between purchases: Large with Small, or countering an ability that it lacks."""
    abilities = {
        normalize(each.feature.name): each.feature.name for each in purchases if each.is_ability
    }
    taken = {normalize(each.feature.name) for each in purchases}
    for each in purchases:
        for rival in each.feature.excludes:
            if normalize(rival) in taken:
                yield Problem(f"{each.feature.name} cannot be taken with {rival}", each.path)
                return
        countered = each.vulnerability.counters if each.vulnerability else ""
        if countered and normalize(countered) not in abilities:
            has = ", ".join(list(abilities.values())[:10]) or "none"
            cause = f"{quoted(countered)} is not one of its abilities (it has {has})"
            yield Problem(cause, each.path)
