"""Finds the count or the rating of one foe that gives the party a wanted chance of winning."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from foewright.combat.assumptions import (
    assumptions_of,
    caveat_of,
    unmodelled_of,
    unmodelled_section,
)
from foewright.combat.encounter import Encounter
from foewright.combat.inputs import BalanceInput, Varied
from foewright.combat.lineup import line_up
from foewright.combat.trial import Seed, Trial
from foewright.core import limits
from foewright.core.combat.members import Member, Numbers, headcount
from foewright.core.content import BUILT_IN, Content
from foewright.core.errors import InputError
from foewright.core.procedure import Report
from foewright.core.shapes import Number
from foewright.core.sheet import Bar, BarChart, Paragraph, section, sheet
from foewright.core.words import counted, listed, normalize, percent, quoted, unknown
from foewright.operations.rescaling import without_stale_priorities
from foewright.simulation.tally import UNWATCHED, Tally, Watch

#: How many counts or ratings the report shows on each side of the best one.
_NEIGHBORS = 2


class Probe(NamedTuple):
    """One count or rating that was tried: the encounter that it gives, and the fights' results."""

    value: int | str
    encounter: Encounter
    tally: Tally


class Search(NamedTuple):
    """The best probe and its neighbors. `out_of_reach` means that none gives the wanted chance."""

    best: Probe
    near: list[Probe]
    out_of_reach: bool


def chance_of(raw: float | str) -> float:
    """Read a win chance. `0.75`, `75` and `75%` all give 0.75."""
    text = str(raw).strip()
    with suppress(InputError):
        number = Number(0, 100).checked(text.removesuffix("%"))
        share: float = number / 100 if text.endswith("%") or number > 1 else number
        if 0 < share < 1:
            return share
    raise InputError(f"{quoted(raw)} is not a win chance between 0% and 100%, such as 75%")


def balance(
    encounter: Encounter,
    chance: float | str = BalanceInput.chance,
    *,
    vary: Varied = BalanceInput.vary,
    foe: str | int | None = None,
    fights: int = BalanceInput.fights,
    seed: Seed = None,
    threads: int | None = None,
    watch: Watch = UNWATCHED,
    content: Content = BUILT_IN,
) -> Report:
    """Vary one foe until the party's chance of winning is nearest to `chance`.

    `foe` is its name or its position from 1, and by default the first. The report's
    `data["encounter"]` is the balanced encounter.
    """
    wanted, trial = chance_of(chance), Trial.of(fights, seed, threads, watch)
    line_up(encounter, content)  # refuses an encounter that cannot be played
    index = _index_of(encounter, foe)
    name, rating_name = encounter.foes[index].name, encounter.ruleset.rating_name
    search = by_count if vary == "count" else by_rating
    found = search(encounter, index, wanted, trial, content)
    best = found.best

    def label(value: int | str) -> str:
        return f"{value} × {name}" if vary == "count" else f"{name} at {rating_name} {value}"

    answer = f"Against {label(best.value)} the party wins {percent(best.tally.party_wins)}"
    answer += f", the nearest to {percent(wanted)}."
    if best.tally.is_stalemate:
        answer += " That is a stalemate: most of those fights last to the round limit."
    if found.out_of_reach:
        answer += f" No {'number' if vary == 'count' else rating_name} of it reaches that."
        if best.tally.party_wins < wanted:
            others = ", or take out other foes" if len(encounter.foes) > 1 else ""
            answer += f" Simulate it to see what the party loses to{others}."
    bars = [
        Bar(label(p.value), p.tally.party_wins, percent(p.tally.party_wins)) for p in found.near
    ]
    basis = f"From {counted(fights, 'fight')} each, with seed {trial.seed}."
    lineup = line_up(best.encounter, content)
    assumptions, unmodelled = assumptions_of(encounter, lineup), unmodelled_of(lineup)
    page = sheet(
        encounter.name or "Balance",
        label(best.value),
        section("", Paragraph(answer), Paragraph(caveat_of(lineup))),
        section("Party wins", BarChart(tuple(bars)), Paragraph(basis)),
        unmodelled_section(unmodelled),
        assumptions.section(),
    )
    data = {
        "ruleset": encounter.ruleset.id,
        "wanted": wanted,
        "foe": name,
        "position": index + 1,
        "vary": vary,
        **_data(best, vary),
        "reached": not found.out_of_reach,
        "fights": fights,
        "seed": trial.seed,
        "probes": [_data(probe, vary) for probe in found.near],
        "assumptions": assumptions.all,
        "unmodelled": unmodelled,
        "caveat": caveat_of(lineup),
        "encounter": best.encounter.data(),
    }
    return Report(page._replace(accent=encounter.ruleset.accent), data)


def by_count(
    encounter: Encounter, index: int, wanted: float, trial: Trial, content: Content
) -> Search:
    """Search the counts of the foe at `index`."""
    member = encounter.foes[index]
    room = limits.COMBATANTS - headcount(encounter.party) - headcount(encounter.foes) + member.count

    def at(step: int) -> Probe:
        changed = _with_foe(encounter, index, member.with_count(step + 1))
        return Probe(step + 1, changed, trial.play(line_up(changed, content)))

    return search_steps(at, room, wanted)


def by_rating(
    encounter: Encounter, index: int, wanted: float, trial: Trial, content: Content
) -> Search:
    """Search the ratings that the foe at `index` can be rescaled to."""
    member, game = encounter.foes[index], encounter.ruleset
    if (creature := member.creature) is None:
        raise InputError(
            f"{member.name} is given by its numbers, which no {game.rating_name} changes; "
            "make it a recipe or a saved creature, or vary the count"
        )

    versions = []
    for rating in game.ratings:
        with suppress(InputError):  # such as a level above its race's limit
            rescaled = game.rescale(creature.recipe, rating, Random(trial.seed), content)
            built = game.build(rescaled.recipe, content)
            versions.append((rating, without_stale_priorities(built, content)))

    def at(step: int) -> Probe:
        rating, version = versions[step]
        changed = _with_foe(encounter, index, Member(member.numbers, version))
        return Probe(rating, changed, trial.play(line_up(changed, content)))

    return search_steps(at, len(versions), wanted)


def search_steps(at: Callable[[int], Probe], steps: int, wanted: float) -> Search:
    """Binary search over the steps, given that a higher step is harder for the party.

    The upper bound is found by doubling, so that large, slow fights are played only if needed.
    """
    probes: dict[int, Probe] = {}

    def wins(step: int) -> float:
        if step not in probes:
            probes[step] = at(step)
        return probes[step].tally.party_wins

    low = high = 0
    while wins(high) > wanted and high < steps - 1:
        low, high = high, min(2 * high + 1, steps - 1)
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if wins(middle) > wanted else (low, middle)
    center = min((low, high), key=lambda step: abs(wins(step) - wanted))
    near = range(max(0, center - _NEIGHBORS), min(steps, center + _NEIGHBORS + 1))
    best = min(near, key=lambda step: (abs(wins(step) - wanted), abs(step - center)))
    out_of_reach = not min(map(wins, near)) <= wanted <= max(map(wins, near))
    return Search(probes[best], [probes[step] for step in near], out_of_reach)


def _index_of(encounter: Encounter, foe: str | int | None) -> int:
    """`foe` is a foe's name, or its position in the list, counting from 1."""
    if foe is None:
        return 0
    positions = [str(position) for position in range(1, len(encounter.foes) + 1)]
    if str(foe).strip() in positions:
        return int(foe) - 1
    named = [
        index
        for index, member in enumerate(encounter.foes)
        if normalize(str(foe))
        in (normalize(member.name), normalize(member.saved_as or member.name))
    ]
    if len(named) == 1:
        return named[0]
    if named:
        choices = listed([positions[index] for index in named], "or")
        cause = f"{len(named)} foes are called {quoted(foe)}; give its position, {choices}"
    elif str(foe).strip().isdecimal():
        cause = f"there is no foe at position {quoted(foe)}; the list has {len(positions)}"
    else:
        cause = unknown("foe", str(foe), (member.name for member in encounter.foes))
    raise InputError.at("foe", cause)


def _with_foe(encounter: Encounter, index: int, member: Member[Numbers]) -> Encounter:
    return replace(encounter, foes=(*encounter.foes[:index], member, *encounter.foes[index + 1 :]))


def _data(probe: Probe, vary: str) -> dict[str, Any]:
    tally = probe.tally
    return {vary: probe.value, "party_wins": tally.party_wins, "interval": list(tally.interval)}
