"""The stat block, laid out as the game's own are."""

from dataclasses import replace
from functools import partial
from itertools import groupby

from foewright.core.combat.actions import Action, Effect
from foewright.core.combat.protections import Protection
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
from foewright.core.words import counted, heading, signed
from foewright.rulesets.unbound.creature import (
    CreatureAction,
    CreatureSkill,
    CreatureTrait,
    Strike,
    UnboundCreature,
    average,
)
from foewright.rulesets.unbound.tables import (
    CASTING_ROLES,
    DEFENSE_COST,
    DEFENSE_DIE,
    SPEEDS,
    Attribute,
)


def stat_block(creature: UnboundCreature) -> Sheet:
    recipe = creature.recipe
    n = {name: stat.span for name, stat in creature.stats.items()}
    scores = Table(
        tuple(each.name for each in Attribute), (tuple(n[each] for each in Attribute),), "c" * 8
    )
    # An overridden Block prints "Shield 0", or an import would take the difference for a shield.
    shows_shield = creature["shield"] or "block" in {*recipe.adjust, *recipe.set_}
    shield = (" (Shield ", n["shield"], ")") if shows_shield else ""
    own = list(zip(creature.actions, recipe.actions, strict=True))
    return sheet(
        creature.name,
        f"Level {creature.rating}",
        section(
            "",
            Paragraph(Span(_kind(creature), italic=True)),
            _line(
                ("Armor:", n["armor"]),
                ("Passive Armor:", n["passive_armor"]),
                ("Armored Defense:", n["armored_defense"]),
            ),
            _line(
                ("Health:", (n["health"], f" ({_health_terms(creature)})")),
                ("Vitality:", (n["vitality"], f" ({creature.vitality_dice})")),
                ("Health Pool:", n["health_pool"]),
                ("Total:", None if recipe.vitality_in_health else n["total_health"]),
            ),
            _line(
                ("Action Points:", n["action_points"]),
                ("Movement:", _speeds(creature)),
                ("Target Number:", n["target_number"]),
            ),
            scores,
            _line(("Skills:", _skills(creature))),
            _line(("Senses:", ", ".join(recipe.senses))),
            _line(("Damage Resistances:", ", ".join(recipe.resistances))),
            _line(("Status Immunities:", ", ".join(recipe.immunities))),
            _line((f"{_heading_of(recipe.protections)}:", _protections(recipe.protections))),
            _line(("Variants:", ", ".join(recipe.variants))),
            *(_trait(creature, each) for each in creature.features),
        ),
        section(
            "Actions",
            *(_attack(creature, each) for each in creature.strikes),
            *(_action(creature, *each) for each in own if each[1].timing != "reaction"),
        ),
        section(
            "Reactions",
            _defense("Dodge.", f"1d{DEFENSE_DIE}", n["dodge"]),
            _defense("Block.", n["block"], shield),
            *(_action(creature, *each) for each in own if each[1].timing == "reaction"),
            *map(partial(_action, creature), creature.reactions, recipe.reactions),
        ),
    )


def _line(*entries: tuple[str, Rich | None]) -> Line:
    return line(*entries, between="  ")


def _heading_of(protections: tuple[Protection, ...]) -> str:
    are_weaknesses = all(each.percent > 100 for each in protections)
    return "Damage Vulnerabilities" if are_weaknesses else "Protections"


def _protections(protections: tuple[Protection, ...]) -> str:
    if not protections:
        return ""
    from foewright.core.combat.wording import protection_line

    return ", ".join(map(protection_line, protections))


def _trait(creature: UnboundCreature, feature: CreatureTrait) -> Paragraph:
    """A trait with no wording of its own is worded from its actions and protections."""
    trait, text = feature.trait, feature.text
    if not plain(text) and (trait.actions or trait.protections):
        from foewright.core.combat.wording import action_line

        names = {each.name or feature.title for each in trait.actions}
        actions = (each for each in creature.all_actions() if each.name in names)
        lines = [action_line(each, creature.ruleset.terms) for each in actions]
        text = "; ".join(filter(None, [*lines, _protections(trait.protections)]))
    elif not feature.arguments.get("text"):
        text = joined([text, *map(partial(_condition, creature), trait.on_hit)], " ")
    return Paragraph(text or " ", f"{feature.title}.")


def _condition(creature: UnboundCreature, effect: Effect) -> str:
    """What a condition does that a trait's wording only names, such as the Prone of Pounce."""
    from foewright.core.combat.wording import effect_line

    condition = creature.spelled_out(effect).condition
    line = effect_line(Effect(condition=condition, rounds=effect.rounds), creature.ruleset.terms)
    return line and f"House ruling: {line}."


def _kind(creature: UnboundCreature) -> str:
    notes = [creature.role.value] if creature.role else []
    if creature.caster and creature.role not in CASTING_ROLES:
        notes.append("spellcaster")
    return f"{creature.kind} ({', '.join(notes)})" if notes else creature.kind


def _health_terms(creature: UnboundCreature) -> str:
    """The terms of Health, such as `5+2`: the size modifier, Strength and any Health Boosts."""
    steps = creature.stats["health"].steps
    first, *rest = [step.value for step in steps if step.rule.startswith("Health")]
    return f"{first}{''.join(map(signed, rest))}"


def _speeds(creature: UnboundCreature) -> Rich:
    stats = creature.stats
    others = [(f"{speed} ", stats[speed].span) for speed in SPEEDS if speed in stats]
    return joined([stats["movement"].span, *others])


def _skills(creature: UnboundCreature) -> Rich:
    """The skills grouped by rank: `Mobility, Unarmored - Trained; Body - Rank 2 (+4)`."""

    def degree(skill: CreatureSkill) -> tuple[int, str]:
        return skill.rank, skill.training or f"Rank {skill.rank} ({signed(skill.bonus)})"

    ordered = sorted(creature.skills, key=lambda skill: (degree(skill), skill.name))
    groups = [
        (joined(Span(skill.name, skill.key) for skill in skills), f" - {words}")
        for (_, words), skills in groupby(ordered, degree)
    ]
    return joined(groups, "; ")


def _attack(creature: UnboundCreature, attack: Strike) -> Paragraph:
    def number(suffix: str) -> Span:
        return creature.stats[f"{attack.action.key}_{suffix}"].span

    cost: Rich = (number("cost"), " AP")
    if attack.frenzy_cost != attack.cost:
        cost = (cost, ", ", number("cost_frenzied"), " in a frenzy")
    kind, distance = ("Ranged", "range") if attack.range else ("Melee", "reach")
    damage: Rich = ""
    if dice := attack.damage:
        amount = Span(
            f"{average(dice)} ({dice})" if dice.pools else str(dice), number("damage").stat
        )
        runs_on = attack.action.text.startswith(("and ", "plus ", "or "))
        damage = joined([amount, attack.type, "damage," if runs_on else "damage."], " ")
    first = attack.action.effects[0] if attack.action.effects and not attack.action.text else None
    also = "Plus" if damage and first and first.damage and not first.margin else ""
    if first and first.name and not first.attack:
        also = f"{heading(first.name)}: {also.lower()}".strip()
    outcome = joined([damage, also, _effect(creature, attack.action, Action())], " ")
    text = (
        Span(f"{kind} Weapon Attack", italic=True),
        (" (", cost, "): ", number("attack")),
        f" to hit, {distance} {attack.range or attack.reach} ft.",
        (" ", Span("Hit:", italic=True), " ", outcome) if outcome else "",
    )
    return Paragraph(text, f"{heading(attack.name)}.")


def _action(creature: UnboundCreature, action: CreatureAction, given: Action) -> Paragraph:
    cost = "" if action.cost is None else f"{counted(action.cost, 'Action Point')}:"
    text = joined([cost, _effect(creature, action, given)], " ")
    return Paragraph(text or " ", f"{heading(action.name)}.")


def _effect(creature: UnboundCreature, action: CreatureAction, given: Action) -> Rich:
    text = action.text or _sentence(creature, action, given)
    if action.target is None:
        return text
    target = creature.stats[f"{action.key}_target"].span
    roll = joined(["Resisted by a target", target, action.defense, "defense roll."], " ")
    return joined([text, roll], " ")


def _sentence(creature: UnboundCreature, action: CreatureAction, given: Action) -> str:
    """What its effects do. A lone defense roll gets a sentence of its own."""
    if not action.effects:
        return given.note
    from foewright.core.combat.wording import action_text

    effects, note = tuple(map(creature.spelled_out, action.effects)), given.note
    effects = (
        Action(effects=effects).filled(level=creature["level"], bonus=creature.usual_bonus).effects
    )
    saves = [each for each in effects if each.save]
    if [each.dc for each in saves] == [action.target] and saves[0].on_save != "full":
        effects = tuple(replace(e, save=None, on_save=None) if e.save else e for e in effects)
        if saves[0].on_save == "half":
            only = "only " if saves[0].condition or saves[0].push else ""
            note = f"{note} Whoever resists takes {only}half of that damage.".strip()
    return action_text(replace(given, effects=effects, note=note), creature.ruleset.terms)


def _defense(name: str, *roll: Rich) -> Paragraph:
    return Paragraph((f"{DEFENSE_COST} Action Points: ", *roll), name)


def roster_line(creature: UnboundCreature) -> str:
    c = creature
    attacks = [
        f"{each.name} {signed(each.bonus)} ({each.damage or 'no damage'})" for each in c.strikes
    ]
    parts = (
        f"{c.name}: level {c.rating} {_kind(c)}",
        f"PA {c['passive_armor']}, AD {c['armored_defense']}, Dodge {signed(c['dodge'])}",
        f"Health {c['health']}, Vitality {c['vitality']}, AP {c['action_points']}",
        f"move {plain(_speeds(c))}",
        ", ".join(attacks),
        ", ".join(each.title for each in c.features),
    )
    return "; ".join(filter(None, parts))


def vitals(creature: UnboundCreature) -> Vitals:
    c = creature
    nearest = {"str": "str", "dex": "dex", "con": "end", "int": "int", "wis": "acu", "cha": "wil"}
    return Vitals(
        kind=c.kind,
        hp=c["total_health"],
        ac=c["passive_armor"],
        initiative=c["agl"],
        ac_note=f"Armored Defense {c['armored_defense']}",
        hit_dice=str(c.vitality_dice.plus(c["total_health"] - int(c.vitality_dice.mean // 1))),
        speed=plain(_speeds(c)),
        scores={score: max(1, 10 + 2 * c[attribute]) for score, attribute in nearest.items()},
        caveats=(
            "Hit points are Health and Vitality together, and AC is Passive Armor.",
            "Scores are 10 + twice the attribute, with Endurance as Con, Acuity as Wis and "
            "Will as Cha. Initiative is Agility, a house ruling.",
        ),
    )
