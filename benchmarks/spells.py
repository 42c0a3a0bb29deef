"""The mean damage of each Starfinder damage spell in one round, simulated and exact.

    python benchmarks/spells.py [FIGHTS]

The exact figures are worked out here from each spell's dice, attack and save, and use nothing of
the spells' own data. One caster casts once at one target, which then takes its turn.
"""

import sys
from typing import NamedTuple

import foewright

CASTER_LEVEL, BONUS, BASE_DC = 18, 20, 20
AC = {"eac": 28, "kac": 30}
SAVES = {"fort": 12, "ref": 14, "will": 10}


class Case(NamedTuple):
    """`saved` is what a save leaves: `half`, `all`, nothing, or other dice.

    `later` is the damage that comes on the target's own turn, if the spell took full effect.
    """

    spell: str
    level: int
    dice: str
    against: str = ""
    save: str = ""
    saved: str = ""
    later: float = 0
    way: str = ""
    cr: int = 20
    kind: str = "living"

    @property
    def label(self) -> str:
        details = [f"level {self.level}", self.way, f"CR {self.cr}" if self.cr < 20 else ""]
        return f"{self.spell} ({', '.join(filter(None, details))})"


def chance(bonus: int, number: int) -> float:
    return sum(d20 == 20 or (d20 > 1 and d20 + bonus >= number) for d20 in range(1, 21)) / 20


def mean(dice: str) -> float:
    total = 0.0
    for part in filter(None, dice.split("+")):
        count, _, sides = part.partition("d")
        total += int(count) * (int(sides) + 1) / 2 if sides else int(count)
    return total


def halved(dice: str) -> float:
    """Each type of damage is rounded down, and these dice come up odd half of the time."""
    return sum(mean(part) / 2 - (0.25 if "d" in part else 0) for part in dice.split("+"))


def exact(case: Case) -> float:
    hits = chance(BONUS, AC[case.against]) if case.against else 1.0
    rolls = hits + (0.05 if case.against else 0)  # a critical hit rolls its dice twice
    saves = chance(SAVES[case.save], BASE_DC + case.level) if case.save else 0.0
    if case.saved == "half":
        left = halved(case.dice)
    else:
        left = mean(case.dice if case.saved == "all" else case.saved)
    return rolls * ((1 - saves) * mean(case.dice) + saves * left) + hits * (1 - saves) * case.later


def rewired(level: int) -> float:
    saves = chance(SAVES["fort"], BASE_DC + level)
    return (1 - saves) * mean("3d6") + saves * halved("3d6")


CASES = (
    Case("arcing surge", 3, "10d6", "", "ref", "half"),
    Case("call cosmos", 5, "4d6+3d6"),
    Case("caustic conversion", 2, "4d4", "eac", later=5),
    Case("chain surge", 6, "13d12", "", "ref", "half"),
    Case("corrosive haze", 4, "4d6", "", "ref", later=10),
    Case("cosmic eddy", 4, "4d6", "", "ref", "half"),
    Case("crush skull", 5, "18d8", "eac", "fort", "4d8"),
    Case("disintegrate", 6, "14d20", "eac", "fort", "4d20"),
    Case("energy ray", 0, "1d3", "eac"),
    Case("entropic grasp", 3, "6d12", "eac", "fort", way="construct", kind="construct"),
    Case("explosive blast", 3, "9d6", "", "ref", "half"),
    Case("force blast", 2, "2d6", "", "ref", "half"),
    Case("hazard", 0, "1d3", "", "ref"),
    Case("heat leech", 5, "13d8", "", "ref", "half"),
    Case("hurl forcedisk", 2, "3d6", "eac"),
    # A confused creature hurts itself for 1d8 in a quarter of its turns.
    Case("inject nanobots", 2, "4d8", "eac", "fort", "half", later=4.5 / 4),
    Case("jolting surge", 1, "4d6", "eac"),
    Case("magic missile", 1, "2d4+2"),
    Case("magic missile", 1, "3d4+3", way="three"),
    Case("mass rewire flesh", 6, "", "", "will", later=rewired(6)),
    *(
        Case("mind thrust", level, f"{count}d10", "", "will", "half")
        for level, count in enumerate((2, 4, 7, 10, 15, 17), 1)
    ),
    Case("overheat", 1, "2d8", "", "ref", "half"),
    Case("psychokinetic strangulation", 3, "3d8", "", "fort", "half"),
    Case("reflecting armor", 1, "10", "", "ref", "half"),
    Case("rewire flesh", 4, "", "", "will", later=rewired(4)),
    Case("shadowy fleet", 6, "3d6+3d6", "", "ref", "half"),
    Case("snuff life", 6, "6d20", "", "fort", "half"),
    Case("snuff life", 6, "8d20", "", "fort", "half", cr=12),
    Case("snuff life", 6, "10d20", "", "fort", "half", cr=8),
    Case("synapse overload", 5, "18d8", "eac", "fort", "all"),
    Case("telekinetic projectile", 0, "1d6", "kac"),
    Case("wall of fire", 4, "5d6"),
    # From later books.
    Case("acidic mist", 1, "2d6", "", "fort", "half"),
    Case("control atmosphere", 4, "5d6", "", "fort"),
    Case("hailstorm", 5, "6d8+7d8", "", "ref", "half"),
    Case("junk shards", 1, "3d6", "", "ref", "half"),
    Case("polar vortex", 3, "3d6+6d6", "", "ref"),
    Case("puncture veil", 1, "1d4", later=1),
    Case("slice reality", 2, "2d6", "", "fort", "half"),
    Case("soul reap", 4, "10d8", "", "will", "half", kind="undead"),
    Case("star storm", 6, "6d8+6d8", "", "ref", "half"),
    Case("usher apocalypse", 6, "6d6", "", "will", "half"),
)


def simulated(case: Case, fights: int) -> float:
    caster = {
        "name": "Caster",
        "hp": 100_000,
        "eac": 10,
        "kac": 10,
        "attack": BONUS,
        "damage": 1,
        "caster_level": CASTER_LEVEL,
        "spell_dc": BASE_DC,
        "spells": [{"name": case.spell, "level": case.level, "uses": "1/day"}],
        "priorities": [f"{case.spell} ({case.way})" if case.way else case.spell],
    }
    # It strikes often enough to be sure of a hit, so that reflecting armor can turn one back.
    blow = {
        "name": "blow",
        "effects": [{"attack": "melee", "bonus": 100, "damage": 20, "times": 4}],
    }
    target = {
        "name": "Target",
        "cr": case.cr,
        "hp": 100_000,
        "attack": 0,
        "damage": 1,
        **AC,
        **SAVES,
        "traits": [case.kind],
        "actions": [blow],
    }
    encounter = {
        "ruleset": "starfinder",
        "party": [caster],
        "foes": [target],
        "options": {"distance": 0, "initiative": "party", "max_rounds": 1},
    }
    report = foewright.simulate(encounter, fights, seed=1, threads=1)
    return float(report.data["combatants"][1]["damage_taken"])


def main(fights: int = 200_000) -> None:
    print("| Spell | Exact | Simulated | Off by |\n|---|--:|--:|--:|")
    worst = 0.0
    for case in CASES:
        expected, found = exact(case), simulated(case, fights)
        worst = max(worst, abs(found / expected - 1))
        print(f"| {case.label} | {expected:.2f} | {found:.2f} | {found / expected - 1:+.1%} |")
    print(f"\n{len(CASES)} castings, {fights:,} rounds each; the worst is off by {worst:.1%}.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
