"""What a game has no place for is kept at the end of the description, one `Label: text` a line.

The GM can read it there, and the next conversion takes it up again.
"""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from foewright.core.conversion.meanings import CLASSES, KINDS, MODES, SIZES
from foewright.core.conversion.profile import FirstRating, Profile, ProfileTrait
from foewright.core.conversion.usual import meaning_in, without_meaning
from foewright.core.recipe import KEPT_HEADING
from foewright.core.words import one_line

_SPEED = re.compile(rf"({'|'.join(MODES)}) ([0-9]{{1,4}}) ft")
_RATING = re.compile(r"([0-9]{1,3}(?:\.[0-9]{1,3})?) in (.+)")
_COUNT = re.compile(r"([0-9]{1,2}) × ([^,.]+)")


def with_kept(description: str, kept: Mapping[str, str]) -> str:
    lines = [f"{label.replace(':', '')}: {one_line(text)}" for label, text in kept.items()]
    block = "\n".join([KEPT_HEADING, *lines]) if lines else ""
    return "\n\n".join(filter(None, (description, block)))


def taken_up(profile: Profile) -> Profile:
    """The profile with the kept lines moved out of its description, and back in their places."""
    before, heading, block = profile.description.partition(f"{KEPT_HEADING}\n")
    if not heading:
        return profile
    rest = []
    for line in block.splitlines():
        label, colon, text = line.partition(": ")
        if colon:
            profile = replace(profile, **_changes(profile, label, text))
        else:
            rest.append(line)
    return replace(profile, description="\n".join([before.strip(), *rest]).strip())


def _changes(profile: Profile, label: str, text: str) -> dict[str, Any]:
    if label == "Size" and text in SIZES:
        return {"size": text}
    if label == "Kind" and text in KINDS:
        return {"kind": text}
    if label == "First rating" and (found := _RATING.fullmatch(text)):
        return {"first_rating": FirstRating(found[2], float(found[1]))}
    if label == "Class" and text in CLASSES:
        return {"class_": text}
    if label in ("Alignment", "Race"):
        return {label.lower(): text}
    if label == "Gear":
        return {"gear": (*profile.gear, *text.split("; "))}
    if label in ("Senses", "Languages"):
        return {label.lower(): tuple(text.split("; "))}
    if label == "Speeds":
        return {"speeds": {**profile.speeds, **{m: int(feet) for m, feet in _SPEED.findall(text)}}}
    if label == "Attacks in a round":
        counts = {name: int(count) for count, name in _COUNT.findall(text)}
        attacks = [
            replace(each, count=counts[each.name], routine=1)
            if each.name in counts
            else replace(each, routine=each.routine + 1)
            for each in profile.attacks
        ]
        return {"attacks": tuple(attacks)}
    if label == "Spells":
        spells = (ProfileTrait(name=each, means="spells") for each in text.split("; "))
        return {"traits": (*profile.traits, *spells)}
    trait = ProfileTrait(name=without_meaning(label), means=meaning_in(label), text=text)
    return {"traits": (*profile.traits, trait)}
