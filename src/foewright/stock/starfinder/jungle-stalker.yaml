ruleset: starfinder
name: Jungle Stalker
cr: 5
type: animal
size: Large
speed: 40
speeds: {climb: 30}
abilities: [pounce]
attacks: [claw]
master_skills: [Stealth]
good_skills: [Athletics, Acrobatics]
environment: alien jungles
organization: solitary or pair
description: A six-legged cat, more or less, striped for a forest with two suns.
tactics: Follows in the canopy, then pounces on the last in line.
loot: A pelt worth 700 credits, where that is legal.
tags: [animal, wilderness, ambusher, pack]
