"""The stat block. The game has no published layout, so this one is foewright's own."""

from collections.abc import Iterator

from foewright.core.combat.actions import Action
from foewright.core.conversion.meanings import PHYSICAL
from foewright.core.dice import Dice
from foewright.core.sheet import Line, Paragraph, Rich, Sheet, joined, line, plain, section, sheet
from foewright.core.vitals import Vitals
from foewright.core.words import counted, format_number, listed
from foewright.rulesets.semiautomagic.build.defenses import DEFENSE_SKILLS
from foewright.rulesets.semiautomagic.creature import SemiautomagicCreature, Strike
from foewright.rulesets.semiautomagic.creature.protection import Vulnerability
from foewright.rulesets.semiautomagic.creature.purchases import Purchase
from foewright.rulesets.semiautomagic.tables import (
    DAMAGE_TYPES,
    MATERIALS,
    MINIMUM_BELOW,
    SCORES,
    canonical_term,
)

#: An ability that changes one of these already shows in the numbers, so it gets no paragraph.
_SHOWN_IN_NUMBERS = ("natural_armour", "score", "speed", "damage_steps", "reach_steps")
#: What it is exposed to, where a Vulnerability's source is a damage type.
_ENERGIES = {"electric": "electricity", "sonic": "loud sound", "heat": "fire", "cold": "icy cold"}
_POSSESSION = (
    " against Will. In a creature it has the better of their physical scores, scales and speeds; "
    "in an object, its own. It has the host's Toughness, can be exorcised, and is Stunned for "
    "1 round if the host is destroyed."
)
_DOMINATE = (
    " against Will. Above Minimum Will, one morale penalty; above Will, the victim obeys until "
    "{until}. Telepathy can carry the orders. A DC 6 Perception check notices the victim's "
    "stiffness."
)


def stat_block(monster: SemiautomagicCreature) -> Sheet:
    stats = monster.stats
    scale = (stats["scale"].span, f" ({format_number(monster.square_metres)} m squares)")
    skills = [
        (name, " ", stats[stat].span) for name, stat in monster.skills.items() if monster[stat]
    ]
    return sheet(
        monster.name,
        f"CR {stats['cr'].text}",
        section(
            "",
            line(("Level", stats["level"].span), ("Scale", scale)),
            line(*((score.upper(), stats[score].span) for score in SCORES)),
        ),
        section("Defence", *defense_lines(monster)),
        section("Offence", *offense_lines(monster)),
        section(
            "Statistics",
            line(("Skills", joined(skills))),
            line(("Carrying", ("×", stats["carrying"].span))),
            line(("Gear", _gear(monster))),
            line(("Abilities", _bought(monster, abilities=True))),
            line(("Drawbacks", _bought(monster, abilities=False))),
            None if monster.handout else line(("Ranks", _ranks(monster))),
        ),
        section("Special rules", *_special_rules(monster)),
    )


def defense_lines(monster: SemiautomagicCreature) -> tuple[Line, ...]:
    stats = monster.stats
    rolls = [
        (way, stats[stat].span)
        for way, skill in DEFENSE_SKILLS.items()
        if (stat := skill.replace(" ", "_")) in stats
    ]
    conditions = " + ".join(map(str, monster.conditions))
    return (
        line(
            ("Target", stats["target"].span),
            (
                "Toughness",
                (stats["toughness"].span, " (minimum ", stats["min_toughness"].span, ")"),
            ),
            ("Will", (stats["will"].span, " (minimum ", stats["min_will"].span, ")")),
        ),
        line(*rolls, ("Armour", stats["armour"].span if monster["armour"] else None)),
        line(
            ("Invulnerable", conditions and f"except to {conditions}"),
            ("Immune", ", ".join(monster.immunities)),
            ("Regeneration", f"{monster.regeneration} a round" if monster.regeneration else None),
        ),
        line(("Protections", _protections(monster))),
        line(("Vulnerable", ", ".join(map(_weakness, monster.vulnerabilities)))),
    )


def _protections(monster: SemiautomagicCreature) -> str:
    if not monster.recipe.protections:
        return ""
    from foewright.core.combat.wording import protection_line

    return ", ".join(map(protection_line, monster.recipe.protections))


def offense_lines(monster: SemiautomagicCreature) -> tuple[Line, ...]:
    return (
        line(("Speed", _speeds(monster))),
        *(line(("Melee", _weapon(monster, weapon))) for weapon in monster.weapons),
        line(("DC to defend", monster.stats["defence_dc"].span)),
    )


def _noun(weakness: Vulnerability) -> str:
    return _ENERGIES.get(weakness.source, weakness.source)


def _is_tangible(weakness: Vulnerability) -> bool:
    is_all_around = canonical_term(weakness.source) in ("sunlight", "holy")
    return not (is_all_around or weakness.extremely_common)


def exposure_text(weakness: Vulnerability) -> str:
    """What being exposed to the source does, as a sentence."""
    results = [
        (effect.summary or f"suffers {effect.name}") + _bracketed(weakness.subject_of(effect))
        for effect in weakness.effects
    ]
    needs_contact = all(each.staggers for each in weakness.effects)
    when = f"Exposed to {_noun(weakness)}"
    if canonical_term(weakness.source) == "holy":
        when = "On holy ground, or within 1 m of a holy symbol held up to it"
    elif needs_contact and _is_tangible(weakness) and weakness.source not in _ENERGIES:
        when = f"In contact with {weakness.source}"
    elif canonical_term(weakness.source) in MATERIALS:
        when = f"Within 1 m of a good deal of {weakness.source}"
    return f"{when}, it {'; it '.join(results).rstrip('.')}."


def on_hit_texts(weakness: Vulnerability) -> list[str]:
    """A sentence for each effect that says what a hit with the source does."""
    is_damage = weakness.source in (*DAMAGE_TYPES, *_ENERGIES)
    blow = f"Hit by {weakness.source} damage" if is_damage else f"Struck with {weakness.source}"
    return [f"{blow}, it {each.on_hit}." for each in weakness.effects if each.on_hit]


def roster_line(monster: SemiautomagicCreature) -> str:
    numbers = (
        f"CR {monster['cr']}, scale {monster['scale']}, Target {monster['target']}, "
        f"Toughness {monster['toughness']}/{monster['min_toughness']}, "
        f"Will {monster['will']}/{monster['min_will']}"
    )
    weapons = ", ".join(f"{each.name} {each.bonus:+} ({each.damage})" for each in monster.weapons)
    special = ", ".join(each.label for each in monster.purchases if _has_rules(each))
    return f"{monster.name}: " + "; ".join(filter(None, (numbers, weapons, special)))


def vitals(monster: SemiautomagicCreature) -> Vitals:
    return Vitals(
        kind=f"Scale {monster['scale']} monster",
        hp=max(1, monster["toughness"]),
        ac=monster["target"],
        initiative=monster["dex"],
        ac_note="Target, on a d6",
        speed=plain(_speeds(monster)),
        caveats=(
            "Semiautomagic has no hit points: HP holds Toughness, which each blow is compared with",
            "AC holds Target, which is rolled against on a d6",
        ),
    )


def _bracketed(text: str) -> str:
    return f" ({text})" if text else ""


def _speeds(monster: SemiautomagicCreature) -> Rich:
    return joined(
        (
            f"{mode} ",
            monster.stats[f"{mode}_speed"].span,
            f" ({format_number(squares * monster.square_metres)} m)",
        )
        for mode, squares in monster.speeds.items()
    )


def _weapon(monster: SemiautomagicCreature, weapon: Strike) -> Rich:
    flat, pools = monster.stats[f"{weapon.key}_damage"].span, weapon.damage.pools
    damage: Rich = (str(Dice(pools)) if pools else "", flat if weapon.damage.bonus else "")
    details = (
        joined((damage, weapon.blow.damage_type), " "),
        weapon.blow.material,
        "magic" if weapon.blow.magic else "",
        "" if weapon.poison is None else "poison",
        f"{weapon.reach} reach",
        "" if weapon.defence_dc == monster["defence_dc"] else f"DC {weapon.defence_dc} to defend",
    )
    bonus = monster.stats[f"{weapon.key}_attack"].span
    return (weapon.name, " ", bonus, " (", joined(details), ")")


def _gear(monster: SemiautomagicCreature) -> str:
    recipe = monster.recipe
    worn = [f"{recipe.armour:+} armour"] if recipe.armour else []
    return ", ".join([*worn, *(each.name for each in recipe.wielded)])


def _weakness(weakness: Vulnerability) -> str:
    return f"{weakness.source} ({listed([effect.name for effect in weakness.effects])})"


def _bought(monster: SemiautomagicCreature, abilities: bool) -> str:
    return ", ".join(
        each.label + ("" if monster.handout else f" [{each.ranks}]")
        for each in monster.purchases
        if each.is_ability == abilities
    )


def _ranks(monster: SemiautomagicCreature) -> Rich:
    stats = monster.stats
    waived = monster["net_cost"] - monster["ranks_paid"]
    parts: list[Rich] = [
        (stats["rank_pool"].span, " in all"),
        (stats["ranks_paid"].span, " paid for abilities"),
        (f"{waived} more waived for CR ", stats["cr"].span) if waived > 0 else "",
        (stats["ranks_left"].span, " left for skills"),
        (stats["ranks_unspent"].span, " unspent")
        if monster.recipe.skills and monster["ranks_unspent"]
        else "",
    ]
    return joined(parts)


def _has_rules(purchase: Purchase) -> bool:
    feature = purchase.feature
    return feature.rule != "weapon" and not any(getattr(feature, n) for n in _SHOWN_IN_NUMBERS)


def _special_rules(monster: SemiautomagicCreature) -> Iterator[Paragraph]:
    if monster.conditions:
        needs = " + ".join(map(str, monster.conditions))
        text = f"Without {needs}, a Kill only Wounds it and a Wound does nothing."
        yield Paragraph(text, "Invulnerable:")
    for each in filter(_has_rules, monster.purchases):
        if each not in monster.action_purchases.values() and (text_of := _rule_text(monster, each)):
            yield Paragraph(text_of, f"{each.label}:")
    if any(e.save == "will" for action in monster.recipe.actions for e in action.effects):
        text = f"House ruling: its victim rolls 1d6 + Will - {MINIMUM_BELOW} against the DC."
        yield Paragraph(text, "Will rolls:")
    yield from _conditions(monster)


def _conditions(monster: SemiautomagicCreature) -> Iterator[Paragraph]:
    """The rules name the conditions of these abilities and drawbacks, and give them no numbers."""
    names: list[str | None] = []
    for effect in (e for each in monster.vulnerabilities for e in each.effects):
        names += (effect.condition, "Staggered" * effect.staggers)
    for each in monster.purchases:
        if each.feature.rule == "poison":
            names.append(each.arguments["condition"] or "poisoned" * (not each.arguments["effect"]))
        elif each.feature.rule == "possession":
            names.append("Stunned")
    if not any(names):
        return
    from foewright.core.combat.wording import condition_line

    for condition in dict.fromkeys(monster.game_conditions().get(e) for e in names if e):
        if condition:
            text = condition.summary or condition_line(condition, monster.ruleset.terms)
            ruling = " (house ruling)" if condition.house_ruling else ""
            text = text[:1].upper() + text[1:].rstrip(".")
            yield Paragraph(f"{text}{ruling}.", f"{condition.name.capitalize()}:")


def _actions_of(monster: SemiautomagicCreature, purchase: Purchase) -> list[Action]:
    names = {each.name or purchase.feature.name for each in purchase.feature.actions}
    return [each for each in monster.all_actions() if each.name in names]


def _rule_text(monster: SemiautomagicCreature, purchase: Purchase) -> Rich:
    feature, arguments = purchase.feature, purchase.arguments
    if weakness := purchase.vulnerability:
        on_hit = on_hit_texts(weakness) if _is_tangible(weakness) else []
        # A kind of blow is never near it for longer than the blow lasts.
        is_a_blow = weakness.source in PHYSICAL and len(on_hit) == len(weakness.effects)
        return joined(on_hit if is_a_blow else [exposure_text(weakness), *on_hit], " ")
    match feature.rule:
        case "invulnerable" | "immune":
            return ""
        case "possession":
            return ("Standard action: 1d6", monster.stats["possess"].span, _POSSESSION)
        case "dominate":
            start = f"Minor action, by {arguments['trigger']}: 1d6"
            rest = _DOMINATE.format(until=arguments["until"])
            return (start, monster.stats["dominate"].span, rest)
        case "poison":
            result = arguments["condition"] or "poisoned"
            if arguments["rounds"]:
                result += f" for {counted(arguments['rounds'], 'round')}"
            elif not arguments["effect"]:
                result += " for the rest of the fight"
            return f"Whoever it wounds is {result}. {arguments['effect'] or ''}".strip()
    if feature.regeneration and monster.conditions:
        healed = counted(feature.regeneration * purchase.times, "wound")
        return f"Heals {healed} a round, but none from an attack that gets past Invulnerable."
    if feature.actions and not feature.summary:
        from foewright.core.combat.wording import action_text

        terms = monster.ruleset.terms
        return " ".join(action_text(each, terms) for each in _actions_of(monster, purchase))
    details = (
        f"{name.replace('_', ' ')}: {listed([*map(str, value)]) if type(value) is tuple else value}"
        for name, value in arguments.items()
        if feature.parameters and value not in (None, ()) and name != "times"
    )
    return (feature.summary + _bracketed("; ".join(details))).strip()
