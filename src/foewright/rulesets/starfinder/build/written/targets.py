"""Clauses that say whom an ability reaches, and how they save against it."""

from foewright.rulesets.starfinder.build.written import record
from foewright.rulesets.starfinder.build.written.record import Taker
from foewright.rulesets.starfinder.build.written.vocabulary import (
    ANYONE,
    CONDITION,
    COUNT,
    FEET,
    ITS,
    SAVE,
    TIME,
    VICTIM,
)

#: `It glares at a creature within 30 feet` is about one. `A creature within 30 feet` means each.
_AS_OBJECT = r"(?<=[a-z] )(?<!if )(?<!and )(?<!when )(?<!time )(?<!while )(?<!whenever )"
_SEEN = r"(?:(?:that )?(?:it|they) can see )?"

TARGETS: list[tuple[str, Taker]] = [
    (rf"\b(?:that has |has |with )?a range increment of (?P<increment>{FEET}) ft", record.said()),
    (rf"\b(?:that has |has |with )?a (?:maximum )?range of (?P<range>{FEET}) ft", record.said()),
    (r"\b(?:and|with|has) no range increment\b", record.nothing),
    (rf"\b(?P<area>cone|line) (?:that is |up to )?(?P<range>{FEET}) ft long\b", record.said()),
    (r"\b(?:and|has|with) the line weapon special property", record.said(in_line=True)),
    (rf"\b(?P<range>{FEET}) ft (?:long )?(?P<area>cone|line)\b", record.said()),
    (rf"\bin a (?:straight )?(?P<area>cone|line) (?:for|of) (?P<range>{FEET}) ft", record.said()),
    (
        rf"\b(?:within |in )?(?:a )?(?P<radius>{FEET}) ft (?:radius|burst|aura|spread)\b",
        record.said(),
    ),
    (
        r"\b(?:intersection|point|square|location|spot) (?:it can see )?within"
        rf" (?P<range>{FEET}) ft",
        record.said(area="burst"),
    ),
    (rf"\bup to (?P<count>{COUNT}) {VICTIM} within (?P<range>{FEET}) ft", record.said()),
    (r"\(no two of which [^()]{1,60}\)", record.nothing),
    (
        rf"{_AS_OBJECT}(?:an?|one|a single) (?:(?P<living>living) )?{VICTIM} {_SEEN}within "
        rf"(?P<range>{FEET}) ft|\b(?:one|a single) {VICTIM}(?= )",
        record.said(count=1),
    ),
    (
        rf"{_AS_OBJECT}(?:an|one|a single) (?:adjacent {VICTIM}|{VICTIM} within (?:its )?reach)\b",
        record.said(count=1, range=5),
    ),
    (
        rf"\b(?:an|one|a single) ally {_SEEN}within (?P<range>{FEET}) ft",
        record.said(who="ally", count=1),
    ),
    (
        r"\bitself or (?:any|an?|one) (?:touched|adjacent) (?:creature|ally|(?P<only>construct))"
        r"(?: with the technological subtype)?",
        record.said(who="ally", count=1, range=5),
    ),
    (r"\bwithin range of (?:its|her|his|their) telepathy\b", record.said(radius="telepathy")),
    (rf"^{ANYONE} adjacent to (?={ITS}(?:takes?|must))", record.said(radius=5, constant=True)),
    (r"\badjacent(?= creatures| enemies| foes| to (?:it\b|an? |the ))", record.said(radius=5)),
    (
        r"\b(?:enemies|foes|opponents|each (?:enemy|foe)|non-[\w-]+)\b",
        record.said(spares_allies=True),
    ),
    (rf"\b(?:allies|each ally|(?:allied|friendly) {VICTIM})\b", record.said(who="ally")),
    # Only a helpful effect is taken to be for its own kind.
    (rf"\ball other (?!{VICTIM})[a-z]{{3,20}}s\b", record.said(kin=True)),
    (
        r"\bcreatures? (?:other than|except) (?:an? |the |other )?[\w-]+",
        record.said(spares_allies=True),
    ),
    (rf"\bwithin (?P<within>{FEET}) ft", record.said()),
    (
        r"\b(?:(?:that|who) can|and (?:are )?able to) (?:see|hear)"
        r"(?: (?:and|or) (?:hear|breathe))?\b",
        record.nothing,
    ),
    (r"\bliving(?= creature| target)", record.said(living=True)),
    (r"\b(?:on|to|heals?) itself\b(?P<in_part> or [^.;]{1,80})?", record.said(who="self")),
]

SAVES: list[tuple[str, Taker]] = [
    # A character's formula gives way to the creature's own DC.
    (r"\((?:the )?dc (?:=|equals|is equal to) [^()]{0,80}\bmodifier[^()]{0,60}\)", record.nothing),
    (
        r"\(?(?:the )?dc (?:=|equals|is equal to) (?P<base_dc>[0-9]{1,2}) \+ (?P<half>1/2 |half )?"
        rf"{ITS}cr\b(?! ?\+)\)?",
        record.said(),
    ),
    (
        rf"\band (?:reduces? (?:the duration of )?the (?P<condition>{CONDITION})"
        r"(?: condition| effect)?"
        rf"(?:'s duration)? to|is (?P<instead>{CONDITION}) for only) {TIME}",
        record.shortened,
    ),
    (
        rf"\band (?:to )?(?:negates?|negating|avoids?|ignores?|no|isn't|is not) (?:the |being )?"
        rf"(?:{CONDITION}(?: condition| effect)?|condition|movement|other effects?)",
        record.nothing,
    ),
    (
        r"\b(?:for )?half(?: (?:this|the|as much))?(?: damage)?(?=[).,;]|$| on a| with a| \0)"
        r"|\b(?:halves?|halving) (?:this|the) damage|\bhalves(?=\))|\breduces? (?:this|the)"
        r" damage by half",
        record.said(on_save="half"),
    ),
    (
        rf"^(?:an? {VICTIM}|{VICTIM}|those) (?:that|who) succeeds?"
        r"(?: at (?:this|the|its|their) save)?(?! at)"
        r"(?: (?:are|is) instead)?|^on a success(?:ful save)?,",
        record.said(when="saved"),
    ),
    (
        r"\bon a fail(?:ure|ed save)\b|^if (?:it|the \w+) fails(?: (?:the|this|its) save)?,"
        r"|\b(?:that|who) fails?(?: (?:the|this|its|their) save\b)?(?! by| [\w ]{0,12} by)",
        record.nothing,
    ),
    (r"\bunless (?:it|they) succeeds? (?:at|on)\b", record.nothing),
    (
        r"\bto (?:negate|avoid|resist) (?:this|the|these) (?:effect|condition|damage)s?\b",
        record.nothing,
    ),
    (
        rf"\b(?:dc (?P<dc>[0-9]{{1,2}}) (?=\w)|(?=\w+ (?:save|dc|negates|partial|\0)))"
        rf"(?P<save>{SAVE})\b(?: save)?(?:,? \(?dc (?P<later_dc>[0-9]{{1,2}})\b(?! ?\+)\)?)?"
        r"(?: with the listed dc)?",
        record.save,
    ),
    (r"\bdc (?P<dc>[0-9]{1,2})\b(?! ?\+| [a-z ]{1,20} check)", record.save),
    (r"\bmust (?:succeed(?: at| on)?|attempt|make)\b", record.must),
    (r"\b(?:can attempt(?! an intimidate)|negates)\b", record.nothing),
]
