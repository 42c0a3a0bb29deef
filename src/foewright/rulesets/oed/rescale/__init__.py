"""The same NPC as if it had been generated at another level.

No roll is discarded. Rolls that the new level does not use are kept in the recipe's `surplus`, with
a snapshot of each earlier level, so that rescaling back restores the NPC.
"""

from dataclasses import replace
from random import Random

from foewright.core.chance import one_of
from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.ruleset import Rescaled
from foewright.core.words import quoted
from foewright.rulesets.oed.build import build_npc
from foewright.rulesets.oed.build.hit_points import complete_hit_rolls
from foewright.rulesets.oed.catalogues import ARMOR, WEAPONS
from foewright.rulesets.oed.creature.equipment import inventory_of, may_use
from foewright.rulesets.oed.generate import rolls, spellbooks
from foewright.rulesets.oed.generate.equipment import best_armor, equipment_choices
from foewright.rulesets.oed.generate.magic_items import roll_magic
from foewright.rulesets.oed.recipe import LEVEL, UNSPENT, LevelSnapshot, OedRecipe, Surplus
from foewright.rulesets.oed.rescale.monsters import rescale_monster
from foewright.rulesets.oed.tables import (
    ABILITIES,
    AVERAGE_SCORE,
    BEST_SCORE,
    CLASS_DIE,
    CLASSES,
    LEVELS_PER_FEAT,
    RACES,
    STONE,
    WORST_SCORE,
    score_points,
)


def rescale(old: OedRecipe, rating: str, rng: Random, content: Content) -> Rescaled[OedRecipe]:
    if old.hit_dice:
        return rescale_monster(old, old.hit_dice, rating, content)
    level: int = LEVEL.checked(rating, path=("level",))
    if level == old.level:
        return Rescaled(old)
    surplus = old.surplus or Surplus()
    stages = {
        snapshot.level: snapshot for snapshot in (*surplus.stages, _snapshot_of(old, content))
    }
    known = stages.pop(level, None)
    surplus = replace(surplus, stages=tuple(stages.values()))
    first, second = complete_hit_rolls(old)
    new = replace(old, level=level, hit_rolls=first, second_hit_rolls=second, surplus=surplus)
    new = _with_class(new, old, rng, content)
    # An NPC may return to a level that it had before, even one above its racial limit.
    barred = RACES[new.race].restriction(new.class_ or "fighter", level, new.optional_wizards)
    if barred and not known:
        raise InputError.at("level", barred)
    new = _with_points(new, old, rng)
    new = _with_magic(new, old, rng, content)
    snapshot = known or _new_snapshot(new, old, content)
    new = replace(
        new,
        second_level=snapshot.second_level,
        xp=snapshot.xp,
        second_xp=snapshot.second_xp,
        armor=snapshot.armor,
    )
    new = _with_hit_rolls(new, rng)
    new = _with_feats(new, snapshot, rng, content)
    new = _with_spells(new, snapshot, known is not None, rng, content)
    new = set_aside_overrides(new, content)
    waiting = dict.fromkeys((*_surplus(new).adjust, *_surplus(new).set_))
    notes = [f"The override of {quoted(key)} is kept for a level that has it." for key in waiting]
    return Rescaled(new, (*_unmoved(new, old, content), *notes))


def set_aside_overrides(recipe: OedRecipe, content: Content) -> OedRecipe:
    """Move overrides of numbers that the NPC lacks to its surplus, and bring the others back."""
    surplus = _surplus(recipe)
    adjust, fixed = {**surplus.adjust, **recipe.adjust}, {**surplus.set_, **recipe.set_}
    if not (adjust or fixed):
        return recipe
    stats = build_npc(replace(recipe, adjust={}, set_={}), content).stats
    surplus = replace(
        surplus,
        adjust={key: value for key, value in adjust.items() if key not in stats},
        set_={key: value for key, value in fixed.items() if key not in stats},
    )
    return replace(
        recipe,
        adjust={key: value for key, value in adjust.items() if key in stats},
        set_={key: value for key, value in fixed.items() if key in stats},
        surplus=surplus if surplus != Surplus() else None,
    )


def _snapshot_of(recipe: OedRecipe, content: Content) -> LevelSnapshot:
    book = spellbooks.by_level(recipe.spellbook, content)
    return LevelSnapshot(
        level=recipe.level,
        second_level=recipe.second_level,
        xp=recipe.xp,
        second_xp=recipe.second_xp,
        armor=recipe.armor,
        feats=len(recipe.feats),
        spells=tuple(map(len, book)) if recipe.spellbook else (),
        memorized=recipe.memorized,
    )


def _new_snapshot(new: OedRecipe, old: OedRecipe, content: Content) -> LevelSnapshot:
    """What the NPC should have at a level that it has never had.

    The second class keeps its proportion to the first: Fighter 4/Wizard 2 becomes 8/4.
    """
    second = round(old.second_level * new.level / old.level) if old.level else 1
    limit = RACES[new.race].limit(new.second_class, new.optional_wizards) if new.second_class else 1
    second = max(1, min(second, new.level, max(limit, old.second_level)))
    was, now = old.levels(), replace(new, second_level=second).levels()
    feats = now.get("fighter", 0) // LEVELS_PER_FEAT - was.get("fighter", 0) // LEVELS_PER_FEAT
    intelligence = new.scores.get("int", AVERAGE_SCORE)
    sizes = spellbooks.book_sizes(now.get("wizard", 0), intelligence, content)
    if new.level > old.level:  # a wizard who gains levels keeps every spell
        book = spellbooks.by_level((*old.spellbook, *old.memorized), content)
        sizes = tuple(map(max, zip(map(len, book), sizes + (0,) * len(book), strict=False)))
    usual = old.armor == _usual_armor(old, content)
    enchanted = any(item.name in content[ARMOR] for item in old.magic_items)
    return LevelSnapshot(
        level=new.level,
        second_level=second,
        armor=_usual_armor(new, content) if usual and not enchanted else old.armor,
        feats=max(0, len(old.feats) + feats),
        spells=tuple(sizes),
    )


def _usual_armor(recipe: OedRecipe, content: Content) -> str:
    if not recipe.level:
        return "none"
    strength = recipe.scores.get("str", AVERAGE_SCORE)
    kit = inventory_of(recipe, recipe.level, content)
    room = strength * STONE - kit.load + kit.armor.weight
    choices = equipment_choices(recipe.race, list(recipe.levels()), strength, content)
    return best_armor(choices, recipe.level, room).name


def _with_class(new: OedRecipe, old: OedRecipe, rng: Random, content: Content) -> OedRecipe:
    """Give normal folk a random class that can reach the level and can use their weapons."""
    if old.level:
        return replace(new, class_=old.class_ or "fighter")
    if old.surplus and old.class_:
        return new
    race = RACES[old.race]
    faces = [face for face in CLASS_DIE if race.limit(face, old.optional_wizards) >= new.level]
    if race.name == "elf":
        faces = [face for face in faces if face != "wizard"]
    weapons = [content[WEAPONS][name] for name in old.weapons]
    suited = [face for face in faces if all(may_use(each, race, [face]) for each in weapons)]
    name = old.class_ or one_of(rng, suited or faces)
    second = ("fighter" if name == "wizard" else "wizard") if race.name == "elf" else None
    return replace(
        new,
        class_=name,
        second_class=second,
        graduated=True,
        second_hit_rolls=new.hit_rolls[:1] if second else (),
    )


def _surplus(recipe: OedRecipe) -> Surplus:
    return recipe.surplus or Surplus()


def _with_points(new: OedRecipe, old: OedRecipe, rng: Random) -> OedRecipe:
    class_ = CLASSES[new.class_ or "fighter"]
    scores = {**dict.fromkeys(ABILITIES, AVERAGE_SCORE), **old.scores}
    spent, spare = list(old.points), list(_surplus(new).points)
    change = score_points(new.level) - score_points(old.level)
    for _ in range(change):
        point = spare.pop(0) if spare else ""
        if point in scores and scores[point] < BEST_SCORE:
            scores[point] += 1
        elif point != UNSPENT:
            (point,) = rolls.spend_points(rng, scores, class_, 1)
        spent.append(point)
    for _ in range(-change):
        # A hand-written recipe has no `points`, so take one from its highest favored score.
        floor = 1 if spent else WORST_SCORE
        point = spent.pop() if spent else max(class_.favored, key=scores.__getitem__)
        if point in scores and floor < scores[point] <= BEST_SCORE:
            scores[point] -= 1
        else:
            point = UNSPENT
        spare.insert(0, point)
    surplus = replace(_surplus(new), points=tuple(spare))
    return replace(new, scores=scores, points=tuple(spent), surplus=surplus)


def _with_magic(new: OedRecipe, old: OedRecipe, rng: Random, content: Content) -> OedRecipe:
    rolled_to = max(old.level, _surplus(new).magic_rolled_to)
    items = old.magic_items
    if new.level > rolled_to:
        classes = list(new.levels())
        choices = equipment_choices(new.race, classes, new.scores["str"], content)
        # A magic weapon is one that it carries, or one that leaves a hand for its shield.
        weapons = [each for each in choices.weapons if each.name in new.weapons] or choices.sidearms
        levels = range(rolled_to + 1, new.level + 1)
        items = roll_magic(rng, levels, classes[0], weapons, content, items)
    surplus = replace(_surplus(new), magic_rolled_to=max(rolled_to, new.level))
    return replace(new, magic_items=items, surplus=surplus)


def _with_hit_rolls(new: OedRecipe, rng: Random) -> OedRecipe:
    by_class = [new.hit_rolls, new.second_hit_rolls]
    for place, (name, level) in enumerate(new.levels().items()):
        by_class[place] += rolls.starting_hit_rolls(rng, CLASSES[name], level, len(by_class[place]))
    return replace(new, hit_rolls=by_class[0], second_hit_rolls=by_class[1])


def _with_feats(
    new: OedRecipe, snapshot: LevelSnapshot, rng: Random, content: Content
) -> OedRecipe:
    every = (*new.feats, *_surplus(new).feats)
    every = rolls.more_feats(rng, every, snapshot.feats, new.weapons, content)
    surplus = replace(_surplus(new), feats=every[snapshot.feats :])
    return replace(new, feats=every[: snapshot.feats], surplus=surplus)


def _with_spells(
    new: OedRecipe, snapshot: LevelSnapshot, returning: bool, rng: Random, content: Content
) -> OedRecipe:
    every = spellbooks.by_level((*new.spellbook, *new.memorized, *_surplus(new).spells), content)
    every = spellbooks.filled(rng, every, snapshot.spells, content)
    sizes = [*snapshot.spells, *[0] * len(every)]
    book = [known[:size] for known, size in zip(every, sizes, strict=False)]
    spare = [known[size:] for known, size in zip(every, sizes, strict=False)]
    chosen = spellbooks.memorized_spells(book, new.levels().get("wizard", 0), new.memorized)
    return replace(
        new,
        spellbook=spellbooks.flat(book),
        memorized=snapshot.memorized if returning else chosen,
        surplus=replace(_surplus(new), spells=spellbooks.flat(spare)),
    )


def _unmoved(new: OedRecipe, old: OedRecipe, content: Content) -> tuple[str, ...]:
    """Warnings that are new at this level, and the magic items that do not depend on level."""
    before, after = (build_npc(replace(r, adjust={}, set_={}), content) for r in (old, new))
    return (
        *(f.message for f in after.findings if f.level == "warning" and f not in before.findings),
        *(
            f"The magic item {quoted(item.name)} was not rolled by level, so it stays as it is."
            for item in new.magic_items
            if not item.hits
        ),
    )
