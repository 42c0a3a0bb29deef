ruleset: oed
name: Bandit
hit_dice: 1
ehd: 1
kind: men
alignment: chaotic
ac: 8
attacks: [{name: hatchet, damage: 1d6}]
special: [stealth (1)]
number_appearing: 2d6
description: >-
  A deserter or a ruined tenant in a stolen coat, who would much rather be paid than fight.
tactics: Steps out of the ditch once the travelers have passed, and gangs up on the last in line.
loot: 2d6 silver and somebody else's boots.
tags: [person, forest, skirmisher, outlaw]
