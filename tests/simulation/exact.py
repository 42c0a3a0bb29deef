"""Duels solved exactly, from the rules and with none of the product's code.

A state is a pair, the character's and the foe's, each a tuple that begins with what it has left.
"""

from collections import Counter
from itertools import product


def dice(count, sides, bonus=0):
    totals = Counter(sum(faces) + bonus for faces in product(range(1, sides + 1), repeat=count))
    return {total: ways / sides**count for total, ways in totals.items()}


def mixed(*weighted):
    """One distribution from (chance, distribution) pairs."""
    whole = Counter()
    for weight, part in weighted:
        for value, chance in part.items():
            whole[value] += weight * chance
    return whole


def then(states, step):
    """Apply `step(me, foe)` wherever both still stand."""
    return mixed(
        *((p, step(*s) if s[0][0] > 0 and s[1][0] > 0 else {s: 1}) for s, p in states.items())
    )


def swapped(states):
    return {(b, a): chance for (a, b), chance in states.items()}


def a_round(states, character, foe, character_first):
    if character_first:
        return swapped(then(swapped(then(states, character)), foe))
    return then(swapped(then(swapped(states), foe)), character)


def character_wins(start, character, foe, first, each_round=False, rounds=50):
    """`first` is the chance that the character acts first. A fight not finished counts half."""

    def played(states, first):
        for _ in range(rounds):
            orders = [(weight, order) for weight, order in ((first, 1), (1 - first, 0)) if weight]
            states = mixed(*((w, a_round(states, character, foe, order)) for w, order in orders))
        return sum(
            p * (0 if a[0] <= 0 else 1 if b[0] <= 0 else 0.5) for (a, b), p in states.items()
        )

    if each_round:
        return played(start, first)
    return first * played(start, 1) + (1 - first) * played(start, 0)


def acts_first(sides, bonus, other_bonus):
    """The higher roll, with ties settled by lot."""
    leads = [a + bonus - b - other_bonus for a in range(sides) for b in range(sides)]
    return sum(1 if lead > 0 else 0.5 * (lead == 0) for lead in leads) / len(leads)


def wears_down(damage):
    """A turn of one attack that takes this distribution off the foe's first number."""

    def turn(me, foe):
        return mixed(*((p, {(me, (max(0, foe[0] - d), *foe[1:])): 1}) for d, p in damage.items()))

    return turn
