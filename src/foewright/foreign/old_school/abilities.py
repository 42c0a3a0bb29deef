"""An old-school monster's abilities: beside its attacks, under `Special`, or in its text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from foewright.core.combat.actions import Action, Effect, Target
from foewright.core.conversion.meanings import PHYSICAL, WAYS_PAST, Meaning
from foewright.core.conversion.profile import ProfileTrait
from foewright.core.dice import Dice
from foewright.core.reading.brackets import name_and_detail, split_items
from foewright.foreign.old_school.blocks import OldSchoolBlock
from foewright.foreign.vocabulary import NONMAGICAL, meaning_of, tags_in

_NOTHING = ("none", "nil", "standard", "see below", "special", "-", "—")
_DICE = re.compile(r"\b[0-9]{1,2}d[0-9]{1,2}\b(?! (?:turns|rounds|days|hours))")
_BY_SIGHT = re.compile(r"\bgaze|\blook(?:s|ing)? (?:at|upon|into)|\bsight of")
_HALF_FROM_WEAPONS = re.compile(rf"\bhalf damage from (?:{NONMAGICAL.pattern})")
#: `+2 vs. charm` names what it withstands, and not what it does.
_SAVE_BONUS = re.compile(r"(?:saves? (?:at )?)?[-+][0-9]\b.{0,30}\b(?:vs|versus|against)\b", re.I)
_LENGTH = re.compile(r"([0-9]{1,3})(?:'| f)")
#: Phrases of a description that can hardly mean anything else.
_IN_PROSE: tuple[tuple[Meaning, str], ...] = (
    ("regeneration", r"\bregenerat(?:es?|ion)\b"),
    ("silver to hit", r"\bonly\b[^.]{0,40}\bsilver"),
    ("magic to hit", r"\bonly\b[^.]{0,30}\b(?:by|with) magic(?:al)? weapons"),
    ("magic to hit", r"\bonly (?:be )?(?:harmed|hit|hurt) by magic"),
    ("energy drain", r"\benergy drain"),
    ("paralysis", r"\bsave vs\.? paraly"),
    ("petrifying gaze", r"\bgaze\b[^.]{0,120}(?:petrif|to stone)"),
    ("petrification", r"\bsave vs\.? petrif"),
    ("poison", r"\bsave vs\.? poison"),
    ("swallow", r"\bswallow\w* [^.]{0,40}whole"),
)


def listed_traits(block: OldSchoolBlock, hit_dice: float) -> Iterator[ProfileTrait]:
    """The abilities under the numbers, and those that the `Special` lines name."""
    for name, text in block.abilities:
        yield named_trait(name, text, hit_dice)
    for key in ("special", "defenses"):
        for item in split_items(block.values.get(key, "").replace(";", ",")):
            if item.lower() not in _NOTHING:
                yield named_trait(*name_and_detail(item), hit_dice)
    if (resistance := block.values.get("resistance", "nil")).lower() not in _NOTHING:
        yield ProfileTrait(name="magic resistance", means="magic resistance", text=resistance)
    if re.search(r"\([ms]\)", armor := block.values.get("ac", "")):  # Basic Fantasy's marks
        needs: Meaning = "silver to hit" if "(s)" in armor else "magic to hit"
        yield ProfileTrait(name=needs, means=needs)


def named_trait(name: str, text: str, hit_dice: float) -> ProfileTrait:
    words = f"{name} {text}".lower()
    if _SAVE_BONUS.match(name):
        return ProfileTrait(name=name, text=text)
    means, tags = meaning_of(name), tags_in(words)
    if means != "silver to hit" and _HALF_FROM_WEAPONS.search(words):
        ways = WAYS_PAST["silver to hit" if "silver" in words else "magic to hit"]
        return ProfileTrait(name=name, means="resistance", text=text, tags=PHYSICAL, unless=ways)
    if means in ("immunity", "magic to hit") and (needs := meaning_of(text)):
        means = needs if needs in ("magic to hit", "silver to hit") else means
    if means is None and ProfileTrait(name=name).is_gaze:  # its text says what it does
        means = meaning_of(f"gaze {text}")
    if means == "petrification" and _BY_SIGHT.search(words):
        means = "petrifying gaze"
    if means == "immunity" and not tags:
        means = None
    dice = _DICE.search(words)
    trait = ProfileTrait(
        name=name, means=means, text=text, damage=Dice.parse(dice[0]) if dice and means else None
    )
    if means == "breath weapon":
        return _breath(replace(trait, tags=tags[:1]), words, hit_dice)
    return replace(trait, tags=tags) if means == "immunity" else trait


def _breath(trait: ProfileTrait, words: str, hit_dice: float) -> ProfileTrait:
    """A breath with no dice deals the breather's hit points, as a dragon's does."""
    if not (trait.damage or re.search(r"cone|line|cloud", words)):
        return trait
    damage = trait.damage or Dice.of(max(1, round(hit_dice)), 8)
    length = _LENGTH.search(words)
    target = Target(
        area="line" if re.search(r"\bline", words) else "cone",
        range=int(length[1]) if length else 30,
    )
    effect = Effect(save="reflex", damage=damage, tags=trait.tags, on_save="half")
    action = Action(name=trait.name, target=target, effects=(effect,), uses=3)
    return replace(trait, damage=damage, action=action)


def traits_in_prose(prose: str, known: Sequence[ProfileTrait]) -> Iterator[ProfileTrait]:
    """Abilities that only the text after a block speaks of, as is Basic Fantasy's way."""
    words, meanings = prose.lower(), {each.means for each in known}
    if meanings & {"silver to hit", "magic to hit"}:
        meanings |= {"silver to hit", "magic to hit"}
    for means, phrase in _IN_PROSE:
        if "petrifying gaze" in meanings:
            meanings.add("petrification")
        if means not in meanings and re.search(phrase, words):
            meanings.add(means)
            yield ProfileTrait(name=means, means=means)


def merged(traits: Sequence[ProfileTrait]) -> tuple[ProfileTrait, ...]:
    """An attack's bare `poison` and the ability `Poison: Causes death` are one trait."""
    fullest_last = sorted(traits, key=lambda each: len(each.text))
    described = {each.means: each for each in fullest_last if each.means and not each.attack}
    on_attacks = {each.means for each in traits if each.attack}
    has_gaze = any(each.is_gaze and each.means for each in traits)
    kept = []
    for trait in (
        each for each in traits if not (has_gaze and each.name == "gaze" and not each.means)
    ):
        fuller = described.get(trait.means) if trait.means else None
        if fuller and trait.attack:
            kept.append(replace(fuller, attack=trait.attack))
        elif trait is fuller:
            if trait.means not in on_attacks:
                kept.append(trait)
        elif not fuller or trait.text or trait.tags:
            kept.append(trait)
    return tuple(replace(each, unless=WAYS_PAST.get(each.means, each.unless)) for each in kept)
