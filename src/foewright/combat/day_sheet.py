"""A simulated day as a sheet: how far the party gets, where it breaks, and what it has left."""

from collections.abc import Iterator

from foewright.combat.assumptions import Assumptions, unmodelled_section
from foewright.combat.day import Day
from foewright.core.shapes import Json
from foewright.core.sheet import (
    Bar,
    BarChart,
    Paragraph,
    Section,
    Sheet,
    Table,
    line,
    section,
    sheet,
)
from foewright.core.words import DASH, counted, percent, percent_within


def day_sheet(day: Day, data: Json, assumptions: Assumptions) -> Sheet:
    """`data` is what `simulate_day` gives."""
    fights = {f"{n}. {each['name']}": each for n, each in enumerate(data["encounters"], 1)}
    worst = max(fights, key=lambda name: fights[name]["breaks"])
    breaks, death = fights[worst]["breaks"], data["any_dies"]
    death_name = day.legs[0].encounter.combat.death_name
    headline = section(
        "",
        Paragraph(day.description),
        line(("Gets through", percent_within(data["gets_through"], data["interval"]))),
        line(("Most often breaks at", breaks and f"{worst}, on {percent(breaks)} of days")),
        line((f"A character {death_name}", None if death is None else percent(death))),
        Paragraph(data["carried"]),
        Paragraph(data["caveat"]),
        Paragraph(f"From {counted(data['days'], 'day')}, with seed {data['seed']}."),
    )
    page = sheet(
        day.title,
        f"Gets through {percent(data['gets_through'])}",
        headline,
        section("Fight by fight", _table(fights)),
        _chart("Where the party breaks", {n: f["breaks"] for n, f in fights.items()}),
        _chart("Health left after each fight", {n: _health(f) for n, f in fights.items()}, 1),
        _chart("Spells and items left", {n: _resources(f) for n, f in fights.items()}, 1),
        *(section(f"After {name}", *map(_left_line, f["left"])) for name, f in fights.items()),
        unmodelled_section(data["unmodelled"]),
        assumptions.section(),
    )
    return page._replace(accent=day.ruleset.accent)


def _table(fights: dict[str, Json]) -> Table:
    rows = tuple(
        (
            name,
            DASH if each["party_wins"] is None else percent(each["party_wins"]),
            percent(each["gets_through"]),
            ", ".join(each["rests"]) or DASH,
        )
        for name, each in fights.items()
    )
    return Table(("Encounter", "Wins it", "Still going", "Then rests"), rows, "lrrl")


def _chart(title: str, shares: dict[str, float | None], whole: int = 0) -> Section:
    """With `whole`, a first bar of that size shows what the others are shares of."""
    bars = [Bar(name, each, percent(each)) for name, each in shares.items() if each is not None]
    if not any(each.size for each in bars):
        return section(title)
    if whole:
        bars.insert(0, Bar("Fresh", whole, percent(whole)))
    return section(title, BarChart(tuple(bars)))


def _health(fight: Json) -> float | None:
    """In a game that counts wounds, it is the share of the party that is on its feet."""
    tracks = [track for who in fight["left"] for track in who["tracks"] if track["full"]]
    if not tracks:
        return _mean([who["standing"] for who in fight["left"]])
    return float(sum(each["now"] for each in tracks) / sum(each["full"] for each in tracks))


def _resources(fight: Json) -> float | None:
    """Each kind counts alike, or a wand's charges would outweigh all of a wizard's spells."""
    return _mean(
        [each["left"] / each["most"] for who in fight["left"] for each in who["resources"]]
    )


def _mean(shares: list[float]) -> float | None:
    return sum(shares) / len(shares) if shares else None


def _left_line(who: Json) -> Paragraph:
    return Paragraph("; ".join(_left_words(who)), f"{who['name']}:")


def _left_words(who: Json) -> Iterator[str]:
    yield f"standing {percent(who['standing'])}"
    for track in who["tracks"]:
        of_full = f" of {track['full']:,.0f}" if track["full"] else ""
        yield f"{track['label']} {track['now']:,.1f}{of_full}"
    for each in who["resources"]:
        if each["most"] - each["left"] >= 0.05:
            yield f"{each['name']} {each['left']:,.1f} of {each['most']:,}"
