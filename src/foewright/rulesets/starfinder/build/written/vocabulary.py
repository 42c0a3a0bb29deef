"""The words in which abilities are written, as patterns over lower-case text."""

import re
from functools import lru_cache

from foewright.rulesets.starfinder.tables.terms import DAMAGE_LETTERS, SCORES

DICE = r"[1-9][0-9]?d[1-9][0-9]{0,2}(?: ?[-+] ?[0-9]{1,3}(?![0-9]|d[0-9]))?"
AMOUNT = rf"(?:{DICE}|[1-9][0-9]{{0,2}})"
FEET = r"[0-9]{1,4}"
COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "once": 1, "twice": 2}
COUNT = rf"(?:{'|'.join(COUNTS)}|[1-9][0-9]?)"
SAVE = r"(?:fortitude|fort|reflex|ref|will)"
SAVES = {"f": "fortitude", "r": "reflex", "w": "will"}
#: Each damage type by its word and by its letter.
TYPES = {name: name for name in DAMAGE_LETTERS}
TYPES |= {letter.lower(): name for name, letter in DAMAGE_LETTERS.items()}
TYPES |= {"electric": "electricity", "lightning": "electricity"}
TYPE = rf"(?:{'|'.join(sorted(TYPES, key=len, reverse=True))})(?![\w'-])"
TYPE_WORD = rf"(?:{'|'.join(name for name in TYPES if len(name) > 2)})"
TIME = rf"(?P<time>{AMOUNT}|one|an?) (?P<unit>round|minute|hour)s?"
#: What parts the members of a list.
AND = r"(?:,? and|,? or|,) "
#: Up to five words that name the creature, such as `a patrol-class security robot's`.
ITS = r"(?:[\w'-]+ ){1,5}?"
VICTIM = r"(?:creature|target|foe|enemy|enemie|opponent|victim|attacker|character)s?"
ANYONE = (
    rf"(?:all |any |each |every |an? )?(?:other |living |non-[\w-]+ )?(?:{VICTIM}|those|anyone)"
)

#: The harmful conditions, each with the other ways to say it.
CONDITIONS = {
    "asleep": "falls? asleep",
    "bleeding": "bleeds?",
    "blinded": "blinds",
    "burning": "catch(?:es)? (?:on )?fire|set on fire|burn(?= [0-9])",
    "confused": "confuses",
    "cowering": "cowers?",
    "dazed": "dazes",
    "dazzled": "dazzles",
    "deafened": "deafens",
    "encumbered": "encumbers",
    "entangled": "entangles?",
    "exhausted": "exhausts",
    "fascinated": "fascinates",
    "fatigued": "fatigues",
    "flat-footed": "flatfooted|flat footed",
    "frightened": "frightens",
    "nauseated": "nauseates",
    "off-target": "off target",
    "overburdened": "overburdens",
    "panicked": "panics",
    "paralyzed": "paralyzes|paralysed",
    "petrified": "(?:turns|turned) (?:in)?to stone",
    "prone": "knocked down|knocked prone|falls? prone",
    "shaken": "shaken",
    "sickened": "sickens",
    "staggered": "staggers",
    "stunned": "stuns",
    "unconscious": "knocked unconscious",
}
CONDITION = "(?:" + "|".join(f"{others}|{name}" for name, others in CONDITIONS.items()) + ")"
#: These need no duration, since the rules say what ends them.
SELF_ENDING = ("bleeding", "burning", "exhausted", "fatigued", "petrified", "prone")
SCORE = "|".join(f"{name.lower()}|{short}" for short, name in SCORES.items())

_SCHOOLS = ("compulsion", "enchantment", "illusion", "necromancy", "transmutation")
#: What an immunity or a bonus to saves may be against, and the tags that effects have for it.
THREATS = {
    **{name: (name,) for name in (*DAMAGE_LETTERS, "poison", "disease", "fear", "radiation")},
    **{name: (name,) for name in CONDITIONS},
    "poisons": ("poison",),
    "diseases": ("disease",),
    "bleed": ("bleeding",),
    "blindness": ("blinded",),
    "confusion": ("confused",),
    "nausea": ("nauseated",),
    "petrification": ("petrified",),
    "flanking": ("flanked",),
    "combat maneuvers": ("combat maneuvers",),
    "nonlethal": ("nonlethal",),
    "kinetic": ("kinetic",),
    "energy": ("energy",),
    "force": ("force",),
    "stun": ("stunned",),
    "paralysis": ("paralyzed",),
    "sleep": ("asleep",),
    "stunning": ("stunned",),
    "fatigue": ("fatigued",),
    "exhaustion": ("exhausted",),
    "mind-affecting": ("mind-affecting",),
    "mindaffecting": ("mind-affecting",),
    "death": ("death",),
    "charm": ("charm",),
    "pain": ("pain",),
    "spells": ("spell",),
    "spell-like abilities": ("spell",),
    "inhaled poisons": ("inhaled",),
    "energy drain": ("negative level",),
    "negative levels": ("negative level",),
    **{name: (name,) for name in ("ability damage", "ability drain", "polymorph", "emotion")},
    **{f"{name}{s}": (name,) for name in _SCHOOLS for s in ("", "s")},
}
THREAT = "|".join(sorted(THREATS, key=len, reverse=True))

MECHANICS = (
    r"damag|hp\b|stamina|[ek]?ac\b|armor class|saves?\b|condition\b|grab|grappl|pinn|maneuver\b|"
    rf"{CONDITION}\b|trip(?:s|ped)?\b|critical|initiative|surprise|immun|resistan|vulnerab|dr\b|"
    r"hardness|heal(?:s|ed|ing)?\b|regain|restor|regenerat|dying|spell|teleport|summon|conceal|"
    r"invisib|incorporeal|miss chance|flank|demoraliz|feint|reroll|drain|poison|disease|haste|"
    r"slowed|swallow|(?:function|work)s? (?:as|like)|as (?:per|above)|reaction|temporary|"
    r"attacks?\b|attacking|kill|die[sd]?\b|weapon special"
)
#: Where one of these is left unread, so is a part of the ability's rules.
RULES = re.compile(
    rf"[0-9]|\b(?:{MECHANICS}|bonus|penalt|action|rounds?\b(?!,)|turn\b|dc\b|check|can't|"
    r"must|effects?\b|counts? as|ignore|times|twice|level|resolve|also|drops?\b|loses?\b|"
    r"(?<!supersonic )speed|function|(?:pull|push|dragg)ed)"
)
#: Words that limit what their sentence says. A sentence with one left unread is not played.
PROVISO = re.compile(
    r"\b(?:if|while|when|whenever|unless|only|except|instead|after|before|until|alternatively|"
    r"provided|as long as|either|whose|that (?:has|have|is|are|can)|without the|"
    r"with the (?:[\w-]+ ){1,4}(?:(?:sub)?type|condition|descriptor|property|ability|trait|feat)|"
    r"per|each time|first time|can't|doesn't|don't|not|no longer|never|immune|"
    r"zero-g|and then|each (?:round|turn)|vacuum|underwater)\b"
)

_FEET = re.compile(r"(?<=[0-9])[- ]?(?:feet\b|foot\b|ft\b\.?(?! [A-Z])|ft\b)[- ]?")
_DASHES = str.maketrans("–−’", "--'")
_REFERENCE = re.compile(r" ?\((?:see|page) [^()0-9]{0,40}(?:(?<=page )[0-9]{1,3}[^()0-9]{0,50})?\)")
_BY_CR = re.compile(
    r"(?:a number of |an amount of )?"
    rf"(?P<what>(?:temporary )?hp|rounds|minutes|times per day|(?:{TYPE_WORD} )?damage) equal to "
    rf"(?P<share>half |1/2 |twice |double )?{ITS}cr(?: or level)?\b(?! ?(?:[+×*]|plus))"
    r"(?: \(minimum [01](?: \w+)?\))?"
)
_SHARES = {None: 1.0, "half ": 0.5, "1/2 ": 0.5, "twice ": 2.0, "double ": 2.0}
_SENTENCE_END = re.compile(r"(?<=[.!?]) (?=[A-Z])|\n")


def sentences(text: str) -> list[str]:
    """The sentences of a paragraph, as they were written."""
    return [each.strip() for each in _SENTENCE_END.split(text) if each.strip()]


@lru_cache(maxsize=128)
def simplified(sentence: str, cr: int = 0) -> str:
    """In lower case, with one spelling of each term, and no reference to a page.

    At CR 7, `a number of rounds equal to its CR` becomes `7 rounds`.
    """
    text = _FEET.sub(" ft ", sentence.translate(_DASHES)).lower()
    text = text.replace("saving throw", "save").replace("hit points", "hp")
    text = text.replace("cannot", "can't").replace("does not", "doesn't").replace("do not", "don't")
    text = " ".join(text.split()).replace(" ft ,", " ft,").replace(" ft )", " ft)")
    text = _REFERENCE.sub("", text).replace(" ft .", " ft.")
    return _BY_CR.sub(lambda m: f"{max(1, int(cr * _SHARES[m['share']]))} {m['what']}", text)
