ruleset: unbound
name: Bear
level: 6
size: large
type: beast
attributes: {str: 4, end: 3, dex: 1, agl: 1, int: -3, cun: -2, acu: 1}
skills: [body]
health_boost: 2
modes: [climb]
traits: [{thick fat: end}, {keen: smell}]
attacks: [{name: claw, attribute: str}]
description: Its head is in the provisions, and it considers the matter settled.
tactics: Swats whoever is closest until the party backs off. Climbing a tree does not help.
loot: A heavy fur and a pot's worth of grease.
tags: [animal, forest, brute]
