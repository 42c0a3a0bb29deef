"""An ability that is said to work as a spell does: `This functions as the fear spell.`"""

import re

from foewright.rulesets.starfinder.build.written.record import Facts
from foewright.rulesets.starfinder.catalogues.spells import SPELLS

_NAMES = "|".join(sorted((re.escape(each.name) for each in SPELLS.built_in), key=len, reverse=True))
_AS = (
    r"(?:otherwise )?(?:functions?|works?|acts?|operates?|is identical|is similar)"
    r" (?:otherwise |exactly |just )?(?:as per|as|like|to)"
    r"|(?:, |\()as|as (?:per|with|(?:if|though) (?:affected by|using|casting|by|it had cast))"
    r"|can cast|(?:gains?|receives?|suffers?|under|subject(?:ed)? to) the (?:effects?|benefits?) of"
)
#: The name must end its phrase, or `as fear effects do` would be a spell.
MENTION = (
    rf"(?:{_AS}) (?:the |an? )?(?:spell )?(?P<spell>{_NAMES})"
    r"(?: spell\b|(?=[.,;()]|$| \(| as an? | at will| once| with a| except| but| for | and lasts))"
    r"(?: \((?:cl|caster level) [0-9]{1,2}\w{0,2}\))?"
)
_MENTION = re.compile(MENTION)


def _is_peaceful(name: str) -> bool:
    spell = SPELLS.built_in[name]
    return not any(spell.casting(level).for_fights for level in spell.levels())


def without_peaceful(sentence: str) -> str:
    """Without its mentions of spells that take no part in a fight, such as tongues."""
    return _MENTION.sub(lambda match: "" if _is_peaceful(match["spell"]) else match[0], sentence)


def take(facts: Facts, match: re.Match[str]) -> None:
    if _is_peaceful(match["spell"]):
        facts.elsewhere = True
    else:
        facts.say(casts=match["spell"])


def settle(facts: Facts) -> list[str]:
    """Drop a spell that only repeats the ability's own words, or that clashes with them.

    It gives what is then left out.
    """
    if "casts" not in facts.values:
        return []
    spell = SPELLS.built_in[facts.values["casts"]]
    ways = [way for level in spell.levels() for way in spell.casting(level).actions]
    effects = [effect for way in ways for effect in way.effects]
    conditions = [each.condition for each in effects if each.condition]
    own = [each.get("condition") for each in facts.outcomes]
    conceals = facts.rules.keys() & {"concealment", "shot concealment"}
    is_repeated = any(each.name in own or (conceals and each.concealed) for each in conditions)
    saves = {each.save for each in effects if each.save}
    if facts.outcomes:
        clashes = bool(saves)
    else:
        has_other_save = "save" in facts.values and facts.values["save"] not in saves
        clashes = has_other_save or ("rounds" in facts.values and len(conditions) != 1)
    if is_repeated or clashes or not ways:
        del facts.values["casts"]
    elif ways[0].target.who != "enemy" or spell.range == "personal":
        facts.say(helps=True)
    return [] if is_repeated or "casts" in facts.values else [f"as {spell.name}"]
