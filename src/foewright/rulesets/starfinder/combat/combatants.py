"""Members and creatures as the combat rules see them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from foewright.core.combat.members import MOST_ATTACKS, MOST_ROUNDS, given
from foewright.core.combat.protocol import Combatant, CombatWeapon, Routine, Track
from foewright.core.content import Content
from foewright.core.dice import Dice
from foewright.core.words import normalize, signed
from foewright.rulesets.starfinder.catalogues.abilities import ABILITIES
from foewright.rulesets.starfinder.combat.numbers import StarfinderFightOptions, StarfinderNumbers
from foewright.rulesets.starfinder.combat.rules import Fighter
from foewright.rulesets.starfinder.combat.typical import filled_in
from foewright.rulesets.starfinder.creature import Defenses, Feature, StarfinderCreature, Strike
from foewright.rulesets.starfinder.tables.terms import KINETIC, MODES, damage_letters

FULL_ATTACK = -4
_ONCE_A_FIGHT = Dice(bonus=MOST_ROUNDS)
_EVERY = re.compile(r"\b([0-9]{1,2}(?:d[1-9][0-9]?)?(?:\+[0-9])?) rounds?")
#: The abilities that the rules here apply, or that are wholly in a creature's numbers.
_MODELLED = (
    *("amorphous", "brute", "damage reduction", "evasion", "extra hit points", "fast healing"),
    *("ferocity", "immunity", "incorporeal", "melee striker", "multiattack", "regeneration"),
    *("resistance", "save boost", "skillful", "swarm attack", "swarm defenses", "troop attack"),
    *("troop defenses", "two heads", "vulnerability"),
)
_PEACEFUL_LINES = ("senses", "languages", "speed", "immunities")


@dataclass(frozen=True, kw_only=True)
class StarfinderWeapon(CombatWeapon):
    """`counts_as` is what gets it past DR and regeneration. Only an area has a `recharge`."""

    types: tuple[str, ...]
    against_eac: bool
    counts_as: frozenset[str] = frozenset()
    automatic: bool = False
    dc: int = 0
    recharge: Dice | None = None


@dataclass(frozen=True, kw_only=True)
class StarfinderCombatant(Combatant[Fighter, StarfinderWeapon]):
    """`abilities` are names, as `words.key` gives them."""

    defenses: Defenses
    abilities: frozenset[str] = frozenset()


def from_numbers(
    typed: StarfinderNumbers, in_party: bool, options: StarfinderFightOptions, content: Content
) -> StarfinderCombatant:
    numbers = filled_in(typed, content)
    weapon = StarfinderWeapon(
        name="attack",
        bonus=given(numbers.attack),
        damage=given(numbers.damage),
        types=numbers.type,
        against_eac=bool(numbers.type) and not any(each in KINETIC for each in numbers.type),
        counts_as=frozenset(map(normalize, numbers.bypasses)),
    )
    body = Fighter(
        max_hp=given(numbers.hp),
        max_stamina=numbers.stamina or 0,
        eac=given(numbers.eac),
        kac=given(numbers.kac),
        reflex=numbers.ref or 0,
        character=in_party,
    )
    return StarfinderCombatant(
        body=body,
        routines=tuple(_routines(weapon, options.full_attacks and not numbers.unwieldy)),
        summary=_summary(body, [weapon]),
        tracks=_tracks(body),
        rank=numbers.rating() or 0,
        initiative=numbers.init or 0,
        defenses=Defenses(numbers.dr, "", {}, frozenset(), frozenset(), 0, 0, 0, ()),
        unmodelled=("class features and any spells",) if numbers.class_ else (),
    )


def from_creature(
    creature: StarfinderCreature, options: StarfinderFightOptions, content: Content
) -> StarfinderCombatant:
    names = (*(each.name for each in creature.features), *creature.recipe.defensive_abilities)
    abilities = frozenset(map(normalize, names))
    body = Fighter(
        max_hp=max(1, creature["hp"]),
        max_stamina=0,
        eac=creature["eac"],
        kac=creature["kac"],
        reflex=creature["ref"],
        character=False,
        fast_healing=creature.defenses.fast_healing,
        regeneration=creature.defenses.regeneration,
        ferocity="ferocity" in abilities,
        evasion="evasion" in abilities,
    )
    routines: list[Routine[StarfinderWeapon]] = []
    for strike in filter(_is_aimed, creature.strikes):
        handy = strike.bonus is not None and not (strike.weapon and strike.weapon.unwieldy)
        routines += _routines(_weapon(creature, strike), options.full_attacks and handy)
    for strikes in creature.routines if options.full_attacks else ():
        aimed = filter(_is_aimed, strikes)
        if many := [_weapon(creature, strike) for strike in aimed for _ in range(strike.count)]:
            routines.append(Routine("multiattack", tuple(many[:MOST_ATTACKS])))
    breaths = [each for each in creature.features if _is_breath(each)]
    breath = max(breaths, key=lambda each: given(each.damage).mean, default=None)
    return StarfinderCombatant(
        body=body,
        routines=tuple(routines),
        summary=_summary(body, [_weapon(creature, s) for s in creature.strikes if _is_aimed(s)]),
        tracks=_tracks(body),
        rank=creature.rank,
        initiative=creature["init"],
        area=_breath(breath) if breath else None,
        defenses=creature.defenses,
        abilities=abilities,
        unmodelled=tuple(dict.fromkeys(_unmodelled(creature, breath, content))),
    )


def _is_aimed(strike: Strike) -> bool:
    return strike.damage is not None and not strike.area


def _is_breath(feature: Feature) -> bool:
    reflex = feature.save.lower() in ("", "ref", "reflex")
    return feature.name == "breath weapon" and feature.damage is not None and reflex


def _weapon(creature: StarfinderCreature, strike: Strike) -> StarfinderWeapon:
    return StarfinderWeapon(
        name=strike.name,
        bonus=strike.bonus or 0,
        damage=given(strike.damage),
        types=strike.types,
        against_eac=strike.against == "eac",
        counts_as=frozenset(map(normalize, creature.subtypes)),
        automatic=strike.bonus is None,
    )


def _breath(feature: Feature) -> StarfinderWeapon:
    """One that does not recharge in rounds is used once."""
    when = str(feature.arguments.get("recharge", ""))
    every = _EVERY.search(when.replace("every round", "every 1 round"))
    return StarfinderWeapon(
        name=feature.name,
        bonus=0,
        damage=given(feature.damage),
        types=feature.types,
        against_eac=True,
        dc=feature.dc or 0,
        recharge=Dice.parse(every[1]) if every else _ONCE_A_FIGHT,
    )


def _routines(weapon: StarfinderWeapon, full: bool) -> Iterator[Routine[StarfinderWeapon]]:
    yield Routine(weapon.name, (weapon,))
    if full:
        hurried = replace(weapon, bonus=weapon.bonus + FULL_ATTACK)
        yield Routine(f"full attack ({weapon.name})".removesuffix(" (attack)"), (hurried, hurried))


def _tracks(body: Fighter) -> tuple[Track, ...]:
    stamina = (Track("Stamina", "stamina", Dice(bonus=body.max_stamina)),)
    return (*stamina[: body.max_stamina], Track("HP", "hp", Dice(bonus=body.max_hp)))


def _summary(body: Fighter, weapons: list[StarfinderWeapon]) -> str:
    stamina = f", Stamina {body.max_stamina}" if body.max_stamina else ""
    attacks = [
        f"{each.name}{'' if each.automatic else ' ' + signed(each.bonus)} "
        f"({f'{each.damage} {damage_letters(each.types)}'.strip()})"
        for each in weapons
    ]
    return ", ".join([f"HP {body.max_hp}{stamina}, EAC {body.eac}, KAC {body.kac}", *attacks])


def _unmodelled(
    creature: StarfinderCreature, breath: Feature | None, content: Content
) -> Iterator[str]:
    for feature in creature.features:
        entry = content[ABILITIES].get(feature.name)
        in_numbers = entry is not None and (entry.changes_numbers or entry.immunities)
        idle = feature.line in _PEACEFUL_LINES or feature.name in MODES or in_numbers
        if not (idle or feature is breath or normalize(feature.name) in _MODELLED):
            yield feature.name
    recipe = creature.recipe
    typed = (*recipe.auras, *recipe.defensive_abilities, *recipe.weaknesses, *recipe.feats)
    for phrase in (*typed, *recipe.offensive_abilities, *recipe.other_abilities):
        if normalize(phrase) not in _MODELLED and not normalize(phrase).startswith(
            "vulnerable to "
        ):
            yield phrase
    for strike in (*creature.strikes, *creature.multiattack):
        if not _is_aimed(strike):
            yield strike.name
        if strike.plus:
            yield strike.plus
        if strike.critical:
            yield f"critical {strike.critical}"
    yield from (spell.name for spell in creature.spells)
