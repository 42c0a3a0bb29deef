"""Clauses for what needs no action: rules that it switches on, and rules for other settings."""

from foewright.rulesets.starfinder.build.written import record
from foewright.rulesets.starfinder.build.written.record import Taker
from foewright.rulesets.starfinder.build.written.vocabulary import AND, COUNT, ITS, SAVE, VICTIM

_DAILY = rf"(?P<amount>{COUNT})(?: times)? (?:per|a) day(?:,? as a reaction)?,? {ITS}can reroll an?"
_MANEUVER = r"(?:bull rush|dirty trick|disarm|grapple|reposition|sunder|trip)"
_ROLLS = r"(?:an? )?(?:attack roll|save|(?:skill|ability) check)"
#: An attack roll or a save must be among them.
_FIGHT_ROLLS = rf"(?=[^.]{{0,40}}(?:attack roll|save)){_ROLLS}(?:{AND}{_ROLLS}){{1,3}}"
_MISS = r"(?:an? )?(?P<amount>[1-9][05])% miss chance"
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
        rf"grapple){_MANEUVER}(?:{AND}{_MANEUVER}){{0,6}} )?combat maneuvers(?! to| made| that)",
        record.rule("maneuver ac"),
    ),
    # House ruling: a bonus against some maneuvers is played as half that bonus against all.
    (
        r"\+(?P<amount>[2-9]) (?:\w+ )?bonus to (?:its |their )?k?ac against (?=[^.]{0,40}trip)"
        rf"{_MANEUVER}(?:{AND}{_MANEUVER}){{1,6}} combat maneuvers(?=\.$)",
        record.rule("maneuver ac", share=2),
    ),
    (
        rf"^{ITS}can reroll an? (?:failed )?attack roll,? or (?:a )?save"
        rf" (?P<amount>{COUNT})(?: times)? per day\.$",
        record.rule("second rolls"),
    ),
    (
        r"\bis (?:always|permanently) (?:considered )?staggered"
        r"(?: and can never take more than [^.;]{1,60})?",
        record.rule("always staggered"),
    ),
    (r"^it can't take full actions\.$", record.rule("always staggered")),
    (
        rf"^when {ITS}makes a full attack, \w+ can make up to three melee attacks instead of two"
        r"[\w ]{0,20}\.$"
        rf"|^(?:in addition, )?{ITS}can make up to three melee attacks instead of two(?: attacks)?"
        r" (?:when making|as part of|during) a full attack\.$",
        record.rule("three melee attacks"),
    ),
    (
        rf"^when (?:making|{ITS}makes) a full attack (?:entirely |only )?with (?:only )?melee"
        rf" (?:weapons|attacks), {ITS}takes (?:only )?a -(?P<amount>[1-3]) penalty"
        r"(?: to (?:each|its|the|their) attack rolls?)? instead of (?:the (?:normal|usual) |a )?-4"
        r"(?: penalty)?\.$",
        record.penalty("melee full attack", usual=4),
    ),
    (
        rf"^(?:before (?:attempting|making|rolling)|when {ITS}(?:fails|attempts)) {_FIGHT_ROLLS},"
        rf" {ITS}can spend 1 resolve point to"
        r" (?:reroll it|roll (?:that|the) \w+ twice and (?:use|take)"
        r" the (?:better|higher) result)\.$",
        record.rule("resolve rolls"),
    ),
    (
        r"\bcan spend 1 resolve point to (?:gain|add) (?:a )?\+(?P<amount>[1-9]) (?:\w+ )?"
        r"(?:bonus )?"
        rf"(?:on|to) {_FIGHT_ROLLS}\.$",
        record.rule("resolve bonus"),
    ),
    (
        r"^\w+ can (?:choose to )?use this ability after"
        r" (?:success or failure|the result)[\w ]{0,30}\.$",
        record.nothing,
    ),
    (
        rf"^(?P<amount>{COUNT})(?: times)? per day,?"
        rf" (?:before (?:attempting|making)|when {ITS}fails)"
        rf" {_FIGHT_ROLLS}, {ITS}can (?:reroll|roll)(?: [\w ]{{1,20}} twice)?[\w ]{{0,40}}\.$",
        record.rule("second rolls"),
    ),
    (
        rf"\b(?:all )?ranged attacks against {ITS}(?:to )?(?:suffer|have|has) {_MISS}",
        record.rule("shot concealment"),
    ),
    (
        rf"(?<!melee )(?<!ranged )\battacks (?:made )?against {ITS}(?:to )?(?:suffer|have) {_MISS}",
        record.rule("concealment"),
    ),
    (
        r"\b(?:(?:always|constantly) (?:has|benefits from)|grant(?:s|ing) (?:it|them)) concealment"
        rf"(?: \({_MISS}\))?(?=\.$)",
        record.rule("concealment", usual=20),
    ),
    (
        r"\b(?:attacks?|weapons?) (?:counts? as|are (?:considered|treated as)) magic(?:al)?"
        r"(?: weapons?)?(?: for (?:the )?purposes? of [\w ]{1,70})?(?=\.$)",
        record.rule("magic weapons"),
    ),
    (
        r"\b(?:doesn't take|takes no) (?:double|extra|additional) damage from critical hits"
        r"(?:, but [\w ]{1,20} critical hit effects[\w ]{0,12})?",
        record.rule("amorphous"),
    ),
    (
        rf"^(?:if|when(?:ever)?) {ITS}succeeds at a reflex save against [^.;]{{1,100}}"
        r" (?:instead )?(?:suffers|takes) no (?:effect|damage)(?: instead)?\.$",
        record.rule("evasion"),
    ),
    (
        r"\+(?P<amount>[1-9]) (?:\w+ )?bonus to (?:its |their )?ac against attacks of opportunity"
        r"(?: (?:provoked|caused) by (?:its |their )?mov\w+)?(?=\.$)",
        record.rule("moving ac"),
    ),
    (
        r"\b(?:(?<!this )(?<!the )movement (?:doesn't provoke|never provokes)(?: an)?"
        r" attacks? of opportunity"
        r"|(?:doesn't provoke|never provokes) attacks of opportunity (?:for|by|when) moving)"
        r"(?=\.$)",
        record.rule("moving ac", usual=30),
    ),
    (
        r"\b(?:is|are) (?:always|constantly|naturally|permanently) invisible"
        r"(?:, even when (?:it )?attack(?:s|ing))?(?=\.$)",
        record.rule("concealment", usual=50),
    ),
    # House ruling: others of its kind are near.
    (
        r"^while within [\w ]{1,30} of (?:at least one other|another) [\w ]{1,50},"
        rf" {ITS}gains? a \+(?P<amount>[1-9]) (?:\w+ )?bonus to initiative(?: checks)?"
        r"(?: and (?:to )?perception checks)?\.$",
        record.rule("initiative"),
    ),
    (
        r"^(?:if \w+ (?:does|do) so, )?\w+ takes? a -(?P<amount>[1-6]) penalty to these attacks"
        r"(?: instead of a -4 penalty)?\.$",
        record.penalty("three attacks bonus", usual=6),
    ),
]

#: A fight is on open, level ground, in gravity and in air, and nobody attacks an object.
ELSEWHERE: list[tuple[str, Taker]] = [
    (pattern, record.elsewhere)
    for pattern in (
        rf"^(?:an off-kilter |(?:while |when )?in zero[- ]g|(?:while|when) off-kilter){_PLAIN_END}",
        rf"^when(?:ever)? {ITS}uses medicine to treat deadly wounds[^;]{{0,250}}$",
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
        r"^this (?:\w+ )?(?:doesn't (?:function|work)|has no effect) in (?:a )?"
        r"(?:vacuum|zero[- ]g\w*)"
        r"(?: or (?:in )?(?:a )?(?:vacuum|zero[- ]g\w*))?\.$",
        rf"^(?:while |when )?in (?:a vacuum|vacuum|(?:outer )?space|the drift),{_PLAIN_END}",
        r"\b(?:(?:don't|doesn't) (?:need to )?|neither )breathe(?: nor suffer)?",
        r"\bimmune to (?:\w+ )?damage from (?:lava|falling|falls)(?: and similar effects)?",
        r"^[^;]{0,120}\bignores? (?:half (?:of )?)?the"
        r" (?:hardness of (?:all )?(?:structures|objects)"
        r"|(?:structure's|object's) hardness)[\w ]{0,80}\.$",
        rf"^(?:while |when )?in (?:areas? of )?(?:total )?(?:darkness|dim light)"
        rf"(?: or (?:darkness|dim light))?,{_PLAIN_END}",
        r"\bimmune to the (?:dangers|effects|pressure) of"
        r" (?:extreme depths|[\w ]{1,30} atmospheres)",
        # Nobody is surprised, readies an action or is fooled by an illusion.
        rf"^(?:in addition, )?if one [\w ]{{1,50}} is aware of a (?:combatant|threat),{_PLAIN_END}",
        rf"^if one [\w ]{{1,50}} succeeds at a will save to disbelieve {_PLAIN_END}",
        rf"\b(?:but )?a {VICTIM} that has readied an action [^.]{{1,250}}",
        r"\bis not flat-footed while climbing|\bto climb even when in combat[\w ]{0,25}",
        r"\bcan move [0-9]{1,2} ft instead of 5 when taking a crawl action",
    )
]

#: What these say is true of every simulated fight, or of none.
TAKEN_AS_READ: list[tuple[str, Taker]] = [
    # Spells ask only whether a creature is a humanoid, a construct or undead.
    (
        rf"^for effects targeting {VICTIM} by type, {ITS}counts? as both"
        r"(?![^.;(]{0,60}(?<!monstrous )(?:humanoid|construct|undead)) [^.;]{1,250}",
        record.nothing,
    ),
    (r"\beffects that heal the living heal [\w ]{1,30}\.$", record.nothing),
    # Nobody in a simulated fight disarms, or picks up another weapon.
    (
        r"\bcan't (?:wield|use) (?:any )?other weapons(?:, but neither can \w+ be disarmed)?"
        r"|\bcan't be disarmed of (?:it|them|(?:this|these|its|their) \w+)",
        record.elsewhere,
    ),
    # Its attacks are printed with these numbers.
    (
        rf"^{ITS}(?:is|are) always considered armed\.$"
        rf"|^{ITS}gains? (?:a )?(?:special|unique) (?:version of the )?weapon"
        r" specialization[^;]{1,250}",
        record.nothing,
    ),
    # Its printed numbers have it.
    (
        r"\+[0-9]{1,2} (?:\w+ )?bonus to [\w ]{1,40} \((?:already )?(?:included|factored)"
        r" (?:in|into) (?:its|the|their) [\w ]{1,20}\)",
        record.elsewhere,
    ),
    # Nobody runs out of ammunition.
    (
        rf"^{ITS}can (?:hurl|throw|fire|shoot|launch) only (?:five|six|[5-9]|[1-9][0-9]) [\w ]"
        r"{1,30} (?:per day|in a 24-hour period)\.$",
        record.nothing,
    ),
]
