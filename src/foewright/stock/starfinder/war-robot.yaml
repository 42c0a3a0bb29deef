ruleset: starfinder
name: War Robot
cr: 10
type: construct
subtypes: [technological]
size: Large
speed: 40
abilities:
  - {integrated weapons: {free: yes}}
  - extra hit points
  - {damage reduction: {amount: 5, bypass: adamantine}}
  - {vulnerability: electricity}
attacks: [{name: plasma lance, kind: ranged, type: E & F}, slam]
master_skills: [Athletics]
good_skills: [Intimidate]
environment: old battlefields
organization: solitary or lance (2–3)
description: Nobody sent it the armistice.
tactics: Walks into small-arms fire and burns down the most heavily armed target first.
loot: A reactor core worth 5,000 credits.
tags: [robot, wasteland, soldier, army]
