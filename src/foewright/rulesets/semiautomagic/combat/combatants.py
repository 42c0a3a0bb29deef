"""Members and monsters as the engine takes them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from foewright.core.combat.actions import Action, Effect, Resource
from foewright.core.combat.combatant import Combatant, Track
from foewright.core.combat.conditions import Condition
from foewright.core.combat.members import given, or_default
from foewright.core.combat.protections import Protection
from foewright.core.content import Content
from foewright.core.words import normalize, signed
from foewright.rulesets.semiautomagic.build import build
from foewright.rulesets.semiautomagic.combat.actions import actions_of, own_action
from foewright.rulesets.semiautomagic.combat.exposure import exposure, exposures, is_played
from foewright.rulesets.semiautomagic.combat.numbers import (
    SemiautomagicFightOptions,
    SemiautomagicNumbers,
)
from foewright.rulesets.semiautomagic.combat.rules import SemiautomagicFighter
from foewright.rulesets.semiautomagic.creature import SemiautomagicCreature
from foewright.rulesets.semiautomagic.creature.protection import AttackProperties
from foewright.rulesets.semiautomagic.creature.purchases import with_rule
from foewright.rulesets.semiautomagic.tables import (
    BASE_DEFENSE_DC,
    COUNTERED,
    DEFAULT_SPEEDS,
    FEET_A_METRE,
    MINIMUM_BELOW,
    canonical_term,
)

#: House ruling: of the six moves in a round, it makes this many besides its attack.
_MOVES = 3
#: An ability or a drawback that changes any of these is in the fight through it.
_PLAYED = (
    *("rule", "natural_armour", "toughness", "will", "target", "attack", "score", "speed"),
    *("damage_steps", "reach_steps", "regeneration", "actions", "protections"),
)


def from_numbers(
    typed: SemiautomagicNumbers, options: SemiautomagicFightOptions
) -> Combatant[SemiautomagicFighter]:
    n = typed.filled_in()
    bonus = given(n.attack)
    brings = AttackProperties(
        n.type, n.material, n.location, n.specific, n.magic, n.unique, n.artifact
    )
    name = " ".join(filter(None, ("magic" if n.magic else "", n.material, n.type, "attack")))
    attack = Effect(
        name=name,
        attack="melee",
        bonus=bonus,
        damage=n.damage,
        tags=brings.tags,
        times=options.attacks,
    )
    own = (own_action(each, n.level or 1, BASE_DEFENSE_DC + bonus, bonus) for each in n.actions)
    actions = (Action(name=name, effects=(attack,)), *own)
    called = (f"the penalty for aiming at the {n.location}",) if n.location else ()
    defense = or_default(n.defence, 0)
    saves = {"reflex": defense, "fortitude": (n.level or 0) // 2}
    combatant = _combatant(n, actions, options, DEFAULT_SPEEDS["walk"], **saves)
    return replace(combatant, unmodelled=called)


def from_monster(
    monster: SemiautomagicCreature, options: SemiautomagicFightOptions, content: Content
) -> Combatant[SemiautomagicFighter]:
    exposed = exposures(monster, options.exposed)
    # A condition switches off the abilities in `COUNTERED`. Any other is left out of the build.
    countered = [each.counters for each in exposed if each.counters]
    if countered := [name for name in countered if normalize(name) not in COUNTERED]:
        monster = build(monster.recipe, content, countered)
    working = [each for each in monster.purchases if each.working]
    numbers = SemiautomagicNumbers(
        level=monster["level"],
        toughness=monster["toughness"],
        min_toughness=monster["min_toughness"],
        will=monster["will"],
        target=monster["target"],
        defence=monster["defence"],
        dex=monster["dex"],
    )
    drained = {each.score[:3].lower() for each in monster.vulnerabilities} - {"", "end", "spi"}
    combatant = _combatant(
        numbers,
        actions_of(monster, options.attacks),
        options,
        max(monster.speeds.values()) * monster.square_metres,
        min_will=monster["min_will"],
        reflex=monster["reflex"] if "reflex" in monster.stats else 0,
        fortitude=monster["fortitude"] if "fortitude" in monster.stats else 0,
        flies=bool(monster.speeds.get("fly")),
        scale=monster["scale"],
        regeneration=monster.regeneration,
        invulnerable=bool(monster.conditions),
        endurance=monster["end"],
        spirit=monster["spi"],
        other_score=min((monster[each] for each in drained), default=0),
    )
    pains = tuple(
        canonical_term(each.source)
        for each in monster.vulnerabilities
        if any(effect.staggers for effect in each.effects)
    )
    protections = [*monster.protections, *(p for e in working for p in e.feature.protections)]
    if pains:  # It changes no damage, but a simulation keeps only the tags that are asked about.
        protections.append(Protection(against=pains, takes=100))
    unhosted = [Condition(name="hostless")] if with_rule(working, "possession") else []
    return replace(
        combatant,
        protections=tuple(protections),
        traits=pains,
        conditions=(*unhosted, *map(exposure, exposed)),
        unmodelled=tuple(_unmodelled(monster)),
    )


def _combatant(
    numbers: SemiautomagicNumbers,
    actions: Sequence[Action],
    options: SemiautomagicFightOptions,
    metres: float,
    **more: Any,
) -> Combatant[SemiautomagicFighter]:
    """`metres` is its speed, and `more` are further fields of its fighter."""
    toughness, will = given(numbers.toughness), or_default(numbers.will, numbers.usual_will)
    more.setdefault("min_will", will - MINIMUM_BELOW)
    feet = round(_MOVES * metres * FEET_A_METRE)
    me = SemiautomagicFighter(
        level=numbers.level or 0,
        initiative=numbers.dex,
        speed=feet,
        own_speed=feet,
        toughness=toughness,
        min_toughness=or_default(numbers.min_toughness, toughness - MINIMUM_BELOW),
        will=will,
        target=numbers.target,
        defense=or_default(numbers.defence, 0),
        wound_penalty=options.wound_penalty,
        **more,
    )
    attacks = [(a.name, e) for a in actions for e in a.effects[:1] if e.attack and e.damage]
    facts = [
        f"Toughness {toughness}/{me.min_toughness}",
        f"Target {me.target}, defence {signed(me.defense)}",
        *(f"{name} {signed(each.bonus or 0)} ({each.damage})" for name, each in attacks),
    ]
    return Combatant(
        fighter=me,
        summary=", ".join(facts),
        tracks=(Track("Wounds", "wounds", None),),
        actions=tuple(actions),
        resources=(Resource(name="Defences", most=options.defences, refills="turn"),),
    )


def _unmodelled(monster: SemiautomagicCreature) -> Iterator[str]:
    """What the GM wrote in words alone."""
    own = monster.recipe.actions
    with_actions = {normalize(each.name) for each in own}
    with_actions |= {normalize(effect.name) for each in own for effect in each.effects}
    for each in monster.purchases:
        feature, arguments = each.feature, each.arguments
        has_rule = any(getattr(feature, name) for name in _PLAYED)
        if not (feature.not_for_fights or has_rule or normalize(feature.name) in with_actions):
            yield each.label
        if feature.rule == "poison" and arguments["effect"] and not arguments["condition"]:
            yield f"the effect of {each.label}"
    for weakness in monster.vulnerabilities:
        for effect in weakness.effects:
            if not (effect.not_for_fights or is_played(effect)):
                yield f"{effect.name} from {weakness.source}"
