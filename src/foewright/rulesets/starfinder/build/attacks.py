"""Attack bonuses and damage."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from foewright.core.dice import Dice
from foewright.core.explained import Step
from foewright.core.sheet import Rich, Span, joined
from foewright.core.words import normalize, quoted
from foewright.rulesets.starfinder.build.damage import (
    EnteredDamage,
    enter_damage,
    melee_column,
    strength,
    table_damage,
)
from foewright.rulesets.starfinder.build.draft import Draft
from foewright.rulesets.starfinder.build.equipment import PlannedAttack, brute_model, with_count
from foewright.rulesets.starfinder.catalogues.abilities import fill_blanks
from foewright.rulesets.starfinder.creature import Strike
from foewright.rulesets.starfinder.tables import arrays
from foewright.rulesets.starfinder.tables.terms import KINETIC, AttackKind, damage_letters, stat_key

_MULTIATTACK = Step("Multiattack", -6, "Multiattack")
_TWO_BITES = Step("Two bites", -3, "Two-headed template")
#: The critical effects that allow a save.
_SAVED_AGAINST = re.compile(r"deafen|staggered|(severe )?wound")
#: Up to this CR, a swarm's attack has the three-attack dice of this CR.
_SMALL_SWARM = 6


class FullAttack(NamedTuple):
    """How an attack is made: alone, or as one of `size` in a full attack."""

    size: int = 1
    penalties: tuple[Step, ...] = ()


class AttackBuilder:
    """Works out the attacks of one creature, whose main attack is the first of its focus."""

    def __init__(self, draft: Draft, arms: list[PlannedAttack], focus: AttackKind, dc: int) -> None:
        self.draft = draft
        self.arms = arms
        self.focus = focus
        self.ability_dc = Step("Ability DC", dc, "Step 1: ability DC", house_ruling=True)
        main = next((each.name for each in arms if each.kind == focus), None)
        self.brute = main if draft.has("brute") else None
        self.first_melee = next((each.name for each in arms if each.kind == "melee"), None)

    def single(self) -> tuple[Strike, ...]:
        for held in self.draft.held:
            named = held.arguments.get("attack")
            if held.ability.rider and not any(self._carries(each, named) for each in self.arms):
                lacks = {None: "no melee attack", "all": "no natural melee attack"}
                what = lacks.get(named) or f"no attack {quoted(named)}"
                self.draft.warn("abilities", f"It has {what} for {held.name} to follow. Add one.")
        return tuple([self._strike(each, FullAttack()) for each in self.arms])

    def multiattack(self, full: list[PlannedAttack]) -> tuple[Strike, ...]:
        bite = next((each for each in self.arms if normalize(each.name) == "bite"), None)
        if not full and bite and self.draft.has("two heads"):
            return (self._strike(with_count(bite, 2), FullAttack(2, (_TWO_BITES,))),)
        routines: list[list[PlannedAttack]] = []
        for each in full:
            if each.choice.instead or not routines:
                routines.append([])
            routines[-1].append(each)
        return tuple(
            strike._replace(routine=number)
            for number, routine in enumerate(routines)
            for strike in self._routine(routine)
        )

    def _routine(self, full: list[PlannedAttack]) -> list[Strike]:
        size = sum(each.choice.count for each in full)
        column = "three" if size == 3 else "four"
        if size == 2:
            self.draft.note("multiattack", "Any creature can make two attacks at -4. Add a third.")
        if size >= 3 and not self.draft.row("damage").dice(column):
            self.draft.warn(
                "multiattack",
                f"The array has no damage for {column} attacks at CR {self.draft.recipe.cr}, so "
                "each deals 1d4. Drop the multiattack, or raise the CR to "
                f"{6 if size == 3 else 7}.",
            )
        return [self._strike(*each) for each in self._in_turn(full, size)]

    def _in_turn(
        self, full: list[PlannedAttack], size: int
    ) -> Iterator[tuple[PlannedAttack, FullAttack]]:
        """Attacks past the fourth take a further penalty, and keep their damage."""
        penalty = self.draft.recipe.further_penalty
        further = Step("Past the fourth attack", -penalty, "Step 1: melee damage", True, True)
        left = 4 if penalty else size
        for each in full:
            early = min(each.choice.count, left)
            left -= early
            if early:
                yield with_count(each, early), FullAttack(size, (_MULTIATTACK,))
            if late := each.choice.count - early:
                yield with_count(each, late), FullAttack(size, (_MULTIATTACK, further))

    def _strike(self, arm: PlannedAttack, routine: FullAttack) -> Strike:
        draft = self.draft
        stem = stat_key(arm.name) or "unnamed"
        label = arm.name[:1].upper() + arm.name[1:]
        what = "multiattack" if routine.penalties else "attack"
        bonus, bonus_key = None, ""
        if not arm.automatic:
            steps, groups = self._to_hit(arm, routine), ("attacks", f"{arm.kind}_attacks")
            number = draft.number(
                f"{stem}_{what}", f"{label} {what}", *steps, groups=groups, bonus=True
            )
            bonus, bonus_key = number.value, number.stat
        types = self._types(arm)
        energy = bool(types) and not any(each in KINETIC for each in types)
        against_eac = energy or bool(arm.natural and draft.has("incorporeal"))
        if routine.penalties:
            stem, label = f"{stem}_multiattack", f"{label} multiattack"
        damage = self._damage(arm, routine, against_eac, stem, label)
        letters = damage_letters(types, " or " if arm.choice.either else " & ")
        dealt = joined([damage.shown, letters], " ") if damage else ""
        return Strike(
            arm.name,
            arm.kind,
            bonus,
            damage.dice if damage else None,
            types,
            "eac" if against_eac else "kac",
            bonus_key,
            damage.shown.stat if damage else "",
            self._brackets(arm, dealt, stem, label),
            arm.choice.count,
            self._riders(arm),
            self._critical(arm),
            arm.weapon,
            arm.explodes,
        )

    def _brackets(self, arm: PlannedAttack, dealt: Rich, stem: str, label: str) -> Rich:
        """What follows the bonus: `1d6+5 S plus grab; critical bleed 1d4`."""
        if effect := arm.choice.effect:
            dc = self._dc(stem, label) if "{dc}" in effect else ""
            return fill_blanks(effect, {"damage": dealt, "dc": dc}.get)
        if arm.weapon and arm.explodes:
            radius = f"{arm.weapon.radius} ft." if arm.weapon.radius else ""
            parts = [radius, dealt, arm.weapon.effect, ("DC ", self._dc(stem, label))]
            return ("explode [", joined(parts), "]")
        shown = joined([dealt, self._riders(arm)], " plus ")
        if not (critical := self._critical(arm)):
            return shown
        saved = _SAVED_AGAINST.fullmatch(critical) and not arm.choice.critical
        tail = (" [DC ", self._dc(stem, label, "critical_dc"), "]") if saved else ""
        return joined([shown, ("critical ", critical, tail)], "; ")

    def _dc(self, stem: str, label: str, *groups: str) -> Span:
        return self.draft.number(f"{stem}_dc", f"{label} DC", self.ability_dc, groups=groups).span

    def _to_hit(self, arm: PlannedAttack, routine: FullAttack) -> list[Step]:
        row = self.draft.row("attacks")
        high = arm.choice.bonus == "high" if arm.choice.bonus else arm.kind == self.focus
        label = f"{row.label}, {'high' if high else 'low'} attack"
        steps = [Step(label, row.high if high else row.low, row.attack_table)]
        if high and arm.name == self.brute and not arm.choice.bonus:
            steps.append(Step("Brute: the low bonus", row.low - row.high, "Step 6: Brute"))
        return [*steps, *routine.penalties]

    def _types(self, arm: PlannedAttack) -> tuple[str, ...]:
        types = arm.types
        for template in self.draft.grafts.templates if arm.natural and types else ():
            types = tuple([template.converts.get(each, each) for each in types])
            if template.half_energy:
                types = (types[0], template.half_energy)
        return tuple(dict.fromkeys(types))

    def _damage(
        self, arm: PlannedAttack, routine: FullAttack, against_eac: bool, stem: str, label: str
    ) -> EnteredDamage | None:
        draft, choice, weapon = self.draft, arm.choice, arm.weapon
        names = f"{stem}_damage", f"{label} damage bonus"
        if choice.damage:
            whole = Step("Chosen by the GM", choice.damage.bonus, "Its whole damage")
            return enter_damage(draft, *names, choice.damage, [whole])
        own = choice.dice or (weapon.dice if weapon else None)
        if not own and (weapon or choice.effect) and "{damage}" not in choice.effect:
            return None
        higher = []
        if arm.name == self.brute:
            own, step = self._brute_damage(arm, own)
            higher.append(step)
        if choice.deadly:
            higher.append(Step("Deadly: as if CR + 1", 1, "Step 1: ranged damage"))
        if own and arm.explodes:
            dice, steps = own, [Step("A grenade adds no CR", 0, "Step 1: ranged damage")]
        elif own:
            dice, steps = own, [Step(f"CR {draft.recipe.cr}", draft.level, "Weapon specialization")]
            steps += [strength(draft)] if arm.kind == "melee" else []
        else:
            crs = sum(int(step.value) for step in higher)
            dice, steps = self._from_table(arm, routine, against_eac, crs)
        if own and own.bonus:
            steps.append(Step("Its own bonus", own.bonus, f"Dice of {own}"))
        if arm.kind == "melee" and draft.has("melee striker"):
            steps.append(Step("Melee Striker", max(draft.modifier("str"), 0) // 2, "Gear boost"))
        groups = ("damage", f"{arm.kind}_damage")
        return enter_damage(draft, *names, dice, steps if arm.explodes else steps + higher, groups)

    def _brute_damage(self, arm: PlannedAttack, own: Dice | None) -> tuple[Dice | None, Step]:
        """A brute's dice and its +2. The rules do not say whether a weapon's dice rise too."""
        held, label = self.draft.has("brute"), "Brute: as if CR + 2"
        rises = held and held.arguments.get("weapon_dice") == "higher"
        fixed = arm.choice.dice or arm.explodes
        if rises and not fixed and (model := brute_model(self.draft, arm)):
            own, label = model.dice, f"{label}, with the dice of the {model.name}"
        return own, Step(label, 2, "Step 6: Brute", house_ruling=own is not None)

    def _from_table(
        self, arm: PlannedAttack, routine: FullAttack, against_eac: bool, higher: int
    ) -> tuple[Dice, list[Step]]:
        draft = self.draft
        # That an incorporeal creature's kinetic attack has an energy attack's damage is a ruling.
        guessed = against_eac and any(each in KINETIC for each in self._types(arm))
        if arm.kind == "ranged":
            return table_damage(draft, "energy" if against_eac else "kinetic", higher, guessed)
        if not arm.automatic:
            return table_damage(draft, melee_column(routine.size, against_eac), higher, guessed)
        if draft.level + higher > _SMALL_SWARM:
            return table_damage(draft, "four", higher)
        dice = Dice.parse(arrays.row(draft.row("damage").array, str(_SMALL_SWARM)).damage["three"])
        return dice, [Step(f"CR {draft.recipe.cr}", draft.level, "Swarm attack"), strength(draft)]

    def _carries(self, arm: PlannedAttack, named: str | None) -> bool:
        if named is None:
            return arm.kind == "melee" and arm.name == self.first_melee
        if normalize(named) == "all":
            return arm.kind == "melee" and arm.natural
        return normalize(named) == normalize(arm.name)

    def _riders(self, arm: PlannedAttack) -> str:
        typed = arm.choice.plus
        names = sorted(
            held.name
            for held in self.draft.held
            if held.ability.rider
            and self._carries(arm, held.arguments.get("attack"))
            and held.name not in typed
        )
        return " and ".join(filter(None, (typed, *names)))

    def _critical(self, arm: PlannedAttack) -> str:
        if typed := arm.choice.critical:
            return "" if normalize(typed) == "none" else typed
        if arm.weapon:
            return arm.weapon.critical
        effects = (held.arguments.get("critical") for held in self.draft.held)
        return str(next(filter(None, effects), "")) if arm.kind == "melee" else ""
