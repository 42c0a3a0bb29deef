ruleset: starfinder
name: Young Dragon
cr: 10
type: dragon
size: Large
alignment: LE
speed: 40
speeds: {fly: 80}
abilities: [{breath weapon: {shape: line, damage: electricity}}, {immunity: electricity}]
attacks: [bite]
master_skills: [Intimidate]
good_skills: [Computers, Acrobatics]
environment: storm worlds
organization: solitary
description: It roosts on the colony's power plant, and has begun sending invoices.
tactics: Lines up two foes for its lightning, and bites while it recharges.
loot: 6,000 credits and a controlling share in the plant.
tags: [dragon, wilderness, skirmisher]
