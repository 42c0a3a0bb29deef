"""An ability's bracket and paragraph, sentence by sentence."""

import re
from functools import lru_cache
from itertools import product

from foewright.core.combat.protections import Protection
from foewright.core.errors import InputError
from foewright.rulesets.starfinder.build.written import asides, spells, vocabulary
from foewright.rulesets.starfinder.build.written.afflictions import affliction
from foewright.rulesets.starfinder.build.written.clauses import read_clauses
from foewright.rulesets.starfinder.build.written.composing import Reading, Written, composed
from foewright.rulesets.starfinder.build.written.record import Facts
from foewright.rulesets.starfinder.catalogues.conditions import ACTION

#: A longer sentence, or one past this many, is left unread.
_LONGEST_SENTENCE = 500
_MOST_SENTENCES = 30
#: In words.
_LONGEST_NAME = 6
#: What a stat block files on these lines is for a fight, whatever its words.
_FIGHTING_LINES = ("offensive", "aura", "spell-like")
#: These may as well belong to something that is no part of a fight.
_NEUTRAL = {"timing", "radius", "within", "at_will"}
_BRACKET_DISTANCE = re.compile(r"^([0-9]{1,4}) ft\b(?! ?(?:long|cone|line|radius|burst))")
#: An opening sentence may say what the ability is for, before the next says how it works.
_PURPOSE = re.compile(r"\bto (?:avoid|block|deflect|dodge) (?:an attack|attacks)\b")
#: `except it has a range of 30 feet` is no proviso once the range has been read.
_EXCEPT = re.compile(r"\b(?:except|but)(?: that)?(?=(?: [\w']+){0,3}[ \0,.()]*$)")
#: These words only join or repeat what the clauses of their sentence have said.
_REPEATED = re.compile(
    r"\b(?:(?:this|the) (?:ability|attack|effect)|this movement|saves?|also|the damage|affected"
    rf"|(?:its|their) {vocabulary.CONDITION}(?= [a-z])"
    r"|(?:this|that|the) (?:condition|check|roll)|the damage it deals|can otherwise be"
    r" used|deals? damage|attack(?= deals \0)"
    rf"|(?<=\0 )effect|(?:{vocabulary.TYPE_WORD}) damage(?= and \0)"
    r"|that can (?:target|affect|reach)(?= \0)|in the (?:\w+ ){1,2}effect|that succeeds?|that"
    r" (?:is|are) (?=\0)|attacks?(?=[,.\0 ]*$)|damage(?=[,.\0 ]*$))\b"
)


@lru_cache(maxsize=512)
def reading(written: Written) -> Reading:
    """What fights can play of an ability, and which of its sentences they cannot."""
    try:
        read = affliction(written) or _read(written)
        if read.action:  # it must be one that a recipe could hold
            ACTION.checked(ACTION.dump(read.action))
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
        if found is None and not facts.outcomes and _starts_an_action(sentence, written):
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
    unread += spells.settle(facts)
    is_passive = (facts.protections or facts.rules) and not facts.outcomes
    if is_passive and all(_is_peaceful_use(each, written) for each in sentences[:_MOST_SENTENCES]):
        facts.values = {name: value for name, value in facts.values.items() if name == "conflict"}
    protections = () if facts.values else tuple([Protection(**n) for n in facts.protections])
    rules = () if facts.values or facts.outcomes else tuple(facts.rules.items())
    if "three melee attacks" not in facts.rules and "three attacks bonus" in facts.rules:
        rules = ()  # `these attacks` are some others
    if facts.rules and not rules:  # they may hold only after its action
        unread += [each for each in sentences if _clauses_of(each, written)[0].rules]
    result = composed(facts, written)
    if result is None and not (protections or rules):
        return Reading(unread=tuple(sentences or [written.detail]))
    if result is None:
        lost = sentences if facts.outcomes else unread
        return Reading(protections=protections, unread=tuple(lost), rules=rules)
    if _misreads_the_save(result, unread):
        return Reading(unread=tuple(sentences))
    if facts.protections and not unread:
        unread = [each for each in sentences if re.search("immun|resist|bonus", each)]
    return result._replace(unread=(*unread, *result.unread))


def _misreads_the_save(read: Reading, unread: list[str]) -> bool:
    """Whether a save would stop all the damage, where an unread sentence speaks of half."""
    effects = read.action.effects if read.action else ()
    is_negated = any(each.save and each.damage and not each.on_save for each in effects)
    return is_negated and any(re.search(r"\bhal[fv]", each) for each in unread)


def _is_peaceful_use(sentence: str, written: Written) -> bool:
    """Whether any action or distance in it is for something else, such as shedding light."""
    facts, rest = _clauses_of(sentence, written)
    return not facts.values or (not facts.values.keys() - _NEUTRAL and asides.is_about_peace(rest))


def _is_idle(written: Written) -> bool:
    if not written.text or written.line in _FIGHTING_LINES:
        return False
    sentences = (written.detail, *vocabulary.sentences(written.text))
    return asides.is_about_peace(*(_simplified(each, written) for each in sentences))


def _simplified(sentence: str, written: Written) -> str:
    """The creature's own name is no word of the rules: `a poison dart frog` is `a frog`."""
    words = f" {vocabulary.simplified(sentence, written.cr)}"
    *first, last = re.findall(r"[a-z]+", written.creature.lower())[:_LONGEST_NAME] or [""]
    for word, before, after in product(reversed(first), " -", " -"):
        words = words.replace(f"{before}{word}{after}{last}", f"{before}{last}")
    return words[1:]


def _is_for_elsewhere(written: Written, sentences: list[str]) -> bool:
    """Whether all its rules are for settings that a fight lacks, such as zero gravity."""
    if written.detail or len(written.text) > _LONGEST_SENTENCE:
        return False
    read = [_clauses_of(each, written) for each in sentences]
    if any(facts for facts, _ in read):
        return False
    rests = [rest.replace(written.name.lower(), "") for _, rest in read]
    is_spent = not any(asides.FIGHT.search(each) or _has_rules(each) for each in rests)
    return is_spent and any(facts.elsewhere for facts, _ in read)


def _has_rules(words: str) -> bool:
    return bool(vocabulary.RULES.search(words)) and not asides.is_about_peace(words)


def _clauses_of(sentence: str, written: Written) -> tuple[Facts, str]:
    return read_clauses(_simplified(sentence, written)[:_LONGEST_SENTENCE])


def _starts_an_action(sentence: str, written: Written) -> bool:
    values = _clauses_of(sentence, written)[0].values
    return bool(values.keys() & {"timing", "trigger", "follows"}) or "reaction" in sentence


def _sentence(sentence: str, position: int, written: Written) -> tuple[Facts | None, bool]:
    """What a sentence says, if it can be trusted, and whether that is all of its rules."""
    if len(sentence) > _LONGEST_SENTENCE:
        return None, False
    words = _simplified(sentence, written)
    if asides.is_much_later(words):
        return Facts(), True
    facts, rest = read_clauses(words, position * _LONGEST_SENTENCE)
    rest = _expose(rest, facts, written)
    has_clauses = "\0" in rest
    for name in (written.name.lower(), *written.attacks):
        rest = rest.replace(name, "\0")
    if facts or (position and has_clauses):
        rest = _REPEATED.sub("", rest)
    if "casts" in facts.values and rest.rstrip(" .)").endswith("\0"):
        rest = _EXCEPT.sub("", rest)
    if position == 0:
        rest = _PURPOSE.sub("", rest)
    is_neutral = not (facts.outcomes or facts.protections or facts.rules or facts.tags)
    if is_neutral and not facts.values.keys() - _NEUTRAL and asides.is_about_peace(rest):
        return facts, True
    has_rules = vocabulary.RULES.search(rest) is not None
    if "reaction" in rest or (vocabulary.PROVISO.search(rest) and (facts or has_rules)):
        return None, False
    if facts.values.get("when") and facts.outcomes:
        facts.outcomes = [each | {"when": facts.values["when"]} for each in facts.outcomes]
    return facts, not (has_rules or "in_part" in facts.values)


def _expose(words: str, facts: Facts, written: Written) -> str:
    """Record each of its own poisons and diseases that the words pass on, and blank its name."""
    for name in written.afflictions:
        mention = rf"\b(?:plus|expos\w+ (?:[\w' ]{{1,40}} )?to) (?:its |the )?{re.escape(name)}"
        words, count = re.subn(rf"{mention}(?: poison| disease)?", "\0", words)
        if count:
            facts.say(exposes=name)
    return words


def _with_bracket(facts: Facts, written: Written, unread: list[str]) -> Facts:
    """A bracket has this creature's own numbers, so they outrank those of a shared paragraph."""
    words = _BRACKET_DISTANCE.sub(r"\1 ft radius", vocabulary.simplified(written.detail))
    words = re.sub(r" ?\[see (?:text|below)\]", "", words)
    own, rest = read_clauses(words[:_LONGEST_SENTENCE])
    rest = _expose(rest, own, written)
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
