"""Members and creatures as the engine takes them."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from foewright.core.combat.actions import TOUCH, Action, Effect, Resource, Target
from foewright.core.combat.combatant import Combatant, Track
from foewright.core.combat.members import given, or_default
from foewright.core.content import Content
from foewright.core.dice import Dice
from foewright.core.words import normalize, signed, slug
from foewright.rulesets.starfinder.catalogues.abilities import FIGHTER_RULES
from foewright.rulesets.starfinder.combat import attacks
from foewright.rulesets.starfinder.combat.actions import repertoire_of
from foewright.rulesets.starfinder.combat.carried import LONG_REACH, add_weapons
from foewright.rulesets.starfinder.combat.completion import completed
from foewright.rulesets.starfinder.combat.defenses import damage_reduction, traits_of
from foewright.rulesets.starfinder.combat.features import add_typical_features
from foewright.rulesets.starfinder.combat.fighter import StarfinderFighter
from foewright.rulesets.starfinder.combat.numbers import StarfinderFightOptions, StarfinderNumbers
from foewright.rulesets.starfinder.combat.repertoire import Repertoire
from foewright.rulesets.starfinder.combat.slots import caster_by_numbers
from foewright.rulesets.starfinder.combat.spells import FLIGHT, add_casting
from foewright.rulesets.starfinder.combat.typical import filled_in
from foewright.rulesets.starfinder.creature import StarfinderCreature
from foewright.rulesets.starfinder.tables import tags
from foewright.rulesets.starfinder.tables.terms import damage_letters

_A_PERSON = ("humanoid", "medium", tags.LIVING)


def from_numbers(
    typed: StarfinderNumbers, in_party: bool, options: StarfinderFightOptions, content: Content
) -> Combatant[StarfinderFighter]:
    numbers = filled_in(typed, content)
    level, bonus, damage = numbers.rating() or 0, given(numbers.attack), given(numbers.damage)
    has_plain_attack = bool(typed.damage or not typed.weapons)
    repertoire = Repertoire(actions=_attacks(numbers) if has_plain_attack else [])
    add_weapons(numbers, repertoire, content)
    if numbers.dr:
        repertoire.protections += damage_reduction(numbers.dr)
    add_casting(caster_by_numbers(numbers, given(numbers.hp), content), repertoire)
    if numbers.class_:
        add_typical_features(numbers, repertoire, content)
    else:
        repertoire.unmodelled += numbers.features or ()
    if typed.features is not None and typed.init is not None:
        repertoire.initiative = 0  # a character's sheet has counted its features
    # House ruling: its own actions have the DC of a character with +4 in its key ability.
    dc = 14 + int(level) // 2
    own = [each.filled(level=max(1, int(level)), dc=dc, bonus=bonus) for each in numbers.actions]
    repertoire.actions = [completed(each) for each in (*repertoire.actions, *own)]
    fighter = StarfinderFighter(
        level=level,
        initiative=numbers.init or 0,
        speed=or_default(numbers.speed, 30),
        flies=numbers.flies,
        magic_resistance=numbers.sr,
        max_hp=given(numbers.hp),
        max_stamina=numbers.stamina or 0,
        eac=given(numbers.eac),
        kac=given(numbers.kac),
        fortitude=numbers.fort or 0,
        reflex=numbers.ref or 0,
        will=numbers.will or 0,
        acrobatics=int(level) + (numbers.init or 0),  # house ruling: a rank a level, and its Dex
        character=in_party,
        max_resolve=numbers.rp or 0,
        tracks_dying=in_party and options.resolve and numbers.rp is not None,
        reach=max(TOUCH, numbers.range or 0) if _is_melee(numbers) else TOUCH,
        takes_criticals=options.criticals,
    )
    weapons = [_weapon_summary("attack", bonus, damage, numbers.type)] if has_plain_attack else []
    weapons += [
        _weapon_summary(w.name, w.attack, w.damage, w.type) for w in numbers.weapons if w.damage
    ]
    return _combatant(fighter, repertoire, numbers.traits or _A_PERSON, weapons, options)


def from_creature(
    creature: StarfinderCreature, options: StarfinderFightOptions
) -> Combatant[StarfinderFighter]:
    defenses, speeds = creature.defenses, creature.speeds
    repertoire = repertoire_of(creature)
    spends_resolve = any(tags.RESOLVE in each.costs for each in repertoire.actions)
    spends_resolve |= bool(repertoire.rules.keys() & {"resolve rolls", "resolve bonus"})
    reaches = [a.target.range or 0 for a in repertoire.actions if tags.OPPORTUNITY in a.tags]
    fighter = StarfinderFighter(
        level=creature.rank,
        initiative=creature["init"],
        # House ruling: one that only swims or burrows is met where it can.
        speed=max(speeds.get("speed", 0), speeds.get("fly", 0)) or max(speeds.values(), default=0),
        flies="fly" in speeds,
        magic_resistance=defenses.sr,
        max_hp=max(1, creature["hp"]),
        eac=creature["eac"],
        kac=creature["kac"],
        fortitude=creature["fort"],
        reflex=creature["ref"],
        will=creature["will"],
        acrobatics=creature["acrobatics" if "acrobatics" in creature.stats else "dex"],
        max_resolve=creature["rp"] or (int(creature.rank) // 5 + 3 if spends_resolve else 0),
        reach=max([creature["reach"], *reaches]) if creature["reach"] else 0,
        fast_healing=defenses.fast_healing,
        regeneration=defenses.regeneration,
        takes_criticals=options.criticals and tags.CRITICAL_HITS not in defenses.immunities,
    )
    weapons = [
        _weapon_summary(each.name, each.bonus, each.damage, each.types)
        for each in creature.strikes
        if each.damage and not each.area
    ]
    return _combatant(fighter, repertoire, traits_of(creature), weapons, options)


def _is_melee(numbers: StarfinderNumbers) -> bool:
    return numbers.range is not None and numbers.range <= LONG_REACH


def _attacks(numbers: StarfinderNumbers) -> list[Action]:
    """An attack of no stated range reaches any distance, and neither provokes nor threatens."""
    is_melee = _is_melee(numbers)
    attack = Effect(
        name="attack",
        attack="melee" if is_melee else "ranged",
        bonus=numbers.attack,
        damage=numbers.damage,
        tags=(
            *(numbers.type or [tags.KINETIC_TAG]),
            tags.WEAPON,
            *map(normalize, numbers.bypasses),
        ),
    )
    single = Action(
        name="attack",
        target=Target(range=numbers.range) if is_melee else attacks.ranged_target(numbers.range),
        effects=(attack,),
        provokes=bool(numbers.range) and not is_melee,
    )
    actions = [single] if numbers.unwieldy else [single, attacks.full_attack(single)]
    if is_melee:
        actions.append(attacks.charge(single, "charge"))
    if is_melee and not numbers.unwieldy:
        actions.append(attacks.attack_of_opportunity(single))
    return actions


def _combatant(
    fighter: StarfinderFighter,
    repertoire: Repertoire,
    traits: tuple[str, ...],
    weapons: Iterable[str],
    options: StarfinderFightOptions,
) -> Combatant[StarfinderFighter]:
    rules = repertoire.rules
    amounts: dict[str, Any] = {slug(name): rules.get(name, 0) for name in FIGHTER_RULES}
    fighter = replace(
        fighter,
        flies=fighter.flies or FLIGHT in rules,
        speed=max(fighter.speed, rules.get(FLIGHT, 0)),
        initiative=fighter.initiative + repertoire.initiative,
        **amounts,
    )
    switches = {
        tags.FULL_ATTACK: options.full_attacks,
        tags.OPPORTUNITY: options.opportunity and options.distance != 0,
        tags.CHARGE: options.distance != 0,
    }
    actions = [a for a in repertoire.actions if all(switches.get(tag, True) for tag in a.tags)]
    names = {each.name for each in actions}
    resolve = [Resource(name=tags.RESOLVE, most=fighter.max_resolve)] if fighter.max_resolve else []
    tracks = [Track("HP", "hp", Dice(bonus=fighter.max_hp))]
    points = [f"HP {fighter.max_hp}"]
    if fighter.max_stamina:
        tracks.insert(0, Track("Stamina", "stamina", Dice(bonus=fighter.max_stamina)))
        points.append(f"Stamina {fighter.max_stamina}")
    return Combatant(
        fighter=fighter,
        summary=", ".join([*points, f"EAC {fighter.eac}", f"KAC {fighter.kac}", *weapons]),
        tracks=tuple(tracks),
        actions=tuple(actions),
        protections=tuple(repertoire.protections),
        resources=(*resolve, *repertoire.resources),
        traits=traits,
        conditions=tuple(repertoire.conditions),
        priorities=tuple(each for each in repertoire.priorities if each.use in names),
        unmodelled=tuple(dict.fromkeys(repertoire.unmodelled)),
    )


def _weapon_summary(name: str, bonus: int | None, damage: Dice, types: tuple[str, ...]) -> str:
    rolled = name if bonus is None else f"{name} {signed(bonus)}"
    return f"{rolled} ({f'{damage} {damage_letters(types)}'.strip()})"
