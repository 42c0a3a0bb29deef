"""Step 6: each ability's numbers, and the words that the stat block prints for it."""

from collections.abc import Mapping
from typing import Any

from foewright.core.dice import Dice
from foewright.core.explained import Step
from foewright.core.sheet import Rich, Span, joined
from foewright.core.words import listed, quoted
from foewright.rulesets.starfinder.build.damage import EnteredDamage, enter_damage, table_damage
from foewright.rulesets.starfinder.build.draft import Draft, HeldAbility
from foewright.rulesets.starfinder.catalogues.abilities import fill_blanks, fill_optional
from foewright.rulesets.starfinder.creature import Feature, Usage
from foewright.rulesets.starfinder.tables.terms import SAVES, SIZES, damage_letters, stat_key

#: Abilities that are merged with others of their kind before they are printed.
MERGED = ("damage reduction", "spell resistance", "resistance", "immunity")
_GAZE_EFFECTS = ("effect", "condition", "dice", "text", "detail")


def features(draft: Draft, numbers: Mapping[str, int]) -> tuple[Feature, ...]:
    return tuple([_feature(draft, held, numbers) for held in draft.held])


def amount_step(held: HeldAbility) -> Step:
    """The amount of a defense such as DR or regeneration.

    The rules give no amounts, so a default one is a house ruling, even if a graft gives the
    ability. The exception is a graft's SR, which dragon grafts state as CR + 11.
    """
    by_default = "amount" not in held.given and held.ability.kind == "universal rule"
    guessed = by_default and not (held.source and held.ability.plus_cr)
    label = "Usual for its CR" if guessed else held.source or "Chosen by the GM"
    return Step(label, held.arguments["amount"], held.label, house_ruling=guessed)


def _feature(draft: Draft, held: HeldAbility, numbers: Mapping[str, int]) -> Feature:
    ability, arguments = held.ability, dict(held.arguments)
    if not (arguments or ability.shows or ability.text or ability.deals):
        plain = held.name, held.source, held.line, held.name
        return Feature(*plain, {}, held.group, ability.nature, entry=ability)
    text = arguments.get("text") or ability.text
    shows = ability.shows or _default_format(held)
    key = stat_key(held.name)
    if "range" in arguments:
        arguments["range"] = _range(draft, held)
    blanks: dict[str, Rich] = {name: _words(value) for name, value in arguments.items()}
    blanks |= {"cr": draft.recipe.cr, "name": held.name}
    if arguments.get("amount") is not None and not (ability.adds_to or held.name in MERGED):
        amount = draft.number(key, held.label, amount_step(held))
        arguments["amount"], blanks["amount"] = amount.value, amount.span
    dc = None
    if arguments.get("save") or "{dc}" in f"{shows}{text}{arguments.get('detail')}":
        steps = [Step("Ability DC", numbers["ability_dc"], "Step 1: ability DC")]
        if arguments.get("main") and draft.row("ability_dc").array == "combatant":
            steps.append(Step("A combatant's main ability", 2, "Step 1: combatant array"))
        number = draft.number(f"{key}_dc", f"{held.label} DC", *steps)
        dc, blanks["dc"] = number.value, number.span
    types = arguments.get("damage") or ()
    types = (types,) if isinstance(types, str) else types
    damage = _damage(draft, held, key, printed="{damage}" in f"{text}{arguments.get('detail')}")
    blanks["damage"] = joined([damage.shown, damage_letters(types)], " ") if damage else ""
    blanks |= _own_dcs(draft, held, text, arguments)
    if held.name == "gaze" and not any(arguments.get(name) for name in _GAZE_EFFECTS):
        draft.warn(
            "abilities", "Its gaze has no effect. Give it a 'condition', 'dice' or a 'text'."
        )
    if held.name == "swallow whole":
        blanks |= _swallow_whole_numbers(draft, numbers, arguments)
    if detail := arguments.get("detail"):
        shown: Rich = (held.name, " (", fill_blanks(detail, blanks.get), ")")
    else:
        shown = fill_optional(shows, blanks.get)
    nature = arguments.get("nature") or ability.nature
    in_prose = blanks | {"damage": joined([damage.shown, listed(types)], " ") if damage else ""}
    return Feature(
        held.name,
        held.source,
        held.line,
        shown,
        arguments,
        held.group,
        "" if nature == "none" else nature,
        fill_blanks(text, in_prose.get) if text else "",
        dc,
        arguments.get("save") or _named_save(arguments),
        damage.dice if damage else None,
        types,
        ability,
        _usage(arguments),
    )


def _usage(arguments: Mapping[str, Any]) -> Usage:
    if not any(map(arguments.get, ("recharge", "uses", "duration", "creature"))):
        return Usage()
    from foewright.rulesets.starfinder.build.phrases.parameters import usage_of

    return usage_of(arguments)


def _named_save(arguments: Mapping[str, Any]) -> str:
    """The first save that the recipe's own words for an ability name."""
    words = f"{arguments.get('detail') or ''} {arguments.get('text') or ''}"
    named = [each for each in SAVES.values() if each in words]
    return min(named, key=words.index, default="")


def _default_format(held: HeldAbility) -> str:
    parts = ["{damage}"] if held.ability.deals else []
    parts += ["{save} DC {dc}"] if held.arguments.get("save") else []
    return f"{{name}} ({', '.join(parts)})" if parts else "{name}"


def _words(value: Any) -> str:
    if type(value) is tuple:
        return listed([str(each) for each in value], "or")
    return "" if value is None else str(value)


def _range(draft: Draft, held: HeldAbility) -> int | None:
    """An ability's range in feet, with its `growth` for every 2 CR.

    A breath weapon grows in whole steps at even CRs. Any other range grows by half a step at each
    CR.
    """
    feet: int | None = held.arguments["range"]
    breath = held.name == "breath weapon"
    if breath and feet is None:
        larger = list(SIZES).index(draft.grafts.size) - list(SIZES).index("Medium")
        cone = 30 + larger * (10 if larger > 0 else 5)
        feet = cone * 2 if held.arguments.get("shape") == "line" else cone
    growth: int = held.arguments.get("growth") or 0
    grown = growth * (draft.level // 2) if breath else growth * draft.level // 2
    return None if feet is None else feet + grown


def _damage(draft: Draft, held: HeldAbility, key: str, printed: bool) -> EnteredDamage | None:
    """An ability's damage. If its text has it `printed` and nothing says how much, it is the
    array's standard melee damage, as a house ruling."""
    own, deals = held.arguments.get("dice"), held.ability.deals
    guessed = not deals or (held.ability.kind == "own" and "deals" not in held.given)
    if printed and not (own or deals):
        deals = "standard"
        draft.note(
            "abilities",
            f"{quoted(held.name)} does not say how much damage it deals, so it deals that of a "
            "melee attack. Choose with 'deals' or 'dice', or type the dice into its text.",
        )
    if isinstance(own, Dice):
        dice, steps = own, [Step("Chosen by the GM", own.bonus, "Step 6: special abilities")]
    elif deals == "breath":
        dice = Dice.of(draft.level + 1, held.arguments.get("die") or 6)
        steps = [Step("Nothing is added to its CR + 1 dice", 0, "Breath weapon")]
    elif deals:
        dice, steps = table_damage(draft, deals, guessed=guessed)
    else:
        return None
    return enter_damage(draft, f"{key}_damage", f"{held.label} damage bonus", dice, steps)


def _own_dcs(
    draft: Draft, held: HeldAbility, text: str, arguments: dict[str, Any]
) -> dict[str, Span]:
    """The DCs that have a formula of their own, for a paragraph that prints them."""
    if "_dc}" not in f"{text}{held.ability.text}":
        return {}
    base = Step("Base", 10, held.label)
    formulas = {
        "escape_dc": [base, Step("1-1/2 × CR", draft.level * 3 // 2, held.label)],
        "landing_dc": [
            base,
            Step("Half its CR", draft.level // 2, held.label),
            Step("Strength", draft.modifier("str"), held.label),
        ],
    }
    spans = {}
    for name, steps in formulas.items():
        if f"{{{name}}}" in f"{text}{held.ability.text}":
            label = f"{held.label} {name.removesuffix('_dc')} DC"
            number = draft.number(stat_key(label), label, *steps)
            arguments[name], spans[name] = number.value, number.span
    return spans


def _swallow_whole_numbers(
    draft: Draft, numbers: Mapping[str, int], arguments: dict[str, Any]
) -> dict[str, Span]:
    rule = "Swallow whole"
    steps = {
        "eac": [Step("Its EAC", numbers["eac"], rule)],
        "kac": [
            Step("Its KAC", numbers["kac"], rule),
            Step("From within", -4, rule),
        ],
        "hp": [Step("A quarter of its HP", numbers["hp"] // 4, rule)],
    }
    spans = {}
    for name, terms in steps.items():
        number = draft.number(key := f"inner_{name}", f"Inner {name.upper()}", *terms)
        arguments[key], spans[key] = number.value, number.span
    return spans
