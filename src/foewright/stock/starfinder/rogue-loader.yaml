ruleset: starfinder
name: Rogue Loader
cr: 6
type: construct
subtypes: [technological]
size: Large
speed: 20
abilities: [mindless, {grab: clamp}, extra hit points, {vulnerability: electricity}]
attacks: [{name: clamp, kind: melee, type: bludgeoning}]
environment: docks and warehouses
organization: solitary
description: Since the update it has classed people as freight, and it is behind schedule.
tactics: Grabs the nearest person in its clamp and squeezes them to the standard size.
loot: Hydraulics worth 1,000 credits.
tags: [robot, station, brute]
