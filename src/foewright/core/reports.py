"""Reports that are the same for every game: dice, explanations, and catalogues."""

from collections.abc import Iterable, Mapping
from dataclasses import is_dataclass
from itertools import groupby
from random import Random
from typing import Any

from foewright.core.content import Catalogue, Content, Index
from foewright.core.creature import Creature
from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.explained import Stat, Step, explanations_data
from foewright.core.procedure import Report
from foewright.core.ruleset import Ruleset
from foewright.core.shapes import Json, dump
from foewright.core.sheet import Bar, BarChart, Paragraph, Section, Table, line, section, sheet
from foewright.core.words import format_number, normalize, percent, unknown

_MAX_BARS = 24


def roll_report(dice: Dice, rng: Random) -> Report:
    total, faces = dice.roll(rng)
    pools = [
        line((str(p), ", ".join(map(str, f))), after_label=": ")
        for p, f in zip(dice.pools, faces, strict=True)
    ]
    data = {"dice": str(dice), "total": total, "faces": faces}
    return Report(sheet(str(dice), f"= {total}", section("", *pools)), data)


def odds_report(dice: Dice) -> Report:
    from foewright.core.odds import Odds

    odds = Odds.of(dice)
    chances = {total: ways / odds.rolls for total, ways in odds.ways.items()}
    mean = float(odds.mean)
    width = 1 if len(chances) <= 2 * _MAX_BARS else (dice.highest - dice.lowest) // _MAX_BARS + 1
    bars = []
    for _, band in groupby(chances, lambda total: (total - dice.lowest) // width):
        totals = list(band)
        share = sum(chances[total] for total in totals)
        label = f"{totals[0]} to {totals[-1]}" if len(totals) > 1 else str(totals[0])
        bars.append(Bar(label, share, percent(share)))
    facts = line(
        ("Lowest", str(dice.lowest)),
        ("Mean", format_number(round(mean, 2))),
        ("Highest", str(dice.highest)),
    )
    data = {
        "dice": str(dice),
        "lowest": dice.lowest,
        "highest": dice.highest,
        "mean": mean,
        "odds": chances,
    }
    return Report(sheet(str(dice), "odds", section("", facts, BarChart(tuple(bars)))), data)


def explanation(creature: Creature[Any], stat: str | None = None) -> Report:
    """The steps behind one number, or behind all of them."""
    if stat and normalize(stat) in creature.facts:
        given = section(
            "", line((stat.upper(), f"{creature.facts[normalize(stat)]}, from the recipe"))
        )
        return Report(sheet(creature.name, "", given), _explanation_data(creature, []))
    stats = [creature.stat(stat)] if stat else list(creature.stats.values())
    sections = (Section(f"{each.label} {each.text}", (steps_table(each.steps),)) for each in stats)
    badge = f"{creature.rating_name} {creature.rating}"
    page = sheet(creature.name, badge, *sections)._replace(accent=creature.ruleset.accent)
    return Report(page, _explanation_data(creature, stats))


def _explanation_data(creature: Creature[Any], stats: list[Stat]) -> Json:
    return {
        "ruleset": creature.ruleset.id,
        "name": creature.name,
        "stats": creature.stats_data(stats),
        "explanations": explanations_data(stats),
    }


def steps_table(steps: Iterable[Step]) -> Table:
    rows = []
    for position, step in enumerate(steps):
        value, remarks = step.text(position), [step.rule]
        if step.house_ruling:
            remarks.append("house ruling")
        if not step.applied:
            remarks.append("not applied")
            value = f"({value})"
        rows.append((value, step.label, "; ".join(filter(None, remarks))))
    return Table(("", "", ""), tuple(rows), "r")


def rules_report(ruleset: Ruleset[Any, Any], content: Content, topic: str = "") -> Report:
    """A game's catalogues, the entries of one of them, or one entry in full."""
    if not topic:
        sizes = {each: len(content[each]) for each in ruleset.catalogues}
        rows = tuple((each.topic, str(size), each.help) for each, size in sizes.items())
        topics = section(
            "", Paragraph(ruleset.summary), Table(("Topic", "Entries", "Holds"), rows, "lr")
        )
        data = [{"topic": c.topic, "entries": size, "help": c.help} for c, size in sizes.items()]
        report = Report(sheet(ruleset.title, "rules", topics), {"topics": data})
    elif found := [
        c for c in ruleset.catalogues if normalize(topic) in (normalize(c.topic), normalize(c.noun))
    ]:
        report = _listing(ruleset, found[0], content)
    else:
        report = _entries_named(topic, ruleset, content)
    return report._replace(sheet=report.sheet._replace(accent=ruleset.accent))


def _listing(ruleset: Ruleset[Any, Any], catalogue: Catalogue[Any], content: Content) -> Report:
    """A table of all the entries of one catalogue."""
    entries: Index[Any] = content[catalogue]
    headers = (
        "Name",
        *(c.replace("_", " ").strip().capitalize() for c in catalogue.columns),
        "Summary",
    )
    rows = tuple(
        (
            entry.name,
            *(_value_text(getattr(entry, c)) for c in catalogue.columns),
            _summary(catalogue, entry, content),
        )
        for entry in entries
    )
    if not any(row[-1] for row in rows):
        headers, rows = headers[:-1], tuple(row[:-1] for row in rows)
    listing = section("", Paragraph(catalogue.help), Table(headers, rows) if rows else None)
    return Report(
        sheet(ruleset.title, catalogue.topic, listing),
        {catalogue.topic: [dump(e) for e in entries]},
    )


def _entries_named(name: str, ruleset: Ruleset[Any, Any], content: Content) -> Report:
    """The entry of this name in full, from each catalogue that has one."""
    found = {c: content[c][name] for c in ruleset.catalogues if name in content[c]}
    if not found:
        names = [entry.name for each in ruleset.catalogues for entry in content[each]]
        raise InputError(unknown("topic", name, [*(c.topic for c in ruleset.catalogues), *names]))
    sections = []
    for catalogue, entry in found.items():
        facts = {
            k: v for k, v in dump(entry).items() if k not in ("name", "summary", "house_ruling")
        }
        lines = (
            line((k.replace("_", " ").capitalize(), _value_text(v)), after_label=": ")
            for k, v in facts.items()
        )
        summary = Paragraph(_summary(catalogue, entry, content))
        sections.append(section(f"{catalogue.noun}: {entry.name}", summary, *lines))
    data = {catalogue.topic: [dump(entry)] for catalogue, entry in found.items()}
    return Report(sheet(ruleset.title, "rules", *sections), data)


def _summary(catalogue: Catalogue[Any], entry: Any, content: Content) -> str:
    parts = [entry.summary]
    if entry.house_ruling:
        parts.append("(house ruling)")
    if content.is_homebrew(catalogue, entry):
        parts.append("(homebrew)")
    return " ".join(filter(None, parts))


def _value_text(value: Any, nested: bool = False) -> str:
    """The value of any field of a catalogue entry, as short text. Inner ones are as in homebrew."""
    if is_dataclass(value) and type(value).__str__ is object.__str__:
        value = dump(value)
    if isinstance(value, Mapping):
        mark = ": " if nested else " "
        text = ", ".join(f"{name}{mark}{_value_text(item, True)}" for name, item in value.items())
        return f"{{{text}}}" if nested else text
    if type(value) in (list, tuple):
        text = ", ".join(_value_text(item, True) for item in value)
        return f"[{text}]" if nested and len(value) > 1 else text
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(value)
