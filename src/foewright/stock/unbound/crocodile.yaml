ruleset: unbound
name: Crocodile
level: 6
size: large
type: beast
gait: crawler
modes: [swim]
attributes: {str: 3, end: 2, int: -4, cun: -2}
skills: [stealth, body]
traits: [natural armor, {hold breath: 1 hour}, strong swimmer, underwater camouflage]
attacks: [{name: bite, attribute: str, effects: [{save: strength, condition: grappled, rounds: 1}]}]
description: The log by the ferry landing was not there yesterday.
tactics: Seizes a leg at the water's edge, and bites again each round to keep its hold.
loot: Hide enough for a suit of armor.
tags: [animal, water, ambusher]
