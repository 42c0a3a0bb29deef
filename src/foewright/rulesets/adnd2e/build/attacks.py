"""The size, damage type and damage of each attack."""

from collections import Counter
from typing import NamedTuple

from foewright.core.content import Content
from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.explained import Ledger, Step
from foewright.core.words import normalize, slug
from foewright.rulesets.adnd2e.catalogues import FORMS, AttackForm, Body
from foewright.rulesets.adnd2e.creature import Anatomy, Strike
from foewright.rulesets.adnd2e.recipe import Adnd2eRecipe, AttackRecipe
from foewright.rulesets.adnd2e.tables.terms import DamageType, Feature, Size

#: A house ruling for an attack whose damage is not given, by the size of the attack.
_USUAL_DAMAGE = {"T": (1, 2), "S": (1, 4), "M": (1, 6), "L": (1, 10), "H": (2, 8), "G": (3, 8)}
_SIDES = (2, 3, 4, 6, 8, 10, 12)


class Rated(NamedTuple):
    size: Size
    type: DamageType
    other_type: DamageType | None


def form_of(name: str, body: Body, content: Content) -> AttackForm:
    form = content[FORMS][name]
    return content[FORMS][body.kick] if form.name == "kick" else form


def rated(form: AttackForm, size: Size, body: Body, fangs: bool) -> Rated:
    """The table of attack forms, with its two footnotes."""
    full_size = normalize(form.name) in map(normalize, body.full_size_forms)
    own_size = form.size or size.plus(0 if full_size else form.size_change)
    if fangs and form.other_type and not form.size:
        return Rated(own_size, form.other_type, None)
    return Rated(own_size, form.type, form.other_type)


def dice_averaging(mean: float, sides: int) -> Dice:
    """Plain dice whose average is near `mean`: of these `sides`, unless others come much nearer."""
    choices = (
        Dice.of(min(max(1, round(2 * mean / (each + 1))), 100), each) for each in (sides, *_SIDES)
    )
    return min(
        choices,
        key=lambda dice: (
            abs(dice.mean - mean) / max(mean, 1)
            + 0.1 * (dice.pools[0].sides != sides)
            + 0.02 * dice.pools[0].count
            + 0.25 * (dice.pools[0].sides < 4 and dice.pools[0].count > 1)  # 1d6 before 2d2
        ),
    )


def growth(written_for: float, hit_dice: float) -> float:
    """A house ruling: damage keeps in proportion to the Hit Dice plus 3."""
    return (hit_dice + 3) / (written_for + 3)


def enter_strikes(
    ledger: Ledger, recipe: Adnd2eRecipe, anatomy: Anatomy, factor: float, content: Content
) -> tuple[Strike, ...]:
    """`factor` is how far the damage has grown since it was written."""
    strikes, keys = [], Counter[str]()
    for position, attack in enumerate(recipe.attacks):
        try:
            form = form_of(attack.form, anatomy.body, content)
        except InputError as error:
            raise error.under("attacks", position, "form") from None
        name = attack.name or attack.form
        stem = slug(name)
        keys[stem] += 1
        stem += f"_no_{keys[stem]}" if keys[stem] > 1 else ""
        rating = _rating(attack, form, anatomy)
        written = attack.damage or form.damage or Dice.of(*_USUAL_DAMAGE[rating.size])
        grown = _grown(written, factor, made=form.damage is not None)
        bonus = ledger.whole(
            f"{stem}_attack", f"Attack bonus ({name})", Step("As listed", attack.bonus), bonus=True
        )
        extra = ledger.whole(
            f"{stem}_damage",
            f"Damage bonus ({name})",
            *_damage_bonus(written, grown, factor, recipe.age),
            bonus=True,
        )
        damage = Dice(grown.pools, extra)
        strikes.append(
            Strike(
                name, stem, attack.form, attack.count, damage, bonus, *rating, attack.routine,
                attack.note,
            )
        )  # fmt: skip
    return tuple(strikes)


def _rating(attack: AttackRecipe, form: AttackForm, anatomy: Anatomy) -> Rated:
    fangs = Feature.FANGS in anatomy.features if attack.fangs is None else attack.fangs
    size, first, other = rated(form, anatomy.size, anatomy.body, fangs)
    return Rated(attack.size or size, attack.type or first, None if attack.type else other)


def _grown(written: Dice, factor: float, made: bool) -> Dice:
    """A `made` weapon keeps its dice, and only the strength behind it changes."""
    if factor == 1:
        return written
    if made:
        bonus = written.bonus + round(written.mean * (factor - 1))
        return Dice(written.pools, max(bonus, min(written.bonus, 0)))
    bonus = round(written.bonus * factor)
    if not written.pools:
        return Dice(bonus=max(bonus, min(written.bonus, 1)))
    return dice_averaging(Dice(written.pools).mean * factor, written.pools[0].sides).plus(bonus)


def _damage_bonus(written: Dice, grown: Dice, factor: float, age: int | None) -> list[Step]:
    steps = [Step(f"As listed: {written}", written.bonus)]
    if factor != 1:
        label = f"Damage x{factor:.2f} for its Hit Dice: {grown}"
        steps.append(Step(label, grown.bonus - written.bonus, "Rescaling", house_ruling=True))
    if age:
        steps.append(Step(f"Age category {age}", age, "Dragon ages"))
    return steps
