"""What a simulation takes for granted, and what it leaves out."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from foewright.combat.encounter import Encounter
from foewright.combat.party import worn
from foewright.core.combat.fighter import UP
from foewright.core.combat.members import FightOptions
from foewright.core.combat.protocol import Assumption, ruling
from foewright.core.shapes import dump
from foewright.core.sheet import Paragraph, Section, section
from foewright.core.words import counted, listed
from foewright.engine.layout import BACK_RANK
from foewright.simulation.lineup import Lineup

_MOST_NAMED = 6
#: The assumptions of these options are always shown. Any other is once its option is changed.
_OFTEN_DECISIVE = ("distance", "targeting", "morale")
_THE_REST = (
    "{} more, house rulings among them, are the game's usual ones. The manual and the format json "
    "have them all."
)
_TARGETS = {
    "random": "an enemy at random",
    "focus": "the same enemy until it drops",
    "weakest": "the enemy with the least left to lose",
}
_FIRST = {
    "coin": "One fair coin picks the side that acts first in every round.",
    "party": "The party acts first in every round.",
    "foes": "The foes act first in every round.",
}
_STALEMATES = {
    "share": "the side with the larger share standing wins, and equal shares count half each",
    "party": "the party wins",
    "foes": "the foes win",
}


class Assumptions(NamedTuple):
    """A sentence or two each, with the option that changes it and whether it is a house ruling.

    `main` are about this very fight, or often decide one. `usual` hold in any fight of the game.
    """

    main: list[str]
    usual: list[str]

    @property
    def all(self) -> list[str]:
        return [*self.main, *self.usual]

    def section(self, in_full: bool = False) -> Section:
        texts = self.all if in_full else self.main
        if self.usual and not in_full:
            texts = [*texts, _THE_REST.format(len(self.usual))]
        return bulleted("Assumptions", texts)


def assumptions_of(encounter: Encounter, lineup: Lineup) -> Assumptions:
    options = encounter.options
    changed = dump(options)
    main, usual = list(_of_its_members(encounter)), list[Assumption]()
    for each in (*_general(options, lineup), *encounter.combat.assumptions(options)):
        is_main = any(name in (*_OFTEN_DECISIVE, *changed) for name in each.option.split(", "))
        (main if is_main else usual).append(each)
    if off := [name for name, value in changed.items() if value is False]:
        main.append(Assumption(f"Switched off: {listed(off)}."))
    return Assumptions(list(map(_worded, main)), list(map(_worded, usual)))


def _of_its_members(encounter: Encounter) -> Iterator[Assumption]:
    if carried := carried_words(encounter):
        yield Assumption(carried, "fresh")
    typical = [m.name for m in (*encounter.party, *encounter.foes) if m.is_typical]
    typical += [m.name for m in encounter.party if m.is_typical_in_party]
    if typical:
        names = listed(list(dict.fromkeys(typical)))
        yield ruling(f"Numbers that were not given are typical ones, for {names}.")


def carried_words(encounter: Encounter) -> str:
    """A sentence to stand beside any odds, if the party does not start fresh."""
    names = [
        each.name + ("" if each.faring.wear.status == UP else " (out of the fight)")
        for each in worn(encounter)
    ]
    return f"Earlier fights have left their mark on {listed(names)}." if names else ""


def bulleted(title: str, texts: list[str]) -> Section:
    return section(title, *(Paragraph(text, "•") for text in texts))


def unmodelled_of(*lineups: Lineup) -> dict[str, list[str]]:
    """The abilities that took no part, by the name of whoever has them."""
    found: dict[str, list[str]] = {}
    for name, _, combatant in (group for lineup in lineups for group in lineup.groups()):
        if combatant.unmodelled:
            found[name] = list(dict.fromkeys((*found.get(name, ()), *combatant.unmodelled)))
    return found


def unmodelled_section(unmodelled: dict[str, list[str]]) -> Section:
    lines = (Paragraph(", ".join(names), f"{who}:") for who, names in unmodelled.items())
    return section("Not modelled", *lines)


def caveat_of(*lineups: Lineup) -> str:
    """What stands beside any odds of these fights: who can do nothing, and what was left out."""
    groups = (group for lineup in lineups for group in lineup.groups())
    idle = dict.fromkeys(name for name, _, combatant in groups if not combatant.actions)
    told = [f"{name} has no attack that deals damage, and is only a target." for name in idle]
    names = list(dict.fromkeys(chain(*unmodelled_of(*lineups).values())))
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} more"]
    if names:
        told.append(f"Left out, and could change this: {listed(names)}.")
    return " ".join(told)


def _general(options: FightOptions, lineup: Lineup) -> Iterator[Assumption]:
    if lineup.distance:
        yield ruling(
            f"The sides start {lineup.distance} ft. apart on a line, with those who fight from "
            f"afar {BACK_RANK} ft. further back. Nobody walks past an enemy. There is no cover.",
            "distance",
        )
    else:
        yield ruling("There are no positions: everyone can reach everyone.", "distance")
    if options.max_attackers:
        times = counted(options.max_attackers, "time")
        yield ruling(f"Nobody is attacked more than {times} a round.", "max_attackers")
    actions = [action for group in lineup.groups() for action in group.combatant.actions]
    if any(each.target.area for each in actions):
        caught = "An area catches as many as its shape can hold"
        if options.area_share < 100:
            caught += f", and at most {options.area_share}% of a side, rounded up"
        yield ruling(f"{caught}.", "area_share")
    choosing = "Each does what is worth most: harm dealt, prevented or healed."
    if any(each.is_limited for each in actions):
        yield ruling(
            f"{choosing} What can run out counts for {options.conserve}% less.", "conserve"
        )
    else:
        yield ruling(choosing)
    aim = f"Each attack goes for {_TARGETS[options.targeting]}"
    if options.party_targeting and options.party_targeting != options.targeting:
        aim += f"; but the party's go for {_TARGETS[options.party_targeting]}"
    yield Assumption(f"{aim}.", "targeting")
    if options.initiative in _FIRST:
        yield ruling(_FIRST[options.initiative], "initiative")
    if options.ambush:
        yield Assumption(f"In the first round only the {options.ambush} may act.", "ambush")
    limit = f"After round {options.max_rounds} {_STALEMATES[options.stalemate]}."
    yield ruling(limit, "max_rounds, stalemate")


def _worded(assumption: Assumption) -> str:
    text, option, house_ruling = assumption
    marks = "; ".join(filter(None, ("house ruling" if house_ruling else "", option)))
    return f"{text} [{marks}]" if marks else text
