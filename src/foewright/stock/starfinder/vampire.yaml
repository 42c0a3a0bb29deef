ruleset: starfinder
name: Vampire
cr: 13
type: undead
alignment: LE
speed: 40
speeds: {climb: 30}
abilities: [{fast healing: 5}, {damage reduction: {amount: 5, bypass: silver}}, light blindness]
attacks: [bite, perihelion laser pistol]
armor: D-suit IV
master_skills: [Bluff]
good_skills: [Stealth, Culture]
environment: stations far from any sun
organization: solitary
description: Moved to the outer system for the nights, and now chairs the residents' board.
tactics: Closes to bite, and backs off to let its wounds heal. A floodlight blinds it.
loot: Shares worth 15,000 credits, bought three centuries ago.
tags: [undead, station, boss, grave]
