"""A Starfinder creature as a profile."""

from collections.abc import Iterator
from dataclasses import replace

from foewright.core.combat.protections import Protection
from foewright.core.content import Content
from foewright.core.conversion.describing import Describer, damage_type_in, ratio_of
from foewright.core.conversion.dialect import plain_tags, protection_traits
from foewright.core.conversion.meanings import DEFENSES, KINDS, PHYSICAL, SIZES
from foewright.core.conversion.profile import Profile, ProfileAttack
from foewright.core.conversion.usual import meaning_in
from foewright.core.sheet import plain
from foewright.core.words import normalize
from foewright.rulesets.starfinder.convert.terms import (
    ARRAYS,
    DIALECT,
    TYPES,
    usual_hit,
)
from foewright.rulesets.starfinder.creature import Defenses, Feature, StarfinderCreature
from foewright.rulesets.starfinder.tables import arrays
from foewright.rulesets.starfinder.tables.terms import ALIGNMENTS

#: The lines of a stat block whose abilities are in the profile's senses and protections.
_SAID_ELSEWHERE = ("senses", "dr", "immunities", "resistances")
_USUAL_RANGE = 60
_CLASSES = dict.fromkeys(("operative", "mechanic"), "thief")
_CLASSES |= {"envoy": "bard", "mystic": "cleric", "technomancer": "wizard"}


def to_profile(creature: StarfinderCreature, content: Content) -> Profile:
    found = Describer(creature, DIALECT, content)
    found.attacks += _attacks(creature)
    for feature in creature.features:
        _describe(found, creature, feature)
    for strike in creature.strikes:
        for rider in filter(None, strike.plus.split(" and ")):
            means = meaning_in(rider)
            if not any(rider in normalize(t.name) or t.means == means for t in found.traits):
                found.add_trait(rider, means, attack=strike.name)
    found.traits += protection_traits(_protections(creature.defenses))
    found.add_spells(each.name for each in creature.spells)
    described = {normalize(each.name) for each in creature.features}
    found.add_own(a for a in creature.recipe.actions if normalize(a.name) not in described)
    row = arrays.row(creature.array, creature.rating)
    hits = [
        each.damage.mean / usual_hit(row, "standard" if each.kind == "melee" else "kinetic")
        for each in creature.strikes
        if each.damage
    ]
    bonus = max((each.bonus for each in creature.strikes if each.bonus), default=row.high)
    intelligence = creature.stats["int"].value
    size = {"fine": "tiny", "diminutive": "tiny"}.get(creature.size.lower(), creature.size.lower())
    return found.profile(
        power=creature.rank * creature.ruleset.power_a_rating,
        size=size if size in SIZES else "gargantuan",
        kind=_kind(creature),
        role=next(role for role, array in ARRAYS.items() if array == creature.array),
        class_=_CLASSES.get(creature.class_, "fighter") if creature.class_ else None,
        race=creature.race.lower(),
        gear=tuple(_gear(creature)),
        toughness=max(1, creature["hp"]) / arrays.row("combatant", creature.rating).hp,
        defense=ratio_of(creature["kac"] - row.kac),
        accuracy=ratio_of(bonus - row.high),
        damage=max([0.1, *hits]) if hits else 1,
        speeds={mode.replace("speed", "walk"): feet for mode, feet in creature.speeds.items()},
        senses=tuple(plain(each) for each in creature.lines.get("senses", ())),
        intelligence=0 if intelligence is None else max(1, 10 + 2 * int(intelligence)),
        alignment=ALIGNMENTS.get(creature.alignment, ""),
        languages=creature.languages,
    )


def _gear(creature: StarfinderCreature) -> Iterator[str]:
    """Other games know a suit only by its weight."""
    for item in creature.gear:
        suit = creature.armor
        yield f"{item} ({suit.weight} armor)" if suit and item == suit.name else item


def _kind(creature: StarfinderCreature) -> str:
    own = {creature.type, *creature.subtypes}
    special = (kind for kind, names in TYPES.items() if own.issuperset(names))
    return next(special, creature.type if creature.type in KINDS else "monster")


def _attacks(creature: StarfinderCreature) -> Iterator[ProfileAttack]:
    """Its multiattack is its first routine. Each other attack is a routine of its own."""
    full = creature.routines[0] if creature.routines else []
    for routine, strike in enumerate(creature.strikes, 2):
        # A multiattack lists `claws` for the attack `claw`.
        same = [each for each in full if each.name.rstrip("s") == strike.name.rstrip("s")]
        attack = ProfileAttack(
            name=strike.name,
            damage=strike.damage,
            type=damage_type_in(strike.types),
            routine=routine,
            reach=max(5, creature["reach"]),
            range=_USUAL_RANGE if strike.kind == "ranged" else None,
        )
        yield replace(attack, count=sum(e.count for e in same), routine=1) if same else attack


def _describe(found: Describer, creature: StarfinderCreature, feature: Feature) -> None:
    """What a graft gives every creature of a type, with no meaning or action, is left behind."""
    entry, name = feature.entry, feature.name
    means = entry.means or meaning_in(name)
    if feature.line in _SAID_ELSEWHERE or means in DEFENSES:
        return
    effect = str(feature.arguments.get("effect") or "")
    names = {normalize(each) for each in (name, effect, f"{effect} gaze")}
    actions = [each for each in creature.all_actions() if normalize(each.name) in names]
    written = next((each for each in creature.written if each.name == name), None)
    text = plain(feature.text) or entry.summary
    if written and written.follows and written.action:
        on_hit, attack = written.action.effects, written.follows[0]
        found.add_trait(name, means, text, on_hit=on_hit, attack=attack)
    elif entry.rider:
        carriers = (each.name for each in creature.strikes if name in each.plus)
        found.add_trait(name, means, text, attack=next(carriers, ""))
    elif means or actions or not (feature.source or feature.line == "none"):
        own = () if means == "fear" else actions
        found.add_trait(actions[0].name if actions else name, means, text, actions=own)


def _protections(defenses: Defenses) -> Iterator[Protection]:
    yield Protection(against=plain_tags(sorted(defenses.immunities)))
    yield Protection(against=tuple(defenses.resistances), takes=50)
    yield Protection(against=tuple(sorted(defenses.vulnerabilities)), takes=150)
    if defenses.dr:
        ways = tuple(defenses.dr_bypass.split(" or "))
        yield Protection(against=PHYSICAL, less=defenses.dr, unless=ways)
