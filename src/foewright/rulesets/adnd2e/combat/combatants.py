"""Members and monsters as the engine takes them."""

from dataclasses import replace
from typing import Any

from foewright.core.combat.actions import Action, Effect, Resource
from foewright.core.combat.combatant import Combatant, Track
from foewright.core.combat.members import given, or_default
from foewright.core.content import Content
from foewright.core.dice import Dice
from foewright.rulesets.adnd2e.build.spells import ready_spells
from foewright.rulesets.adnd2e.catalogues import BODIES, FORMS
from foewright.rulesets.adnd2e.combat import qualities
from foewright.rulesets.adnd2e.combat.actions import actions_of, other_actions, rated, weapon_tags
from foewright.rulesets.adnd2e.combat.class_actions import class_actions
from foewright.rulesets.adnd2e.combat.criticals.chart import chart_of, with_gear_settled
from foewright.rulesets.adnd2e.combat.criticals.injury import severity_against
from foewright.rulesets.adnd2e.combat.numbers import Adnd2eFightOptions, Adnd2eNumbers
from foewright.rulesets.adnd2e.combat.state import Adnd2eFighter
from foewright.rulesets.adnd2e.combat.typical import typical_character
from foewright.rulesets.adnd2e.creature import Adnd2eCreature, Anatomy, ReadySpell, anatomy_of
from foewright.rulesets.adnd2e.notation.hit_dice import AVERAGE_DIE, hit_dice
from foewright.rulesets.adnd2e.tables.by_hit_dice import SAVES, saving_throw
from foewright.rulesets.adnd2e.tables.casting import turning_rank
from foewright.rulesets.adnd2e.tables.terms import BodyFeature, Facing, Nature

#: A point of movement is one square in a combat round.
_FEET_A_POINT = 5


def from_class(
    numbers: Adnd2eNumbers, options: Adnd2eFightOptions, content: Content
) -> Combatant[Adnd2eFighter]:
    """A typical character of its class and level, with any numbers that were given instead."""
    character = typical_character(numbers, content)
    combatant = from_monster(character, options, content)
    hp = or_default(numbers.hp, combatant.fighter.hit_dice)
    fighter = replace(combatant.fighter, hit_dice=hp)
    actions, damage = combatant.actions, _damage_text(character)
    if numbers.damage is not None:
        level, thac0, size = given(numbers.level), character["thac0"], numbers.size
        attack = _typed_attack(numbers)
        own = (attack, *class_actions(numbers.class_, level, attack.effects[0]))
        names = {each.name for each in own}
        actions = (
            *(rated(each, level, thac0, size) for each in own),
            *(each for each in other_actions(character) if each.name not in names),
        )
        damage = f"{numbers.attacks} × {numbers.damage}"
    return replace(
        combatant,
        fighter=fighter,
        summary=_summary(fighter, character["thac0"], damage),
        tracks=(Track("HP", "hp", hp),),
        actions=actions,
    )


def _typed_attack(numbers: Adnd2eNumbers) -> Action:
    attack = Effect(
        name="attack",
        attack="melee",
        bonus=numbers.attack or None,
        damage=given(numbers.damage),
        tags=weapon_tags([numbers.type], numbers.plus, numbers.silver),
        details={"size": or_default(numbers.weapon_size, numbers.size).step, "limb": 1},
    )
    whole, half = divmod(numbers.attacks.halves, 2)
    attacks = (attack,) * whole + (replace(attack, only_in="even rounds"),) * half
    return Action(name="attack", effects=attacks)


def from_numbers(
    numbers: Adnd2eNumbers, options: Adnd2eFightOptions, content: Content
) -> Combatant[Adnd2eFighter]:
    hp, size, ac, thac0 = given(numbers.hp), numbers.size, given(numbers.ac), given(numbers.thac0)
    anatomy = anatomy_of(content[BODIES]["human"], size)
    dice = hit_dice(str(numbers.level or "1/2"))
    saves = {f"save_{each}": int(saving_throw(each, dice).value) for each in SAVES}
    saves |= {f"save_{name}": value for name, value in numbers.saves.items()}
    saves["save_death"] = or_default(numbers.save_death, saves["save_death"])
    level = or_default(numbers.level, max(1, int(hp.mean / AVERAGE_DIE)))
    fighter = Adnd2eFighter(
        level=level,
        speed=12 * _FEET_A_POINT,
        hit_dice=hp,
        ac=ac,
        morale=numbers.morale,
        weapon_speed=qualities.weapon_speed(size),
        **_shared(anatomy, saves, options),
    )
    spells = ready_spells(numbers.spells or (), max(1, level), False, content)
    actions = (_typed_attack(numbers), *(a for s in spells for a in s.actions), *numbers.actions)
    return Combatant(
        fighter=fighter,
        summary=_summary(fighter, thac0, f"{numbers.attacks} × {numbers.damage}"),
        tracks=(Track("HP", "hp", hp),),
        actions=tuple(rated(each, level, thac0, size) for each in actions),
        resources=_memorized(spells),
        traits=qualities.traits(anatomy, level, ac, 0, bool(spells)),
        chart=_chart(anatomy, ac, True, options),
    )


def unrolled(
    monster: Adnd2eCreature, options: Adnd2eFightOptions, content: Content
) -> Adnd2eCreature:
    """The `hp` of a recipe is one monster's roll, so each of several rolls its own."""
    if not options.roll_hp or monster.recipe.hp is None or monster.hit_dice.fixed:
        return monster
    rebuilt: Adnd2eCreature = monster.ruleset.build(replace(monster.recipe, hp=None), content)
    return rebuilt


def from_monster(
    monster: Adnd2eCreature, options: Adnd2eFightOptions, content: Content
) -> Combatant[Adnd2eFighter]:
    stat = monster.stats["hp"]
    chosen = stat.value != stat.by_rules or monster.hit_dice.fixed or monster.recipe.hp_per_die
    hp = monster.hit_dice.points if options.roll_hp and not chosen else Dice(bonus=monster["hp"])
    rates = {key: each.value or 0 for key, each in monster.stats.items() if "movement" in key}
    saves = {f"save_{each}": monster[f"save_{each}"] for each in SAVES}
    weapon = monster.strikes[0].weapon if monster.strikes else None
    recipe, level = monster.recipe, qualities.level_of(monster.hit_dice)
    fighter = Adnd2eFighter(
        level=level,
        speed=int(max(rates.values(), default=0) * _FEET_A_POINT),
        flies=rates.get("fly_movement", 0) > 0,
        hit_dice=hp,
        ac=monster["ac"],
        morale=monster.morale_on_2d10,
        weapon_speed=qualities.weapon_speed(monster.size, weapon),
        magic_resistance=qualities.magic_resistance(recipe) or 0,
        regeneration=monster.regeneration,
        regeneration_delay=qualities.regeneration_delay(monster),
        turning_rank=turning_rank(recipe.turned_as, recipe.name, monster.hit_dice.count),
        **_shared(monster.anatomy, saves, options),
    )
    actions, anatomy, ac = actions_of(monster), monster.anatomy, monster["ac"]
    wields = any(each.weapon or content[FORMS][each.form].damage for each in monster.strikes)
    return Combatant(
        fighter=fighter,
        summary=_summary(fighter, monster["thac0"], _damage_text(monster)),
        tracks=(Track("HP", "hp", hp),),
        actions=actions,
        protections=tuple(qualities.protections(monster)),
        resources=_memorized(monster.spells),
        traits=qualities.traits(anatomy, level, ac, monster["intelligence"], bool(monster.spells)),
        conditions=tuple(qualities.conditions(monster)),
        priorities=qualities.priorities(monster, actions),
        chart=_chart(anatomy, ac, wields, options),
        unmodelled=tuple(qualities.unmodelled(monster)),
    )


def _damage_text(monster: Adnd2eCreature) -> str:
    routines = (
        "/".join(str(each.damage) for each in routine for _ in range(each.count))
        for routine in monster.routines
    )
    return " or ".join(routines) or "no attack"


def _memorized(spells: tuple[ReadySpell, ...]) -> tuple[Resource, ...]:
    return tuple(Resource(name=each.spell.name, most=each.number) for each in spells)


def _shared(anatomy: Anatomy, saves: dict[str, int], options: Adnd2eFightOptions) -> dict[str, Any]:
    """The fighter's fields that come from its body, its saves and the fight's options."""
    body = anatomy.body
    return {
        **saves,
        "size": anatomy.size.step,
        "has_chart": anatomy.nature is not Nature.INCORPOREAL and bool(body.chart(Facing.FRONT)),
        "shrugs_off": anatomy.size.step - body.shrugs_off if body.shrugs_off else -1,
        "resilience": -severity_against(anatomy, 0),
        "immune_to_slashing": BodyFeature.IMMUNE_TO_SLASHING in anatomy.features,
        "criticals": options.criticals,
        "injuries": options.injuries,
        "massive_damage": options.massive_damage,
    }


def _chart(anatomy: Anatomy, ac: int, wields: bool, options: Adnd2eFightOptions) -> tuple[int, ...]:
    return chart_of(with_gear_settled(anatomy, ac), wields) if options.injuries else ()


def _summary(fighter: Adnd2eFighter, thac0: int, damage: str) -> str:
    return f"AC {fighter.ac}, hp {fighter.hit_dice}, THAC0 {thac0}, {damage}"
