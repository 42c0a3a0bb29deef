"""The array, adjustments and adjustment abilities that best explain HP, AC and saves."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import combinations
from typing import Literal, NamedTuple, get_args

from foewright.core.content import Content
from foewright.core.explained import total
from foewright.core.shapes import Pick
from foewright.rulesets.starfinder.build import outline
from foewright.rulesets.starfinder.build.grafts import Grafts, grafts_of
from foewright.rulesets.starfinder.reader.printed import PrintedBlock
from foewright.rulesets.starfinder.recipe import StarfinderRecipe
from foewright.rulesets.starfinder.tables import arrays
from foewright.rulesets.starfinder.tables.terms import SAVES, ArrayName

#: The cheapest explanation wins. A choice in the recipe costs about 1, and an `adjust` 3 or more.
_ADJUST, _EACH_POINT = 3.0, 0.1
_SWAP, _BOOST, _EXTRA_HP, _OTHER_ADJUSTMENTS, _OTHER_ARRAY = 1.0, 1.5, 1.0, 1.2, 2.0
_ARRAYS: tuple[ArrayName, ...] = get_args(ArrayName)
_SAVES = tuple(SAVES)
_BOOSTS = {"": (0, 0, 0), "all": (1, 1, 1), "fort": (3, 0, 0), "ref": (0, 3, 0), "will": (0, 0, 3)}
AdjustmentSource = Literal["class", "type", "none"] | None


class SaveChoices(NamedTuple):
    cost: float
    adjustments: AdjustmentSource = None
    save_bonus: str | None = None
    swap: tuple[str, ...] = ()
    boost: str = ""


def _adjust_cost(distance: float) -> float:
    if not distance:
        return 0
    return _ADJUST + _EACH_POINT * min(abs(distance), 20)


def _adjustments(grafts: Grafts) -> Iterator[tuple[AdjustmentSource, str | None, list[int]]]:
    """Each way to take save adjustments: their source, the save chosen, and each save's bonus."""
    choices: list[tuple[AdjustmentSource, Mapping[str, int]]] = [
        (None, (grafts.class_ or grafts.type).adjustments)
    ]
    choices += [("type", grafts.type.adjustments)] if grafts.class_ else []
    for source, amounts in (*choices, ("none", {})):
        for chosen in _SAVES if "one save" in amounts else (None,):
            open_ = {chosen: amounts.get("one save", 0)}
            yield (
                source,
                chosen,
                [amounts.get(s, 0) + amounts.get("saves", 0) + open_.get(s, 0) for s in _SAVES],
            )


def _saves(row: arrays.ArrayRow, grafts: Grafts, wanted: Mapping[str, float]) -> SaveChoices:
    best, printed = (
        SaveChoices(float("inf")),
        [n for n, save in enumerate(_SAVES) if save in wanted],
    )
    for swap in ((), *combinations(_SAVES, 2)):
        columns = dict(zip(swap, reversed(swap), strict=True))
        short = [wanted.get(save, 0) - getattr(row, columns.get(save, save)) for save in _SAVES]
        for source, chosen, added in _adjustments(grafts):
            for boost, boosted in _BOOSTS.items():
                cost = _SWAP * bool(swap) + _OTHER_ADJUSTMENTS * bool(source) + _BOOST * bool(boost)
                if cost < best.cost:
                    cost += sum([_adjust_cost(short[n] - added[n] - boosted[n]) for n in printed])
                    best = (
                        SaveChoices(cost, source, chosen, swap, boost) if cost < best.cost else best
                    )
    return best


def _hit_points(row: arrays.ArrayRow, wanted: Mapping[str, float]) -> tuple[float, bool]:
    """The cost of explaining the HP, and whether by Extra Hit Points. 5% off counts as a point."""
    hp = wanted.get("hp", row.hp)
    plain, extra = (
        _adjust_cost((hp - each) * 20 / row.hp) for each in (row.hp, row.hp + row.hp // 5)
    )
    return min((plain, False), (extra + _EXTRA_HP, True))


def array_of(recipe: StarfinderRecipe, block: PrintedBlock, content: Content) -> ArrayName:
    grafts, numbers = grafts_of(recipe, content), block.numbers
    bonuses = [
        a.bonus for n in ("melee", "ranged") for a in block.attacks[n] if a.bonus is not None
    ]
    spells = sum(len(each.spells) for each in block.spell_lists)
    slots = any(spell.level is not None for each in block.spell_lists for spell in each.spells)

    def cost(array: ArrayName) -> float:
        row = arrays.row(array, recipe.cr)
        armor = sum(
            _adjust_cost(numbers.get(ac, getattr(row, ac)) - getattr(row, ac))
            for ac in ("eac", "kac")
        )
        attack = min(abs(max(bonuses, default=row.high) - row.high), 4) / 2
        unlike = grafts.class_ is not None and array != grafts.class_.array
        magic = (not spells) if array == "spellcaster" else slots + (spells > 5)
        defense = armor + _hit_points(row, numbers)[0] + _saves(row, grafts, numbers).cost
        return defense + attack + _OTHER_ARRAY * (2 * unlike + magic)

    return min(_ARRAYS, key=cost)


def with_defenses(
    recipe: StarfinderRecipe, block: PrintedBlock, content: Content
) -> StarfinderRecipe:
    """Explain the HP and saves, after subtracting what traits and class options add."""
    draft = outline(replace(recipe, adjustments="none"), content).draft
    wanted = {n: v for n, v in block.numbers.items() if n in ("hp", *SAVES)}
    for name in wanted:
        steps = draft.bonuses[name] + (draft.bonuses["saves"] if name in SAVES else [])
        wanted[name] -= total(steps)
    saves = _saves(draft.row(), draft.grafts, wanted)
    picks = [Pick("extra hit points")] if _hit_points(draft.row(), wanted)[1] else []
    if saves.boost:
        picks.append(Pick("save boost", {} if saves.boost == "all" else {"to": saves.boost}))
    class_ = draft.grafts.class_
    return replace(
        recipe,
        array=None if class_ and class_.array == recipe.array else recipe.array,
        adjustments=saves.adjustments,
        save_bonus=saves.save_bonus,
        swap_saves=saves.swap,
        abilities=(*picks, *recipe.abilities),
    )
