"""Speeds.

Each is worked out in this order: its formula, traits, the size penalty, the penalty for many
movement types, the minimum, copying (as by Wall Climbing), and last of all Brachiator.
"""

from foewright.core.explained import Step, at_least, total
from foewright.rulesets.unbound.build.draft import Draft
from foewright.rulesets.unbound.tables import (
    GAITS,
    MODES,
    NATURAL_SWIMMER,
    SPEEDS,
    Gait,
    Mode,
    Size,
    SpeedFormula,
)

_RULE = "Movement"


def enter_speeds(draft: Draft) -> None:
    # Flying and gliding are one movement type. A creature with both uses flying.
    modes = {mode.speed: mode for mode in reversed(Mode) if mode in draft.modes}
    types = len(modes)
    if draft.gait is not Gait.NONE:
        types += 1
    types_penalty = [Step(f"{types} movement types", 2 - types, _RULE)] if types > 2 else []

    ground = _ground_steps(draft, types_penalty)
    finished = _with_last_bonuses(draft, "movement", ground)
    # A copied speed includes the GM's overrides of Movement, but not Brachiator's penalty.
    pace = draft.ledger.whole("movement", "Movement", *finished) + total(ground) - total(finished)

    copiers = {each.copies_movement.speed: each for each in draft.traits if each.copies_movement}
    for speed in SPEEDS:
        label = f"{speed.capitalize()} speed"
        steps = _mode_steps(draft, modes[speed], types_penalty) if speed in modes else ()
        if speed in copiers:
            copy = Step(f"Movement, by {copiers[speed].name}", pace, "Traits")
            steps = _faster(steps, copy)
        if steps:
            draft.ledger.whole(speed, label, *_with_last_bonuses(draft, speed, steps))
        elif speed in draft.recipe.set_:
            draft.ledger.absent(speed, label, Step("Not among its modes", 0, _RULE))


def _ground_steps(draft: Draft, types_penalty: list[Step]) -> tuple[Step, ...]:
    formula = GAITS[draft.gait]
    steps = _terms(draft, formula)
    if draft.gait is Gait.NONE:
        return tuple(steps)
    bonuses = draft.bonuses("movement")
    tiny = [Step("Tiny", -1, _RULE)] if draft.size is Size.TINY else []
    # Attributes cannot take a speed below 1, but a flier's fixed ground speed can fall to 0.
    floor = 1 if formula.attribute or bonuses else 0
    return at_least(floor, *steps, *bonuses, *tiny, *types_penalty, rule=_RULE)


def _mode_steps(draft: Draft, mode: Mode, types_penalty: list[Step]) -> tuple[Step, ...]:
    aquatic = draft.gait is Gait.NONE or any(each.natural_swimmer for each in draft.traits)
    formula = NATURAL_SWIMMER if mode is Mode.SWIM and aquatic else MODES[mode]
    counts = draft.recipe.size_affects_speeds
    size = [step._replace(applied=counts) for step in draft.size_penalty(_RULE)]
    steps = (*_terms(draft, formula), *draft.bonuses(mode.speed), *size, *types_penalty)
    return at_least(1, *steps, rule=_RULE)


def _terms(draft: Draft, formula: SpeedFormula) -> list[Step]:
    base = Step(formula.label, formula.base, _RULE)
    return [base, draft.step(formula.attribute, _RULE)] if formula.attribute else [base]


def _faster(own: tuple[Step, ...], copy: Step) -> tuple[Step, ...]:
    """Apply the faster of the creature's own speed and the one that a trait copies."""
    if own and total(own) >= copy.value:
        return (*own, copy._replace(applied=False, house_ruling=True))
    return (*(step._replace(applied=False) for step in own), copy)


def _with_last_bonuses(draft: Draft, speed: str, steps: tuple[Step, ...]) -> tuple[Step, ...]:
    last = draft.bonuses(speed, last=True)
    return at_least(min(1, total(steps)), *steps, *last, rule="Traits", house=True)
