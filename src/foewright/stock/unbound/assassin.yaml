ruleset: unbound
name: Assassin
level: 6
type: humanoid
role: specialist
attributes: {str: 2, end: 2, dex: 4, agl: 3, cun: 2}
skills: [mobility, stealth]
armor: 4
health_boost: 1
traits: [efficient attacks]
attacks: [{name: shortsword, effects: [{save: endurance, condition: poisoned, rounds: 2}]}]
description: Soft shoes, gray gloves and a blade that smells of almonds.
tactics: Cuts fast and often at one mark until the poison takes, and Dodges everyone else.
loot: An empty vial and a sketch of one of the party.
tags: [person, town, ambusher, outlaw]
