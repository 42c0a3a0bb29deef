"""What a creature's abilities, traits and feats add to a fight, and which of them are left out."""

from foewright.core.combat.actions import TOUCH, Action, Effect, Resource, Target
from foewright.core.combat.conditions import Condition
from foewright.core.combat.protections import Protection
from foewright.core.reading.brackets import name_and_detail
from foewright.core.shapes import Integer, record_of
from foewright.core.words import normalize
from foewright.rulesets.starfinder.build.written import is_aura_called
from foewright.rulesets.starfinder.combat.blanks import Filler, with_numbers
from foewright.rulesets.starfinder.combat.repertoire import Repertoire
from foewright.rulesets.starfinder.creature import Feature, StarfinderCreature
from foewright.rulesets.starfinder.tables.maneuvers import MANEUVERS, maneuver_effects

#: What is printed on these lines is in a creature's defenses or speed, or is for open, lit ground.
_NEEDS_NO_DATA = ("senses", "languages", "speed", "immunities", "dr", "resistances", "sr")


def own_names(creature: StarfinderCreature) -> set[str]:
    """Of the GM's actions and paragraphs. Each takes the place of the entry of its name."""
    actions = {normalize(each.name) for each in creature.recipe.actions}
    return actions | {normalize(each.name) for each in creature.written}


def add_abilities(creature: StarfinderCreature, repertoire: Repertoire) -> None:
    own = own_names(creature)
    for feature in creature.phrases.features:
        if normalize(feature.name) in own:
            continue
        if maneuver := _improved_maneuver(creature, feature):
            repertoire.actions.append(maneuver)
            continue
        is_whole = _add(creature, feature, repertoire) if feature.entry.has_fight_data else True
        if is_whole and is_accounted_for(feature):
            continue
        name = feature.arguments["effect"] if feature.name == "aura" else feature.name
        # The aura `stench` is played, or listed, as its paragraph `Stench Aura`.
        if not any(is_aura_called(name_and_detail(name)[0], n.name) for n in creature.features):
            repertoire.unmodelled.append(name)


def _improved_maneuver(creature: StarfinderCreature, feature: Feature) -> Action | None:
    """The feat gives +4 to the maneuver in its brackets."""
    if feature.entry.name != "Improved Combat Maneuver":
        return None
    name = normalize(feature.arguments.get("detail") or "")
    if name not in MANEUVERS:
        return None
    target = Target(range=max(TOUCH, creature["reach"]))
    action = Action(name=name, target=target, effects=maneuver_effects(name, 4))
    return with_numbers(action, creature)


def is_accounted_for(feature: Feature) -> bool:
    """Whether it is played, or makes no difference to a fight."""
    entry = feature.entry
    if entry.in_fights:
        return entry.in_fights != "left out"
    in_numbers = entry.changes_numbers or entry.immunities or entry.moves
    return bool(entry.has_fight_data or in_numbers or feature.line in _NEEDS_NO_DATA)


def _add(creature: StarfinderCreature, feature: Feature, repertoire: Repertoire) -> bool:
    """It gives False if an action does nothing once filled in, as a gaze with no stated effect."""
    entry, filler = feature.entry, Filler(creature, feature)
    actions = filler.actions()
    playable = [each for each in actions if _has_a_point(each)]
    repertoire.actions += playable
    repertoire.protections += filler.records(record_of(Protection), entry.protections)
    repertoire.conditions += filler.records(record_of(Condition), entry.conditions)
    repertoire.resources += filler.records(record_of(Resource), entry.resources)
    repertoire.add_rules((n, filler.read(Integer(), a)) for n, a in entry.fight_rules.items())
    return len(playable) == len(actions)


def _has_a_point(action: Action) -> bool:
    """A condition that spares its bearer the rest, as one who has met an aura, does not count."""
    return any(does_something(each) and not _spares(each, action) for each in action.effects)


def _spares(effect: Effect, action: Action) -> bool:
    mark = effect.condition and effect.condition.name
    return any(mark in each.unless for each in action.effects if each is not effect)


def does_something(effect: Effect) -> bool:
    harms = effect.damage or effect.condition or effect.push or effect.kills or effect.special
    helps = effect.heal or effect.temporary_hp or effect.remove or effect.summon or effect.restore
    return bool(harms or helps)
