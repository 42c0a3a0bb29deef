"""Why an OED NPC's Equivalent Hit Dice are not its level.

    python benchmarks/oed_people.py [--count 300] [--seed 101]

It measures what plain `new oed` rolls, and then the same people with one thing after another taken
away, until they are like the characters that the rating is measured against.
"""

import argparse
from collections import Counter
from dataclasses import replace
from random import Random
from statistics import median

from foewright.combat.ratings import rate
from foewright.core.content import BUILT_IN
from foewright.core.dice import die
from foewright.operations.rerolling import generated
from foewright.rulesets.oed import RULESET
from foewright.rulesets.oed.recipe import OedRecipe
from foewright.rulesets.oed.tables import CLASSES


def without_gifts(npc: OedRecipe, rng: Random) -> OedRecipe:
    """What the rules give every NPC: magic items, level points and re-rolled hit dice."""
    spent = Counter(npc.points)
    dice = [
        tuple(die(rng, CLASSES[name].hit_die) for _ in range(level))
        for name, level in npc.levels().items()
    ]
    return replace(
        npc,
        magic_items=(),
        points=(),
        scores={ability: score - spent[ability] for ability, score in npc.scores.items()},
        hit_rolls=dice[0],
        second_hit_rolls=dice[1] if npc.second_class else (),
    )


def without_plate(npc: OedRecipe) -> OedRecipe:
    return replace(npc, armor="chain") if npc.armor == "plate" else npc


def without_charm(npc: OedRecipe) -> OedRecipe:
    return replace(npc, memorized=tuple(each for each in npc.memorized if each != "Charm Person"))


def measured(recipes: list[OedRecipe]) -> list[float]:
    npcs = [RULESET.build(each, BUILT_IN) for each in recipes]
    return [each.rating.measured for each in rate(npcs, None, threads=1)]


def report(label: str, recipes: list[OedRecipe]) -> None:
    gaps = [ehd - each.level for ehd, each in zip(measured(recipes), recipes, strict=True)]
    near, low = sum(abs(gap) < 1.5 for gap in gaps), sum(gap <= -1.5 for gap in gaps)
    print(f"{label:36}{near / len(gaps):8.0%}{low:9}{median(gaps):+12.1f}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--seed", type=int, default=101)
    asked = parser.parse_args()
    rng = Random(asked.seed)
    people = [each.recipe for each in generated(RULESET, {}, rng, count=asked.count)]
    print(f"{'':36}in a step  too low  median gap")
    report("As rolled", people)
    people = [without_gifts(each, rng) for each in people]
    report("Without the rules' gifts to NPCs", people)
    people = list(map(without_charm, people))
    report("And without Charm Person", people)
    report("And in chain, not plate", list(map(without_plate, people)))
    wizards = generated(RULESET, {"class": "wizard", "level": 11}, rng, count=20)
    print(f"Median level 11 wizard: {median(measured([each.recipe for each in wizards])):.0f}")
