"""What a kind of monster and its special abilities come to in a fight, as data."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from foewright.core.combat.actions import Action, Effect, Resource, Target
from foewright.core.combat.protections import Protection
from foewright.core.dice import Dice
from foewright.core.words import signed
from foewright.rulesets.oed.creature.monster import OedMonster, Special, has_trait
from foewright.rulesets.oed.tables import HIT_DICE_A_PLUS, HP_A_BREATH_DIE, KINDS

BREATH = Resource(name="breath", most=3)
_DRAWS_BREATH = "draws breath"
#: No ability asks for a weapon above this plus.
MOST_PLUS = 5


class Body(NamedTuple):
    """A monster, or a member given by numbers. `attacks` has one effect for each blow."""

    kind: str
    hit_dice: int
    hp: int
    bonus: int
    attacks: tuple[Effect, ...]
    specials: tuple[Special, ...]
    #: The damage of its first listed attack, even if it makes none each round.
    damage: Dice | None = None


def body_of(monster: OedMonster) -> Body:
    bonus, hit_dice = monster["attack"], monster.hit_dice.number
    tags = natural_tags(hit_dice // HIT_DICE_A_PLUS, monster.specials)
    attacks = []
    for each in monster.routine:
        damage = each.damage if each.damage.highest > 0 else None
        blow = Effect(name=each.name, attack="melee", bonus=bonus, damage=damage, tags=tags)
        attacks += [blow] * each.times
    hp, first = monster["hp"], monster.routine[0].damage
    return Body(monster.kind, hit_dice, hp, bonus, tuple(attacks), monster.specials, first)


def plus_tags(plus: int) -> tuple[str, ...]:
    """A +2 weapon counts as +1 as well."""
    return tuple(f"+{each}" for each in range(1, min(plus, MOST_PLUS) + 1))


def natural_tags(plus: int, specials: Sequence[Special]) -> tuple[str, ...]:
    """What its blows count as, against one that only some weapons can hurt."""
    plus = max([plus, *(each.n for each in specials if each.entry.strikes_as_plus)])
    tags = (*plus_tags(plus), *(tag for each in specials for tag in each.entry.strikes_as))
    return ("physical", *tags) if tags else ()


def body_actions(body: Body) -> Iterator[Action]:
    """Its attacks with all that follows a hit, and then the actions of its abilities."""
    effects: list[Effect] = []
    for place, attack in enumerate(body.attacks, 1):
        if has_trait(body.specials, "many heads"):
            attack = replace(attack, details={**attack.details, "head": place})
        effects.append(attack)
        for special in body.specials:
            if _follows(special, place, len(body.attacks)):
                effects += (_filled(each, special, body) for each in special.entry.on_hit)
    if effects:
        yield Action(name="attack", effects=tuple(effects))
    for special in body.specials:
        yield from _actions(special, body)


def body_protections(body: Body) -> Iterator[Protection]:
    if ignored := KINDS.get(body.kind):
        yield Protection(against=ignored)
    for special in body.specials:
        for each in special.entry.protections:
            if special.entry.n_is == "plus" and special.n > 0:
                each = replace(each, unless=(*each.unless, f"+{min(special.n, MOST_PLUS)}"))
            yield each


def ability_text(special: Special, body: Body) -> str:
    """The entry's own sentence, with this monster's numbers in its blanks."""
    entry = special.entry
    text = (entry.summary_with_n if special.given else "") or entry.summary
    actions = list(_actions(special, body))
    effects = [each for action in actions for each in action.effects]
    feet = actions[0].target.range if actions else 0
    damage = str(next((each.damage for each in effects if each.damage), "no damage"))
    if any(each.special == _DRAWS_BREATH for each in effects):
        damage += f" ({_breath_rule(body)})"
    blanks = {"n": special.n, "+n": signed(special.n), "damage": damage, "range": feet or 0}
    for blank, value in blanks.items():
        text = text.replace(f"{{{blank}}}", str(value))
    return text


def _follows(special: Special, place: int, attacks: int) -> bool:
    if special.entry.hits == "last":
        return place == attacks
    return special.entry.hits == "all" or place < attacks or attacks == 1


def _actions(special: Special, body: Body) -> Iterator[Action]:
    entry = special.entry
    for action in (entry.with_n if special.given else ()) or entry.actions:
        effects = [_filled(each, special, body) for each in action.effects]
        has_dice = entry.n_is == "dice" and special.n > 0
        if BREATH.name in action.tags:
            note = "only on 7 or more on 2d6"
            if effects and effects[0].damage and not has_dice:
                effects[:1] = _breath(effects[0], body)
                note += f"; deals {_breath_rule(body)}"
            action = replace(action, note=action.note or note)
        action = replace(
            action,
            effects=tuple(effects),
            target=_target(action, special),
            caster_level=max(1, body.hit_dice) if any(each.save for each in effects) else 0,
        )
        yield action.filled(entry.name, level=body.hit_dice, bonus=body.bonus)


def _target(action: Action, special: Special) -> Target:
    """House ruling: a breath catches half of the foes at most."""
    target = replace(action.target, share=50) if BREATH.name in action.tags else action.target
    if special.entry.n_is == "targets":
        return replace(target, count=max(1, special.n) * (target.count or 1))
    if special.entry.n_is == "dice" and target.area == "cone" and not target.count:
        return replace(target, count=max(0, special.n) * 3 // 2 + 1)
    return target


def _breath_rule(body: Body) -> str:
    if body.kind == "dragon":
        return f"a d6 for every {HP_A_BREATH_DIE} hp that it has left"
    return "its full hit points"


def _breath(effect: Effect, body: Body) -> list[Effect]:
    """The first effect changes these listed numbers to fit its hit points at the time."""
    dice = max(1, body.hp // HP_A_BREATH_DIE)
    damage = Dice.of(min(dice, 1_000), 6) if body.kind == "dragon" else Dice(bonus=body.hp)
    drawn = Effect(special=_DRAWS_BREATH, ongoing=Dice.of(1, 6), on_self=True)
    return [drawn, replace(effect, damage=damage)]


def _filled(effect: Effect, special: Special, body: Body) -> Effect:
    """With the ability's number in its place. Whatever allows a save counts as magic."""
    entry, n = special.entry, special.n
    if effect.save:
        effect = replace(effect, tags=(*(effect.tags or ("energy",)), "magic"))
    if effect.attack and entry.uses_its_attack:
        damage = body.attacks[0].damage if body.attacks else body.damage
        effect = replace(effect, damage=damage, bonus=body.bonus + (effect.bonus or 0))
    if effect.attack and not effect.tags:
        effect = replace(effect, tags=natural_tags(body.hit_dice // HIT_DICE_A_PLUS, body.specials))
    if effect.on_self and entry.grip:
        return replace(effect, ongoing=_grip_damage(body.attacks, entry.grip))
    match entry.n_is:
        case "save bonus" if effect.save:
            return replace(effect, save_bonus=n)
        case "amount" if effect.special:
            return replace(effect, amount=n)
        case "level limit" if effect.save:
            return replace(effect, up_to_level=max(0, n))
        case "dice" if effect.damage and n > 0:
            return replace(effect, damage=Dice.of(n, 6))
        case "sides" if effect.ongoing and n > 1:
            return replace(effect, ongoing=Dice.of(1, n))
    return effect


def _grip_damage(attacks: Sequence[Effect], percent: int) -> Dice | None:
    hits = [each.damage for each in attacks[: ceil(len(attacks) * percent / 100)] if each.damage]
    pools = tuple(pool for each in hits for pool in each.pools)
    return Dice(pools, sum(each.bonus for each in hits)) if hits else None
