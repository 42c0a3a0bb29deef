"""The stat block: the usual entry, then the critical hits that it deals and takes."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from foewright.core.dice import Dice
from foewright.core.sheet import (
    Line,
    Paragraph,
    Rich,
    Sheet,
    Span,
    Table,
    joined,
    line,
    plain,
    section,
    sheet,
)
from foewright.core.vitals import Vitals
from foewright.core.words import counted, signed
from foewright.rulesets.adnd2e.build.defenses import dexterity_from, rate_key
from foewright.rulesets.adnd2e.catalogues import FORMS
from foewright.rulesets.adnd2e.combat import hits
from foewright.rulesets.adnd2e.combat.criticals.blow import swallows
from foewright.rulesets.adnd2e.combat.criticals.location import LocationChart, location_chart
from foewright.rulesets.adnd2e.creature import Adnd2eCreature, Strike
from foewright.rulesets.adnd2e.notation import relocations
from foewright.rulesets.adnd2e.notation.figures import NamedNumbers
from foewright.rulesets.adnd2e.notation.printed import INTELLIGENCE_BANDS, MORALE_BANDS, band
from foewright.rulesets.adnd2e.recipe import AttackRecipe
from foewright.rulesets.adnd2e.sheet.abilities import ability_lines
from foewright.rulesets.adnd2e.tables.by_hit_dice import SAVES
from foewright.rulesets.adnd2e.tables.terms import SIZES, BodyFeature, Facing, Nature

IN_A_FIGHT, DEALT, TAKEN = "In a fight", "Critical hits dealt", "Critical hits taken"
_NOT_ALIVE = (
    "It ignores grazed, struck and injured results and all bleeding; crushed, shattered and "
    "destroyed parts only slow it."
)
_NATURES = {
    Nature.UNDEAD: _NOT_ALIVE,
    Nature.GOLEM: f"Take 2 off severity. {_NOT_ALIVE}",
}
_FEATURES = {
    BodyFeature.ARMS_ARE_WINGS: "An arm hit of severity 8 or more ends its flight with a crash.",
    BodyFeature.WALKS_ON_ARMS: (
        "A leg hit leaves it 1/2 move at worst, and 3/4 in place of 1/2 or 2/3."
    ),
    BodyFeature.MANY_LEGGED: "It keeps its full move while each side has two sound legs.",
    BodyFeature.JOINTLESS: "Knee and hip results do not slow it.",
    BodyFeature.ALL_ROUND_SENSES: "Attackers gain nothing from its flank or rear.",
    BodyFeature.REGENERATES: (
        "It ignores grazes, and each 5 hp regenerated eases bleeding a step."
    ),
    BodyFeature.BLEEDS_LESS: "Its bleeding is one step less.",
    BodyFeature.UNCRUSHABLE: "It ignores crushed results.",
    BodyFeature.IMMUNE_TO_SLASHING: "Slashing cannot injure it; bites count as piercing.",
}


def stat_block(monster: Adnd2eCreature) -> Sheet:
    return sheet(
        monster.name,
        f"HD {monster.rating}",
        section("", *_entry(monster)),
        section(IN_A_FIGHT, *ability_lines(monster)),
        section(DEALT, *_dealt(monster)),
        section(TAKEN, *_taken(monster)),
    )


def roster_line(monster: Adnd2eCreature) -> str:
    damage = " or ".join(
        "/".join(f"{_times(s)}{s.damage} ({s.name})" for s in routine)
        for routine in monster.routines
    )
    on_2d6 = monster.recipe.morale_dice == "2d6"
    morale = plain(_morale(monster)) if on_2d6 else monster["morale"]
    return (
        f"{monster.name}: AC {monster['ac']}; MV {plain(_movement(monster))}; HD {monster.rating}; "
        f"hp {monster['hp']}; THAC0 {monster['thac0']}; #AT {attack_count(monster)}; "
        f"Dmg {damage or 'Nil'}; SZ {monster.size}; ML {morale}; "
        f"XP {monster.stats['xp'].text}"
    )


def vitals(monster: Adnd2eCreature) -> Vitals:
    return Vitals(
        kind=f"{monster.size.name.capitalize()} {monster.anatomy.body.name}",
        hp=monster["hp"],
        ac=monster["ac"],
        ac_note=f"descending; {monster['ac_ignoring_armor']} ignoring armor",
        hit_dice=str(monster.hit_dice.points),
        speed=plain(_movement(monster)),
        caveats=("Armor Class descends in AD&D: lower is better",),
    )


def attack_count(monster: Adnd2eCreature) -> str:
    halves = (sum(strike.in_two_rounds for strike in routine) for routine in monster.routines)
    counts = (f"{each}/2" if each % 2 else str(each // 2) for each in halves)
    return " or ".join(dict.fromkeys(counts)) or "0"


def _entry(monster: Adnd2eCreature) -> Iterator[Line]:
    recipe, stats, anatomy = monster.recipe, monster.stats, monster.anatomy
    worn = {"armor": recipe.armored, "helm": recipe.helm, "shield": recipe.shield}
    nature = "" if anatomy.nature is anatomy.body.nature else f" ({anatomy.nature})"
    entries: dict[str, Rich] = {
        "Class/Level": f"{recipe.class_} {monster.rating}" if recipe.class_ else "",
        "Climate/Terrain": recipe.terrain,
        "Frequency": recipe.frequency,
        "Organization": recipe.organization,
        "Activity Cycle": recipe.activity,
        "Diet": recipe.diet,
        "Intelligence": _with_band_name(monster, "intelligence", INTELLIGENCE_BANDS),
        "Treasure": recipe.treasure,
        "Alignment": recipe.alignment,
        "No. Appearing": recipe.appearing,
        "Armor Class": _with_final_numbers(
            monster, recipe.ac, (f"ac{p.suffix}" for p in monster.armor_parts)
        ),
        "Movement": _movement(monster),
        "Hit Dice": (monster.rating, " (", stats["hp"].span, " hp)"),
        "THAC0": stats["thac0"].span,
        "No. of Attacks": attack_count(monster),
        "Damage/Attack": _damage(monster) or "Nil",
        "Special Attacks": ", ".join(monster.special_attacks) or "Nil",
        "Special Defenses": ", ".join(monster.special_defenses) or "Nil",
        "Magic Resistance": recipe.magic_resistance or "Nil",
        "Spells": ", ".join(
            f"{each.spell.name} x{each.number}" if each.number > 1 else each.spell.name
            for each in monster.spells
        ),
        "Size": monster.size.value if recipe.size.caveat else recipe.size.text,
        "Morale": _morale(monster),
        "XP Value": stats["xp"].span,
        "Saving Throws": joined((f"{each} ", stats[f"save_{each}"].span) for each in SAVES),
        "AC Ignoring Armor": _ac_ignoring_armor(monster),
        "Body Type": anatomy.body.name + nature,
        "Features": ", ".join(recipe.features),
        "Relocations": relocations.written(recipe.relocations),
        "Wears": ", ".join(k if v else f"no {k}" for k, v in worn.items() if v is not None),
        "Guessed": ", ".join(recipe.guessed),
    }
    return (line(entry, after_label=": ") for entry in entries.items())


def _morale(monster: Adnd2eCreature) -> Rich:
    if monster.recipe.morale_dice == "2d6":
        return monster.stats["morale"].span, " (on 2d6)"
    return _with_band_name(monster, "morale", MORALE_BANDS)


def _with_band_name(monster: Adnd2eCreature, stat_key: str, bands: dict[str, int]) -> Rich:
    """The printed text if its number is unchanged, or else a text such as `Steady (12)`."""
    stat, printed = monster.stats[stat_key], getattr(monster.recipe, stat_key)
    if stat.value is None:
        return ""
    worded = printed and printed.plain and "(" in printed.text
    if worded and printed.at(monster.hit_dice.count) == stat.value:
        return Span(printed.text, stat_key)
    return f"{band(bands, int(stat.value))} (", stat.span, ")"


def _with_final_numbers(
    monster: Adnd2eCreature, spelled: NamedNumbers, keys: Iterable[str]
) -> Rich:
    """The text as it was typed, with each number replaced by its value after overrides."""
    parts: list[Rich] = []
    position = 0
    for (_, value, start, end), stat_key in zip(spelled.figures, keys, strict=True):
        stat = monster.stats[stat_key]
        shown = spelled.text[start:end] if stat.value == value else stat.text
        parts += (spelled.text[position:start], Span(shown, stat_key))
        position = end
    return (*parts, spelled.text[position:])


def _movement(monster: Adnd2eCreature) -> Rich:
    movement = monster.recipe.movement
    return _with_final_numbers(
        monster, movement, (rate_key(rate.name) for rate in movement.figures)
    )


def _ac_ignoring_armor(monster: Adnd2eCreature) -> Rich:
    stats, parts = monster.stats, monster.armor_parts
    return (
        joined((stats[f"ac_ignoring_armor{part.suffix}"].span for part in parts), "/"),
        " (Dexterity ",
        stats["dex_adjustment"].span,
        ", magic ",
        joined((stats[f"magic_adjustment{part.suffix}"].span for part in parts), "/"),
        ")",
    )


def _times(strike: Strike) -> str:
    return f"{strike.count} x " if strike.count > 1 else ""


def _damage(monster: Adnd2eCreature) -> Rich:
    written = dict(zip(monster.strikes, monster.recipe.attacks, strict=False))
    routines = (
        joined(
            (
                _strike(strike, written.get(strike) or AttackRecipe(form=strike.form), monster)
                for strike in routine
            ),
            "/",
        )
        for routine in monster.routines
    )
    return joined(routines, " or ")


def _strike(strike: Strike, written: AttackRecipe, monster: Adnd2eCreature) -> Rich:
    """One attack, such as `2 x 1d6 (scythe, as claw, size L, +1 to hit; holds on)`."""
    forms = monster.content[FORMS]
    details = (
        strike.name,
        "" if forms.get(strike.name) is forms[strike.form] else f"as {strike.form}",
        f"size {strike.size}" if written.size else "",
        strike.type.value if written.type or written.fangs is not None else "",
        Span(f"{signed(strike.bonus)} to hit", f"{strike.key}_attack") if strike.bonus else "",
    )
    damage = Span(str(strike.damage), f"{strike.key}_damage")
    return _times(strike), damage, " (", joined(details), strike.note and f"; {strike.note}", ")"


def _dealt(monster: Adnd2eCreature) -> Iterator[Table | Paragraph]:
    if not monster.strikes:
        return
    rows = dict.fromkeys(
        (
            strike.name,
            strike.letters,
            strike.size.value,
            *(str(Dice.of(*hits.severity_dice(strike.size.step, s.step))) for s in SIZES),
        )
        for strike in monster.strikes
    )
    yield Table(("Attack", "Type", "Size", *(f"vs {size}" for size in SIZES)), tuple(rows))
    best = monster["thac0"] - 15
    yield Paragraph(
        f"A natural 18 is critical against AC {best + 2} or worse, a 19 against AC {best + 1} "
        f"and a 20 against AC {best}, before bonuses. Roll severity by the target's size."
    )
    if any(swallows(monster, strike) for strike in monster.strikes):
        yield Paragraph("A critical bite swallows a smaller target, with no roll on the charts.")


def _taken(monster: Adnd2eCreature) -> Iterator[Line | Paragraph]:
    anatomy, body = monster.anatomy, monster.anatomy.body
    if anatomy.nature is Nature.INCORPOREAL or body.front is None:
        yield Paragraph("Critical hits double the damage dice but cannot injure it.")
    else:
        sides = [(facing, _locations(location_chart(anatomy, facing))) for facing in Facing]
        for text, alike in groupby(sides, key=lambda side: side[1]):
            label = ", ".join(facing for facing, _ in alike).capitalize()
            yield line((label, text), after_label=": ")
    has = {*(each.form for each in monster.strikes), *(each.kind.name for each in monster.powers)}
    is_apt = not body.remark_for or has.intersection(body.remark_for)
    rules = [_NATURES.get(anatomy.nature, ""), body.remark if is_apt else ""]
    if body.shrugs_off and monster.size.step >= body.shrugs_off:
        harmless = monster.size.plus(-body.shrugs_off)
        rules.append(f"Attacks of size {harmless} or smaller do extra damage but cannot injure it.")
    rules += (text for feature, text in _FEATURES.items() if feature in anatomy.features)
    yield Paragraph(" ".join(filter(None, (*rules, *_without_dexterity(monster)))))


def _locations(locations: LocationChart | None) -> str:
    """What each roll of the location die hits: `animal chart; 1-2 wing, 3-4 hind leg, ...`."""
    if locations is None:
        return "no chart"
    runs = []
    for parts, run in groupby(range(1, 11), key=lambda face: _parts(locations, face)):
        runs.append(f"{_span(list(run))} {parts}")
    return f"{locations.chart} chart; {', '.join(runs)}"


def _parts(locations: LocationChart, face: int) -> str:
    parts = [spot.part for spot in locations.spots(face)]
    if len(set(parts)) <= 1:
        return parts[0] if parts else "roll again"
    runs = groupby(range(1, 7), key=lambda d6: parts[d6 - 1])
    return f"(d6: {', '.join(f'{_span(list(faces))} {part}' for part, faces in runs)})"


def _span(faces: list[int]) -> str:
    return f"{faces[0]}-{faces[-1]}" if len(faces) > 1 else str(faces[0])


def _without_dexterity(monster: Adnd2eCreature) -> Iterator[str]:
    dexterity, bare = monster["dex_adjustment"], monster["ac_ignoring_armor"]
    if dexterity and BodyFeature.ALL_ROUND_SENSES not in monster.anatomy.features:
        yield f"Ignoring armor, it is AC {bare - dexterity} from the rear."
    if "fly_movement" in monster.stats:
        rate = monster["movement"] if "movement" in monster.stats else 0
        if (lost := dexterity_from("land", rate) - dexterity) > 0:
            yield f"On the ground, you may take {counted(lost, 'point')} off its Dexterity bonus."
