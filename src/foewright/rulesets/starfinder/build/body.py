"""Speeds, space and reach, alignment and languages."""

from foewright.core.explained import Step
from foewright.rulesets.starfinder.build.draft import Draft
from foewright.rulesets.starfinder.build.grafts import source_of
from foewright.rulesets.starfinder.catalogues.grafts import RACES
from foewright.rulesets.starfinder.tables.terms import MODES, SIZES

_RULE = "Step 1: speed"
_USUAL_SPEED = 30


def enter_speeds(draft: Draft) -> dict[str, int]:
    recipe, race = draft.recipe, draft.grafts.race
    if recipe.speed is not None:
        land = Step("Chosen by the GM", recipe.speed, _RULE)
    elif race and race.name in draft.content[RACES]:
        land = Step(source_of(race), race.speed, _RULE)
    else:
        land = Step("The usual speed", _USUAL_SPEED, _RULE, house_ruling=True)
    speeds = {"speed": draft.number("speed", "Speed", land).value}
    movers = {held.ability.moves: held for held in draft.held if held.ability.moves}
    matching = {mode for mode, held in movers.items() if held.arguments.get("fastest")}
    for mode in sorted(MODES, key=matching.__contains__):
        if mode in recipe.speeds:
            step = Step("Chosen by the GM", recipe.speeds[mode], _RULE)
        elif held := movers.get(mode):
            source = held.source or held.label
            if (feet := held.arguments.get("speed")) is not None:
                step = Step(source, feet, _RULE)
            elif mode in matching:
                step = Step(f"{source}: its fastest speed", max(speeds.values()), _RULE)
            else:
                step = Step(f"{source}: as on land", land.value or _USUAL_SPEED, _RULE, True, True)
        else:
            continue
        speeds[mode] = draft.number(mode, f"{mode.capitalize()} speed", step).value
    return {mode: speeds[mode] for mode in ("speed", *MODES) if speeds.get(mode)}


def flight(draft: Draft) -> str:
    """`Su, perfect`: what is printed after a fly speed."""
    held = draft.has("fly")
    arguments = held.arguments if held else {}
    usual = f"{arguments.get('nature', 'Ex')}, {arguments.get('maneuverability', 'average')}"
    return draft.recipe.flight or usual


def enter_space(draft: Draft) -> None:
    grafts = draft.grafts
    shape = draft.recipe.shape or grafts.type.shape
    feet, tall, long = SIZES[grafts.size]
    space = Step(f"{grafts.size} size", feet, "Size")
    guessed = tall != long and not draft.recipe.shape  # no rule ties a shape to a type
    reach_feet = tall if shape == "tall" else long
    reach = Step(f"{grafts.size} size, {shape}", reach_feet, "Size", house_ruling=guessed)
    for subtype in grafts.subtypes:
        if subtype.space is not None:
            space = Step(source_of(subtype), subtype.space, "Step 3: subtype")
        if subtype.reach is not None:
            reach = Step(source_of(subtype), subtype.reach, "Step 3: subtype")
    draft.ledger.measure("space", "Space", space, *draft.bonuses.get("space", ()))
    draft.number("reach", "Reach", reach)


def alignment(draft: Draft) -> str:
    """The recipe's alignment, or else its grafts' usual one. A later graft wins."""
    order, morals = "N", "N"
    for lean in (lean for graft in draft.grafts.all for lean in graft.leans):
        if lean in ("lawful", "chaotic"):
            order = lean[0].upper()
        else:
            morals = lean[0].upper()
    return draft.recipe.alignment or ("N" if order == morals else order + morals)


def languages(draft: Draft) -> tuple[str, ...]:
    if draft.recipe.languages is not None:
        return draft.recipe.languages
    if draft.bestial:
        return ()
    return tuple(sorted({"Common", *(name for g in draft.grafts.all for name in g.languages)}))
