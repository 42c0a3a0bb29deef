"""Members and NPCs as the engine takes them."""

from foewright.core.combat.actions import Action, Effect, Resource
from foewright.core.combat.combatant import Combatant, Track
from foewright.core.combat.members import given, or_default
from foewright.core.dice import Dice
from foewright.core.words import signed
from foewright.rulesets.oed.combat.actions import SWEEP, TWO_WEAPONS, actions_of, sweeps
from foewright.rulesets.oed.combat.numbers import OedFightOptions, OedNumbers
from foewright.rulesets.oed.combat.rules import OedFighter
from foewright.rulesets.oed.creature import OedCreature
from foewright.rulesets.oed.tables import SAVES

#: An inch of movement is this many feet in a round.
_FEET_AN_INCH = 5


def from_numbers(
    typed: OedNumbers, in_party: bool, options: OedFightOptions
) -> Combatant[OedFighter]:
    numbers = typed.filled_in()
    rating, ac, hp = numbers.rating(), given(numbers.ac), given(numbers.hp)
    level, bonus = rating or 0, given(numbers.attack)
    attack = Effect(name="attack", attack="melee", bonus=bonus, damage=given(numbers.damage))
    # House ruling: a character of no stated class is a fighter if it attacks as well as one.
    fights_well = in_party and not numbers.class_ and bonus >= level
    can_sweep = or_default(numbers.sweep, numbers.class_ == "fighter" or fights_well)
    fighter = OedFighter(
        # One of no known level is not taken for a foe of 1 Hit Die.
        level=1.5 if rating is None else rating,
        speed=12 * _FEET_AN_INCH,
        fearless=numbers.fearless,
        hit_dice=hp,
        ac=ac,
        armor=ac,
        helmet=bool(numbers.helmet),
        saves_at_zero=in_party and options.death_saves,
        save_spells=level + SAVES["spells"],
        save_breath=level + SAVES["breath"],
        save_stone=level + SAVES["stone"],
        save_wands=level + SAVES["wands"],
        save_death=level + SAVES["death"],
        morale=or_default(numbers.morale, level),
        criticals=options.criticals,
    )
    attacks = f"{numbers.attacks} attacks" if numbers.attacks > 1 else "attack"
    return Combatant(
        fighter=fighter,
        summary=f"AC {ac}, hp {hp}, {attacks} {signed(bonus)} ({attack.damage})",
        tracks=(Track("HP", "hp", hp),),
        actions=(
            Action(name="attack", effects=(attack,) * numbers.attacks),
            *sweeps(attack, level if can_sweep and options.sweep else 0),
            *(each.filled(level=level, bonus=bonus) for each in numbers.actions),
        ),
        unmodelled={"wizard": ("spells",), "thief": ("backstab",)}.get(numbers.class_ or "", ()),
    )


def from_npc(npc: OedCreature, in_party: bool, options: OedFightOptions) -> Combatant[OedFighter]:
    hp = Dice(bonus=npc["hp"])
    fighter = OedFighter(
        level=npc["level"],
        speed=npc["move"] * _FEET_AN_INCH,
        hit_dice=hp,
        ac=npc["ac"],
        armor=npc.kit.armor.ac,
        helmet=npc.kit.helmet,
        saves_at_zero=in_party and options.death_saves,
        save_spells=npc["save_spells"],
        save_breath=npc["save_breath"],
        save_stone=npc["save_stone"],
        save_wands=npc["save_wands"],
        save_death=npc["save_death"],
        morale=npc["morale"],
        criticals=options.criticals,
    )
    usual = sorted(npc.strikes, key=lambda strike: strike.missile)[:1]
    attacks = [f"attack {signed(each.bonus)} ({each.name}, {each.damage})" for each in usual]
    spells = [spell.name for spell in npc.memorized]
    return Combatant(
        fighter=fighter,
        summary=", ".join([f"AC {fighter.ac}", f"hp {hp}", *attacks]),
        tracks=(Track("HP", "hp", hp),),
        actions=tuple(each for each in actions_of(npc) if options.sweep or SWEEP not in each.tags),
        resources=tuple(Resource(name=n, most=spells.count(n)) for n in dict.fromkeys(spells)),
        unmodelled=_unmodelled(npc),
    )


def _unmodelled(npc: OedCreature) -> tuple[str, ...]:
    feats = [
        name
        for name, feat in npc.feats
        if not (feat.strength or feat.hp_a_level or feat.save_death or feat.weapon_bonus)
        and not (feat.extra_strikes or feat.extra_shots or feat.name == TWO_WEAPONS)
    ]
    magic = [
        str(item)
        for item in npc.kit.magic
        if item.powers or (item.entry and not (item.entry.ac or item.entry.saves))
    ]
    backstab = ["backstab"] if "thief" in npc.levels else []
    return (*feats, *backstab, *(spell.name for spell in npc.memorized), *magic)
