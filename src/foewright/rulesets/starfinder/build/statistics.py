"""Step 1 with what the grafts change: modifiers, initiative, HP, AC, saves, DCs and RP."""

from foewright.core.errors import InputError
from foewright.core.explained import Step
from foewright.core.words import normalize, signed
from foewright.rulesets.starfinder.build.draft import Draft
from foewright.rulesets.starfinder.build.grafts import source_of
from foewright.rulesets.starfinder.catalogues.grafts import AdjustingGraft
from foewright.rulesets.starfinder.tables import arrays
from foewright.rulesets.starfinder.tables.terms import SAVES, SCORES

#: The order in which each array gives out its modifiers.
_USUAL_ORDER = {
    "combatant": ("str", "dex", "con", "wis", "cha", "int"),
    "expert": ("dex", "int", "wis", "cha", "con", "str"),
    "spellcaster": ("cha", "wis", "dex", "int", "con", "str"),
}
_RANKS = ("highest", "second", "third")


def lacking(draft: Draft) -> dict[str, str]:
    """The modifiers that are a dash, and why."""
    reasons = {score: held.label for held in draft.held for score in held.ability.lacks}
    reasons |= dict.fromkeys(draft.recipe.lacks, "Chosen by the GM")
    return {score: why for score, why in reasons.items() if score not in draft.recipe.modifiers}


def _graft_order(draft: Draft, focus: str) -> list[str]:
    """The abilities that the class or a template ranks highest, best first."""
    class_ = draft.grafts.class_
    kits = class_.kits if class_ else {}
    return [
        *(score for kind, kit in kits.items() if kind == focus for score in kit.top_modifiers),
        *(score for graft in reversed(draft.grafts.all) for score in graft.top_modifiers),
    ]


def default_order(draft: Draft, focus: str) -> list[str]:
    """The abilities that may get the array's modifiers, best first, if the recipe names none."""
    order = _graft_order(draft, focus)
    if draft.grafts.array == "combatant" and focus == "ranged":
        order.append("dex")
    order += _USUAL_ORDER[draft.grafts.array]
    excluded = set(lacking(draft))
    if draft.grafts.type.intelligence:
        excluded.add("int")
    return [score for score in dict.fromkeys(order) if score not in excluded]


def top_modifiers(draft: Draft, focus: str) -> list[str]:
    """The three abilities that get the array's modifiers, best first.

    Those in `top_modifiers` come first. One in `modifiers` takes the place that its value earns,
    if any. The places that are left go to the other abilities, in the default order.
    """
    recipe, absent = draft.recipe, lacking(draft)
    if len(set(recipe.top_modifiers)) < len(recipe.top_modifiers):
        raise InputError.at("top_modifiers", "an ability is named twice")
    named = [score for score in recipe.top_modifiers if score not in absent]
    order = list(dict.fromkeys((*named, *default_order(draft, focus))))
    typed = [score for score in dict.fromkeys((*order, *SCORES)) if score in recipe.modifiers]
    typed.sort(key=lambda score: -recipe.modifiers[score])
    places = dict(enumerate(named))
    for score in (each for each in typed if each not in named):
        for place in range(3):
            if place not in places and _earns(draft, score, place, order[:3]):
                places[place] = score
                break
    untyped = [score for score in order if score not in typed]
    waiting = [score for score in (*untyped, *typed) if score not in places.values()]
    for place in range(3):
        if place not in places and waiting:
            places[place] = waiting.pop(0)
    return [places[place] for place in sorted(places)]


def _earns(draft: Draft, score: str, place: int, usual: list[str]) -> bool:
    """Whether a value in `modifiers` is high enough for the first, second or third place.

    Where the array has +5, +3 and +2, Wis +3 is second and Wis +2 is a minor modifier. An ability
    keeps its usual place while it is above the next one, so a combatant's Str +4 is still first.
    """
    value, array = draft.recipe.modifiers[score], draft.row().modifiers
    if place == 2:
        return value > array[2] or (value == array[2] and score in usual)
    return value >= array[place] or (score in usual[: place + 1] and value > array[place + 1])


def enter_modifiers(draft: Draft, focus: str) -> None:
    row, absent, top = draft.row(), lacking(draft), top_modifiers(draft, focus)
    type_ = draft.grafts.type
    # The rules leave it to the GM which ability gets which modifier, unless a graft says.
    assigned = {*draft.recipe.top_modifiers, *_graft_order(draft, focus)}
    for score, label in SCORES.items():
        if score in absent:
            why = Step(absent[score], 0, "Step 2: creature type")
            draft.modifiers[score] = draft.ledger.absent(score, label, why, bonus=True)
            continue
        if score in top:
            rank = top.index(score)
            source, guessed = f"{row.label}, {_RANKS[rank]}", score not in assigned
            steps = [Step(source, row.modifiers[rank], row.main_table, house_ruling=guessed)]
        elif score == "int" and type_.intelligence:
            steps = [Step(source_of(type_), type_.intelligence[0], "Step 2: creature type")]
        else:
            steps = [Step("Not among its top three", 0, "Step 1: modifiers", house_ruling=True)]
        if score in draft.recipe.modifiers:
            chosen = Step("Chosen by the GM", draft.recipe.modifiers[score], "Step 1: modifiers")
            steps = [steps[0]._replace(applied=False), chosen] if score in top else [chosen]
        draft.modifiers[score] = draft.number(score, label, *steps, bonus=True).value


def _array_saves(draft: Draft) -> dict[str, Step]:
    swapped = draft.recipe.swap_saves
    if swapped and len(set(swapped)) != 2:
        raise InputError.at("swap_saves", "name two different saves, as in [ref, will]")
    columns = {save: save for save in SAVES} | dict(zip(swapped, reversed(swapped), strict=True))
    steps = {}
    for save, column in columns.items():
        row = draft.row(save)
        label = row.label if column == save else f"{row.label}, swapped with {SAVES[column]}"
        steps[save] = Step(label, getattr(row, column), row.main_table)
    return steps


def add_graft_bonuses(draft: Draft) -> None:
    """Add the grafts' bonuses. The type's or class's that are unused show as steps not applied."""
    grafts, saves = draft.grafts, _array_saves(draft)
    chosen = draft.recipe.save_bonus
    one_save = chosen or min(saves, key=lambda save: saves[save].value)
    for graft in grafts.all:
        for statistic, amount in graft.bonuses.items():
            step = Step(source_of(graft), amount, "Graft", house_ruling=graft.house_ruling)
            draft.add_bonus(statistic, step)
        if not isinstance(graft, AdjustingGraft):
            continue
        applied = graft is grafts.adjusting
        rule = "Step 2: the adjustments of its type or of its class, never both"
        for statistic, amount in graft.adjustments.items():
            open_choice = normalize(statistic) == "one save"
            guessed = open_choice and not chosen
            step = Step(source_of(graft), amount, rule, applied, guessed or graft.house_ruling)
            draft.add_bonus(one_save if open_choice else statistic, step)
            if guessed and applied:
                draft.note(
                    "save_bonus",
                    f"The {graft.name} type's {signed(amount)} went to {SAVES[one_save]}, its "
                    "lowest save. Choose another with 'save_bonus'.",
                )
    if chosen and not (grafts.adjusting and "one save" in grafts.adjusting.adjustments):
        draft.note("save_bonus", "Its adjustments have no save to choose: 'save_bonus' is unused.")


def _from_array(draft: Draft, statistic: str) -> Step:
    row = draft.row(statistic)
    return Step(row.label, getattr(row, statistic), row.main_table)


def enter_statistics(draft: Draft) -> dict[str, int]:
    """Enter the main statistics, and return those that abilities are worked out from."""
    draft.number("xp", "XP", Step(f"CR {draft.recipe.cr}", arrays.XP[draft.recipe.cr], "XP by CR"))
    dexterity = Step("Dexterity", draft.modifier("dex"), "Step 1: initiative")
    draft.number("init", "Initiative", dexterity, bonus=True)
    hp = _from_array(draft, "hp")
    rule = "Step 6: 20% more, rounded down"
    fifth = Step("Extra Hit Points", hp.value // 5, rule, house_ruling=bool(hp.value % 5))
    extra = [fifth for held in draft.held if held.name == "extra hit points"]
    numbers = {"hp": draft.number("hp", "HP", hp, *extra).value}
    _enter_resolve(draft)
    for ac in ("eac", "kac"):
        numbers[ac] = draft.number(ac, ac.upper(), _from_array(draft, ac), groups=["ac"]).value
    for save, step in _array_saves(draft).items():
        draft.number(save, SAVES[save], step, groups=["saves"], bonus=True)
    for dc, label in (("ability_dc", "Ability DC"), ("spell_dc", "Base spell DC")):
        numbers[dc] = draft.number(dc, label, _from_array(draft, dc)).value
    return numbers


def _enter_resolve(draft: Draft) -> None:
    spends = any(held.given.get("rp", held.ability.spends_rp) for held in draft.held)
    rule = "Stamina and Resolve"
    if spends if draft.recipe.resolve is None else draft.recipe.resolve:
        draft.number("rp", "RP", Step("Base", 3, rule), Step("CR / 5", draft.level // 5, rule))
    else:
        draft.ledger.absent("rp", "RP", Step("Nothing spends Resolve Points", 0, rule))
