"""Works out the numbers of one attack from the creatures and the other inputs."""

from dataclasses import replace
from typing import NamedTuple

from foewright.core.content import Content
from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.words import normalize, unknown
from foewright.rulesets.adnd2e.build.attacks import attack_rating, form_of
from foewright.rulesets.adnd2e.catalogues import BODIES, FORMS
from foewright.rulesets.adnd2e.combat import hits
from foewright.rulesets.adnd2e.combat.criticals.blow import BlowProfile, blow_of
from foewright.rulesets.adnd2e.creature import (
    Adnd2eCreature,
    Anatomy,
    ArmorPart,
    Strike,
    anatomy_of,
)
from foewright.rulesets.adnd2e.notation.hit_dice import hit_dice
from foewright.rulesets.adnd2e.procedures.crit.inputs import CritInput
from foewright.rulesets.adnd2e.tables import by_hit_dice
from foewright.rulesets.adnd2e.tables.terms import BodyFeature, DamageType, Facing, Size

FACING_BONUS = {Facing.FRONT: 0, Facing.FLANK: 1, Facing.REAR: 2}


class ToHit(NamedTuple):
    """What an attack roll needs. `modifiers` are added to the d20, and are keyed by reason."""

    thac0: int
    ac: int
    modifiers: dict[str, int]

    @property
    def bonus(self) -> int:
        return sum(self.modifiers.values())

    def outcome(self, d20: int) -> int:
        return hits.attack_outcome(d20, self.bonus, self.thac0, self.ac)


class Situation(NamedTuple):
    """One attack on one target, ready to roll.

    If `to_hit` is `None`, the hit is taken as critical. If `save` is `None`, no save is rolled.
    """

    title: str
    blow: BlowProfile
    target: Anatomy
    to_hit: ToHit | None
    damage: Dice | None
    save: int | None
    target_hp: int | None


class _Weapon(NamedTuple):
    name: str
    blow: BlowProfile
    damage: Dice | None = None
    bonus: int = 0


def situation_of(inputs: CritInput, content: Content) -> Situation:
    target = _target(inputs, content)
    weapon = _weapon(inputs, target, content)
    blow = replace(
        weapon.blow,
        size=inputs.attack_size or weapon.blow.size,
        type=inputs.type or weapon.blow.type,
        other_type=None if inputs.type else weapon.blow.other_type,
        attacker_size=inputs.attacker_size or weapon.blow.attacker_size,
        facing=inputs.facing,
        height=inputs.height,
        called=inputs.called,
        style=inputs.style or weapon.blow.style,
        multiplier=2 if inputs.charge else 1,
        immunity_by_attacker=inputs.immunity_by_attacker,
        equals_use_monster_chart=inputs.equals_use_monster_chart,
    )
    whose = (
        f"{inputs.attacker.name}'s {weapon.name}" if inputs.attacker else weapon.name.capitalize()
    )
    whom = inputs.target.name if inputs.target else f"a size {target.size} {target.body.name}"
    return Situation(
        f"{whose} against {whom}",
        blow,
        target,
        _to_hit(inputs, weapon.bonus, target),
        inputs.damage or weapon.damage,
        _save(inputs),
        inputs.target["hp"] if inputs.target else None,
    )


def _target(inputs: CritInput, content: Content) -> Anatomy:
    gear = {"armored": inputs.armored, "helm": inputs.helm, "shield": inputs.shield}
    given = {name: value for name, value in gear.items() if value is not None}
    if inputs.target is None or inputs.target_body:
        body = content[BODIES][inputs.target_body or "humanoid"]
        own = anatomy_of(body, inputs.target.size if inputs.target else Size.MEDIUM)
    else:
        own = inputs.target.anatomy
    return anatomy_of(
        own.body,
        inputs.target_size or own.size,
        inputs.nature or own.nature,
        (*own.features, *inputs.features),
        {**own.known, **given},
        own.relocations,
    )


def _weapon(inputs: CritInput, target: Anatomy, content: Content) -> _Weapon:
    attacker = inputs.attacker
    if attacker and (strike := _own_strike(attacker, inputs.attack, content)):
        return _Weapon(strike.name, blow_of(attacker, strike, target), strike.damage, strike.bonus)
    size = inputs.attacker_size or (attacker.size if attacker else None)
    if not inputs.attack:
        return _Weapon(
            "attack", BlowProfile(size=Size.MEDIUM, type=DamageType.SLASHING, attacker_size=size)
        )
    if inputs.attack not in content[FORMS]:
        names = (each.name for each in (*(attacker.strikes if attacker else ()), *content[FORMS]))
        raise InputError.at("attack", unknown("attack", inputs.attack, names))
    body = attacker.anatomy.body if attacker else content[BODIES]["humanoid"]
    form = form_of(inputs.attack, body, content)
    fangs = bool(attacker and BodyFeature.FANGS in attacker.anatomy.features)
    own_size, first, other = attack_rating(form, size or Size.MEDIUM, body, fangs)
    blow = BlowProfile(size=own_size, type=first, other_type=other, attacker_size=size)
    return _Weapon(content[FORMS][inputs.attack].name, blow, form.damage)


def _own_strike(attacker: Adnd2eCreature, name: str, content: Content) -> Strike | None:
    """The attacker's attack with that name or form, or its first if no name is given."""
    form = content[FORMS].get(name)
    named = [
        each
        for each in attacker.strikes
        if not name or normalize(name) in (normalize(each.name), normalize(each.key))
    ]
    formed = [each for each in attacker.strikes if form and each.form == form.name]
    return next(iter(named + formed), None)


def _to_hit(inputs: CritInput, own_bonus: int, target: Anatomy) -> ToHit | None:
    facing = inputs.facing if BodyFeature.ALL_ROUND_SENSES not in target.features else Facing.FRONT
    thac0 = inputs.attacker["thac0"] if inputs.attacker and inputs.thac0 is None else inputs.thac0
    ac = _armor_class(inputs, from_behind=facing is Facing.REAR)
    if inputs.attack_roll is None:
        past_the_roll = inputs.location_roll or inputs.severity_roll or inputs.save_roll
        if inputs.critical or past_the_roll or thac0 is None or ac is None:
            return None
    elif inputs.critical:
        raise InputError.at("attack_roll", "a hit that is taken as critical has no attack roll")
    if thac0 is None:
        raise InputError.at("thac0", "an attack roll needs the attacker or its THAC0")
    if ac is None:
        raise InputError.at("ac", "an attack roll needs the target or its Armor Class")
    modifiers = {
        "attack": own_bonus,
        "bonus": inputs.bonus,
        inputs.facing.value: FACING_BONUS[facing],
        "called shot": -inputs.called_penalty if inputs.called else 0,
    }
    return ToHit(thac0, ac, {reason: value for reason, value in modifiers.items() if value})


def _armor_class(inputs: CritInput, from_behind: bool) -> int | None:
    target = inputs.target
    if inputs.ac is not None or target is None:
        # An AC given as a number does not say how much of it comes from armor.
        if inputs.ignores_armor and inputs.ac is not None:
            cause = "with ac, give the Armor Class that is left once armor is ignored"
            raise InputError.at("ignores_armor", cause)
        return inputs.ac
    suffix = _armor_part(target, inputs).suffix
    if not inputs.ignores_armor:
        return target[f"ac{suffix}"]
    return target[f"ac_ignoring_armor{suffix}"] - (target["dex_adjustment"] if from_behind else 0)


def _armor_part(target: Adnd2eCreature, inputs: CritInput) -> ArmorPart:
    """The part whose AC counts: the `part` input, the called shot's part, or else the first."""
    parts = {normalize(part.name).removesuffix("s"): part for part in target.armor_parts}
    if inputs.part:
        if (part := parts.get(normalize(inputs.part).removesuffix("s"))) is None:
            names = (each.name for each in target.armor_parts)
            raise InputError.at("part", unknown("part", inputs.part, names))
        return part
    called = normalize(inputs.called).removesuffix("s")
    return parts.get(called) or parts.get(called.rpartition(" ")[2]) or target.armor_parts[0]


def _save(inputs: CritInput) -> int | None:
    if inputs.target_save is not None:
        return inputs.target_save
    if inputs.target_level is not None:
        return int(
            by_hit_dice.saving_throw("death", hit_dice(str(inputs.target_level or "1/2"))).value
        )
    if inputs.target is None and inputs.save_roll is not None:
        raise InputError.at("target_save", "a save roll needs the target, its save or its level")
    return inputs.target["save_death"] if inputs.target else None
