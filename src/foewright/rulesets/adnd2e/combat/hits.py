"""Whether an attack hits, whether the hit is critical, and how many times its dice count.

These are functions of integers that call nothing, so a typed-in die, the exact odds and the
compiled simulator all go through the same rules. A size is its step: 0 for Tiny, 5 for Gargantuan.
"""

MISS, HIT, CRITICAL = 0, 1, 2
#: From this severity up, a critical hit triples the damage dice.
TRIPLING_SEVERITY = 13


def attack_outcome(d20: int, bonus: int, thac0: int, ac: int) -> int:
    """A natural 1 misses and a natural 20 hits. A natural 18 or more that hits by 5 is critical."""
    margin = d20 + bonus - (thac0 - ac)
    if d20 >= 18 and margin >= 5:
        return CRITICAL
    if d20 == 20 or (d20 > 1 and margin >= 0):
        return HIT
    return MISS


def severity_dice(attack_size: int, target_size: int) -> tuple[int, int]:
    """The count and sides of the severity dice.

    They are 1d6 for an attack smaller than its target, 2d4 for one of the same size, 2d6 for one a
    size larger and 2d8 beyond that.
    """
    larger_by = attack_size - target_size
    if larger_by < 0:
        return 1, 6
    return 2, 4 + 2 * min(larger_by, 2)


def damage_multiplier(outcome: int, severity: int, ordinary: int) -> int:
    """How many times the damage dice are rolled; flat bonuses count once.

    `ordinary` is the multiplier without a critical: 1, or 2 in a charge. Multipliers add.
    """
    if outcome == MISS:
        return 0
    if outcome == HIT:
        return ordinary
    return ordinary + (2 if severity >= TRIPLING_SEVERITY else 1)
