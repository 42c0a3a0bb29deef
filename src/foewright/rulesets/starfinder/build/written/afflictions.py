"""A poison's or a disease's block: `Type poison (injury); Save Fortitude DC 17; Track ...`"""

import re

from foewright.core.combat.actions import Action, Effect
from foewright.core.combat.conditions import Condition
from foewright.rulesets.starfinder.build.written.composing import Reading, Written
from foewright.rulesets.starfinder.build.written.vocabulary import SAVE, SAVES
from foewright.rulesets.starfinder.tables.terms import SCORES

_START = re.compile(r"type:? (poison|disease)", re.IGNORECASE)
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
#: An Effect entry for the steps that come after a fight: a poison's last, and a disease's later.
_LATE_EFFECT = {
    "poison": re.compile(r"at the dead state(?:(?!at the \w+ state).)*", re.DOTALL),
    "disease": re.compile(r"(?:at|upon|when|if|once|an? )(?:(?!latent|immediate).)*", re.DOTALL),
}


def affliction(written: Written) -> Reading | None:
    """The first step of its track, on a failed save after an attack that names it.

    Fights have a poison's save each round, so one with an onset or another frequency is not read.
    """
    if not (start := _START.match(written.text)):
        return None
    kind, parts = start[1].lower(), _parts(written.text)
    save = _SAVE.fullmatch(parts.get("save", ""))
    track = _TRACKS[kind].get(parts.get("track", "").removesuffix(" (special)"))
    is_quick = kind == "disease" or parts.get("frequency", "").startswith("1/round")
    carriers = written.carriers or (written.carry_any if kind == "poison" else ())
    if not (save and track and carriers and is_quick) or (kind == "poison" and "onset" in parts):
        return Reading(unread=(written.text,))
    effect = Effect(
        save=SAVES[save[2][0]],
        dc=int(save[1] or save[3] or written.dc),
        condition=Condition(name=track),
        tags=(kind, "inhaled") if parts["type"].endswith("(inhaled)") else (kind,),
        when=None if "contact" in parts["type"] else "wound",
    )
    is_late = _LATE_EFFECT[kind].fullmatch(parts.get("effect", "").lower())
    unread = (f"Effect {parts['effect']}",) if "effect" in parts and not is_late else ()
    return Reading(Action(name=written.name, effects=(effect,)), carriers, unread=unread)


def _parts(text: str) -> dict[str, str]:
    labels = list(_LABEL.finditer(text))
    ends = [*(each.start() for each in labels[1:]), len(text)]
    parts: dict[str, str] = {}
    for label, end in zip(labels, ends, strict=True):
        value = text[label.end() : end].strip(" ;,.\n")
        name = (label[1] or label[2]).lower()
        parts.setdefault(name, value if name == "effect" else value.lower())
    return parts
