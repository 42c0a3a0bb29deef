"""The words in which abilities are written, as patterns over lower-case text."""

import re

from foewright.rulesets.starfinder.tables.terms import DAMAGE_LETTERS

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
#: Up to five words that name the creature, such as `a patrol-class security robot's`.
ITS = r"(?:[\w'-]+ ){1,5}?"
VICTIM = r"(?:creature|target|foe|enemy|enemie|opponent|victim|attacker|character)s?"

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
    "entangled": "entangles?",
    "exhausted": "exhausts",
    "fascinated": "fascinates",
    "fatigued": "fatigues",
    "flat-footed": "flatfooted|flat footed",
    "frightened": "frightens",
    "nauseated": "nauseates",
    "off-target": "off target",
    "panicked": "panics",
    "paralyzed": "paralyzes|paralysed",
    "prone": "knocked down|knocked prone|falls? prone",
    "shaken": "shaken",
    "sickened": "sickens",
    "staggered": "staggers",
    "stunned": "stuns",
    "unconscious": "knocked unconscious",
}
CONDITION = "(?:" + "|".join(f"{others}|{name}" for name, others in CONDITIONS.items()) + ")"
#: These need no duration, since the rules say what ends them.
SELF_ENDING = ("bleeding", "burning", "prone")

_SCHOOLS = ("compulsion", "enchantment", "illusion", "necromancy", "transmutation")
#: What an immunity or a bonus to saves may be against, and the tags that effects have for it.
THREATS = {
    **{name: (name,) for name in (*DAMAGE_LETTERS, "poison", "disease", "fear", "radiation")},
    **{name: (name,) for name in CONDITIONS},
    "poisons": ("poison",),
    "diseases": ("disease",),
    "bleed": ("bleeding",),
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

_MECHANICS = (
    r"damag|hp\b|stamina|[ek]?ac\b|armor class|saves?\b|condition\b|grab|grappl|pinn|maneuver\b|"
    rf"{CONDITION}\b|trip(?:s|ped)?\b|critical|initiative|surprise|immun|resistan|vulnerab|dr\b|"
    r"hardness|heal(?:s|ed|ing)?\b|regain|restor|regenerat|dying|spell|teleport|summon|conceal|"
    r"invisib|incorporeal|miss chance|flank|demoraliz|feint|reroll|drain|poison|disease|haste|"
    r"slowed|swallow|(?:function|work)s? (?:as|like)|as (?:per|above)|reaction|temporary|"
    r"attacks?\b|attacking|kill|die[sd]?\b|weapon special"
)
#: Where one of these is left unread, so is a part of the ability's rules.
RULES = re.compile(
    rf"[0-9]|\b(?:{_MECHANICS}|bonus|penalt|action|rounds?\b(?!,)|turn\b|dc\b|check|can't|cannot|"
    r"must|effects?\b|counts? as|ignore|times|twice|level|resolve|also|drops?\b|loses?\b|"
    r"(?<!supersonic )speed|function|(?:pull|push|dragg)ed)"
)
#: An ability with any of these words may matter in a fight.
FIGHT = re.compile(
    rf"\b(?:{_MECHANICS}|hits?\b|strike|dead\b|cast|cover\b|charg(?:e|ing)|weapon|armed|push|pull|"
    r"susceptib|(?<!outside of )(?<!isn't engaged in )(?<!full action in )combat\b(?! medic)|"
    r"fight|foe|enem|opponent|"
    r"explo[ds]|levitat|suffocat|hide\b|increas\w+ (?:\w+ ){0,2}speed|speed (?:is )?(?:incr|redu)|"
    r"fly speed|maneuvers|(?:any|an?) (?:d20|check|roll)\b|ability check)"
)
#: Words that limit what their sentence says. A sentence with one left unread is not played.
PROVISO = re.compile(
    r"\b(?:if|while|when|whenever|unless|only|except|instead|after|before|until|alternatively|"
    r"provided|as long as|either|whose|that (?:has|have|is|are|can)|with(?:out)? the|"
    r"per|each time|first time|can't|cannot|doesn't|don't|not|no longer|never|immune|"
    r"zero-g|and then|each (?:round|turn)|vacuum|underwater)\b"
)
#: Words of life outside a fight. An ability with one of these and no word of a fight is idle.
PEACE = re.compile(
    r"\b(?:acrobatics|athletics|bluff|computers|culture|diplomacy|disguise|engineering|"
    r"life science|medicine|mysticism|perception|physical science|piloting|profession|"
    r"sense motive|sleight of hand|stealth|survival|skill check|communicat|language|speak|"
    r"breathe|breathing|its breath|atmosphere|vacuum|eat\b|food|sustenance|nutrition|starv|"
    r"light level|shed light|dig\b|travel|terrain|bogs?\b|navigat|years?\b|miles?\b|ag(?:e|ing)\b|"
    r"appearance|handle|hours of work|planet|severe (?:cold|heat))"
)

_FEET = re.compile(r"(?<=[0-9])[- ]?(?:feet\b|foot\b|ft\b\.?(?! [A-Z])|ft\b)[- ]?")
_DASHES = str.maketrans("–−’", "--'")
_SENTENCE_END = re.compile(r"(?<=[.!?]) (?=[A-Z])|\n")


def sentences(text: str) -> list[str]:
    """The sentences of a paragraph, as they were written."""
    return [each.strip() for each in _SENTENCE_END.split(text) if each.strip()]


def simplified(sentence: str) -> str:
    """In lower case, with one spelling of feet and of a saving throw."""
    text = _FEET.sub(" ft ", sentence.translate(_DASHES)).lower()
    text = text.replace("saving throw", "save").replace("hit points", "hp")
    return " ".join(text.split()).replace(" ft ,", " ft,").replace(" ft )", " ft)")
