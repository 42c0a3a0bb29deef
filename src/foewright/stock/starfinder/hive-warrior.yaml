ruleset: starfinder
name: Hive Warrior
cr: 4
type: vermin
speed: 40
speeds: {climb: 30}
abilities: [{resistance: acid}]
attacks: [claw, acid spit]
environment: asteroid mines
organization: pair or guard (3–6)
description: Mostly blades, with just enough body to carry them about.
tactics: Spits acid as it runs along the wall, then closes with its claws.
loot: Chitin plates worth 300 credits.
tags: [vermin, caves, soldier, hive]
