"""An NPC as a line of the Judge's roster."""

from functools import lru_cache

from foewright.core.words import signed
from foewright.rulesets.oed.creature import NpcOutline, Strike
from foewright.rulesets.oed.recipe import OedRecipe
from foewright.rulesets.oed.tables import ABILITIES

_SCORES = ", ".join(f"{each.title()} %s" for each in ABILITIES)


def npc_line(recipe: OedRecipe, npc: NpcOutline) -> str:
    attack = _usual_attack(npc.strikes[0]) if npc.strikes else signed(npc.attack)
    text = (
        f"{recipe.name}, {npc_kind(recipe.race, *npc.levels.items())}: AC {npc.ac}, "
        f"MV {npc.move}, HD {npc.level or 1}, hp {npc.hp}, Atk {attack}; "
        f"{_SCORES % npc.scores}; {alignment_text(recipe)}"
    )
    lists = (
        ("Trade", recipe.trade),
        ("Personality", recipe.personality),
        ("Gear", ", ".join(npc.kit.arms())),
        ("Magic", ", ".join(map(str, npc.kit.magic))),
        ("Feats", npc.feats and ", ".join([name for name, _ in npc.feats])),
        ("Spells", ", ".join(recipe.memorized)),
    )
    for label, listed in lists:
        if listed:
            text += f"; {label}: {listed}"
    return text + "."


@lru_cache(maxsize=256)
def npc_kind(race: str, *levels: tuple[str, int]) -> str:
    """Race, classes and levels, such as `Elf Thief 9/Wizard 4`."""
    classes = "/".join([f"{name.title()} {level}" for name, level in levels])
    return f"{race.title()} {classes or 'Level 0'}"


def alignment_text(recipe: OedRecipe) -> str:
    true, claimed = recipe.alignment, recipe.claimed_alignment
    return true.title() if true == claimed else f"{true.title()} (passes for {claimed.title()})"


def floor_text(strike: Strike) -> str:
    """House ruling: however weak the arm, a hit deals at least 1."""
    return ", min 1" if strike.damage.lowest < 1 else ""


@lru_cache(maxsize=1024)
def _usual_attack(strike: Strike) -> str:
    return f"{strike.weapon.name} {strike.bonus:+} ({strike.damage}{floor_text(strike)})"
