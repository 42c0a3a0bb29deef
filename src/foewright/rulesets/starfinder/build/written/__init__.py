"""Abilities that are written in words, read so that fights can play them.

`clauses` finds what each sentence says, `composing` makes an action of that, and `afflictions`
reads a poison's or a disease's block. Nothing here goes by an ability's name. What the recipe
gives as data is never read from its words.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from foewright.core.creature import Finding, note
from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.reading.brackets import name_and_detail
from foewright.core.sheet import plain
from foewright.core.unconfirmed import unmarked
from foewright.core.words import listed, normalize, quoted, unknown
from foewright.rulesets.starfinder import RULESET
from foewright.rulesets.starfinder.catalogues.abilities import FIGHT_RULES
from foewright.rulesets.starfinder.catalogues.bodies import SIGNATURES
from foewright.rulesets.starfinder.catalogues.classes import ClassOption
from foewright.rulesets.starfinder.catalogues.spells import SPELLS
from foewright.rulesets.starfinder.creature import Feature, StarfinderCreature, WrittenAbility

if TYPE_CHECKING:
    from foewright.rulesets.starfinder.build.written.composing import Written

_QUOTED_SENTENCES, _QUOTED_LENGTH = 2, 80
_LONGEST_AMOUNT = 3
#: That of a breath weapon whose bracket gives none.
_USUAL_RECHARGE = Dice.of(1, 4)


def with_written(creature: StarfinderCreature) -> StarfinderCreature:
    """The creature with its `written` abilities, and a note on each that was read from words."""
    own = {normalize(each.name): each for each in creature.recipe.actions}
    written, notes = list[WrittenAbility](), list[Finding]()
    for feature in _with_phrases(creature):
        action, said = own.get(normalize(feature.name)), feature.arguments.get("in_fights")
        typed = feature.arguments.get("fight_rules") or ()
        if action or said or typed or feature.arguments.get("casts"):
            follows, casts = feature.arguments.get("follows") or (), _spell_of(creature, feature)
            given = WrittenAbility(feature.name, said or "played", action, follows, casts=casts)
            rules, lasts = tuple(map(_rule_and_amount, typed)), feature.arguments.get("lasts")
            written.append(given._replace(fight_rules=rules, lasts=lasts))
        elif _is_in_words(creature, feature) and (ability := _read(creature, feature)):
            written.append(ability)
        elif feature.entry.kind == "own" and _is_name_only(feature):
            listing = f"{quoted(feature.name)} is no listed ability, so it is only printed."
            notes.append(note(f"{listing} Give it a 'text'.", "abilities"))
    if not (written or notes):
        return creature
    notes += [note(line, "abilities") for line in explained(written)]
    return replace(creature, written=tuple(written), findings=(*creature.findings, *notes))


def _spell_of(creature: StarfinderCreature, feature: Feature) -> str:
    spells, name = creature.content[SPELLS], feature.arguments.get("casts")
    if name and name not in spells:
        raise InputError.at("abilities", unknown("spell", name, (each.name for each in spells)))
    return spells[name].name if name else ""


def _rule_and_amount(typed: str) -> tuple[str, int]:
    """`maneuver ac 2` has an amount, and `ferocity` counts as 1."""
    name, _, amount = normalize(typed).rpartition(" ")
    if not (amount.isdecimal() and len(amount) <= _LONGEST_AMOUNT):
        name, amount = normalize(typed), "1"
    if name not in FIGHT_RULES:
        raise InputError.at("abilities", unknown("fight rule", name, FIGHT_RULES))
    return name, int(amount)


def rules_as_typed(ability: WrittenAbility) -> tuple[str, ...]:
    return tuple(name if n == 1 else f"{name} {n}" for name, n in ability.fight_rules)


def explained(written: list[WrittenAbility] | tuple[WrittenAbility, ...]) -> Iterator[str]:
    """What was understood of each ability that was read, for the GM to check."""
    read = [each for each in written if each.was_read]
    if not read:
        return
    from foewright.core.combat.wording import action_line, protection_line

    for each in (each for each in read if each.in_fights != "no effect"):
        parts = [*map(protection_line, each.protections)]
        parts += [f"the rule {quoted(rule)}" for rule in rules_as_typed(each)]
        if each.action:
            after = f"with its {listed(each.follows, 'or')}, " if each.follows else ""
            parts.insert(0, after + action_line(each.action, RULESET.terms))
        if each.casts:
            lasting = f" (rounds: {each.lasts})" if each.lasts else ""
            parts.insert(0, f"the spell {quoted(each.casts)}{lasting}")
        said = "; ".join(filter(None, parts)) or "a part of the ability that passes it on"
        line = f"{quoted(each.name)} is played as: {said.removesuffix('.')}."
        left_out = [_shortened(sentence) for sentence in each.unread[:_QUOTED_SENTENCES]]
        left_out += ["more"] if len(each.unread) > _QUOTED_SENTENCES else []
        yield f"{line} Not understood: {listed(left_out)}." if left_out else line
    if idle := [quoted(each.name) for each in read if each.in_fights == "no effect"]:
        yield f"Nothing for a fight was found in {listed(idle, 'or')}."


def _shortened(sentence: str) -> str:
    if len(sentence) > _QUOTED_LENGTH:
        sentence = sentence[:_QUOTED_LENGTH].rpartition(" ")[0] + " ..."
    return f'"{sentence}"'


def _with_phrases(creature: StarfinderCreature) -> Iterator[Feature]:
    """Its features, and the auras and offensive abilities that are typed with a bracket."""
    yield from creature.features
    for phrase in creature.recipe.auras:
        if phrase.endswith(")"):
            yield Feature(phrase, "", "aura", phrase, {"detail": phrase})
    for phrase in creature.recipe.offensive_abilities:
        if phrase.endswith(")"):
            yield Feature(phrase, "", "offensive", phrase, {"detail": phrase})


def is_aura_called(aura: str, title: str) -> bool:
    """Whether a paragraph's title, such as `Stench Aura` or `Aura of Stench`, is that aura's."""
    return normalize(title) in (normalize(f"{aura} aura"), normalize(f"aura of {aura}"))


def _is_name_only(feature: Feature) -> bool:
    return feature.arguments == {"line": "other"}


def _is_in_words(creature: StarfinderCreature, feature: Feature) -> bool:
    """Whether the recipe's words say more of it than its catalogue entry's data can."""
    entry, given = feature.entry, feature.arguments
    if isinstance(entry, ClassOption) or entry.kind == "class feature":
        return False
    rolled = creature.content[SIGNATURES].get(feature.name) if given.get("text") else None
    if rolled and all(part in given["text"] for part in rolled.text.split("{attack}")):
        return False
    if given.get("effect") or (given.get("detail") and entry.deals and not entry.rider):
        return True
    has_own_text = given.get("text") and given["text"] != entry.summary
    has_words = has_own_text or given.get("detail") or given.get("save")
    return bool(has_words) and not (entry.has_fight_data or entry.in_fights)


def _read(creature: StarfinderCreature, feature: Feature) -> WrittenAbility | None:
    from foewright.rulesets.starfinder.build.written.reading import reading

    words = _words(creature, feature)
    read = reading(words)
    if feature.entry.has_fight_data and words.text and not read.action:
        # The bracket of a rule such as a breath weapon holds whatever its paragraph adds.
        read = reading(words._replace(text=""))._replace(unread=read.unread)
    if read.idle:
        return WrittenAbility(feature.name, "no effect", was_read=True)
    if not (read.action or read.protections or read.rules or read.casts):
        return None
    action = read.action and replace(read.action, name=feature.name)
    if feature.name.lower() in words.afflictions and not read.follows:
        others = (each for each in creature.features if each is not feature and each.text)
        if all(reading(_words(creature, n)).exposes != feature.name.lower() for n in others):
            return None
        action = None
    if action and read.exposes:
        affliction = next(n for n in creature.features if n.name.lower() == read.exposes)
        passed_on = reading(_words(creature, affliction)).action
        effects = [replace(each, when=None) for each in passed_on.effects] if passed_on else []
        action = replace(action, effects=(*action.effects, *effects))
    if action and feature.arguments.get("recharge") and not action.is_limited:
        action = replace(action, recharge=_USUAL_RECHARGE)
    in_fights = "partly played" if read.unread else "played"
    ability = WrittenAbility(feature.name, in_fights, action, read.follows, read.protections)
    return ability._replace(
        unread=read.unread,
        was_read=True,
        fight_rules=read.rules,
        casts=read.casts,
        lasts=read.lasts,
    )


def _words(creature: StarfinderCreature, feature: Feature) -> "Written":
    from foewright.rulesets.starfinder.build.written.afflictions import is_affliction
    from foewright.rulesets.starfinder.build.written.composing import Written

    title, detail = name_and_detail(plain(feature.shown))
    if not detail:  # `stench (10 ft., DC 19)` has the numbers of the paragraph `Stench Aura`
        auras = (name_and_detail(plain(each)) for each in creature.lines.get("aura", ()))
        detail = next((d for n, d in auras if is_aura_called(n, title)), "")
    effect = str(feature.arguments.get("effect") or "")
    # An aura's or a gaze's `effect` may be its name, or say what it does: `confused for 1 round`.
    text = unmarked(plain(feature.text)) or (effect if any(map(str.isdecimal, effect)) else "")
    name = feature.name if effect else title
    strikes = {each.name.lower(): each for each in creature.strikes}
    riders = {attack: normalize(each.plus or each.effect) for attack, each in strikes.items()}
    telepathy = creature.feature("telepathy") or creature.feature("limited telepathy")
    return Written(
        name,
        feature.line,
        detail,
        text,
        feature.dc or creature["ability_dc"],
        int(creature.rank),
        attacks=tuple(strikes),
        melee=tuple([n for n, each in strikes.items() if each.kind == "melee"]),
        natural=tuple([n for n, s in strikes.items() if s.kind == "melee" and not s.weapon]),
        carriers=tuple([n for n, plus in riders.items() if f" {normalize(name)} " in f" {plus} "]),
        carry_any=tuple([n for n, plus in riders.items() if plus in ("poison", "venom")]),
        creature=creature.name,
        blows=tuple([(s.damage, s.types) for s in strikes.values() if s.kind == "melee"]),
        grabs=tuple([n for n, plus in riders.items() if "grab" in plus.split()]),
        printed=" ".join(f"{s.critical} {s.effect} {s.plus}" for s in creature.strikes).lower(),
        afflictions=tuple(
            [n.name.lower() for n in creature.features if is_affliction(plain(n.text))]
        ),
        telepathy=(telepathy and telepathy.arguments.get("range")) or 0,
    )
