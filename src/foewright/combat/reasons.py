"""Why a fight goes as it does: what decides it, and two of the fights to read."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest
from math import sqrt
from typing import NamedTuple

from foewright.combat.trial import Trial
from foewright.core.combat.combatant import Combatant
from foewright.core.combat.fighter import FOES, PARTY, Fighter
from foewright.core.shapes import Json
from foewright.core.sheet import Paragraph, Section, section
from foewright.core.words import counted
from foewright.simulation.lineup import Lineup
from foewright.simulation.replay import replay, typical_and_worst
from foewright.simulation.tally import ENDINGS, Tally

#: So many things are each taken away in turn, for so many fights.
_MOST_TRIED, _FIGHTS = 8, 1_000
_MOST_SHOWN = 4
_LEAST_CHANGE = 0.05


class _Removal(NamedTuple):
    """A group of a lineup without something. `weight` is a guess at how much it matters."""

    weight: float
    side: int
    place: int
    what: str
    combatant: Combatant[Fighter]


def decisive(
    lineup: Lineup, tally: Tally, uses: list[dict[str, float]], trial: Trial
) -> list[Json]:
    """The things whose absence moves the party's chance most. `uses` has each group's actions."""
    trial = trial._replace(fights=min(trial.fights, _FIGHTS), watch=trial.watch.quiet())
    ranked = sorted(_removals(lineup, uses), key=lambda each: -each.weight)
    by_side = ([each for each in ranked if each.side == side] for side in (FOES, PARTY))
    tried = [each for pair in zip_longest(*by_side) for each in pair if each][:_MOST_TRIED]
    found: list[Json] = []
    for _, side, place, what, combatant in tried:
        groups = list(lineup.sides[side])
        groups[place] = groups[place]._replace(combatant=combatant)
        sides = (*lineup.sides[:side], tuple(groups), *lineup.sides[side + 1 :])
        wins = trial.play(lineup._replace(sides=sides, every_step=True)).party_wins
        # Three standard errors of the difference, so that chance alone is seldom reported.
        both = (wins + tally.party_wins) / 2
        noise = 3 * sqrt(both * (1 - both) * (1 / trial.fights + 1 / tally.fights))
        if abs(wins - tally.party_wins) >= max(_LEAST_CHANGE, noise):
            found.append({"name": groups[place].name, "without": what, "party_wins": wins})
    return sorted(found, key=lambda e: -abs(e["party_wins"] - tally.party_wins))[:_MOST_SHOWN]


def _removals(lineup: Lineup, uses: list[dict[str, float]]) -> Iterator[_Removal]:
    """Its spells together, each other action that is no plain attack, and its protections."""
    if lineup.is_attacks_only():
        return
    places = [(side, n) for side, groups in enumerate(lineup.sides) for n in range(len(groups))]
    for (side, place), group, used in zip(places, lineup.groups(), uses, strict=True):
        combatant = group.combatant
        might = (1 + combatant.fighter.level) * group.number
        spells = [each.name for each in combatant.actions if "spell" in each.tags]
        others = [
            each.name
            for each in combatant.actions
            if each.name not in spells
            and not (each.effects and all(e.attack for e in each.effects))
        ]
        for what, names in (("spells", spells), *((name, [name]) for name in others)):
            if (times := sum(used.get(name, 0) for name in names)) > 0.1:
                yield _Removal(sqrt(times) * might, side, place, what, combatant.without(names))
        if protections := combatant.protections:
            is_armor = all(each.against == ("damage",) and each.less for each in protections)
            what = "damage reduction" if is_armor else "immunities and resistances"
            yield _Removal(might, side, place, what, replace(combatant, protections=()))


def decisive_section(found: list[Json], party_wins: float) -> Section:
    lines = (
        Paragraph(
            f"Without {each['name']}'s {each['without']} the party wins "
            f"{each['party_wins']:.0%}, not {party_wins:.0%}."
        )
        for each in found
    )
    return section("What decides it", *lines)


def sample_fights(lineup: Lineup, tally: Tally, seed: int) -> Json:
    fights = {}
    for name, number in zip(("typical", "worst"), typical_and_worst(tally.samples), strict=True):
        ending, down, rounds = tally.samples[number]
        fights[name] = {
            "number": number,
            "ending": ENDINGS[ending],
            "rounds": rounds,
            "characters_down": down,
            "lines": replay(lineup, seed, number),
        }
    return fights


def sample_section(title: str, fight: Json) -> Section:
    down = counted(fight["characters_down"], "character")
    summary = f"{fight['ending'].capitalize()} in round {fight['rounds']}, with {down} down."
    rounds: list[list[str]] = [[]]
    for line in fight["lines"]:
        if line == f"Round {len(rounds) + 1} begins.":
            rounds.append([])
        else:
            rounds[-1].append(line)
    told = (Paragraph(" ".join(lines), f"Round {n}.") for n, lines in enumerate(rounds, 1))
    return section(title, Paragraph(summary), *told)
