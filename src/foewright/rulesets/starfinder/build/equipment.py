"""Which attacks a creature has, what each is made with, and the gear that comes with them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from foewright.core.errors import InputError, Path
from foewright.core.words import listed, normalize, quoted, unknown
from foewright.rulesets.starfinder.build.draft import Draft, did_you_mean
from foewright.rulesets.starfinder.catalogues.classes import ClassKit
from foewright.rulesets.starfinder.catalogues.equipment import (
    ARMOR,
    NATURAL_ATTACKS,
    TOP_LEVEL,
    WEAPONS,
    Armor,
    Item,
    NaturalAttack,
    Weapon,
    armor_like,
    closest,
    suitable_levels,
    weapons_called,
    weapons_like,
)
from foewright.rulesets.starfinder.recipe import AttackChoice
from foewright.rulesets.starfinder.tables.terms import ENERGY, AttackKind

FIGHTER_KIT = ClassKit(weapons={"advanced melee": 0, "longarm": 0})
CIVILIAN_KIT = ClassKit(weapons={"small arm": 0, "basic melee": 0})
_COUNTED = re.compile(r"([1-9][0-9]?) (.+)")


class PlannedAttack(NamedTuple):
    """An attack whose weapon, kind and damage types are known, but not yet its numbers.

    An `automatic` attack needs no roll. If the weapon was chosen to suit the CR, `models` are the
    weapons that it was chosen from, and `offset` is its wanted item level less the CR.
    """

    choice: AttackChoice
    name: str
    kind: AttackKind
    types: tuple[str, ...]
    weapon: Weapon | None = None
    automatic: bool = False
    models: Sequence[Weapon] = ()
    offset: int = 0

    @property
    def natural(self) -> bool:
        return self.weapon is None and self.name != "solar weapon"

    @property
    def explodes(self) -> bool:
        return self.weapon is not None and self.weapon.category == "grenade"


def kit_of(draft: Draft, focus: AttackKind | None) -> ClassKit | None:
    grafts = draft.grafts
    if grafts.class_ and (kits := grafts.class_.kits):
        return kits[focus] if focus and focus in kits else next(iter(kits.values()))
    if not grafts.type.uses_gear:
        return None
    return FIGHTER_KIT if grafts.array == "combatant" else CIVILIAN_KIT


def single_attacks(draft: Draft) -> list[PlannedAttack]:
    """The creature's single attacks, the main one first."""
    recipe = draft.recipe
    if recipe.attacks is None:
        attacks = list(_default_attacks(draft))
        if recipe.focus:
            attacks.sort(key=lambda each: each.kind != recipe.focus)
    else:
        attacks = [_resolve(draft, each, ("attacks", n)) for n, each in enumerate(recipe.attacks)]
        if not recipe.multiattack and any(_COUNTED.match(each.name) for each in recipe.attacks):
            draft.note("attacks", "Each attack is made singly. List a routine under 'multiattack'.")
    for position, each in enumerate(attacks):
        own_damage = each.weapon or each.choice.dice or each.choice.damage
        if each.choice.deadly and (each.kind == "melee" or own_damage):
            cause = "only a ranged attack with the array's damage can be deadly; see 'brute'"
            raise InputError.at(("attacks", position, "deadly"), cause)
    for name in ("swarm attack", "troop attack"):
        if draft.has(name) and not any(each.automatic for each in attacks):
            attacks.insert(0, planned_attack(draft, AttackChoice(name=name), None))
    for template in draft.grafts.templates:
        if template.built_in_weapon and not any(a.weapon and a.kind == "ranged" for a in attacks):
            category = "longarm" if draft.grafts.array == "combatant" else "small arm"
            attacks.append(_weapon_for_cr(draft, category, 0))
    return attacks


def _default_attacks(draft: Draft) -> Iterator[PlannedAttack]:
    grafts = draft.grafts
    if draft.has("swarm attack") or draft.has("troop attack"):
        return
    if kit := kit_of(draft, draft.recipe.focus):
        manifested = grafts.own_melee
        for category, offset in kit.weapons.items():
            if manifested and category.endswith("melee"):
                yield planned_attack(draft, AttackChoice(name=manifested), None)
            else:
                yield _weapon_for_cr(draft, category, offset)
        return
    names = next((graft.attacks for graft in reversed(grafts.all) if graft.attacks), ("slam",))
    yield from (_resolve(draft, AttackChoice(name=name), ("attacks",)) for name in names)


def _weapon_for_cr(draft: Draft, category: str, offset: int) -> PlannedAttack:
    models = weapons_like(category, draft.content)
    weapon = closest(models, draft.level, offset)
    attack = planned_attack(draft, AttackChoice(name=weapon.name if weapon else category), weapon)
    return attack._replace(models=models, offset=offset)


def brute_model(draft: Draft, attack: PlannedAttack) -> Weapon | None:
    """The stronger weapon that the creature would carry two CRs higher, if there is one."""
    weapon = attack.weapon
    if weapon is None or weapon.dice is None:
        return None
    if attack.models:
        model = closest(attack.models, draft.level + 2, attack.offset)
    else:
        family = [each for each in draft.content[WEAPONS] if each.family == weapon.family != ""]
        model = closest([e for e in family if e.level <= weapon.level + 3], weapon.level + 2)
    return model if model and model.dice and model.dice.mean > weapon.dice.mean else None


def _resolve(draft: Draft, choice: AttackChoice, path: Path) -> PlannedAttack:
    """Look up an attack's `weapon` or name as a natural attack, weapon, family or category."""
    choice = split_count(choice)
    wanted = choice.weapon or choice.name
    if normalize(wanted) == "none" or (
        not choice.weapon and wanted in draft.content[NATURAL_ATTACKS]
    ):
        return planned_attack(draft, choice, None)
    weapons = draft.content[WEAPONS]
    models: list[Weapon] = []
    if weapon := weapons.get(wanted):
        # No sniper weapon suits CR 6, so there the GM has none to change to.
        levels = suitable_levels(draft.level)
        if any(each.category == weapon.category and each.level in levels for each in weapons):
            _check_level(draft, weapon, weapons, "attacks")
    elif choice.weapon or not (choice.dice or choice.damage or choice.effect):
        models = weapons_like(wanted, draft.content)
        weapon = closest(models, draft.level)
    if weapon is None and choice.weapon:
        cause = unknown("weapon", wanted, (each.name for each in weapons))
        raise InputError.at((*path, "weapon"), cause)
    natural = draft.content[NATURAL_ATTACKS].get(wanted.rpartition(" ")[2])
    if weapon is None and natural and not choice.effect:
        return planned_attack(draft, _like_natural_attack(draft, choice, natural), None)
    if weapon is None and _is_name_only(choice):
        models = weapons_called(wanted, draft.content)
        weapon = closest(models, draft.level)
        if weapon is None:
            names = sorted({name for each in weapons for name in (each.name, each.family)})
            draft.note(
                "attacks",
                f"{quoted(wanted)} is no known weapon or natural attack, so it is a bludgeoning "
                f"melee attack. Give it a 'kind' and a 'type'.{did_you_mean(wanted, names, 0.8)}",
            )
    if weapon and not choice.weapon and (choice.name in weapon.aliases or wanted not in weapons):
        choice = replace(choice, name=weapon.name)
    return planned_attack(draft, choice, weapon)._replace(models=models)


def split_count(choice: AttackChoice) -> AttackChoice:
    """Move a leading number into `count`: `2 claws` becomes `claws` with a count of 2."""
    counted = _COUNTED.fullmatch(choice.name)
    return replace(choice, name=counted[2], count=int(counted[1])) if counted else choice


def _is_name_only(choice: AttackChoice) -> bool:
    return choice == AttackChoice(name=choice.name, count=choice.count, plus=choice.plus)


def _like_natural_attack(
    draft: Draft, choice: AttackChoice, natural: NaturalAttack
) -> AttackChoice:
    """Take the kind and type from the last word: `rending bite` pierces, `acid ray` is ranged."""
    energy = tuple([word for word in normalize(choice.name).split() if word in ENERGY])
    types = energy if natural.kind == "ranged" else ()
    if choice.type is None and not types:
        types = natural.type
        deals = f"{quoted(choice.name)} is taken to deal {listed(types)} damage."
        draft.note("attacks", f"{deals} Give it a 'type' to say otherwise.")
    return replace(
        choice, kind=choice.kind or natural.kind, type=types if choice.type is None else choice.type
    )


def planned_attack(draft: Draft, choice: AttackChoice, weapon: Weapon | None) -> PlannedAttack:
    natural = None if weapon else draft.content[NATURAL_ATTACKS].get(choice.name)
    known = weapon or natural
    usual: tuple[str, ...] = ()
    if known:
        usual = known.type
    elif not choice.effect:
        usual = ("bludgeoning",)
    return PlannedAttack(
        choice,
        choice.name,
        choice.kind or (known.kind if known else "melee"),
        usual if choice.type is None else choice.type,
        weapon,
        choice.bonus == "none" or bool(natural and natural.automatic and not choice.bonus),
    )


def full_attack(draft: Draft, attacks: list[PlannedAttack]) -> list[PlannedAttack]:
    """The attacks of its multiattack, each with its count."""
    if draft.recipe.multiattack:
        return [
            _multiattack_member(draft, each, attacks, n)
            for n, each in enumerate(draft.recipe.multiattack)
        ]
    held = draft.has("multiattack")
    rolled = [each for each in attacks if not each.automatic]
    melee = [each for each in rolled if each.kind == "melee"]
    used = [each for each in melee if each.natural] or melee[:1] or rolled[:1]
    if held and not used:
        draft.warn("abilities", "It has no attack to make a multiattack with. Add one.")
    if not (held and used):
        return []
    used = used[: held.arguments["attacks"]]
    naturals = draft.content[NATURAL_ATTACKS]
    paired = [each for each in used if not ((n := naturals.get(each.name)) and n.single)]
    repeated, extra = (paired or used)[-1], held.arguments["attacks"] - len(used)
    return [with_count(each, 1 + extra if each is repeated else 1) for each in used]


def with_count(attack: PlannedAttack, count: int) -> PlannedAttack:
    return attack._replace(choice=replace(attack.choice, count=count))


def _multiattack_member(
    draft: Draft, choice: AttackChoice, attacks: list[PlannedAttack], position: int
) -> PlannedAttack:
    """One attack of a multiattack. A bare name repeats the single attack of that name."""
    choice = split_count(choice)
    for each in attacks:
        if normalize(plural(choice.name)) == normalize(plural(each.name)):
            if choice == AttackChoice(name=choice.name, count=choice.count, instead=choice.instead):
                same = replace(each.choice, count=choice.count, instead=choice.instead)
                return each._replace(choice=same)
            choice = replace(choice, name=each.name, kind=choice.kind or each.kind)
            if choice.type is None:
                choice = replace(choice, type=each.types)
    return _resolve(draft, choice, ("multiattack", position))


def plural(name: str) -> str:
    if name.endswith(("ss", "sh", "ch", "x")):
        return name + "es"
    if name == "hoof":
        return "hooves"
    return name if name.endswith("s") else name + "s"


def _check_level(draft: Draft, item: Item, others: Iterable[Item], field: str) -> None:
    levels = suitable_levels(draft.level)
    if not item.level or item.level in levels:  # a fist or a club has no level
        return
    family = [each for each in others if each.family == item.family and each.level in levels]
    better = f"the {model.name}" if (model := closest(family, draft.level)) else "another"
    draft.warn(
        field,
        f"The {item.name} is level {item.level}, and CR {draft.recipe.cr} calls for level "
        f"{max(levels[0], 1)} to {min(levels[-1], TOP_LEVEL)}. Give it {better}, or make up for "
        "it with 'adjust'.",
    )


def armor_of(draft: Draft, attacks: list[PlannedAttack], focus: AttackKind) -> Armor | None:
    wanted = draft.recipe.armor
    if not wanted:
        kit = kit_of(draft, focus)
        equipped = draft.grafts.class_ or any(each.weapon for each in attacks)
        wanted = kit.armor if kit and equipped else "none"
    if normalize(wanted) == "none":
        return None
    if armor := draft.content[ARMOR].get(wanted):
        _check_level(draft, armor, draft.content[ARMOR], "armor")
    elif not (armor := closest(armor_like(wanted, draft.content), draft.level)):
        names = ("light", "heavy", "none", *(each.name for each in draft.content[ARMOR]))
        raise InputError.at("armor", unknown("armor", wanted, names) + " (your own goes in 'gear')")
    return armor


def gear(draft: Draft, attacks: list[PlannedAttack], armor: Armor | None) -> tuple[str, ...]:
    """The Gear line: armor and weapons that the recipe's `gear` does not name, then that list."""
    items = [armor.name] if armor else []
    for each in attacks:
        if each.weapon and each.weapon.level:
            items.append(f"{each.name} (2)" if each.explodes else each.name)
    for specialty in draft.grafts.specialties:
        wanted = specialty.carries and normalize(specialty.carries) not in draft.without
        carried = weapons_like(specialty.carries, draft.content) if wanted else ()
        if (item := closest(carried, draft.level)) and item.level <= draft.level + 1:
            items.append(item.name)
    typed = normalize(" ".join(draft.recipe.gear)).replace("grenades", "grenade")
    issued = [item for item in items if normalize(item.removesuffix(" (2)")) not in typed]
    return (*dict.fromkeys(issued), *draft.recipe.gear)
