ruleset: starfinder
name: Security Robot
cr: 2
type: construct
subtypes: [technological]
alignment: LN
abilities: [integrated weapons, extra hit points, {vulnerability: electricity}]
attacks: [{name: arm laser, kind: ranged, type: fire}, slam]
master_skills: [Intimidate]
good_skills: [Computers]
environment: any settlement
organization: solitary or pair
description: White plastic, a painted smile, and a recorded apology for any inconvenience.
tactics: Counts down from three, then fires at the nearest intruder. It never leaves its floor.
loot: A power cell and an access chip, worth 120 credits.
tags: [robot, station, soldier, security]
