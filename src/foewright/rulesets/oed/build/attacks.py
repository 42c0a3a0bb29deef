"""Attack and damage bonuses, weapon by weapon."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from foewright.core.content import Content
from foewright.core.creature import Attack
from foewright.core.dice import Dice
from foewright.core.explained import Ledger, Step
from foewright.core.words import normalize, slug
from foewright.rulesets.oed.build.ledger import NpcLedger
from foewright.rulesets.oed.catalogues import WEAPONS, Feat, Weapon
from foewright.rulesets.oed.creature import Strike
from foewright.rulesets.oed.creature.equipment import Inventory, with_plus
from foewright.rulesets.oed.recipe import OedRecipe
from foewright.rulesets.oed.tables import RACES, CharacterRace

_RULE = "Attacks"
_key = lru_cache(maxsize=256)(slug)


def attack_weapons(recipe: OedRecipe, kit: Inventory, content: Content) -> list[tuple[Weapon, int]]:
    """Each weapon with its magic bonus: the recipe's own `attacks`, then the weapons carried.

    An attack named after a listed weapon is that weapon with other damage dice.
    """
    own = []
    for attack in recipe.attacks:
        damage = attack.damage or Dice()
        listed = content[WEAPONS].get(attack.name)
        plus = next((plus for weapon, plus in kit.weapons if weapon is listed), 0)
        if listed:
            own.append((replace(listed, damage=damage), plus))
        else:
            own.append((Weapon(name=attack.name, damage=damage), plus))
    return [*own, *kit.weapons]


def strikes_of(
    ledger: NpcLedger,
    weapons: Sequence[tuple[Weapon, int]],
    race: CharacterRace,
    attack: int,
    strength: int,
    dexterity: int,
    specialties: Sequence[tuple[Feat, str]],
    content: Content,
) -> tuple[Strike, ...]:
    """An attack for each different weapon carried. `strength` and `dexterity` are modifiers."""
    strikes: dict[str, Strike] = {}
    for weapon, plus in weapons:
        if (key := _key(weapon.name)) in strikes:
            continue
        feats: tuple[Step, ...] = ()
        for feat, chosen in specialties:
            if chosen and _is_kind(weapon, chosen, content):
                feats += (Step(feat.name, feat.weapon_bonus, "Feats"),)
        archer_race, ability = (
            (race.name, dexterity) if weapon.type == "missile" else ("", strength)
        )
        strikes[key] = ledger.shared(_strike, weapon, archer_race, attack, ability, plus, feats)
    return tuple(strikes.values())


def _strike(
    ledger: Ledger,
    weapon: Weapon,
    archer_race: str,
    attack: int,
    ability: int,
    plus: int,
    feats: tuple[Step, ...],
) -> Strike:
    """Enter a weapon's attack and damage bonuses.

    `archer_race` is the NPC's race for a missile weapon, and empty for a melee weapon.
    """
    both = [Step("Magic weapon", plus, "Magic items"), *feats] if plus else [*feats]
    if archer_race:
        to_hit, to_damage = [Step("Dexterity", ability, _RULE), *both], both
        if racial := RACES[archer_race].ranged_attack:
            to_hit.append(Step(archer_race.title(), racial, "Races"))
    else:
        to_hit = to_damage = [Step("Strength", ability, _RULE), *both]
    key, label = _key(weapon.name), weapon.name.capitalize()
    base = Step("Attack bonus", attack, _RULE)
    bonus = ledger.whole(f"{key}_attack", f"{label} attack", base, *to_hit, bonus=True)
    damage = ledger.whole(f"{key}_damage", f"{label} damage bonus", *to_damage, bonus=True)
    return Strike(
        with_plus(weapon.name, plus), key, bonus, weapon.damage.plus(damage), weapon, plus
    )


def _is_kind(weapon: Weapon, chosen: str, content: Content) -> bool:
    named = content[WEAPONS].get(chosen)
    return named.name == weapon.name if named else normalize(chosen) == weapon.type


@lru_cache(maxsize=1024)
def as_attack(strike: Strike) -> Attack:
    details = {"type": strike.weapon.type, "range": strike.weapon.range, "plus": strike.plus}
    return Attack(strike.weapon.name, strike.bonus, str(strike.damage), details)
