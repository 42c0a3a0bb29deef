"""A poison's or a disease's block: `Type poison (injury); Save Fortitude DC 17; Track ...`"""

import re
from dataclasses import replace

from foewright.core.combat.actions import Action, Effect
from foewright.core.combat.conditions import Condition
from foewright.core.dice import Dice
from foewright.rulesets.starfinder.build.written.composing import Reading, Written
from foewright.rulesets.starfinder.build.written.vocabulary import SAVE, SAVES
from foewright.rulesets.starfinder.tables.terms import SCORES

#: An export may repeat the title on a line above, and lose the space after a label.
_START = re.compile(r"(?:[\w' -]{1,60}\n)?type:? ?(poison|disease)", re.IGNORECASE)
_JOINED = re.compile(r"\b(Type|Save|Track|Onset|Frequency|Effect|Cure)(?=[A-Z0-9]|poison|disease)")
_LABEL = re.compile(
    r"(?:^|(?<=[;\n] )|(?<=\n))(?i:(type|save|track|onset|frequency|effect|cure))\b:?"
    r"|\b(Save|Track|Onset|Frequency|Effect|Cure)\b:?"
)
_SAVE = re.compile(rf"(?:dc ([0-9]{{1,2}}) )?({SAVE})(?: dc ([0-9]{{1,2}}))?")
_POISONS = {short: f"{score} poison" for short, score in SCORES.items()}
_TRACKS = {
    "poison": _POISONS | {score.lower(): _POISONS[short] for short, score in SCORES.items()},
    "disease": {"physical": "physical disease", "mental": "mental disease"},
}
#: The steps of each poison track before its last, in order.
_STEPS = {
    "Strength poison": "weakened impaired staggered immobile",
    "Dexterity poison": "sluggish stiffened staggered immobile",
    "Constitution poison": "weakened impaired debilitated unconscious",
    "Intelligence poison": "weakened impaired animalistic comatose",
    "Wisdom poison": "weakened impaired confused comatose",
    "Charisma poison": "weakened impaired pliable catatonic",
}
_PROGRESSION = re.compile(r"(?:the )?(?:progression )?track is healthy((?:\W{1,3}[a-z]+){1,8})")
#: What an Effect entry may say of a poison's last step, which comes after its victim is beaten.
_LAST_STEP = re.compile(
    r"at the dead state.*|(?:there is )?no end state|(?:the )?\w+ (?:state )?(?:is|functions as)"
    r" (?:an|the) end state"
)
_NO_LATENCY = re.compile(r"\bno latent|track is healthy\W{1,3}(?!latent)\w")
#: A disease moves a step a day, so its Effect is for later unless it has one of these words.
_AT_ONCE = re.compile(r"immediate|\bround|initial|on exposure|(?<!no )(?<![—–-])latent")


def is_affliction(text: str) -> bool:
    return bool(_START.match(text))


def affliction(written: Written) -> Reading | None:
    """What a failed save does within a fight, after an attack that names it.

    One that only another ability passes on has an action that `follows` nothing.
    """
    if not (start := _START.match(written.text)):
        return None
    kind, parts = start[1].lower(), _parts(_JOINED.sub(r"\1 ", written.text))
    save = _SAVE.fullmatch(parts.get("save", ""))
    track = _TRACKS[kind].get(parts.get("track", "").partition(" (")[0])
    carriers = written.carriers or (written.carry_any if kind == "poison" else ())
    if not (save and track and "type" in parts):
        return Reading(unread=(written.text,))
    first = Effect(
        save=SAVES[save[2][0]],
        dc=int(save[1] or save[3] or written.dc),
        tags=(kind, "inhaled") if parts["type"].endswith("(inhaled)") else (kind,),
        when=None if re.search("contact|inhaled", parts["type"]) else "wound",
    )
    special = parts.get("effect", "").lower()
    if kind == "poison":
        effects, is_read = _poison(first, track, parts), _is_usual(special, track)
    else:
        step = f"{track} 2" if _NO_LATENCY.search(special) and "onset" not in parts else track
        effects = (replace(first, condition=Condition(name=step)),)
        is_read = not _AT_ONCE.search(special)
    unread = () if is_read else (f"Effect {parts['effect']}",)
    return Reading(Action(name=written.name, effects=effects), carriers, unread=unread)


def _poison(first: Effect, track: str, parts: dict[str, str]) -> tuple[Effect, ...]:
    """A poison with an onset only costs its Hit Points. A slow one has no second save."""
    step = Condition(name=track)
    if "onset" not in parts and parts.get("frequency", "").startswith("1/round"):
        return (replace(first, condition=step),)
    exposure = replace(first, damage=Dice(bonus=max(0, (first.dc or 0) - 10)), on_save="full")
    if re.search("minute|hour|day", parts.get("onset", "")):
        return (replace(exposure, save=None, dc=None, on_save=None),)
    if re.match("1/(?:minute|hour|day)", parts.get("frequency", "")):
        return exposure, Effect(condition=step, on_save="none", tags=first.tags, when=first.when)
    return (replace(first, condition=step),)


def _is_usual(special: str, track: str) -> bool:
    """Whether a poison's Effect entry leaves its steps as they are, but for the last."""
    if listed := _PROGRESSION.match(special):
        if not " ".join(re.findall("[a-z]+", listed[1])).startswith(_STEPS[track]):
            return False
        special = special[listed.end() :].strip(" ;,.")
    return not special or bool(_LAST_STEP.fullmatch(special) and special.count(" state") == 1)


def _parts(text: str) -> dict[str, str]:
    labels = list(_LABEL.finditer(text))
    ends = [*(each.start() for each in labels[1:]), len(text)]
    parts: dict[str, str] = {}
    for label, end in zip(labels, ends, strict=True):
        value = text[label.end() : end].strip(" ;,.\n")
        name = (label[1] or label[2]).lower()
        parts.setdefault(name, value if name == "effect" else value.lower())
    return parts
