"""Clauses that say how often an ability is used, and when."""

from foewright.rulesets.starfinder.build.written import record
from foewright.rulesets.starfinder.build.written.record import Taker
from foewright.rulesets.starfinder.build.written.vocabulary import (
    AMOUNT,
    AND,
    ANYONE,
    COUNT,
    FEET,
    ITS,
    TIME,
    VICTIM,
)

_WORDS = r"[\w'-]+(?: [\w'-]+){0,7}?"
_THEN = r"(?=,| must| is | are | takes?| gains?| becomes?| also)"
_UNARMED = r"(?:an? )?(?:natural (?:weapon|attack)|unarmed (?:strike|attack))s?"
_BLOW = rf"(?:{_UNARMED}|(?:a )?melee (?:attack|weapon)s?)"
#: House ruling: what answers a natural weapon answers any melee attack.
_BLOWS = rf"{_BLOW}(?:{AND}{_BLOW}){{0,2}}(?=[,.]| takes?| must| is | gains?| becomes?)"
_HOLDS = (
    r"(?:grabs|grapples|pins|(?:maintains|renews|initiates or (?:maintains|renews))"
    r" (?:a|its|the) grapple(?: or (?:a )?pin)?)"
)
_OFF_GUARD = r"(?:flat-footed|prone|grappled|shaken|bleeding|burning|undead|evil|living)"

OCCASIONS: list[tuple[str, Taker]] = [
    # How often
    (
        r"(?:usable |once )?every (?:(?P<time>" + AMOUNT + r") )?(?P<unit>round|minute|hour)s?"
        r"(?= as | it |,|\)|$|\.)",
        record.recharge,
    ),
    (rf"can't (?:use [\w ']{{1,40}}|do so|be used) again for {TIME}", record.recharge),
    (rf"must wait {TIME} (?:before|between|until|to) [\w ']{{1,50}}", record.recharge),
    (rf"\(?recharges? (?:in |after )?{TIME}\)?", record.recharge),
    (
        rf"^(?:after (?:using|{ITS}uses)|once {ITS}(?:uses|has used)) [\w' ]{{1,30}},",
        record.nothing,
    ),
    (r"\b(?:constantly|always|permanently) (?:under|has|gains)\b", record.said(constant=True)),
    (r"\bat will\b", record.said(at_will=True)),
    (r"(?:once per |1/)(?P<unit>minute|hour)", record.recharge),
    (rf"(?P<uses>{COUNT})(?: times)?(?: per | a |/)(?:day|fight|encounter)", record.said()),
    (
        r"can't use [\w ']{1,40} again until [\w ']{1,50}"
        r" (?:10-minute rest|rests? for 10 minutes)[\w ]*",
        record.said(uses=1),
    ),
    (rf"(?:spend|expend)(?:s|ing)? (?P<resolve>{COUNT}) (?:resolve points?|rp)\b", record.said()),
    # What it keeps up with an action each round is that action, taken again.
    (
        r"\bfor (?P<turn>as long as) [\w' ]{1,40} (?:continues|keeps) (?:to )?\w+"
        r"(?: \(?(?:as )?a standard action each round\)?)?(?:, maximum [0-9]{1,2} minutes)?",
        record.duration,
    ),
    # When
    (r"\bas a (?P<timing>standard|move|full|swift)(?:-round)? action\b", record.said()),
    (r"\bas a free action\b(?! on| when)", record.said(timing="swift")),
    (r"\bthat provokes attacks of opportunity\b", record.said(provokes=True)),
    (r"\b(?:use|spend|take)s? a (?P<timing>standard|move|full|swift) action to\b", record.said()),
    (
        rf"\b(?:when|if) (?:{ITS})?(?:is )?(?:killed|dies|destroyed|slain|drops(?: to 0 hp)?|"
        r"(?:reduced to|reaches) 0 hp)(?: (?:or|and) (?:is )?(?:destroyed|killed|dies))?(?=[,.])"
        r"|\bupon death|\bon death",
        record.said(trigger="falls"),
    ),
    (
        rf"(?:(?:an adjacent {VICTIM}|{ANYONE}) (?:that|who)|(?:when|whenever|each time) an?"
        rf" {VICTIM})"
        rf" (?:touches {ITS}or )?(?:hits?|strikes?|damages?) {ITS}(?:with {_BLOWS}|in melee)"
        rf"|\b(?:when|whenever|after|each time) {ITS}is (?:hit|struck) (?:by|with) {_BLOWS}",
        record.said(trigger="hit in melee"),
    ),
    (
        rf"\b(?:when|whenever|after|each time) (?:{ITS}is (?:hit|struck) by an attack"
        rf"|an? {VICTIM} hits {ITS}with an attack)(?=,)",
        record.said(trigger="hit"),
    ),
    # Each hit that holds a creature also renews the hold.
    (
        rf"\b(?:when|whenever|each time|if) {ITS}(?:successfully )?(?:{_HOLDS}(?: or {_HOLDS})?)"
        rf"(?: (?:on |against )?(?:an?|its) {VICTIM})?(?=,)"
        rf"|^an? {VICTIM} that (?:starts|begins) its turn grappled by {ITS}(?=takes|must)",
        record.said(follows="hit", margin=4, carrier="grab"),
    ),
    (
        rf"\b(?:to|against) (?:an? )?(?:(?P<only>{_OFF_GUARD}) {VICTIM}"
        rf"|{VICTIM} that (?:is|are) (?P<only_if>{_OFF_GUARD}))(?=[.,])",
        record.said(),
    ),
    (
        r"(?:that|who) (?:comes?|enters? or (?:starts?|begins?) (?:its|their) turns?|"
        r"(?:starts?|begins?|ends?) (?:its|their) turns?)(?= within| in| adjacent)"
        r"|\bat the (?:start|beginning) of (?:each of )?their turns?",
        record.said(trigger="enemy turn"),
    ),
    (rf"(?<=critical hit) against an? {VICTIM}(?: within {FEET} ft)?", record.nothing),
    (
        rf"\b(?:when|if) {ITS}(?P<carrier>[\w-]+ attack) hits (?:the|a) target's kac"
        r" \+ (?P<margin>[0-9]{1,2})\b",
        record.said(follows="hit"),
    ),
    (
        rf"(?:on a critical hit|(?:when|if) {ITS}scores a critical hit|an? {VICTIM} struck"
        rf" (?:with|by) a critical hit)(?P<carrier>(?: (?:with|from) {_WORDS})?)"
        r"(?=,| must|\0)",
        record.said(follows="critical"),
    ),
    (
        rf"(?:{ANYONE} (?:that takes? damage from|(?:that is )?damaged by)|(?:when(?:ever)?|if) "
        rf"(?:{ITS}(?:deals damage(?: to an? {VICTIM})?|damages an? {VICTIM}) with"
        rf"|an? {VICTIM} (?:takes damage from|is damaged by))) (?P<carrier>{_WORDS}){_THEN}",
        record.said(follows="wound"),
    ),
    (
        rf"(?:{ANYONE} (?:that is |that are )?(?:hit|struck) by|(?:when(?:ever)?|if|each time) "
        rf"(?:{ITS}(?:successfully )?hits(?: an? (?:living )?{VICTIM})? with"
        rf"|an? {VICTIM} is (?:hit|struck) by)) (?P<carrier>{_WORDS}){_THEN}",
        record.said(follows="hit"),
    ),
    (
        r"^(?:its|(?:an?|the) [\w -]{1,40}'s) (?P<carrier>[\w-]+(?: [\w-]+){0,2}?) (?:also )?"
        r"(?=causes?|leaves?|renders?|inflicts?|makes|deals? an (?:additional|extra))",
        record.said(follows="hit"),
    ),
    (
        r"\b(?:has|have) the (?P<critical>[a-z]{3,15})(?: [0-9]d[0-9]{1,2})?"
        r" critical(?: hit)? effect",
        record.said(),
    ),
    (r"\bon a hit\b(?! against)|\bif (?:the attack|it) hits\b(?=,)", record.said(follows="hit")),
    (
        r"\b(?:as an?|this is a|is a|makes? a(?: special)?) (?P<attack>ranged|melee) attack\b",
        record.said(),
    ),
    (r"\b(?P<attack>ranged|melee) \+(?P<bonus>[0-9]{1,2})\b", record.said()),
    (r"\bas an attack\b", record.nothing),
    (
        r"\b(?:targeting|(?:that )?targets?|against) (?:the target's |a target's )?"
        r"(?P<against>eac|kac)\b(?! \+)",
        record.said(),
    ),
]
