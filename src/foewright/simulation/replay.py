"""One simulated fight played again, uncompiled, from its seed and its number, to be read."""

from contextlib import suppress
from statistics import mean, mode

from foewright.engine.codes import Event
from foewright.engine.turns import play_fight
from foewright.simulation.dice import SeededDice
from foewright.simulation.lineup import Lineup
from foewright.simulation.tally import Sample

MOST_LINES = 300


class _TooLong(Exception):
    """A great battle is told only so far, since playing it uncompiled would take long."""


def typical_and_worst(samples: list[Sample]) -> tuple[int, int]:
    """The numbers of two fights. The typical one has the commonest ending, and of those is the
    nearest to their mean length and losses. The worst is the quickest of the gravest."""
    ending = mode(each.ending for each in samples)
    alike = [number for number, each in enumerate(samples) if each.ending == ending]
    down = mean(samples[number].characters_down for number in alike)
    rounds = mean(samples[number].rounds for number in alike)

    def distance(number: int) -> float:
        return (
            abs(samples[number].characters_down - down) + abs(samples[number].rounds - rounds) / 2
        )

    def gravity(number: int) -> tuple[int, int, int]:
        return samples[number].ending, samples[number].characters_down, -samples[number].rounds

    return min(alike, key=distance), max(range(len(samples)), key=gravity)


def replay(lineup: Lineup, seed: int, number: int) -> list[str]:
    """The fight blow by blow, with a line for each round and none for a mere turn."""
    table = lineup.table(SeededDice(seed, number))
    narrator, tell = table.narrator, table.tell

    def hear(event: Event, who: int, first: int, second: int) -> None:
        if len(narrator.lines) >= MOST_LINES:
            raise _TooLong
        if event != Event.TURN:
            tell(event, who, first, second)

    table.tell = hear  # type: ignore[method-assign]
    with suppress(_TooLong):
        table.step(play_fight)(table.battle)
        return narrator.lines
    return [*narrator.lines, "The rest is left out."]
