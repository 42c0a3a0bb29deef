"""Plays an encounter many times, and reports the odds."""

from collections.abc import Iterator
from typing import Any

from foewright.combat.assumptions import (
    assumptions_of,
    carried_words,
    caveat_of,
    unmodelled_of,
    unmodelled_section,
)
from foewright.combat.encounter import Encounter
from foewright.combat.inputs import SimulateInput
from foewright.combat.lineup import line_up
from foewright.combat.reasons import decisive, decisive_section, sample_fights, sample_section
from foewright.combat.trial import Seed, Trial
from foewright.core.content import BUILT_IN, Content
from foewright.core.procedure import Report
from foewright.core.shapes import Json
from foewright.core.sheet import Bar, BarChart, Paragraph, Section, Table, line, section, sheet
from foewright.core.words import counted, listed, percent, percent_within
from foewright.simulation.lineup import Lineup
from foewright.simulation.tally import (
    FOES_FLED,
    PARTY_DOWN,
    UNWATCHED,
    Tally,
    Watch,
)

FIGHTS = SimulateInput.fights
_MOST_BARS = 12
#: A chart leaves its last bar open once this share of the fights is behind it.
_BULK = 0.995
SAMPLE_TITLES = {"typical": "A typical fight", "worst": "The worst fight"}
#: An action used less often than this in a fight is left off the sheet.
_SELDOM = 0.05


def simulate(
    encounter: Encounter,
    fights: int = FIGHTS,
    *,
    seed: Seed = None,
    threads: int | None = None,
    watch: Watch = UNWATCHED,
    content: Content = BUILT_IN,
    read: bool = False,
) -> Report:
    """A seed gives the same report on any number of threads. Raises `Cancelled` if told to.

    The `data` always has a typical fight and the worst one. If `read`, the sheet tells them,
    and has every assumption.
    """
    trial = Trial.of(fights, seed, threads, watch)
    lineup = line_up(encounter, content)
    tally = trial.play(lineup)
    assumptions = assumptions_of(encounter, lineup)
    combatants = list(_combatants(tally, lineup))
    uses = [{each["name"]: each["uses"] for each in one["actions"]} for one in combatants]
    data = {
        "ruleset": encounter.ruleset.id,
        "name": encounter.title,
        "fights": fights,
        "seed": trial.seed,
        **_odds(tally, lineup),
        "distance": lineup.distance,
        "combatants": combatants,
        "decisive": decisive(lineup, tally, uses, trial),
        "samples": sample_fights(lineup, tally, trial.seed),
        "carried": carried_words(encounter),
        "assumptions": assumptions.all,
        "unmodelled": unmodelled_of(lineup),
        "caveat": caveat_of(lineup),
    }
    page = sheet(
        encounter.title,
        "Stalemate" if tally.is_stalemate else f"Party wins {percent(tally.party_wins)}",
        _headline(data, lineup),
        decisive_section(data["decisive"], tally.party_wins),
        section("Characters down", _chart(data["characters_down"], 0, open_ended=False)),
        section("Rounds", _chart(data["rounds"], 1, open_ended=True)),
        section("Each creature, in an average fight", _table(data["combatants"], lineup)),
        section(f"{lineup.combat.harm_name.capitalize()} dealt", _shares(data["combatants"])),
        section("Actions, in an average fight", *map(_actions_line, combatants)),
        *(
            sample_section(title, data["samples"][name])
            for name, title in SAMPLE_TITLES.items()
            if read
        ),
        unmodelled_section(data["unmodelled"]),
        assumptions.section(in_full=read),
    )
    return Report(page._replace(accent=encounter.ruleset.accent), data)


def _odds(tally: Tally, lineup: Lineup) -> Json:
    fights = tally.fights
    longest = max(length for length, count in enumerate(tally.rounds) if count)
    return {
        "party_wins": tally.party_wins,
        "interval": list(tally.interval),
        "any_drops": (fights - tally.drops[0]) / fights,
        "any_dies": tally.deadly / fights if lineup.combat.tells_deaths(lineup.options) else None,
        "wipe": tally.endings[PARTY_DOWN] / fights,
        "foes_flee": tally.endings[FOES_FLED] / fights,
        "round_limit": tally.called,
        "stalemate": tally.is_stalemate,
        "mean_rounds": sum(length * count for length, count in enumerate(tally.rounds)) / fights,
        "rounds": [count / fights for count in tally.rounds[1 : longest + 1]],
        "characters_down": [count / fights for count in tally.drops],
    }


def _combatants(tally: Tally, lineup: Lineup) -> Iterator[Json]:
    first = 0
    summoned: dict[int, list[int]] = {}
    for fighter, summoner in enumerate(tally.summoners):
        summoned.setdefault(summoner, []).append(fighter)
    for side, groups in zip(("party", "foes"), lineup.sides, strict=True):
        for name, count, combatant in groups:
            own = range(first, first + count)
            first += count
            # What a summoned creature deals counts for its summoner.
            helpers = [helper for each in own for helper in summoned.get(each, ())]
            dealt, taken, dropped = (
                sum(sums[each] for each in fighters) / count / tally.fights
                for sums, fighters in (
                    (tally.dealt, (*own, *helpers)),
                    (tally.taken, own),
                    (tally.dropped, own),
                )
            )
            yield {
                "name": name,
                "side": side,
                "count": count,
                "numbers": combatant.summary,
                "damage_dealt": dealt,
                "damage_taken": taken,
                "drops": dropped,
                "actions": [
                    {"name": action, "uses": times / count / tally.fights}
                    for action, times in tally.uses[own[0]].items()
                ],
            }


def _headline(data: Json, lineup: Lineup) -> Section:
    death = data["any_dies"]
    return section(
        "",
        Paragraph(_stalemate(data, lineup) if data["stalemate"] else ""),
        line(("Party wins", percent_within(data["party_wins"], data["interval"]))),
        Paragraph(data["carried"]),
        Paragraph(data["caveat"]),
        line(
            ("A character drops", percent(data["any_drops"])),
            (f"A character {lineup.combat.death_name}", None if death is None else percent(death)),
            ("Wipe", percent(data["wipe"])),
        ),
        line(
            ("Rounds", f"{data['mean_rounds']:.1f} on average"),
            ("Foes give up", data["foes_flee"] and percent(data["foes_flee"])),
            ("Called at the limit", data["round_limit"] and percent(data["round_limit"])),
        ),
        Paragraph(_unbeaten(data["combatants"])),
        Paragraph(f"From {counted(data['fights'], 'fight')}, with seed {data['seed']}."),
    )


def _stalemate(data: Json, lineup: Lineup) -> str:
    return (
        f"Neither side can finish the other: {percent(data['round_limit'])} of the fights are "
        f"still on after round {lineup.options.max_rounds}, and are only called."
    )


def _actions_line(combatant: Json) -> Paragraph:
    used = sorted(combatant["actions"], key=lambda each: -each["uses"])
    told = [f"{each['name']} {each['uses']:.1f}" for each in used if each["uses"] >= _SELDOM]
    return Paragraph(", ".join(told) or "none", f"{combatant['name']}:")


def _unbeaten(combatants: list[Json]) -> str:
    """The usual reason for a hopeless fight is a foe that the party's weapons cannot fell."""
    foes = [each for each in combatants if each["side"] == "foes" and not each["drops"]]
    names = [each["name"] + ("" if each["damage_taken"] else " (never hurt)") for each in foes]
    advice = "See whether the party's weapons can get past such defenses."
    return f"Never brought down: {listed(names)}. {advice}" if foes else ""


def _chart(shares: list[float], start: int, open_ended: bool) -> BarChart:
    """Bars for the numbers from `start` on, in bands if there are many."""
    first, last, behind = 0, len(shares) - 1, 0.0
    if open_ended:
        first = next(place for place, share in enumerate(shares) if share)
        last = next((p for p, share in enumerate(shares) if (behind := behind + share) >= _BULK), 0)
    width = (last - first) // _MOST_BARS + 1
    bars = []
    for low in range(first, last + 1, width):
        final = low + width > last
        high = len(shares) - 1 if final else low + width - 1
        label = str(low + start)
        if high > low:
            label += "+" if final and open_ended else f" to {high + start}"
        share = min(1.0, sum(shares[low : high + 1]))
        bars.append(Bar(label, share, percent(share)))
    return BarChart(tuple(bars))


def _shares(combatants: list[Json]) -> BarChart:
    """What each group deals, all its members together."""
    bars = []
    for each in combatants:
        label = f"{each['count']} × {each['name']}" if each["count"] > 1 else each["name"]
        dealt = each["damage_dealt"] * each["count"]
        bars.append(Bar(label, dealt, f"{dealt:,.1f}"))
    return BarChart(tuple(bars))


def _table(combatants: list[Json], lineup: Lineup) -> Table:
    harm = lineup.combat.harm_name.capitalize()
    rows: list[tuple[Any, ...]] = [
        (
            each["name"],
            each["side"],
            str(each["count"]),
            f"{each['damage_dealt']:,.1f}",
            f"{each['damage_taken']:,.1f}",
            percent(each["drops"]),
        )
        for each in combatants
    ]
    headers = ("Name", "Side", "No.", f"{harm} dealt", "Taken", "Drops")
    return Table(headers, tuple(rows), "llrrrr")
