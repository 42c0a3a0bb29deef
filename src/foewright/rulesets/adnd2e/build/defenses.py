"""Movement, Armor Class, and the Armor Class against attacks that ignore armor."""

from collections.abc import Mapping, Sequence

from foewright.core.explained import Ledger, Step
from foewright.core.words import format_number, quoted, slug
from foewright.rulesets.adnd2e.creature import ArmorPart
from foewright.rulesets.adnd2e.notation.figures import NamedNumbers

_RATE_FOR_A_POINT = {"land": 9, "fly": 12, "swim": 12}
_RULE = "Attacks that ignore armor"
#: The age category that a dragon's base values are for.
BASE_AGE = 4


def rate_key(mode: str) -> str:
    return "movement" if mode == "land" else f"{mode}_movement"


def _listed(value: float, given: NamedNumbers) -> Step:
    if given.is_default:
        return Step("Not given, so the default", value, house_ruling=True)
    if given.caveat:
        return Step(f"Read from {quoted(given.text)}", value, house_ruling=True)
    return Step("As listed", value)


def add_movement(ledger: Ledger, movement: NamedNumbers) -> dict[str, float]:
    return {
        rate.name: ledger.measure(
            rate_key(rate.name), f"Movement ({rate.name})", _listed(rate.value, movement)
        )
        for rate in movement.figures
    }


def add_armor_classes(
    ledger: Ledger,
    ac: NamedNumbers,
    rates: Mapping[str, float],
    age: int | None,
    worn: Sequence[Step],
    score: Sequence[Step],
) -> tuple[tuple[ArmorPart, ...], int]:
    """Add each body part's Armor Class to the ledger. Return the parts and the first AC.

    If there are any, the steps for armor that is `worn` replace `ac`, and those for a Dexterity
    `score` replace the movement rates.
    """
    dexterity = ledger.whole(
        "dex_adjustment", "Dexterity adjustment", *(score or _dexterity(rates))
    )
    aging = () if age is None else (Step(f"Age category {age}", BASE_AGE - age, "Dragon ages"),)
    parts, listed = [], []
    for position, each in enumerate(ac.figures):
        suffix, of = (f"_of_{slug(each.name)}", f" ({each.name})") if position else ("", "")
        value = ledger.whole(f"ac{suffix}", f"AC{of}", *(worn or [_listed(each.value, ac)]), *aging)
        magic = ledger.whole(
            f"magic_adjustment{suffix}",
            f"Magical adjustment{of}",
            Step(f"AC {value} is {'' if value < 0 else 'not '}below 0", min(value, 0), _RULE),
        )
        ledger.whole(
            f"ac_ignoring_armor{suffix}",
            f"AC ignoring armor{of}",
            Step("No armor", 10, _RULE),
            Step("Dexterity adjustment", dexterity, _RULE),
            Step("Magical adjustment", magic, _RULE),
        )
        parts.append(ArmorPart(each.name, suffix))
        listed.append(value)
    return tuple(parts), listed[0]


def dexterity_from(mode: str, rate: float) -> int:
    """The Armor Class adjustment for a movement rate: -1 for each 9 on land, or each 12."""
    return -int(max(rate, 0) // _RATE_FOR_A_POINT[mode])


def _dexterity(rates: Mapping[str, float]) -> list[Step]:
    """Only the best rate counts. Burrowing, climbing and the like give nothing."""
    steps = [
        Step(
            f"{mode.capitalize()} rate {format_number(rates[mode])} / {divisor}, fractions dropped",
            dexterity_from(mode, rates[mode]),
            _RULE,
        )
        for mode, divisor in _RATE_FOR_A_POINT.items()
        if mode in rates
    ]
    if not steps:
        return [Step("No land, flying or swimming rate", 0, _RULE)]
    best = min(steps, key=lambda step: step.value)
    return [step._replace(applied=step is best) for step in steps]
