"""The creatures of the rules' worked examples, by their published numbers."""

from random import Random

from foewright.core.content import BUILT_IN
from foewright.core.shapes import load
from foewright.files.recipes import creature_from
from foewright.rulesets.adnd2e.procedures.crit.report import CRIT


def monster(**fields):
    return creature_from({"ruleset": "adnd2e", "name": "Test", "hit_dice": "4", **fields})


def crit(seed=0, **inputs):
    return CRIT.run(load(CRIT.inputs, inputs), Random(seed), BUILT_IN)


def numbers(creature):
    stats = {key: stat.value for key, stat in creature.stats.items()}
    return stats, [(s.name, s.count, s.damage, s.bonus, s.size, s.type) for s in creature.strikes]


def bulette():
    return monster(
        hit_dice=9,
        size="L 9½' tall, 12' long",
        body="quadruped",
        ac="-2/4/6",
        movement="14 (3)",
        intelligence="Animal (1)",
        attacks=[
            {"form": "bite", "damage": "4-48"},
            {"form": "claw", "count": 2, "damage": "3-18"},
        ],
    )


def aarakocra():
    return monster(
        hit_dice="1+2",
        size="M (20' wing span)",
        body="human",
        features=["arms are wings"],
        ac=7,
        movement="6, Fl 36 (C)",
        attacks=[{"form": "claw", "count": 2, "damage": "1-3"}],
    )


def beholder():
    return monster(
        hit_dice="45-75 hp",
        size="M (4'-6' in diameter)",
        body="radial",
        ac="body 0, eyestalks 2, eyes 7",
        movement="FL 3 (B)",
        attacks=[{"form": "bite", "damage": "2-8"}],
        relocations=[
            {"from": ["foreleg", "hind leg", "tail"], "to": "eyestalk", "rows": "legs"},
            {"from": "head", "to": "central eye"},
        ],
    )


def dragon(**fields):
    attacks = [{"form": form, "damage": "1-6"} for form in ("bite", "claw", "kick", "tail", "wing")]
    return monster(
        size="G (36' base)", body="dragon", movement="9, Fl 30 (C), Jp 3", attacks=attacks, **fields
    )


def adult_copper():
    return dragon(hit_dice="13 (base)", ac="-1 (base)", age=6)
