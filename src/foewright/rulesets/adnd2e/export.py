"""The export formats that need AD&D's rules."""

from contextlib import suppress
from dataclasses import replace

from foewright.core.combat.actions import Effect
from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.exporting.ose import OseNumbers, OseSave, OseSpell, monster_actor
from foewright.core.ruleset import ExportData
from foewright.rulesets.adnd2e.creature import Adnd2eCreature
from foewright.rulesets.adnd2e.notation.damage import leading_damage
from foewright.rulesets.adnd2e.sheet import vitals
from foewright.rulesets.adnd2e.sheet.abilities import power_text

#: The system's save against paralysis is also the one against petrification.
_SAVES = {
    "death": "death",
    "wand": "wand",
    "petrification": "paralysis",
    "breath": "breath",
    "spell": "spell",
}


def actor(monster: Adnd2eCreature) -> ExportData:
    recipe = monster.recipe
    traits = {each.kind.name: power_text(monster, each) for each in monster.powers}
    numbers = OseNumbers(
        thac0=monster["thac0"],
        own_bonus=0,
        hit_dice=monster.hit_dice.points,
        move=monster["movement"] if "movement" in monster.stats else 0,
        movement=vitals(monster).speed,
        morale=monster.morale_on_2d6,
        saves={name: OseSave(key, monster[f"save_{name}"]) for name, key in _SAVES.items()},
        xp=monster["xp"],
        alignment=recipe.alignment,
        appearing=_appearing(recipe.appearing),
        treasure=recipe.treasure,
        traits=traits | dict.fromkeys(monster.unplayed, ""),
        spells=[
            OseSpell(each.spell.name, each.level, each.number, each.spell.summary)
            for each in monster.spells
        ],
    )
    actions = [
        replace(each, effects=tuple(map(_with_extra_dice, each.effects)))
        for each in monster.all_actions()
    ]
    return monster_actor(monster, actions, numbers)


def _with_extra_dice(effect: Effect) -> Effect:
    """In a charge or a backstab the dice count several times, and the bonus once."""
    extra = effect.details.get("extra_dice", 0)
    if not (extra and effect.damage):
        return effect
    dice = Dice(effect.damage.pools).times(1 + extra)
    return replace(effect, damage=dice.plus(effect.damage.bonus))


def _appearing(text: str) -> Dice | None:
    """The GM's text may start with a number, dice or a span such as `3-12`, as damage does."""
    with suppress(InputError):
        if found := leading_damage(text):
            return found[0]
    return None


EXPORTERS = {"foundry": actor}
