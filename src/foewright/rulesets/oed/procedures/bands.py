"""A band of men, with its leaders. The rules have none, so all of this is a house ruling."""

from dataclasses import replace
from math import ceil
from typing import Annotated, Any, NamedTuple

from foewright.core.content import Content
from foewright.core.frozen import Frozen
from foewright.core.procedure import Procedure, Report
from foewright.core.roller import Roller
from foewright.core.shapes import Choice, FieldInfo, Integer, load
from foewright.core.sheet import Paragraph, section, sheet
from foewright.core.words import format_number
from foewright.rulesets.oed import RULESET
from foewright.rulesets.oed.options import GeneratorOptions
from foewright.rulesets.oed.recipe import OedRecipe


class _Troop(NamedTuple):
    name: str
    percent: int
    ac: int
    move: int


class _Band(NamedTuple):
    """`armor` is the best that its leaders wear, and `keys` are further keys of its men."""

    man: str
    hit_dice: str
    armor: str
    troops: tuple[_Troop, ...]
    keys: dict[str, Any]
    has_wizard: bool = True


_ROBBERS = (
    *(_Troop("foot", 50, 6, 12), _Troop("crossbow", 20, 7, 12)),
    *(_Troop("light horse", 20, 6, 24), _Troop("medium horse", 10, 4, 18)),
)
_RIDERS = (
    *(_Troop("light horse", 50, 6, 24), _Troop("medium horse", 30, 4, 18)),
    _Troop("horse archer", 20, 7, 24),
)
_CREW = (
    *(_Troop("foot", 60, 6, 12), _Troop("crossbow", 30, 7, 12)),
    _Troop("heavy crossbow", 10, 5, 9),
)
_ZEALOTS = {"special": ["fearlessness", "hit bonus (2)"]}
_SEA_FOLK = (_Troop("trident", 50, 7, 12), _Troop("dart", 50, 7, 12))
_BANDS = {
    "bandits": _Band("Bandit", "1", "plate", _ROBBERS, {}),
    "brigands": _Band("Brigand", "1", "plate", _ROBBERS, {"morale": 1, "alignment": "chaotic"}),
    "nomads": _Band("Nomad", "1", "chain", _RIDERS, {}),
    "dervishes": _Band("Dervish", "1+1", "chain", _RIDERS, _ZEALOTS),
    "buccaneers": _Band("Buccaneer", "1", "chain", _CREW, {}),
    "pirates": _Band("Pirate", "1", "chain", _CREW, {"alignment": "chaotic"}),
    "berserkers": _Band(
        "Berserker", "1+1", "leather", (_Troop("foot", 100, 6, 12),), _ZEALOTS, False
    ),
    "cavemen": _Band(
        "Caveman", "2", "leather", (_Troop("foot", 100, 9, 12),), {"morale": -1}, False
    ),
    "mermen": _Band("Merman", "1+1", "leather", _SEA_FOLK, _ZEALOTS, False),
}
#: The range in feet of each troop's missiles, and whether it shoots every second round.
_MISSILES = {
    "crossbow": (95, True),
    "heavy crossbow": (120, True),
    "horse archer": (90, False),
    "dart": (60, False),
}
_ARMORS = ("none", "leather", "chain", "plate")
_MEN_A_SERGEANT, _SERGEANT_LEVEL, _MOST_SERGEANTS = 30, 4, 3


class BandInput(Frozen):
    kind: Annotated[str, Choice(_BANDS), FieldInfo("Who they are", positional=True)] = "bandits"
    men: Annotated[int | None, Integer(1, 10_000), FieldInfo("3d10 × 10 if left out")] = None


def band(inputs: BandInput, roller: Roller, content: Content) -> Report:
    kind, men = _BANDS[inputs.kind], inputs.men or roller.roll("Men", "3d10x10")
    numbers, left = [], men
    for troop in kind.troops[:-1]:
        numbers.append(min(left, (men * troop.percent + 500) // 1_000 * 10 or left))
        left -= numbers[-1]
    troops = [
        (number, RULESET.build(_troop(kind, troop, content), content))
        for troop, number in zip(kind.troops, (*numbers, left), strict=True)
        if number
    ]
    leaders = [
        RULESET.build(_leader(kind, name, level, roller, content), content)
        for name, level in _leader_levels(kind, men, roller)
    ]
    return Report(
        sheet(
            inputs.kind.title(),
            f"{format_number(men)} men",
            section(
                "Troops", *[Paragraph(RULESET.roster_line(each), f"{n} ×") for n, each in troops]
            ),
            section("Leaders", *[Paragraph(RULESET.roster_line(each)) for each in leaders]),
        ),
        {
            "men": men,
            "troops": [{"name": each.name, "count": number} for number, each in troops],
            "leaders": [
                {"name": each.name, "class": each.recipe.class_, "level": each.recipe.level}
                for each in leaders
            ],
        },
        (*(each for _, each in troops), *leaders),
    )


def _troop(kind: _Band, troop: _Troop, content: Content) -> OedRecipe:
    name = f"{kind.man} ({troop.name})" if len(kind.troops) > 1 else kind.man
    keys = {"name": name, "kind": "men", "hd": kind.hit_dice, "ac": troop.ac, "move": troop.move}
    if troop.name in _MISSILES:
        feet, is_slow = _MISSILES[troop.name]
        shot: dict[str, Any] = {
            "name": "shot",
            "timing": "full",
            "target": {"range": feet},
            "tags": ["missile"],
        }
        shot |= {"effects": [{"attack": "ranged", "damage": "1d6"}], "uses": 20}
        keys["actions"] = [shot | {"recharge": 2} if is_slow else shot]
    return load(OedRecipe, keys | kind.keys, content)


def _leader_levels(kind: _Band, men: int, roller: Roller) -> list[tuple[str, int]]:
    """House ruling: a level 4 fighter for every 30 men, as in a garrison, and four at most.

    The first is the captain, and is a level higher for every 100 men or part of 100 past 50.
    """
    captain = _SERGEANT_LEVEL + min(5, max(0, ceil((men - 50) / 100)))
    sergeants = min(_MOST_SERGEANTS, men // _MEN_A_SERGEANT - 1)
    leaders = [("fighter", captain), *[("fighter", _SERGEANT_LEVEL)] * sergeants]
    if kind.has_wizard and (men >= 300 or (men >= 200 and roller.roll("A wizard", "1d6") <= 3)):
        leaders.append(("wizard", 10 if roller.roll("The wizard's level", "1d6") <= 4 else 11))
    return leaders


def _leader(kind: _Band, name: str, level: int, roller: Roller, content: Content) -> OedRecipe:
    alignment = kind.keys.get("alignment", "neutral")
    options = GeneratorOptions(level=level, class_=name, race="human", alignment=alignment)
    recipe = RULESET.generate(options, roller.rng, content)
    is_too_heavy = recipe.armor in _ARMORS[_ARMORS.index(kind.armor) + 1 :]
    return replace(recipe, armor=kind.armor) if is_too_heavy else recipe


BAND = Procedure(
    "band", "Roll a band of men with its leaders", BandInput, band, makes_creatures=True
)
