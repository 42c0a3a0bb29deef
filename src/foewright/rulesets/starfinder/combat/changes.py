"""How a class feature changes a creature's weapon attacks and its spells."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import field, replace
from typing import Annotated, Any, NamedTuple

from foewright.core.combat.actions import TOUCH, Action, Effect, Timing
from foewright.core.dice import Dice
from foewright.core.frozen import Frozen
from foewright.core.shapes import Integer, MapOf, Text
from foewright.core.words import signed
from foewright.rulesets.starfinder.catalogues.conditions import ACTION
from foewright.rulesets.starfinder.combat.attacks import is_weapon_attack
from foewright.rulesets.starfinder.combat.repertoire import Repertoire
from foewright.rulesets.starfinder.tables import tags

Effects = Annotated[tuple[Effect, ...], next(f.shape for f in ACTION.fields if f.name == "effects")]
Costs = Annotated[Mapping[str, int], MapOf(Text(), Integer(0, 100), bare=1)]
UNWIELDY = "unwieldy"
_SLOT_LEVELS = {tags.slots_of(level): level for level in range(10)}


class AttackChange(Frozen):
    """How a feat or a class feature changes a creature's attacks.

    With a `timing` it adds a way to attack, and with `like` it adds a variant of the way of that
    name. Otherwise it changes every attack, or only the way of attacking that `changes` names.
    """

    #: It is for a weapon with any of these: a name, family, category, kind or damage type.
    with_: tuple[str, ...] = ()
    named: str = ""
    timing: Timing | None = None
    like: str = ""
    changes: str = ""
    times: Annotated[int, Integer(1, 10)] = 1
    bonus: int = 0
    damage: Dice | None = None
    #: The extra damage of a trick attack.
    trick: Dice | None = None
    tags: tuple[str, ...] = ()
    before: Effects = ()
    riders: Effects = ()
    charge: bool = False
    #: Whether it can move as well as make a full attack.
    mobile: bool = False
    provokes: bool = True
    range: int | None = None
    targets: int | None = None
    costs: Costs = field(default_factory=dict)
    uses: int = 0
    recharge: Dice | None = None
    requires: tuple[str, ...] = ()
    #: These three are added to an explosion's own.
    radius: int = 0
    dc: int = 0
    more_uses: int = 0


class SpellChange(Frozen):
    """`riders` follow the spells that the save `negated_by` negates.

    If it is `named`, it adds a way to cast each spell that it would change, for its `costs`.
    """

    named: str = ""
    costs: Costs = field(default_factory=dict)
    #: These two are percents of the spell's own.
    range: Annotated[int, Integer(1, 1_000)] = 100
    radius: Annotated[int, Integer(1, 1_000)] = 100
    damage: int = 0
    negated_by: str = ""
    riders: Effects = ()
    spares_allies: bool = False
    more_slots: int = 0


class Wielder(NamedTuple):
    """`weapons` has the words that `with` can ask for, by the name of each weapon's attack."""

    weapons: Mapping[str, Collection[str]]
    level: int
    trick_skill: int


def change_attacks(
    changes: Iterable[tuple[str, AttackChange]], repertoire: Repertoire, wielder: Wielder
) -> None:
    """Each change comes with its power's name. New ways come first, so that the rest reach them."""
    # Each action, with the way of attacking that it is and the name of its weapon.
    ways = [(each, _way_of(each), _weapon_of(each)) for each in repertoire.actions]
    usual = len(ways)
    for name, change in sorted(changes, key=lambda each: (not each[1].timing, not each[1].like)):
        fitting = [
            place
            for place, (action, way, weapon) in enumerate(ways)
            if weapon in wielder.weapons and _fits(change, action, way, wielder.weapons[weapon])
        ]
        for place in fitting:
            action, way, weapon = ways[place]
            action = _changed(action, change, wielder)
            if not (change.timing or change.like):
                ways[place] = action, way, weapon
                continue
            way = change.named or name
            called = way if len(fitting) == 1 else f"{way} ({weapon})"
            ways.append((_as_new_way(action, change, called), way, weapon))
    repertoire.actions = [action for action, _, _ in ways[:usual]]
    repertoire.actions += [_labelled(action, way, weapon) for action, way, weapon in ways[usual:]]


def _labelled(action: Action, way: str, weapon: str) -> Action:
    """A fight's log gives only an attack's name, so that says how the attack is made."""
    name = way if weapon == "attack" else f"{weapon}, {way}"
    effects = (replace(each, name=name) if each.attack else each for each in action.effects)
    return replace(action, effects=tuple(effects))


def _way_of(action: Action) -> str:
    if is_weapon_attack(action):
        return "attack"
    return "full attack" if action.name.startswith("full attack") else ""


def _weapon_of(action: Action) -> str:
    attacks = (each.name for each in action.effects if tags.WEAPON in each.tags and each.attack)
    return next(attacks, action.name)


def _is_for(change: AttackChange, words: Collection[str]) -> bool:
    return not change.with_ or any(each in words for each in change.with_)


def _fits(change: AttackChange, action: Action, way: str, words: Collection[str]) -> bool:
    if not (_is_for(change, words) or action.name == "multiattack"):
        return False
    if change.timing:
        needs_speed = change.times > 1 or bool(change.trick and change.trick.pools)
        return way == "attack" and not (needs_speed and UNWIELDY in words)
    if wanted := change.like or change.changes:
        return way == wanted
    return any(each.attack for each in action.effects) or "grenade" in change.with_


def _changed(action: Action, change: AttackChange, wielder: Wielder) -> Action:
    effects: list[Effect] = [*change.before]
    for effect in action.effects:
        if effect.attack and _is_for(change, wielder.weapons.get(effect.name, ())):
            effects += [_attack(effect, change, wielder), *change.riders]
        else:
            effects.append(replace(effect, dc=effect.dc and effect.dc + change.dc))
    target = replace(action.target, radius=action.target.radius + change.radius)
    if change.range:
        target = replace(target, range=change.range)
    if change.targets:
        target = replace(target, count=change.targets)
    return replace(
        action,
        timing="standard" if change.mobile else action.timing,
        target=target,
        effects=tuple(effects),
        uses=action.uses + change.more_uses,
        provokes=action.provokes and change.provokes,
        note=_trick_note(change.trick, wielder.trick_skill) if change.trick else action.note,
    )


def _attack(attack: Effect, change: AttackChange, wielder: Wielder) -> Effect:
    attack = replace(
        attack,
        bonus=None if attack.bonus is None else attack.bonus + change.bonus,
        damage=_sum(attack.damage, change.damage),
        tags=(*attack.tags, *change.tags),
        times=attack.times * change.times,
    )
    if change.like:
        # A simulation cannot foresee a rider that waits on the trick, so it is given a worth.
        return replace(attack, worth=attack.worth + 1 + wielder.level // 4)
    if change.trick is None:
        return attack
    chance = min(max((1 + wielder.trick_skill - wielder.level) / 20, 0), 1)
    worth = round(chance * (change.trick.mean + (attack.damage or Dice()).mean / 5))
    trick: dict[str, Any] = {"ongoing": change.trick, "amount": wielder.trick_skill}
    return replace(attack, special="trick check", worth=worth, **trick)


def _trick_note(extra: Dice, skill: int) -> str:
    more = f" and takes {extra} more" if extra.pools else ""
    check = f"It first rolls {signed(skill)} against 20 + the target's CR"
    return f"{check}: on a success the target is tricked, so it is flat-footed to this attack{more}"


def _as_new_way(action: Action, change: AttackChange, name: str) -> Action:
    switches = {tags.FULL_ATTACK: change.times > 1, tags.CHARGE: change.charge}
    return replace(
        action,
        name=name,
        timing=change.timing or action.timing,
        charge=change.charge,
        costs=change.costs,
        uses=change.uses,
        recharge=change.recharge,
        requires=change.requires,
        tags=(*action.tags, *(tag for tag, applies in switches.items() if applies)),
    )


def _sum(dice: Dice | None, more: Dice | None) -> Dice | None:
    if dice is None or more is None:
        return dice
    return Dice(dice.pools + more.pools, dice.bonus + more.bonus)


def change_spells(change: SpellChange, repertoire: Repertoire) -> None:
    """A further slot is one of its highest level."""
    for place, spell in enumerate(list(repertoire.actions)):
        if tags.SPELL not in spell.tags or spell.target.who != "enemy":
            continue
        changed = _spell(spell, change)
        if not change.named:
            repertoire.actions[place] = changed
        elif changed != spell and tags.RESOLVE not in spell.costs:
            name, costs = f"{spell.name}, {change.named}", {**spell.costs, **change.costs}
            repertoire.actions.append(replace(changed, name=name, costs=costs))
    slots = [each for each in repertoire.resources if each.name in _SLOT_LEVELS]
    if top := max(slots, key=lambda each: _SLOT_LEVELS[each.name], default=None):
        place = repertoire.resources.index(top)
        repertoire.resources[place] = replace(top, most=top.most + change.more_slots)


def _spell(spell: Action, change: SpellChange) -> Action:
    effects = list(spell.effects)
    harmful = next((each for each in effects if each.damage and each.times == 1), None)
    if harmful and harmful.damage:
        effects[effects.index(harmful)] = replace(
            harmful, damage=harmful.damage.plus(change.damage)
        )
    saves = [each for each in effects if each.save]
    if saves and saves[-1].save == change.negated_by and saves[-1].on_save in (None, "none"):
        effects += [replace(e, only=saves[-1].only, unless=saves[-1].unless) for e in change.riders]
    spares = spell.target.spares_allies or (change.spares_allies and bool(spell.target.area))
    target = replace(
        spell.target, spares_allies=spares, radius=spell.target.radius * change.radius // 100
    )
    if target.range and target.range > TOUCH and target.area in (None, "burst"):
        target = replace(target, range=target.range * change.range // 100)
    return replace(spell, target=target, effects=tuple(effects))
