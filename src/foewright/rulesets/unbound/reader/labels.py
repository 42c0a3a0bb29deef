"""The labels of a block, and the forms of the values that follow them."""

import re

from foewright.rulesets.unbound.tables import SPEEDS, Attribute


def pattern(text: str) -> re.Pattern[str]:
    """A pattern in any letter case, where a space may be a line break and `~` is optional space."""
    return re.compile(text.replace(" ", r"\s{1,8}").replace("~", r"\s{0,8}"), re.IGNORECASE)


NUMBER = r"[+-]?[0-9]{1,6}(?:,[0-9]{3})?(?![0-9]|\.[0-9])"
COST = r"([0-9]{1,3}) (?:action points?|ap)\b"
ATTACK = r"(melee|ranged)(?: or ranged)? (?:weapon |spell )?attack"
SPEED = rf"({'|'.join(SPEEDS)})(?:m?ing)?:? ({NUMBER})"
_REMARK = r"(?:~\((?P<remark>[^()]{0,40})\))?"
_DEFENSE = r"(?:armou?r(?:ed)? (?:defen[sc]e|reduction))"
#: What may stand between a label and its number. The dash in `Armor - 2` is not a minus sign.
_IS = r"(?:~[:=]| [-—](?=\s))?~"
PASSIVE_ARMOR = pattern(rf"\bpassive armou?r{_IS}{NUMBER}")
_ATTRIBUTE = f"(?:{'|'.join(Attribute)})"

#: The parts that have a fixed form, such as `Health: 7 (5+2)`, keyed by their statistic.
FIXED_FORMS = {
    stat: pattern(rf"{label}{_IS}(?P<number>{NUMBER}){_REMARK}(?:~[,;/•·])?")
    for stat, label in {
        "armor": "armou?r",
        "passive_armor": "passive armou?r",
        "armored_defense": _DEFENSE,
        "health_pool": "health pool",
        "health": "health",
        "vitality": "vitality",
        "total_health": "total(?: health)?",
        "action_points": "action points",
        "target_number": "target number",
        **{each.value: f"(?:{each}|{each.label})" for each in Attribute},
    }.items()
} | {
    "movement": pattern(
        rf"movement{_IS}(?P<number>{NUMBER})(?:[,;]?~\(?{SPEED}\)?){{0,4}}(?:~[,;/•·])?"
    ),
    # A row of the eight names, in any order, over a row of numbers.
    "attributes": pattern(
        "[,;]? ".join([_ATTRIBUTE] * len(Attribute)) + f"[,;]? {NUMBER}" * len(Attribute)
    ),
}
SENSE = pattern(r"[a-z-]{1,12}(?:sight|vision|sense) [0-9]{1,4}~(?:ft\.?|feet),?")
_TAGS = r"[a-z-]{1,30}(?:(?:,| or) (?!immune\b)[a-z][a-z-]{0,30}){0,30}"
_CHANGE = r"(?:[0-9]{1,3}% damage|[0-9]{1,3} less|[+-][0-9]{1,2} to saves)"
#: As in `immune to fire` or `50% damage and 2 less against cold unless magic`.
PROTECTION = pattern(
    rf"(?:immune to|{_CHANGE}(?:(?:,| and) {_CHANGE}){{0,2}} (?:against|from)) "
    rf"({_TAGS})(?: unless ({_TAGS}))?"
)
#: A whole line of them. Any other is kept as unread, since a part of one could mean something else.
PROTECTIONS = re.compile(
    r"(?:protections|damage vulnerabilities):\s{0,8}"
    rf"(?:{PROTECTION.pattern}(?:,\s{{1,8}}|$)){{1,30}}(?<![,\s])",
    re.IGNORECASE | re.MULTILINE,
)
_LIST_NAME = r"(?:damage |status )?(skills|senses|resistances|immunities|variants)"
#: The label of a list. Those without a group are known, but have no place in a recipe.
LIST_LABEL = pattern(
    rf"damage (?:immunities|vulnerabilities)~:|languages~:|protections~:|{_LIST_NAME}~[:=]"
)
#: At the start of a line, a list's label needs no colon.
BARE_LIST_LABEL = pattern(rf"(?!damage immunities){_LIST_NAME}(?: [-—])?(?=\x20[a-z])")
