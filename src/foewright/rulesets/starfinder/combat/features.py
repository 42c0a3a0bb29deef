"""The class features of a creature or a typical character. They may change any other action."""

from collections.abc import Collection

from foewright.core.combat.actions import EACH_FIGHT, Action, Effect, Priority, Target
from foewright.core.combat.combatant import CONSUMABLE
from foewright.core.combat.members import given
from foewright.core.content import Content
from foewright.core.reading.brackets import name_and_detail
from foewright.core.shapes import Pick
from foewright.core.words import normalize
from foewright.rulesets.starfinder.build import build
from foewright.rulesets.starfinder.catalogues.classes import (
    CLASS_OPTIONS,
    CLASSES,
    SPECIALTIES,
    ClassOption,
)
from foewright.rulesets.starfinder.catalogues.equipment import TOP_LEVEL, Weapon
from foewright.rulesets.starfinder.combat.abilities import is_accounted_for, own_names
from foewright.rulesets.starfinder.combat.attacks import full_attack, ranged_target
from foewright.rulesets.starfinder.combat.blanks import attack_bonus, level_of
from foewright.rulesets.starfinder.combat.carried import as_listed
from foewright.rulesets.starfinder.combat.changes import UNWIELDY, Wielder
from foewright.rulesets.starfinder.combat.classes import GRENADIERS
from foewright.rulesets.starfinder.combat.numbers import StarfinderNumbers
from foewright.rulesets.starfinder.combat.powers import Holder, add_powers
from foewright.rulesets.starfinder.combat.repertoire import Repertoire
from foewright.rulesets.starfinder.combat.typical import (
    TypicalCharacter,
    best_weapon,
    typical_character,
)
from foewright.rulesets.starfinder.creature import Feature, StarfinderCreature
from foewright.rulesets.starfinder.recipe import StarfinderRecipe
from foewright.rulesets.starfinder.tables import arrays, tags
from foewright.rulesets.starfinder.tables.terms import ENERGY, MENTAL

_SIDEARM, _GRENADE = "sidearm", "grenade"
#: The size and the land speed of each chassis.
_CHASSIS = {"combat": ("medium", 30), "hover": ("tiny", 30), "stealth": ("small", 40)}


def add_class_features(creature: StarfinderCreature, repertoire: Repertoire) -> None:
    """An entry's own fight data, or a GM's action of the same name, takes its power's place."""
    content = creature.content
    own = own_names(creature)
    features = [
        each
        for each in creature.phrases.features
        if (isinstance(each.entry, ClassOption) or each.entry.kind in ("class feature", "trait"))
        and not (each.entry.has_fight_data or normalize(each.name) in own)
        and each.entry.in_fights != "no effect"
    ]
    specialties = (content[SPECIALTIES][name] for name in creature.specialties)
    repertoire.unmodelled += [f"{s.name}'s {s.unlisted}" for s in specialties if s.unlisted]
    if not features:
        return
    weapons = {
        each.name: _words(each.name, each.kind, each.types, each.weapon)
        for each in (*creature.strikes, *creature.multiattack)
    }
    class_ = content[CLASSES].get(creature.class_)
    scores = class_.top_modifiers[:1] if class_ and class_.top_modifiers else MENTAL
    holder = Holder(
        Wielder(weapons, level_of(creature), creature["master_skill"]),
        dc=creature["ability_dc"],
        key=max(creature[score] for score in scores),
        strength=creature["str"],
        dexterity=creature["dex"],
        ranged_bonus=attack_bonus(creature, "ranged"),
        has_stamina=False,
    )
    add_powers(features, holder, repertoire, content)
    if drone := next((each for each in features if each.name == "drone"), None):
        _add_drone(level_of(creature), normalize(drone.arguments.get("detail") or ""), repertoire)


def _words(name: str, kind: str, types: Collection[str], weapon: Weapon | None) -> set[str]:
    """All that a power's `with` can call a weapon."""
    words = {name, kind, *types}
    if weapon:
        words |= {weapon.name, weapon.family, weapon.category}
        qualities = {
            "operative": weapon.operative,
            UNWIELDY: weapon.unwieldy,
            "energy": any(each in ENERGY for each in types),
            "projectile": kind == "ranged" and "piercing" in types,
        }
        words |= {quality for quality, applies in qualities.items() if applies}
    return words


def _add_drone(mechanics_cr: int, chassis: str, repertoire: Repertoire) -> None:
    """A drone 2 CRs lower, with a construct's -2 to saves.

    House ruling: a combat drone has the combatant array, and any other the expert array.
    """
    level = mechanics_cr - 2
    cr = str(level) if level > 0 else "1/3" if level < 0 else "1/2"
    row = arrays.row("combatant" if chassis == "combat" else "expert", cr)
    size, speed = _CHASSIS.get(chassis, ("small", 30))
    flying = [tags.FLYING] if chassis == "hover" else []
    drone = {
        "name": "drone",
        "cr": cr,
        **{name: getattr(row, name) for name in ("hp", "eac", "kac")},
        **{name: getattr(row, name) - 2 for name in ("fort", "ref", "will")},
        "attack": row.high,
        "damage": str(given(row.dice("kinetic")).plus(max(0, level))),
        "unwieldy": True,
        "range": 60,
        "speed": speed,
        "flies": bool(flying),
        "traits": ["construct", "technological", size, tags.UNLIVING, *flying],
    }
    full_attacks = [each.name for each in repertoire.actions if tags.FULL_ATTACK in each.tags]
    repertoire.priorities += [Priority(use=name, when="never") for name in full_attacks]
    repertoire.actions.append(
        Action(
            name="drone",
            timing="automatic",
            trigger="turn start",
            target=Target(who="self"),
            effects=(Effect(summon=drone),),
            uses=1,
            tags=(EACH_FIGHT,),
        )
    )


def add_typical_features(
    numbers: StarfinderNumbers, repertoire: Repertoire, content: Content
) -> None:
    """For a member that is given by its class. Its own `actions` replace those of their names."""
    if not (numbers.class_ and numbers.level):
        repertoire.unmodelled.append("class features, for want of a level")
        return
    typical = typical_character(numbers.class_, numbers.class_level or numbers.level, content)
    weapon, level, dex = typical.weapon, typical.level, typical.modifiers["dex"]
    words = _words(weapon.name, weapon.kind, numbers.type, weapon)
    if numbers.type != weapon.type:  # the weapon is the GM's own
        words -= {weapon.family}
    weapons = {"attack": words | ({UNWIELDY} if numbers.unwieldy else set())}
    for carried in numbers.weapons:
        listed = as_listed(carried, content)
        weapons[carried.name] = _words(
            name_and_detail(carried.name.lower())[0], listed.kind, listed.type, listed
        )
    if weapon.kind == "melee" and not numbers.weapons:
        _add_sidearm(typical, repertoire, content)
    own = {normalize(each.name) for each in numbers.actions}
    if typical.class_ in GRENADIERS and _GRENADE not in own and not numbers.weapons:
        repertoire.actions.append(_grenade(typical, content))
    features = _features_of(typical, numbers.features, content)
    had = {normalize(each.name) for each in features} | own
    repertoire.unmodelled += [
        name
        for name in numbers.features or ()
        if normalize(name) not in had and not _is_specialty(name, typical, content)
    ]
    features = [each for each in features if normalize(each.name) not in own]
    # A rank a level, +3 for a class skill, its edge or Skill Focus, and +1 for its specialization.
    trick_skill = level + 3 + dex + max(3, (level + 5) // 4) + 1
    holder = Holder(
        Wielder(weapons, level, trick_skill),
        dc=10 + level // 2 + typical.key,
        key=typical.key,
        strength=typical.modifiers["str"],
        dexterity=dex,
        ranged_bonus=given(numbers.attack),
        has_stamina=True,
    )
    repertoire.unmodelled += [each.name for each in features if not is_accounted_for(each)]
    add_powers(features, holder, repertoire, content)
    for feature in features:
        repertoire.rules |= dict.fromkeys(feature.entry.fight_rules, 1)


def _is_specialty(name: str, typical: TypicalCharacter, content: Content) -> bool:
    specialty = content[SPECIALTIES].get(name)
    return specialty is not None and specialty.class_ == typical.class_


def _features_of(
    typical: TypicalCharacter, chosen: tuple[str, ...] | None, content: Content
) -> list[Feature]:
    """Those of an NPC of its class and level, which come at the same levels, without its DCs."""
    profile = typical.profile
    specialties = [profile.specialty] if profile.specialty else []
    picks = [name for name, level in profile.picks.items() if level <= typical.level]
    if chosen is not None:
        specialties = [n for n in chosen if _is_specialty(n, typical, content)][:1] or specialties
        powers = {
            normalize(power)
            for name in specialties
            for power in content[SPECIALTIES][name].powers.values()
        }
        options = (each for name in chosen if (each := content[CLASS_OPTIONS].get(name)))
        picks = list(dict.fromkeys(o.name for o in options if normalize(o.name) not in powers))
    recipe = StarfinderRecipe(
        name=typical.class_,
        cr=str(min(typical.level, TOP_LEVEL)),
        race="none",
        class_=typical.class_,
        specialty=tuple(specialties),
        picks=tuple(map(Pick, picks)),
        spells=(),
    )
    return [each._replace(dc=None) for each in build(recipe, content).features]


def _add_sidearm(typical: TypicalCharacter, repertoire: Repertoire, content: Content) -> None:
    """A melee fighter has a pistol too, for foes that it cannot reach."""
    pistol = best_weapon("small arm", typical.level, content)
    shot = Effect(
        name=_SIDEARM,
        attack="ranged",
        bonus=typical.attack(pistol),
        damage=typical.damage(pistol),
        tags=(*pistol.type, tags.WEAPON),
    )
    target = ranged_target(pistol.range)
    single = Action(name=_SIDEARM, target=target, effects=(shot,), provokes=True)
    repertoire.actions += [single, full_attack(single)]


def _grenade(typical: TypicalCharacter, content: Content) -> Action:
    """Two of the grenades that deal most at its level, thrown within two range increments."""
    grenade = best_weapon("grenade", typical.level, content)
    dc = 10 + grenade.level // 2 + typical.modifiers["dex"]
    blast = Effect(save="reflex", dc=dc, on_save="half", damage=grenade.dice, tags=grenade.type)
    target = Target(area="burst", radius=given(grenade.radius), range=40)
    return Action(
        name=_GRENADE, target=target, effects=(blast,), uses=2, tags=(CONSUMABLE,), provokes=True
    )
