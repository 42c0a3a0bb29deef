ruleset: starfinder
name: Wolf
cr: 1
type: animal
speed: 50
abilities: [{tracking: scent}]
attacks: [bite]
master_skills: [Survival]
good_skills: [Stealth, Athletics]
environment: terraformed worlds
organization: pair or pack (3–8)
description: Released to keep the colony's deer down. The deer did not take.
tactics: The pack runs down whoever is farthest from the vehicle.
loot: A tracking implant, for which the ecology office pays 50 credits.
tags: [animal, wilderness, skirmisher, pack]
