"""Step 6: special abilities, from universal creature rules to feats and racial traits."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import field
from typing import Annotated, Any, Literal, TypeVar, get_args

from foewright.core.content import Catalogue, Index
from foewright.core.conversion.meanings import Means
from foewright.core.entries import CatalogueEntry, data_file
from foewright.core.errors import InputError, Path, Problem
from foewright.core.recipe import Prose
from foewright.core.shapes import (
    AsTyped,
    Choice,
    FieldInfo,
    ListOf,
    MapOf,
    Parameter,
    Pick,
    PickOf,
    Validation,
)
from foewright.core.shapes.base import INVALID
from foewright.core.sheet import Rich
from foewright.core.words import normalize, slug, unknown
from foewright.rulesets.starfinder.notation import name_splits, printed_arguments
from foewright.rulesets.starfinder.tables import terms
from foewright.rulesets.starfinder.tables.terms import Bonuses, LineName

T = TypeVar("T")
Deals = Literal["standard", "energy", "kinetic", "breath"]


#: The parameters that a homebrew entry must keep if it replaces one of these abilities.
_READ_BY_THE_RULES = {
    "blindsense": ("sense",),
    "breath weapon": ("range",),
    "damage reduction": ("amount", "bypass"),
    "immunity": ("to",),
    "multiattack": ("attacks",),
    "resistance": ("energy", "amount"),
    "save boost": ("to",),
    "secondary magic": ("spells",),
    "spell resistance": ("amount",),
}
_WHOLE_NUMBERS = ("amount", "attacks", "die", "growth", "range", "speed")
_BLANK = re.compile(r"\{(\w+)\}")
_OPTIONAL = re.compile(r"\[([^][]*)\]")


def fill_blanks(words: str, value_of: Callable[[str], Any]) -> tuple[Rich, ...]:
    """The words with each `{blank}` filled in. One that has no value stays as it was typed."""
    parts: list[Rich] = _BLANK.split(words)
    for position in range(1, len(parts), 2):
        value = value_of(str(parts[position]))
        parts[position] = f"{{{parts[position]}}}" if value is None else value
    return tuple(parts)


def fill_optional(words: str, value_of: Callable[[str], Any]) -> tuple[Rich, ...]:
    """As `fill_blanks`, but a part in square brackets goes if one of its blanks is empty."""

    def kept(part: re.Match[str]) -> str:
        return part[1] if all(map(value_of, _BLANK.findall(part[1]))) else ""

    return fill_blanks(_OPTIONAL.sub(kept, words), value_of)


def data_files(*names: str) -> Callable[[type[T]], Iterator[T]]:
    return lambda kind: (
        e for name in names for e in data_file(os.path.dirname(__file__), name)(kind)
    )


#: The switches and amounts that the rules of a fight read. docs/starfinder-fights.md lists them.
FIGHTER_RULES = (
    *("amorphous", "evasion", "ferocity", "moving ac", "shooting ac", "casting ac", "parting shot"),
    *("dive for cover", "blindsight", "blind fight", "still concealment", "phase", "hopes"),
    *("traditional enemies", "air mastery", "earth mastery", "second rolls", "swarm"),
    *("save rerolls", "fortitude rerolls", "reflex rerolls", "will rerolls", "reroll bonus"),
    *("maneuver ac", "step up and strike", "shot concealment", "resolve rolls", "resolve bonus"),
)
FIGHT_RULES = (
    *FIGHTER_RULES,
    *("cleave", "cold iron strikes", "deadly aim", "far shot", "ferocious charge", "lunge"),
    *("magic weapons", "opening volley", "penetrating attack", "penetrating spell", "pounce"),
    *("spell penetration", "spring attack", "shot on the run", "flight"),
    *("always staggered", "three melee attacks", "concealment", "agile casting", "initiative"),
    *("melee full attack", "three attacks bonus"),
)
Templates = Annotated[tuple[Any, ...], ListOf(AsTyped(), most=50)]


class FightData(CatalogueEntry):
    """What an ability does in a fight, written as in a recipe's `actions` and `protections`.

    Any value may be a blank, such as `"{range}"`, which `combat/blanks.py` fills in.
    """

    actions: Annotated[Templates, FieldInfo("What it can do with it in a fight")] = ()
    on_hit: Annotated[Templates, FieldInfo("The effects that follow an attack that has it")] = ()
    protections: Annotated[Templates, FieldInfo("Its immunities, resistances and saves")] = ()
    conditions: Annotated[Templates, FieldInfo("The conditions that it begins a fight with")] = ()
    resources: Annotated[Templates, FieldInfo("What its actions spend")] = ()
    fight_rules: Annotated[
        Mapping[str, Any],
        MapOf(Choice(FIGHT_RULES), AsTyped(), bare=1),
        FieldInfo("The rules of a fight that it switches on, each with an amount if it has one"),
    ] = field(default_factory=dict)
    in_fights: Annotated[
        Literal["played", "no effect", "left out"] | None,
        FieldInfo("What fights make of it; by default it is played if it has numbers to play"),
    ] = None

    def fight_data(self) -> dict[str, Any]:
        names = ("actions", "on_hit", "protections", "conditions", "resources", "fight_rules")
        return {name: getattr(self, name) for name in (*names, "in_fights")}

    def mistakes(self) -> Iterable[Problem]:
        from foewright.rulesets.starfinder.catalogues.mistakes import mistakes

        return mistakes(self.fight_data())

    @property
    def has_fight_data(self) -> bool:
        records = self.actions or self.on_hit or self.protections or self.conditions
        return bool(records or self.fight_rules)


class Ability(FightData):
    """A special ability, feat or trait.

    `shows` and `text` may have blanks: `{dc}`, `{damage}`, `{cr}`, or a parameter's name.
    """

    means: Means = None
    kind: Annotated[str, FieldInfo("What sort of ability it is")] = "universal rule"
    line: Annotated[LineName, FieldInfo("Where the stat block prints it")] = "other"
    shows: Annotated[str, FieldInfo("How it is printed, if not by name alone")] = ""
    text: Annotated[Prose, FieldInfo("Its paragraph under Special Abilities")] = ""
    nature: Annotated[Literal["Ex", "Su", "Sp"], FieldInfo("What kind of power it is")] = "Ex"
    free: Annotated[bool, FieldInfo("It does not count against the array's allowance")] = False
    repeatable: Annotated[bool, FieldInfo("A creature may have it more than once")] = False
    spends_rp: Annotated[bool, FieldInfo("It gives the creature Resolve Points to spend")] = False
    rider: Annotated[bool, FieldInfo("It follows a melee attack's damage, as 'plus grab'")] = False
    deals: Annotated[Deals | None, FieldInfo("The damage it deals, by CR")] = None
    bonuses: Annotated[Bonuses, FieldInfo("Amounts added to statistics")] = field(
        default_factory=dict
    )
    adds_to: Annotated[str, FieldInfo("The statistic to which its amount is added")] = ""
    by_cr: Annotated[
        Mapping[str, Mapping[int, str]], FieldInfo("A parameter's default from each CR on")
    ] = field(default_factory=dict)
    plus_cr: Annotated[bool, FieldInfo("The CR is added to its default amount")] = False
    immunities: Annotated[tuple[str, ...], FieldInfo("What it makes the creature immune to")] = ()
    save_note: Annotated[str, FieldInfo("A conditional bonus, printed after the saves")] = ""
    lacks: Annotated[terms.Scores, FieldInfo("Ability modifiers that it makes a dash")] = ()
    moves: Annotated[str | None, Choice(terms.MODES), FieldInfo("The speed that it gives")] = None
    suits: Annotated[
        tuple[str, ...],
        FieldInfo("Who may roll it: a type, an array, melee weapons or ranged weapons"),
    ] = ()
    min_cr: Annotated[int, FieldInfo("The lowest CR that rolls it at random")] = 0

    def __post_init__(self) -> None:
        kinds = {slug(each.name): (each.kind, each.many) for each in self.parameters}
        for name in _READ_BY_THE_RULES.get(self.name, ()):
            if name not in kinds:
                cause = f"the rules for {self.name} need its parameter '{name}'"
                raise InputError.at("parameters", cause)
        for name in kinds.keys() & _WHOLE_NUMBERS:
            if kinds[name] != ("whole", False):
                raise InputError.at("parameters", f"'{name}' must be of kind whole")
        for name, rows in self.by_cr.items():
            for typed in rows.values():
                self.read(name, typed)

    def read(self, name: str, typed: str) -> Any:
        """One of the defaults in `by_cr`, as a value of its parameter."""
        shapes = {slug(each.name): each.shape for each in self.parameters}
        if name not in shapes:
            raise InputError.at(("by_cr", name), unknown("parameter", name, shapes))
        return shapes[name].checked(typed, path=("by_cr", name))

    @property
    def changes_numbers(self) -> bool:
        return bool(self.bonuses or self.adds_to)


ABILITIES = Catalogue(
    "abilities",
    "ability",
    Ability,
    data_files(
        "abilities.yaml",
        "traits.yaml",
        "template_traits.yaml",
        "class_features.yaml",
        "feats.yaml",
    ),
    help="Adjustment abilities, universal creature rules, racial traits, class features and feats",
    columns=("kind", "line", "free"),
)

#: What a recipe may say of any ability.
SHARED = (
    Parameter(name="text", kind="prose", help="Its paragraph; {dc} and {damage} are filled in"),
    Parameter(name="line", kind="choice", choices=terms.LINES, help="Where it is printed"),
    Parameter(name="detail", help="What is printed in brackets after its name"),
    Parameter(
        name="nature",
        kind="choice",
        choices=("Ex", "Su", "Sp", "none"),
        help="Its kind of power; a poison or a disease has none",
    ),
    Parameter(name="main", kind="flag", help="A combatant's main attack: DC +2"),
    Parameter(name="free", kind="flag", help="Do not count it against the allowance"),
    Parameter(name="rp", kind="flag", help="It spends Resolve Points"),
    Parameter(
        name="in fights",
        kind="choice",
        choices=("played", "partly played", "left out", "no effect"),
        help="What fights make of it; if this is given, its text is not read",
    ),
    Parameter(name="follows", many=True, help="The attacks whose hits its action follows"),
    Parameter(name="casts", help="The spell that it works as"),
    Parameter(name="lasts", kind="dice", help="The rounds of that spell, if not its own"),
    Parameter(name="fight rules", many=True, help="Rules that it switches on: maneuver ac 2"),
)
_OWN = (
    SHARED[0],
    Parameter(name="save", kind="choice", choices=tuple(terms.SAVES.values()), help="Its save"),
    Parameter(
        name="damage",
        kind="choice",
        choices=tuple(terms.DAMAGE_LETTERS),
        many=True,
        help="The type of damage it deals",
    ),
    Parameter(
        name="deals",
        kind="choice",
        choices=get_args(Deals),
        help="The damage it deals by CR: a column of the array, or a breath weapon's",
    ),
    Parameter(name="dice", kind="dice", help="Its damage, whatever the CR"),
    Parameter(name="own", kind="flag", help="It is yours, though the catalogue has its name"),
)
_GRANTED = (
    Parameter(name="from", kind="whole", low=0, high=25, help="The CR at which it is gained"),
    Parameter(name="until", kind="whole", low=0, high=25, help="The CR at which it is lost"),
    Parameter(name="adjustment", kind="flag", help="It is one of the graft's adjustments"),
)


class AbilityPick(PickOf):
    """An ability from the catalogue, or the GM's own if it comes with a text or a line.

    It may be typed as printed, as in `DR 5/magic`, `resistance: fire 10` or `rend: Its text.`
    """

    def load(self, raw: Any, validation: Validation, path: Path) -> Any:
        known = validation.content[self.catalogue]
        raw = _spelled_out(self.dump(raw) if isinstance(raw, Pick) else raw, known)
        if isinstance(raw, Mapping) and len(raw) == 1:
            ((name, given),) = raw.items()
            if (
                self._is_own(given)
                and (entry := known.get(str(name)))
                and is_namesake(entry, given)
            ):
                values = validation.value(self.record_for(None), given, (*path, str(name)))
                return values if values is INVALID else Pick(str(name), values)
        return super().load(raw, validation, path)

    def _is_own(self, given: Any) -> bool:
        return isinstance(given, Mapping) and any(
            normalize(str(n)) in ("text", "line") for n in given
        )


def is_namesake(entry: Ability, given: Mapping[Any, Any]) -> bool:
    """Whether an ability is the GM's own, although the catalogue has one of its name.

    It may have been saved before the catalogue had that entry. It shows by giving what only an
    ability of one's own takes, or by lacking what the entry needs.
    """
    keys = {slug(str(each)) for each in given}
    if not keys & {"text", "line"}:
        return False
    taken = {slug(each.name) for each in (*entry.parameters, *SHARED)}
    own = {each.name for each in _OWN}
    needed = {slug(each.name) for each in entry.parameters if each.required}
    return bool((keys & own) - taken or needed - keys)


def _spelled_out(raw: Any, known: Index[Ability]) -> Any:
    if isinstance(raw, str) and raw not in known:
        for name, rest in name_splits(raw):
            if name in known and (given := printed_arguments(rest, known[name].parameters)):
                return {name: given}
    if not isinstance(raw, Mapping) or len(raw) != 1:
        return raw
    ((name, value),) = raw.items()
    if isinstance(value, Mapping) and "type" in value and "damage" not in value:
        entry = known.get(str(name))
        if entry is None or entry.deals:  # an attack's key for the same thing
            return {name: {"damage" if n == "type" else n: each for n, each in value.items()}}
    if not isinstance(value, str | int) or normalize(str(name)) == "name":
        return raw
    if entry := known.get(str(name)):
        return {name: printed_arguments(str(value), entry.parameters) or value}
    # A few words are likelier the parameter of a misspelled ability than a text.
    return {name: {"text": value}} if len(str(value).split()) > 3 else raw


PICKED = terms.Split(AbilityPick(ABILITIES, shared=SHARED, own=_OWN), terms.PHRASE, most=200)
Granted = Annotated[
    tuple[Pick, ...],
    ListOf(AbilityPick(ABILITIES, shared=SHARED + _GRANTED, own=_OWN), most=200),
    FieldInfo("The abilities it gives, each 'from' a CR if need be"),
]
