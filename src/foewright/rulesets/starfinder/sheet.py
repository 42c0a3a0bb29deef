"""The stat block, in the order and the words of a published one."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from foewright.core.sheet import (
    Line,
    Paragraph,
    Rich,
    Section,
    Sheet,
    Span,
    joined,
    line,
    plain,
    section,
    sheet,
)
from foewright.core.vitals import Vitals
from foewright.core.words import format_number, normalize, ordinal
from foewright.rulesets.starfinder.build.equipment import plural
from foewright.rulesets.starfinder.build.magic import INNATE, usual_detail
from foewright.rulesets.starfinder.catalogues.abilities import fill_blanks
from foewright.rulesets.starfinder.creature import Feature, KnownSpell, StarfinderCreature, Strike
from foewright.rulesets.starfinder.tables.terms import SCORES

_HALVES = {0.5: "1/2", 2.5: "2-1/2"}
_SMALL_WORDS = ("a", "an", "and", "in", "of", "on", "the", "to")


def stat_block(creature: StarfinderCreature) -> Sheet:
    recipe = creature.recipe
    paragraphs = sorted((f for f in creature.features if f.text), key=lambda f: normalize(f.name))
    return sheet(
        creature.name,
        f"CR {recipe.cr}",
        _head(creature),
        _defense(creature),
        _offense(creature),
        section("Tactics", Paragraph(recipe.tactics)),
        _statistics(creature),
        section(
            "Ecology",
            line(("Environment", recipe.environment)),
            line(("Organization", recipe.organization)),
        ),
        section("Special Abilities", *map(_paragraph, paragraphs)),
    )


def _number(creature: StarfinderCreature, name: str, unit: str = "") -> Rich:
    """A number as printed, with the recipe's remark on it."""
    stat = creature.stats[name]
    span = Span(_HALVES.get(stat.value or 0, stat.text), name) if name == "space" else stat.span
    remark = creature.remarks.get(name)
    return (span, unit, f" ({remark})" if remark else "")


def _listed(creature: StarfinderCreature, name: str) -> Rich:
    return joined(creature.lines.get(name, ()))


def _kind(creature: StarfinderCreature) -> str:
    subtypes = f" ({', '.join(creature.subtypes)})" if creature.subtypes else ""
    return f"{creature.alignment} {creature.size} {creature.type}{subtypes}"


def _head(creature: StarfinderCreature) -> Section:
    return section(
        "",
        line(("XP", _number(creature, "xp"))),
        line(("", creature.species)),
        line(("", _kind(creature))),
        line(
            ("Init", _number(creature, "init")),
            ("Senses", _listed(creature, "senses")),
            ("Perception", _number(creature, "perception")),
        ),
        line(("Aura", _listed(creature, "aura"))),
    )


def _defense(creature: StarfinderCreature) -> Section:
    has_rp = creature.stats["rp"].value is not None
    return section(
        "Defense",
        line(("HP", _number(creature, "hp")), ("RP", _number(creature, "rp") if has_rp else "")),
        line(("EAC", _number(creature, "eac")), ("KAC", _number(creature, "kac"))),
        line(
            *((save.title(), _number(creature, save)) for save in ("fort", "ref", "will")),
            ("", _listed(creature, "saves")),
        ),
        line(
            ("Defensive Abilities", _listed(creature, "defensive")),
            ("DR", _listed(creature, "dr")),
            ("Immunities", _listed(creature, "immunities")),
            ("Resistances", _listed(creature, "resistances")),
            ("SR", _listed(creature, "sr")),
        ),
        line(("Weaknesses", _listed(creature, "weaknesses"))),
    )


def _speeds(creature: StarfinderCreature) -> Rich:
    units = {"fly": f" ft. ({creature.flight})"}
    speeds = [
        ("" if mode == "speed" else f"{mode} ", _number(creature, mode, units.get(mode, " ft.")))
        for mode in creature.speeds or ["speed"]
    ]
    return joined([joined(speeds), _listed(creature, "speed")], "; ")


def _attack(creature: StarfinderCreature, strike: Strike) -> Rich:
    name = strike.name if strike.count == 1 else f"{strike.count} {plural(strike.name)}"
    bonus = _number(creature, strike.bonus_key) if strike.bonus_key else ""
    return joined([name, bonus, ("(", strike.shown, ")") if strike.shown else ""], " ")


def _offense(creature: StarfinderCreature) -> Section:
    def attacks(kind: str) -> Rich:
        return joined([_attack(creature, s) for s in creature.strikes if s.kind == kind], " or ")

    routines = [joined([_attack(creature, s) for s in each]) for each in creature.routines]
    usual_space = creature.stats["space"].value == creature["reach"] == 5
    remarked = "space" in creature.remarks or "reach" in creature.remarks
    space = line(*((n.title(), _number(creature, n, " ft.")) for n in ("space", "reach")))
    connection = creature.specialties if creature.class_ == "mystic" else ()
    return section(
        "Offense",
        line(("Speed", _speeds(creature))),
        line(("Melee", attacks("melee"))),
        line(("Multiattack", joined(routines, " or "))),
        line(("Ranged", attacks("ranged"))),
        None if usual_space and not remarked else space,
        line(("Offensive Abilities", _listed(creature, "offensive"))),
        *_magic(creature),
        line(("Connection", ", ".join(connection))),
    )


def _spell(creature: StarfinderCreature, spell: KnownSpell) -> Rich:
    dc = ("DC ", creature.stats[spell.dc_key].span) if spell.dc is not None else ""
    notes = joined([spell.note, dc])
    return (Span(spell.name, italic=True), (" (", notes, ")") if notes else "")


class _PrintedSpell(NamedTuple):
    """One spell as printed. `place` sorts by list, then by row, then by name."""

    place: tuple[bool, int, str, str]
    heading: str
    label: str
    shown: Rich


def _innate(name: str, heading: str, uses: str, shown: Rich) -> _PrintedSpell:
    """A spell-like ability. Rows go from daily uses to at will to constant."""
    rank = {"at will": 1, "constant": 2}.get(normalize(uses), 0)
    place = (False, rank, normalize(uses).zfill(8), normalize(name))
    return _PrintedSpell(place, heading, uses[:1].upper() + uses[1:], shown)


def _printed_spells(creature: StarfinderCreature) -> Iterator[_PrintedSpell]:
    # A class's spell-like feature joins the list that the recipe heads with that class.
    titled = f"{creature.class_.title()} {INNATE}"
    heading = next((s.heading for s in creature.spells if s.heading.startswith(titled)), INNATE)
    for feature in creature.features:
        if feature.line == "spell-like":
            uses = feature.arguments.get("uses") or "at will"
            yield _innate(feature.name, heading, str(uses), feature.shown)
    for spell in creature.spells:
        shown = _spell(creature, spell)
        if spell.slots:
            label = f"{ordinal(spell.level) if spell.level else 0} ({spell.uses})"
            yield _PrintedSpell(
                (True, -spell.level, "", normalize(spell.name)), spell.heading, label, shown
            )
        else:
            yield _innate(spell.name, spell.heading, spell.uses, shown)


def _magic(creature: StarfinderCreature) -> Iterator[Line]:
    lists: dict[str, dict[str, list[Rich]]] = defaultdict(lambda: defaultdict(list))
    for each in sorted(_printed_spells(creature), key=lambda casting: casting.place):
        lists[each.heading][each.label].append(each.shown)
    if not lists:
        return
    numbers = {"cl": Span(ordinal(creature["caster_level"]), "caster_level")}
    for kind in ("melee", "ranged"):
        if stat := creature.stats.get(f"spell_{kind}"):
            numbers[kind] = stat.span
    for heading, rows in lists.items():
        title, bracket, rest = heading.partition(" (")
        entries = (each.entry for each in creature.spells if each.heading == heading)
        detail = f"({rest}" if bracket else f"({usual_detail(entries)})"
        yield line((title, fill_blanks(detail, numbers.get)))
        yield from (line(("", (label, "—", joined(spells)))) for label, spells in rows.items())


def _statistics(creature: StarfinderCreature) -> Section:
    skills = [(f"{name} ", _number(creature, stat)) for name, stat in creature.skills.items()]
    languages = joined([", ".join(creature.languages), _listed(creature, "languages")], "; ")
    return section(
        "Statistics",
        line(*((score.title(), _number(creature, score)) for score in SCORES)),
        line(("Feats", _listed(creature, "feats"))),
        line(("Skills", joined(skills))),
        line(("Languages", languages)),
        line(("Other Abilities", _listed(creature, "other"))),
        line(
            ("Gear", ", ".join(creature.gear)),
            ("Augmentations", ", ".join(creature.recipe.augmentations)),
        ),
    )


def _paragraph(feature: Feature) -> Paragraph:
    first, *rest = feature.name.split() or [""]
    words = [word if word in _SMALL_WORDS else word[:1].upper() + word[1:] for word in rest]
    title = " ".join([first[:1].upper() + first[1:], *words])
    return Paragraph(feature.text, f"{title} ({feature.nature})" if feature.nature else title)


def roster_line(creature: StarfinderCreature) -> str:
    role = creature.species.lower() or f"{creature.size} {creature.type}"
    numbers = f"HP {creature['hp']}, EAC {creature['eac']}, KAC {creature['kac']}"
    attacks = " or ".join([plain(_attack(creature, each)) for each in creature.strikes[:2]])
    return "; ".join(
        filter(None, (f"{creature.name}, CR {creature.rating} {role}", numbers, attacks))
    )


def vitals(creature: StarfinderCreature) -> Vitals:
    return Vitals(
        _kind(creature).removeprefix(f"{creature.alignment} "),
        creature["hp"],
        creature["kac"],
        creature["init"],
        ac_note=f"KAC; EAC {format_number(creature['eac'])}",
        speed=plain(_speeds(creature)),
        scores={score: 10 + 2 * creature[score] for score in SCORES},
        caveats=(
            "The AC is its KAC; its EAC is in the note.",
            "Scores are 10 + twice the modifier.",
        ),
    )
