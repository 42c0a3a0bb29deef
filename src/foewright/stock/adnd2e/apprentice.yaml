ruleset: adnd2e
name: Apprentice
class: mage
level: 2
spells: [magic missile, color spray]
terrain: Towers and towns
appearing: 1-3
description: Ink to the elbows, and carrying a book that has not yet been missed.
tactics: Uses color spray on whoever comes close, then magic missile, and then has only a stick.
loot: The book, and 1d6 gp.
tags: [person, town, caster, cult]
