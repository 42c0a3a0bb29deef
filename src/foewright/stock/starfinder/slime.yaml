ruleset: starfinder
name: Slime
cr: 2
type: ooze
speed: 15
speeds: {climb: 15}
abilities: [{immunity: acid}, extra hit points, {compression: {free: yes}}]
attacks: [{name: pseudopod, kind: melee, type: acid}]
environment: recycling tanks
organization: solitary
description: The waste recycler's culture has got out, and is being thorough.
tactics: Seeps from a drain and burns whatever is nearest.
loot: A live sample, worth 150 credits.
tags: [ooze, starship, ambusher]
