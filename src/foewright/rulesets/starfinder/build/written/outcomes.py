"""Clauses that say what happens: damage, conditions, bonuses, healing and protections."""

from foewright.core.dice import Dice
from foewright.rulesets.starfinder.build.written import record
from foewright.rulesets.starfinder.build.written.record import Taker
from foewright.rulesets.starfinder.build.written.vocabulary import (
    AMOUNT,
    AND,
    CONDITION,
    COUNT,
    DICE,
    FEET,
    ITS,
    SCORE,
    THREAT,
    TIME,
    TYPE,
    TYPE_WORD,
    VICTIM,
)
from foewright.rulesets.starfinder.tables.tags import RESOLVE

_LASTING = (
    rf"(?:,? \(?(?:for |for the next )?{TIME}\)?"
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
    r"(?:its |their |all )?(?:(?:melee )?attack(?: and damage)?"
    r" rolls|attacks|(?:weapon )?damage rolls"
    r"|saves|ac|armor class|eac and kac|(?:skill|ability) checks)"
    r"(?! (?:made )?(?:against|with|using|to)\b)"
)
_KIND = r"(?:effects?|damage|conditions?|attacks|weapons|spells and abilities)"
_THREAT = rf"(?:the )?(?:{THREAT})(?: {_KIND})?"
_LISTED = rf"(?P<threats>{_THREAT}(?:{AND}{_THREAT}){{0,15}})"
_THREATS = rf"{_LISTED}(?=[.;]|$|,? and |, but |,? \0)"
_MANEUVER = r"(?P<maneuver>bull rush|grapple|trip)"
#: What it `can't be`, and the tag of each. Nobody in a simulated fight flanks or disarms.
_FATES = "|".join((*record.FATES, CONDITION))

OUTCOMES: list[tuple[str, Taker]] = [
    # House ruling: a check to demoralize succeeds three times in four.
    (
        r"\battempt an intimidate check to demoralize that \w+(?: as a reaction)?"
        r"(?: before the end of \w+ turn)?",
        record.fixed(condition="shaken", rounds=Dice(bonus=1), chance=75),
    ),
    # House ruling: a bonus against one foe is played as half that bonus against all.
    (
        rf"\bincreases {ITS}ac by (?P<amount>[1-9])(?P<one_foe> against attacks from that \w+)?"
        rf"{_LASTING}",
        record.armor,
    ),
    (
        r"\b(?:deals its normal damage and )?automatically trips (?:the target|it|that \w+)"
        r"(?: \(this takes no action\))?",
        record.fixed(condition="prone", rounds=None),
    ),
    (
        r"\bto be able to attack, cast a spell [\w ]{1,30}, or use an offensive ability"
        r"|\bor be unable to attack for 1 round",
        record.fixed(modifiers={"forbids": ("attacks", "spells")}, rounds=Dice(bonus=1)),
    ),
    (
        rf"\b(?:speeds? (?:is |are )?(?:halved|reduced by half)|moves? at half speed){_LASTING}",
        record.lasting(speed=50),
    ),
    (rf"\bcan't take reactions{_LASTING}", record.lasting(forbids=("reactions",))),
    (rf"\b(?:becomes?|turns?) invisible{_LASTING}", record.unseen("invisible")),
    (
        rf"\b(?:gains?|grant(?:s|ing)? (?:it|itself|them)) concealment"
        rf"(?: \(20% miss chance\))?{_LASTING}",
        record.unseen("concealed"),
    ),
    (
        r"\bgains? dr (?P<amount>[0-9]{1,2})/(?P<bypass>[-—]|[a-z]{1,12}(?: iron| or"
        r" [a-z]{1,12})?)"
        rf"(?= for | until ){_LASTING}",
        record.reduction,
    ),
    (
        rf"(?:\b(?:attempt|perform|make) |(?<=\0 ))an? {_MANEUVER} combat maneuver"
        r"(?: with a \+(?P<amount>[1-8]) (?:\w+ )?bonus(?: to the attack roll)?)?",
        record.maneuver,
    ),
    (
        rf"(?:\b(?:attempt|perform|make) |(?<=\0 ))a combat maneuver to {_MANEUVER}\b",
        record.maneuver,
    ),
    (
        r"\+(?P<amount>[1-8]) (?:\w+ )?bonus (?:to|on)"
        r" (?:attack rolls (?:to (?:perform|attempt)|for) )?"
        rf"(?:the )?{_MANEUVER} combat maneuvers?(?=\.$)",
        record.maneuver,
    ),
    (
        r"(?:\battempt (?:an intimidate check )?|(?<=\0 ))to demoralize"
        r"(?= (?:all|each|every|a group of|\0))",
        record.fixed(condition="shaken", rounds=Dice(bonus=1), chance=75),
    ),
    (
        r"\btake an (?:extra|additional) move action\b",
        record.fixed(modifiers={"speed": 200, "mobile": True}, rounds=Dice(bonus=1)),
    ),
    (
        rf"\b(?P<amount>{AMOUNT}) (?:points? of )?(?P<score>{SCORE}) (?P<kind>damage|drain)\b",
        record.ability_damage,
    ),
    (
        rf"\b(?P<amount>{COUNT}|a) (?:temporary |permanent )?negative levels?\b",
        record.negative_levels,
    ),
    (rf"\bcan teleport (?:up to )?{FEET} ft", record.teleport),
    (
        rf"\b(?:an amount of )?(?P<types>{TYPE_WORD}) damage equal to (?P<dice>{DICE})"
        rf" \+ {ITS}(?P<plus_cr>cr)\b",
        record.damage,
    ),
    (
        rf"\bcan't be (?P<fates>(?:{_FATES})(?:{AND}(?:{_FATES})){{0,9}})(?=[.;]|$|, and )",
        record.never,
    ),
    (rf"\b(?:immune|immunity) to {_THREATS}", record.protection()),
    (
        r"(?P<save>[-+][0-9]) (?:\w+ )?(?:bonus|penalty) (?:to|on) (?:all )?saves against"
        rf" {_THREATS}",
        record.protection("save"),
    ),
    (rf"\bresistance (?P<less>[0-9]{{1,2}}) to {_THREATS}", record.protection("less")),
    (
        rf"\btakes? (?:only )?half (?:the normal )?damage from {_THREATS}",
        record.protection(takes=50),
    ),
    (rf"\btakes? (?:double|twice as much) damage from {_THREATS}", record.protection(takes=200)),
    (rf"\btakes? no damage from {_THREATS}", record.protection()),
    (
        rf"\b(?:the )?{CONDITION}(?: and {CONDITION})?\b(?: conditions?)?{_NO_NOUN}"
        rf"(?:(?: \(| dealing | for | )(?P<ongoing>{AMOUNT})(?: {TYPE})?(?: damage)?"
        rf"(?![0-9d]|\+| round| minute| hour)\)?)?{_LASTING}",
        record.conditions,
    ),
    (r"\b(?:additional|extra)\b(?= (?:[0-9]|damage))", record.said(extra=True)),
    (rf"\b(?:restores?|regains?|recovers?|heals?) (?P<amount>{AMOUNT}) hp", record.outcome("heal")),
    (
        r"\brestores? (?:1|one) (?:rp|resolve point)\b",
        record.fixed(restore=RESOLVE, amount=1),
    ),
    (
        r"\b(?:re)?gains? (?:a number of )?(?P<leeches>(?:temporary )?hp) equal to"
        r" (?P<leeches_half>half )?(?:of )?the (?:amount of )?damage (?:dealt|it deals)",
        record.said(),
    ),
    (rf"\bgains? (?P<amount>{AMOUNT}) temporary hp", record.outcome("temporary_hp")),
    (
        r"\b(?:push(?:ed|es)?|knock(?:ed|s)?)(?: [\w ]{1,20}?)?? (?:back )?"
        rf"(?P<amount>{FEET}) ft",
        record.outcome("push", 1),
    ),
    (rf"\bpull(?:ed|s)?(?: [\w ]{{1,20}}?)?? (?P<amount>{FEET}) ft", record.outcome("push", -1)),
    (
        rf"(?<![\w+])(?P<amount>[-+][0-9]{{1,2}}) (?:\w+ )?(?:bonus|penalty) (?:to|on) "
        rf"(?P<what>{_NUMBERS}(?:(?:,? and|,) {_NUMBERS}){{0,6}})"
        rf"(?:,? and saves against {_LISTED})?(?!,? and |, \w+ ){_LASTING}",
        record.modifier,
    ),
    (
        rf"(?<![\w+])(?<!by )(?P<dice>{DICE}|[1-9][0-9]{{0,2}}(?= "
        rf"(?:{TYPE_WORD} )?damage))(?: points of)?"
        rf"(?: (?P<types>{TYPE}(?: (?:&|and) {TYPE})?)(?: damage)?| damage|(?= ?[(,.]|$| to ))",
        record.damage,
    ),
    (
        rf"(?:\blasts?(?: for)?|\bwith a duration of|(?<=\0\)) for) {TIME}(?=[.,;]|$)",
        record.duration,
    ),
    # As in `it stuns the target for 1 round`.
    (
        rf"(?<=\0 )(?:(?:the|that) {VICTIM} |it |them )?for {TIME}(?=[.,;]|$| \(| \0)",
        record.duration,
    ),
    (r", applied after doubling [\w' \0]{1,30}", record.nothing),
]
