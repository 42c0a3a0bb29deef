"""The option `simplified`: the plainer fight that Equivalent Hit Dice are measured in.

The first round is for spells and for what a monster can do once. Later rounds are for melee,
breath, and spells that have one target.
"""

from collections.abc import Collection
from dataclasses import replace

from foewright.core import limits
from foewright.core.combat.actions import Action, Priority, Target
from foewright.core.combat.conditions import Condition
from foewright.core.content import Content
from foewright.rulesets.oed.build import build
from foewright.rulesets.oed.catalogues import CONDITIONS, SPELLS
from foewright.rulesets.oed.combat.combatants import OedCombatant, from_monster
from foewright.rulesets.oed.combat.fighter import OPENER_TAG
from foewright.rulesets.oed.combat.numbers import OedFightOptions
from foewright.rulesets.oed.creature.monster import OedMonster

_IN_THE_DARK = Condition(name="in the dark", attack=-4)
_SWALLOWED = "swallowed"


def simplified_monster(monster: OedMonster, options: OedFightOptions) -> OedCombatant:
    """A dragon fights as any beast of its Hit Dice, and `unrated` abilities are left out."""
    if monster.kind == "dragon":
        beast = build(replace(monster.recipe, kind="beast", age=None), monster.content)
        assert isinstance(beast, OedMonster)
        monster = replace(beast, hp_dice=monster.hp_dice)
    left_out = tuple(str(each) for each in monster.specials if each.entry.unrated)
    rated = tuple(each for each in monster.specials if not each.entry.unrated)
    combatant = from_monster(replace(monster, specials=rated), options)
    return replace(combatant, unmodelled=(*combatant.unmodelled, *left_out))


def simplified(combatant: OedCombatant, own: Collection[Action], content: Content) -> OedCombatant:
    """The GM's `own` actions stay as they were written."""
    names = {each.name for each in own}
    usable = (a for a in combatant.actions if a.target.who != "ally" or a.name in names)
    actions = tuple(a if a.name in names else _in_reach(_simplified(a), content) for a in usable)
    conditions = combatant.conditions
    gazes = [a.effects[0] for a in combatant.actions if a.trigger == "enemy turn" and a.effects]
    if any(each.kills for each in gazes):  # nobody looks away from a gaze that kills
        conditions = tuple(each for each in conditions if "gaze" not in each.tags)

    def preference(action: Action) -> tuple[bool, bool, int]:
        """An area comes first and a summoning last. Otherwise the higher spell does."""
        spell = content[SPELLS].get(action.name)
        summons = any(each.summon for each in action.effects)
        return action.target.is_many, not summons, spell.level if spell else 0

    first = (a for a in actions if not {"spell", OPENER_TAG}.isdisjoint(a.tags))
    priorities = (Priority(use=each.name) for each in sorted(first, key=preference, reverse=True))
    return replace(
        combatant,
        fighter=replace(combatant.fighter, is_simplified=True, is_special=True),
        actions=actions,
        conditions=conditions,
        priorities=(*combatant.priorities, *priorities),
    )


def _in_reach(action: Action, content: Content) -> Action:
    """This fight has no places, so one who is swallowed is a target like any other."""
    if not any(each.condition and each.condition.name == _SWALLOWED for each in action.effects):
        return action
    usual = content[CONDITIONS][_SWALLOWED]
    gulped = replace(usual, name="gulped down", inside=False, tags=(*usual.tags, _SWALLOWED))
    effects = (
        replace(each, condition=gulped)
        if each.condition and each.condition.name == _SWALLOWED
        else each
        for each in action.effects
    )
    return replace(action, effects=tuple(effects))


def _simplified(action: Action) -> Action:
    if not action.effects:
        return action
    first, opener = action.effects[0], (*action.tags, OPENER_TAG)
    if action.trigger == "enemy turn":
        # A gaze or an aura meets all foes once. Only a gaze takes the monster's turn.
        return Action(
            name=action.name,
            timing="standard" if "eyes averted" in first.unless else "extra",
            target=Target(count=limits.COMBATANTS),
            effects=(replace(first, unless=()),),
            uses=1,
            tags=opener,
            caster_level=action.caster_level,
        )
    if "spell" not in action.tags:
        is_opener = not (action.trigger or action.is_melee) and (action.uses or action.recharge)
        return replace(action, tags=opener) if is_opener else action
    if action.target.is_many:
        return replace(action, tags=opener)
    if first.attack == "automatic":  # missiles do not count among the attacks on their target
        return replace(action, effects=action.effects[1:] * first.times)
    if first.condition and first.condition.name == "blinded":
        return replace(action, effects=(replace(first, condition=_IN_THE_DARK),))
    return action
