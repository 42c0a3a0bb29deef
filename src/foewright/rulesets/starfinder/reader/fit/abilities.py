"""Sorts a block's abilities into those that grafts give, those picked, and plain text."""

import re
from collections import defaultdict
from dataclasses import replace
from typing import Any

from foewright.core.content import Content
from foewright.core.dice import Dice
from foewright.core.reading.brackets import name_and_detail
from foewright.core.shapes import Pick
from foewright.core.words import DASH, normalize, slug
from foewright.rulesets.starfinder.build import abilities
from foewright.rulesets.starfinder.build.damage import table_damage
from foewright.rulesets.starfinder.build.draft import Draft, HeldAbility
from foewright.rulesets.starfinder.build.features import MERGED
from foewright.rulesets.starfinder.catalogues.abilities import ABILITIES, Ability
from foewright.rulesets.starfinder.creature import StarfinderCreature
from foewright.rulesets.starfinder.reader.attacks import PrintedDamage, find_damage
from foewright.rulesets.starfinder.reader.fit import forms
from foewright.rulesets.starfinder.reader.paragraphs import PrintedAbility
from foewright.rulesets.starfinder.reader.phrases import items
from foewright.rulesets.starfinder.reader.printed import PrintedBlock
from foewright.rulesets.starfinder.recipe import StarfinderRecipe
from foewright.rulesets.starfinder.tables.terms import DAMAGE_LETTERS, SCORES, at_cr

#: For each line of the block, the recipe key that holds its phrases as plain text.
_AS_PRINTED = {
    "senses": "senses",
    "aura": "auras",
    "defensive": "defensive_abilities",
    "immunities": "immunities",
    "weaknesses": "weaknesses",
    "offensive": "offensive_abilities",
    "feats": "feats",
    "other": "other_abilities",
}
_REDUCTION = re.compile(r"([0-9]{1,3}) ?/ ?(.+)")
_RESISTANCE = re.compile(r"([A-Za-z]+) ([0-9]{1,3})")


class AbilityFit:
    """Places each listed ability and paragraph in the recipe.

    A graft's trait that the block does not mention goes under `without`.
    """

    def __init__(self, recipe: StarfinderRecipe, block: PrintedBlock, content: Content) -> None:
        self.base, self.block, self.catalogue = recipe, block, content[ABILITIES]
        self.draft = Draft(recipe, content)
        self.draft.modifiers = {score: int(block.numbers.get(score, 0)) for score in SCORES}
        abilities.gather(self.draft)
        self.granted = {normalize(held.name): held for held in self.draft.held}
        self.paragraphs: dict[str, PrintedAbility] = {}
        for each in block.abilities:
            if self.paragraphs.setdefault(normalize(each.name), each) is not each:
                self._keep_as_text(each)
        self.kept = {normalize(pick.name) for pick in recipe.picks or ()}
        self.picks: list[Pick] = []
        self.texts: dict[str, list[str]] = defaultdict(list)
        self.printed: dict[str, dict[str, int]] = {}

    def recipe(self) -> StarfinderRecipe:
        block = self.block
        picks = self.base.picks and tuple(map(self._class_pick, self.base.picks))
        languages = self._languages()
        for line in (*_AS_PRINTED, "speed"):
            for phrase in block.phrases[line]:
                self._phrase(phrase, line)
        resistances = self._merged_defenses()
        for each in list(self.paragraphs.values()):
            self._paragraph_alone(each)
        for held in self.draft.held:
            if held.line == "none" and self._all_effects_printed(held):
                self.kept.add(normalize(held.name))
        kept = self.kept & self.granted.keys()
        dropped = [held.name for held in self.draft.held if normalize(held.name) not in kept]
        notes = {held.ability.save_note for held in self.draft.held if normalize(held.name) in kept}
        as_printed: dict[str, Any] = {_AS_PRINTED[n]: tuple(t) for n, t in self.texts.items()}
        return replace(
            self.base,
            picks=picks,
            abilities=tuple(self.picks),
            without=tuple(dict.fromkeys((*self.base.without, *dropped))),
            languages=languages,
            resistances=resistances,
            save_notes=tuple([each for each in block.phrases["saves"] if each not in notes]),
            **as_printed,
        )

    def numbers(self, built: StarfinderCreature) -> dict[str, int]:
        """The DCs and damage bonuses that are printed, by statistic."""
        found: dict[str, int] = {}
        for each in built.features:
            if printed := self.printed.get(normalize(each.name)):
                found |= forms.linked((each.shown, each.text), printed)
        return found

    def _phrase(self, phrase: str, line: str) -> None:
        name, detail = name_and_detail(phrase)
        form = forms.match_ability(phrase, line, self.catalogue)
        if (
            form
            and normalize(name) in self.paragraphs
            and normalize(form.ability.name) != normalize(name)
        ):
            form = None  # its paragraph keeps its title
        if form and self._may_take(form.ability, again=not (form.numbers or form.damage)):
            self._replace_granted(form)
            self._take(form.ability.name, line, form.parameters, form.numbers, form.damage)
        elif self._is_pick(name, detail):
            damage = find_damage(detail)
            self._take(name, line, {"detail": detail} if detail else {}, {}, damage)
        elif line in _AS_PRINTED:
            self.texts[line].append(phrase)
        else:
            self._keep_as_custom(phrase, line)

    def _replace_granted(self, form: forms.AbilityMatch) -> None:
        """Drop a graft's trait if the block has another form of it, such as another blindsense."""
        name = normalize(form.ability.name)
        if form.ability.repeatable and name in self.granted and name not in self.kept:
            first, value = next(iter(self.granted[name].arguments.items()), ("", None))
            if form.parameters.get(first, value) != value:
                del self.granted[name]

    def _may_take(self, ability: Ability, again: bool = False) -> bool:
        """Whether picking the ability would add nothing that the block does not print."""
        name, notes = normalize(ability.name), self.block.phrases["saves"]
        if name in self.kept and not (again and ability.repeatable):
            return False
        if ability.save_note not in ("", *notes) and name not in self.paragraphs:
            return False
        if ability.moves:
            return ability.moves in self.block.numbers
        unseen = ability.changes_numbers or ability.kind == "adjustment"
        return name in self.granted or not (unseen or ability.name in (*MERGED, "multiattack"))

    def _is_pick(self, name: str, detail: str) -> bool:
        held = self.granted.get(normalize(name))
        ability = held.ability if held else self.catalogue.get(name)
        if ability is None:
            worth_it = normalize(name) in self.paragraphs or forms.first_dc(detail) is not None
            return worth_it and normalize(name) not in self.kept
        if normalize(ability.name) != normalize(name) or any(
            each.required for each in ability.parameters
        ):
            return False
        # If the block gives only its name, picking it would print numbers that the block lacks.
        invented = bool(ability.shows and not detail and not (held and "{dc}" in ability.shows))
        invented |= bool(ability.deals) and not find_damage(detail)
        return self._may_take(ability) and not invented

    def _take(
        self,
        name: str,
        line: str,
        given: dict[str, Any],
        numbers: dict[str, int],
        damage: PrintedDamage | None,
    ) -> None:
        held = self.granted.get(normalize(name))
        known = self.catalogue.get(name)
        ability = held.ability if held else known
        given = {n: v for n, v in given.items() if not ability or v != self._usual(ability, n)}
        if damage:
            given |= self._damage(known, damage, given, numbers, own=not (known or held))
        given |= self._wording(name, ability, given.get("detail", ""), numbers)
        if "dc" in numbers and numbers["dc"] == self.draft.row().ability_dc + 2:
            given |= {"main": True} if self.draft.grafts.array == "combatant" else {}
        if ability and ability.rider:
            given |= self._rider(ability)
        usual_line = held.line if held else known.line if known else None
        if line != usual_line or (given and not known):
            given = {"line": line, **given}
        self.kept.add(normalize(name))
        self.printed.setdefault(normalize(name), numbers)
        if given or not held:
            self.picks.append(Pick(ability.name if ability else name, given))

    def _usual(self, ability: Ability, name: str) -> Any:
        """A parameter's default value. None if it must be stated, as for an ability taken twice."""
        parameters = {slug(each.name): each for each in ability.parameters}
        again = normalize(ability.name) in self.kept
        if name not in parameters or parameters[name].required or again:
            return None
        if held := self.granted.get(normalize(ability.name)):
            return held.arguments.get(name)
        if (typed := at_cr(ability.by_cr.get(name, {}), self.draft.level)) is None:
            return parameters[name].default_value
        value = ability.read(name, typed)
        return value + self.draft.level if ability.plus_cr and name == "amount" else value

    def _damage(
        self,
        known: Ability | None,
        damage: PrintedDamage,
        given: dict[str, Any],
        numbers: dict[str, int],
        own: bool,
    ) -> dict[str, Any]:
        """The ability's damage parameters. Dice that match the rules are left out, to follow the
        CR.
        """
        parameters = {each.name: each for each in known.parameters} if known else {}
        types = parameters["damage"].choices if "damage" in parameters else DAMAGE_LETTERS
        takes_it = own or ("damage" in parameters and "dice" in parameters)
        if not takes_it or damage.either or not damage.types or not {*damage.types} <= {*types}:
            return {}
        more: dict[str, Any] = {"damage": damage.types}
        if detail := given.get("detail"):
            more["detail"] = detail[: damage.span[0]] + "{damage}" + detail[damage.span[1] :]
            more |= {"shape": "line"} if "shape" in parameters and " line" in detail else {}
        deals = known.deals if known else None
        if deals == "breath":
            usual = Dice.of(self.draft.level + 1, 6)
        else:
            usual = table_damage(self.draft, deals)[0] if deals else Dice()
        if usual.pools == damage.dice.pools:
            numbers["damage"] = damage.dice.bonus
            return more
        return more | {"dice": damage.dice}

    def _wording(
        self, name: str, ability: Ability | None, detail: str, numbers: dict[str, int]
    ) -> dict[str, Any]:
        """The ability's detail and paragraph, with `{dc}` in place of their first DC."""
        paragraph = self.paragraphs.pop(normalize(name), None)
        text = paragraph.text if paragraph else ""
        if ability and (dcs := forms.dcs_in_own_text(text, ability)):
            numbers |= dcs | numbers
            text = ""
        if "dc" not in numbers and (dc := forms.first_dc(detail, text)) is not None:
            numbers["dc"] = dc
        words = {"detail": detail, "text": text}
        given = {n: forms.with_dc_placeholder(w, numbers.get("dc")) for n, w in words.items() if w}
        if paragraph and paragraph.nature != (ability.nature if ability else "Ex"):
            given["nature"] = paragraph.nature or "none"
        return given

    def _rider(self, ability: Ability) -> dict[str, str]:
        melee = self.block.attacks["melee"]
        carrier = next((each for each in melee if ability.name in each.effect), None)
        takes_it = any(each.name == "attack" for each in ability.parameters)
        return {"attack": carrier.name} if carrier and carrier is not melee[0] and takes_it else {}

    def _class_pick(self, pick: Pick) -> Pick:
        numbers = self.printed[normalize(pick.name)] = {}
        ability = self.granted[normalize(pick.name)].ability
        words = self._wording(pick.name, ability, pick.given.get("detail", ""), numbers)
        return Pick(pick.name, {**pick.given, **words})

    def _keep_as_custom(self, phrase: str, line: str) -> None:
        """Keep a phrase as a free custom ability, for a line that has no list in the recipe."""
        if phrase in self.catalogue or normalize(phrase) in self.granted:
            self.block.keep_unread(self.block.places.get(line, 0), phrase)
        else:
            self.picks.append(Pick(phrase, {"line": line, "free": True}))

    def _paragraph_alone(self, paragraph: PrintedAbility) -> None:
        """Place a paragraph whose title is in none of the lists, such as a poison's."""
        held = self.granted.get(normalize(paragraph.name))
        ability = held.ability if held else self.catalogue.get(paragraph.name)
        if ability and not (
            normalize(ability.name) == normalize(paragraph.name)
            and self._may_take(ability)
            and not any(each.required for each in ability.parameters)
        ):
            self._keep_as_text(paragraph)
            return
        free = not paragraph.nature or (not ability and self._only_describes(paragraph))
        self._take(paragraph.name, "none", {"free": True} if free else {}, {}, None)

    def _only_describes(self, paragraph: PrintedAbility) -> bool:
        """Whether the paragraph describes an attack, or an ability listed under a similar name."""
        block, title = self.block, normalize(paragraph.name).removesuffix("s")
        attacks = [normalize(each.name) for line in block.attacks.values() for each in line]
        listed = [
            normalize(name_and_detail(each)[0]) for n in _AS_PRINTED for each in block.phrases[n]
        ]
        return title in attacks or any({*title.split()} >= {*name.split()} for name in listed)

    def _keep_as_text(self, paragraph: PrintedAbility) -> None:
        nature = f" ({paragraph.nature})" if paragraph.nature else ""
        self.block.keep_unread(paragraph.at, f"{paragraph.name}{nature} {paragraph.text}")

    def _languages(self) -> tuple[str, ...]:
        spoken = []
        for position, part in enumerate(items(self.block.texts.get("languages", ""), ";")):
            for phrase in items(part):
                if position or "telepathy" in phrase or phrase in self.catalogue:
                    self._phrase(phrase, "languages")
                elif phrase not in (DASH, "-"):
                    spoken.append(phrase)
        return tuple(spoken)

    def _merged_defenses(self) -> dict[str, int]:
        """DR, SR, immunities and resistances. Returns the resistances that no graft gives."""
        texts, resistances = self.block.texts, {}
        if reduction := _REDUCTION.fullmatch(texts.get("dr", "")):
            bypass = {} if reduction[2] in (DASH, "-", "--") else {"bypass": reduction[2]}
            self.picks.append(Pick("damage reduction", {"amount": int(reduction[1]), **bypass}))
        elif "dr" in texts:
            self._keep_as_custom(texts["dr"], "dr")
        if re.fullmatch("[0-9]{1,3}", texts.get("sr", "")):
            usual = int(texts["sr"]) == self._usual(self.catalogue["spell resistance"], "amount")
            self.picks.append(
                Pick("spell resistance", {} if usual else {"amount": int(texts["sr"])})
            )
        elif "sr" in texts:
            self._keep_as_custom(texts["sr"], "sr")
        for phrase in self.block.phrases["resistances"]:
            if (match := _RESISTANCE.fullmatch(phrase)) and match[1].lower() not in resistances:
                resistances[match[1].lower()] = int(match[2])
            else:
                self._keep_as_custom(phrase, "resistances")
        given = [held.arguments for held in self.draft.held if held.name == "resistance"]
        amounts = {energy: each["amount"] for each in given for energy in each["energy"]}
        if amounts.items() <= resistances.items():
            self.kept.add("resistance")
            resistances = {n: amount for n, amount in resistances.items() if n not in amounts}
        immune = {n for h in self.draft.held if h.name == "immunity" for n in h.arguments["to"]}
        if immune <= {*self.texts["immunities"]}:
            self.kept.add("immunity")
            self.texts["immunities"] = [n for n in self.texts["immunities"] if n not in immune]
        return resistances

    def _all_effects_printed(self, held: HeldAbility) -> bool:
        """Whether the block prints every effect of a trait that is not listed by name."""
        ability, block = held.ability, self.block
        if ability.moves:
            return ability.moves in block.numbers
        if ability.name in ("swarm attack", "troop attack"):
            return any(each.bonus is None for line in block.attacks.values() for each in line)
        noted = not ability.save_note or ability.save_note in block.phrases["saves"]
        immune = {*ability.immunities} <= {*block.phrases["immunities"]}
        return noted and immune and not ability.rider
