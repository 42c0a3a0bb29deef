ruleset: starfinder
name: Siege Walker
cr: 18
type: construct
subtypes: [technological]
size: Gargantuan
speed: 40
abilities:
  - integrated weapons
  - trample
  - {damage reduction: {amount: 10, bypass: adamantine}}
  - {vulnerability: electricity}
attacks: [{name: rail cannon, kind: ranged, type: piercing}, slam]
master_skills: [Athletics]
good_skills: [Intimidate]
environment: old battlefields
organization: solitary
description: Six stories of armor on four legs. Birds nest in the parts that do not turn.
tactics: Fires the rail cannon at anything distant, and tramples whatever gets underneath.
loot: Salvage worth 100,000 credits, to anyone with a crane.
tags: [robot, wasteland, boss, army]
