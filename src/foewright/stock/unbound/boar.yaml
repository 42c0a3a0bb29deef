ruleset: unbound
name: Boar
level: 3
type: beast
attributes: {str: 3, end: 2, agl: 1, int: -4, cun: -3}
skills: [body]
traits: [{thick fat: end}, {charge: {attack: gore, damage: 1d6}}]
attacks: [{name: gore, attribute: str}]
description: It was here first, and it does not go around things.
tactics: Charges whoever moves, then stands and gores.
loot: Tusks and a great deal of bacon.
tags: [animal, forest, brute]
