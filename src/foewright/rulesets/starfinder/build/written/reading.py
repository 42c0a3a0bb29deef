"""An ability's bracket and paragraph, sentence by sentence."""

import re
from functools import lru_cache

from foewright.core.combat.protections import Protection
from foewright.core.errors import InputError
from foewright.core.shapes import Validation
from foewright.rulesets.starfinder.build.written import vocabulary
from foewright.rulesets.starfinder.build.written.afflictions import affliction
from foewright.rulesets.starfinder.build.written.clauses import read_clauses
from foewright.rulesets.starfinder.build.written.composing import Reading, Written, composed
from foewright.rulesets.starfinder.build.written.record import Facts
from foewright.rulesets.starfinder.catalogues.conditions import ACTION

#: A longer sentence, or one past this many, is left unread.
_LONGEST_SENTENCE = 500
_MOST_SENTENCES = 30
#: A stat block files what matters in a fight on its other lines.
_PEACEFUL_LINES = ("other", "none", "senses", "speed", "languages")
_BRACKET_DISTANCE = re.compile(r"^([0-9]{1,4}) ft\b(?! ?(?:long|cone|line|radius|burst))")
#: An opening sentence may say what the ability is for, before the next says how it works.
_PURPOSE = re.compile(r"\bto (?:avoid|block|deflect|dodge) (?:an attack|attacks)\b")
#: These words only join or repeat what the clauses of their sentence have said.
_REPEATED = re.compile(
    r"\b(?:(?:this|the) (?:ability|attack|effect)|saves?|also|the damage|affected"
    rf"|(?:its|their) {vocabulary.CONDITION}(?= [a-z])"
    r"|in the (?:\w+ ){1,2}effect|that succeeds?|attacks?(?=[,.\0 ]*$)|damage(?=[,.\0 ]*$))\b"
)


@lru_cache(maxsize=512)
def reading(written: Written) -> Reading:
    """What fights can play of an ability, and which of its sentences they cannot."""
    try:
        read = affliction(written) or _read(written)
        if read.action:  # it must be one that a recipe could hold
            validation = Validation()
            validation.value(ACTION, ACTION.dump(read.action), ())
            validation.close()
        return read
    except InputError:  # dice or a distance past what a fight can hold
        return Reading(unread=(written.text or written.detail,))


def _read(written: Written) -> Reading:
    sentences = vocabulary.sentences(written.text)
    if _is_idle(written) or _is_for_elsewhere(written, sentences):
        return Reading(idle=True)
    facts, unread = Facts(), list[str]()
    for position, sentence in enumerate(sentences):
        found, is_whole = _sentence(sentence, position, written)
        if found is None and not facts.outcomes and _starts_an_action(sentence):
            # What follows is about an action whose use is limited in a way that was not read.
            return Reading(unread=tuple(sentences))
        another = found is not None and "timing" in found.values and "timing" in facts.values
        if another or position == _MOST_SENTENCES:
            unread += sentences[position:]
            break
        if found:
            facts.absorb(found)
        if not is_whole:
            unread.append(sentence)
    if written.detail:
        facts = _with_bracket(facts, written, unread)
    protections = () if facts.values else tuple([Protection(**n) for n in facts.protections])
    rules = () if facts.values or facts.outcomes else tuple(facts.rules.items())
    if facts.rules and not rules:  # they may hold only after its action
        unread += [each for each in sentences if _clauses_of(each)[0].rules]
    result = composed(facts, written)
    if result is None and not (protections or rules):
        return Reading(unread=tuple(sentences or [written.detail]))
    if result is None:
        lost = sentences if facts.outcomes else unread
        return Reading(protections=protections, unread=tuple(lost), rules=rules)
    if facts.protections and not unread:
        unread = [each for each in sentences if re.search("immun|resist|bonus", each)]
    return result._replace(unread=(*unread, *result.unread))


def _is_idle(written: Written) -> bool:
    words = vocabulary.simplified(f"{written.detail} {written.text}")
    return bool(written.text) and written.line in _PEACEFUL_LINES and _is_about_peace(words)


def _is_for_elsewhere(written: Written, sentences: list[str]) -> bool:
    """Whether all its rules are for settings that a fight lacks, such as zero gravity."""
    read = [_clauses_of(each) for each in sentences[:_MOST_SENTENCES]]
    if written.detail or len(written.text) > _LONGEST_SENTENCE or any(facts for facts, _ in read):
        return False
    rests = [rest.replace(written.name.lower(), "") for _, rest in read]
    is_spent = not any(vocabulary.FIGHT.search(each) or _has_rules(each) for each in rests)
    return is_spent and any(facts.elsewhere for facts, _ in read)


def _has_rules(words: str) -> bool:
    return bool(vocabulary.RULES.search(words)) and not _is_about_peace(words)


def _clauses_of(sentence: str) -> tuple[Facts, str]:
    return read_clauses(vocabulary.simplified(sentence)[:_LONGEST_SENTENCE])


def _is_about_peace(words: str) -> bool:
    return bool(vocabulary.PEACE.search(words)) and not vocabulary.FIGHT.search(words)


def _starts_an_action(sentence: str) -> bool:
    values = _clauses_of(sentence)[0].values
    return bool(values.keys() & {"timing", "trigger", "follows"}) or "reaction" in sentence


def _sentence(sentence: str, position: int, written: Written) -> tuple[Facts | None, bool]:
    """What a sentence says, if it can be trusted, and whether that is all of its rules."""
    if len(sentence) > _LONGEST_SENTENCE:
        return None, False
    facts, rest = read_clauses(vocabulary.simplified(sentence), position * _LONGEST_SENTENCE)
    for name in (written.name.lower(), *written.attacks):
        rest = rest.replace(name, "\0")
    if facts:
        rest = _REPEATED.sub("", rest)
    if position == 0:
        rest = _PURPOSE.sub("", rest)
    if not facts and _is_about_peace(rest):
        return facts, True
    has_rules = vocabulary.RULES.search(rest) is not None
    if "reaction" in rest or (vocabulary.PROVISO.search(rest) and (facts or has_rules)):
        return None, False
    if facts.values.get("when"):
        facts.outcomes = [each | {"when": facts.values["when"]} for each in facts.outcomes]
    return facts, not (has_rules or "in_part" in facts.values)


def _with_bracket(facts: Facts, written: Written, unread: list[str]) -> Facts:
    """A bracket has this creature's own numbers, so they outrank those of a shared paragraph."""
    words = _BRACKET_DISTANCE.sub(r"\1 ft radius", vocabulary.simplified(written.detail))
    words = re.sub(r" ?\[see (?:text|below)\]", "", words)
    own, rest = read_clauses(words[:_LONGEST_SENTENCE])
    if re.search("[a-z0-9]", re.sub(r"\b(?:plus|and|usable|burst)\b", "", rest)):
        unread.append(written.detail)
    if "range" in facts.values and "radius" not in facts.values:  # its distance is that range
        own.say(range=own.values.pop("radius", None))
    for outcome in facts.outcomes:
        same = next((n for n in own.outcomes if _kind(n) == _kind(outcome)), None)
        if same is None:
            own.outcomes.append(outcome)
        else:
            same |= {name: value for name, value in outcome.items() if not same.get(name)}
    if "radius" in own.values:
        facts.values.pop("within", None)
    own.values = facts.values | own.values
    own.tags += facts.tags
    own.protections += facts.protections
    return own


def _kind(outcome: dict[str, object]) -> object:
    return outcome.get("condition") or next(iter(outcome))
