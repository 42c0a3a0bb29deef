"""What a creature is in a fight: its traits and protections, and what is not played."""

import re
from collections.abc import Iterator

from foewright.core.combat.actions import Action, Priority
from foewright.core.combat.conditions import Condition
from foewright.core.combat.protections import Protection
from foewright.rulesets.adnd2e.catalogues import Weapon
from foewright.rulesets.adnd2e.creature import Adnd2eCreature, Anatomy
from foewright.rulesets.adnd2e.notation.hit_dice import HitDice
from foewright.rulesets.adnd2e.notation.text import NOTHING
from foewright.rulesets.adnd2e.recipe import Adnd2eRecipe
from foewright.rulesets.adnd2e.tables.scores import mental_save_bonus
from foewright.rulesets.adnd2e.tables.terms import BodyFeature, Chart, Nature, Size

_PERCENT = re.compile(r"([0-9]{1,3}) ?%?")
_MENTAL = ("charm", "fear", "hold", "sleep")
#: House ruling: what does nothing to the undead and to golems.
_LIFELESS = (*_MENTAL, "poison", "paralysis", "drain", "death")
_TROLLS_DELAY = 3
_SPEED_BY_SIZE = (0, 3, 3, 6, 9, 12)
_CLEVER = 13
_PALADINS_AURA = Condition(name="aura against evil", ac=1, house_ruling=True)


def level_of(hit_dice: HitDice) -> float:
    """For spells that go by Hit Dice. As for THAC0, +3 counts as a die: Sleep spares 4+3."""
    return hit_dice.count + (hit_dice.bonus >= 3) if hit_dice.count else hit_dice.rank


def traits(
    anatomy: Anatomy, level: float, ac: int, intelligence: int, casts: bool
) -> tuple[str, ...]:
    is_large = anatomy.size.step >= Size.LARGE.step
    is_humanoid = anatomy.body.equipped and anatomy.body.front is Chart.HUMANOID
    found = {
        "humanoid": is_humanoid or BodyFeature.WALKS_ON_ARMS in anatomy.features,
        "person": is_humanoid and not is_large and anatomy.nature is Nature.LIVING,
        "undead": anatomy.nature in (Nature.UNDEAD, Nature.INCORPOREAL),
        "golem": anatomy.nature is Nature.GOLEM,
        "large": is_large,
        "caster": casts,
        "clever": intelligence >= _CLEVER,
        "well armored": ac <= 5,
        "over 4 HD": level > 4,
        "over 5 HD": level > 5,
    }
    return tuple(name for name, has in found.items() if has)


def magic_resistance(recipe: Adnd2eRecipe) -> int | None:
    """The percent, or `None` if the recipe has words in place of one."""
    text = recipe.magic_resistance.strip().lower()
    if text in NOTHING or text in ("standard", "std"):
        return 0
    percent = _PERCENT.match(text)
    return min(100, int(percent[1])) if percent else None


def weapon_speed(size: Size, weapon: Weapon | None = None) -> int:
    """An attack with no listed weapon is the slower the larger its maker is."""
    return weapon.speed if weapon else _SPEED_BY_SIZE[size.step]


def regeneration_delay(monster: Adnd2eCreature) -> int:
    """The rounds from its first wound. A troll waits 3, and others none, unless they say."""
    given = [p.given.rounds for p in monster.powers if p.regeneration and p.given.rounds]
    if given:
        return round(given[0].mean)
    return _TROLLS_DELAY if monster.anatomy.body.name == "troll/ape" else 0


def protections(monster: Adnd2eCreature) -> Iterator[Protection]:
    anatomy, recipe = monster.anatomy, monster.recipe
    yield from (each for power in monster.powers for each in power.protections)
    if BodyFeature.IMMUNE_TO_SLASHING in (*recipe.features, *anatomy.body.features):
        yield Protection(against=("slashing",), unless=("piercing", "bludgeoning"))
    if anatomy.nature is not Nature.LIVING:
        yield Protection(against=_LIFELESS)
    if recipe.class_ == "druid":
        yield Protection(against=("fire", "lightning"), save=2)
    if bonus := mental_save_bonus(recipe.wisdom or 10):
        yield Protection(against=_MENTAL, save=bonus)


def conditions(monster: Adnd2eCreature) -> Iterator[Condition]:
    yield from (Condition(name=name) for power in monster.powers for name in power.kind.conditions)
    if monster.recipe.class_ == "paladin":
        yield _PALADINS_AURA


def priorities(monster: Adnd2eCreature, actions: tuple[Action, ...]) -> tuple[Priority, ...]:
    """One with a bow and no spells draws its first melee weapon when an enemy closes."""
    shoots = any(each.weapon and each.weapon.rate for each in monster.strikes)
    melee = [each.name for each in actions if each.is_melee and not each.is_limited]
    if monster.spells or not shoots:
        return ()
    return tuple(Priority(use=name, when="enemy in reach") for name in melee[:1])


def unmodelled(monster: Adnd2eCreature) -> Iterator[str]:
    recipe = monster.recipe
    yield from (
        each for each in monster.unplayed if not (monster.spells and "spell" in each.lower())
    )
    yield from (each.kind.name for each in monster.powers if each.on_hit and not each.strikes)
    yield from (each.spell.name for each in monster.spells if not each.actions)
    yield from (f"the AC of its {part.name}" for part in monster.armor_parts[1:])
    if magic_resistance(recipe) is None:
        yield "magic resistance"
    if recipe.class_ == "druid" and monster.hit_dice.count >= 7:
        yield "animal shapes"
    if any(
        each.weapon and each.weapon.rate and each.name == recipe.specialty
        for each in monster.strikes
    ):
        yield "a specialist's +2 at close range"
