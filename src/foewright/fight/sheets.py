"""A fight laid out to be read, from the plain data of `Fight.data`."""

from collections.abc import Iterable

from foewright.core.shapes import Json
from foewright.core.sheet import Paragraph, Section, Sheet, Table, section, sheet


def fight_sheet(data: Json, accent: str) -> Sheet:
    """The order of turns, with how each combatant fares, and what is due."""
    rows = tuple(
        (
            "▶" if each["name"] == data["turn"] else "",
            "" if each["initiative"] is None else str(each["initiative"]),
            each["name"],
            each["side"],
            ", ".join(map(_track, each["tracks"])),
            "; ".join(_notes(each)),
        )
        for each in data["combatants"]
        if each["status"] != "left"
    )
    if any(each["initiative"] is not None for each in data["combatants"]):
        table = Table(("", "Init", "Who", "Side", "Harm", "Notes"), rows, "lr")
    else:
        without_initiative = tuple((row[0], *row[2:]) for row in rows)
        table = Table(("", "Who", "Side", "Harm", "Notes"), without_initiative, "")
    order = section("", table if rows else None)
    title = f"({data['stage'].lower()})"
    return sheet(data["name"], title, order, due_section(data))._replace(accent=accent)


def due_section(data: Json) -> Section:
    prompts = [
        Paragraph(each["text"] + (f" [{each['dice']}]" if each["dice"] else ""), f"{number}.")
        for number, each in enumerate(data["prompts"], 1)
    ]
    return section("Due", *prompts, Paragraph("Initiative." if data["initiative"]["due"] else ""))


def attacks_section(combatant: Json) -> Section:
    rows = tuple((each["name"], each["detail"]) for each in combatant["attacks"])
    counters = tuple(
        (each["name"], f"{each['left']} of {each['most']} left") for each in combatant["counters"]
    )
    notes = [Paragraph(e["note"], f"{e['name']}:") for e in combatant["conditions"]]
    return section(
        "In this fight", Table(("", ""), rows + counters) if rows or counters else None, *notes
    )


def log_sheet(data: Json, accent: str) -> Sheet:
    steps = (
        Paragraph(
            "\n    ".join(step_lines(each)),
            f"{each['step']}. (undone)" if each["step"] > data["step"] else f"{each['step']}.",
        )
        for each in data["log"]
    )
    return sheet(data["name"], "(log)", section("", *steps))._replace(accent=accent)


def step_lines(step: Json) -> list[str]:
    rolls = "; ".join(f"{each['label']} {each['dice']}: {each['total']}" for each in step["rolls"])
    return [*step["lines"], *([f"[{rolls}]"] if rolls else [])]


def _track(track: Json) -> str:
    return f"{track['label']} {track['now']}" + (
        "" if track["full"] is None else f"/{track['full']}"
    )


def _notes(combatant: Json) -> Iterable[str]:
    if combatant["status"] != "up":
        yield combatant["status"]
    if combatant["status"] not in ("up", "down"):
        return
    if combatant["position"] is not None:
        yield f"at {combatant['position']} ft."
    yield from combatant["states"]
    yield from (f"{each['name']} {each['lasts']}".strip() for each in combatant["conditions"])
    for each in combatant["counters"]:
        if each["left"] < each["most"]:
            yield f"{each['name']} {each['left']}/{each['most']}"
