"""Members and monsters as the combat rules see them."""

from dataclasses import dataclass, replace

from foewright.core.combat.members import MOST_ATTACKS, given, or_default
from foewright.core.combat.protocol import Combatant, CombatWeapon, Routine, Track
from foewright.core.content import Content
from foewright.core.dice import Dice
from foewright.rulesets.adnd2e.build.specials import SpecialAbility, immunities, specials_of
from foewright.rulesets.adnd2e.catalogues import BODIES
from foewright.rulesets.adnd2e.combat.criticals.blow import BlowProfile
from foewright.rulesets.adnd2e.combat.numbers import Adnd2eFightOptions, Adnd2eNumbers
from foewright.rulesets.adnd2e.combat.rules import Fighter
from foewright.rulesets.adnd2e.creature import Adnd2eCreature, Anatomy, Strike, anatomy_of
from foewright.rulesets.adnd2e.notation.hit_dice import hit_dice
from foewright.rulesets.adnd2e.tables.by_hit_dice import saving_throw
from foewright.rulesets.adnd2e.tables.terms import BodyFeature, DamageType

#: A monster's natural attacks count as magic weapons from these Hit Dice, and a point more.
_MAGIC_FROM = (4, 6, 8, 10)


@dataclass(frozen=True, kw_only=True)
class Adnd2eWeapon(CombatWeapon):
    """`rated` is the attack as the critical hit charts see it."""

    thac0: int
    rated: BlowProfile
    plus: int
    even_rounds_only: bool = False


@dataclass(frozen=True, kw_only=True)
class Adnd2eCombatant(Combatant[Fighter, Adnd2eWeapon]):
    """`anatomy` and `save_death` are what the injury of a critical hit depends on."""

    anatomy: Anatomy
    save_death: int
    hit_only_by: int = 0
    immune_to: frozenset[DamageType] = frozenset()


def from_numbers(numbers: Adnd2eNumbers, content: Content) -> Adnd2eCombatant:
    hp, size = given(numbers.hp), numbers.size
    weapon = Adnd2eWeapon(
        name="attack",
        thac0=given(numbers.thac0),
        bonus=numbers.attack,
        damage=given(numbers.damage),
        rated=BlowProfile(
            size=or_default(numbers.weapon_size, size), type=numbers.type, attacker_size=size
        ),
        plus=numbers.plus,
    )
    whole, half = divmod(numbers.attacks.halves, 2)
    weapons = (weapon,) * whole + (replace(weapon, even_rounds_only=True),) * half
    body = Fighter(
        hit_dice=hp,
        ac=given(numbers.ac),
        morale=numbers.morale,
        regeneration=0,
    )
    warrior = saving_throw("death", hit_dice(str(numbers.level or "1/2")))
    return Adnd2eCombatant(
        body=body,
        routines=(Routine("attack", weapons),),
        summary=_summary(body, weapon.thac0, f"{numbers.attacks} × {weapon.damage}"),
        tracks=(Track("HP", "hp", hp),),
        rank=numbers.level or 0,
        anatomy=anatomy_of(content[BODIES]["human"], size),
        save_death=or_default(numbers.save_death, int(warrior.value)),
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
) -> Adnd2eCombatant:
    stat = monster.stats["hp"]
    chosen = stat.value != stat.by_rules or monster.hit_dice.fixed or monster.recipe.hp_per_die
    hp = monster.hit_dice.points if options.roll_hp and not chosen else Dice(bonus=monster["hp"])
    body = Fighter(
        hit_dice=hp,
        ac=monster["ac"],
        morale=monster.morale_on_2d10,
        regeneration=monster.regeneration,
    )
    routines = [
        routine for each in monster.routines if (routine := _routine(monster, each)).weapons
    ]
    damage = " or ".join("/".join(str(w.damage) for w in each.weapons) for each in routines)
    return Adnd2eCombatant(
        body=body,
        routines=tuple(routines),
        summary=_summary(body, monster["thac0"], damage or "no attack"),
        tracks=(Track("HP", "hp", hp),),
        rank=monster.rank,
        anatomy=monster.anatomy,
        save_death=monster["save_death"],
        hit_only_by=monster.hit_only_by,
        immune_to=monster.immune_to,
        unmodelled=_unmodelled(monster, content),
    )


def _routine(monster: Adnd2eCreature, strikes: tuple[Strike, ...]) -> Routine[Adnd2eWeapon]:
    weapons = []
    for strike in (each for each in strikes if each.damage.highest > 0):
        rated = BlowProfile(
            size=strike.size,
            type=strike.type,
            other_type=strike.other_type,
            attacker_size=monster.size,
        )
        plus = sum(monster.rank > least for least in _MAGIC_FROM)
        weapon = Adnd2eWeapon(
            name=strike.name,
            thac0=monster["thac0"],
            bonus=strike.bonus,
            damage=strike.damage,
            rated=rated,
            plus=plus,
        )
        weapons += [weapon] * strike.count
    return Routine("/".join(each.name for each in strikes), tuple(weapons[:MOST_ATTACKS]))


def _summary(body: Fighter, thac0: int, damage: str) -> str:
    return f"AC {body.ac}, hp {body.hit_dice}, THAC0 {thac0}, {damage}"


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
