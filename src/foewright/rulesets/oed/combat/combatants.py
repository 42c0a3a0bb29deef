"""NPCs, monsters and members given by numbers, as the engine takes them."""

from dataclasses import replace
from typing import Any

from foewright.core.combat.actions import Action, Effect, Priority
from foewright.core.combat.combatant import Combatant, Track
from foewright.core.combat.conditions import Condition
from foewright.core.combat.members import given, or_default
from foewright.core.combat.protections import Protection
from foewright.core.content import Content
from foewright.core.dice import Dice
from foewright.core.words import signed
from foewright.rulesets.oed.catalogues import SPELLS
from foewright.rulesets.oed.combat.abilities import (
    BREATH,
    Body,
    body_actions,
    body_of,
    body_protections,
    natural_tags,
)
from foewright.rulesets.oed.combat.actions import (
    SWEEP,
    actions_of,
    backstabs,
    metal_weapons,
    spells_of,
    sweeps,
    torch,
)
from foewright.rulesets.oed.combat.fighter import ENERGIES, FIRST_WEAPON, OedFighter
from foewright.rulesets.oed.combat.magic import Magic, magic_of
from foewright.rulesets.oed.combat.numbers import OedFightOptions, OedNumbers
from foewright.rulesets.oed.creature import OedCreature
from foewright.rulesets.oed.creature.equipment import needs_both_hands
from foewright.rulesets.oed.creature.monster import OedMonster, added, has_trait, specials_of
from foewright.rulesets.oed.tables import (
    FEET_AN_INCH,
    HIT_DICE_A_PLUS,
    KINDS,
    SAVES,
    UNARMORED,
    backstab_multiplier,
    usual_spells,
)

OedCombatant = Combatant[OedFighter]
#: Armor of this AC or better is metal.
_CHAIN = 5
_GIANT_HIT_DICE = 4
#: House rulings: a typical character's prime ability, and any monster's Intelligence.
_PRIME_SCORE, _MONSTER_INTELLIGENCE = 13, 8
_CHARACTER = ("character", "person")
_DAYLIGHT = Condition(name="dazzled by daylight", attack=-4)


def from_npc(npc: OedCreature, in_party: bool, options: OedFightOptions) -> OedCombatant:
    hp, kit, magic = Dice(bonus=npc["hp"]), npc.kit, magic_of(npc)
    hands_full = bool(kit.weapons) and needs_both_hands(kit.weapons[0][0], npc.race)
    fighter = OedFighter(
        level=npc["level"],
        speed=npc["move"] * FEET_AN_INCH,
        hit_dice=hp,
        ac=npc["ac"],
        armor=kit.armor.ac,
        helmet=kit.helmet,
        saves_at_zero=in_party and options.death_saves,
        morale=npc["morale"],
        criticals=options.criticals,
        is_special=npc.race.dodges_giants,
        strength=npc["str"],
        intelligence=npc["int"],
        shield=1 + kit.shield_plus if kit.shield and not hands_full else 0,
        metal_armor=UNARMORED - kit.armor.ac + kit.armor_plus if kit.armor.ac <= _CHAIN else 0,
        armor_plus=kit.armor_plus,
        metal_weapons=len(metal_weapons(npc)),
        **_saves(npc),
    )
    usual = sorted(npc.strikes, key=lambda strike: strike.missile)[:1]
    attacks = [f"attack {signed(each.bonus)} ({each.name}, {each.damage})" for each in usual]
    traits = [*_CHARACTER, "npc"]
    if npc.race.dodges_giants:
        traits.append("dodges giants")
    if mental := npc["save_mental"] - npc["save_spells"]:
        magic.protections.append(Protection(against=("mental",), save=mental))
    combatant = Combatant(
        fighter=fighter,
        summary=", ".join([f"AC {fighter.ac}", f"hp {hp}", *attacks]),
        tracks=(Track("HP", "hp", hp),),
        actions=actions_of(npc),
        traits=tuple(traits),
    )
    return _finished(combatant, magic, options)


def from_monster(monster: OedMonster, options: OedFightOptions) -> OedCombatant:
    fighter = OedFighter(
        level=monster.rank,
        speed=monster["move"] * FEET_AN_INCH,
        hit_dice=monster.hp_dice,
        ac=monster["ac"],
        armor=monster["ac"],
        helmet=False,
        saves_at_zero=False,
        morale=monster["morale"],
        criticals=options.criticals,
        **_saves(monster),
    )
    body = body_of(monster)
    combatant = Combatant(
        fighter=fighter,
        summary=_summary(fighter, body),
        tracks=(Track("HP", "hp", monster.hp_dice),),
        actions=actions_of(monster),
        traits=("npc",),
        unmodelled=("unread text",) if monster.recipe.unread else (),
    )
    return _finished(_with_body(combatant, body, options), spells_of(monster), options)


def from_numbers(
    typed: OedNumbers, in_party: bool, options: OedFightOptions, content: Content
) -> OedCombatant:
    numbers = typed.filled_in()
    rating, ac, hp = numbers.rating(), given(numbers.ac), given(numbers.hp)
    level, bonus, kind = rating or 0, given(numbers.attack), numbers.kind or ""
    is_character = bool(numbers.class_) or (in_party and not kind)
    specials = specials_of(numbers.special, kind, content)
    plus = or_default(numbers.plus, level // HIT_DICE_A_PLUS)
    attack = Effect(
        name="attack",
        attack="melee",
        bonus=bonus,
        damage=given(numbers.damage),
        tags=natural_tags(plus, specials),
        details={"metal": FIRST_WEAPON, "plus": plus} if is_character else {},
    )
    body = Body(kind, level, max(1, int(hp.mean)), bonus, (attack,) * numbers.attacks, specials)
    saves: dict[str, Any] = {
        f"save_{name}": level + each + added(specials, "saves") for name, each in SAVES.items()
    }
    saves |= {f"save_{name}": value for name, value in numbers.saves.items()}
    fighter = OedFighter(
        # One of no known level is not taken for a foe of 1 Hit Die.
        level=1.5 if rating is None else rating,
        speed=numbers.move * FEET_AN_INCH,
        fearless=numbers.fearless,
        hit_dice=hp,
        ac=ac,
        armor=ac,
        helmet=bool(numbers.helmet),
        saves_at_zero=in_party and is_character and options.death_saves,
        morale=or_default(numbers.morale, level + added(specials, "morale")),
        criticals=options.criticals,
        **saves,
    )
    # House ruling: a character of no stated class is a fighter if it attacks as well as one.
    fights_well = is_character and not numbers.class_ and bonus >= level
    can_sweep = or_default(numbers.sweep, numbers.class_ == "fighter" or fights_well)
    caster_level = level if numbers.class_ == "wizard" else added(specials, "wizard level")
    magic = Magic(content)
    spells = or_default(numbers.spells, usual_spells(caster_level))
    magic.add_spells([content[SPELLS][name] for name in spells], level)
    actions = [*body_actions(body), *sweeps(attack, level if can_sweep else 0)]
    if numbers.class_ == "thief":
        actions += backstabs(attack, backstab_multiplier(level), level + 1)
    if typed.damage is None:
        actions += _spare_weapons(bonus, int(numbers.class_ == "fighter"))
    own = (each.filled(level=level, bonus=bonus) for each in numbers.actions)
    combatant = Combatant(
        fighter=fighter,
        summary=_summary(fighter, body),
        tracks=(Track("HP", "hp", hp),),
        actions=(*actions, *magic.actions, *own),
        traits=() if in_party else ("npc",),
    )
    combatant = _with_body(combatant, body, options)
    if is_character:
        combatant = _as_character(combatant, numbers.class_)
    return _finished(combatant, magic, options)


def _saves(creature: OedCreature | OedMonster) -> dict[str, Any]:
    return {f"save_{name}": creature[f"save_{name}"] for name in SAVES}


def _summary(fighter: OedFighter, body: Body) -> str:
    parts = [f"AC {fighter.ac}", f"hp {fighter.hit_dice}"]
    if body.attacks:
        attacks = f"{len(body.attacks)} attacks" if len(body.attacks) > 1 else "attack"
        damage = "/".join(dict.fromkeys(str(each.damage or 0) for each in body.attacks))
        parts.append(f"{attacks} {signed(body.bonus)} ({damage})")
    return ", ".join(parts)


def _spare_weapons(bonus: int, strength: int) -> list[Action]:
    """House ruling: a typical character also carries a silver dagger and a torch."""
    dagger = Effect(
        attack="melee",
        bonus=bonus,
        damage=Dice.of(1, 4, strength),
        tags=("silver",),
        details={"metal": FIRST_WEAPON + 1},
    )
    return [Action(name="silver dagger", effects=(dagger,)), torch(bonus, strength)]


def _as_character(combatant: OedCombatant, class_name: str | None) -> OedCombatant:
    """House ruling: an even AC of 4 or better is metal armor and a shield."""
    ac = combatant.fighter.ac
    shield = int(ac < _CHAIN and ac % 2 == 0)
    fighter = replace(
        combatant.fighter,
        strength=_PRIME_SCORE if class_name == "fighter" else 10,
        intelligence=_PRIME_SCORE if class_name == "wizard" else 10,
        shield=shield,
        metal_armor=UNARMORED - ac - shield if ac <= _CHAIN else 0,
        metal_weapons=1,
    )
    return replace(combatant, fighter=fighter, traits=(*combatant.traits, *_CHARACTER))


def _with_body(combatant: OedCombatant, body: Body, options: OedFightOptions) -> OedCombatant:
    """With all that its kind and its special abilities give, besides actions."""
    specials, me = body.specials, combatant.fighter
    traits = [body.kind, *(trait for each in specials for trait in each.entry.traits)]
    if body.kind == "men" or (body.kind in ("humanoid", "faerie", "") and me.level <= 1):
        traits.append("person")
    if body.kind == "humanoid" and body.hit_dice >= _GIANT_HIT_DICE:
        traits.append("giant")
    protections = tuple(body_protections(body))
    halved = {tag for each in protections if each.takes == 50 for tag in each.against}
    conditions = [each for special in specials for each in special.entry.conditions]
    is_dazzled = options.daylight and has_trait(specials, "shuns daylight")
    if is_dazzled:
        conditions.append(_DAYLIGHT)
    fighter = replace(
        me,
        speed=max(me.speed, FEET_AN_INCH * added(specials, "flight"))
        or FEET_AN_INCH * added(specials, "swimming"),
        flies=added(specials, "flight") > 0,
        # House ruling: whatever has no mind to attack has no morale to lose.
        fearless=me.fearless or "fearless" in traits or "mental" in KINDS.get(body.kind, ()),
        morale=me.morale - int(is_dazzled),
        magic_resistance=max(0, added(specials, "magic resistance")),
        has_vitals=body.kind != "undead",
        is_special=any(each.entry.is_played for each in specials),
        strength=10 + 3 * (body.hit_dice // 2),
        intelligence=_MONSTER_INTELLIGENCE,
        dragon_hp=body.hp if body.kind == "dragon" else 0,
        regeneration=max(0, added(specials, "regeneration")),
        stealth=added(specials, "stealth"),
        from_behind=added(specials, "from behind"),
        resists=sum(bit for tag, bit in ENERGIES.items() if tag in halved),
    )
    left_out = (
        each for each in specials if not (each.entry.is_played or each.entry.not_for_fights)
    )
    return replace(
        combatant,
        fighter=fighter,
        traits=(*combatant.traits, *filter(None, traits)),
        protections=protections,
        conditions=tuple(conditions),
        unmodelled=(*map(str, left_out), *combatant.unmodelled),
    )


def _finished(combatant: OedCombatant, magic: Magic, options: OedFightOptions) -> OedCombatant:
    """With the rest of its magic, and without what the fight's options switch off."""
    switched_off = {SWEEP: not options.sweep, "morale": not options.morale}
    actions = [a for a in combatant.actions if not any(map(switched_off.get, a.tags))]
    conditions = combatant.conditions
    if not options.avert_eyes and any(map(_is_gaze, actions)):
        actions = [replace(a, effects=a.effects[:1]) if _is_gaze(a) else a for a in actions]
        conditions = tuple(each for each in conditions if "gaze" not in each.tags)
    breathes = any(BREATH.name in each.tags for each in actions)
    by_dice = [a for a in actions if not {"breath", "droning"}.isdisjoint(a.tags)]
    has_melee = any(each.is_melee and not each.trigger for each in actions)
    return replace(
        combatant,
        fighter=replace(combatant.fighter, breathes=breathes, has_melee=has_melee),
        actions=tuple(actions),
        conditions=conditions,
        protections=(*combatant.protections, *magic.protections),
        resources=(*magic.resources, BREATH) if breathes else tuple(magic.resources),
        # The dice say when it breathes or drones, so it does whenever they let it.
        priorities=tuple(Priority(use=each.name) for each in by_dice),
        traits=(*combatant.traits, "caster") if magic.casts else combatant.traits,
        unmodelled=(*combatant.unmodelled, *magic.unmodelled),
    )


def _is_gaze(action: Action) -> bool:
    return any(each.condition and each.condition.name == "eyes averted" for each in action.effects)
