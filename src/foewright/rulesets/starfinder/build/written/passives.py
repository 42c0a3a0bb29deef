"""Clauses for what needs no action: rules that it switches on, and rules for other settings."""

from foewright.rulesets.starfinder.build.written import record
from foewright.rulesets.starfinder.build.written.record import Taker
from foewright.rulesets.starfinder.build.written.vocabulary import COUNT, ITS, SAVE, VICTIM

_DAILY = rf"(?P<amount>{COUNT})(?: times)? (?:per|a) day(?:,? as a reaction)?,? {ITS}can reroll an?"
_MANEUVER = r"(?:bull rush|dirty trick|disarm|grapple|reposition|sunder|trip)"
_OR_MORE = r"(?:,? and|,? or|,) "
#: The rest of a sentence that has no dice, DC or action of its own.
_PLAIN_END = r"(?:(?![0-9]d[0-9]|\bdc\b|as a standard action|as a full action)[^;]){0,250}$"

RULES: list[tuple[str, Taker]] = [
    (
        r"^[^;]{0,80}\bto 0 hp[^.;]{0,30} (?:fight on|keep fighting|continue (?:fighting|to fight))"
        r" for (?:1|one) (?:more|additional) round\.$"
        r"|^[^;]{0,120}\bto 0 hp[^;]{0,100} act normally until the end of \w+ next turn[^;]{0,60}$",
        record.rule("ferocity"),
    ),
    (
        r"^if \w+ takes (?:additional|any|more) damage before [^;]{0,60}unconscious\.$",
        record.nothing,
    ),
    (
        r"\bcan charge without taking the (?:normal |usual )?(?:charge )?penalties"
        r"(?: to (?:its|the|their) attack rolls? (?:or|and) (?:its |their )?ac)?",
        record.rule("ferocious charge"),
    ),
    (
        r"\bcan (?:also )?make a full attack at the end of (?:a|its|their) charge",
        record.rule("pounce"),
    ),
    (
        rf"^{_DAILY} (?:failed )?(?:(?P<save>{SAVE}) )?save"
        r"(?: with a \+(?P<bonus>[0-9]{1,2}) (?:\w+ )?bonus)?(?=\.$| and)",
        record.rerolls,
    ),
    (
        rf"^{_DAILY} (?:failed )?attack roll, (?:or )?save(?:,? or (?:skill |ability )?check)?",
        record.rule("second rolls"),
    ),
    (
        r"\+(?P<amount>[0-9]) (?:\w+ )?bonus to (?:its |their )?k?ac against (?:all |(?=[^.]{0,40}"
        rf"grapple){_MANEUVER}(?:{_OR_MORE}{_MANEUVER}){{0,6}} )?combat maneuvers",
        record.rule("maneuver ac"),
    ),
    (
        r"\bis (?:always|permanently) (?:considered )?staggered"
        r"(?: and can never take more than [^.;]{1,60})?",
        record.rule("always staggered"),
    ),
    (r"^it can't take full actions\.$", record.rule("always staggered")),
    (
        rf"^when {ITS}makes a full attack, \w+ can make up to three melee attacks instead of two"
        r"[\w ]{0,20}\.$",
        record.rule("three melee attacks"),
    ),
    # The `three melee attacks` rule has this penalty.
    (r"^\w+ takes? a -6 penalty to these attacks instead of a -4 penalty\.$", record.nothing),
]

#: A fight is on open, level ground, in gravity and in air, and nobody attacks an object.
ELSEWHERE: list[tuple[str, Taker]] = [
    (pattern, record.elsewhere)
    for pattern in (
        rf"^(?:an off-kilter |(?:while |when )?in zero[- ]g|(?:while|when) off-kilter){_PLAIN_END}",
        rf"^when(?:ever)? {ITS}uses medicine to treat deadly wounds{_PLAIN_END}",
        rf"^{ITS}can (?:sense|detect) (?![^;]*(?:bonus|attack|invisib|surpris|\bac\b)){_PLAIN_END}",
        r"\bfunction(?:s|ing) (?:like|as) blindsense\b",
        r"\boff-kilter \(in zero gravity\) or (?=[^.]{1,60}\(in gravity\))|\(in gravity\)",
        r"\bignores? (?:half (?:of )?|the first [0-9]{1,2} points of )?(?:an object's hardness"
        r"|hardness (?:of objects|when (?:it|they) damages? an object))",
        r"\b(?:ignores?|(?:move|charge) through) (?:nonmagical |natural )?difficult terrain",
        r"\b(?:avoids?|takes? no|never takes?) falling damage(?: as if [\w ]{1,40})?",
        r"\bcan hover(?: as a swift action or part of a full action)? without [\w ]{0,30}"
        r"acrobatics check",
        r"\bimmune to (?:damage from (?:water )?pressure|effects that cause magical aging)",
        r"\b(?:the )?(?:normal )?environmental effects of (?:being in )?(?:a )?vacuum",
        r"\bis not flat-footed while climbing|\bto climb even when in combat[\w ]{0,25}",
        r"\bcan move [0-9]{1,2} ft instead of 5 when taking a crawl action",
    )
]

#: What these say is true of every simulated fight, or of none.
TAKEN_AS_READ: list[tuple[str, Taker]] = [
    (
        rf"^for effects targeting {VICTIM} by type, {ITS}counts? as both [^.;]{{1,250}}",
        record.nothing,
    ),
    # Nobody runs out of ammunition.
    (
        rf"^{ITS}can (?:hurl|throw|fire|shoot|launch) only (?:five|six|[5-9]|[1-9][0-9]) [\w ]"
        r"{1,30} (?:per day|in a 24-hour period)\.$",
        record.nothing,
    ),
]
