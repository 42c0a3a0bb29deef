"""Tells the sentences that are about life outside a fight from those that could change one."""

import re
from itertools import filterfalse

from foewright.rulesets.starfinder.build.written import spells
from foewright.rulesets.starfinder.build.written.vocabulary import AMOUNT, AND, MECHANICS

#: A sentence with any of these words may matter in a fight.
FIGHT = re.compile(
    rf"\b(?:{MECHANICS}|hits?\b|strike|dead\b|cast|cover\b|charg(?:e|ing)|weapon|armed|push|pull|"
    r"susceptib|combat\b|fight|foe|enem|opponent|negates|melee|ranged|provok|guarded step|"
    r"explo[ds]|levitat|suffocat|hide\b|charm|dominat|possess(?:es|ion)? (?:an?|the) |shoot|hurl|"
    r"increas\w+ (?:\w+ ){0,2}(?:speed|reach)|(?:speed|reach|size) (?:is )?(?:incr|redu|doub|halv)|"
    r"fly speed|maneuvers|(?:extra|additional|two) (?:\w+ )?actions?|takes? no actions|"
    r"revelation|exploit|improvisation|magic hack|feats?\b|turns\b|(?:same|each|next) turn|"
    r"darkness|wall\b|barrier|splits?\b|(?:any|an?) (?:d20|check|roll)\b|ability check)"
)
_PEACE = re.compile(
    r"\b(?:acrobatics|athletics|bluff|computers?|culture|diplomacy|disguise|engineering|"
    r"life science|medicine|mysticism|perception|physical science|piloting|profession|"
    r"sense motive|sleight of hand|stealth|survival|skills?\b|"
    r"communicat|language|speak|voice|mimic|messages?\b|memor(?:y|ies)|dream|knowledge|"
    r"breathe|breathing|its breath|atmosphere|vacuum|pressure|temperature|weather|"
    r"eat\b|drink|food|sustenance|nutrition|starv|thirst|(?:needs?|without) (?:to )?(?:sleep|rest)|"
    r"light level|level of light|(?:shed|emit)s? (?:[\w,]+ ){0,4}light|bioluminesc|"
    r"dig\b|jump\b|tunnel|travel|terrain|bogs?\b|navigat|starships?\b|drift\b|planet|"
    r"years?\b|months?\b|weeks?\b|miles?\b|ag(?:e|ing)\b|offspring|reproduc|"
    r"appearance|handle|augmentations?\b|bulk\b|tools\b|hours of work|severe (?:cold|heat))"
)
_HARDSHIP = (
    r"(?:(?:severe|extreme) (?:cold|heat|temperatures?)|(?:cold|heat|environmental) "
    r"(?:dangers|hazards|effects)|(?:hot|cold) (?:weather|environments)|thirst|starvation|"
    r"dehydration|sleep deprivation|forced march(?:es)?|high altitudes?|(?:thin|thick)"
    r" atmospheres?)"
)
#: These phrases have a word of a fight, and are not about one.
_PEACEFUL_PHRASE = re.compile(
    rf"(?:fortitude )?saves? (?:against|to (?:avoid|resist)) (?:[\w]+ ){{0,4}}?{_HARDSHIP}"
    rf"(?:{AND}{_HARDSHIP}){{0,5}}(?=[.;]|$)"
    r"|(?:outside of|isn't engaged in|not in|full action in|starship) combat|combat medic"
    r"|\(this bonus doesn't stack with [\w ]{1,60}\)"
    r"|magical darkness (?:can )?decreases? (?:this|the) light"
    r"|(?:[0-9]d[0-9] )?falling damage|raised? (?:from the )?dead|(?:speak with|animate) dead"
    r"|(?:functions|works) (?:as|like) (?:the )?(?:change shape|spaceflight|tracking|compression)"
    r"|(?:doesn't|don't) (?:increase|grant \w+) (?:the number of|any (?:extra|additional)) attacks"
    r"(?: [\w ]{1,30} during combat)?"
    r"|(?:wield and hold|hold and wield|hold) (?:up to )?[\w' ]{1,25} of weapons and equipment"
)
#: Nobody hides in a simulated fight. These are read so only in a sentence about Stealth.
_HIDING = re.compile(
    r"\bhide\b|\b(?:when|if|while|without|though|lacks?|lacking)\b[\w' ]{0,25}"
    r" (?:cover|concealment)"
    r"(?: or (?:cover|concealment))?"
)
_LONG = rf"(?:(?:{AMOUNT}|an?|one|several|a few) (?:hour|day|week|month|year)s?|[1-9]0 minutes)"
_MUCH_LATER = re.compile(
    r"\b(?:after|in|within|over|course of|takes?|spends?|spending|requires?) (?:at least |about )?"
    rf"{_LONG}\b(?!-)|\b{_LONG} (?:later|after|of work)\b|\bper (?:week|month|year)\b"
)
#: With one of these, a sentence that speaks of hours may still be about the next few rounds.
_AT_ONCE = re.compile(
    r"\b(?:rounds?|turn|immediately|(?:re)?action|attack(?:s|ed)?|hits?|bonus|penalty|immun\w+|"
    r"again|uses?|saves?|negates|gains?|resistance|dr|[ek]?ac|for [0-9]+|until)\b"
    r"|[0-9] (?:\w+ )?damage"
)


#: A limit on using an ability says nothing of what it is for.
_LIMIT = re.compile(
    r"^(?:while|if|when) [^,;]{1,120}, \w+"
    r" (?:can't use this ability|loses this bonus[\w ]{0,80})\.$"
)


def is_much_later(sentence: str) -> bool:
    """Whether all that it says takes hours, as when a slain creature rises the next day."""
    return bool(_MUCH_LATER.search(sentence)) and not _AT_ONCE.search(sentence)


def is_about_peace(*sentences: str) -> bool:
    """Whether simplified sentences speak of something else, and none of them of a fight."""
    has_peace = False
    for sentence in filterfalse(_LIMIT.match, sentences):
        rest = _PEACEFUL_PHRASE.sub("", spells.without_peaceful(sentence))
        rest = _HIDING.sub("", rest) if "stealth" in rest else rest
        if is_much_later(sentence):
            has_peace = True
        elif FIGHT.search(rest):
            return False
        elif rest != sentence or _PEACE.search(rest):
            has_peace = True
    return has_peace
