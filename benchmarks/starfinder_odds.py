"""A typical Starfinder party against one foe of each array: the grid in docs/starfinder-fights.md.

A row is the mean over the same random creatures, rescaled to the CR of each difficulty.
"""

from statistics import fmean

import foewright
from foewright.core.content import BUILT_IN
from foewright.rulesets.starfinder.combat.budget import cr_at
from foewright.rulesets.starfinder.combat.numbers import StarfinderNumbers
from foewright.rulesets.starfinder.combat.typical import filled_in

PARTY = ("soldier", "operative", "mystic", "technomancer")
LEVELS = (1, 5, 10, 15)
DIFFICULTIES = ("average", "challenging", "hard", "epic")
CREATURES, FIGHTS = 12, 200


def outcome(level, foe):
    """The chances that the party wins and that someone drops, and the share of health it loses."""
    party = [{"class": name, "level": level} for name in PARTY]
    encounter = {"ruleset": "starfinder", "party": party, "foes": [{"creature": foe}]}
    data = foewright.simulate(encounter, FIGHTS, seed=1, threads=1).data
    typical = [filled_in(StarfinderNumbers(class_=name, level=level), BUILT_IN) for name in PARTY]
    taken = sum(each["damage_taken"] for each in data["combatants"][: len(PARTY)])
    return data["party_wins"], data["any_drops"], taken / sum(c.hp + c.stamina for c in typical)


def cell(level, foes, difficulty):
    cr = cr_at(level, difficulty)
    rescaled = (foewright.rescale(each, cr).creature for each in foes)
    outcomes = zip(*(outcome(level, each) for each in rescaled), strict=True)
    wins, drops, lost = (100 * fmean(each) for each in outcomes)
    return f"{wins:.0f} / {drops:.0f} / {lost:.1f}"


if __name__ == "__main__":
    print("Percent: the party wins / someone drops / health lost\n")
    print("| Array | Level |", " | ".join(each.title() for each in DIFFICULTIES), "|")
    print("|---|--:|" + "--:|" * len(DIFFICULTIES))
    for array in ("combatant", "expert", "spellcaster"):
        for level in LEVELS:
            foes = [
                foewright.generate("starfinder", array=array, cr=level, seed=100 * level + seed)
                for seed in range(CREATURES)
            ]
            cells = (cell(level, foes, each) for each in DIFFICULTIES)
            print(f"| {array.title()} | {level} |", " | ".join(cells), "|", flush=True)
