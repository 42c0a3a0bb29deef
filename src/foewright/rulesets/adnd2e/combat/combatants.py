"""Members and monsters as the engine takes them."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from foewright.core.combat.actions import Action, Effect
from foewright.core.combat.combatant import Combatant, Track
from foewright.core.combat.members import given, or_default
from foewright.core.combat.protections import Protection
from foewright.core.content import Content
from foewright.core.dice import Dice
from foewright.rulesets.adnd2e.build.specials import SpecialAbility, immunities, specials_of
from foewright.rulesets.adnd2e.catalogues import BODIES
from foewright.rulesets.adnd2e.combat.actions import actions_of, rated, weapon_tags
from foewright.rulesets.adnd2e.combat.criticals.chart import chart_of, with_gear_settled
from foewright.rulesets.adnd2e.combat.criticals.injury import severity_against
from foewright.rulesets.adnd2e.combat.numbers import Adnd2eFightOptions, Adnd2eNumbers
from foewright.rulesets.adnd2e.combat.state import Adnd2eFighter
from foewright.rulesets.adnd2e.creature import Adnd2eCreature, Anatomy, anatomy_of
from foewright.rulesets.adnd2e.notation.hit_dice import AVERAGE_DIE, hit_dice
from foewright.rulesets.adnd2e.tables.by_hit_dice import SAVES, saving_throw
from foewright.rulesets.adnd2e.tables.terms import BodyFeature, DamageType, Facing, Nature

#: A point of movement is one square in a combat round.
_FEET_A_POINT = 5


def from_numbers(
    numbers: Adnd2eNumbers, options: Adnd2eFightOptions, content: Content
) -> Combatant[Adnd2eFighter]:
    hp, size, ac, thac0 = given(numbers.hp), numbers.size, given(numbers.ac), given(numbers.thac0)
    attack = Effect(
        name="attack",
        attack="melee",
        bonus=numbers.attack or None,
        damage=given(numbers.damage),
        tags=weapon_tags([numbers.type], numbers.plus, numbers.silver),
        details={"size": or_default(numbers.weapon_size, size).step, "limb": 1},
    )
    whole, half = divmod(numbers.attacks.halves, 2)
    attacks = (attack,) * whole + (replace(attack, only_in="even rounds"),) * half
    anatomy = anatomy_of(content[BODIES]["human"], size)
    dice = hit_dice(str(numbers.level or "1/2"))
    saves = {f"save_{each}": int(saving_throw(each, dice).value) for each in SAVES}
    saves["save_death"] = or_default(numbers.save_death, saves["save_death"])
    level = or_default(numbers.level, max(1, int(hp.mean / AVERAGE_DIE)))
    fighter = Adnd2eFighter(
        level=level,
        speed=12 * _FEET_A_POINT,
        hit_dice=hp,
        ac=ac,
        morale=numbers.morale,
        **_shared(anatomy, options) | saves,
    )
    actions = (Action(name="attack", effects=attacks), *numbers.actions)
    return Combatant(
        fighter=fighter,
        summary=_summary(fighter, thac0, f"{numbers.attacks} × {attack.damage}"),
        tracks=(Track("HP", "hp", hp),),
        actions=tuple(rated(each, level, thac0, size) for each in actions),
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
    fighter = Adnd2eFighter(
        level=monster.rank,
        speed=int(max(rates.values(), default=0) * _FEET_A_POINT),
        flies=rates.get("fly_movement", 0) > 0,
        hit_dice=hp,
        ac=monster["ac"],
        morale=monster.morale_on_2d10,
        regeneration=monster.regeneration,
        **_shared(monster.anatomy, options) | {f"save_{n}": monster[f"save_{n}"] for n in SAVES},
    )
    damage = " or ".join(
        "/".join(str(each.damage) for each in routine for _ in range(each.count))
        for routine in monster.routines
    )
    return Combatant(
        fighter=fighter,
        summary=_summary(fighter, monster["thac0"], damage or "no attack"),
        tracks=(Track("HP", "hp", hp),),
        actions=actions_of(monster),
        protections=tuple(_protections(monster)),
        chart=_chart(monster.anatomy, monster["ac"], False, options),
        unmodelled=_unmodelled(monster, content),
    )


def _shared(anatomy: Anatomy, options: Adnd2eFightOptions) -> dict[str, Any]:
    """The fighter's fields that come from its body and from the fight's options."""
    body = anatomy.body
    return {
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


def _protections(monster: Adnd2eCreature) -> Iterator[Protection]:
    if monster.hit_only_by:
        yield Protection(against=("weapon",), unless=(f"plus {monster.hit_only_by}",))
    if monster.immune_to:
        others = set(DamageType) - monster.immune_to
        yield Protection(against=tuple(sorted(monster.immune_to)), unless=tuple(sorted(others)))


def _unmodelled(monster: Adnd2eCreature, content: Content) -> tuple[str, ...]:
    specials = [each.phrase for each in specials_of(monster.recipe, content) if not _counts(each)]
    notes = [f"{strike.name} ({strike.note})" for strike in monster.strikes if strike.note]
    parts = [f"the AC of its {part.name}" for part in monster.armor_parts[1:]]
    resistance = ["magic resistance"] if monster.recipe.magic_resistance else []
    return (*specials, *notes, *parts, *resistance)


def _counts(special: SpecialAbility) -> bool:
    ability = special.ability
    known = ability.feature is BodyFeature.REGENERATES or ability.name == "magic to hit"
    return known or bool(immunities([special]))
