"""A fight laid out to be read, from the plain data of `Fight.data`."""

from collections.abc import Iterable, Sequence

from foewright.core.shapes import Json
from foewright.core.sheet import Paragraph, Section, Sheet, Table, section, sheet


def fight_sheet(data: Json, accent: str, told: Sequence[str], *, order: bool) -> Sheet:
    """What has just happened, the `order` of turns if that is wanted, and what is due."""
    return sheet(
        data["name"],
        f"({data['stage'].lower()})",
        section("", *map(Paragraph, told)),
        section("Order" if told else "", _order(data) if order else None),
        _due(data, told),
    )._replace(accent=accent)


def _order(data: Json) -> Table | None:
    """The combatants in their turns, with how each fares."""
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
    if not rows:
        return None
    if any(each["initiative"] is not None for each in data["combatants"]):
        return Table(("", "Init", "Who", "Side", "Harm", "Notes"), rows, "lr")
    without_initiative = tuple((row[0], *row[2:]) for row in rows)
    return Table(("", "Who", "Side", "Harm", "Notes"), without_initiative, "")


def _due(data: Json, told: Sequence[str]) -> Section:
    """A reminder that needs no answer is left out if it has just been told."""
    prompts = [
        Paragraph(each["text"] + (f" [{each['dice']}]" if each["dice"] else ""), f"{number}.")
        for number, each in enumerate(data["prompts"], 1)
        if each["waits"] or each["text"] not in told
    ]
    return section("Due", *prompts, Paragraph("Initiative." if data["initiative"]["due"] else ""))


def with_present_state(block: Sheet, combatant: Json) -> Sheet:
    """A stat block, with the names that `attack` takes, what is left to spend, and conditions."""
    left = (f"{each['name']} {each['left']} of {each['most']}" for each in combatant["counters"])
    state = section(
        "In this fight",
        Paragraph(", ".join(each["name"] for each in combatant["attacks"]), "Can use:"),
        Paragraph(", ".join(left), "Left:"),
        *(Paragraph(each["note"], f"{each['name']}:") for each in combatant["conditions"]),
    )
    return sheet(block.title, block.badge, *block.sections, state)._replace(accent=block.accent)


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
