"""For rescaling: a recipe's attacks, armor, gear and own dice at the new CR."""

import re
from dataclasses import replace

from foewright.core.dice import Dice
from foewright.core.shapes import Pick
from foewright.core.words import normalize
from foewright.rulesets.starfinder.build.damage import melee_column
from foewright.rulesets.starfinder.build.draft import Draft
from foewright.rulesets.starfinder.build.equipment import planned_attack, split_count
from foewright.rulesets.starfinder.catalogues.equipment import ARMOR, WEAPONS, Weapon
from foewright.rulesets.starfinder.recipe import AttackChoice, StarfinderRecipe
from foewright.rulesets.starfinder.rescale import dice
from foewright.rulesets.starfinder.rescale.models import armor_at, weapon_at
from foewright.rulesets.starfinder.tables.terms import KINETIC

#: As in `laser rifle with 2 high-capacity batteries (40 charges each)`.
_AMMUNITION = re.compile(
    r" (?:with|and) (?:(?!and |with )[\w,-]+ ){0,4}(?:batter(?:y|ies)|ammunition|petrol"
    r"|(?:round|shell|dart|arrow|bolt|rocket|missile|flare|charge|tank|magazine|cartridge)s?)\b"
    r"(?: tanks?)?(?: \([^()]*\))?",
    re.IGNORECASE,
)


def with_equipment(recipe: StarfinderRecipe, old: Draft, new: Draft) -> StarfinderRecipe:
    exchange = _Exchange(old, new)
    attacks = recipe.attacks and tuple([exchange.attack(each) for each in recipe.attacks])
    routines: list[list[AttackChoice]] = []
    for each in recipe.multiattack:
        if each.instead or not routines:
            routines.append([])
        routines[-1].append(each)
    multiattack = [
        exchange.attack(each, sum(split_count(member).count for member in routine))
        for routine in routines
        for each in routine
    ]
    for name in (recipe.armor, *recipe.gear):
        if armor := old.content[ARMOR].get(name):
            exchange.names[name] = armor_at(armor, old.level, new.level, old.content).name
    return replace(
        recipe,
        attacks=attacks,
        multiattack=tuple(multiattack),
        armor=exchange.names.get(recipe.armor, recipe.armor),
        gear=tuple(map(exchange.gear, recipe.gear)),
        abilities=tuple(map(exchange.ability, recipe.abilities)),
    )


class _Exchange:
    """Exchanges attacks, and remembers their new names for the gear and abilities that use them."""

    def __init__(self, old: Draft, new: Draft) -> None:
        self.old, self.new = old, new
        self.names: dict[str, str] = {}
        #: The replacement, by old name, of each weapon that became one of another family.
        self.other_family: dict[str, Weapon] = {}

    def attack(self, choice: AttackChoice, routine_size: int = 1) -> AttackChoice:
        old, new, name = self.old, self.new, split_count(choice).name
        weapons = old.content[WEAPONS]
        weapon = weapons.get(choice.weapon or name) or weapons.get(name.removesuffix("s"))
        if weapon and normalize(choice.weapon) != "none":
            choice = self._with_next_model(choice, weapon)
        elif name in self.names:  # a multiattack that repeats a single attack
            choice = replace(split_count(choice), name=self.names[name])
        if not (choice.dice or choice.damage):
            return choice
        attack = planned_attack(old, choice, weapon)
        energy = not any(each in KINETIC for each in attack.types)
        if attack.kind == "melee":
            column = melee_column(routine_size, energy)
        else:
            column = "energy" if energy else "kinetic"
        if not choice.damage:
            return replace(choice, dice=choice.dice and dice.scaled(choice.dice, column, old, new))
        if attack.explodes or "explode" in choice.effect:  # a grenade adds no CR
            return replace(choice, damage=dice.scaled(choice.damage, column, old, new))
        return replace(choice, damage=dice.scaled_with_bonus(choice.damage, column, old, new))

    def _with_next_model(self, choice: AttackChoice, weapon: Weapon) -> AttackChoice:
        single = split_count(choice)
        name = single.name
        model = weapon_at(weapon, self.old.level, self.new.level, self.old.content)
        if choice.weapon:
            choice = replace(choice, weapon=model.name)
            if name.lower().endswith(weapon.name.lower()):  # `anchoring thunderstrike sonic rifle`
                self.names[weapon.name] = model.name
                self.names[name] = name[: -len(weapon.name)] + model.name
                choice = replace(single, name=self.names[name], weapon=model.name)
        elif model is not weapon:
            self.names[weapon.name] = self.names[name] = model.name
            choice = replace(single, name=model.name)
        if model.family != weapon.family:
            self.other_family[name] = model
        # Keys that only repeat the old model's entry are dropped, so that the new one's apply.
        if choice.type == weapon.type:
            choice = replace(choice, type=None)
        if weapon.critical and normalize(choice.critical).startswith(normalize(weapon.critical)):
            choice = replace(choice, critical="")
        if choice.dice == weapon.dice:
            choice = replace(choice, dice=None)
        return _with_effect_of(model, weapon, choice)

    def gear(self, item: str) -> str:
        """An item of gear with the new names. Another family of weapon takes other ammunition."""
        for name, model in self.other_family.items():
            if normalize(name) in normalize(item):
                item = _AMMUNITION.sub(" with ammunition" if model.kind == "ranged" else "", item)
        names = {name.lower(): now for name, now in self.names.items()}
        for name, now in list(names.items()):  # `frag grenades II (2)`
            names.setdefault(
                name.replace("grenade", "grenades"), now.replace("grenade", "grenades")
            )
        if not names:
            return item
        any_name = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        return re.sub(rf"(?i)\b(?:{any_name})\b", lambda m: names.get(m[0].lower(), m[0]), item)

    def ability(self, pick: Pick) -> Pick:
        given = dict(pick.given)
        if given.get("attack") in self.names:
            given["attack"] = self.names[given["attack"]]
        if isinstance(own := given.get("dice"), Dice):
            if pick.name in ("breath weapon", "supernova") and len(own.pools) == 1:
                given["dice"] = dice.scaled_breath(own, self.old, self.new)
            elif any(normalize(e.name) == normalize(pick.name) for e in self.old.recipe.actions):
                given["dice"] = dice.scaled_as_an_action(own, self.old, self.new)
            else:
                given["dice"] = dice.scaled_with_bonus(own, "standard", self.old, self.new)
        return Pick(pick.name, given)


def _with_effect_of(model: Weapon, weapon: Weapon, choice: AttackChoice) -> AttackChoice:
    """Where the attack's `effect` repeats the old model's radius or critical, it gets the new."""
    effect = choice.effect
    if weapon.category == "grenade" and model.family != weapon.family:
        return replace(choice, effect="", plus="") if effect else choice
    if weapon.radius and model.radius:
        effect = re.sub(rf"\b{weapon.radius}(?= ?ft)", str(model.radius), effect, count=1)
    if weapon.critical and model.critical != weapon.critical:
        critical = f"; critical {model.critical}" if model.critical else ""
        effect = re.sub(
            rf"[;,]? critical {re.escape(weapon.critical)}.*", lambda _: critical, effect
        )
    return replace(choice, effect=effect)
