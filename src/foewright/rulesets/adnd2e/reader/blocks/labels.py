"""The labels of AD&D's statistics, and what a value of each looks like.

A key is the recipe's key where there is one. `count` is the number of attacks.
"""

import re

#: Labels as a full entry spells them. At the start of a line, these need no colon.
LONG = {
    "terrain": r"climate\s*/\s*terrain",
    "frequency": "frequency",
    "organization": "organi[sz]ation",
    "activity": "activ(?:ity|e) (?:cycle|time)",
    "diet": "diet",
    "intelligence": "intelligence",
    "treasure": "treasure(?: type)?",
    "alignment": "alignment",
    "appearing": r"(?:no\.?|number|\#)\s*appearing",
    "ac": r"armou?r[\s_]+class",
    "movement": "movement(?: rate)?",
    "hit_dice": r"hit[\s_]+dice",
    "thac0": "thac[0oø]",
    "count": r"(?:no\.?|number|\#)\s*(?:of\s*)?attacks",
    "damage": r"damage(?:\s*/\s*| per )attacks?",
    "special_attacks": "special attacks?",
    "special_defenses": "special defen[sc]es?",
    "magic_resistance": "magic resistance",
    "size": "size",
    "morale": "morale",
    "xp": r"(?:x\.?p\.?|experience(?: points?)?) value",
    "saves": "saving throws?",
}
#: Abbreviations, everyday words, and the labels that only our own stat blocks have.
SHORT = {
    "ac_ignoring_armor": "ac ignoring armor",
    "name": "name",
    "terrain": "terrain|climate",
    "intelligence": "int",
    "alignment": "al|align",
    "ac": "ac",
    "movement": "mv|move",
    "hit_dice": "hd",
    "hp": r"hp|hit points|hit pts\.?|htk",
    "level": r"class\s?/\s?level|level|lvl",
    "count": r"\#\s?att?s?|attacks?|atks?|att",
    "damage": "dmg|damage|dam",
    "special_attacks": "sa|special(?: abilities)?",
    "special_defenses": "sd",
    "magic_resistance": "mr",
    "size": "sz",
    "morale": "ml",
    "xp": r"(?:cl\s?/\s?)?xpv?|exp|experience(?: points)?",
    "saves": "save as|saves?|sv",
    "treasure": "tt",
    "appearing": "na",
    "loot": "loot",
    "spells": "spells(?: memorized| prepared)?",
    "body": "body type",
    "features": "features",
    "wears": "wears",
    "relocations": "relocations",
    "guessed": "guessed",
}

_NUMBER = "[0-9]"
_WORDS = r"[\w+]"
#: How a value starts. With no colon, a word is a label only if such a value follows it.
VALUE_STARTS = {
    key: re.compile(start, re.IGNORECASE)
    for key, start in {
        "ac": r"-?[0-9]|(?:[a-z]+ ){1,2}-?[0-9]+[,/] ?[a-z]+ -?[0-9]+;",
        "hit_dice": _NUMBER,
        "hp": _NUMBER,
        "level": "(?:[a-z-]+ ?)?[0-9]",
        "thac0": "-?[0-9]",
        "movement": r"(?:[a-z]+\.? ?)?[0-9]|nil\b",
        "count": r"[\w\[]",
        "damage": _WORDS,
        "special_attacks": _WORDS,
        "special_defenses": _WORDS,
        "magic_resistance": r"[0-9]|(?:nil|none|std|standard)\b",
        "size": r"(?:[tsmlhg]|tiny|small|medium|man-sized|large|huge|gargantuan)\b",
        "morale": r"[0-9]|(?:un)?(?:reliable|steady)|average|elite|champion|fanatic|fearless",
        "xp": _NUMBER,
        "intelligence": r"[0-9]|non|animal|semi|low|av|very|high|exc|genius|supra|godlike",
        "alignment": r"(?:[lnc][gne]?|tn|law(?:ful)?|neutral|chao(?:s|tic)|good|evil|any|nil)\b",
        "saves": r"(?:[a-z-]+:? ?)?[0-9]|nm\b",
        "treasure": _WORDS,
        "appearing": _NUMBER,
        "loot": _WORDS,
    }.items()
}


def label_pattern(*spellings: str) -> str:
    """A pattern with a group for each of the spellings, in order."""
    return "|".join(f"({each})".replace(" ", r"\s+") for each in spellings)
