"""Attack bonuses and damage."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from foewright.core.dice import Dice
from foewright.core.explained import Step
from foewright.core.sheet import Rich, joined
from foewright.core.words import normalize, quoted
from foewright.rulesets.starfinder.build.damage import (
    EnteredDamage,
    enter_damage,
    melee_column,
    strength,
    table_damage,
)
from foewright.rulesets.starfinder.build.draft import Draft, EnteredNumber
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
    """The full attack that an attack is part of. A `size` of 1 is a single attack."""

    size: int = 1
    penalties: tuple[Step, ...] = ()


class AttackBuilder:
    """Works out one creature's attacks. The main attack is the first of the `focus` kind."""

    def __init__(
        self, draft: Draft, attacks: list[PlannedAttack], focus: AttackKind, dc: int
    ) -> None:
        self.draft = draft
        self.attacks = attacks
        self.focus = focus
        self.ability_dc = Step("Ability DC", dc, "Step 1: ability DC", house_ruling=True)
        main = next((each.name for each in attacks if each.kind == focus), None)
        self.brute = main if draft.has("brute") else None
        self.first_melee = next((each.name for each in attacks if each.kind == "melee"), None)

    def single(self) -> tuple[Strike, ...]:
        for held in self.draft.held:
            named = held.arguments.get("attack")
            if held.ability.rider and not any(
                self._has_rider(each, named) for each in self.attacks
            ):
                lacks = {None: "no melee attack", "all": "no natural melee attack"}
                what = lacks.get(named) or f"no attack {quoted(named)}"
                self.draft.warn("abilities", f"It has {what} for {held.name} to follow. Add one.")
        return tuple([self._strike(each, FullAttack()) for each in self.attacks])

    def multiattack(self, full: list[PlannedAttack]) -> tuple[Strike, ...]:
        bite = next((each for each in self.attacks if normalize(each.name) == "bite"), None)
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
        return [self._strike(*each) for each in self._with_penalties(full, size)]

    def _with_penalties(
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

    def _strike(self, attack: PlannedAttack, routine: FullAttack) -> Strike:
        draft = self.draft
        stem = stat_key(attack.name) or "unnamed"
        label = attack.name[:1].upper() + attack.name[1:]
        what = "multiattack" if routine.penalties else "attack"
        bonus, bonus_key = None, ""
        if not attack.automatic:
            steps, groups = self._to_hit(attack, routine), ("attacks", f"{attack.kind}_attacks")
            number = draft.number(
                f"{stem}_{what}", f"{label} {what}", *steps, groups=groups, bonus=True
            )
            bonus, bonus_key = number.value, number.stat
        types = self._types(attack)
        energy = bool(types) and not any(each in KINETIC for each in types)
        against_eac = energy or bool(attack.natural and draft.has("incorporeal"))
        if routine.penalties:
            stem, label = f"{stem}_multiattack", f"{label} multiattack"
        damage = self._damage(attack, routine, against_eac, stem, label)
        letters = damage_letters(types, " or " if attack.choice.either else " & ")
        dealt = joined([damage.shown, letters], " ") if damage else ""
        shown, dc = self._brackets(attack, dealt, stem, label)
        return Strike(
            attack.name,
            attack.kind,
            bonus,
            damage.dice if damage else None,
            types,
            "eac" if against_eac else "kac",
            bonus_key,
            damage.shown.stat if damage else "",
            shown,
            attack.choice.count,
            self._riders(attack),
            self._critical(attack),
            attack.weapon,
            attack.explodes,
            dc=dc,
            effect=attack.choice.effect,
        )

    def _brackets(
        self, attack: PlannedAttack, dealt: Rich, stem: str, label: str
    ) -> tuple[Rich, int | None]:
        """What follows the bonus, as in `1d6+5 S plus grab; critical bleed 1d4`, and its DC."""
        if effect := attack.choice.effect:
            dc = self._dc(stem, label) if "{dc}" in effect else None
            blanks = {"damage": dealt, "dc": dc.span if dc else ""}
            return fill_blanks(effect, blanks.get), dc.value if dc else None
        if attack.weapon and attack.explodes:
            radius = f"{attack.weapon.radius} ft." if attack.weapon.radius else ""
            dc = self._dc(stem, label)
            parts = [radius, joined([dealt, attack.weapon.effect], " plus "), ("DC ", dc.span)]
            return ("explode [", joined(parts), "]"), dc.value
        shown = joined([dealt, self._riders(attack)], " plus ")
        if not (critical := self._critical(attack)):
            return shown, None
        if attack.choice.critical or not _SAVED_AGAINST.fullmatch(critical):
            return joined([shown, ("critical ", critical)], "; "), None
        dc = self._dc(stem, label, "critical_dc")
        return joined([shown, ("critical ", critical, " [DC ", dc.span, "]")], "; "), dc.value

    def _dc(self, stem: str, label: str, *groups: str) -> EnteredNumber:
        return self.draft.number(f"{stem}_dc", f"{label} DC", self.ability_dc, groups=groups)

    def _to_hit(self, attack: PlannedAttack, routine: FullAttack) -> list[Step]:
        row = self.draft.row("attacks")
        high = attack.choice.bonus == "high" if attack.choice.bonus else attack.kind == self.focus
        label = f"{row.label}, {'high' if high else 'low'} attack"
        steps = [Step(label, row.high if high else row.low, row.attack_table)]
        if high and attack.name == self.brute and not attack.choice.bonus:
            steps.append(Step("Brute: the low bonus", row.low - row.high, "Step 6: Brute"))
        return [*steps, *routine.penalties]

    def _types(self, attack: PlannedAttack) -> tuple[str, ...]:
        types = attack.types
        for template in self.draft.grafts.templates if attack.natural and types else ():
            types = tuple([template.converts.get(each, each) for each in types])
            if template.half_energy:
                types = (types[0], template.half_energy)
        return tuple(dict.fromkeys(types))

    def _damage(
        self, attack: PlannedAttack, routine: FullAttack, against_eac: bool, stem: str, label: str
    ) -> EnteredDamage | None:
        draft, choice, weapon = self.draft, attack.choice, attack.weapon
        names = f"{stem}_damage", f"{label} damage bonus"
        if choice.damage:
            whole = Step("Chosen by the GM", choice.damage.bonus, "Its whole damage")
            return enter_damage(draft, *names, choice.damage, [whole])
        own = choice.dice or (weapon.dice if weapon else None)
        if not own and (weapon or choice.effect) and "{damage}" not in choice.effect:
            return None
        higher = []
        if attack.name == self.brute:
            own, step = self._brute_damage(attack, own)
            higher.append(step)
        if choice.deadly:
            higher.append(Step("Deadly: as if CR + 1", 1, "Step 1: ranged damage"))
        if own and attack.explodes:
            dice, steps = own, [Step("A grenade adds no CR", 0, "Step 1: ranged damage")]
        elif own:
            dice, steps = own, [Step(f"CR {draft.recipe.cr}", draft.level, "Weapon specialization")]
            steps += [strength(draft)] if attack.kind == "melee" else []
        else:
            crs = sum(int(step.value) for step in higher)
            dice, steps = self._from_table(attack, routine, against_eac, crs)
        if own and own.bonus:
            steps.append(Step("Its own bonus", own.bonus, f"Dice of {own}"))
        if attack.kind == "melee" and draft.has("melee striker"):
            steps.append(Step("Melee Striker", max(draft.modifier("str"), 0) // 2, "Gear boost"))
        groups = ("damage", f"{attack.kind}_damage")
        return enter_damage(
            draft, *names, dice, steps if attack.explodes else steps + higher, groups
        )

    def _brute_damage(self, attack: PlannedAttack, own: Dice | None) -> tuple[Dice | None, Step]:
        """A brute's dice and its +2. The rules do not say whether a weapon's dice rise too."""
        held, label = self.draft.has("brute"), "Brute: as if CR + 2"
        rises = held and held.arguments.get("weapon_dice") == "higher"
        fixed = attack.choice.dice or attack.explodes
        if rises and not fixed and (model := brute_model(self.draft, attack)):
            own, label = model.dice, f"{label}, with the dice of the {model.name}"
        return own, Step(label, 2, "Step 6: Brute", house_ruling=own is not None)

    def _from_table(
        self, attack: PlannedAttack, routine: FullAttack, against_eac: bool, higher: int
    ) -> tuple[Dice, list[Step]]:
        draft = self.draft
        # That an incorporeal creature's kinetic attack has an energy attack's damage is a ruling.
        guessed = against_eac and any(each in KINETIC for each in self._types(attack))
        if attack.kind == "ranged":
            return table_damage(draft, "energy" if against_eac else "kinetic", higher, guessed)
        if not attack.automatic:
            return table_damage(draft, melee_column(routine.size, against_eac), higher, guessed)
        if draft.level + higher > _SMALL_SWARM:
            return table_damage(draft, "four", higher)
        dice = Dice.parse(arrays.row(draft.row("damage").array, str(_SMALL_SWARM)).damage["three"])
        return dice, [Step(f"CR {draft.recipe.cr}", draft.level, "Swarm attack"), strength(draft)]

    def _has_rider(self, attack: PlannedAttack, named: str | None) -> bool:
        if named is None:
            return attack.kind == "melee" and attack.name == self.first_melee
        if normalize(named) == "all":
            return attack.kind == "melee" and attack.natural
        return normalize(named) == normalize(attack.name)

    def _riders(self, attack: PlannedAttack) -> str:
        typed = attack.choice.plus
        names = sorted(
            held.name
            for held in self.draft.held
            if held.ability.rider
            and self._has_rider(attack, held.arguments.get("attack"))
            and held.name not in typed
        )
        return " and ".join(filter(None, (typed, *names)))

    def _critical(self, attack: PlannedAttack) -> str:
        if typed := attack.choice.critical:
            return "" if normalize(typed) == "none" else typed
        if attack.weapon:
            return attack.weapon.critical
        effects = (held.arguments.get("critical") for held in self.draft.held)
        return str(next(filter(None, effects), "")) if attack.kind == "melee" else ""
