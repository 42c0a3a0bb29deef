"""A caster's spells, with its level worked into each."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice, zip_longest

from foewright.core import limits
from foewright.core.combat.actions import Action, Effect
from foewright.core.content import Content
from foewright.core.creature import Finding, warning
from foewright.core.dice import Dice
from foewright.core.words import counted
from foewright.rulesets.adnd2e.catalogues import SPELLS, Spell
from foewright.rulesets.adnd2e.creature import ReadySpell
from foewright.rulesets.adnd2e.recipe import Adnd2eRecipe
from foewright.rulesets.adnd2e.tables.casting import USUAL_SPELLS, spell_slots
from foewright.rulesets.adnd2e.tables.classes import CLASSES
from foewright.rulesets.adnd2e.tables.scores import extra_spells

_LESSER = "spell of level 1 to 3"
_MOST_HALF_CASTER = 9
#: The Wisdom that a priest needs for the spells of each of the highest levels.
_WISDOM_NEEDED = {6: 17, 7: 18}


def slots_of(recipe: Adnd2eRecipe) -> list[int]:
    table = CLASSES[recipe.class_].slots if recipe.class_ else ""
    slots = spell_slots(table, recipe.hit_dice.count) if table else []
    if table != "priest" or recipe.wisdom is None:
        return slots
    return [
        count + extra_spells(recipe.wisdom, level)
        for level, count in enumerate(slots, 1)
        if recipe.wisdom >= _WISDOM_NEEDED.get(level, 0)
    ]


def spells_of(recipe: Adnd2eRecipe, hit_dice: int, content: Content) -> tuple[ReadySpell, ...]:
    """Given no `spells`, a character has the usual ones of its class in every slot."""
    usual = CLASSES[recipe.class_] if recipe.class_ else None
    names: Sequence[str] = recipe.spells or ()
    if usual and usual.slots and recipe.spells is None:
        lists = _favored_first(recipe, usual.spells, content)
        rows = zip(slots_of(recipe), lists, strict=False)
        names = [name for count, row in rows for name in islice(cycle(row), count)]
    level = hit_dice
    if usual and usual.casts_after:
        level = min(level - usual.casts_after, _MOST_HALF_CASTER)
    is_priest = bool(usual and usual.slots and usual.spells != "wizard")
    return ready_spells(names, recipe.caster_level or max(1, level), is_priest, content)


def _favored_first(recipe: Adnd2eRecipe, kind: str, content: Content) -> Iterator[Sequence[str]]:
    """The usual spells of each level, after the favored ones that its class can cast."""
    favored = [content[SPELLS][name] for name in recipe.favored_spells]
    for level, usual in zip_longest(range(1, 10), USUAL_SPELLS[kind], fillvalue=()):
        first = [e.name for e in favored if (e.wizard if kind == "wizard" else e.priest) == level]
        yield [*first, *(name for name in usual if name not in first)]


def ready_spells(
    names: Sequence[str], level: int, is_priest: bool, content: Content
) -> tuple[ReadySpell, ...]:
    ready = []
    for name, count in Counter(names).items():
        spell = content[SPELLS][name]
        as_priest = bool(spell.priest) and (is_priest or not spell.wizard)
        rank = spell.priest if as_priest else spell.wizard
        written = (as_priest and spell.priest_actions) or spell.actions
        time = (spell.priest_time or rank + 3) if as_priest else (spell.wizard_time or rank)
        actions = tuple(_cast(spell, each, level, rank, time) for each in written)
        ready.append(ReadySpell(spell, rank, count, time, actions))
    return tuple(sorted(ready, key=lambda each: each.level))


def _cast(spell: Spell, action: Action, level: int, rank: int, time: int) -> Action:
    """An action with a `requires` carries a spell on: it spends nothing, and cannot be spoiled."""
    target, counted = action.target, max(1, level + spell.level_change)
    if spell.range_per_level:
        target = replace(target, range=(target.range or 0) + spell.range_per_level * level)
    if spell.targets_per_level:
        count = (target.count or 0) + spell.targets_per_level * level
        target = replace(target, count=min(count, limits.COMBATANTS))
    action = action.filled(spell.name, level=counted)
    action = replace(
        action,
        target=target,
        effects=tuple(_effect(spell, each, level, counted) for each in action.effects),
        caster_level=level,
        note=action.note or spell.summary,
    )
    if action.requires:
        return action
    tags = ("spell", *action.tags, *([_LESSER] if rank <= 3 else []))
    is_touch = action.is_melee or target.who == "ally"
    timed = (replace(each, details={**each.details, "time": time}) for each in action.effects)
    return replace(
        action,
        timing="standard" if is_touch else "full",
        effects=tuple(timed),
        tags=tags,
        costs={spell.name: 1},
    )


def _effect(spell: Spell, effect: Effect, level: int, counted: int) -> Effect:
    details = {"level": level} if effect.special else {}
    gain = counted // spell.improves_every if spell.improves_every else 0
    if effect.attack and spell.attacks_as_warrior:
        details["thac0"] = 21 - min(level, 20)
    if effect.attack and effect.damage and gain:
        gain = min(gain, 2)
        effect = replace(effect, bonus=(effect.bonus or 0) + gain, damage=effect.damage.plus(gain))
        effect = replace(effect, tags=(*effect.tags, *(f"plus {n}" for n in range(2, gain + 2))))
    elif effect.special == "ward":
        effect = replace(effect, amount=effect.amount - gain)
    elif effect.special == "vampiric touch":  # the special deals it, to know what the caster gains
        damage = effect.damage or Dice()
        effect = replace(effect, damage=None, ongoing=damage, worth=round(damage.mean))
    return replace(effect, details={**details, **effect.details})


def check(recipe: Adnd2eRecipe, spells: tuple[ReadySpell, ...]) -> Iterator[Finding]:
    if not recipe.class_ or not recipe.spells:
        return
    slots = dict(enumerate(slots_of(recipe), 1))
    for level in sorted({each.level for each in spells}):
        count, room = (
            sum(each.number for each in spells if each.level == level),
            slots.get(level, 0),
        )
        if count > room:
            ready = counted(count, "spell")
            yield warning(f"it has {ready} of level {level}, and room for {room}", "spells")
    if recipe.class_ == "bard" and recipe.armor not in (None, "none"):
        yield warning("a bard cannot cast in armor", "armor")
