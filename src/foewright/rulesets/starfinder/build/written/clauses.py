"""The clauses that a written ability is made of: when, how often, who, which save, what happens.

Each pattern takes its words out of a sentence and records what they say. The order matters:
`immune for 24 hours` must be taken before `for 24 hours` could be read as a duration.
"""

import re

from foewright.core.dice import Dice
from foewright.rulesets.starfinder.build.written import passives, record
from foewright.rulesets.starfinder.build.written.record import Facts, Taker
from foewright.rulesets.starfinder.build.written.vocabulary import (
    AMOUNT,
    CONDITION,
    COUNT,
    DICE,
    FEET,
    ITS,
    SAVE,
    THREAT,
    TYPE,
    TYPE_WORD,
    VICTIM,
)
from foewright.rulesets.starfinder.tables.tags import RESOLVE

_WORDS = r"[\w'-]+(?: [\w'-]+){0,7}?"
_ALL = rf"(?:all |any |each |every |an? )?(?:other |living |non-[\w-]+ )?(?:{VICTIM}|those|anyone)"
_TIME = rf"(?P<time>{AMOUNT}|one|an?) (?P<unit>round|minute|hour)s?"
_LASTING = (
    rf"(?:,? \(?(?:for )?{_TIME}\)?"
    r"| (?P<turn>until the (?:start|beginning|end) of (?:[\w'-]+ ){1,4}?next turn)"
    r"| (?P<inside>(?:while|as long as) (?:they|it) (?:remains?|are|is) (?:in|within) the"
    r" (?:aura|area)(?: and for 1 round afterward)?|while (?:in|within) the aura(?:'s effect)?))?"
)
#: `its burning form` and `a sickened creature` give no one a condition.
_NO_NOUN = (
    r"(?:(?<=s)|(?= ?(?:$|[.,;()\0-]|[0-9])"
    r"| (?:for|until|while|as|unless|and|or|instead|dealing)\b))"
)
_NUMBERS = (
    r"(?:attack rolls|attacks|damage rolls|saves|ac|eac and kac|(?:skill|ability) checks)"
    r"(?! (?:made )?(?:against|with|using|to)\b)"
)
_THREAT = rf"(?:the )?(?:{THREAT})(?: (?:effects?|damage|conditions?))?"
_THREATS = rf"(?P<threats>{_THREAT}(?:(?:,? and|,? or|,) {_THREAT}){{0,15}})(?=[.;]|$|, and | and )"


_CLAUSES: list[tuple[str, Taker]] = [
    *passives.RULES,
    *passives.ELSEWHERE,
    *passives.TAKEN_AS_READ,
    # What is said of the effect as a whole
    (r"^this is an? (?:[\w-]+,? ){1,6}(?:effect|ability)", record.descriptors),
    (r"^this functions as the [\w -]{1,60} of the same name\.$", record.nothing),
    (r"^(?:[\w'-]+ ){1,7}(?:are|is) immune to (?:this|the effects of this) \w+\.$", record.nothing),
    (
        r"^creatures with the (?P<exempt>[a-z]{1,20}) subtype are immune to [^.;,]{1,60}",
        record.said(),
    ),
    (
        rf"^this (?:\w+ )?has no effect on (?:an? {VICTIM} that is already |{VICTIM} already )?"
        rf"(?P<exempt>sightless|mindless|undead|{CONDITION})(?: {VICTIM}| or exhausted)?\.$",
        record.said(),
    ),
    (r"^[^.;]{1,120} (?:number of|[0-9]{1,3}) hp per (?:hour|day)\b[^.;]{0,120}", record.nothing),
    (r"^the save dc is \w+- ?based\.$", record.nothing),
    (
        rf"(?:an? {VICTIM} (?:that|who) (?:succeeds|saves)|if the target succeeds)[^.;]{{0,40}}?"
        r"(?: is|, they're|, it is) immune to [^.;,]{1,70}? for 24 hours",
        record.said(spares="saved"),
    ),
    (
        r"^(?:whether|once a creature has|regardless)[^.;]{0,80}?(?:can't be affected|immune)"
        r"[^.;]{0,80}? for 24 hours|^a creature can be affected by [\w ']{1,30} only once per day",
        record.said(spares="exposed"),
    ),
    (r"(?:, and )?a creature can be affected by only one [\w ']{1,60} at a time", record.nothing),
    (
        rf"(?:as a \w+ action, )?(?:it|the {VICTIM}) can attempt a new (?:{SAVE} )?save"
        r"(?: once per round| each round| at the end of each of its turns)?(?: as a \w+ action)?"
        r"(?: to end the (?:condition|effect))?",
        record.said(save_ends=True),
    ),
    (
        r"^this (?:ability )?otherwise (?:functions|works) as (?:the )?dimension door[\w ]{0,10}\.$"
        rf"|^{ITS}(?:can't|cannot) (?:bring|take) (?:other|another) creatures? [^;]{{1,160}}",
        record.nothing,
    ),
    # How often
    (
        r"(?:usable |once )?every (?:(?P<time>" + AMOUNT + r") )?(?P<unit>round|minute|hour)s?"
        r"(?= as | it |,|\)|$|\.)",
        record.recharge,
    ),
    (rf"(?:can't|cannot) (?:use [\w ']{{1,40}}|do so) again for {_TIME}", record.recharge),
    (rf"\(?recharges? (?:in |after )?{_TIME}\)?", record.recharge),
    (r"^after using this ability,", record.nothing),
    (r"(?:once per |1/)(?P<unit>minute|hour)", record.recharge),
    (rf"(?P<uses>{COUNT})(?: times)?(?: per | a |/)(?:day|fight|encounter)", record.said()),
    (
        r"(?:can't|cannot) use [\w ']{1,40} again until [\w ']{1,20} 10-minute rest[\w ]*",
        record.said(uses=1),
    ),
    (rf"(?:spend|expend)(?:s|ing)? (?P<resolve>{COUNT}) resolve points?", record.said()),
    # When
    (r"\bas a (?P<timing>standard|move|full|swift)(?:-round)? action\b", record.said()),
    (r"\b(?:use|spend)s? a (?P<timing>standard|move|full|swift) action to\b", record.said()),
    (
        rf"\b(?:when|if) (?:{ITS})?(?:is )?(?:killed|dies|destroyed|slain|drops(?: to 0 hp)?|"
        r"reduced to 0 hp)(?=[,.])|\bupon death|\bon death",
        record.said(trigger="falls"),
    ),
    (
        rf"(?:{_ALL} (?:that|who)|(?:when|whenever|each time) an? {VICTIM})"
        rf" (?:hits?|strikes?) {ITS}(?:with a melee (?:attack|weapon)|in melee)",
        record.said(trigger="hit in melee"),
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
        rf"(?:{_ALL} (?:that takes? damage from|damaged by)|when(?:ever)? {ITS}deals damage to an?"
        rf" {VICTIM} with) (?P<carrier>{_WORDS})(?=,| must| is | are | takes?)",
        record.said(follows="wound"),
    ),
    (
        rf"(?:{_ALL} (?:that is |that are )?(?:hit|struck) by|(?:when(?:ever)?|if) {ITS}hits"
        rf"(?: an? {VICTIM})? with) (?P<carrier>{_WORDS})"
        r"(?=,| must| is | are | takes?)",
        record.said(follows="hit"),
    ),
    (
        r"^(?:its|(?:an?|the) [\w -]{1,40}'s) (?P<carrier>[\w-]+(?: [\w-]+){0,2}?) (?:also )?"
        r"(?=causes|leaves|renders|inflicts|makes)",
        record.said(follows="hit"),
    ),
    (r"\bon a hit\b(?! against)|\bif (?:the attack|it) hits\b", record.said(follows="hit")),
    (r"\b(?:as an?|this is a|is a|makes? a) (?P<attack>ranged|melee) attack\b", record.said()),
    (r"\b(?P<attack>ranged|melee) \+(?P<bonus>[0-9]{1,2})\b", record.said()),
    (r"\bas an attack\b", record.nothing),
    (r"\b(?:targeting|(?:that )?targets|against) (?P<against>eac|kac)\b(?! \+)", record.said()),
    # Who
    (rf"\b(?:that has |has |with )?a range increment of (?P<increment>{FEET}) ft", record.said()),
    (rf"\b(?:that has |has |with )?a (?:maximum )?range of (?P<range>{FEET}) ft", record.said()),
    (r"\b(?:and|has|with) the line weapon special property", record.said(in_line=True)),
    (rf"\b(?P<range>{FEET}) ft (?:long )?(?P<area>cone|line)\b", record.said()),
    (
        rf"\b(?:within |in )?(?:a )?(?P<radius>{FEET}) ft (?:radius|burst|aura|spread)\b",
        record.said(),
    ),
    (rf"\b(?:intersection|point|square) within (?P<range>{FEET}) ft", record.said(area="burst")),
    (rf"\bup to (?P<count>{COUNT}) {VICTIM} within (?P<range>{FEET}) ft", record.said()),
    (r"\(no two of which [^()]{1,60}\)", record.nothing),
    (
        rf"\b(?:(?<=at )|(?<=from )|(?<=against )|(?<=target )|(?<=to )|(?<=on ))"
        rf"(?:an?|one|a single) {VICTIM} within (?P<range>{FEET}) ft"
        rf"|\bone {VICTIM}(?= )",
        record.said(count=1),
    ),
    (rf"\b(?:an|one) ally within (?P<range>{FEET}) ft", record.said(who="ally", count=1)),
    (
        r"\bitself or (?:any|an?|one) (?:touched|adjacent) (?:creature|ally|(?P<only>construct))"
        r"(?: with the technological subtype)?",
        record.said(who="ally", count=1, range=5),
    ),
    (r"\bwithin range of (?:its|her|his|their) telepathy\b", record.said(radius="telepathy")),
    (rf"^{_ALL} adjacent to (?={ITS}(?:takes?|must))", record.said(radius=5, constant=True)),
    (r"\badjacent(?= creatures| enemies| foes| to (?:it\b|an? |the ))", record.said(radius=5)),
    (
        r"\b(?:enemies|foes|opponents|each (?:enemy|foe)|non-[\w-]+)\b",
        record.said(spares_allies=True),
    ),
    (r"\b(?:allies|each ally)\b", record.said(who="ally")),
    (r"\bcreature other than an? [\w-]+", record.said(spares_allies=True)),
    (rf"\bwithin (?P<within>{FEET}) ft", record.said()),
    (r"\b(?:that can|and able to) (?:see|hear)(?: and (?:hear|breathe))?\b", record.nothing),
    (r"\bliving(?= creature| target)", record.said(living=True)),
    (r"\b(?:on|to|heals?) itself\b(?P<in_part> or [^.;]{1,80})?", record.said(who="self")),
    # House ruling: a check to demoralize succeeds three times in four.
    (
        r"\battempt an intimidate check to demoralize that \w+(?: as a reaction)?"
        r"(?: before the end of \w+ turn)?",
        record.fixed(condition="shaken", rounds=Dice(bonus=1), chance=75),
    ),
    # The save
    (
        r"\(?(?:the )?dc (?:=|equals|is equal to) (?P<base_dc>[0-9]{1,2}) \+ (?P<half>1/2 |half )?"
        rf"{ITS}cr\b(?! ?\+)\)?",
        record.said(),
    ),
    (
        rf"\band (?:negates?|avoids?|no) (?:the )?(?:{CONDITION}(?: condition)?|condition)",
        record.nothing,
    ),
    (
        r"\b(?:for )?half(?: (?:this|the|as much))?(?: damage)?(?=[).,;]|$| on a| \0)"
        r"|\b(?:halves?|halving) (?:this|the) damage|\breduces? (?:this|the) damage by half",
        record.said(on_save="half"),
    ),
    (
        rf"^(?:an? {VICTIM}|{VICTIM}|those) (?:that|who) succeeds? at (?:this|the) save"
        r"(?: (?:are|is) instead)?|^on a success(?:ful save)?,",
        record.said(when="saved"),
    ),
    (
        r"\bon a fail(?:ure|ed save)\b|^if (?:it|the \w+) fails(?: (?:the|this|its) save)?,",
        record.nothing,
    ),
    (r"\bunless (?:it|they) succeeds? at\b", record.nothing),
    (
        rf"\b(?:dc (?P<dc>[0-9]{{1,2}}) (?=\w)|(?=\w+ (?:save|dc|negates|partial|\0)))"
        rf"(?P<save>{SAVE})\b(?: save)?(?:,? \(?dc (?P<later_dc>[0-9]{{1,2}})\b(?! ?\+)\)?)?"
        r"(?: with the listed dc)?",
        record.save,
    ),
    (r"\bdc (?P<dc>[0-9]{1,2})\b(?! ?\+| [a-z ]{1,20} check)", record.save),
    (r"\bmust (?:succeed(?: at| on)?|attempt|make)\b", record.must),
    (r"\b(?:can attempt|negates)\b", record.nothing),
    # What happens
    # House ruling: a bonus against one foe is played as half that bonus against all.
    (
        rf"\bincreases {ITS}ac by (?P<amount>[1-9])(?P<one_foe> against attacks from that \w+)?"
        rf"{_LASTING}",
        record.armor,
    ),
    (
        r"\b(?:deals its normal damage and )?automatically trips the target"
        r"(?: \(this takes no action\))?",
        record.fixed(condition="prone", rounds=None),
    ),
    (
        r"\bto be able to attack, cast a spell [\w ]{1,30}, or use an offensive ability"
        r"|\bor be unable to attack for 1 round",
        record.fixed(modifiers={"forbids": ("attacks", "spells")}, rounds=Dice(bonus=1)),
    ),
    (rf"\bcan teleport (?:up to )?{FEET} ft", record.teleport),
    (
        rf"\b(?:an amount of )?(?P<types>{TYPE_WORD}) damage equal to (?P<dice>{DICE})"
        rf" \+ {ITS}(?P<plus_cr>cr)\b",
        record.damage,
    ),
    (
        rf"\b(?:the )?{CONDITION}(?: and {CONDITION})?\b(?: conditions?)?{_NO_NOUN}"
        rf"(?:(?: \(| dealing | for | )(?P<ongoing>{AMOUNT})(?: {TYPE})?(?: damage)?"
        rf"(?![0-9d]|\+| round| minute| hour)\)?)?{_LASTING}",
        record.conditions,
    ),
    (r"\b(?:additional|extra)\b(?= (?:[0-9]|damage))", record.said(extra=True)),
    (rf"\b(?:restores?|regains?|heals?) (?P<amount>{AMOUNT}) hp", record.outcome("heal")),
    (
        r"\brestores? (?:1|one) (?:rp|resolve point)\b",
        record.fixed(restore=RESOLVE, amount=1),
    ),
    (rf"\bgains? (?P<amount>{AMOUNT}) temporary hp", record.outcome("temporary_hp")),
    (rf"\bpush(?:ed)?(?: back)? (?P<amount>{FEET}) ft", record.outcome("push", 1)),
    (rf"\bpull(?:ed)? (?P<amount>{FEET}) ft", record.outcome("push", -1)),
    (
        rf"(?<![\w+])(?P<amount>[-+][0-9]{{1,2}}) (?:\w+ )?(?:bonus|penalty) (?:to|on) "
        rf"(?P<what>{_NUMBERS}(?:(?:,? and|,) {_NUMBERS}){{0,6}})(?!,? and |, \w+ ){_LASTING}",
        record.modifier,
    ),
    (
        rf"(?<![\w+])(?<!by )(?P<dice>{DICE}|[1-9][0-9]{{0,2}}(?= "
        rf"(?:{TYPE_WORD} )?damage))(?: points of)?"
        rf"(?: (?P<types>{TYPE}(?: (?:&|and) {TYPE})?)(?: damage)?| damage|(?= ?[(,.]|$| to ))",
        record.damage,
    ),
    (rf"\b(?:immune|immunity) to {_THREATS}", record.protection()),
    (
        rf"(?P<save>\+[0-9]) (?:\w+ )?bonus (?:to|on) saves against {_THREATS}",
        record.protection("save"),
    ),
    (rf"\bresistance (?P<less>[0-9]{{1,2}}) to {_THREATS}", record.protection("less")),
]
_COMPILED = [(re.compile(pattern), take) for pattern, take in _CLAUSES]


def read_clauses(sentence: str, offset: int = 0) -> tuple[Facts, str]:
    """What a simplified sentence says, and the sentence with the words of its clauses blanked."""
    facts = Facts(offset=offset)
    for pattern, take in _COMPILED:

        def taken(match: re.Match[str], take: Taker = take) -> str:
            take(facts, match)
            return "\0" * len(match[0])

        sentence = pattern.sub(taken, sentence)
    return facts, sentence
