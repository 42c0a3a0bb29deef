"""Clauses about an effect as a whole: what it counts as, and whom it passes over."""

from foewright.rulesets.starfinder.build.written import record
from foewright.rulesets.starfinder.build.written.record import Taker
from foewright.rulesets.starfinder.build.written.vocabulary import AND, CONDITION, ITS, SAVE, VICTIM

_THIS = r"(?:this|it|(?:this|the) [\w-]+)"
_DESCRIPTOR = (
    r"(?:mind-?affecting|(?:sense|language)-?dependent|fear|emotion|pain|charm|compulsion|poison|"
    r"disease|curse|death|force|sonic|light|sleep|radiation|visual|auditory|olfactory|inhaled|"
    r"illusion|enchantment|necromancy|polymorph|teleportation|supernatural|magical)"
)
_DESCRIPTORS = rf"{_DESCRIPTOR}(?:(?:{AND}| ){_DESCRIPTOR}){{0,6}}"
_SPARED = (
    r"(?:are|is) (?:immune to|unaffected by|not affected by) (?:this|the|its) [\w' -]{1,40}\.$"
)
_AWHILE = r"(?:for|within|in) (?:the next )?(?:24 hours|(?:1|one|an?) (?:day|hour|minute))"
_IMMUNE = r"(?:immune|can't be (?:affected|targeted))"

REMARKS: list[tuple[str, Taker]] = [
    (rf"^{_THIS} is an? {_DESCRIPTORS} (?:effect|ability)", record.descriptors),
    (rf"^{_THIS} is {_DESCRIPTORS}\.$", record.descriptors),
    (rf"\b(?:has|have) the {_DESCRIPTORS} descriptors?", record.descriptors),
    (r"^this functions as the [\w -]{1,60} of the same name\.$", record.nothing),
    (
        rf"^[\w ]{{1,40}} environmental protections?[\w' ,]{{0,50}} {_SPARED}",
        record.said(exempt="sealed"),
    ),
    (
        rf"^(?:(?:sightless|blind) {VICTIM}|(?:an? )?{VICTIM} that can't see[\w ]{{0,20}})"
        rf" {_SPARED}",
        record.said(exempt="sightless"),
    ),
    (
        rf"^(?:deaf(?:ened)? {VICTIM}|(?:an? )?{VICTIM} that can't hear[\w ]{{0,20}}) {_SPARED}",
        record.said(exempt="deafened"),
    ),
    (
        rf"^(?:an? )?{VICTIM} that (?:don't|doesn't) (?:need to )?breathe {_SPARED}",
        record.said(exempt="unliving"),
    ),
    (rf"^(?P<exempt>undead|mindless|unliving|incorporeal)(?: {VICTIM})? {_SPARED}", record.said()),
    # Its own kind, which are on its side.
    (
        r"^(?:[\w'-]+ ){1,7}(?:are|is) immune to (?:this|the effects of this|(?:its|their) own) "
        r"\w+(?: \w+)?\.$",
        record.nothing,
    ),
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
    (
        r"(?:^[\w' ]{1,50})?can (?:have|maintain) only one [\w' ]{1,40} at a time(?:, but)?",
        record.nothing,
    ),
    (
        r"^[\w' ]{1,40} can (?:suppress|activate|deactivate)(?: (?:or|and) \w+)? (?:this|its|their)"
        r" [\w ]{1,25} (?:as a \w+ action|at will)\.$",
        record.nothing,
    ),
    # No action provokes unless it says so. It is recorded since it is only part of an action.
    (
        r"(?:(?:doesn't|don't) provoke|without provoking) (?:an )?attacks? of opportunity",
        record.said(unprovoking=True),
    ),
    (
        rf"^(?:an?|the) (?:entangled |grappled |trapped |affected )?{VICTIM} can (?:attempt to )?"
        r"(?:escape|break free|free itself)(?:(?![0-9]d[0-9]|damage|\bhp\b)[^;]){0,200}\.$",
        record.said(escapes=True),
    ),
    (
        rf"^(?:if (?:this|it|they|the \w+) (?:succeeds?|is successful)|on a success), {ITS}"
        rf"(?:can )?(?:also )?deals? (?P<nonlethal>nonlethal )?damage (?:to the {VICTIM} )?equal to"
        r" (?:that of )?(?:one of )?(?:its|their) (?P<blow>[a-z -]{1,30}?) (?:damage|attacks?)"
        r"(?: in addition to the [\w' ]{1,30} effects)?\.$",
        record.said(),
    ),
    (
        rf"^(?:an? )?(?:already )?(?P<first>{CONDITION}) {VICTIM} becomes? (?P<next>{CONDITION})"
        r" on (?:a )?(?:subsequent|second|further|another) failed saves?\.$",
        record.worsening,
    ),
    (r"^the save dc is \w+- ?based\.$", record.nothing),
    (
        r"\bunless (?:the|those|these|such) effects? specif(?:y|ies) (?:that )?(?:it|they)"
        r" (?:works? against|targets?) \w+",
        record.nothing,
    ),
    (r"^(?:the effects of )?multiple [\w' ]{1,50} don't stack\.$", record.nothing),
    (
        rf"(?:(?:(?:an?|any) )?{VICTIM} (?:that|who) (?:succeeds?|(?:successfully )?saves?)"
        rf"|(?:if|once) (?:the|a) {VICTIM} (?:succeeds|(?:successfully )?saves))[^.;]{{0,40}}?"
        rf"(?: is|, they're|, it is|, it's|) (?:then )?{_IMMUNE} [^.;,]{{1,70}}? {_AWHILE}",
        record.said(spares="saved"),
    ),
    (
        rf"^(?:whether|(?:once|after) (?:an?|the) {VICTIM} (?:has|is|attempts)|regardless)"
        rf"[^.;]{{0,140}}?{_IMMUNE}[^.;]{{0,80}}? {_AWHILE}"
        rf"|^an? {VICTIM} can be (?:affected|targeted) by [\w ']{{1,40}} only once"
        r" (?:per day|(?:every|per|in) 24 hours)",
        record.said(spares="exposed"),
    ),
    (r"(?:, and )?a creature can be affected by only one [\w ']{1,60} at a time", record.nothing),
    (
        rf"(?:as a \w+ action, )?(?:it|(?:the|an?)(?: affected| {CONDITION})? {VICTIM})"
        rf" (?:can attempt|receives|gets) (?:a new|another) (?:{SAVE} )?save"
        r"(?: once per round| each round| at the (?:end|start) of each"
        r" (?:of its turns|turn|round))?"
        r"(?: as a \w+ action)?(?: to (?:end|remove|negate) (?:the|this) (?:condition|effect))?",
        record.said(save_ends=True),
    ),
    (
        r"^this (?:ability )?otherwise (?:functions|works) as (?:the )?dimension door[\w ]{0,10}\.$"
        rf"|^{ITS}can't (?:bring|take) (?:other|another) creatures? [^;]{{1,160}}",
        record.nothing,
    ),
]
