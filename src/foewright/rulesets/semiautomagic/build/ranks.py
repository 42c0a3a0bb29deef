"""How many skill ranks a monster has, what its abilities cost, and the CR that results."""

from collections.abc import Iterable, Mapping

from foewright.core.errors import InputError
from foewright.core.explained import Ledger, Step
from foewright.rulesets.semiautomagic.creature.purchases import Purchase
from foewright.rulesets.semiautomagic.recipe import SemiautomagicRecipe

_RULE = "Ranks"


def ranks_per_level(recipe: SemiautomagicRecipe) -> int:
    if not (ranks := sum(recipe.base_scores.values())):
        raise InputError.at("scores", "at least one base score must be above 0")
    return ranks


def cr_increases(net_cost: int, per_level: int) -> int:
    """How far abilities raise CR. With 15 ranks a level, 15 ranks add nothing and 16 add 1."""
    return max(0, net_cost - 1) // per_level


def apportion(ranks: int, weights: Mapping[str, int]) -> dict[str, int]:
    """Divide all the ranks in proportion to the weights, by the largest remainder method."""
    whole = sum(weights.values()) or 1
    shares = {name: ranks * weight // whole for name, weight in weights.items()}
    nearest = sorted(weights, key=lambda name: -(ranks * weights[name] % whole))
    for name in nearest[: ranks - sum(shares.values())]:
        shares[name] += 1
    return shares


def enter_ranks(
    ledger: Ledger, recipe: SemiautomagicRecipe, purchases: tuple[Purchase, ...]
) -> None:
    per_level = ranks_per_level(recipe)
    level = ledger.whole("level", "Level", Step("Chosen by the GM", recipe.level))
    if level < 1:
        raise InputError.at("set" if "level" in recipe.set_ else "adjust", "level starts at 1")
    net = _net_cost(ledger, purchases)

    increases = cr_increases(net, per_level)
    taken = recipe.cr_increase
    raised, waived = [], []
    if increases:
        why = f"Abilities cost more than {increases * per_level} ranks"
        raised.append(Step(why, increases, "CR", taken, house_ruling=True))
        label = f"Waived for +{increases} CR"
        waived.append(Step(label, -increases * per_level, "CR", taken, house_ruling=True))
    ledger.whole("cr", "CR", Step("Level", level, "CR", house_ruling=True), *raised)

    gained = Step(f"Level {level} × base scores of {per_level}", level * per_level, _RULE)
    pool = ledger.whole("rank_pool", "Rank pool", gained)
    paid = ledger.whole("ranks_paid", "Ranks paid", Step("Net cost", net, _RULE), *waived)
    left = ledger.whole(
        "ranks_left",
        "Ranks left for skills",
        Step("Rank pool", pool, _RULE),
        Step("Paid for abilities", -paid, _RULE),
    )
    spent = (Step(skill, -ranks, "Skills") for skill, ranks in recipe.skills.items())
    ledger.whole("ranks_unspent", "Ranks unspent", Step("Left for skills", left, _RULE), *spent)


def _net_cost(ledger: Ledger, purchases: tuple[Purchase, ...]) -> int:
    abilities = _prices(each for each in purchases if each.is_ability)
    drawbacks = _prices(each for each in purchases if not each.is_ability)
    cost = ledger.whole("ability_cost", "Cost of abilities", *abilities)
    reward = ledger.whole("drawback_reward", "Reward for drawbacks", *drawbacks)
    steps = [Step("Abilities", cost, _RULE), Step("Drawbacks", -reward, _RULE)]
    if reward > cost:
        steps.append(Step("Lost, as drawbacks only pay off abilities", reward - cost, _RULE))
    return ledger.whole("net_cost", "Net cost", *steps)


def _prices(purchases: Iterable[Purchase]) -> list[Step]:
    steps = [
        Step(each.label, each.ranks, each.feature.name, house_ruling=each.feature.house_ruling)
        for each in purchases
    ]
    return steps or [Step("None taken", 0)]
