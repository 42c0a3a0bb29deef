ruleset: adnd2e
name: Griffon
hit_dice: 6
size: L
body: quadruped
ac: 5
movement: 15, Fl 27 (C)
attacks: [{form: claw, name: talon, count: 2, damage: 1d6}, {form: bite, name: beak, damage: 1d6}]
specials: [charge]
intelligence: semi
terrain: High crags
appearing: 1-2
description: Eagle before and lion behind. It lines its nest with gold and its stomach with horses.
tactics: Dives on the mounts out of the sun, and fights the riders only to keep its kill.
loot: Nuggets worth 200 gp, and perhaps an egg.
tags: [monster, mountains, skirmisher]
