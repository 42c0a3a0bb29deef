"""A caster's spells as actions, with its slots and daily uses as resources."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from foewright.core.combat.actions import Action, Effect, Resource, Target
from foewright.core.combat.conditions import Condition
from foewright.core.combat.shapes import resolved
from foewright.core.dice import Dice
from foewright.rulesets.starfinder.catalogues.conditions import CONDITIONS
from foewright.rulesets.starfinder.catalogues.spells import (
    SPELLS,
    Casting,
    range_in_feet,
    spell_named,
)
from foewright.rulesets.starfinder.combat.blanks import level_of
from foewright.rulesets.starfinder.combat.repertoire import Repertoire
from foewright.rulesets.starfinder.combat.summoning import summon_allies, summoned
from foewright.rulesets.starfinder.creature import KnownSpell, StarfinderCreature
from foewright.rulesets.starfinder.tables import tags
from foewright.rulesets.starfinder.tables.arrays import spell_tiers
from foewright.rulesets.starfinder.tables.tags import slots_of

#: The tags by which `dispel magic` finds the conditions that spells have left.
HELPFUL, HARMFUL = "helpful spell", "harmful spell"
_CASTING_SCORES = {"mystic": "wis", "precog": "int", "technomancer": "int", "witchwarper": "cha"}
#: The key of `Repertoire.rules` for the speed of a caster that flies by a spell.
FLIGHT = "flight"
_FLY_SPEED = 60
_ONE_ROUND = Dice(bonus=1)


class Caster(NamedTuple):
    """Someone's spells, and the other numbers that some spells use."""

    spells: Sequence[KnownSpell]
    modifier: int
    hp: int


def caster_of(creature: StarfinderCreature) -> Caster:
    """House ruling: one with no casting class casts with its best mental modifier."""
    mental = {each: creature.stats[each].value or 0 for each in ("int", "wis", "cha")}
    score = _CASTING_SCORES.get(creature.class_)
    modifier = mental[score] if score else max(mental.values())
    return Caster(creature.spells, int(modifier), creature["hp"])


def add_spells(creature: StarfinderCreature, repertoire: Repertoire) -> None:
    caster = caster_of(creature)
    if "eternal spell" in repertoire.unmodelled and (eternal := _eternal_spell(creature)):
        others = (each for each in caster.spells if (each.name, each.level) != (eternal.name, 1))
        caster = caster._replace(spells=(*others, eternal))
        repertoire.mark_played(["eternal spell"])
    add_casting(caster, repertoire)
    feature = creature.feature("summon allies")
    if feature and feature.name in repertoire.unmodelled:
        repertoire.actions.append(summon_allies(creature, feature))
        repertoire.mark_played([feature.name])


def _eternal_spell(creature: StarfinderCreature) -> KnownSpell | None:
    """The magic hack casts the 1st-level spell in its brackets at will."""
    hack = next((each for each in creature.phrases.features if each.name == "eternal spell"), None)
    name = hack and hack.arguments.get("detail")
    entry = spell_named(name or "", creature.content[SPELLS])[0]
    if entry is None or 1 not in entry.levels() or not creature.spells:
        return None
    known = creature.spells[0]
    dc = known.save_dc - known.level + 1
    return known._replace(
        name=entry.name, level=1, uses="at will", slots=False, entry=entry, save_dc=dc
    ).with_uses_read()


def add_casting(caster: Caster, repertoire: Repertoire) -> None:
    """A spell that it knows at several levels is named with each: `mind thrust 2`."""
    resources: dict[str, Resource] = {}
    levels = Counter(name for name, _ in {(each.name, each.level) for each in caster.spells})
    for spell in caster.spells:
        name = f"{spell.name} {spell.level}" if levels[spell.name] > 1 else spell.name
        casting = spell.entry.casting(spell.level) if spell.entry else None
        if casting is None or (casting.for_fights and not casting.actions):
            repertoire.unmodelled.append(spell.name)
        elif casting.unmodelled:
            repertoire.unmodelled.append(f"{spell.name} ({casting.unmodelled})")
        costs = {}
        if spell.times_a_day:
            spent = slots_of(spell.level) if spell.slots else name
            resources.setdefault(spent, Resource(name=spent, most=spell.times_a_day))
            costs[spent] = 1
        actions = list(spell_actions(spell, caster, name, costs))
        repertoire.actions += actions
        own = blessings(actions[0]) if actions else []
        if spell.is_constant:
            repertoire.conditions += own
        if any(each.name == tags.FLYING for each in own):
            repertoire.rules[FLIGHT] = _FLY_SPEED
    repertoire.resources += resources.values()


def spell_actions(
    spell: KnownSpell, caster: Caster, name: str, costs: dict[str, int]
) -> Iterator[Action]:
    """Each way to cast one spell, and to carry it on, with the caster's numbers in it."""
    if spell.entry is None:
        return
    casting, range_ = spell.entry.casting(spell.level), spell.entry.range_at(spell.level)
    for way in casting.actions:
        is_cast = not (way.requires or way.trigger)
        target = way.target
        if is_cast and range_ == "personal" and target == Target():
            target = Target(who="self")
        target = _scaled(target, casting, range_, spell.caster_level)
        effects = _alike(way.effects, target)
        action = replace(
            way,
            name=f"{name} ({way.name})" if way.name else name,
            target=target,
            effects=tuple(_effect(each, target, casting, spell, caster) for each in effects),
            costs={**way.costs, **costs} if is_cast else way.costs,
            tags=tuple(filter(None, (tags.SPELL, spell.entry.school, *way.tags))),
            caster_level=spell.caster_level if casting.resisted or target.who != "enemy" else 0,
            provokes=is_cast and casting.provokes,
        )
        yield action.filled(level=spell.caster_level, dc=spell.save_dc, bonus=spell.bonus)


def with_spell(
    action: Action, name: str, creature: StarfinderCreature, dc: int, *, is_spell_like: bool
) -> Action:
    """An ability that works as a spell does, at the highest level that its CR reaches.

    The ability says when and how often, and the spell says the rest. Only a spell-like one
    provokes and meets spell resistance.
    """
    entry, top = creature.content[SPELLS][name], spell_tiers(creature.rating)[0].level
    level = max(
        (each for each in entry.levels() if each <= top), default=min(entry.levels(), default=0)
    )
    known = KnownSpell(name, level, "", "", False, dc, "", "", entry, dc, level_of(creature))
    spell = next(spell_actions(known, caster_of(creature), name, {}), None)
    if spell is None:
        return action
    own_tags = [each for each in spell.tags if is_spell_like or each != tags.SPELL]
    return replace(
        action,
        target=spell.target if action.target == Target() else action.target,
        effects=(*action.effects, *spell.effects),
        tags=(*action.tags, *own_tags),
        caster_level=spell.caster_level if is_spell_like else 0,
        provokes=spell.provokes and is_spell_like,
    )


def _scaled(target: Target, casting: Casting, range_: str, caster_level: int) -> Target:
    """With the spell's range, and as many targets as the caster's level allows."""
    if target.range is None and target.who != "self" and target.area != "around":
        target = replace(target, range=range_in_feet(range_, caster_level))
    if casting.target_every and target.who != "self":
        target = replace(target, count=max(1, caster_level // casting.target_every))
    if casting.total_cr_per_level:
        target = replace(target, levels=Dice(bonus=casting.total_cr_per_level * caster_level))
    return target


def _alike(effects: Sequence[Effect], target: Target) -> Iterator[Effect]:
    """A creature that the first effect cannot touch is spared the later ones too.

    The engine sees to that for an area, and for the riders of an attack.
    """
    for effect in effects:
        first = effects[0]
        is_spared = target.is_many or first.attack or effect.when or effect.on_self
        if is_spared or effect is first:
            yield effect
            continue
        yield replace(
            effect,
            only=effect.only or first.only,
            unless=effect.unless or first.unless,
            up_to_level=effect.up_to_level or first.up_to_level,
        )


def _effect(
    effect: Effect, target: Target, casting: Casting, spell: KnownSpell, caster: Caster
) -> Effect:
    level = spell.caster_level
    effect = effect.at_level(level)
    if effect.heal and casting.adds_modifier:
        effect = replace(effect, heal=effect.heal.plus(caster.modifier))
    if effect.attack and casting.maneuver:
        effect = replace(effect, bonus=level + caster.modifier + (effect.bonus or 0))
    if casting.cr_over_level is not None:
        effect = replace(effect, up_to_level=max(0, level + casting.cr_over_level))
    if effect.summon:
        effect = replace(effect, summon=summoned(effect.summon, level, caster.hp))
    lasts = effect.rounds not in (None, _ONE_ROUND) and not casting.instantaneous
    if effect.condition and lasts:
        condition = resolved(effect.condition, CONDITIONS.built_in)
        kind = HARMFUL if target.who == "enemy" and not effect.on_self else HELPFUL
        tagged = replace(effect.condition, tags=(*condition.tags, kind))
        effect = replace(effect, condition=tagged)
    return effect


def blessings(action: Action) -> list[Condition]:
    """The conditions that a spell gives to its own caster."""
    if action.target.who == "enemy":
        return []
    return [each.condition for each in action.effects if each.condition and not each.on_self]
