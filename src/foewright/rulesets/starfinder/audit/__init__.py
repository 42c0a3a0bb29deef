"""For an audit: the likely reason for each number that is off, and the CR that fits."""

from collections.abc import Callable, Iterator
from itertools import combinations
from operator import attrgetter
from typing import get_args

from foewright.core.content import Content
from foewright.core.explained import Stat, total
from foewright.core.ruleset import AuditNotes
from foewright.core.sheet import spans
from foewright.core.words import format_number, listed, signed
from foewright.rulesets.starfinder.audit import estimate_cr
from foewright.rulesets.starfinder.audit.estimate_cr import CrEstimate, nearest_cr
from foewright.rulesets.starfinder.catalogues.abilities import ABILITIES
from foewright.rulesets.starfinder.creature import StarfinderCreature, Strike
from foewright.rulesets.starfinder.tables import arrays
from foewright.rulesets.starfinder.tables.arrays import XP, ArrayRow
from foewright.rulesets.starfinder.tables.terms import SAVES, SCORES, ArrayName, whole_cr

_DEFENSES = ("hp", "eac", "kac", *SAVES)
#: The column of the array that each statistic starts from.
_COLUMNS = {name: name for name in (*_DEFENSES, "ability_dc", "spell_dc")}
_COLUMNS |= {"master_skill": "master", "good_skill": "good"}
_BORROWED_AS = {"master_skill": "skills", "good_skill": "skills"}


def audit(creature: StarfinderCreature, content: Content) -> AuditNotes:
    finder, reasons = _CauseFinder(creature, content), {}
    for name, stat in creature.stats.items():
        if stat.value is None:
            continue
        if stat.by_rules is not None and stat.value != stat.by_rules:
            reason = next(finder.causes(stat, int(stat.value - stat.by_rules)), "")
        else:
            reason = _explain_by_rules(stat) if name in _DEFENSES else ""
        if reason:
            reasons[name] = reason
    numbers = {name: creature[name] for name in _DEFENSES}
    defense = estimate_cr.defense(numbers, creature.array, creature.rating)
    remarks = (
        _resembles("defense", defense, creature),
        _resembles("offense", _offense(creature), creature),
    )
    return AuditNotes(reasons, remarks)


def _explain_by_rules(stat: Stat) -> str:
    """How a number that follows the rules comes to differ from the array's."""
    first, *rest = stat.steps
    moves = [f"{step.label} ({signed(step.value)})" for step in rest if step.applied and step.value]
    _, _, swap = first.label.partition(", swapped")
    if not (moves or swap) or not first.applied:
        return ""
    start = f"{stat.label} {stat.text} is the array's {format_number(first.value)}"
    if swap:
        start += f", swapped{swap}"
    return f"{start} with {listed(moves)}." if moves else f"{start}."


class _CauseFinder:
    """Finds causes that would explain how far a number is `off` the rules, likeliest first."""

    def __init__(self, creature: StarfinderCreature, content: Content) -> None:
        self.creature, self.content = creature, content
        self.row = arrays.row(creature.array, creature.rating)
        strikes = (*creature.strikes, *creature.multiattack)
        self.attacks = {each.bonus_key: each for each in strikes}
        self.damages = {each.damage_key: each for each in strikes}

    def causes(self, stat: Stat, off: int) -> Iterator[str]:
        name = stat.key
        if name == "xp":
            worth = (cr for cr, xp in XP.items() if xp == stat.value)
            yield from (
                f"That is the XP of CR {cr}; one of the two may be misprinted." for cr in worth
            )
        if name == "hp":
            yield from self._hit_points(stat, off)
        if name in SAVES:
            yield from self._saves(stat, off)
        yield from self._abilities(stat, off)
        if name in ("eac", "kac"):
            yield from self._armor(stat)
        if name in _COLUMNS:
            yield from self._other_array(stat, off)
            yield self._other_cr(stat, off, attrgetter(_COLUMNS[name]))
        elif name in self.attacks:
            yield from self._attack(stat, off)
        elif name in self.damages:
            yield from self._damage(self.damages[name], off)
        elif name == "perception" or name in self.creature.skills.values():
            yield from self._skill(stat, off)
        elif "_dc" in name:
            yield from self._dc(stat, off)
        elif name == "init":
            yield f"It starts from Dex, and no one ability gives the other {signed(off)}."
        elif name == "rp":
            yield "The rules give 3 and a fifth of the CR, rounded down."
        elif name in SCORES:
            top = listed([signed(each) for each in self.row.modifiers])
            yield f"The array's best three at CR {self.row.cr} are {top}."

    def _lacks(self, ability: str) -> bool:
        return self.creature.feature(ability) is None

    def _off(self, name: str) -> float:
        stat = self.creature.stats[name]
        return (stat.value or 0) - (stat.by_rules or 0)

    def _hit_points(self, stat: Stat, off: int) -> Iterator[str]:
        base = int(stat.steps[0].value)
        if off == base // 5 and self._lacks("extra hit points"):
            yield f"HP {stat.text} is the array's {base} with Extra Hit Points; add that ability."
        if off == whole_cr(self.row.cr) and self._lacks("Toughness"):
            yield f"HP {stat.text} may be the Toughness feat, 1 more for each CR."

    def _saves(self, stat: Stat, off: int) -> Iterator[str]:
        offs = {save: self._off(save) for save in SAVES}
        for pair in combinations(SAVES, 2):
            gap = (
                self.creature.stats[pair[1]].steps[0].value
                - self.creature.stats[pair[0]].steps[0].value
            )
            if stat.key in pair and offs[pair[0]] == gap == -offs[pair[1]]:
                yield f"{SAVES[pair[0]]} and {SAVES[pair[1]]} have traded places; use 'swap_saves'."
        if self._lacks("save boost") and (off == 3 or {*offs.values()} == {1}):
            boost = "+3 to one save" if off == 3 else "+1 to all saves"
            yield f"That is Save Boost, {boost}; add it."
        unapplied = [s for s in stat.steps if not s.applied and s.rule.startswith("Step 2")]
        for step in unapplied if stat.steps[-1].rule != "set" else ():
            if step.value == off:
                yield f"It also has the {signed(off)} of the {step.label}, which it did not take."
        added = [step for step in stat.steps[1:] if step.applied and step.rule.startswith("Step 2")]
        if added and total(added) == -off:
            yield f"It is the array's number, without the {signed(-off)} of the {added[0].label}."

    def _abilities(self, stat: Stat, off: int) -> Iterator[str]:
        for each in self.content[ABILITIES]:
            if each.bonuses == {stat.key: off} and self._lacks(each.name):
                yield f"{each.name} would give this {signed(off)}."

    def _armor(self, stat: Stat) -> Iterator[str]:
        if armor := self.creature.armor:
            dex = min(self.creature["dex"], armor.max_dex)
            if stat.value == 10 + getattr(armor, stat.key) + dex:
                yield f"That is 10 + its {armor.name} + Dex, as for a character."

    def _other_array(self, stat: Stat, off: int) -> Iterator[str]:
        column, name = _COLUMNS[stat.key], _BORROWED_AS.get(stat.key, stat.key)
        for array in get_args(ArrayName):
            if getattr(arrays.row(array, self.row.cr), column) == stat.steps[0].value + off:
                yield f"That is the {array} array's; write 'borrow: {{{name}: {array}}}'."

    def _other_cr(self, stat: Stat, off: int, column: Callable[[ArrayRow], float]) -> str:
        row = self.row
        cr = nearest_cr(column(row) + off, column, row.array, row.cr)
        distance = f"{stat.label} is {abs(off)} {'above' if off > 0 else 'below'} CR {row.cr}"
        if cr == row.cr:
            return f"{distance}, and still nearest to that CR."
        exact = column(arrays.row(row.array, cr)) == column(row) + off
        return f"{distance}, {'as at' if exact else 'nearest to'} CR {cr}."

    def _attack(self, stat: Stat, off: int) -> Iterator[str]:
        high, gap = stat.steps[0].value == self.row.high, self.row.high - self.row.low
        if off == (-gap if high else gap):
            other = "low" if high else "high"
            yield f"That is the array's {other} attack bonus; give the attack 'bonus: {other}'."
        if off == 6 and any(step.label == "Multiattack" for step in stat.steps):
            yield "It lacks the -6 of a multiattack."
        for step in stat.steps[1:]:
            if step.rule.startswith("Step 2") and off == (
                -step.value if step.applied else step.value
            ):
                verb = "lacks" if step.applied else "has"
                yield f"It {verb} the {signed(step.value)} of the {step.label}."
        if off == 1 and self._lacks("Weapon Focus"):
            yield "Weapon Focus would give this +1."
        yield self._other_cr(stat, off, attrgetter("high" if high else "low"))

    def _damage(self, strike: Strike, off: int) -> Iterator[str]:
        level, strength = whole_cr(self.row.cr), self.creature["str"]
        melee = strike.kind == "melee"
        if off == -level:
            yield f"It does not add its CR of {level}."
        if off == (-strength if melee else strength):
            yield f"It {'does not add' if melee else 'adds'} its Strength of {signed(strength)}."
        if off == level // 2 - level:
            yield "It adds half its CR, as a character does with a small arm."
        if off == 2 and self._lacks("brute") and strike.weapon is None:
            yield "Brute would give the damage of CR + 2, for the low attack bonus."
        if melee and off == strength // 2 and self.creature.class_ == "soldier":
            yield "The melee striker gear boost would add this half of its Strength."
        usual = f"its CR{' and Strength' if melee else ''}" if not strike.area else "nothing"
        amount = f"{abs(off)} {'more' if off > 0 else 'less'}"
        yield f"It adds {amount} than the rules, which add {usual}."

    def _dc(self, stat: Stat, off: int) -> Iterator[str]:
        strike = next((each for each in self.attacks.values() if _prints(each, stat)), None)
        if strike and strike.weapon:
            score = "str" if strike.kind == "melee" else "dex"
            if stat.value == 10 + strike.weapon.level // 2 + self.creature[score]:
                yield f"That is 10 + half the weapon's level + {score.title()}, as for a character."
        if off == 2 and self.creature.array == "combatant":
            mend = "" if strike else "; mark the ability 'main: yes'"
            yield f"A combatant's main attack may have DC +2{mend}."
        yield self._other_cr(stat, off, attrgetter("ability_dc"))

    def _skill(self, stat: Stat, off: int) -> Iterator[str]:
        master, good = self.creature["master_skill"], self.creature["good_skill"]
        for rank, bonus in (("master", master), ("good", good)):
            if stat.value == bonus:
                yield f"That is the bonus of a {rank} skill; make it one."
        if off == 3:
            yield "Skill Focus would give this +3."
        if off in (2, 4):
            yield f"This may be a racial bonus of {signed(off)}, which the array already counts."
        yield f"Its master skills are {signed(master)} and its good ones {signed(good)}."


def _prints(strike: Strike, stat: Stat) -> bool:
    return any(span.stat == stat.key for span in spans(strike.shown))


def _offense(creature: StarfinderCreature) -> list[CrEstimate]:
    """Its best attack bonus and best damage, and a spellcaster's base DC."""
    array, own, found = creature.array, creature.rating, []
    if bonuses := [each.bonus for each in creature.strikes if each.bonus is not None]:
        found.append(
            CrEstimate("attack bonus", nearest_cr(max(bonuses), attrgetter("high"), array, own), 1)
        )
    dealt = [
        nearest_cr(each.damage.mean, _mean_damage(each, creature), array, own)
        for each in creature.strikes
        if each.damage and not each.area
    ]
    if dealt:
        found.append(CrEstimate("damage", max(dealt, key=creature.ruleset.ratings.index), 1))
    if array == "spellcaster" and creature.spells:
        found.append(
            CrEstimate(
                "spell DC", nearest_cr(creature["spell_dc"], attrgetter("spell_dc"), array, own), 2
            )
        )
    return found


def _mean_damage(strike: Strike, creature: StarfinderCreature) -> Callable[[ArrayRow], float]:
    """What an attack of its kind deals at each CR, with the creature's own Strength."""
    energy, melee = strike.against == "eac", strike.kind == "melee"
    if not melee:
        column = "energy" if energy else "kinetic"
    elif strike.bonus is None:  # a swarm's attack
        column = "four"
    else:
        column = "three" if energy else "standard"
    strength = creature["str"] if melee else 0

    def mean(row: ArrayRow) -> float:
        dice = row.dice(column)
        return (dice.mean if dice else 2.5) + whole_cr(row.cr) + strength

    return mean


def _resembles(side: str, estimates: list[CrEstimate], creature: StarfinderCreature) -> str:
    if not estimates:
        return f"It has no attack or spell to judge its {side} by."
    parts = ", ".join([f"{each.label} as CR {each.cr}" for each in estimates])
    return f"Its {side} resembles CR {estimate_cr.overall(estimates, creature.rating)} ({parts})."
