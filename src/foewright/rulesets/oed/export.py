"""The export formats that need OED's rules."""

from collections import Counter

from foewright.core.dice import Dice
from foewright.core.exporting.ose import OseNumbers, OseSave, OseSpell, monster_actor
from foewright.core.ruleset import ExportData
from foewright.rulesets.oed.combat.abilities import ability_text, body_of
from foewright.rulesets.oed.creature import OedCreature
from foewright.rulesets.oed.creature.monster import OedMonster, has_trait
from foewright.rulesets.oed.tables import CLASSES, FOLK_DIE, KINDS, XP_A_HIT_DIE, modifier

#: An attack or a save succeeds on a total of 20.
_TARGET = 20
_SAVES = {
    "death": "death",
    "wands": "wand",
    "stone": "paralysis",
    "breath": "breath",
    "spells": "spell",
}
#: Morale holds on 2d6 + its modifier of 9 or more, which is as likely as 2d6 of 5 + it or less.
_UNMODIFIED_MORALE = 5
_FEARLESS = 12


def actor(creature: OedCreature | OedMonster) -> ExportData:
    """An NPC is a `monster` actor too, since the system works out a character's own numbers."""
    recipe = creature.recipe
    morale = min(max(_UNMODIFIED_MORALE + creature["morale"], 2), _FEARLESS)
    if isinstance(creature, OedMonster):
        body = body_of(creature)
        traits = {each.entry.name: ability_text(each, body) for each in creature.specials}
        hit_dice, xp = creature.hit_dice.dice, creature["xp"]
        if has_trait(creature.specials, "fearless") or "mental" in KINDS.get(creature.kind, ()):
            morale = _FEARLESS
    else:
        traits = {name: feat.summary for name, feat in creature.feats}
        hit_dice, xp = _class_hit_dice(creature), XP_A_HIT_DIE * max(1, creature["level"])
    copies = Counter(spell.name for spell in creature.memorized)
    spells = {spell.name: spell for spell in creature.memorized}.values()
    numbers = OseNumbers(
        thac0=_TARGET - creature["attack"],
        own_bonus=creature["attack"],
        hit_dice=hit_dice,
        move=creature["move"],
        movement=f"MV {creature['move']}",
        morale=morale,
        saves={
            name: OseSave(key, _TARGET - creature[f"save_{name}"]) for name, key in _SAVES.items()
        },
        xp=xp,
        alignment=recipe.alignment.title(),
        appearing=recipe.number_appearing,
        treasure=recipe.treasure,
        traits=traits,
        spells=[
            OseSpell(each.name, each.level, copies[each.name], each.summary) for each in spells
        ],
    )
    return monster_actor(creature, creature.all_actions(), numbers)


def _class_hit_dice(npc: OedCreature) -> Dice:
    """Those of its highest class. Past name level, a level adds a fixed number and no die."""
    con = modifier(npc["con"])
    if not npc.levels:
        return Dice.of(1, FOLK_DIE, con)
    name, level = next(iter(npc.levels.items()))
    class_ = CLASSES[name]
    dice = min(level, class_.name_level)
    return Dice.of(dice, class_.hit_die, con * dice + class_.hp_after * (level - dice))


EXPORTERS = {"foundry": actor}
