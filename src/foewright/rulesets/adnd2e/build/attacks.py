"""The size, damage type and damage of each attack."""

from collections import Counter
from typing import NamedTuple

from foewright.core.content import Content
from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.explained import Ledger, Step
from foewright.core.words import normalize, slug
from foewright.rulesets.adnd2e.catalogues import FORMS, AttackForm, BodyType
from foewright.rulesets.adnd2e.creature import Anatomy, Strike
from foewright.rulesets.adnd2e.recipe import Adnd2eRecipe, AttackRecipe
from foewright.rulesets.adnd2e.tables.terms import BodyFeature, DamageType, Size

#: A house ruling for an attack whose damage is not given, by the size of the attack.
_USUAL_DAMAGE = {"T": (1, 2), "S": (1, 4), "M": (1, 6), "L": (1, 10), "H": (2, 8), "G": (3, 8)}
_SIDES = (2, 3, 4, 6, 8, 10, 12)
#: House ruling: in rescaling, damage stays in proportion to Hit Dice and so many more.
HEAD_START = 3


class AttackRating(NamedTuple):
    size: Size
    type: DamageType
    other_type: DamageType | None


def form_of(name: str, body: BodyType, content: Content) -> AttackForm:
    form = content[FORMS][name]
    return content[FORMS][body.kick] if form.name == "kick" else form


def attack_rating(form: AttackForm, size: Size, body: BodyType, fangs: bool) -> AttackRating:
    """An attack's size and damage type, by the table of attack forms.

    The table has two exceptions: a bite with fangs pierces, and a troll's claws are as large as the
    troll.
    """
    full_size = normalize(form.name) in map(normalize, body.full_size_forms)
    own_size = form.size or size.plus(0 if full_size else form.size_change)
    if fangs and form.other_type and not form.size:
        return AttackRating(own_size, form.other_type, None)
    return AttackRating(own_size, form.type, form.other_type)


def dice_averaging(mean: float, sides: int) -> Dice:
    """Dice with no bonus whose average is near `mean`.

    Dice with this many `sides` are preferred, unless others come much nearer.
    """
    choices = (
        Dice.of(min(max(1, round(2 * mean / (each + 1))), 100), each) for each in (sides, *_SIDES)
    )

    def penalty(dice: Dice) -> float:
        pool = dice.pools[0]
        score = abs(dice.mean - mean) / max(mean, 1)
        if pool.sides != sides:
            score += 0.1
        score += 0.02 * pool.count
        if pool.sides < 4 and pool.count > 1:  # prefer 1d6 to 2d2
            score += 0.25
        return score

    return min(choices, key=penalty)


def damage_factor(written_for: float, hit_dice: float) -> float:
    """How much damage is multiplied by when a monster is rescaled."""
    return (hit_dice + HEAD_START) / (written_for + HEAD_START)


def attack_keys(recipe: Adnd2eRecipe) -> list[str]:
    """The start of each attack's statistic keys: `bite`, and `bite_no_2` for a second bite."""
    keys, seen = [], Counter[str]()
    for attack in recipe.attacks:
        key = slug(attack.name or attack.form)
        seen[key] += 1
        keys.append(key if seen[key] == 1 else f"{key}_no_{seen[key]}")
    return keys


def add_strikes(
    ledger: Ledger, recipe: Adnd2eRecipe, anatomy: Anatomy, factor: float, content: Content
) -> tuple[Strike, ...]:
    """Add each attack's bonuses to the ledger. `factor` multiplies the recipe's damage."""
    strikes = []
    for position, (attack, stem) in enumerate(
        zip(recipe.attacks, attack_keys(recipe), strict=True)
    ):
        try:
            form = form_of(attack.form, anatomy.body, content)
        except InputError as error:
            raise error.under("attacks", position, "form") from None
        name = attack.name or attack.form
        rating = _rating(attack, form, anatomy)
        written = attack.damage or form.damage or Dice.of(*_USUAL_DAMAGE[rating.size])
        scaled = scaled_damage(written, factor, manufactured=form.damage is not None)
        bonus = ledger.whole(
            f"{stem}_attack", f"Attack bonus ({name})", Step("As listed", attack.bonus), bonus=True
        )
        extra = ledger.whole(
            f"{stem}_damage",
            f"Damage bonus ({name})",
            _base_damage(attack, form, written),
            *_damage_changes(written, scaled, factor, recipe.age),
            bonus=True,
        )
        damage = Dice(scaled.pools, extra)
        strikes.append(
            Strike(
                name, stem, attack.form, attack.count, damage, bonus, *rating, attack.routine,
                attack.note, halves=2 * attack.count + 1 if attack.and_a_half else 0,
            )
        )  # fmt: skip
    return tuple(strikes)


def _rating(attack: AttackRecipe, form: AttackForm, anatomy: Anatomy) -> AttackRating:
    fangs = BodyFeature.FANGS in anatomy.features if attack.fangs is None else attack.fangs
    size, first, other = attack_rating(form, anatomy.size, anatomy.body, fangs)
    return AttackRating(attack.size or size, attack.type or first, None if attack.type else other)


def scaled_damage(written: Dice, factor: float, manufactured: bool = False) -> Dice:
    """The damage times `factor`. A manufactured weapon keeps its dice and changes its bonus."""
    if factor == 1:
        return written
    if manufactured:
        bonus = written.bonus + round(written.mean * (factor - 1))
        return Dice(written.pools, max(bonus, min(written.bonus, 0)))
    bonus = round(written.bonus * factor)
    if not written.pools:
        return Dice(bonus=max(bonus, min(written.bonus, 1)))
    return dice_averaging(Dice(written.pools).mean * factor, written.pools[0].sides).plus(bonus)


def _base_damage(attack: AttackRecipe, form: AttackForm, damage: Dice) -> Step:
    if attack.damage:
        return Step(f"As listed: {damage}", damage.bonus)
    if form.damage:
        label = f"The usual damage of its {form.name}: {damage}"
        return Step(label, damage.bonus, "Weapons", house_ruling=form.house_ruling)
    return Step(f"Not given, so by its size: {damage}", damage.bonus, house_ruling=True)


def _damage_changes(written: Dice, scaled: Dice, factor: float, age: int | None) -> list[Step]:
    steps = []
    if factor != 1:
        label = f"Damage x{factor:.2f} for its Hit Dice: {scaled}"
        steps.append(Step(label, scaled.bonus - written.bonus, "Rescaling", house_ruling=True))
    if age:
        steps.append(Step(f"Age category {age}", age, "Dragon ages"))
    return steps
