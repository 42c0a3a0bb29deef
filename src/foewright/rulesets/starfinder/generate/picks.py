"""A class's specialty and picks. Those that fights play in full are preferred."""

from random import Random

from foewright.core.chance import shuffled
from foewright.core.content import Content
from foewright.core.shapes import Pick
from foewright.rulesets.starfinder.build import Outline
from foewright.rulesets.starfinder.build.classes import fill_picks
from foewright.rulesets.starfinder.build.grafts import specialties_of
from foewright.rulesets.starfinder.catalogues.classes import CLASS_OPTIONS, ClassGraft, Specialty


def roll_specialties(
    class_: ClassGraft, level: int, rng: Random, content: Content
) -> list[Specialty]:
    """The class's specialties in random order. Those with a power that fights omit come last."""
    options = content[CLASS_OPTIONS]

    def has_gap(specialty: Specialty) -> bool:
        powers = (options[name] for cr, name in specialty.powers.items() if cr <= max(level, 1))
        return any(each.in_fights == "left out" for each in powers)

    listed = [each for each in specialties_of(class_, content) if not each.unlisted]
    return sorted(shuffled(rng, listed), key=has_gap)


def roll_picks(outlined: Outline, rng: Random) -> tuple[Pick, ...] | None:
    draft = outlined.draft
    if draft.grafts.class_ is None:
        return None
    weapons = [each.weapon for each in outlined.attacks if each.weapon]
    wielded = {"", *(word for w in weapons for word in (w.family, w.category, *w.type))}
    options = [
        each
        for each in draft.content[CLASS_OPTIONS]
        if each.wields in wielded and each.in_fights != "left out"
    ]
    order = sorted(shuffled(rng, options), key=lambda each: each.in_fights == "no effect")
    return tuple(fill_picks(draft.grafts.class_, draft.level, order))
