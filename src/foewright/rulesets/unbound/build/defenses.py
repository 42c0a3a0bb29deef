"""Armor, Passive Armor, Armored Defense, Dodge, Block, Health, Vitality and Action Points."""

from foewright.core.dice import Dice
from foewright.core.explained import Step, at_least, total
from foewright.core.words import counted
from foewright.rulesets.unbound.build.draft import Draft
from foewright.rulesets.unbound.build.skills import SkillSet
from foewright.rulesets.unbound.catalogues import ADVANCEMENT
from foewright.rulesets.unbound.tables import ROLE_DIE, Attribute, Size


def enter_defenses(draft: Draft, skills: SkillSet) -> None:
    def enter(stat: str, label: str, *steps: Step, bonus: bool = False) -> Step:
        value = draft.ledger.whole(stat, label, *steps, *draft.bonuses(stat), bonus=bonus)
        return Step(label, value)

    armor = _protection(draft, "armor", Step("Worn armor", draft.recipe.armor, "Armor"))
    shield = _protection(draft, "shield", Step("Carried shield", draft.recipe.shield, "Block"))
    skill = skills.armor
    passive = enter(
        "passive_armor",
        "Passive Armor",
        Step("Armor", armor, "Passive Armor"),
        skills.step(skill.name, "Passive Armor"),
        *draft.size_penalty("Passive Armor"),
    )
    enter(
        "armored_defense",
        "Armored Defense",
        Step(f"Half of Armor {armor}, rounded down", armor // 2, "Armored Defense"),
        Step(f"{skill.name} skill rank", skill.rank, "Armored Defense", True, skill.house_ruling),
    )
    trait = next((each for each in draft.traits if each.dodges_with_passive_armor), None)
    base = [Step("Armor", armor, "Dodge", applied=trait is None)]
    if trait:
        base.append(Step(f"Passive Armor, by {trait.name}", passive.value, "Traits"))
    enter(
        "dodge",
        "Dodge",
        *base,
        skills.step("Mobility", "Dodge"),
        draft.step(Attribute.AGL, "Dodge"),
        bonus=True,
    )
    enter(
        "block",
        "Block",
        Step("Shield", shield, "Block"),
        draft.step(Attribute.STR, "Block"),
        skills.step("Body", "Block"),
        bonus=True,
    )


def _protection(draft: Draft, stat: str, carried: Step) -> int:
    steps = at_least(0, carried, *draft.bonuses(stat), rule="Traits", house=True)
    return draft.ledger.whole(stat, stat.capitalize(), *steps)


def vitality_dice(draft: Draft) -> Dice:
    """One die plus Endurance for each level. Level 0 counts as level 1."""
    count = max(1, draft.level)
    sides = ROLE_DIE[draft.role] if draft.role else draft.size.die
    return Dice.of(count, sides, draft.attributes[Attribute.END] * count)


def enter_health_and_vitality(draft: Draft, dice: Dice) -> None:
    health, vitality = _health(draft), _vitality(draft, dice)
    if draft.recipe.vitality_in_health:
        amount = total(vitality)
        health += (Step(f"Vitality ({dice}), counted as Health", amount, "Bestiary"),)
        vitality += (Step("Counted as Health", -amount, "Bestiary"),)
    ledger = draft.ledger
    both = [
        Step(label, ledger.whole(label.lower(), label, *steps))
        for label, steps in (("Health", health), ("Vitality", vitality))
    ]
    ledger.whole("total_health", "Health and Vitality", *both)
    pool = Step("Chosen; no formula is published", draft.recipe.health_pool, house_ruling=True)
    ledger.whole("health_pool", "Health Pool", pool)


def _health(draft: Draft) -> tuple[Step, ...]:
    strength, size = draft.attributes[Attribute.STR], draft.size
    steps = [
        Step("Humanoid", Size.MEDIUM.modifier, "Health")
        if draft.role
        else Step(f"Size modifier, {size.label}", size.modifier, "Health"),
        Step("Twice Strength", 2 * strength, "Health")
        if strength >= 0
        else Step("Strength, once as it is negative", strength, "Health"),
    ]
    boost, times = draft.recipe.health_boost, (draft.level + 3) // 4  # levels 1, 5, 9...
    if boost and times:
        label = f"{counted(times, 'Health Boost')} of {boost}"
        steps.append(Step(label, boost * times, "Health Boost"))
    return at_least(1, *steps, *draft.bonuses("health"), rule="Bestiary")


def _vitality(draft: Draft, dice: Dice) -> tuple[Step, ...]:
    (pool,) = dice.pools
    # House ruling: a humanoid whose recipe names no role is martial.
    assumed = draft.role is not None and draft.recipe.role is None
    rolled = f"Average of {pool} ({draft.role or draft.size.label}), rounded down"
    return at_least(
        0,
        Step(rolled, pool.count * (pool.sides + 1) // 2, "Vitality", house_ruling=assumed),
        Step(f"Endurance for {counted(pool.count, 'level')}", dice.bonus, "Vitality"),
        *draft.bonuses("vitality"),
        rule="Bestiary",
    )


def enter_action_points(draft: Draft, vitality: Dice) -> None:
    rule, sides = "Action Points", vitality.pools[0].sides
    steps = at_least(
        1,
        _action_point_value(draft),
        Step(f"Half the Vitality die, d{sides}", sides // 2, rule),
        draft.step(Attribute.AGL, rule),
        draft.step(Attribute.CUN if draft.caster else Attribute.DEX, rule),
        *draft.bonuses("action_points"),
        rule=rule,
        house=True,
    )
    draft.ledger.whole("action_points", rule, *steps)


def _action_point_value(draft: Draft) -> Step:
    if (dice := draft.recipe.ap_dice) is not None:
        source, house = "chosen", True
    else:
        table = draft.content[ADVANCEMENT]
        reached = [row for row in table if row.level <= draft.level] or [
            ADVANCEMENT.built_in.entries[0]
        ]
        # Any homebrew row that the level has reached takes priority over the built-in rows.
        row = max(reached, key=lambda row: (draft.content.is_homebrew(ADVANCEMENT, row), row.level))
        dice, house = row.ap_dice, row.house_ruling
        source = "assumed at every level" if house else f"level {draft.level}"
    label = f"5 and the average of {dice}d4 ({source})"
    return Step(label, 5 + 5 * dice // 2, "Action Points", house_ruling=house)
